//! Random play, for the property tests.

use delvekit::dice::Rng;
use delvekit::engine::{Command, Game, Start};
use delvekit::pack::{Pack, PackSource};
use proptest::test_runner::{Config, RngSeed};
use std::sync::LazyLock;

/// Everything in the bundled packs that can be played on its own.
pub(crate) static STARTS: LazyLock<Vec<(Pack, Start)>> = LazyLock::new(|| {
    let mut starts = Vec::new();
    for id in PackSource::bundled_ids() {
        let pack = Pack::load(PackSource::bundled(id).unwrap()).unwrap();
        let dungeons = pack.rules().dungeon_ids().cloned().map(Start::Dungeon);
        let all = dungeons.chain(pack.rules().encounter_ids().cloned().map(Start::Encounter));
        let all = all.chain(pack.rules().campaign_ids().cloned().map(Start::Campaign));
        let playable = all.filter(|start| Game::new(pack.rules().clone(), start, 0).is_ok());
        starts.extend(playable.map(|start| (pack.clone(), start)));
    }
    starts
});

pub(crate) fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

/// The same position with no history, which is quick to make.
pub(crate) fn reopened(game: &Game) -> Game {
    let json = serde_json::to_string(&game.snapshot()).unwrap();
    Game::restore(game.rules().clone(), &serde_json::from_str(&json).unwrap()).unwrap()
}

/// Plays one game, and shows `inspect` each position with the command about to be given. Good
/// commands are mixed in with the random ones, so that games last to their later parts.
pub(crate) fn play(seed: u64, mut inspect: impl FnMut(&Game, &Command, &mut Rng)) {
    let mut rng = Rng::new(seed);
    let (pack, start) = rng.choose(&STARTS).unwrap();
    let (mut game, _) = Game::new(pack.rules().clone(), start, seed).unwrap();
    let mut bot = delvekit::bot::BotKind::Rules.build(seed);
    for _ in 0..300 {
        let mut commands = game.legal_commands();
        let is_stuck = commands.iter().all(|command| *command == Command::Retry);
        assert_eq!(is_stuck, game.outcome().is_some(), "only a finished game has no commands");
        if rng.below(100) > 0 {
            commands.retain(|command| !matches!(command, Command::Concede | Command::Retreat));
        }
        let Some(&random) = rng.choose(&commands) else { return };
        let command = match rng.below(4) {
            _ if game.outcome().is_some() => random,
            0 => random,
            1 if commands.contains(&Command::Auto) => Command::Auto,
            _ => bot.choose(&game.seen()),
        };
        inspect(&game, &command, &mut rng);
        game.apply(&command).unwrap();
    }
}
