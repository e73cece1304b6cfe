//! How a blow was worked out, noted only while someone listens.

use serde::Serialize;

use crate::base::{Fixed, Key, Throw};
use crate::def::{AttackId, Formula};
use crate::play::battle::{Fortune, Gamble};
use crate::play::event::Event;
use crate::play::resolver::Resolver;
use crate::query::{Code, Frame, Reading};

/// A value as it was worked out: a step of an attack's damage, a parameter, a `let` or a rolled stat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct DamageStep {
    pub step: Key,
    pub formula: String,
    pub readings: Vec<Reading>,
    /// The dice that the formula rolled, in order.
    pub dice: Vec<Throw>,
    /// The damage after this step, or the value itself.
    pub value: Fixed,
}

/// A chance to avoid an attack, or of a critical, as it was tried.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct TriedChance {
    /// Its `step` is the pack's name for the chance, and its `value` the percentage.
    pub chance: DamageStep,
    /// Under `dice` luck, the roll out of 100. The chance comes up on its own number or less.
    pub roll: Option<Fixed>,
    /// Under `gauge` luck, what the gauge came to. The chance comes up at 100 or more.
    pub gauge: Option<Fixed>,
    pub came_up: bool,
}

/// Takes down how a blow is worked out, or does nothing at no cost.
pub(super) trait Notes {
    fn argument(&mut self, _: &Resolver, _: (AttackId, usize), _: &Code, _: Fixed, _: &Frame) {}

    fn value(&mut self, _: &Resolver, _: &str, _: &Code, _: Fixed, _: &Frame) {}

    fn chance(&mut self, _: &Resolver, _: &Gamble, _: Fixed, _: Fortune, _: &Frame) {}

    fn step(&mut self, _: &Resolver, _: &Key, _: &Code, _: Fixed, _: &Frame) {}

    fn take(&mut self) -> Option<Working> {
        None
    }
}

pub(super) struct Unnoted;

impl Notes for Unnoted {}

#[derive(Default)]
pub(super) struct Working {
    pub(super) parameters: Vec<DamageStep>,
    pub(super) chances: Vec<TriedChance>,
    pub(super) steps: Vec<DamageStep>,
}

impl Notes for Working {
    /// A constant, a word of a list or unrolled dice need no working.
    fn argument(
        &mut self,
        play: &Resolver,
        (attack, place): (AttackId, usize),
        code: &Code,
        value: Fixed,
        frame: &Frame,
    ) {
        let parameter = play.rules.attacks[attack].parameters.get(place);
        if let Some(it) =
            parameter.filter(|it| it.list.is_none() && !it.is_dice && code.as_constant().is_none())
        {
            self.parameters.push(note(play, &it.key, code.formula(), value, frame));
        }
    }

    fn value(&mut self, play: &Resolver, key: &str, code: &Code, value: Fixed, frame: &Frame) {
        self.parameters.push(note(play, &key.into(), code.formula(), value, frame));
    }

    /// One that never could have come up is left out.
    fn chance(
        &mut self,
        play: &Resolver,
        gamble: &Gamble,
        percent: Fixed,
        fortune: Fortune,
        frame: &Frame,
    ) {
        let chance = note(
            play,
            &play.rules.chances.key(gamble.name),
            gamble.percent.formula(),
            percent,
            frame,
        );
        let Fortune { roll, gauge, came_up } = fortune;
        self.chances.extend(percent.is_positive().then_some(TriedChance {
            chance,
            roll,
            gauge,
            came_up,
        }));
    }

    fn step(&mut self, play: &Resolver, key: &Key, code: &Code, value: Fixed, frame: &Frame) {
        self.steps.push(note(play, key, code.formula(), value, frame));
    }

    fn take(&mut self) -> Option<Working> {
        Some(std::mem::take(self))
    }
}

/// A formula that has just come to `value`, with the dice rolled since the last note.
pub(crate) fn note(
    play: &Resolver,
    key: &Key,
    formula: &Formula,
    value: Fixed,
    frame: &Frame,
) -> DamageStep {
    let dice = play.take_thrown();
    let world = play.seen();
    let (formula, readings) = (world.spelled_out(formula, frame), world.readings(formula, frame));
    DamageStep { step: key.clone(), formula, readings, dice, value }
}

/// Reports a value by itself, if it rolled dice.
pub(super) fn tell_if_rolled(play: &mut Resolver, value: DamageStep, frame: &Frame) {
    if !value.dice.is_empty() {
        play.emit(|world| Event::Named { unit: world.id_of(frame.user().holder), value });
    }
}
