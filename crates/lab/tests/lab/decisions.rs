//! Reports on a game of declared orders, reserves and reactions.

use delvekit_bot::BotKind;
use delvekit_engine::Side;
use delvekit_lab::Experiment;
use delvekit_lab::finding::{Part, Source};

use crate::{experiment, load};

/// The quicker ogre clubs for 5 each round. The scout ripostes for 1, jabs for 2 and falls to the
/// second blow. The knight comes in, and cleaves for 10 after each blow, which wins in round 4.
fn relay() -> Experiment {
    let pack = load(
        r#"
        pack = { id = "relay", format = 1 }
        battle = { vital = "life", turn_order = "declared", initiative = "user.speed", active = 1 }
        stat = { speed.default = 1, vigour.default = 10 }
        pool.life.max = "vigour"
        attack.blow.damage = "amount"
        encounter.relay = { left = ["scout", "knight"], right = ["ogre"] }

        [skill]
        jab = { target.side = "enemy", actions = [{ do = "damage", attack = "blow", amount = 2 }] }
        club = { target.side = "enemy", actions = [{ do = "damage", attack = "blow", amount = 5 }] }
        cleave = { like = "jab", actions = [{ do = "damage", attack = "blow", amount = 10 }] }
        meteor = { like = "cleave" }
        taunt = {}

        [skill.riposte]
        reaction = { on = "was_hit", optional = true }
        target.side = "enemy"
        actions = [{ do = "damage", attack = "blow", amount = 1 }]

        [creature]
        scout.skills = ["jab", "riposte", { skill = "meteor", known = "user.speed > 5" }]
        knight.stats.vigour = 11
        knight.skills = ["cleave", { skill = "taunt", known = "user.life < 11" }]
        ogre = { stats = { speed = 2, vigour = 23 }, skills = ["club"] }
        "#,
    );
    experiment(&pack).bot(BotKind::Simple).runs(30)
}

#[test]
fn each_blow_is_counted_once_across_a_question_and_a_replacement() {
    let summary = relay().detail(30).run().unwrap();
    assert_eq!((summary.win_rate, summary.mean_rounds), (1.0, 4.0));
    assert_eq!((summary.mean_life_left, summary.mean_life_lost), (1.0, 20.0));
    let falls = ["falls.scout", "falls.knight"].map(|id| summary.measured(id).unwrap().value);
    assert_eq!(falls, [1.0, 0.0]);
    let sources = summary.breakdown.unwrap().sources.into_iter();
    let mut sources =
        Vec::from_iter(sources.map(|it| (it.source.unwrap(), it.uses.value, it.damage.value)));
    sources.sort_by(|a, b| a.0.cmp(&b.0));
    let expected =
        [("cleave", 2.0, 20.0), ("club", 4.0, 20.0), ("jab", 1.0, 2.0), ("riposte", 1.0, 1.0)];
    assert_eq!(
        sources,
        expected.map(|(id, uses, damage)| (Source::Skill(id.into()), uses, damage))
    );
}

#[test]
fn a_reaction_is_no_opening() {
    let openings = relay().detail(30).run().unwrap().breakdown.unwrap().openings;
    assert_eq!(Vec::from_iter(openings.iter().map(|it| (&*it.id, it.share.value))), [("jab", 1.0)]);
}

#[test]
fn a_skill_that_is_never_known_is_neither_unused_nor_ranked() {
    let unused = relay().detail(30).run().unwrap().breakdown.unwrap().unused_skills;
    assert_eq!(
        Vec::from_iter(unused.iter().map(|it| (it.side, &*it.skill))),
        [(Side::Left, "taunt")]
    );
    let ranking = relay().worth().unwrap().ranking;
    let mut worths = Vec::from_iter(ranking.iter().filter_map(|it| match &it.part {
        Part::Skill { skill, .. } => Some((&**skill, it.worth.value)),
        _ => None,
    }));
    worths.sort_by_key(|it| it.0);
    assert_eq!(worths, [("cleave", 1.0), ("jab", 1.0), ("riposte", 1.0), ("taunt", 0.0)]);
}
