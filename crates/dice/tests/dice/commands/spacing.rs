//! Rolls as rulebooks print them: with spaces, labels and comments.

use delvekit_dice::{Language, Rng, System};

use super::COMMON;

#[test]
fn a_spaced_roll_is_the_same_as_a_tight_one_and_keeps_its_comment() {
    for (system, written, comment, tight) in [
        ("DiceBot", "1d20 + 5", "", "1d20+5"),
        ("DiceBot", "2d6 +3", "2nd attack", "2d6+3"),
        ("DiceBot", "1d8+ d6 - 1", "+ STR", "1d8+d6-1"),
        ("DiceBot", "1d20 >= 15 + 2", "to climb", "1d20>=17"),
        ("DiceBot", "1d20 + 5,", "then 1d8 + 3", "1d20+5"),
        ("DiceBot", "4d6 kh3", "", "4d6kh3"),
        ("DiceBot", "4d6 dl 1 + 2", "", "4d6dl1+2"),
        ("DiceBot", "4d6k3", "", "4d6kh3"),
        ("DiceBot", "2d20 KH + 5", "khan", "2d20kh1+5"),
        ("DiceBot", "1d8 [fire] + 2d6[cold iron] + 1 [+1 sword]", "", "1d8+2d6+1"),
        ("DiceBot", "( 2d6 + 6 ) × 5", "gp", "(2d6+6)*5"),
        ("DiceBot", "1d4\u{a0}–\u{a0}1 ≥ 2", "", "1d4-1>=2"),
        ("DiceBot", "２ｄ６［炎］\u{3000}＋\u{3000}３", "攻撃！", "2d6+3"),
        ("DiceBot", "3u6 [6] + 1", "", "3u6[6]+1"),
        ("DiceBot", "2b6 + 3b8 >= 4", "", "2b6+3b8>=4"),
        ("DiceBot", "c(10 - 4) * 3", "", "c(10-4)*3"),
        ("DiceBot", "x2 s1d20 + 5", "twice", "x2 s1d20+5"),
        ("DiceBot", "choice[a + 1,b]", "pick", "choice[a + 1,b]"),
        ("Cthulhu", "CBR(50, 20)", "(5%)", "CBR(50,20)"),
        ("Cthulhu", "CC <= 50 + 10", "(2)", "CC<=60"),
        ("SwordWorld2.5", "K20 + 5 @9", "#2", "K20+5@9"),
        ("DungeonsAndDragons5", "AT + 3 >= 12B[1D4]", "", "AT+3>=12B[1D4]"),
    ] {
        let parse = |line: &str| System::find(system).unwrap().parse(line).unwrap().expect(line);
        let [spaced, tight] = [parse(&format!("{written} {comment}")), parse(tight)];
        assert_eq!((spaced.written(), spaced.comment().unwrap_or("")), (written, comment));
        let [spaced, tight] =
            [spaced, tight].map(|it| it.roll(&mut Rng::new(1)).unwrap().text(Language::En));
        assert_eq!(spaced, tight);
    }
}

#[test]
fn a_number_that_the_command_cannot_take_is_not_dropped() {
    for (command, more) in [("d20 + 1.5", "+1.5"), ("3b6 + 2 fire", "+2"), ("d20 > 9 + d4", "+d4")]
    {
        assert!(COMMON.refusal(command, &[]).contains(&format!("cannot go on with `{more}`")));
    }
    COMMON.ignores(&["d20[aim]+5x"]);
}

#[test]
fn chat_is_not_joined_into_a_roll() {
    COMMON.ignores(&["- 1d6 goblins", "c++ 17", "C - 3", "s + d6", "1 + 2", "2 d6", "[aim] d6"]);
}

#[test]
fn a_roll_has_at_most_256_spaced_terms() {
    let terms = |count: usize| format!("d1{}", " + 1".repeat(count - 1));
    assert!(COMMON.english(&terms(256), &[1]).ends_with("> 256"));
    assert!(COMMON.refusal(&terms(257), &[]).contains("at most 256 terms"));
}
