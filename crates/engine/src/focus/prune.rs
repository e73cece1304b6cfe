//! Dropping what can have no effect on the games that the rules are focused on.

use super::Focus;
use crate::Fixed;
use crate::def::{Action, Attack, Definitions, Formula, Kind, Modifier, To, Verb};

impl Focus {
    pub(crate) fn prune(&self, definitions: &mut Definitions) {
        definitions.attacks.iter_mut().for_each(|attack| self.prune_attack(attack));
        definitions.modifiers.iter_mut().for_each(|modifier| self.prune_modifier(modifier));
        definitions.skills.iter_mut().for_each(|skill| self.prune_list(&mut skill.actions));
        definitions.routines.iter_mut().for_each(|routine| self.prune_list(&mut routine.actions));
    }

    fn prune_attack(&self, attack: &mut Attack) {
        attack.unavoidable.take_if(|condition| condition.as_constant() == Some(Fixed::ZERO));
        attack.avoid.retain(|chance| !is_nothing(&chance.percent));
        attack.critical.take_if(|chance| is_nothing(&chance.percent));
        attack.absorb.retain(|absorb| !is_nothing(&absorb.amount));
        self.prune_list(&mut attack.after);
    }

    fn prune_modifier(&self, modifier: &mut Modifier) {
        let hooks = [&mut modifier.on_apply, &mut modifier.on_turn, &mut modifier.on_remove];
        hooks.into_iter().for_each(|actions| self.prune_list(actions));
        modifier.triggers.retain_mut(|trigger| {
            self.prune_list(&mut trigger.actions);
            !trigger.actions.is_empty() || trigger.spends_use || trigger.when.is_some()
        });
    }

    fn prune_list(&self, actions: &mut Vec<Action>) {
        if !self.reads_results {
            actions.retain(|action| !self.is_idle(action));
        }
    }

    /// Whatever might roll a die or meet a pack fault is not idle, even if it changes nothing.
    fn is_idle(&self, action: &Action) -> bool {
        if action.times.is_some() || matches!(action.to, To::Rule(_)) {
            return false;
        }
        let never = action.when.as_ref().and_then(Formula::as_constant) == Some(Fixed::ZERO);
        let Verb::Change { pool, amount } = &action.verb else { return never };
        let is_unread = pool.of == Kind::Unit && self.unread.contains(&pool.pool);
        let mut formulas = action.when.iter().chain([amount]);
        never || is_unread && action.chance.is_none() && formulas.all(Formula::is_harmless)
    }
}

fn is_nothing(formula: &Formula) -> bool {
    formula.as_constant().is_some_and(|value| !value.is_positive())
}
