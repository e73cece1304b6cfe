//! Every way that a game can go on, for a bot that solves it.

use std::ops::ControlFlow;

use super::fork::Fork;
use crate::base::{Chance, Flow, Rigging, Trail};
use crate::def::{
    Among, CardVerb, Kind, Part, Pick, Reachable, Skill, Start, To, TurnOrder, Verb, Zone,
};
use crate::play::{Resolver, begin_game, perform};
use crate::state::Command;

/// Goes through the positions of a game whose only secrets are the dice and the deck's order.
#[derive(Debug)]
pub struct Unfolding {
    scratch: Fork,
    /// Whether the rules read the round or the turn, which then tells positions apart.
    reads_the_clock: bool,
}

/// One way for chance to fall: where it leads, unless to a pack fault, and how likely it is.
type Fall<'a> = (Option<&'a Fork>, f64);

impl Unfolding {
    /// Nothing for a campaign, a dungeon with hidden cards or ways to rearrange them, or a game
    /// with optional reactions, whose positions are more than their fingerprints.
    pub fn of(fork: &Fork, start: Option<&Start>) -> Option<Self> {
        let (rules, state) = (&*fork.rules, &fork.position.state);
        let mut reach = Reachable::of(rules, start.cloned());
        reach.include_parts(fork.parts_in_play());
        let has_secrets = |part: &Part| match *part {
            Part::Campaign(_) => true,
            Part::Skill(id) => {
                let Skill { reaction, target, .. } = &rules.skills[id];
                reaction.as_ref().is_some_and(|it| it.is_optional)
                    || target.as_ref().is_some_and(|it| matches!(it.among, Among::Held(_)))
            }
            Part::Dungeon(id) => rules.dungeons[id].hidden > 0 || rules.dungeons[id].stacked,
            Part::Terrain(id) => !rules.terrains[id].conceals.is_empty(),
            _ => false,
        };
        let is_for_every_card = |to: &To| matches!(to, To::Rule(it) if it.among == Among::Cards(Zone::Unresolved) && matches!(it.pick, Pick::All));
        let handles_cards = reach.actions.iter().any(|it| match it.verb {
            Verb::Apply { .. } if is_for_every_card(&it.to) => false,
            Verb::Cards(ref verb) => match **verb {
                CardVerb::Draw { from, into, .. } => rules.source_of(into) != Some(from),
                CardVerb::Offer { .. } => true,
                _ => it.reaches == Kind::Card,
            },
            _ => it.reaches == Kind::Card || matches!(it.verb, Verb::Shuffle),
        });
        let is_open = state.guild.venture.is_none() && !reach.parts.iter().any(has_secrets);
        (is_open && !handles_cards).then(|| Self {
            scratch: fork.clone(),
            reads_the_clock: reach.formulas.iter().any(|it| it.reads_the_clock()),
        })
    }

    /// See [`Fork::fingerprint`].
    pub fn reads_the_clock(&self) -> bool {
        self.reads_the_clock
    }

    /// Visits each position in which the first decision can come. With `is_contest`, the right
    /// side has decisions too.
    pub fn openings(
        &mut self,
        start: &Start,
        is_contest: bool,
        visit: impl FnMut(Fall) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        // One who went through every position would answer each secret order knowing it.
        if is_contest && self.scratch.rules.battle.turn_order == TurnOrder::Declared {
            return ControlFlow::Break(());
        }
        let mut blank = Fork::new(self.scratch.rules.clone());
        blank.position.state.control.is_contest = is_contest;
        self.each(&blank, |play| begin_game(play, start), visit)
    }

    /// Visits each position that `command` can lead to by the next decision.
    pub fn outcomes(
        &mut self,
        from: &Fork,
        command: &Command,
        visit: impl FnMut(Fall) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        self.each(from, |play| perform(play, command), visit)
    }

    fn each(
        &mut self,
        from: &Fork,
        change: impl Fn(&mut Resolver) -> Flow,
        mut visit: impl FnMut(Fall) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let (fork, rigging) = (&mut self.scratch, Some(Box::new(Rigging::Trail(Trail::default()))));
        fork.position.chance = Chance { rigging, deals_lazily: true, ..Chance::default() };
        loop {
            fork.position.state.clone_from(&from.position.state);
            let is_whole = change(&mut fork.position.resolver(&fork.rules, None)).is_ok();
            let Some(Rigging::Trail(trail)) = fork.position.chance.rigging.as_deref_mut() else {
                return ControlFlow::Break(());
            };
            let (likelihood, is_last) = (trail.likelihood(), !trail.advance());
            visit((is_whole.then_some(fork), likelihood))?;
            if is_last {
                return ControlFlow::Continue(());
            }
        }
    }
}

impl Fork {
    /// A host game can put in play what no start leads to.
    fn parts_in_play(&self) -> impl Iterator<Item = Part> {
        let state = &self.position.state;
        let creatures = state.all_units().map(|(_, unit)| Part::Creature(unit.creature));
        creatures
            .chain(state.modifiers.all().iter().map(|it| Part::Modifier(it.modifier)))
            .chain(state.belongings.holdings().iter().map(|it| Part::Item(it.item)))
            .chain(state.belongings.lessons().iter().map(|&(_, skill)| Part::Skill(skill)))
            .chain(state.deck.held().map(|it| Part::Skill(state.deck[it].skill())))
            .chain(state.battle.map(|it| Part::Encounter(it.encounter)))
            .chain(state.adventure.map(|it| Part::Dungeon(it.dungeon)))
    }
}
