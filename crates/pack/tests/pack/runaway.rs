//! Rules that get out of hand end in a refusal that names the cause and changes nothing.

use crate::support::{begin, perform, stat};
use delvekit_engine::{Command, Fixed, Game, Outcome, PackFault, Refusal};

/// A game whose skill `go` rolls a die and draws blood before it does `action`, so that a refusal
/// has something to take back.
fn game(action: &str, definitions: &str) -> Game {
    begin(&format!(
        r#"
        creature.hero.skills = ["go"]
        creature.dummy = {{}}
        encounter.trial = {{ left = ["hero"], right = ["dummy"] }}
        skill.go.per_turn = 2
        skill.go.actions = [{{ do = "damage", attack = "direct", amount = "1D4" }}, {action}]
        {definitions}
        "#
    ))
}

fn fault(game: &mut Game) -> PackFault {
    let before = game.snapshot();
    let refusal = perform(game, "go").unwrap_err();
    assert_eq!(game.snapshot(), before);
    match refusal {
        Refusal::PackFault(fault) => fault,
        other => panic!("refused as `{other}`"),
    }
}

fn assert_runs_away(game: &mut Game, culprit: &str) {
    let fault = fault(game);
    assert!(
        matches!(&fault, PackFault::RunawayChain { cause, .. } if &**cause == culprit),
        "{fault}"
    );
}

fn echoing() -> Game {
    game(
        r#"{ do = "apply", modifier = "echo" }, { do = "change", pool = "noise", amount = 1 }"#,
        r#"
        pool.noise.start = 0
        [[modifier.echo.triggers]]
        on = "pool_change"
        pool = "noise"
        actions = [{ do = "change", pool = "noise", amount = 1 }]
        "#,
    )
}

#[test]
fn a_trigger_that_sets_itself_off_is_refused_by_name() {
    assert_runs_away(&mut echoing(), "echo");
}

#[test]
fn a_game_goes_on_after_a_fault() {
    let mut game = echoing();
    fault(&mut game);
    game.apply(&Command::EndTurn).unwrap();
    game.apply(&Command::Concede).unwrap();
    assert_eq!(game.outcome(), Some(Outcome::Defeat));
}

#[test]
fn a_modifier_that_applies_itself_is_refused_by_name() {
    let apply = r#"{ do = "apply", modifier = "spiral" }"#;
    assert_runs_away(&mut game(apply, &format!("modifier.spiral.on_apply = [{apply}]")), "spiral");
}

#[test]
fn an_endless_repeat_is_refused_by_name() {
    assert_runs_away(&mut game(r#"{ do = "heal", amount = 0, times = 1000000 }"#, ""), "go");
}

#[test]
fn a_runaway_summon_is_refused_by_name() {
    let mut game = game(r#"{ do = "summon", creature = "dummy", times = 100 }"#, "");
    assert_eq!(fault(&mut game), PackFault::TooManyUnits { creature: "dummy".into(), limit: 64 });
}

#[test]
fn an_overflowing_formula_is_refused_and_quoted() {
    let formula = "user.might * 1000000 * 1000000 * 1000000";
    let mut game = game(&format!(r#"{{ do = "heal", amount = "{formula}" }}"#), "");
    assert_eq!(fault(&mut game), PackFault::Overflow { place: formula.into() });
}

#[test]
fn an_overflowing_stat_is_refused_by_name() {
    let apply = r#"{ do = "apply", modifier = "giant", times = 5 }"#;
    let mut game = game(apply, "modifier.giant.scale.might = 1000000");
    assert_eq!(fault(&mut game), PackFault::Overflow { place: "might".into() });
}

#[test]
fn a_division_by_zero_is_refused_and_quoted() {
    let mut game = game(r#"{ do = "heal", amount = "1 / (user.might - 5)" }"#, "");
    assert_eq!(
        fault(&mut game),
        PackFault::DivisionByZero { place: "1 / (user.might - 5)".into() }
    );
}

#[test]
fn a_bearer_holds_256_modifiers_and_one_more_is_refused_by_name() {
    let apply = r#"{ do = "apply", modifier = "pebble", times = "if(has(user, pebble), 1, 256)" }"#;
    let mut game = game(apply, "modifier.pebble.add.might = 1");
    perform(&mut game, "go").unwrap();
    assert_eq!(stat(&game, "might"), Fixed::new(5 + 256));
    let expected = PackFault::TooManyModifiers { modifier: "pebble".into(), limit: 256 };
    assert_eq!(fault(&mut game), expected);
}

#[test]
fn a_death_that_is_passed_to_and_fro_is_refused_within_a_small_stack() {
    let mut game = game(
        r#"{ do = "apply", modifier = "scapegoat", to = { side = "any" } },
           { do = "set", pool = "life", amount = 0 }"#,
        r#"
        [[modifier.scapegoat.triggers]]
        before = "death"
        when = "target.life == 0"
        actions = [{ do = "redirect", to = { side = "enemy" } }]
        "#,
    );
    assert_runs_away(&mut game, "scapegoat");
}
