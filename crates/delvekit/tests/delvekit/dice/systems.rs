//! `--systems`.

use super::Desk;

const COIN: &str = "name = '硬貨'\r\ntable.FLIP = { dice = '1D2', rows = ['表', '裏'] }\r\n";

#[test]
fn a_users_system_rolls_and_has_odds_however_its_file_was_saved() {
    let utf16 = Vec::from_iter(format!("\u{feff}{COIN}").encode_utf16().flat_map(u16::to_le_bytes));
    for bytes in [format!("\u{feff}{COIN}").into_bytes(), utf16] {
        let desk = Desk::new().with("Coin.toml", bytes).with(".#Coin.toml", "?");
        assert_eq!(desk.run("roll --systems . --system Coin --dice 2 flip").out, "FLIP(2) > 裏\n");
        assert!(desk.run("odds --systems . --system Coin flip").out.contains("50.00%"));
        assert!(desk.run("roll --systems . --list").out.contains("硬貨"));
        let desk = desk.with("input", r#"{"system":"Coin","command":"FLIP","dice":[1]}"#);
        assert!(desk.run("roll --systems . --batch").out.contains("FLIP(1) ＞ 表"));
    }
}

#[test]
fn a_house_table_gives_the_text_of_a_partial_systems() {
    let desk = Desk::new().with("ST.txt", "ST\n2D6\n2-12:A back street");
    let ran = desk.run("roll --tables . --system Insane --dice 3,4 ST");
    assert!(ran.out.ends_with("(7) > A back street\n"), "{ran:?}");
}

#[test]
fn a_fault_stops_the_roll_and_shows_its_line() {
    let ran =
        Desk::new().with("Coin.toml", "name = 'Coin'\ntabel = {}").run("roll --systems . 1D6");
    assert_eq!((ran.status, &*ran.out), (1, ""));
    assert!(ran.errors.starts_with("error: unknown key `tabel`; did you mean `table`?"));
    assert!(ran.errors.contains("Coin.toml:2:1"), "{}", ran.errors);
}

#[test]
fn a_system_cannot_steer_the_terminal() {
    let text = r#""\u001b]0;marker\u0007\u009b2J""#;
    let file = format!(
        "name = {text}\nhelp = {text}\n[command.x]\npattern = 'X'\nlet.d = 'die(2)'\nverdicts = [{{ text = {text} }}]\ntext = {text}"
    );
    let desk = Desk::new().with("Own.toml", file);
    desk.assert_disarms("roll --systems . --list");
    for arguments in ["roll --list", "roll X", "odds X"] {
        desk.assert_disarms(&format!("{arguments} --systems . --system Own"));
    }
}
