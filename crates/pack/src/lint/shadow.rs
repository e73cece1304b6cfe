//! Entries of a skill list that the list never comes to.

use std::collections::HashSet;

use super::{Doubt, creatures, enemies, has_cells};
use delvekit_engine::def::*;
use delvekit_engine::{Id, Rules};

/// Comparing each pair of entries would take too long in a list of thousands.
const MOST_EARLIER: usize = 64;

/// A player's units are left out, since a player can choose any skill.
pub(super) fn shadowed(rules: &Rules, reach: &Reachable) -> Vec<Doubt> {
    let enemies = enemies(reach, rules);
    let forbidden: HashSet<Id<Tag>> =
        rules.modifiers.iter().flat_map(|(_, it)| it.forbids.iter().copied()).collect();
    let is_always_ready = |entry: &&SkillEntry| {
        let is_forbidden =
            rules.skills.meta(entry.skill).tags.iter().any(|it| forbidden.contains(it));
        entry.when.is_none()
            && entry
                .weight
                .as_ref()
                .is_none_or(|it| it.as_constant().is_some_and(|it| it.is_positive()))
            && entry.known.is_none()
            && !is_forbidden
            && is_unlimited(&rules.skills[entry.skill])
    };
    let mut doubts = Vec::new();
    for creature in creatures(reach) {
        let Creature { skills: list, cycles, .. } = &rules.creatures[creature];
        if *cycles || !(rules.battle.automatic || enemies.contains(&creature)) {
            continue;
        }
        for (place, later) in list.iter().enumerate() {
            let shadows = |earlier: &&SkillEntry| {
                let draws_with = earlier.weight.is_some() && later.weight.is_some();
                !draws_with
                    && covers(
                        rules,
                        &rules.skills[earlier.skill],
                        &rules.skills[later.skill],
                        enemies.contains(&creature),
                    )
            };
            let by = list[..place.min(MOST_EARLIER)].iter().filter(is_always_ready).find(shadows);
            doubts.extend(by.map(|by| Doubt::Shadowed { creature, place, by: by.skill }));
        }
    }
    doubts
}

/// Whether only its cost and its target can keep it from being used in battle.
fn is_unlimited(skill: &Skill) -> bool {
    let Skill { when, per_turn, per_battle, cooldown, score, usable, .. } = skill;
    [per_turn, per_battle, cooldown].into_iter().all(Option::is_none)
        && skill.reaction.is_none()
        && when.is_none()
        && score.as_ref().is_none_or(|it| it.as_constant().is_some_and(|it| it.is_positive()))
        && *usable != Usable::OutsideBattle
}

/// Whether `earlier` can be paid for and aimed whenever `later` can.
fn covers(rules: &Rules, earlier: &Skill, later: &Skill, is_enemy: bool) -> bool {
    let is_paid = |(currency, _): &&(Currency, Formula)| {
        !(is_enemy && matches!(currency, Currency::Pool(pool) if pool.of != Kind::Unit))
    };
    let mut cost = earlier.cost.iter().filter(is_paid).peekable();
    let is_free = cost.peek().is_none();
    // Where a turn goes on after a skill, a free one can be used only once.
    let turn_goes_on = rules.battle.turn_order == TurnOrder::Sides || rules.battle.several_skills;
    let is_no_dearer = cost.all(|(currency, price)| {
        later
            .cost
            .iter()
            .any(|(other, other_price)| other == currency && at_most(price, other_price))
    });
    let has_target = earlier.target.as_ref().is_none_or(|rule| {
        let other = later.target.as_ref().filter(|other| other.among == rule.among);
        let is_in_range = match (&rule.range, other.map(|it| &it.range)) {
            (Some(range), Some(Some(other))) => at_most(other, range),
            (range, _) => range.is_none() || !has_cells(rules),
        };
        let is_someone = matches!(rule.among, Among::Units { fallen: false, reserve: false, .. });
        rule.filter.is_none()
            && rule.min_range.is_none()
            && (!rule.needs_sight || other.is_some_and(|it| it.needs_sight))
            && rule.from.is_none()
            && is_in_range
            && (is_someone || other.is_some())
    });
    is_no_dearer
        && has_target
        && !(turn_goes_on && is_free)
        && later.usable == Usable::InBattle
        && later.reaction.is_none()
}

fn at_most(one: &Formula, other: &Formula) -> bool {
    one.text() == other.text()
        || one.as_constant().zip(other.as_constant()).is_some_and(|(a, b)| a <= b)
}
