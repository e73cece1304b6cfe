//! Running a change on a copy for each way that its dice can fall, or for a sample of them.

use delvekit_dice::odds::Fraction;

use super::rules::Rules;
use crate::base::{Chance, Flow, Rigging, Strata, Trail};
use crate::play::{Event, Resolver};
use crate::state::{Position, State};

/// A copy of the game on which one way for the dice to fall is tried after another.
#[derive(Default)]
struct Scratch {
    copy: Position,
    events: Vec<Event>,
    /// What all the tries have cost.
    work: usize,
}

impl Scratch {
    /// Returns whether `change` ran to its end.
    fn run(
        &mut self,
        rules: &Rules,
        state: &State,
        rigging: Rigging,
        change: impl Fn(&mut Resolver) -> Flow,
    ) -> bool {
        let rigging = Some(Box::new(rigging));
        self.copy.state.clone_from(state);
        self.copy.chance = Chance { blind: true, rigging, ..Chance::default() };
        self.events.clear();
        let mut play = self.copy.resolver(rules, Some(&mut self.events));
        play.chain.gives_up_at_questions = true;
        let is_whole = change(&mut play).is_ok();
        self.work += play.chain.actions_run as usize;
        is_whole
    }
}

/// Runs `change` on a copy for each way that its dice can fall, and gives `note` what happened,
/// whether it ran to its end, and how likely that was. Returns whether there were any dice, or
/// nothing if it takes more than `most_work` actions and dice.
pub(super) fn each_fall(
    rules: &Rules,
    state: &State,
    most_work: usize,
    change: impl Fn(&mut Resolver) -> Flow,
    mut note: impl FnMut(&[Event], bool, &Fraction),
) -> Option<bool> {
    let (mut scratch, mut trail) = (Scratch::default(), Trail::default());
    loop {
        let is_whole = scratch.run(rules, state, Rigging::Trail(trail), &change);
        let Rigging::Trail(walked) = *scratch.copy.chance.rigging.take()? else { return None };
        trail = walked;
        scratch.work += trail.len();
        if scratch.work > most_work {
            return None;
        }
        note(&scratch.events, is_whole, &trail.chance());
        let has_dice = trail.len() > 0;
        if !trail.advance() {
            return Some(has_dice);
        }
    }
}

/// As [`each_fall`], for a sample of so many lattices of so many throws. Returns how many throws
/// that was.
pub(super) fn some_falls(
    rules: &Rules,
    state: &State,
    [lattices, points]: [u32; 2],
    most_work: usize,
    change: impl Fn(&mut Resolver) -> Flow,
    mut note: impl FnMut(&[Event], bool, &Fraction),
) -> Option<u32> {
    let throws = lattices * points;
    let (mut scratch, share) = (Scratch::default(), Fraction::new(1, throws)?);
    for throw in 0..throws {
        let strata = Strata::new((throw / points).into(), throw % points);
        let is_whole = scratch.run(rules, state, Rigging::Strata(strata), &change);
        if scratch.work > most_work {
            return None;
        }
        note(&scratch.events, is_whole, &share);
    }
    Some(throws)
}

/// Adds one more way to a chance.
pub(super) fn add_chance(total: &mut Fraction, more: &Fraction) {
    *total = std::mem::take(total) + more;
}
