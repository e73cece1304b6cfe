//! Running the guild between adventures, which pays off too late for any look ahead to judge.

use std::cmp::Reverse;

use delvekit_engine::def::{CreatureId, Skill};
use delvekit_engine::{Command, Seen};

/// What an offer with no score does for the guild, the most urgent first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Need {
    /// One who brings other skills comes first, and then one who asks a price.
    Member {
        twins: usize,
        is_free: bool,
    },
    Purchase,
    NewQuest,
    OldQuest,
    SpareRecruit,
}

/// Nothing, during an adventure.
pub(crate) fn between_adventures(seen: &Seen) -> Option<Command> {
    if seen.is_aside() {
        (seen.is_at_guild() || seen.last_outcome().is_some()).then_some(Command::Auto)
    } else if seen.is_at_guild() {
        let errand = seen.best_upgrade().or_else(|| seen.sale_of_surplus());
        Some(errand.unwrap_or_else(|| run_guild(seen)))
    } else {
        seen.last_outcome().map(|_| Command::Proceed)
    }
}

/// Fills the party, then takes the offer with the best score, or else the most urgent of those
/// that have none.
pub(crate) fn run_guild(seen: &Seen) -> Command {
    let enlist = Command::Enlist { recruit: seen.recruits().saturating_sub(1) as u16 };
    if seen.check(&enlist).is_ok() {
        return enlist;
    }
    let mut offers = Vec::new();
    seen.weigh_options(|command, score| {
        if let Command::Choose { option, .. } = command {
            offers.push((command, &seen.rules().skills[option], score));
        }
    });
    let can_set_out = offers.iter().any(|(_, offer, _)| offer.quest().is_some());
    let scored = offers.iter().filter(|(.., score)| score.is_some_and(|it| it.millionths() > 0));
    let unscored = offers.iter().filter(|(.., score)| score.is_none());
    let best = scored.min_by_key(|(.., score)| Reverse(*score));
    let urgent =
        unscored.map(|it| (need(seen, it.1, can_set_out), it)).min_by(|a, b| a.0.cmp(&b.0));
    let taken = match urgent {
        Some((Need::Member { .. }, hire)) => {
            best.filter(|it| it.1.recruit().is_some()).or(Some(hire))
        }
        urgent => best.or(urgent.map(|(_, it)| it)),
    };
    taken.map_or(Command::Concede, |(command, ..)| *command)
}

fn need(seen: &Seen, offer: &Skill, can_set_out: bool) -> Need {
    match (offer.recruit(), offer.quest()) {
        (Some(_), _) if can_set_out => Need::SpareRecruit,
        (Some(creature), _) => {
            Need::Member { twins: twins(seen, creature), is_free: offer.cost.is_empty() }
        }
        (_, Some(dungeon)) if seen.has_cleared(dungeon) => Need::OldQuest,
        (_, Some(_)) => Need::NewQuest,
        _ => Need::Purchase,
    }
}

/// How many members have the same skills as `recruit`.
fn twins(seen: &Seen, recruit: CreatureId) -> usize {
    let skills =
        |creature: CreatureId| seen.rules().creatures[creature].skills.iter().map(|it| it.skill);
    seen.members().filter(|&member| skills(member).eq(skills(recruit))).count()
}
