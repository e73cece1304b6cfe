//! A game in which a scenario test has its way: nobody acts unless told to, and any action can
//! be run.

use super::intervention::intervene;
use super::rules::Rules;
use crate::base::{Chance, Fixed, Flow, Refusal, Rigging, Side, UnitId};
use crate::def::{
    Action, CreatureId, Formula, Kind, Lineup, Profile, Quantity, SkillId, Start, Term, Who,
};
use crate::play::{Event, Resolver, begin_game, perform};
use crate::query::{Frame, StatExplanation, World};
use crate::state::{Command, Holder, Position, State};

#[derive(Debug)]
pub struct Sandbox<'a> {
    rules: &'a Rules,
    position: Position,
    events: Vec<Event>,
}

impl<'a> Sandbox<'a> {
    pub fn new(rules: &'a Rules, start: &Start, seed: u64) -> Result<Self, Refusal> {
        let mut position = Position { chance: Chance::new(seed), ..Position::default() };
        position.state.control.is_staged = true;
        let mut sandbox = Self { rules, position, events: Vec::new() };
        sandbox.resolve(|play| begin_game(play, start))?;
        Ok(sandbox)
    }

    pub fn command(&mut self, command: &Command) -> Result<(), Refusal> {
        self.resolve(|play| perform(play, command))
    }

    /// Runs an action whose user and default target is `left1`.
    pub fn run(&mut self, action: &Action) -> Result<(), Refusal> {
        let first = self.position.state.units.find(UnitId::at(Side::Left, 0));
        self.resolve(|play| intervene(play, action, first.into()))
    }

    /// A formula's value. Nothing is hidden from it.
    pub fn evaluate(&self, formula: &Formula) -> Result<Fixed, Refusal> {
        let world = self.world();
        world.require_units(formula.referents())?;
        Ok(world.value(formula, &world.frame(Holder::Nobody))?)
    }

    /// The working of a formula that is one stat and nothing else.
    pub fn explain(&self, formula: &Formula) -> Option<StatExplanation> {
        let world = self.world();
        let Term::Quantity { of, quantity: Quantity::Stat(stat), .. } = formula.expr().term else {
            return None;
        };
        let holder = world.subject(of.who, &world.frame(Holder::Nobody)).holder;
        world.explain(holder, stat).ok().filter(|_| holder != Holder::Nobody)
    }

    /// Two creatures face to face as a battle starts.
    pub fn duel(rules: &'a Rules, left: CreatureId, right: CreatureId) -> Option<Self> {
        let [left, right] = [left, right].map(|it| vec![Profile::of(rules.creatures.key(it))]);
        Self::new(rules, &Start::Battle(Lineup { left, right, ..Default::default() }.into()), 0)
            .ok()
    }

    /// A formula's value where `left1` is the user or source, and `right1` everyone else. Dice
    /// count as their average, and each named number is what `named` makes it. Nothing, for a
    /// formula that is about something other than units, or that is passed dice.
    pub fn between_duellists(
        &self,
        formula: &Formula,
        mut named: impl FnMut(&str) -> Fixed,
    ) -> Option<Result<Fixed, Refusal>> {
        let mut referents = formula.expr().all().flat_map(|it| it.term.referents());
        let is_seated = |who: Who| who.seat().is_some() && !matches!(who, Who::Each(_));
        if referents.any(|it| is_seated(it.who) && it.kind != Kind::Unit)
            || formula.locals().iter().any(|it| it.is_dice)
        {
            return None;
        }
        let (world, state) = (self.world(), &self.position.state);
        let [user, target] = [Side::Left, Side::Right]
            .map(|side| state.subject(state.units.find(UnitId::at(side, 0)).into()));
        let mut frame = Frame::of(target).with(Who::User, user).with(Who::Source, user);
        formula.locals().iter().for_each(|it| frame[it.local] = named(&it.name));
        Some(world.value(formula, &frame).map_err(Refusal::from))
    }

    /// What is on the sheet of `left1`.
    pub fn read(&self, quantity: Quantity) -> Fixed {
        self.world()
            .read(self.position.state.units.find(UnitId::at(Side::Left, 0)).into(), quantity)
    }

    /// The numbers of the copies of a skill: among the cards that are asked about, or else in a
    /// unit's hand, or else anywhere in its piles or the party's.
    pub fn copies(&self, skill: SkillId, unit: Option<UnitId>, is_in_hand: bool) -> Vec<u16> {
        let (world, state) = (self.world(), &self.position.state);
        let cards: Vec<_> = match (state.choice(), unit.and_then(|it| state.units.find(it))) {
            (Some(choice), _) => choice.cards.iter().copied().map(Holder::Card).collect(),
            (None, Some(unit)) if is_in_hand => world.hand(unit).map(Holder::Card).collect(),
            (None, unit) => world.cards_of(unit.into(), None),
        };
        let number = |it| match it {
            Holder::Card(card) if world.skill_of(card) == skill => Some(card.number()),
            _ => None,
        };
        cards.into_iter().filter_map(number).collect()
    }

    pub(crate) fn world(&self) -> World<'_> {
        self.rules.world(&self.position.state).seeing_all()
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
