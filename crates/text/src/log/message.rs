//! Which message tells an event that can go several ways.

use delvekit_engine::view::Destination;
use delvekit_engine::{Ending, Outcome, Role, Whom};

pub(super) fn arrival(bearer: Whom, role: Role) -> &'static str {
    match (bearer, role) {
        (Whom::Unit(_) | Whom::Party, Role::Buff) => "modifier-buff",
        (Whom::Unit(_) | Whom::Party, Role::Debuff) => "modifier-debuff",
        _ => "modifier-placed",
    }
}

pub(super) fn failure(target: Whom) -> &'static str {
    match target {
        Whom::Unit(_) | Whom::Party => "modifier-resisted",
        _ => "modifier-failed",
    }
}

pub(super) fn farewell(ending: Ending) -> Option<&'static str> {
    match ending {
        Ending::Death | Ending::Cleared => None,
        Ending::Expiry => Some("modifier-expired"),
        Ending::Dispel => Some("modifier-dispelled"),
        Ending::LastUse => Some("modifier-used-up"),
        _ => Some("modifier-ended"),
    }
}

pub(super) fn move_to(pile: Destination) -> &'static str {
    match pile {
        Destination::Top => "card-to-top",
        Destination::Bottom => "card-to-bottom",
        Destination::Discards => "card-to-discards",
        Destination::Resolved => "card-resolved",
        _ => "card-moved",
    }
}

pub(super) fn end_of_battle(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Victory => "battle-won",
        Outcome::Defeat => "battle-lost",
        Outcome::Draw => "battle-drawn",
        _ => "battle-ended",
    }
}

pub(super) fn end_of_adventure(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Victory => "adventure-won",
        Outcome::Retreat => "adventure-left",
        Outcome::Defeat | Outcome::Draw => "adventure-lost",
        _ => "adventure-ended",
    }
}

pub(super) fn end_of_campaign(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Victory => "campaign-won",
        Outcome::Defeat => "campaign-lost",
        _ => "campaign-ended",
    }
}
