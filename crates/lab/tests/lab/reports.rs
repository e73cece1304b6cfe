use delvekit_lab::finding::Finding;
use delvekit_lab::report::Kind;
use delvekit_lab::{Scope, Target, Watch, party, report};
use delvekit_pack::Pack;
use delvekit_text::{Language, Narrator};

use crate::{aimed_duel, duel, experiment, with_aim};

pub(crate) fn findings(pack: &Pack, runs: u64, watch: &Watch) -> [Finding; 6] {
    let experiment = experiment(pack).runs(runs).detail(runs).watch(watch);
    let range = "creature.boxer.stats.aim=0..100";
    let mut scope = Scope::default();
    scope.vary = range.parse().ok();
    [
        Finding::Sim(experiment.run().unwrap().into()),
        Finding::Compare(experiment.compare(&with_aim(60)).unwrap().into()),
        Finding::Sweep(experiment.sweep(&[range.parse().unwrap()]).unwrap()),
        Finding::Tune(experiment.tune(&Target::new(range, 0.5).unwrap()).unwrap()),
        Finding::Difficulty(experiment.difficulty(&scope).unwrap()),
        Finding::Worth(experiment.worth().unwrap()),
    ]
}

#[test]
fn a_name_from_the_pack_stays_text() {
    let names = [r#"creature.boxer.name="=<script>""#, r#"skill.jab.name="=<script>""#];
    let pack = aimed_duel().with(names.map(|it| it.parse().unwrap())).unwrap();
    let narrator = Narrator::new(pack.rules().clone(), Language::En);
    let [sim, .., worth] = findings(&pack, 50, &Watch::default());
    for finding in [sim, worth] {
        let (page, sheet) = (report::html(&finding, &narrator), report::csv(&finding, &narrator));
        assert!(page.contains("=&lt;script&gt;") && !page.contains("<script"));
        assert!(sheet.contains(",'=<script>") && !sheet.contains(",=<script>"), "{sheet}");
    }
}

#[test]
fn every_finding_reads_well_on_many_runs_on_one_and_on_none() {
    let (pack, cancelled) = (aimed_duel(), Watch::default());
    cancelled.cancel();
    for (runs, watch) in [(50, Watch::default()), (1, Watch::default()), (50, cancelled)] {
        for finding in findings(&pack, runs, &watch) {
            assert_eq!(finding.is_partial(), watch.is_cancelled());
            for language in [Language::En, Language::Ja] {
                let narrator = Narrator::new(pack.rules().clone(), language);
                for text in [report::html, report::text, report::csv]
                    .map(|write| write(&finding, &narrator))
                {
                    assert!(
                        !["NaN", "inf ", "inf<", "inf,", "{$", "answer-"]
                            .iter()
                            .any(|it| text.contains(it)),
                        "{text}"
                    );
                }
            }
        }
    }
}

/// As text, HTML, CSV and JSON.
pub(crate) fn documents(finding: &Finding, pack: &Pack) -> [String; 4] {
    let narrator = Narrator::new(pack.rules().clone(), Language::En);
    let [html, csv, json] =
        [Kind::Html, Kind::Csv, Kind::Json].map(|it| it.write(finding, &narrator));
    [report::text(finding, &narrator), html, csv, json]
}

#[test]
fn every_report_names_its_party_and_its_changes() {
    let pack = aimed_duel();
    let party = party(pack.rules(), pack.rules().default_start().unwrap(), &["boxer", "bag"]);
    let pack = pack.with([party.unwrap(), "stat.aim.default=3".parse().unwrap()]).unwrap();
    for finding in findings(&pack, 20, &Watch::default()) {
        assert_eq!(finding.setup().changes, ["stat.aim.default=3"]);
        let parties = ["Boxer, Bag", "Boxer, Bag", "boxer, bag", r#"["boxer","bag"]"#];
        for (document, party) in documents(&finding, &pack).iter().zip(parties) {
            assert!(
                document.contains("stat.aim.default=3") && document.contains(party),
                "{document}"
            );
        }
    }
}

#[test]
fn faults_and_round_limits_come_first_in_the_headline() {
    let faulty = duel("1 / (user.aim - 30)");
    let endless = duel("0").with(["encounter.bout.lose=false".parse().unwrap()]).unwrap();
    for (pack, lead, cells, field) in [
        (
            &faulty,
            "A fault in the pack cut short 2 of 2 runs (100.0%).",
            ",2,0,win_rate",
            r#""faults":2"#,
        ),
        (
            &endless,
            "The round limit ended a battle in 2 of 2 runs",
            ",0,2,win_rate",
            r#""round_limits":2"#,
        ),
    ] {
        let finding = Finding::Sim(experiment(pack).runs(2).run().unwrap().into());
        let expected = [format!("\n\n{lead}"), format!("<h1>{lead}"), cells.into(), field.into()];
        for (document, part) in documents(&finding, pack).iter().zip(expected) {
            assert!(document.contains(&part), "no {part} in {document}");
        }
    }
    for finding in findings(&endless, 1, &Watch::default()) {
        assert!(documents(&finding, &endless)[1].contains("<h1>The round limit"), "{finding:?}");
    }
}

#[test]
fn a_report_is_known_by_its_own_kind_alone() {
    let (pack, kinds) = (aimed_duel(), [Kind::Html, Kind::Csv, Kind::Json]);
    let pack = pack.with([r#"creature.boxer.name="拳""#.parse().unwrap()]).unwrap();
    for finding in findings(&pack, 5, &Watch::default()) {
        for (document, kind) in documents(&finding, &pack)[1..].iter().zip(kinds) {
            assert_eq!(kinds.map(|it| it.recognises(document)), kinds.map(|it| it == kind));
        }
    }
    for other in [
        "<html><footer>delvekit</footer></main></body></html>",
        "figure,value",
        r#"{"finding":"sim"}"#,
    ] {
        assert_eq!(kinds.map(|it| it.recognises(other)), [false; 3]);
    }
}
