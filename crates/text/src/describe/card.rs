//! The face of a card: what it does in few words, with its figures as they are now.

use std::rc::Rc;

use delvekit_engine::def::{
    Action, Bearer, Duration, Formula, Kind, Pick, Routine, Strength, TargetRule, To, Values, Verb,
    Who,
};
use delvekit_engine::tools::Appraisal;
use delvekit_engine::{Fixed, Id, Seen, UnitId};

use super::Describer;
use super::bounds::Bounds;
use crate::Narrator;

impl Narrator {
    /// What a unit's card would do if it were played now, a line for each action. Damage is
    /// against a target with the default stats. Nothing, if there is no such card.
    pub fn card_text(&self, seen: &Seen, card: u16) -> Vec<String> {
        seen.appraise_card(card).map(|it| Describer::new(self).face(it)).unwrap_or_default()
    }

    /// The same for what a unit intends, on whomever that is aimed at.
    pub fn intent_text(&self, seen: &Seen, unit: UnitId) -> Vec<String> {
        seen.appraise_intent(unit).map(|it| Describer::new(self).face(it)).unwrap_or_default()
    }
}

impl<'a> Describer<'a> {
    fn face(self, appraisal: Appraisal<'a>) -> Vec<String> {
        let skill = &self.rules.skills[appraisal.skill];
        if skill.imprint.is_unplayable {
            let describer = Self { appraisal: Some(Rc::new(appraisal.in_a_trigger())), ..self };
            let passives =
                skill.imprint.passives.iter().map(|it| &describer.rules.modifiers[it.modifier]);
            let triggers = passives
                .flat_map(|it| &it.triggers)
                .flat_map(|it| describer.trigger(it, Bearer::Card));
            return [say!(describer, "card-unplayable")].into_iter().chain(triggers).collect();
        }
        let mut describer = Self { appraisal: Some(Rc::new(appraisal)), ..self };
        describer.target = match &skill.target {
            None => describer.who(Who::User),
            Some(TargetRule { pick: Pick::Chosen, most_chosen: None, area: None, .. }) => {
                describer.target
            }
            Some(rule) => describer.rule(rule),
        };
        describer.is_on_target = true;
        let when = skill
            .when
            .as_ref()
            .map(|it| say!(describer, "skill-when", condition = describer.condition(it)));
        let terms = skill.reaction.iter().map(|it| describer.reaction(it)).chain(when);
        terms.chain(describer.deeds(skill)).chain(describer.fate(&skill.imprint)).collect()
    }

    pub(super) fn present_value(&self, formula: &Formula) -> Option<Fixed> {
        self.appraisal.as_ref()?.value(formula, self.is_on_target).map(Fixed::trunc)
    }

    /// One for the actions of a routine.
    pub(super) fn within(&self, routine: Id<Routine>, arguments: &[Formula]) -> Self {
        let appraisal = self
            .appraisal
            .as_ref()
            .map(|it| it.within(routine, arguments, self.is_on_target).into());
        Self { appraisal, ..self.clone() }
    }

    /// An action's lines without what this copy of the card has already decided, if there is any such.
    pub(super) fn settled(&self, action: &Action) -> Option<Vec<String>> {
        let appraisal = self.appraisal.as_ref()?;
        let Action { verb, to, by, when, chance, times, .. } = action;
        let is_bare = by.is_none() && when.is_none() && chance.is_none() && times.is_none();
        let is_in_place = matches!(to, To::Nobody | To::Targets);
        Some(match verb {
            _ if let Some(holds) = when.as_ref().and_then(|it| appraisal.settles(it)) => {
                self.actions(holds.then(|| Action { when: None, ..action.clone() }).as_slice())
            }
            _ if times.as_ref().and_then(|it| self.present_value(it)) == Some(Fixed::ONE) => {
                self.actions(&[Action { times: None, ..action.clone() }])
            }
            Verb::Branch { condition, then, otherwise } if is_bare && is_in_place => {
                self.actions(if appraisal.settles(condition)? { then } else { otherwise })
            }
            Verb::Run { routine: id, arguments }
                if is_bare && self.depth < 4 && !matches!(to, To::Rule(_)) =>
            {
                let routine = &self.rules.routines[*id];
                let mut inner = Self { depth: self.depth + 1, ..self.clone() };
                if let To::One(who) = to {
                    inner = inner.aimed_at(self.who(*who));
                }
                let inner = inner.within(*id, arguments);
                // Words of a list and dice have no figure to show, so they are named with the routine.
                let is_plain = routine.parameters.iter().zip(arguments).all(|(it, value)| {
                    it.list.is_none() && !it.is_dice && self.present_value(value).is_some()
                });
                is_plain.then(|| inner.steps(&routine.lets, &routine.actions))?
            }
            _ => return None,
        })
    }

    /// The commonest verbs as a card has them. It leaves out whom they go to where that is plain.
    pub(super) fn card_clause(&self, action: &Action, whom: &str) -> Option<String> {
        let appraisal = self.appraisal.as_ref()?;
        let (is_user, is_target) = (whom == self.who(Who::User), whom == say!(self, "who-target"));
        Some(match &action.verb {
            Verb::Damage { attack, arguments, on_hit } if on_hit.is_empty() => {
                let amount = appraisal.damage(*attack, arguments, self.is_on_target)?;
                match is_target {
                    true => say!(self, "face-damage", amount = amount),
                    false => say!(self, "do-damage", whom = whom, amount = amount, form = "figure"),
                }
            }
            Verb::Change { pool, amount } if is_user || pool.of != Kind::Unit => {
                let change = self.present_value(amount)?;
                let id = if change < Fixed::ZERO { "face-lose" } else { "face-gain" };
                say!(self, id, amount = self.signed(amount).1, pool = self.pool(*pool))
            }
            Verb::Heal { amount } if is_user => {
                let pool = self.vital_pool();
                say!(self, "face-heal", amount = self.present_value(amount)?, pool = pool)
            }
            Verb::Apply { modifier, strength, uses: None } => {
                let Strength::Fixed { values: Values { power: None, amount, duration }, .. } =
                    &**strength
                else {
                    return None;
                };
                let it = &self.rules.modifiers[*modifier];
                let amount = match amount {
                    Some(amount) => Some(Bounds::amount(it).hold(self.present_value(amount)?)),
                    None => None,
                };
                let name = self
                    .narrator
                    .modifier_with_amount(&self.rules.modifiers.key(*modifier), amount);
                let clause = match (is_user, is_target) {
                    (true, _) => say!(self, "face-take-on", modifier = name),
                    (_, true) => say!(self, "face-apply", modifier = name),
                    _ => say!(self, "do-apply", whom = whom, modifier = name),
                };
                let turns = |count: &Formula| {
                    self.bounded(count, self.amount(count), Bounds::count(it.max_turns))
                };
                let is_timed = !matches!(duration, Duration::Until(_));
                self.noted(clause, is_timed.then(|| self.duration(duration, turns)))
            }
            _ => return None,
        })
    }
}
