//! Running the guild between adventures, which pays off too late for any look ahead to judge.

use delvekit_engine::def::{Action, Verb};
use delvekit_engine::{Command, Seen, SkillId};

/// Nothing, during an adventure.
pub(crate) fn between_adventures(seen: &Seen) -> Option<Command> {
    if seen.is_aside() {
        return (seen.is_at_guild() || seen.last_outcome().is_some()).then_some(Command::Auto);
    } else if !seen.is_at_guild() {
        return seen.last_outcome().map(|_| Command::Proceed);
    }
    let enlist = Command::Enlist { recruit: seen.recruits().saturating_sub(1) as u16 };
    if seen.check(&enlist).is_ok() {
        return Some(enlist);
    }
    if let Some(sale) = seen.sale_of_surplus() {
        return Some(sale);
    }
    let mut offers = Vec::new();
    seen.weigh_options(|command, score| offers.push((command, score)));
    let best = match offers.iter().any(|(_, score)| score.is_some()) {
        true => seen.best_upgrade().or_else(|| crate::rules::meet_happening(seen)),
        false => offers.into_iter().map(|it| it.0).min_by_key(|it| urgency(seen, it)),
    };
    Some(best.unwrap_or(Command::Concede))
}

/// With no hints: fill the party, buy what it can, then go where it has not yet won.
fn urgency(seen: &Seen, command: &Command) -> u8 {
    let Command::Choose { option, .. } = *command else { return u8::MAX };
    let is_quest = |it: SkillId| verbs(seen, it).any(|verb| matches!(verb, Verb::Embark { .. }));
    let mut can_set_out = false;
    seen.weigh_options(|it, _| {
        can_set_out |= matches!(it, Command::Choose { option, .. } if is_quest(option))
    });
    let rank = |verb: &Verb| match *verb {
        Verb::Recruit { .. } => Some(if can_set_out { 4 } else { 0 }),
        Verb::Embark { dungeon } => Some(if seen.has_cleared(dungeon) { 3 } else { 2 }),
        _ => None,
    };
    verbs(seen, option).find_map(rank).unwrap_or(1)
}

fn verbs<'a>(seen: &Seen<'a>, offer: SkillId) -> impl Iterator<Item = &'a Verb> {
    seen.rules().skills[offer].actions.iter().map(|Action { verb, .. }| verb)
}
