//! Measures beyond winning, in a game whose every figure is known.

use delvekit_lab::finding::{Finding, Reach, Verdict};
use delvekit_lab::{Expectation, Target, report};
use delvekit_pack::{Pack, PackSource};
use delvekit_text::{Language, Narrator};

use crate::{experiment, load};

/// In its one turn the ogre deals its `might` to both, which fells the squire. The knight then
/// heals 1 and wins.
const PACK: &str = r#"
pack = { id = "toll", format = 1 }
battle.vital = "life"
stat = { max_life.default = 10, might.default = 4 }
pool.life.max = "max_life"
attack.blow.damage = "amount"
skill.sweep.actions = [{ do = "damage", attack = "blow", to.side = "enemy", amount = "user.might" }]
skill.mend = { when = "round == 2", actions = [{ do = "heal", amount = 1 }] }
skill.slay = { when = "round == 2", actions = [{ do = "damage", attack = "blow", to.side = "enemy", amount = 99 }] }
creature = { knight.skills = ["mend", "slay"], squire.stats.max_life = 3, ogre.skills = ["sweep"] }
encounter.yard = { left = ["knight", "squire"], right = ["ogre"] }

[measure]
close_call = { name = "Close call", ever = "count(x in party where x.life == 6) > 0" }
share_left.at_end = "sum(x in party, x.life) / 8"
"#;

#[test]
fn life_and_falls_and_the_packs_own_measures_are_counted() {
    let summary = experiment(&load(PACK)).runs(3).run().unwrap();
    assert_eq!((summary.mean_life_left, summary.mean_life_lost), (7.0, 7.0));
    let measures: Vec<_> =
        summary.measures.iter().map(|it| (&*it.measure.id, it.estimate.value)).collect();
    let expected = [
        ("falls.knight", 0.0),
        ("falls.squire", 1.0),
        ("anyone_falls", 1.0),
        ("close_call", 1.0),
        ("share_left", 0.875),
    ];
    assert_eq!(measures, expected);
}

#[test]
fn no_life_is_left_by_a_run_that_is_not_won() {
    let pack = load(PACK).with(["encounter.yard.lose=round > 1".parse().unwrap()]).unwrap();
    assert_eq!(experiment(&pack).runs(3).run().unwrap().mean_life_left, 0.0);
}

#[test]
fn every_question_takes_any_measure() {
    let pack = load(PACK);
    let by = |measure| experiment(&pack).runs(60).measure(measure);
    let gentler = pack.with(["creature.ogre.stats.might=2".parse().unwrap()]).unwrap();
    let comparison = by("win_rate").compare(&gentler).unwrap();
    let verdicts: Vec<_> = comparison.measures.iter().map(|it| it.verdict).collect();
    assert_eq!(
        verdicts,
        [Verdict::Unclear, Verdict::Lower, Verdict::Lower, Verdict::Lower, Verdict::Higher]
    );

    let tuning = by("mean_life_left")
        .tune(&Target::new("creature.ogre.stats.might=3..9", 5.0).unwrap())
        .unwrap();
    assert_eq!((tuning.reach, &*tuning.answer.unwrap().value), (Some(Reach::Confirmed), "6"));

    let worth = by("share_left").worth().unwrap();
    assert_eq!(worth.ranking.iter().filter(|it| it.worth.value == 0.125).count(), 1);

    let sweep = Finding::Sweep(
        by("close_call").sweep(&["creature.ogre.stats.might=3,4".parse().unwrap()]).unwrap(),
    );
    let text = report::text(&sweep, &Narrator::new(pack.rules().clone(), Language::En));
    assert!(
        text.contains("“Close call” is lowest at 3 (0.0%) and highest at 4 (100.0%)"),
        "{text}"
    );
    assert_eq!("close_call < 50%".parse::<Expectation>().unwrap().broken_by(&sweep), Some(1.0));
}

#[test]
fn an_unknown_measure_is_refused_with_those_that_there_are() {
    let experiment = experiment(&load(PACK));
    let check = |bound: &str| bound.parse::<Expectation>().unwrap().check(&experiment);
    assert!(
        check("wins > 1")
            .unwrap_err()
            .to_string()
            .contains("`falls.squire`, `anyone_falls`, `close_call`")
    );
    assert!(check("close_call < 20").is_err() && check("share_left < 20").is_ok());
    assert!(experiment.measure("wins").worth().is_err());
}

#[test]
fn a_measure_has_one_formula() {
    for keys in ["{}", "{ at_end = 1, ever = true }"] {
        let text = format!("{PACK}odd = {keys}");
        let source = PackSource::from_files([("pack.toml".into(), text.into())]);
        assert!(source.and_then(Pack::load).unwrap_err().to_string().contains("at_end"), "{keys}");
    }
}
