//! The debuffs in creatures' skills, and those of them that land on nobody.

use std::collections::{BTreeMap, HashSet};

use super::{Changeable, Doubt, creatures, enemies, reads_the_game};
use delvekit_engine::Rules;
use delvekit_engine::def::*;
use delvekit_engine::tools::Trial;

/// A debuff that a skill on a creature's list can put on a unit.
#[derive(Clone, Debug)]
pub struct DebuffUse<'r> {
    pub creature: CreatureId,
    pub skill: SkillId,
    pub modifier: ModifierId,
    /// The formulas that say how strong it comes.
    strength: Vec<&'r Formula>,
    /// The formulas that say whether it is tried at all.
    gates: Vec<&'r Formula>,
}

impl<'r> DebuffUse<'r> {
    /// In the order of the creature's list.
    pub fn of(rules: &'r Rules, creature: CreatureId) -> Vec<Self> {
        let mut found = Vec::<Self>::new();
        for &SkillEntry { skill, .. } in &rules.creatures[creature].skills {
            let Skill { actions, target, when, .. } = &rules.skills[skill];
            let gates: Vec<_> =
                when.iter().chain(target.iter().flat_map(|it| &it.filter)).collect();
            let within = |actions: &'r [Action], aim, gates: &[&'r Formula]| {
                actions.iter().rev().map(|it| (it, aim, gates.to_vec())).collect::<Vec<_>>()
            };
            let (mut waiting, mut seen) =
                (within(actions, target.as_ref(), &gates), HashSet::new());
            while let Some((action, aim, mut gates)) = waiting.pop() {
                // A routine may run itself.
                if !seen.insert(std::ptr::from_ref(action)) {
                    continue;
                }
                let aim = match &action.to {
                    To::Rule(rule) => Some(&**rule),
                    To::Targets | To::One(Who::Target) => aim,
                    To::One(Who::Aim) => target.as_ref(),
                    _ => None,
                };
                gates.extend(action.when.iter().chain(&action.times));
                gates.extend(action.chance.iter().map(|it| &it.percent));
                gates.extend(aim.iter().flat_map(|it| &it.filter));
                if let Verb::Apply { modifier, strength, .. } = &action.verb
                    && rules.modifiers[*modifier].bearer == Bearer::Object
                    && is_debuff(strength, aim)
                {
                    let (modifier, strength) = (*modifier, action.verb.formulas());
                    match found.iter_mut().find(|it| (it.skill, it.modifier) == (skill, modifier)) {
                        Some(known) => {
                            known.strength.extend(strength);
                            known.gates.extend(gates);
                        }
                        None => found.push(Self { creature, skill, modifier, strength, gates }),
                    }
                    continue;
                }
                gates.extend(action.verb.formulas());
                for list in lists_run_by(&action.verb, rules).into_iter().rev() {
                    waiting.extend(within(list, aim, &gates));
                }
            }
        }
        found
    }

    /// Nothing, if the two cannot fight or the skill meets a fault.
    pub fn try_on(&self, rules: &Rules, bearer: CreatureId) -> Option<Trial> {
        Trial::run(rules, [self.creature, bearer], self.skill, self.modifier)
    }

    /// Whether the course of the battle has a say, so that a trial is only an example.
    pub fn varies(&self) -> bool {
        self.strength.iter().chain(&self.gates).copied().any(reads_the_game)
    }
}

fn lists_run_by<'r>(verb: &'r Verb, rules: &'r Rules) -> Vec<&'r [Action]> {
    match *verb {
        Verb::Run { routine, .. } => vec![&rules.routines[routine].actions],
        Verb::Roll { table, .. } => {
            let rows = rules.tables[table].rows.iter().flat_map(|table| table.rows());
            rows.map(|(_, row)| &row.actions[..]).collect()
        }
        _ => verb.lists(),
    }
}

fn is_debuff(strength: &Strength, rule: Option<&TargetRule>) -> bool {
    let is_for =
        |side| rule.is_some_and(|it| matches!(it.among, Among::Units { team, .. } if team == side));
    match strength {
        Strength::Debuff(_) | Strength::Either(..) => rule.is_some() && !is_for(Team::Ally),
        Strength::Fixed { role, .. } => *role != Some(Role::Buff) && is_for(Team::Enemy),
        Strength::Buff(_) => false,
    }
}

/// Creatures are tried as they start, unless they can grow out of that.
pub(super) fn never_landing(rules: &Rules, played: &Reachable) -> impl Iterator<Item = Doubt> {
    let growing = Changeable::of(rules, played, []);
    let (mut doubts, mut tried) = (BTreeMap::new(), HashSet::new());
    for start in rules.starts() {
        let reach = Reachable::of(rules, [start]);
        let (creatures, enemies) = (creatures(&reach), enemies(&reach, rules));
        let allies = allies(rules, &reach);
        for debuff in creatures.iter().flat_map(|&creature| DebuffUse::of(rules, creature)) {
            let DebuffUse { creature, skill, modifier, .. } = debuff;
            // A summon is on neither list, and could meet anyone.
            let is_opposed = |other: &&CreatureId| {
                [&allies, &enemies].into_iter().all(|side| {
                    let is_only_there =
                        |it| side.contains(it) && allies.contains(it) != enemies.contains(it);
                    !(is_only_there(&creature) && is_only_there(other))
                })
            };
            let key = (skill.index(), modifier.index());
            let can_sway = |formulas: &[&Formula]| formulas.iter().any(|it| growing.sway(it));
            if can_sway(&debuff.strength) {
                doubts.insert(key, None);
            }
            for &other in creatures.iter().filter(is_opposed) {
                if doubts.get(&key).is_some_and(Option::is_none) {
                    break;
                }
                let is_new = tried.insert((key, creature, other));
                if let Some(trial) = is_new.then(|| debuff.try_on(rules, other)).flatten() {
                    // What was never tried might be, once the battle has moved on.
                    let may_yet =
                        !trial.is_withstood && (trial.is_deadly || can_sway(&debuff.gates));
                    let is_vain = trial.landing.is_none() && !trial.is_rough && !may_yet;
                    doubts.insert(key, is_vain.then_some(Doubt::NeverLands { skill, modifier }));
                }
            }
        }
    }
    doubts.into_values().flatten()
}

fn allies(rules: &Rules, reach: &Reachable) -> HashSet<CreatureId> {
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
