//! Trying a skill's debuff on a creature, by the real rules.

use std::collections::{BTreeMap, HashSet};

use super::{Changeable, Doubt, duel, reads_the_game};
use crate::def::*;
use crate::{Event, Fixed, Lasts, ResistanceCheck, Role, Rules, Side, SkillId, UnitId, Whom};

/// One `apply` of a debuff to a unit, in a skill on a creature's list.
#[derive(Clone, Copy, Debug)]
pub struct DebuffUse<'r> {
    pub creature: CreatureId,
    pub skill: SkillId,
    pub modifier: ModifierId,
    strength: &'r Strength,
    uses: &'r Option<Formula>,
}

/// What a debuff does to a creature as a battle starts.
#[derive(Debug, Default)]
pub struct Trial {
    /// How long it lasts, if it lands.
    pub lasts: Option<Lasts>,
    pub amount: Option<Fixed>,
    pub check: Option<Box<ResistanceCheck>>,
}

impl<'r> DebuffUse<'r> {
    /// In the order of the creature's list.
    pub fn of(rules: &'r Rules, creature: CreatureId) -> Vec<Self> {
        let mut found = Vec::new();
        for &SkillEntry { skill, .. } in &rules.creatures[creature].skills {
            let Skill { actions, target, .. } = &rules.skills[skill];
            let mut waiting: Vec<_> = actions.iter().rev().collect();
            while let Some(action) = waiting.pop() {
                waiting.extend(action.verb.lists().into_iter().flatten().rev());
                if let Verb::Apply { modifier, strength, uses } = &action.verb
                    && rules.modifiers[*modifier].bearer == Bearer::Object
                    && is_debuff(strength, &action.to, target.as_ref())
                {
                    found.push(Self { creature, skill, modifier: *modifier, strength, uses });
                }
            }
        }
        found
    }

    /// Whether dice or the course of the battle have a say, so that a trial is only an example.
    pub fn varies(&self) -> bool {
        self.strength.formulas().chain(self.uses).any(reads_the_game)
    }

    /// Nothing, if the two cannot fight.
    pub fn try_on(&self, rules: &Rules, bearer: CreatureId) -> Option<Trial> {
        let [user, target] = Side::BOTH.map(|side| UnitId::at(side, 0));
        let mut sandbox = duel(rules, self.creature, bearer)?;
        let opening = sandbox.events().len();
        let applied = sandbox.resolve(|resolver| {
            let aim = resolver.state.subject(target.into());
            let frame = resolver.seen().skill_frame(user.into(), self.skill);
            let frame = frame.with(Who::Target, aim).with(Who::Aim, aim);
            resolver.apply(self.modifier, self.strength, self.uses, &frame).map(drop)
        });
        applied.ok()?;
        let is_it = |whom: &Whom, key| {
            *whom == Whom::Unit(target) && rules.modifiers.key(self.modifier) == key
        };
        let trial = sandbox.events()[opening..].iter().cloned().find_map(|event| match event {
            Event::Applied { whom, modifier, amount, lasts, check, .. }
                if is_it(&whom, modifier.clone()) =>
            {
                Some(Trial { lasts: Some(lasts), amount, check })
            }
            Event::Resisted { check, .. } => Some(Trial { check: Some(check), ..Trial::default() }),
            _ => None,
        });
        Some(trial.unwrap_or_default())
    }
}

fn is_debuff(strength: &Strength, to: &To, aim: Option<&TargetRule>) -> bool {
    let rule = match to {
        To::Rule(rule) => Some(&**rule),
        To::Targets | To::One(Who::Aim) => aim,
        _ => None,
    };
    let is_for =
        |side| rule.is_some_and(|it| matches!(it.among, Among::Units { team, .. } if team == side));
    match strength {
        Strength::Debuff(_) | Strength::Either(..) => rule.is_some() && !is_for(Team::Ally),
        Strength::Fixed { role, .. } => *role != Some(Role::Buff) && is_for(Team::Enemy),
        Strength::Buff(_) => false,
    }
}

/// Creatures are tried as they start, unless they can grow out of that.
pub(super) fn never_landing(rules: &Rules, played: &Reach) -> impl Iterator<Item = Doubt> {
    let growing = Changeable::of(rules, played, []);
    let (mut doubts, mut tried) = (BTreeMap::new(), HashSet::new());
    for start in rules.starts() {
        let reach = Reach::of(rules, [start]);
        let (creatures, enemies) = (reach.creatures(), reach.enemies(rules));
        let allies = allies(rules, &reach);
        for debuff in creatures.iter().flat_map(|&creature| DebuffUse::of(rules, creature)) {
            let DebuffUse { creature, skill, modifier, strength, .. } = debuff;
            // A summon is on neither list, and could meet anyone.
            let is_opposed = |other: &&CreatureId| {
                [&allies, &enemies].into_iter().all(|side| {
                    let is_only_there =
                        |it| side.contains(it) && allies.contains(it) != enemies.contains(it);
                    !(is_only_there(&creature) && is_only_there(other))
                })
            };
            let key = (skill.index(), modifier.index());
            if strength.formulas().any(|it| growing.sway(it)) {
                doubts.insert(key, None);
            }
            for &other in creatures.iter().filter(is_opposed) {
                if doubts.get(&key).is_some_and(Option::is_none) {
                    break;
                }
                let is_new = tried.insert((std::ptr::from_ref(strength), creature, other));
                if let Some(trial) = is_new.then(|| debuff.try_on(rules, other)).flatten() {
                    doubts.insert(
                        key,
                        trial.lasts.is_none().then_some(Doubt::NeverLands { skill, modifier }),
                    );
                }
            }
        }
    }
    doubts.into_values().flatten()
}

fn allies(rules: &Rules, reach: &Reach) -> HashSet<CreatureId> {
    let placed = reach.parts.iter().flat_map(|part| match *part {
        Part::Encounter(id) => &rules.encounters[id].left[..],
        Part::Dungeon(id) => &rules.dungeons[id].party[..],
        _ => &[],
    });
    let recruited = reach.actions.iter().filter_map(|action| match action.verb {
        Verb::Recruit { creature } => Some(creature),
        _ => None,
    });
    placed.map(|placement| placement.creature).chain(recruited).collect()
}
