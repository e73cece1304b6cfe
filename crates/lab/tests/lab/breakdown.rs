use delvekit_bot::BotKind;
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
    let hardest =
        Experiment::new(&bundled("guild"), Start::Dungeon("stormcrown".into())).bot(BotKind::Rules);
    let summary = hardest.seed(5).runs(150).detail(150).run().unwrap();
    let breakdown = summary.breakdown.unwrap();
    let by_place: u64 = breakdown.ends_by_place.iter().map(|it| it.runs).sum();
    let by_turn: u64 = breakdown.ends_by_turn.iter().map(|it| it.runs).sum();
    assert!(summary.wins < 150);
    assert_eq!([by_place, by_turn], [150 - summary.wins; 2]);
    let resisted = breakdown.modifiers.iter().filter_map(|it| it.resist_rate);
    assert!(resisted.into_iter().any(|rate| 0.0 < rate.value && rate.value < 1.0));
}

/// One round, in which the mage uses `cast` on an ogre with 30 life and a ward of 8. Gives each
/// source's doer, and its damage, friendly damage, absorbed, overkill and healing.
fn deeds_of(cast: &str) -> Vec<(Option<String>, [f64; 5])> {
    let pack = load(&format!(
        r#"
        pack = {{ id = "yard", format = 1 }}
        battle.vital = "life"
        pool = {{ life.max = 30, ward.max = 8 }}
        attack.blow = {{ damage = "amount", absorb = [{{ pool = "ward", amount = "damage" }}] }}
        attack.sting.damage = "amount"
        modifier.burn.triggers = [{{ on = "round_end", actions = [{{ do = "damage", attack = "sting", amount = 7 }}] }}]
        skill.cast = {{ target.side = "enemy", {cast} }}
        creature = {{ mage.skills = ["cast"], ogre = {{}} }}
        encounter.yard = {{ left = ["mage"], right = ["ogre"], lose = "round > 1" }}
        "#
    ));
    let sources = experiment(&pack).runs(1).detail(1).run().unwrap().breakdown.unwrap().sources;
    let amounts = sources.into_iter().map(|it| {
        let amounts = [it.damage, it.friendly_damage, it.absorbed, it.overkill, it.healing];
        (it.creature.as_deref().map(str::to_owned), amounts.map(|it| it.value))
    });
    amounts.filter(|(_, amounts)| *amounts != [0.0; 5]).collect()
}

fn by_the_mage(amounts: [f64; 5]) -> [(Option<String>, [f64; 5]); 1] {
    [(Some("mage".into()), amounts)]
}

#[test]
fn a_blow_is_split_into_life_lost_absorbed_and_overkill() {
    let blow = |it| {
        deeds_of(&format!(r#"actions = [{{ do = "damage", attack = "blow", amount = {it} }}]"#))
    };
    assert_eq!(blow(5), by_the_mage([0.0, 0.0, 5.0, 0.0, 0.0]));
    assert_eq!(blow(50), by_the_mage([30.0, 0.0, 8.0, 12.0, 0.0]));
}

#[test]
fn life_counts_however_it_is_lost_or_gained() {
    let drain = r#"per_battle = 1, cost.life = 4, actions = [
        { do = "change", pool = "life", amount = -9 },
        { do = "change", pool = "ward", amount = -2 },
        { do = "change", pool = "life", amount = 9, to = "user" },
    ]"#;
    assert_eq!(deeds_of(drain), by_the_mage([13.0, 4.0, 0.0, 0.0, 4.0]));
}

#[test]
fn a_trigger_is_credited_to_whoever_applied_its_modifier() {
    let burn = deeds_of(r#"actions = [{ do = "apply", modifier = "burn" }]"#);
    assert_eq!(burn, by_the_mage([7.0, 0.0, 0.0, 0.0, 0.0]));
}
