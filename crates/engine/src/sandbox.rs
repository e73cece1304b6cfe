//! A game in which a scenario test has its way: nobody acts unless told to, and any action can
//! be run.

use crate::chance::{Chance, Rigging};
use crate::def::{Action, Figure, Formula, Read};
use crate::game::Position;
use crate::holder::Holder;
use crate::refusal::Flow;
use crate::resolver::Resolver;
use crate::state::State;
use crate::world::World;
use crate::{Command, Event, Fixed, Refusal, Rules, Side, Start, StatExplanation, UnitId};

#[derive(Debug)]
pub struct Sandbox<'a> {
    rules: &'a Rules,
    position: Position,
    events: Vec<Event>,
}

impl<'a> Sandbox<'a> {
    pub fn new(rules: &'a Rules, start: &Start, seed: u64) -> Result<Self, Refusal> {
        let mut position = Position { chance: Chance::new(seed), ..Position::default() };
        position.state.staged = true;
        let mut sandbox = Self { rules, position, events: Vec::new() };
        sandbox
            .resolve(|resolver| resolver.lay_out_sheets().and_then(|()| resolver.start(start)))?;
        Ok(sandbox)
    }

    pub fn command(&mut self, command: &Command) -> Result<(), Refusal> {
        self.resolve(|resolver| resolver.perform(command))
    }

    /// Runs an action whose user and default target is `left1`.
    pub fn run(&mut self, action: &Action) -> Result<(), Refusal> {
        self.resolve(|resolver| resolver.intervene(action, UnitId::at(Side::Left, 0).into()))
    }

    /// A formula's value. Nothing is hidden from it.
    pub fn evaluate(&self, formula: &Formula) -> Result<Fixed, Refusal> {
        let world = self.world();
        world.require_units(formula.subjects().iter().copied())?;
        Ok(world.value(formula, &world.frame(Holder::Nobody))?)
    }

    /// The working of a formula that is one stat and nothing else.
    pub fn explain(&self, formula: &Formula) -> Option<StatExplanation> {
        let world = self.world();
        let &[Read { who, figure: Figure::Stat(stat), .. }] = formula.reads() else { return None };
        let holder = world.subject(who, &world.frame(Holder::Nobody)).holder;
        world
            .explain(holder, stat)
            .ok()
            .filter(|_| formula.is_harmless() && holder != Holder::Nobody)
    }

    pub(crate) fn world(&self) -> World<'_> {
        World::new(self.rules, &self.position.state).seeing_all()
    }

    pub(crate) fn into_state(self) -> State {
        self.position.state
    }

    /// The next dice will show `faces`, after any that are scripted already.
    pub fn script_dice(&mut self, faces: &[u32]) {
        let rigging = &mut self.position.chance.rigging;
        if let Rigging::Script(script) =
            &mut **rigging.get_or_insert_with(|| Box::new(Rigging::Script(Default::default())))
        {
            script.extend(faces.iter().copied());
        }
    }

    pub fn unused_faces(&self) -> usize {
        match self.position.chance.rigging.as_deref() {
            Some(Rigging::Script(script)) => script.remaining(),
            _ => 0,
        }
    }

    /// All that has happened so far.
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    pub(crate) fn resolve(
        &mut self,
        change: impl FnOnce(&mut Resolver) -> Flow,
    ) -> Result<(), Refusal> {
        let (mut copy, mut events) = (self.position.clone(), Vec::new());
        change(&mut copy.resolver(self.rules, Some(&mut events)))?;
        self.position = copy;
        self.events.append(&mut events);
        Ok(())
    }
}
