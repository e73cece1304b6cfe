//! Telling from a modifier's actions whether it is bad to stand in.

use super::action::{Action, Verb};
use super::definitions::Definitions;
use super::formula::{Formula, Term, Who};
use super::modifier::{Earshot, Modifier, Role};
use super::moment::Moment;
use super::strength::Strength;
use super::target::To;

/// Routines and modifiers can lead to each other for ever, so it looks at this many actions.
const MOST_READ: usize = 200;

impl Definitions {
    /// Whether time or a step in `modifier` may damage, drain, stun or debuff. No condition is
    /// looked at.
    pub(crate) fn is_harmful(&self, modifier: &Modifier) -> bool {
        let mut waiting = Vec::from_iter(unprovoked(modifier));
        for _ in 0..MOST_READ {
            let Some(action) = waiting.pop() else { break };
            match action.to {
                To::Nobody | To::Targets | To::One(Who::Target | Who::Bearer | Who::Occupant) => {}
                To::One(_) | To::Rule(_) => continue,
            }
            match &action.verb {
                Verb::Damage { .. } | Verb::SkipTurn => return true,
                Verb::Change { amount, .. } if is_a_loss(amount) => return true,
                Verb::Set { pool, .. } if pool.pool == self.battle.vital => return true,
                Verb::Apply { modifier, strength, .. } => match **strength {
                    Strength::Fixed { role: None, .. } => {
                        waiting.extend(unprovoked(&self.modifiers[*modifier]));
                    }
                    Strength::Fixed { role: Some(Role::Buff), .. } | Strength::Buff(_) => {}
                    _ => return true,
                },
                Verb::Run { routine, .. } => waiting.extend(&self.routines[*routine].actions),
                Verb::Roll { table, .. } => {
                    let rows = self.tables[*table].rows.iter().flat_map(|it| it.rows());
                    waiting.extend(rows.flat_map(|(_, row)| &row.actions));
                }
                verb => waiting.extend(verb.lists().into_iter().flatten()),
            }
        }
        false
    }
}

/// The actions that run for no more than being there.
fn unprovoked(modifier: &Modifier) -> impl Iterator<Item = &Action> {
    use Moment::*;
    let triggers = modifier.triggers.iter().filter(|it| {
        it.of == Earshot::Bearer
            && matches!(
                it.moment,
                Enter | BeforeLeave | TurnStart | TurnEnd | RoundStart | RoundEnd
            )
    });
    let hooks = [&modifier.on_apply, &modifier.on_turn, &modifier.on_remove];
    hooks.into_iter().chain(triggers.map(|it| &it.actions)).flatten()
}

fn is_a_loss(amount: &Formula) -> bool {
    let is_negated = || amount.expr().has(&|it| matches!(it, Term::Negative(_)));
    amount.as_constant().map_or_else(is_negated, |it| it.is_negative())
}
