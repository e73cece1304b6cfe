use delvekit_lab::finding::{Estimate, Part, Reach, Verdict};
use delvekit_lab::{LabError, Target, Watch, party};

use crate::{aimed_duel, bundled, duel, experiment, load, with_aim};

const AIM: &str = "creature.boxer.stats.aim";

#[test]
fn a_pack_compared_with_itself_differs_by_exactly_nothing() {
    let comparison = experiment(&bundled("guild")).runs(100).compare(&bundled("guild")).unwrap();
    assert_eq!(comparison.before, comparison.after);
    for difference in comparison.differences {
        assert_eq!(
            (difference.change, difference.verdict),
            (Estimate::default(), Verdict::Identical)
        );
    }
}

#[test]
fn only_equal_rules_give_an_interval_of_no_width() {
    let experiment = experiment(&with_aim(100)).runs(50);
    let unseen = experiment.compare(&with_aim(101)).unwrap();
    assert_eq!(unseen.differing, [format!("{AIM}=101")]);
    for it in unseen.differences {
        assert!(it.change.ci95[0] < 0.0 && 0.0 < it.change.ci95[1], "{it:?}");
        assert_eq!((it.change.value, it.verdict), (0.0, Verdict::Unclear));
    }
    let restated = with_aim(7).with([format!("{AIM}=100").parse().unwrap()]).unwrap();
    assert_eq!(experiment.compare(&restated).unwrap().differences[0].verdict, Verdict::Identical);
}

#[test]
fn paired_seeds_find_a_change_that_is_lost_in_either_rate_alone() {
    let comparison = experiment(&aimed_duel()).runs(1_000).compare(&with_aim(31)).unwrap();
    assert!(comparison.before.win_rate_ci95[1] > comparison.after.win_rate);
    assert_eq!(comparison.differences[0].verdict, Verdict::Higher);
}

#[test]
fn a_sweep_plays_each_pair_of_values_as_a_lone_experiment_would() {
    let axes = [&format!("{AIM}=0..100:50"), "pool.life.max=1,2"].map(|it| it.parse().unwrap());
    let sweep = experiment(&aimed_duel()).runs(100).sweep(&axes).unwrap();
    let half = experiment(&with_aim(50)).runs(100).run().unwrap().wins;
    let wins = Vec::from_iter(sweep.points.iter().map(|it| it.summary.wins));
    assert_eq!(wins, [0, 0, half, 0, 100, 0]);
    assert_eq!(sweep.points[3].values, ["50", "2"]);
}

#[test]
fn a_sweep_refuses_a_bad_value_before_it_plays_any() {
    let watch = Watch::default();
    let axis = format!("{AIM}=1,2,nonsense").parse().unwrap();
    let refused = experiment(&aimed_duel()).watch(&watch).sweep(&[axis]);
    assert!(matches!(refused, Err(LabError::Pack(_))) && watch.played() == 0);
}

#[test]
fn tune_finds_a_planted_answer_whichever_way_the_rate_runs() {
    let target = Target::new(&format!("{AIM}=0..100"), 0.63).unwrap();
    for (pack, planted) in [(aimed_duel(), "63"), (duel("1D100 > user.aim"), "37")] {
        let tuning = experiment(&pack).runs(40_000).tune(&target).unwrap();
        let answer = tuning.answer.unwrap();
        assert_eq!((&*answer.value, tuning.reach), (planted, Some(Reach::Confirmed)));
        assert!(tuning.trials.len() <= 9 && !tuning.trials.contains(&answer));
    }
}

#[test]
fn tune_says_when_no_value_meets_the_target() {
    let reach = |range: &str| {
        let target = Target::new(&format!("{AIM}={range}"), 0.63).unwrap();
        let tuning = experiment(&aimed_duel()).tune(&target).unwrap();
        assert!(!tuning.answered);
        (tuning.answer.unwrap().value, tuning.reach.unwrap())
    };
    assert_eq!(reach("0..40"), ("40".into(), Reach::OutOfReach));
    assert_eq!(reach("0..100:50"), ("50".into(), Reach::Nearest));
}

/// The answer and its reach, where the boxer wins `percent` of the time.
fn tuned(percent: &str, win_rate: f64) -> (Option<u32>, Reach) {
    let target = Target::new(&format!("{AIM}=0..100"), win_rate).unwrap();
    let tuning =
        experiment(&duel(&format!("1D100 <= {percent}"))).runs(2_000).tune(&target).unwrap();
    assert!(!tuning.partial && tuning.answered == tuning.answer.is_some());
    (tuning.answer.map(|it| it.value.parse().unwrap()), tuning.reach.unwrap())
}

#[test]
fn tune_finds_where_the_rate_comes_to_all_or_to_none() {
    assert_eq!(tuned("140 - user.aim", 1.0), (Some(40), Reach::Confirmed));
    assert_eq!(tuned("user.aim + 30", 1.0), (Some(70), Reach::Confirmed));
    assert_eq!(tuned("user.aim - 20", 0.0), (Some(20), Reach::Confirmed));
}

#[test]
fn tune_finds_a_target_between_two_ends_that_miss_it() {
    let (over_a_peak, _) = tuned("90 - abs(user.aim - 21) * 10", 0.6);
    assert!(matches!(over_a_peak, Some(18 | 24)), "{over_a_peak:?}");
    let (in_a_trough, _) = tuned("10 + abs(user.aim - 70) * 5", 0.3);
    assert!(matches!(in_a_trough, Some(66 | 74)), "{in_a_trough:?}");
}

#[test]
fn tune_gives_no_answer_for_a_value_that_has_no_effect() {
    assert_eq!(tuned("60", 0.6), (None, Reach::NoEffect));
    // Here the value changes which runs are won, but not how many.
    let target = Target::new(&format!("{AIM}=0..99"), 0.6).unwrap();
    let pack = duel("if(user.aim > 50, 1D100 > 40, 1D100 <= 60)");
    assert!(!experiment(&pack).tune(&target).unwrap().answered);
}

#[test]
fn worth_takes_a_skill_from_the_party_and_not_from_its_mirror() {
    // The left duellist strikes first and wins. Were both disarmed, the clock would hand it the win.
    let pack = load(
        r#"
        pack = { id = "mirror", format = 1 }
        battle.vital = "life"
        pool.life.max = 1
        attack.blow.damage = "amount"
        skill.lunge = { target.side = "enemy", actions = [{ do = "damage", attack = "blow", amount = 1 }] }
        skill.bow = {}
        creature = { duellist.skills = ["lunge", "bow"], second = {} }
        encounter.duel = { left = ["duellist", "second"], right = ["duellist"], win = "round > 5" }
        "#,
    );
    let ranking = experiment(&pack).runs(20).worth().unwrap().ranking;
    let job = |id: &str| Part::Job { creature: id.into() };
    let skill = |id: &str| Part::Skill { creature: "duellist".into(), skill: id.into() };
    let expected =
        [(job("duellist"), 1.0), (skill("lunge"), 1.0), (skill("bow"), 0.0), (job("second"), 0.0)];
    assert_eq!(Vec::from_iter(ranking.into_iter().map(|it| (it.part, it.worth.value))), expected);
}

#[test]
fn a_chosen_party_takes_the_place_of_the_named_one() {
    let guild = bundled("guild");
    let start = guild.rules().default_start().unwrap();
    let chosen = |members: &[&str]| guild.with([party(guild.rules(), start, members).unwrap()]);
    let summary = experiment(&chosen(&["mage"; 4]).unwrap()).runs(5).detail(5).run().unwrap();
    let units = summary.breakdown.unwrap().units;
    let members = units.iter().filter(|it| it.side == Some(delvekit_engine::Side::Left));
    assert_eq!(Vec::from_iter(members.map(|it| it.creature.as_deref())), [Some("mage")]);
    assert!(chosen(&["mgae"]).unwrap_err().to_string().contains("did you mean `mage`?"));
}
