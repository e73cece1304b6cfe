use delvekit_lab::finding::Finding;
use delvekit_lab::{Target, Watch, report};
use delvekit_pack::Pack;
use delvekit_text::{Language, Narrator};

use crate::{aimed_duel, experiment, with_aim};

fn findings(pack: &Pack, runs: u64, watch: &Watch) -> [Finding; 5] {
    let experiment = experiment(pack).runs(runs).detail(runs).watch(watch);
    let range = "creature.boxer.stats.aim=0..100";
    [
        Finding::Sim(experiment.run().unwrap().into()),
        Finding::Compare(experiment.compare(&with_aim(60)).unwrap().into()),
        Finding::Sweep(experiment.sweep(&[range.parse().unwrap()]).unwrap()),
        Finding::Tune(experiment.tune(&Target::new(range, 0.5).unwrap()).unwrap()),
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
                for text in [report::html, report::text].map(|write| write(&finding, &narrator)) {
                    assert!(
                        !["NaN", "inf ", "inf<", "{$", "answer-"]
                            .iter()
                            .any(|it| text.contains(it)),
                        "{text}"
                    );
                }
            }
        }
    }
}
