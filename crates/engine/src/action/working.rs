//! How a blow was worked out, noted only while someone listens.

use serde::Serialize;

use crate::battle::Fortune;
use crate::def::{Figure, Formula, Percentage, Read, Who};
use crate::formula::Frame;
use crate::resolver::Resolver;
use crate::world::World;
use crate::{Fixed, Key};

/// One step of an attack's damage, or one of its parameters, as it was worked out.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct DamageStep {
    pub step: Key,
    pub formula: String,
    pub readings: Vec<Reading>,
    /// The dice that the formula rolled, in order.
    pub dice: Vec<Throw>,
    /// The damage after this step, or the parameter's value.
    pub value: Fixed,
}

/// A name in a formula, such as `user.might`, and the value that it had.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Reading {
    pub name: String,
    pub value: Fixed,
    /// The member of a list that the value stands for, such as `fire`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub member: Option<Key>,
}

/// Dice such as `2D6`, as they fell.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Throw {
    pub sides: u32,
    pub faces: Vec<u32>,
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

/// The working of the blow under way.
#[derive(Default)]
pub(super) struct Working {
    pub(super) parameters: Vec<DamageStep>,
    pub(super) chances: Vec<TriedChance>,
    pub(super) steps: Vec<DamageStep>,
}

impl Resolver<'_> {
    /// Notes a formula that has just come to `value`, with the dice rolled since the last note.
    #[inline(never)]
    pub(super) fn note_step(
        &mut self,
        key: &Key,
        formula: &Formula,
        value: Fixed,
        frame: &Frame,
    ) -> DamageStep {
        let dice = self.chance.thrown.as_mut().map(std::mem::take).unwrap_or_default();
        let world = self.seen();
        let (formula, readings) =
            (world.spelled_out(formula, frame), world.readings(formula, frame));
        DamageStep { step: key.clone(), formula, readings, dice, value }
    }

    #[inline(never)]
    pub(super) fn tried(
        &mut self,
        odds: &Percentage,
        percent: Fixed,
        fortune: Fortune,
        frame: &Frame,
    ) -> TriedChance {
        let chance =
            self.note_step(&self.rules.chances.key(odds.name), &odds.percent, percent, frame);
        let Fortune { roll, gauge, came_up } = fortune;
        TriedChance { chance, roll, gauge, came_up }
    }
}

impl World<'_> {
    /// The named numbers, stats and pools that a formula reads, with their values.
    pub(crate) fn readings(&self, formula: &Formula, frame: &Frame) -> Vec<Reading> {
        let locals = formula.locals().iter().map(|it| Reading {
            name: it.name.to_string(),
            value: frame[it.local],
            member: it.member(self.rules, frame),
        });
        let is_meant =
            |read: &&Read| read.spelling.is_none_or(|(local, place)| frame[local] == place);
        let figures = formula.reads().iter().filter(is_meant);
        let mut readings = Vec::new();
        for reading in locals.chain(figures.filter_map(|read| self.reading(read, frame))) {
            if !readings.contains(&reading) {
                readings.push(reading);
            }
        }
        readings
    }

    fn reading(&self, read: &Read, frame: &Frame) -> Option<Reading> {
        let owner = match read.who {
            Who::Unit(unit) => unit.to_string(),
            who => Who::NAMED.iter().find(|(_, named)| *named == who)?.0.to_owned(),
        };
        let subject = self.subject(read.who, frame);
        let name = format!("{owner}.{}", self.rules.sheets[read.kind].meta(read.figure).key);
        let name = match read.figure {
            Figure::Base(_) => format!("base({name})"),
            Figure::PoolMax(_) => format!("capacity({name})"),
            Figure::Stat(_) | Figure::Pool(_) => name,
        };
        let value = self.figure(subject, read.kind, read.figure);
        // A sum over a list is mostly terms that are 0, which would bury those that matter.
        let is_idle_term = read.span.is_none() && read.spelling.is_none() && !value.is_true();
        let is_shown = !is_idle_term && !self.is_face_down(subject.holder);
        is_shown.then_some(Reading { name, value, member: None })
    }

    /// The formula's text, with each `{parameter}` filled in.
    fn spelled_out(&self, formula: &Formula, frame: &Frame) -> String {
        formula.locals().iter().fold(formula.text().to_owned(), |text, local| {
            match local.member(self.rules, frame) {
                Some(member) => text.replace(&format!("{{{}}}", local.name), &member),
                None => text,
            }
        })
    }
}
