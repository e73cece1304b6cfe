use crate::harness::Game;

const GAME: Game = Game("DungeonsAndDragons5");

#[test]
fn only_an_attack_has_criticals_and_fumbles() {
    GAME.check(&[
        ("AT>=30", &[20], "(AT>=30) ＞ 20 ＞ クリティカル", "success critical"),
        ("AT+9>=4", &[1], "(AT+9>=4) ＞ 1+9 ＞ 10 ＞ ファンブル", "failure fumble"),
        ("AT4-6@17", &[17], "(AT-2@17) ＞ 17-2 ＞ 15 ＞ クリティカル", "success critical"),
        ("AT@0", &[1], "(AT) ＞ 1 ＞ クリティカル", "success critical"),
        ("AR+9>=10", &[1], "(AR+9>=10) ＞ 1+9 ＞ 10 ＞ 成功", "success"),
        ("AR@17>=21", &[20], "(AR@17>=21) ＞ 20 ＞ 失敗", "failure"),
        ("AR>=0", &[8], "(AR) ＞ 8", ""),
    ]);
}

#[test]
fn advantage_takes_the_higher_die_and_disadvantage_the_lower() {
    GAME.check(&[
        ("ARA", &[6, 11], "(ARA) ＞ 11[6,11] ＞ 11", ""),
        ("AT+4D", &[20, 11], "(AT+4D) ＞ 11[20,11]+4 ＞ 15", ""),
        ("sar>=12d stealth", &[6, 13], "(AR>=12D) ＞ 6[6,13] ＞ 6 ＞ 失敗", "secret failure"),
    ]);
    assert_eq!(GAME.english("AT+(1+3)D", &[1, 9]), "(AT+4D) > 1[1,9]+4 > 5 > Fumble");
}

#[test]
fn b_adds_a_d4_or_the_dice_listed() {
    GAME.check(&[
        ("AR+1B", &[9, 4], "(AR+1B) ＞ 9+1+4 ＞ 14", ""),
        ("ARB[1D8-2D4]", &[9, 2, 3, 4], "(ARB[1D8-2D4]) ＞ 9-5[2,-7] ＞ 4", ""),
        ("ARB[1D]", &[9, 6], "(ARB[1D6]) ＞ 9+6[6] ＞ 15", ""),
        ("ARB[2]", &[9, 4], "(ARB) ＞ 9+4 ＞ 13", ""),
    ]);
}

#[test]
fn two_handed_damage_rerolls_ones_and_twos_once() {
    GAME.check(&[
        ("2H2D10", &[3, 9], "(2H2D10) ＞ [3,9] ＞ 12", ""),
        ("2H3D8+4", &[2, 7, 1, 1, 5], "(2H3D8+4) ＞ [2,7,1]+4 ＞ [7][1,5]+4 ＞ 17", ""),
    ]);
    assert_eq!(GAME.refusal("2H201D6", &[]), "at most 200 dice are rolled at once");
    assert_eq!(GAME.refusal("2H2D0", &[]), "a die has 1 to 10,000 sides");
}

#[test]
fn trailing_words_are_ignored_but_a_misplaced_number_is_refused() {
    GAME.check(&[("ATTACK", &[7], "(AT) ＞ 7", "")]);
    for command in ["AT+1D4", "AT+1D6", "ATA+3", "ARD>=12", "ATB-1"] {
        assert!(GAME.refusal(command, &[]).ends_with("as in AT+3>=15AB[1D4]"), "{command}");
    }
    assert!(GAME.refusal("2H2D6+1D8", &[]).ends_with("as in 2H2D6+4"));
    GAME.ignores(&["AT+2-", "2H6", "2H2D6+"]);
}
