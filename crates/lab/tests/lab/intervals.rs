//! A 95% interval holds the truth about 95 times in 100.

use delvekit_lab::Experiment;
use delvekit_lab::finding::{Estimate, Figure, Verdict};

use crate::{aimed_duel, duel, experiment, load, with_aim};

const REPEATS: u64 = 1_000;

/// Chance alone moves the count of 1,000 by about 7, and whole numbers of wins a little more.
fn assert_covers(truth: f64, experiment: &Experiment, measure: impl Fn(Experiment) -> Estimate) {
    let estimates = (0..REPEATS).map(|seed| measure(experiment.clone().seed(seed).threads(1)));
    let covered = estimates.filter(|estimate| estimate.covers(truth)).count();
    assert!((925..=975).contains(&covered), "{truth} was covered {covered} times");
}

fn win_rate(experiment: Experiment) -> Estimate {
    experiment.run().unwrap().estimate(Figure::WinRate)
}

#[test]
fn of_a_rate_even_near_its_ends() {
    for aim in [2, 30, 97] {
        assert_covers(f64::from(aim) / 100.0, &experiment(&with_aim(aim)).runs(300), win_rate);
    }
}

#[test]
fn of_a_rate_that_was_played_to_a_margin() {
    assert_covers(0.3, &experiment(&aimed_duel()).runs(9_999).until(0.035), win_rate);
}

#[test]
fn of_a_mean() {
    // The bag has one life, so the rest of the blow is overkill.
    assert_covers(6.0, &experiment(&duel("2D6")).runs(30).detail(30), |experiment| {
        experiment.run().unwrap().breakdown.unwrap().units[0].overkill
    });
}

#[test]
fn of_a_change_on_paired_seeds() {
    let after = with_aim(36);
    assert_covers(0.06, &experiment(&aimed_duel()).runs(300), |experiment| {
        experiment.compare(&after).unwrap().differences[0].change
    });
}

#[test]
fn of_a_share_of_turns_that_go_together_within_a_run() {
    // One roll at the start decides all ten turns, so counting turns as trials would be far too sure.
    let pack = load(
        r#"
        pack = { id = "mood", format = 1 }
        battle.vital = "life"
        pool.life.max = 1
        modifier.gloom = {}
        creature.man = {}
        [encounter.day]
        left = ["man"]
        right = ["man"]
        lose = "round > 5"
        on_start = [{ do = "apply", modifier = "gloom", to = "party", when = "1D10 <= 4" }]
        "#,
    );
    assert_covers(0.4, &experiment(&pack).runs(60).detail(60), |experiment| {
        experiment.run().unwrap().breakdown.unwrap().modifiers[0].uptime
    });
}

#[test]
fn versions_that_differ_only_in_luck_are_called_different_one_time_in_twenty() {
    let (low, high) = (experiment(&duel("1D10 <= 3")).runs(300).threads(1), duel("1D10 >= 8"));
    let verdict = |seed| low.clone().seed(seed).compare(&high).unwrap().differences[0].verdict;
    let alarms = (0..REPEATS).filter(|&seed| verdict(seed) != Verdict::Unclear).count();
    assert!((25..=75).contains(&alarms), "{alarms}");
}

/// Where most samples show nothing at all, no interval can be exact, so these may cover more often.
fn assert_covers_the_rare(truth: f64, measure: impl Fn(u64) -> Estimate) {
    let covered = (0..REPEATS).filter(|&seed| measure(seed).covers(truth)).count();
    assert!(covered >= 925, "{truth} was covered {covered} times");
}

#[test]
fn of_a_change_that_few_runs_or_none_show() {
    let before = experiment(&duel("1D1000 > 0")).runs(200).threads(1);
    for misses in [1, 2, 5, 15] {
        let after = duel(&format!("1D1000 > {misses}"));
        let changes = Vec::from_iter(
            (0..REPEATS).map(|seed| before.clone().seed(seed).compare(&after).unwrap().differences),
        );
        // A miss loses the bout, in a second round.
        let share = f64::from(misses) / 1_000.0;
        for (figure, truth) in [(Figure::WinRate, -share), (Figure::MeanRounds, share)] {
            assert_covers_the_rare(truth, |seed| changes[seed as usize][figure as usize].change);
        }
    }
}

#[test]
fn of_a_mean_of_something_rare() {
    let experiment = experiment(&duel("1D100 <= 4")).runs(100).detail(100).threads(1);
    assert_covers_the_rare(0.04, |seed| {
        experiment.clone().seed(seed).run().unwrap().breakdown.unwrap().units[0].damage
    });
}
