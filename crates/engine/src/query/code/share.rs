//! Arithmetic that keeps a share exact, so that `(1 / 3) * 9` is 3.
//!
//! A quotient cut to six decimals is good enough until it is multiplied or added to another.
//! So each such value has two forms, and the slower, exact one runs only where it can matter.

use std::cmp::Reverse;
use std::sync::Arc;

use super::node::Node;
use crate::base::{DECIMALS, Fixed, Ratio, Snag};
use crate::def::{Combine, Local, Operator};
use crate::query::frame::Frame;
use crate::query::world::World;

pub(super) type Exact = dyn Fn(&World, &Frame) -> Result<Ratio, Snag> + Send + Sync;

/// How many decimals a value can need.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Grain {
    /// This many at most, which is six or fewer.
    Decimals(u8),
    /// More than six, but only if a share was passed to the frame.
    IfPassed,
    Endless,
}

impl Grain {
    pub(super) const WHOLE: Self = Self::Decimals(0);
    pub(super) const FINEST: Self = Self::Decimals(DECIMALS as u8);

    fn of(known: Ratio) -> Self {
        let fitting = known.value().ok().filter(|_| known.fits_six_decimals());
        fitting.map_or(Self::Endless, |it| Self::Decimals(it.decimals()))
    }
}

/// A part of a formula, in both forms.
#[derive(Clone)]
pub(super) struct Operand {
    pub(super) cut: Node,
    /// Absent where `cut` loses nothing.
    pub(super) exact: Option<Arc<Exact>>,
    pub(super) grain: Grain,
    known: Option<Ratio>,
}

impl Operand {
    pub(super) fn new(cut: Node, grain: Grain) -> Self {
        Self { cut, exact: None, grain, known: None }
    }

    pub(super) fn whole(cut: Node) -> Self {
        Self::new(cut, Grain::WHOLE)
    }

    pub(super) fn known(known: Ratio) -> Self {
        let cut = Node::constant(known.value().unwrap_or_default());
        Self {
            known: Some(known),
            ..Self::refined(cut, Grain::of(known), Grain::WHOLE, move |_, _| Ok(known))
        }
    }

    pub(super) fn local(local: Local, grain: Grain) -> Self {
        Self::refined(Node::local(local), grain, Grain::WHOLE, move |_, frame| {
            Ok(frame.exact(local))
        })
    }

    /// A value that is worked out exactly whatever its terms are.
    pub(super) fn of_exact(
        grain: Grain,
        exact: impl Fn(&World, &Frame) -> Result<Ratio, Snag> + Send + Sync + 'static,
    ) -> Self {
        let exact: Arc<Exact> = Arc::new(exact);
        let twin = exact.clone();
        let cut = Node::new(move |world, frame| Ok(twin(world, frame)?.value()?));
        Self { exact: (grain > Grain::FINEST).then_some(exact), ..Self::new(cut, grain) }
    }

    /// Gives an exact form to a value of that `grain`. The cut form gives way to it where it
    /// would build on a term of the grain `shaky`.
    fn refined(
        cut: Node,
        grain: Grain,
        shaky: Grain,
        exact: impl Fn(&World, &Frame) -> Result<Ratio, Snag> + Send + Sync + 'static,
    ) -> Self {
        if grain <= Grain::FINEST {
            return Self::new(cut, grain);
        }
        let mut refined = Self::of_exact(grain, exact);
        refined.cut = match (shaky, refined.cut) {
            (Grain::Decimals(_), _) => cut,
            (Grain::IfPassed, sure) => Node::new(move |world, frame| {
                if frame.holds_shares() { &sure } else { &cut }.run(world, frame)
            }),
            (Grain::Endless, sure) => sure,
        };
        refined
    }

    #[inline]
    pub(super) fn exactly(&self, world: &World, frame: &Frame) -> Result<Ratio, Snag> {
        match &self.exact {
            Some(exact) => exact(world, frame),
            None => self.cut.run(world, frame).map(Ratio::from),
        }
    }

    /// Multiplies and divides as one fraction.
    pub(super) fn product(factors: impl Iterator<Item = (Operator, Self)>) -> Self {
        let (mut known, mut varying) = (Ratio::ONE, Vec::new());
        for (how, factor) in factors {
            match factor.known.map(|value| how.include(known, value)) {
                Some(Ok(product)) => known = product.reduced(),
                _ => varying.push((how, factor)),
            }
        }
        let shaky = varying.iter().map(|(_, it)| it.grain).max().unwrap_or(Grain::WHOLE);
        let decimals = varying.iter().map(|(_, it)| it.grain).chain([Grain::of(known)]);
        let decimals =
            decimals.map(|it| if let Grain::Decimals(it) = it { it.into() } else { DECIMALS + 1 });
        let grain = match decimals.sum() {
            _ if varying.iter().any(|&(how, _)| how == Operator::Over) => Grain::Endless,
            few @ ..=DECIMALS => Grain::Decimals(few as u8),
            // With nothing divided, what lies past the sixth decimal is let go.
            _ if Grain::of(known) == Grain::WHOLE => shaky.max(Grain::FINEST),
            _ => Grain::Endless,
        };
        let quick = match &varying[..] {
            [(Operator::Times, only)] if known == Ratio::ONE => return only.clone(),
            [(Operator::Times, only)] => Some(only.cut.clone().map(known.scaler())),
            [(Operator::Times, one), (Operator::Times, other)] => {
                Some(one.cut.clone().zip(other.cut.clone(), known.scaler_of_two()))
            }
            [(Operator::Over, divisor)] => {
                Some(Node::constant(Fixed::ONE).zip(divisor.cut.clone(), known.divider()))
            }
            [(Operator::Times, factor), (Operator::Over, divisor)] => {
                Some(factor.cut.clone().zip(divisor.cut.clone(), known.divider()))
            }
            _ => None,
        };
        let exact = move |world: &World, frame: &Frame| {
            let mut product = known;
            for (how, factor) in &varying {
                product = how.include(product, factor.exactly(world, frame)?)?;
            }
            Ok(product)
        };
        match quick {
            Some(quick) => Self::refined(quick, grain, shaky, exact),
            None => Self::of_exact(grain, exact),
        }
    }

    /// Combines this with each of `rest` in turn.
    pub(super) fn fold(self, rest: Vec<(Combine, Self)>) -> Self {
        let mut grains: Vec<_> = rest.iter().map(|(_, it)| it.grain).collect();
        grains.extend([self.grain, Grain::WHOLE]);
        grains.sort_unstable_by_key(|&it| Reverse(it));
        let cut =
            self.cut.clone().fold(rest.iter().map(|(how, it)| (*how, it.cut.clone())).collect());
        // One cut term leaves the total within a millionth, and it takes two to lose a whole.
        Self::refined(cut, grains[0], grains[1], move |world, frame| {
            let mut total = self.exactly(world, frame)?;
            for (combine, next) in &rest {
                total = combine.apply_exactly(total, next.exactly(world, frame)?)?;
            }
            Ok(total)
        })
    }

    pub(super) fn magnitude(self) -> Self {
        let cut = self.cut.clone().map(|value| Ok(value.max(value.negated())));
        Self::refined(cut, self.grain, Grain::WHOLE, move |world, frame| {
            self.exactly(world, frame).map(Ratio::magnitude)
        })
    }

    pub(super) fn branch(condition: Node, then: Self, otherwise: Self) -> Self {
        let cut = condition.clone().branch(then.cut.clone(), otherwise.cut.clone());
        Self::refined(cut, then.grain.max(otherwise.grain), Grain::WHOLE, move |world, frame| {
            let holds = condition.run(world, frame)?.is_true();
            if holds { &then } else { &otherwise }.exactly(world, frame)
        })
    }
}
