//! Running a formula.

use super::share::{Grain, Operand};
use crate::base::{DECIMALS, Fixed, Flow, Ratio, Snag, Stop};
use crate::def::{Formula, Local};
use crate::query::frame::Frame;
use crate::query::world::World;

/// A compiled formula.
pub(crate) struct Code {
    root: Operand,
    is_whole: bool,
    formula: Formula,
}

/// [`Code`], or a [`Formula`] whose code the rules keep.
pub(crate) trait Evaluate {
    fn value(&self, world: &World, frame: &Frame) -> Flow<Fixed>;

    /// Its value as a fraction, for arithmetic that is to go on.
    fn exact(&self, world: &World, frame: &Frame) -> Flow<Ratio>;

    /// Whether it is known never to have a fraction.
    #[inline(always)]
    fn is_whole(&self) -> bool {
        false
    }
}

impl Code {
    pub(super) fn new(formula: &Formula, root: Operand) -> Self {
        Self { is_whole: root.grain == Grain::WHOLE, root, formula: formula.clone() }
    }

    pub(crate) fn formula(&self) -> &Formula {
        &self.formula
    }

    #[inline]
    pub(crate) fn as_constant(&self) -> Option<Fixed> {
        self.root.cut.as_constant()
    }

    /// Whether it is a constant that is not above 0.
    pub(crate) fn is_nothing(&self) -> bool {
        self.as_constant().is_some_and(|value| !value.is_positive())
    }

    pub(super) fn decimals(&self) -> u8 {
        if let Grain::Decimals(decimals) = self.root.grain { decimals } else { DECIMALS as u8 }
    }

    /// Works it out in `frame`, and makes it a named number of `inner` with no decimal lost.
    #[inline(always)]
    pub(crate) fn pass(&self, world: &World, frame: &Frame, inner: &mut Frame, to: Local) -> Flow {
        if self.root.exact.is_some() {
            return self.pass_share(world, frame, inner, to);
        }
        inner[to] = self.value(world, frame)?;
        Ok(())
    }

    fn pass_share(&self, world: &World, frame: &Frame, inner: &mut Frame, to: Local) -> Flow {
        self.share(world, frame).map(|(value, denominator)| inner.set(to, value, denominator))
    }

    /// Makes it a named number of the frame that it is worked out in.
    pub(crate) fn assign(&self, world: &World, frame: &mut Frame, to: Local) -> Flow {
        self.share(world, frame).map(|(value, denominator)| frame.set(to, value, denominator))
    }

    /// Its value, and its denominator if that is a fraction cut short.
    #[inline]
    fn share(&self, world: &World, frame: &Frame) -> Flow<(Fixed, Option<u16>)> {
        if self.root.exact.is_none() {
            return Ok((self.value(world, frame)?, None));
        }
        let ratio = self.exact(world, frame)?;
        Ok((ratio.value().map_err(|it| self.stop(it.into()))?, ratio.recurring_denominator()))
    }

    #[cold]
    #[inline(never)]
    pub(crate) fn stop(&self, snag: Snag) -> Stop {
        snag.at(self.formula.text())
    }
}

impl Evaluate for Code {
    #[inline(always)]
    fn is_whole(&self) -> bool {
        self.is_whole
    }

    #[inline(always)]
    fn value(&self, world: &World, frame: &Frame) -> Flow<Fixed> {
        self.root.cut.run(world, frame).map_err(|snag| self.stop(snag))
    }

    #[inline]
    fn exact(&self, world: &World, frame: &Frame) -> Flow<Ratio> {
        self.root.exactly(world, frame).map_err(|snag| self.stop(snag))
    }
}

impl Evaluate for Formula {
    #[inline]
    fn value(&self, world: &World, frame: &Frame) -> Flow<Fixed> {
        let run = || world.rules.with_code(self, |code| code.value(world, frame));
        self.as_constant().map_or_else(run, Ok)
    }

    #[inline]
    fn exact(&self, world: &World, frame: &Frame) -> Flow<Ratio> {
        match self.expr().known() {
            Some(known) => Ok(known),
            None => world.rules.with_code(self, |code| code.exact(world, frame)),
        }
    }
}
