//! What the rules work with while they carry out one command.

use std::cell::RefCell;

use super::action::Sequence;
use super::cause::Cause;
use super::event::Event;
use super::modifier::Pending;
use super::plans::Plans;
use super::question::Rerun;
use super::trace::Census;
use crate::base::{Chance, Fixed, Flow, Throw, Whom};
use crate::def::Formula;
use crate::query::{Evaluate, Frame, Rulebook, World};
use crate::state::{Holder, InstanceId, Origin, Position, State, UnitRef};

/// The steps of the rules are functions that take it, each in the file of its subject.
pub(crate) struct Resolver<'a> {
    pub(crate) rules: &'a Rulebook,
    pub(crate) plans: &'a Plans,
    pub(crate) state: &'a mut State,
    chance: RefCell<&'a mut Chance>,
    /// Absent when nobody listens, and then no event is even built.
    events: Option<&'a mut Vec<Event>>,
    pub(crate) census: Option<&'a mut Census>,
    pub(crate) chain: Chain,
}

/// How the actions under way came to run.
#[derive(Default)]
pub(crate) struct Chain {
    pub(crate) actions_run: u32,
    pub(super) depth: u32,
    pub(super) sequence: Sequence,
    /// The `before` triggers that are running, each as its instance and its place in the modifier.
    pub(super) answering: Vec<(InstanceId, usize)>,
    /// What the running `before` trigger may change.
    pub(super) pending: Option<Pending>,
    pub(super) in_hit_trigger: bool,
    /// The units whose reactions are running.
    pub(super) reacting: Vec<UnitRef>,
    /// What is running comes from outside the rules, and nobody reacts to it.
    pub(crate) is_unanswerable: bool,
    /// Nobody is to be asked for cards, which saves keeping a way back.
    pub(crate) takes_the_first_cards: bool,
    /// Odds are being taken, which count nothing past a choice of cards.
    pub(crate) gives_up_at_questions: bool,
    /// Present while the rules may stop for a question.
    pub(super) rerun: Option<Box<Rerun>>,
}

impl<'a> Resolver<'a> {
    #[inline]
    pub(crate) fn new(
        rules: &'a Rulebook,
        plans: &'a Plans,
        state: &'a mut State,
        chance: &'a mut Chance,
        events: Option<&'a mut Vec<Event>>,
    ) -> Self {
        // The actions that a question has stopped may still read a sheet that was given up.
        if state.pause.is_none() {
            state.sheets.recycle();
        }
        if chance.thrown.is_some() {
            chance.thrown = None;
        }
        Self {
            rules,
            plans,
            state,
            chance: chance.into(),
            events,
            census: None,
            chain: Chain::default(),
        }
    }

    #[inline(always)]
    pub(crate) fn chance(&mut self) -> &mut Chance {
        self.chance.get_mut()
    }

    /// The dice that formulas have rolled since this was last asked, while a blow is being noted.
    pub(super) fn take_thrown(&self) -> Vec<Throw> {
        self.chance.borrow_mut().thrown.as_mut().map(std::mem::take).unwrap_or_default()
    }

    pub(super) fn position(&self) -> Position {
        Position { state: self.state.clone(), chance: self.chance.borrow().clone() }
    }

    pub(super) fn go_to(&mut self, position: &Position) {
        self.state.clone_from(&position.state);
        self.chance().clone_from(&position.chance);
    }

    /// Takes back every event since there were `count`, and returns how many there are.
    pub(super) fn unsay_after(&mut self, count: usize) -> usize {
        self.events.as_mut().map_or(0, |events| {
            events.truncate(count);
            events.len()
        })
    }

    /// Begins to note the dice that formulas roll, if anyone listens.
    pub(super) fn note_throws(&mut self) {
        if self.is_heard() {
            self.chance().thrown = Some(Vec::new());
        }
    }

    /// The state and chance at once, for a shuffle.
    pub(crate) fn state_and_chance(&mut self) -> (&mut State, &mut Chance) {
        (self.state, self.chance.get_mut())
    }

    /// The game as the player sees it.
    #[inline(always)]
    pub(crate) fn seen(&self) -> World<'_> {
        World::new(self.rules, self.state)
    }

    /// The game as an action sees it.
    #[inline(always)]
    pub(crate) fn world(&self) -> World<'_> {
        World { rules: self.rules, state: self.state, insight: &self.chance }
    }

    #[inline(always)]
    pub(crate) fn value(&self, formula: &impl Evaluate, frame: &Frame) -> Flow<Fixed> {
        self.world().value(formula, frame)
    }

    #[inline(always)]
    pub(crate) fn amount(&self, formula: &impl Evaluate, frame: &Frame) -> Flow<Fixed> {
        self.world().amount(formula, frame)
    }

    pub(crate) fn optional_amount(
        &self,
        formula: &Option<Formula>,
        frame: &Frame,
    ) -> Flow<Option<Fixed>> {
        formula.as_ref().map(|formula| self.amount(formula, frame)).transpose()
    }

    /// The frame of something that nobody does.
    #[inline]
    pub(crate) fn rules_frame(&self) -> Frame {
        self.seen().frame(Holder::Nobody)
    }

    #[inline]
    pub(crate) fn is_heard(&self) -> bool {
        self.events.is_some()
    }

    #[inline(always)]
    pub(crate) fn emit(&mut self, event: impl FnOnce(&World) -> Event) {
        if self.is_heard() {
            self.tell(event);
        }
    }

    #[cold]
    #[inline(never)]
    fn tell(&mut self, event: impl FnOnce(&World) -> Event) {
        let event = event(&self.seen());
        if let Some(events) = &mut self.events {
            events.push(event);
        }
    }

    /// Reports an event about `holder`, if the player has a way to refer to it.
    #[inline(always)]
    pub(crate) fn emit_about(&mut self, holder: Holder, event: impl FnOnce(&World, Whom) -> Event) {
        if self.is_heard()
            && let Some(whom) = self.seen().whom(holder)
        {
            self.tell(|world| event(world, whom));
        }
    }

    /// Does something that is only part of setting up, and reports nothing of it.
    pub(crate) fn unheard(&mut self, change: impl FnOnce(&mut Self) -> Flow) -> Flow {
        let listener = self.events.take();
        let changed = change(self);
        self.events = listener;
        changed
    }
}

impl World<'_> {
    pub(crate) fn cause(&self, frame: &Frame) -> Cause {
        self.cause_of(frame.origin, frame.user().holder)
    }

    pub(crate) fn cause_of(&self, origin: Origin, user: Holder) -> Cause {
        let unit = self.id_of(user);
        match origin {
            Origin::Rules => Cause::Rules,
            Origin::Skill(skill) => Cause::Skill { unit, skill: self.rules.skills.key(skill) },
            Origin::Modifier(modifier, _) => {
                Cause::Modifier { unit, modifier: self.rules.modifiers.key(modifier) }
            }
            Origin::Happening(it) => Cause::Happening { happening: self.rules.happenings.key(it) },
        }
    }
}
