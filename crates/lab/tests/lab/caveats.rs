use delvekit_lab::finding::Finding;
use delvekit_lab::{Shard, Watch, report};
use delvekit_pack::Pack;
use delvekit_text::{Language, Narrator};

use crate::reports::{documents, findings};
use crate::{aimed_duel, experiment};

fn changed(changes: &[&str]) -> Pack {
    aimed_duel().with(changes.iter().map(|it| it.parse().unwrap())).unwrap()
}

fn annotated() -> Pack {
    changed(&[
        r#"battle.caveats=[{ en = "Time is left out.", ja = "時間は対象外。" }]"#,
        r#"creature.boxer={ origin = "Actors 0001", caveats = ["No <i>notes\u001b[2J."] }"#,
        r#"creature.bag.caveats=["No <i>notes\u001b[2J."]"#,
        r#"stat.aim.name={ en = "Hit rate", ja = "命中率" }"#,
    ])
}

#[test]
fn every_report_says_the_caveats_as_text() {
    let pack = annotated();
    for finding in findings(&pack, 20, &Watch::default()) {
        let [text, html, csv, json] = documents(&finding, &pack);
        let said = "\n  - Time is left out.\n  - Bag, Boxer (Actors 0001): No <i>notes[2J.\n";
        assert!(text.contains(said), "{text}");
        assert!(
            html.contains("<li>Bag, Boxer (Actors 0001): No &lt;i&gt;notes[2J.</li>"),
            "{html}"
        );
        assert!(csv.contains(",5,3,0,0,"), "{csv}");
        assert!(
            json.contains(r#""text":{"en":"Time is left out.","ja":"時間は対象外。"}"#),
            "{json}"
        );
        let text = report::text(&finding, &Narrator::new(pack.rules().clone(), Language::Ja));
        assert!(text.contains("時間は対象外。") && text.contains("No <i>notes"), "{text}");
    }
}

#[test]
fn a_caveat_on_something_that_is_not_played_is_not_said() {
    let pack = annotated().with([r#"encounter.bout.right=["boxer"]"#.parse().unwrap()]).unwrap();
    let ids = |finding: Finding| Vec::from_iter(finding.caveats().iter().map(|it| it.id.clone()));
    let experiment = experiment(&pack).runs(2);
    assert_eq!(ids(Finding::Sim(experiment.run().unwrap().into())), [None, Some("boxer".into())]);
    let comparison = Finding::Compare(experiment.compare(&annotated()).unwrap().into());
    assert_eq!(ids(comparison).last(), Some(&Some("bag".into())));
}

#[test]
fn caveats_come_through_shards() {
    let shard = experiment(&annotated()).runs(2).shard("1/1".parse().unwrap()).unwrap();
    let read: Shard = serde_json::from_str(&serde_json::to_string(&shard).unwrap()).unwrap();
    assert_eq!(Shard::merge([read]).unwrap().setup.caveats.len(), 3);
}

#[test]
fn a_varied_value_goes_by_its_name_if_its_definition_has_an_origin() {
    let pack = annotated();
    let [_, _, sweep, tune, difficulty, _] = findings(&pack, 20, &Watch::default());
    for finding in [sweep, tune, difficulty] {
        let [text, html, _, json] = documents(&finding, &pack);
        let line = "Varied: Boxer: Hit rate (Actors 0001) · creature.boxer.stats.aim";
        assert!(text.contains(line) && html.contains(line), "{text}");
        assert!(json.contains(r#""ja":"Boxer：命中率（Actors 0001）""#), "{json}");
    }
    let name = |pack: &Pack, axis: &str| {
        let sweep = experiment(pack).runs(1).sweep(&[axis.parse().unwrap()]).unwrap();
        sweep.axes[0].name.clone().map(|it| it.en)
    };
    assert_eq!(name(&pack, "creature.bag.stats.aim=1"), None);
    let pack = changed(&[r#"skill.jab.origin="Skills 0009""#]);
    assert_eq!(name(&pack, "skill.jab.cost.life=0").unwrap(), "Jab: Life cost (Skills 0009)");
    assert_eq!(
        name(&pack, "skill.jab.actions[0].amount=1").unwrap(),
        "Jab: actions.0.amount (Skills 0009)"
    );
}
