use delvekit_bot::BotKind;
use delvekit_engine::{Game, Outcome};
use delvekit_lab::Watch;
use delvekit_lab::finding::{Figure, Summary};
use delvekit_pack::Pack;

use crate::{aimed_duel, bundled, duel, experiment};

/// The outcome and the count of commands, on the path that a player takes.
fn play_slowly(pack: &Pack, kind: BotKind, seed: u64) -> (Outcome, u32, u64) {
    let start = pack.rules().default_start().unwrap();
    let (mut game, _) = Game::new(pack.rules().clone(), start, seed).unwrap();
    let (mut bot, mut commands) = (kind.build(seed), 0);
    while game.outcome().is_none() {
        game.apply(&bot.choose(&game.seen())).unwrap();
        commands += 1;
    }
    (game.outcome().unwrap(), commands, game.seen().tally().rounds.into())
}

#[test]
fn the_fast_path_plays_the_games_that_a_player_would_see() {
    let pack = bundled("guild");
    // What `search` learns is held to the same in `learning`, on a smaller game.
    for &kind in BotKind::ALL.iter().filter(|&&it| it != BotKind::Search) {
        let experiment = experiment(&pack).bot(kind).runs(8);
        let games = (0..8).map(|index| play_slowly(&pack, kind, experiment.seed_of_run(index)));
        let (wins, commands) = games.fold((0, 0), |(wins, all), (outcome, commands, _)| {
            (wins + u64::from(outcome == Outcome::Victory), all + commands)
        });
        let summary = experiment.run().unwrap();
        assert_eq!((summary.wins, summary.mean_commands * 8.0), (wins, f64::from(commands)));
    }
}

#[test]
fn following_runs_in_detail_changes_no_figure() {
    for id in ["guild", "arena", "saga", "percentile", "menagerie", "skirmish", "gambit"] {
        let experiment = experiment(&bundled(id)).runs(40);
        let mut followed = experiment.clone().detail(25).run().unwrap();
        assert_eq!(followed.breakdown.take().unwrap().runs, 25);
        assert_eq!(followed, experiment.run().unwrap());
    }
}

#[test]
fn the_notable_seeds_play_as_they_are_said_to() {
    let pack = bundled("guild").with(["dungeon.old_cellars.goal=40".parse().unwrap()]).unwrap();
    let runs = experiment(&pack).runs(200).run().unwrap().notable_runs.unwrap();
    assert!(runs.best.reward > runs.typical.reward && runs.worst.outcome != Outcome::Victory);
    for run in [runs.best, runs.typical, runs.worst] {
        let (outcome, _, rounds) = play_slowly(&pack, BotKind::Rules, run.seed.parse().unwrap());
        assert_eq!((outcome, rounds), (run.outcome, run.rounds));
    }
}

#[test]
fn a_faulted_run_is_not_won_and_the_first_is_named() {
    let experiment = experiment(&duel("1 / (1D2 - 1)")).runs(1_000);
    let summary = experiment.clone().threads(4).run().unwrap();
    assert_eq!(summary.faults + summary.wins, 1_000);
    assert!((400..600).contains(&summary.faults));
    assert_eq!(summary.win_rate, summary.wins as f64 / 1_000.0);
    let cause = &summary.first_fault.as_ref().unwrap().cause;
    assert!(cause.contains("division by zero in `1 / (1D2 - 1)`"), "{cause}");
    assert_eq!(summary, experiment.threads(1).run().unwrap());
}

#[test]
fn a_margin_is_reached_with_few_runs_to_spare() {
    let experiment = experiment(&aimed_duel()).runs(1_000_000).until(0.005);
    let summary = experiment.clone().threads(3).run().unwrap();
    assert!(summary.estimate(Figure::WinRate).margin() <= 0.005);
    // 1.96² × 0.3 × 0.7 / 0.005² is 32,270.
    assert!((31_000..34_000).contains(&summary.runs), "{}", summary.runs);
    assert_eq!(summary, experiment.clone().threads(1).run().unwrap());
}

#[test]
fn a_margin_out_of_reach_stops_at_the_runs_however_few() {
    for runs in [1, 14, 15, 900] {
        assert_eq!(experiment(&aimed_duel()).runs(runs).until(0.005).run().unwrap().runs, runs);
    }
}

#[test]
fn a_cancelled_experiment_gives_what_its_first_runs_would() {
    let (experiment, watch) = (experiment(&aimed_duel()), Watch::default());
    let endless = experiment.clone().runs(1 << 39).watch(&watch);
    let running = std::thread::spawn(move || endless.run().unwrap());
    while watch.played() < 100 {
        std::thread::yield_now();
    }
    watch.cancel();
    let mut gathered: Summary = running.join().unwrap();
    assert!(std::mem::take(&mut gathered.partial));
    assert_eq!(gathered, experiment.runs(gathered.runs).run().unwrap());
}
