//! Merging falls gives just what rolling every one of them does.

use delvekit_dice::odds::{Budget, Odds, OddsError, enumerate};
use delvekit_dice::{Command, Language};

use super::system;

fn command(lets: &str, value: &str) -> Command {
    let text =
        format!("[command.x]\npattern = 'X'\ntext = 'x'\nvalue = \"{value}\"\nlet = {{ {lets} }}");
    system(&text).parse("X").unwrap().unwrap()
}

#[test]
fn any_way_of_reading_any_dice_agrees_with_brute_force() {
    let pools = [
        "roll(4, 3)",
        "sort(roll(4, 3))",
        "reverse(roll(die(3), 3))",
        "roll(2, 3) + roll(2, 4)",
        "filter(roll(4, 3), it > 1)",
        "map(roll(3, 3), if it == 1 then die(4) else it)",
        "highest(roll(4, 3), 3)",
        "flat(explode(2, 3, it == 3, 3))",
        "again(die(3), it >= (before ?? 0), 4)",
        "if die(2) == 1 then roll(2, 4) else [3]",
    ];
    let of_a_pool = [
        "sum(a) + 10 * count(a, it == 1)",
        "max(a) * len(a) - min(a)",
        "sum(highest(a, 2)) + 10 * (2 in a)",
        "a[1] * 10 + last(a)",
        "a[2]",
        "sort(a)[2]",
        "number(a)",
        "a == [1, 2, 3, 1]",
        "len(unique(a))",
        "max(map(a, face => count(a, it == face)))",
        "count(a, it >= b) + b",
        "sum(a + [b], it * it)",
        "sum([7] + a) + first(filter(a, it > 2))",
        "if all(a, it > 1) then b else any(a, it == 3)",
    ];
    let waves = [
        "explode(2, 3, it == 3, 3)",
        "explode(1, 3, 2 * (it == 1), 3)",
        "again(roll(2, 3), sum(it) > 3, 3)",
    ];
    let of_waves = [
        "sum(flat(a)) + 100 * len(a)",
        "count(first(a), it == 1) + 10 * max(last(a))",
        "sum(a, max(it))",
        "number(flat(a))",
        "len(a[2]) + b",
    ];
    for (rolls, values) in [(&pools[..], &of_a_pool[..]), (&waves, &of_waves)] {
        for (roll, value) in rolls.iter().flat_map(|roll| values.iter().map(move |it| (roll, it))) {
            let command = command(&format!("a = '{roll}', b = 'die(3)'"), value);
            let every =
                enumerate(Budget::default(), |dice| command.roll(dice).unwrap().value().cloned());
            let every =
                every.unwrap().outcomes.into_iter().filter_map(|(it, chance)| Some((it?, chance)));
            assert_eq!(
                Odds::of(&command).unwrap().outcomes(),
                Vec::from_iter(every),
                "{roll}: {value}"
            );
        }
    }
}

#[test]
fn an_endless_explosion_has_the_odds_of_the_common_command() {
    let own = Odds::of(&command("a = 'explode(3, 6, it == 6)'", "sum(flat(a))")).unwrap();
    let common =
        Odds::of(&delvekit_dice::System::common().parse("3D6!").unwrap().unwrap()).unwrap();
    assert_eq!(own.outcomes()[..60], common.outcomes()[..60]);
    assert!(own.cut_off().to_f64() < 1e-14);
}

#[test]
fn a_grade_of_many_dice_counts_each_order_of_them() {
    let system = system(
        "grade.x = { dice = 'D6', verdicts = [{ when = 'count(dice, it == 6) > 1', text = 'Pair' }] }",
    );
    let odds = Odds::of(&system.parse("2D6+2D6KH1>=?").unwrap().unwrap()).unwrap();
    let (verdict, chance) = &odds.verdicts()[0];
    assert_eq!((verdict.get(Language::En), chance.to_string()), ("Pair", "19/144".to_owned()));
    assert_eq!(
        Odds::of(&system.parse("40D6>=?").unwrap().unwrap()).err(),
        Some(OddsError::TooCostly)
    );
}

#[test]
fn odds_that_are_too_much_work_are_refused() {
    let command = command("a = 'roll(200, 100)', n = 'len(unique(a)) + len(range(1, 9999))'", "n");
    assert_eq!(Odds::of(&command).err(), Some(OddsError::TooCostly));
}
