use delvekit_engine::{Outcome, Side, Start};
use delvekit_lab::Experiment;
use delvekit_lab::finding::{Breakdown, Place, Source};

use crate::{bundled, experiment, load};

/// Each round the adder bites for 3, and its first bite leaves venom that deals 1 on each of the
/// monk's next two turns. The monk mends 2 on each turn that he is hurt. It is lost after round 4.
fn by_hand() -> Breakdown {
    let pack = load(
        r#"
        pack = { id = "pit", format = 1 }
        battle.vital = "life"
        pool.life.max = 50
        attack.blow.damage = "amount"
        modifier.venom.on_turn = [{ do = "damage", attack = "blow", amount = 1 }]
        skill.mend = { when = "user.life < 50", actions = [{ do = "heal", amount = 2 }] }
        skill.pray = { when = "round > 99" }
        creature = { monk.skills = ["mend", "pray"], adder.skills = ["bite"] }
        encounter.pit = { left = ["monk"], right = ["adder"], lose = "round > 4" }

        [skill.bite]
        target.side = "enemy"
        actions = [
            { do = "damage", attack = "blow", amount = 3 },
            { do = "apply", modifier = "venom", turns = 2, when = "round == 1" },
        ]
        "#,
    );
    experiment(&pack).runs(3).detail(3).run().unwrap().breakdown.unwrap()
}

#[test]
fn damage_and_healing_go_to_the_unit_and_the_source_behind_them() {
    let breakdown = by_hand();
    let units = breakdown.units.iter().map(|it| (it.side, it.damage.value, it.healing.value));
    assert_eq!(
        Vec::from_iter(units),
        [(Some(Side::Right), 14.0, 0.0), (Some(Side::Left), 0.0, 6.0)]
    );
    let sources = breakdown
        .sources
        .into_iter()
        .map(|it| (it.source.unwrap(), it.uses.value, it.damage.value));
    let expected = [
        (Source::Skill("bite".into()), 4.0, 12.0),
        (Source::Skill("mend".into()), 3.0, 0.0),
        (Source::Modifier("venom".into()), 0.0, 2.0),
    ];
    assert_eq!(Vec::from_iter(sources), expected);
}

#[test]
fn it_tells_of_modifiers_unused_skills_and_where_runs_end() {
    let Breakdown { modifiers, unused_skills, ends_by_place, .. } = by_hand();
    assert_eq!((modifiers[0].side, modifiers[0].applied.value), (Side::Left, 1.0));
    assert_eq!(Vec::from_iter(unused_skills.iter().map(|it| &*it.skill)), ["pray"]);
    let end = &ends_by_place[0];
    assert_eq!(
        (&end.at, end.outcome, end.runs),
        (&Place::Encounter("pit".into()), Outcome::Defeat, 3)
    );
}

#[test]
fn every_run_that_is_not_won_ends_somewhere() {
    let hardest = Experiment::new(&bundled("guild"), Start::Dungeon("stormcrown".into()));
    let summary = hardest.seed(5).runs(150).detail(150).run().unwrap();
    let breakdown = summary.breakdown.unwrap();
    let by_place: u64 = breakdown.ends_by_place.iter().map(|it| it.runs).sum();
    let by_turn: u64 = breakdown.ends_by_turn.iter().map(|it| it.runs).sum();
    assert!(summary.wins < 150);
    assert_eq!([by_place, by_turn], [150 - summary.wins; 2]);
    let resisted = breakdown.modifiers.iter().filter_map(|it| it.resist_rate);
    assert!(resisted.into_iter().any(|rate| 0.0 < rate.value && rate.value < 1.0));
}
