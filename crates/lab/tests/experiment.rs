#![cfg(test)]

use delvekit_bot::BotKind;
use delvekit_engine::{Game, Outcome};
use delvekit_lab::Experiment;
use delvekit_pack::{Pack, PackSource};

fn experiment(source: PackSource) -> (Pack, Experiment) {
    let pack = Pack::load(source).unwrap();
    let start = pack.rules().default_start().unwrap().clone();
    (pack.clone(), Experiment::new(pack.rules().clone(), start).seed(5))
}

/// The left side wins if its one blow, of `amount`, deals anything.
fn duel(amount: &str) -> Experiment {
    let text = format!(
        r#"
        pack = {{ id = "duel", format = 1 }}
        battle.vital = "life"
        pool.life.max = 1
        attack.blow.damage = "amount"
        skill.jab.target.side = "enemy"
        skill.jab.actions = [{{ do = "damage", attack = "blow", amount = "{amount}" }}]
        creature = {{ boxer.skills = ["jab"], bag = {{}} }}
        encounter.bout = {{ left = ["boxer"], right = ["bag"], lose = "round > 1" }}
        "#
    );
    experiment(PackSource::from_files([("duel.toml".into(), text.into())]).unwrap()).1
}

#[test]
fn the_fast_path_plays_the_games_that_a_player_would_see() {
    let (pack, experiment) = experiment(PackSource::bundled("guild").unwrap());
    for &kind in BotKind::ALL {
        let (mut wins, mut commands) = (0, 0);
        for seed in (0..8).map(|index| experiment.seed_of_run(index)) {
            let start = pack.rules().default_start().unwrap();
            let (mut game, _) = Game::new(pack.rules().clone(), start, seed).unwrap();
            let mut bot = kind.build(seed);
            while game.outcome().is_none() {
                game.apply(&bot.choose(&game.seen())).unwrap();
                commands += 1;
            }
            wins += u64::from(game.outcome() == Some(Outcome::Victory));
        }
        let summary = experiment.clone().bot(kind).runs(8).run().unwrap();
        assert_eq!((summary.wins, summary.mean_commands * 8.0), (wins, f64::from(commands)));
    }
}

#[test]
fn the_interval_holds_a_known_win_rate() {
    let [low, high] = duel("1D4 == 1").runs(20_000).run().unwrap().win_rate_ci95;
    assert!(low < 0.25 && 0.25 < high && high - low < 0.013, "{low} to {high}");
}

#[test]
fn faulted_runs_are_counted_apart_and_the_first_is_named() {
    let experiment = duel("1 / (1D2 - 1)").runs(1_000);
    let summary = experiment.clone().threads(4).run().unwrap();
    assert_eq!(summary.faults + summary.wins, 1_000);
    assert!((400..600).contains(&summary.faults));
    assert_eq!(summary.win_rate, 1.0);
    assert!(
        summary.first_fault.as_ref().unwrap().cause.contains("division by zero in `1 / (1D2 - 1)`")
    );
    assert_eq!(summary, experiment.threads(1).run().unwrap());
}
