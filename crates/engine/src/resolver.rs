//! Carries out one command. The rules themselves are methods of [`Resolver`], each in the
//! folder of its subject.

use std::cell::Cell;

use crate::action::Sequence;
use crate::chance::Chance;
use crate::def::{Census, Formula};
use crate::formula::{Frame, Origin};
use crate::holder::Holder;
use crate::modifier::{Answering, Pending};
use crate::refusal::Flow;
use crate::state::State;
use crate::world::{Sight, World};
use crate::{Cause, Command, Event, Fixed, Outcome, Rules, Start, Whom};

pub(crate) struct Resolver<'a> {
    pub(crate) rules: &'a Rules,
    pub(crate) state: &'a mut State,
    pub(crate) chance: &'a mut Chance,
    /// Absent when nobody listens, and then no event is even built.
    events: Option<&'a mut Vec<Event>>,
    pub(crate) census: Option<&'a mut Census>,
    pub(crate) actions_run: u32,
    pub(crate) depth: u32,
    pub(crate) sequence: Sequence,
    pub(crate) answering: Answering,
    /// What the running `before` trigger may change.
    pub(crate) pending: Option<Pending>,
    pub(crate) in_hit_trigger: bool,
}

impl<'a> Resolver<'a> {
    pub(crate) fn new(
        rules: &'a Rules,
        state: &'a mut State,
        chance: &'a mut Chance,
        events: Option<&'a mut Vec<Event>>,
    ) -> Self {
        state.sheets.recycle();
        chance.thrown = None;
        Self {
            rules,
            state,
            chance,
            events,
            census: None,
            actions_run: 0,
            depth: 0,
            sequence: Sequence::default(),
            answering: Answering::new(),
            pending: None,
            in_hit_trigger: false,
        }
    }

    /// Sets a blank state going, up to the first decision.
    pub(crate) fn start(&mut self, start: &Start) -> Flow {
        self.open(start)?;
        self.play_on()
    }

    /// Runs a command and whatever follows from it, up to the next decision.
    pub(crate) fn perform(&mut self, command: &Command) -> Flow {
        self.seen().check(command)?;
        match *command {
            Command::Use { unit, skill, at } => self.act(unit, skill, at)?,
            Command::Move { unit, to } => self.take_move(unit, to)?,
            Command::EndTurn => self.finish_orders()?,
            Command::Auto => self.play_turn()?,
            Command::Concede if self.state.battle.is_some() => self.concede(),
            Command::Concede => self.end_campaign(Outcome::Defeat),
            Command::Proceed if self.seen().is_homebound() => self.come_home()?,
            Command::Proceed => self.set_off()?,
            Command::Choose { option, at } => self.choose(option, at)?,
            Command::Pick { card } => self.pick(card)?,
            Command::Arrange { unit, to } => self.arrange(unit, to),
            Command::Retreat => self.retreat()?,
            Command::Retry => self.retry()?,
            Command::Enlist { recruit } => self.enlist(recruit.into())?,
            Command::Bench { unit } => self.bench(unit)?,
            Command::Equip { unit, item } => self.equip(unit, item)?,
            Command::Unequip { unit, item } => self.unequip(unit, item)?,
        }
        self.play_on()
    }

    /// Plays whatever needs no decision: enemy turns, the ends of battles, the draw.
    pub(crate) fn play_on(&mut self) -> Flow {
        while self.state.outcome.is_none() {
            self.watch_measures()?;
            let moved_on = match (&self.state.battle, &self.state.adventure) {
                (Some(_), _) => self.advance_battle()?,
                (None, Some(_)) => self.advance_adventure()?,
                (None, None) => self.advance_campaign()?,
            };
            if !moved_on {
                break;
            }
        }
        self.watch_measures()
    }

    /// The game as the player sees it.
    #[inline]
    pub(crate) fn seen(&self) -> World<'_> {
        World::new(self.rules, self.state)
    }

    /// The game as an action sees it.
    #[inline]
    pub(crate) fn world(&mut self) -> World<'_> {
        World {
            rules: self.rules,
            state: self.state,
            sight: Sight::Acting(Cell::from_mut(self.chance)),
        }
    }

    #[inline(always)]
    pub(crate) fn value(&mut self, formula: &Formula, frame: &Frame) -> Flow<Fixed> {
        self.world().value(formula, frame)
    }

    #[inline(always)]
    pub(crate) fn amount(&mut self, formula: &Formula, frame: &Frame) -> Flow<Fixed> {
        self.world().amount(formula, frame)
    }

    pub(crate) fn optional_amount(
        &mut self,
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

    #[inline]
    pub(crate) fn emit(&mut self, event: impl FnOnce(&World) -> Event) {
        if let Some(events) = &mut self.events {
            events.push(event(&World::new(self.rules, self.state)));
        }
    }

    /// Does something that is only part of setting up, and reports nothing of it.
    pub(crate) fn unheard(&mut self, change: impl FnOnce(&mut Self) -> Flow) -> Flow {
        let listener = self.events.take();
        let changed = change(self);
        self.events = listener;
        changed
    }

    /// Reports an event about `holder`, if the player has a way to refer to it.
    #[inline]
    pub(crate) fn emit_about(&mut self, holder: Holder, event: impl FnOnce(&World, Whom) -> Event) {
        if self.is_heard()
            && let Some(whom) = self.seen().whom(holder)
        {
            self.emit(|world| event(world, whom));
        }
    }
}

impl World<'_> {
    pub(crate) fn cause(&self, frame: &Frame) -> Cause {
        let unit = frame.user().holder.unit();
        match frame.origin {
            Origin::Rules => Cause::Rules,
            Origin::Skill(skill) => Cause::Skill { unit, skill: self.rules.skills.key(skill) },
            Origin::Modifier(modifier, _) => {
                Cause::Modifier { unit, modifier: self.rules.modifiers.key(modifier) }
            }
            Origin::Happening(it) => Cause::Happening { happening: self.rules.happenings.key(it) },
        }
    }
}
