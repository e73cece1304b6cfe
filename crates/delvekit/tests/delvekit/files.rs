//! What the command line may write over, and what becomes of a file that it does.

use std::fs;
use std::io::Write;
use std::path::PathBuf;
use std::process::Stdio;

use tempfile::TempDir;

const PACK: &str = r#"
pack = { id = "yard", format = 1 }
battle.vital = "life"
pool.life.max = 9
attack.blow.damage = "amount"
skill.jab = { target.side = "enemy", actions = [{ do = "damage", attack = "blow", amount = 1 }] }
creature.boxer.skills = ["jab"]
encounter.bout = { left = ["boxer"], right = ["boxer"] }
"#;

const SIM: &str = "sim yard.toml --seed 1 --runs 5";
/// Only a refusal ends this.
const ENDLESS: &str = "yard.toml --seed 1 --runs 1000000000000";

/// A folder that holds the pack.
struct Desk(TempDir);

impl Desk {
    fn new() -> Self {
        let desk = Self(TempDir::new().unwrap());
        fs::write(desk.path("yard.toml"), PACK).unwrap();
        desk
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// The exit status, and all that was printed.
    fn run(&self, arguments: &str, input: &str) -> (i32, String) {
        let mut command = crate::program();
        command.current_dir(&self.0).args(arguments.split(' ')).args(["--lang", "en"]);
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = command.spawn().unwrap();
        child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
        let output = child.wait_with_output().unwrap();
        let printed = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        (output.status.code().unwrap(), printed)
    }

    fn status(&self, arguments: &str) -> i32 {
        self.run(arguments, "").0
    }

    /// Plays, and says whether a save was held back for a yes.
    fn is_asked(&self, arguments: &str, input: &str) -> bool {
        let (status, printed) = self.run(&format!("play {arguments}"), input);
        assert!(status == 0 && printed.to_lowercase().contains("saved"), "{printed}");
        printed.contains("Not saved")
    }
}

#[test]
fn a_save_replaces_another_file_only_at_a_yes() {
    let desk = Desk::new();
    assert!(desk.is_asked("yard.toml --seed 1", "save yard.toml\nn\ny\nsave yard.toml\n"));
    assert_eq!(desk.read("yard.toml"), PACK);
    assert!(desk.is_asked("yard.toml --seed 1", "save yard.toml\ny\n"));
    assert_eq!(desk.status("play --load yard.toml"), 0);
}

#[test]
fn a_save_replaces_its_own_game_and_asks_about_any_other() {
    let desk = Desk::new();
    assert!(!desk.is_asked("yard.toml --seed 1", "save s.json\ne\nsave s.json\n"));
    let one_turn_in = desk.read("s.json");
    for (other, input) in [
        ("yard.toml --seed 2", "e\nsave s.json\n"),
        ("yard.toml --seed 1 --set pool.life.max=8", "e\nsave s.json\n"),
        ("yard.toml --seed 1", "save s.json\n"),
    ] {
        assert!(desk.is_asked(other, input), "{other}");
        assert_eq!(desk.read("s.json"), one_turn_in);
    }
    assert!(!desk.is_asked("yard.toml --seed 1", "e\ne\nsave s.json\n"));
    assert!(!desk.is_asked("--load s.json --set pool.life.max=20", "save s.json\n"));
    assert!(
        !desk.is_asked("yard.toml --seed 3", "load s.json\n1 1\nsave s.json\nu\nsave s.json\n")
    );
}

#[test]
fn each_question_refuses_a_file_that_is_no_report_before_it_plays() {
    let desk = Desk::new();
    for (question, name) in [
        ("sim", "beasts.csv"),
        ("compare --set pool.life.max=2", "index.html"),
        ("sweep --vary pool.life.max=1,2", "game.json"),
        ("tune --vary pool.life.max=1..9 --target 50%", "beasts.csv"),
        ("worth", "beasts.csv"),
    ] {
        fs::write(desk.path(name), "mine").unwrap();
        let (status, printed) = desk.run(&format!("{question} {ENDLESS} --report {name}"), "");
        assert!(status == 1 && printed.contains("--force"), "{printed}");
        assert_eq!(desk.read(name), "mine");
    }
    fs::create_dir(desk.path("folder.csv")).unwrap();
    assert_eq!(desk.status(&format!("sim {ENDLESS} --report folder.csv --force")), 1);
    assert_eq!(desk.status(&format!("sim {ENDLESS} --replays yard.toml")), 1);
    assert_eq!(desk.status(&format!("{SIM} --report beasts.csv --force")), 0);
    assert!(desk.read("beasts.csv").contains("win_rate"));
}

#[test]
fn earlier_reports_and_replays_are_replaced_and_a_players_game_is_not() {
    let desk = Desk::new();
    let files = "--report r.html --report r.csv --report r.json --replays runs";
    let written = || ["r.html", "r.csv", "r.json", "runs/best.json"].map(|it| desk.read(it));
    assert_eq!(desk.status(&format!("{SIM} {files} --bot random")), 0);
    let first = written();
    assert_eq!(desk.status(&format!("{SIM} {files} --set pool.life.max=3")), 0);
    assert!(written().iter().zip(first).all(|(new, old)| *new != old));

    desk.is_asked("yard.toml --seed 1", "e\nsave runs/best.json\ny\n");
    let kept = written();
    assert_eq!(desk.status(&format!("sim {ENDLESS} {files}")), 1);
    assert_eq!(written(), kept);
    assert_eq!(desk.status(&format!("{SIM} {files} --force")), 0);
}

#[cfg(unix)]
#[test]
fn links_and_permissions_outlast_a_write() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let desk = Desk::new();
    fs::create_dir(desk.path("kept")).unwrap();
    for (link, real, arguments, input) in [
        ("s.json", "kept/s", "play yard.toml --seed 1", "save s.json\n"),
        ("r.csv", "kept/r", &format!("{SIM} --report r.csv"), ""),
        ("creatures.csv", "kept/c", "export yard.toml --to . --format csv --force", ""),
    ] {
        // At first the link leads to nothing.
        symlink(real, desk.path(link)).unwrap();
        desk.run(arguments, input);
        let (contents, real) = (desk.read(real), desk.path(real));
        let write_again = |mode| {
            fs::write(&real, "").unwrap();
            fs::set_permissions(&real, fs::Permissions::from_mode(mode)).unwrap();
            desk.run(arguments, input);
            assert!(desk.path(link).is_symlink());
            assert_eq!(fs::metadata(&real).unwrap().permissions().mode() & 0o777, mode);
            desk.read(link)
        };
        assert_eq!(write_again(0o640), contents);
        fs::hard_link(&real, real.with_extension("twin")).unwrap();
        write_again(0o600);
        assert_eq!(fs::read_to_string(real.with_extension("twin")).unwrap(), contents);
        assert_eq!(write_again(0o444), "");
    }
    assert_eq!(fs::read_dir(desk.path("kept")).unwrap().count(), 6, "no draft is left behind");
}
