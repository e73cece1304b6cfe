//! What a person is told of another roller's spelling.

use delvekit_dice::{Language, System};

#[test]
fn another_spelling_gets_ours_in_both_languages() {
    for (system, typed, meant) in [
        ("DiceBot", "1d20+5 adv", "`2D20KH1+5`"),
        ("DiceBot", "d20 + 5 with disadvantage", "`2D20KL1 + 5`"),
        ("DiceBot", "adv", "`2D20KH1`"),
        ("DiceBot", "1d20adv+2", "`2D20KH1+2`"),
        ("DungeonsAndDragons5", "AT+3 adv", "`AT+3A`"),
        ("DiceBot", "2d6r<2", "`2D4+4`"),
        ("DiceBot", "2d6ro<2+3", "`2H2D6`"),
        ("DiceBot", "4d6d1", "`4D6DL1`"),
        ("DiceBot", "3d6 x 10 gp", "`3D6*10`"),
        ("DiceBot", "3d6x", "`3D6!`"),
        ("DiceBot", "8d10>=7", "`8B10>=7`"),
        ("DiceBot", "2d6cs>4", "`2B6>4`"),
        ("DiceBot", "/roll 1d20+2", "`1D20+2`"),
        ("DiceBot", "2 d 6", "`2D6`"),
    ] {
        for language in [Language::En, Language::Ja] {
            let hint = System::find(system).unwrap().hint(typed, language).expect(typed);
            assert!(hint.contains(meant), "{typed}: {hint}");
        }
    }
}

#[test]
fn what_is_plain_gets_no_hint() {
    for typed in ["2d6>=5", "3d6<=11", "2d6 xp", "1d20 roll", "2d20kh1 adv", "2d6 dis", "hello"] {
        assert_eq!(System::common().hint(typed, Language::En), None, "{typed}");
    }
}
