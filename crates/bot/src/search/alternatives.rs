//! The commands that are worth trying in place of a habit, in an order fit to be cut short.

use delvekit_dice::Rng;
use delvekit_engine::{Command, Seen};

/// One use of each skill and one move for each unit, so that a skill with many aims does not
/// crowd out the rest.
pub(super) fn in_battle(seen: &Seen, habit: Command, rng: &mut Rng) -> Vec<Command> {
    let orders = others(seen, habit, |command| {
        matches!(command, Command::Use { .. } | Command::Move { .. } | Command::EndTurn)
    });
    let mut groups: Vec<_> = orders.chunk_by(differ_only_in_aim).collect();
    rng.shuffle(&mut groups);
    groups.into_iter().filter_map(|group| rng.choose(group).copied()).collect()
}

/// The other cards, or the other ways to meet a happening. The exit is never passed by, and the
/// guild, equipment and retreat pay off too late for a rollout to judge.
pub(super) fn on_the_road(seen: &Seen, habit: Command, rng: &mut Rng) -> Vec<Command> {
    let is_pick = |command: &Command| matches!(command, Command::Pick { .. });
    let is_answer =
        |command: &Command| matches!(command, Command::Choose { .. } | Command::Proceed);
    let mut commands = if seen.is_at_guild() || seen.last_outcome().is_some() {
        Vec::new()
    } else if is_pick(&habit) && !seen.offers().any(|offer| offer.is_exit) {
        others(seen, habit, is_pick)
    } else if is_answer(&habit) {
        others(seen, habit, is_answer)
    } else {
        Vec::new()
    };
    rng.shuffle(&mut commands);
    commands
}

fn others(seen: &Seen, habit: Command, is_wanted: impl Fn(&Command) -> bool) -> Vec<Command> {
    let mut commands = Vec::new();
    seen.list_commands(&mut commands);
    commands.retain(|command| *command != habit && is_wanted(command));
    commands
}

fn differ_only_in_aim(one: &Command, other: &Command) -> bool {
    let purpose = |command: &Command| match *command {
        Command::Use { unit, skill, .. } => Some((unit, Some(skill))),
        Command::Move { unit, .. } => Some((unit, None)),
        _ => None,
    };
    purpose(one) == purpose(other)
}
