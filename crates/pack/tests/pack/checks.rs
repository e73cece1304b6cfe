//! Checks that a game system rolls and grades.

use crate::support::{assert_passes, load};

fn pack(keys: &str, steps: &str) -> String {
    format!(
        r#"
        creature.man = {{}}
        routine.grade.parameters = {{ skill = {{}} }}
        routine.grade.actions = [
            {{ do = "check", rating = "skill", {keys} }},
            {{ do = "change", pool = "life", amount = "5 + result - target.life" }},
        ]
        test.degrees = {{ left = ["man"], right = ["man"], steps = [{steps}] }}
        "#
    )
}

/// Each row is a rating, the dice, and the degree of success.
fn assert_degrees(keys: &str, rows: &[(i32, &[u32], i32)]) {
    let step = |&(skill, dice, degree): &(i32, &[u32], i32)| {
        let dice = if dice.is_empty() { String::new() } else { format!("{{ dice = {dice:?} }},") };
        format!(
            "{dice} {{ do = 'run', routine = 'grade', skill = {skill} }}, {{ expect = 'left1.life == {}' }},",
            5 + degree
        )
    };
    assert_passes(&load(&pack(keys, &String::from_iter(rows.iter().map(step)))).unwrap());
}

#[test]
fn a_systems_flags_and_verdicts_give_the_degree() {
    assert_degrees(
        "system = 'RuneQuest'",
        &[(50, &[3], 3), (50, &[10], 2), (50, &[50], 1), (50, &[51], 0), (50, &[99], -1)],
    );
    assert_degrees(
        "system = 'SwordWorld', command = '2D6+{rating}>=9'",
        &[(-1, &[5, 5], 1), (-1, &[4, 5], 0), (9, &[1, 1], -1)],
    );
    assert_degrees(
        "system = 'Emoklore', command = '{rating}DM<=5', specials = ['Double']",
        &[(2, &[2, 3], 2), (2, &[1, 3], 3)],
    );
}

#[test]
fn a_verdict_that_shows_no_flags_still_gives_its_degree() {
    assert_degrees(
        "system = 'MetalHead', command = 'HR<={rating}'",
        &[(50, &[42], 1), (50, &[41], 3), (50, &[52], 0)],
    );
}

#[test]
fn a_rating_that_the_command_cannot_take_fails() {
    assert_degrees("command = '{rating}D6>=0'", &[(1, &[1], 1), (201, &[], 0)]);
}

#[test]
fn a_pack_can_bring_its_own_system() {
    let file = "name = 'Odd'\ngrade.x = { dice = '1D100', verdicts = [{ when = 'total == target', is = 'critical' }] }";
    assert_degrees(&format!("system_file = {file:?}"), &[(50, &[50], 3), (50, &[49], 1)]);
}

#[test]
fn a_check_that_could_never_be_made_is_a_fault() {
    for (keys, message) in [
        ("system = 'Cthulu'", "there is no such game system"),
        ("command = '2D6>=7'", "the command needs `{rating}` in it"),
        ("command = 'CC<={rating}'", "`DiceBot` has no such command"),
        ("command = '2D6+{rating}'", "neither succeeds nor fails"),
        ("system_file = 'nmae = 1'", "line 1: unknown key `nmae`"),
    ] {
        let faults = load(&pack(keys, "{ expect = '1 == 1' }")).unwrap_err().to_string();
        assert!(faults.contains(message), "{faults}");
    }
}
