//! Whether a pack gives each modifier as a buff or as a debuff. Only an application has a role, so
//! this is a guess, for a form to start from.

use std::collections::HashMap;

use delvekit_engine::Rules;
use delvekit_engine::def::{
    Action, Among, ModifierId, Role, Strength, TargetRule, Team, To, Verb, Who,
};

/// The role that most of its applications have, for each modifier that has any.
pub(super) fn usual_roles(rules: &Rules) -> HashMap<ModifierId, Role> {
    let mut votes = Votes::default();
    for (_, skill) in rules.skills.iter() {
        votes.count(&skill.actions, skill.target.as_ref().map_or(Some(Role::Buff), on_those_of));
    }
    for (_, modifier) in rules.modifiers.iter() {
        let triggers = modifier.triggers.iter().map(|it| &it.actions);
        let lists = triggers.chain([&modifier.on_apply, &modifier.on_turn, &modifier.on_remove]);
        lists.for_each(|it| votes.count(it, None));
    }
    rules.attacks.iter().for_each(|(_, it)| votes.count(&it.after, Some(Role::Debuff)));
    rules.routines.iter().for_each(|(_, it)| votes.count(&it.actions, None));
    rules.happenings.iter().for_each(|(_, it)| votes.count(&it.actions, Some(Role::Debuff)));
    let role = |lead| if lead < 0 { Role::Debuff } else { Role::Buff };
    votes.0.into_iter().filter(|it| it.1 != 0).map(|(id, lead)| (id, role(lead))).collect()
}

/// By how many the buffs lead.
#[derive(Default)]
struct Votes(HashMap<ModifierId, i64>);

impl Votes {
    /// `on_targets` is the role of what goes to the targets of `actions`, if their side is known.
    fn count(&mut self, actions: &[Action], on_targets: Option<Role>) {
        for Action { verb, to, .. } in actions {
            let by_side = match to {
                To::Rule(rule) => on_those_of(rule),
                To::One(Who::User) => Some(Role::Buff),
                To::One(Who::Target) | To::Targets | To::Nobody => on_targets,
                To::One(_) => None,
            };
            verb.lists().into_iter().for_each(|list| self.count(list, by_side));
            let Verb::Apply { modifier, strength, .. } = verb else { continue };
            let role = match **strength {
                Strength::Buff(_) => Some(Role::Buff),
                Strength::Debuff(_) => Some(Role::Debuff),
                Strength::Fixed { role, .. } => role.or(by_side),
                Strength::Either(..) => by_side,
            };
            *self.0.entry(*modifier).or_default() +=
                role.map_or(0, |it| if it == Role::Debuff { -1 } else { 1 });
        }
    }
}

fn on_those_of(rule: &TargetRule) -> Option<Role> {
    match rule.among {
        Among::Units { team: Team::Ally | Team::Party, .. } => Some(Role::Buff),
        Among::Units { team: Team::Enemy, .. } => Some(Role::Debuff),
        _ => None,
    }
}
