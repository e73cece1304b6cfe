//! What formulas come to, and their limits.

use delvekit_dice::{Language, Scripted};

use super::{rolled, showing, system};

#[test]
fn formulas_come_to_what_the_manual_says() {
    for (formula, dice, text) in [
        ("[-7 / 2, ceil(7 / 2), round(-5 / 2), -7 % 3, power(2, 5)]", &[][..], "-4,4,-3,2,32."),
        ("[none + 1, none < 1, none ?? 2, 0 ?? 2, not [], 2 in [1, 2]]", &[], ",0,2,0,1,1."),
        ("highest(roll(4, 6), 2) + [[5, 6][3] ?? 0]", &[6, 1, 4, 2], "4,6,0."),
        ("map(roll(2, 6), if it == 1 then die(6) else it)", &[1, 3, 5], "5,3."),
        ("join(explode(2, 6, it >= 5), '/')", &[5, 6, 1, 6, 2], "5,6/1,6/2."),
        ("again(die(6), it > (before ?? 0), 3)", &[2, 4, 6], "2,4,6."),
        ("if 0 then die(6) else '{signed(3)}{signed(0)} ＞ {pad(7, 2)}{{''}}'", &[], "+3 > 07{'}."),
        ("map(range(1, 2), face => count([1, 2, 2], it == face))", &[], "1,2."),
    ] {
        assert_eq!(rolled(system(&showing(formula)), "X", dice), text, "{formula}");
    }
}

#[test]
fn a_roll_past_a_limit_is_refused() {
    for (formula, cause) in [
        ("roll(201, 6)", "at most 200 dice are rolled at once"),
        ("again(die(1), true)", "one command rolls at most 10,000 dice"),
        ("die(1) + power(9, 99)", "a number is too large"),
        ("die(1) - 9100000000000000000", "a number is too large"),
        ("sum([die(1), 9223372036854775807])", "a number is too large"),
        ("[[[[[die(1)]]]]]", "lists nest at most 4 deep"),
        ("die(1) / 0", "division by zero"),
        ("[die(1), map(range(1, 999), sum(range(1, 999)))]", "this roll is too much work"),
        ("[die(1), join(range(1, 9999), '{range(1, 9999)}')]", "this roll is too much work"),
    ] {
        assert_eq!(rolled(system(&showing(formula)), "X", &[1; 10_001]), cause, "{formula}");
    }
}

#[test]
fn values_are_compared_by_what_is_in_them() {
    for (formula, text) in [
        ("['abc' == '{'a'}bc', 'seven 7' == 'seven {7}', 'eight: 8' == 'eight: {8}']", "1,1,1."),
        ("['成功' == '{'成'}功', '成功' == '失敗', '1' == 1, '' == none, [] == '']", "1,0,0,0,0."),
        ("[[1, ['a long text']] == [1] + [['a long text']], [1, 2] == [1, 3]]", "1,0."),
        ("[[1, 2] in [[0], range(1, 2)], 'a long text' in ['a long test']]", "1,0."),
        ("unique([[1], 'a long text', [1], 2, 'a long text'])", "1,a long text,2."),
        ("unique(map(range(1, 40), [it % 3]))", "1,2,0."),
        (
            "[count([1, none, 6], it >= 1), count(['a', 2], it == 2), count([1], it <= none)]",
            "2,1,0.",
        ),
        (
            "[-9000000000000000000, 9223372036854775807]",
            "-9000000000000000000,9223372036854775807.",
        ),
    ] {
        assert_eq!(rolled(system(&showing(formula)), "X", &[]), text, "{formula}");
    }
}

#[test]
fn a_let_is_rolled_once_however_it_is_named() {
    let system = system(
        "[command.x]\npattern = 'X'\ntext = '{twin} {triplet} {first}'\n\
         let = { twin = 'first', first = 'die(6)', triplet = 'twin' }",
    );
    assert_eq!(rolled(system, "X", &[4]), "4 4 4");
}

/// Most text is written without being made, but a `let` that rolls is always made.
#[test]
fn a_text_is_written_as_it_is_made() {
    for formula in [
        "'{dice}/{word}{signed(dice[1] - 3)}{signed(0)}{none}'",
        "join(map(dice, if it > 2 then '{it}{word}' else [it, -it]), ' ＞ ')",
        "map(dice, map(range(1, it), word))",
        "join([dice, none, word], word)",
        "if 0 then word else if dice[3] then 1 else dice[4] ?? pad(dice[1], 3)",
        "verdict ?? word",
        "letters('{word}') ?? 1",
    ] {
        let system = system(&format!(
            "[command.x]\npattern = 'X'\nlet.dice = 'roll(2, 6)'\n\
             let.word = {{ ja = '語{{dice[2]}}', en = 'word {{dice[2]}}' }}\n\
             let.written = \"{formula}\"\nlet.made = \"if die(1) then ({formula})\"\n\
             verdicts = [{{ when = '6 in dice', is = 'success' }}]\ntext = '{{written}}|{{made}}'"
        ));
        let command = system.parse("X").unwrap().unwrap();
        for dice in [[2, 6, 1], [4, 1, 1]] {
            let roll = command.roll(&mut Scripted::new(dice)).unwrap();
            for text in [Language::Ja, Language::En].map(|it| roll.text(it)) {
                let (written, made) = text.split_once('|').expect(&text);
                assert!(written == made && !made.is_empty(), "{formula}: {text}");
            }
        }
    }
}
