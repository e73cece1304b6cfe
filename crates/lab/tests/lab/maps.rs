//! Maps and third factions, in a battle whose every figure is known.

use delvekit_engine::{Cell, Side, Start};
use delvekit_lab::finding::{FactionHeat, Finding, Heat, Summary};
use delvekit_lab::{Shard, party, report};
use delvekit_pack::Pack;
use delvekit_text::{Language, Narrator};

use crate::{experiment, load};

/// Nobody moves. The ogre fells the squire with the chance of its `aim`, and then the page fells
/// the ogre.
const PACK: &str = r##"
pack = { id = "yard", format = 1 }
battle.vital = "life"
stat.aim.default = 100
pool.life.max = 1
attack.blow.damage = "amount"
skill.jab.target = { side = "enemy", range = 1 }
skill.jab.actions = [{ do = "damage", attack = "blow", amount = "1D100 <= user.aim" }]
skill.shot = { like = "jab", target.range = 9 }
creature = { knight = {}, squire = {}, giant.size = 2, ogre = { size = 2, skills = ["jab"] }, page.skills = ["shot"] }
tile.wall = { glyph = "#", blocks = ["move"] }
faction.pages = { name = "<Pages>", hostile = ["right"] }

[encounter.yard]
map = """
k # s o o . .
. . . o o . p
. . . . . . .
"""
left = [{ creature = "knight", at = "k" }, { creature = "squire", at = "s" }]
right = [{ creature = "ogre", at = "o" }]
units = [{ creature = "page", faction = "pages", at = "p" }]
"##;

fn cells(heats: &[Heat]) -> Vec<(u8, u8, f64)> {
    heats.iter().map(|it| (it.cell.column(), it.cell.row(), it.estimate.value)).collect()
}

fn factions(summary: &Summary) -> &[FactionHeat] {
    &summary.breakdown.as_ref().unwrap().maps[0].factions
}

fn with(pack: &Pack, change: &str) -> Pack {
    pack.with([change.parse().unwrap()]).unwrap()
}

#[test]
fn each_faction_has_where_it_stood_and_where_it_fell() {
    let summary = experiment(&load(PACK)).runs(4).detail(4).run().unwrap();
    let [left, right, pages] = factions(&summary) else { panic!("{summary:?}") };
    assert_eq!(cells(&left.stands), [(0, 0, 1.0), (2, 0, 2.0 / 3.0)]);
    assert_eq!(cells(&left.falls), [(2, 0, 1.0)]);
    assert_eq!(cells(&right.falls), [(3, 0, 1.0), (3, 1, 1.0), (4, 0, 1.0), (4, 1, 1.0)]);
    assert_eq!(
        (&*pages.faction, cells(&pages.stands), pages.falls.len()),
        ("pages", vec![(6, 1, 1.0)], 0)
    );
}

#[test]
fn the_chance_that_anyone_falls_is_of_the_party_alone() {
    let pack = with(&load(PACK), "creature.ogre.stats.aim=30");
    let deadliness =
        |pack: &Pack| experiment(pack).runs(1_000).run().unwrap().measured("anyone_falls").unwrap();
    assert!(deadliness(&pack).covers(0.3) && deadliness(&pack).margin() < 0.03);
    // Two members, each with its own ogre.
    let ogres = "encounter.yard.right=[{ creature = 'ogre', at = 'o' }, { creature = 'ogre', at = [0, 1] }]";
    let surrounded = with(&with(&pack, ogres), "encounter.yard.win=round > 1");
    assert!(deadliness(&surrounded).covers(1.0 - 0.7 * 0.7));
    let allies = "encounter.yard.units=[{ creature = 'page', faction = 'pages', at = 'p' }, { creature = 'squire', faction = 'pages', at = 's' }]";
    let helped = pack.with(
        [allies, "encounter.yard.left=[{ creature = 'knight', at = 'k' }]"]
            .map(|it| it.parse().unwrap()),
    );
    assert_eq!(deadliness(&helped.unwrap()).value, 0.0);
}

#[test]
fn a_pack_keeps_a_measure_of_its_own_by_that_name() {
    let pack = load(&format!("{PACK}\n[measure.anyone_falls]\nat_end = 7"));
    let summary = experiment(&pack).runs(2).run().unwrap();
    assert_eq!(summary.measured("anyone_falls").unwrap().value, 7.0);
    let text = report::text(
        &Finding::Sim(summary.into()),
        &Narrator::new(pack.rules().clone(), Language::En),
    );
    assert!(!text.contains("Someone"), "{text}");
}

#[test]
fn a_third_faction_goes_by_its_own_name_in_every_report() {
    let pack = load(PACK);
    let summary = experiment(&pack).runs(4).detail(4).run().unwrap();
    let breakdown = summary.breakdown.as_ref().unwrap();
    let page = breakdown.units.iter().find(|it| it.creature.as_deref() == Some("page")).unwrap();
    assert_eq!(
        (page.side, page.faction.as_deref(), page.damage.value),
        (Some(Side::Left), Some("pages"), 1.0)
    );
    assert!(breakdown.openings.is_empty() && breakdown.targets.is_empty());

    let (finding, narrator) =
        (Finding::Sim(summary.into()), Narrator::new(pack.rules().clone(), Language::En));
    let text = report::text(&finding, &narrator);
    let row = "\n   1 9 # 6 . . . .   1 . # 9 . . . .\n";
    for part in
        ["Someone of the party falls in 100.0% of them (95% interval: 51.0%", "Page (<Pages>)", row]
    {
        assert!(text.contains(part), "{text}");
    }
    let html = report::html(&finding, &narrator);
    assert!(html.contains("&lt;Pages&gt;: standing") && !html.contains("<Pages>"));
    assert!(html.contains("<title>c1 66.7% ("));
    let csv = report::csv(&finding, &narrator);
    assert!(csv.contains("\nunits,pages,page,") && csv.contains("\nmaps,left,,encounter,yard,c1,"));
}

#[test]
fn another_party_takes_the_cells_of_the_first_where_it_fits() {
    let (pack, start) = (load(PACK), Start::Encounter("yard".into()));
    let stands = |creatures: &[&str]| {
        let pack = pack.with([party(pack.rules(), &start, creatures).unwrap()]).unwrap();
        let summary = experiment(&pack).runs(1).detail(1).run().unwrap();
        let mut cells = Vec::from_iter(factions(&summary)[0].stands.iter().map(|it| it.cell));
        cells.sort_by_key(|it| (it.column(), it.row()));
        cells
    };
    assert_eq!(stands(&["page"]), [Cell::new(0, 0)]);
    assert_eq!(stands(&["page", "page", "page"]), [(0, 0), (0, 1), (2, 0)].map(Cell::from));
    assert_eq!(stands(&["giant"]), [(0, 1), (0, 2), (1, 1), (1, 2)].map(Cell::from));
}

#[test]
fn shards_on_a_map_merge_to_the_single_run() {
    let experiment =
        experiment(&with(&load(PACK), "creature.ogre.stats.aim=50")).runs(41).detail(30);
    let shards = ["2/2", "1/2"].map(|slice| {
        let json = serde_json::to_string(&experiment.shard(slice.parse().unwrap()).unwrap());
        serde_json::from_str::<Shard>(&json.unwrap()).unwrap()
    });
    assert_eq!(Shard::merge(shards).unwrap(), experiment.run().unwrap());
}
