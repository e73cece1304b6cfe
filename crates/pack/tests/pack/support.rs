//! Loading packs that are written in a test, and playing them.

use delvekit_engine::{Command, Event, Fixed, Game, Refusal, Start, StatExplanation, Whom};
use delvekit_pack::{Diagnostics, Pack, PackSource};

/// The least that loads.
pub(crate) const HEAD: &str = r#"pack = { id = "trial", format = 1 }
battle.vital = "life"
stat = { max_life.default = 10, might.default = 5 }
pool.life.max = "max_life"
attack.direct.damage = "amount"
"#;

pub(crate) fn source(text: &str) -> Result<PackSource, Diagnostics> {
    PackSource::from_files([("head.toml".into(), HEAD.into()), ("pack.toml".into(), text.into())])
}

pub(crate) fn load(text: &str) -> Result<Pack, Diagnostics> {
    Pack::load(source(text)?)
}

/// Runs a pack's scenario tests, of which there must be some.
pub(crate) fn assert_passes(pack: &Pack) {
    let results: Vec<_> = pack.run_tests().collect();
    let failures: Vec<_> =
        results.iter().filter_map(|it| Some(it.failure()?.to_string())).collect();
    assert!(!results.is_empty() && failures.is_empty(), "{}", failures.join("\n\n"));
}

/// Starts the pack's encounter `trial`.
pub(crate) fn begin(text: &str) -> Game {
    let pack = load(text).unwrap_or_else(|faults| panic!("{faults}"));
    Game::new(pack.rules().clone(), &Start::Encounter("trial".into()), 1).unwrap().0
}

/// The command for `left1` to use a skill that needs no aiming.
pub(crate) fn order(game: &Game, skill: &str) -> Command {
    let named = Command::Use { unit: "left1".parse().unwrap(), skill: skill.into(), at: None };
    Command::resolve(&named, game.rules()).unwrap()
}

pub(crate) fn perform(game: &mut Game, skill: &str) -> Result<Vec<Event>, Refusal> {
    game.apply(&order(game, skill))
}

pub(crate) fn explain(game: &Game, unit: &str, stat: &str) -> StatExplanation {
    game.seen().explain(Whom::Unit(unit.parse().unwrap()), stat).unwrap()
}

/// A stat of `left1`.
pub(crate) fn stat(game: &Game, stat: &str) -> Fixed {
    explain(game, "left1", stat).value
}
