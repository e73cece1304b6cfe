//! Arithmetic that keeps a share exact, so that `(1 / 3) * 9` is 3.
//!
//! A quotient cut to six decimals is good enough until it is multiplied or added to another.
//! So each such value has two forms, and the slower, exact one runs only where it can matter.

use std::sync::Arc;

use super::code::{Code, Combine};
use super::{Frame, Local};
use crate::Fixed;
use crate::number::MathError;
use crate::ratio::Ratio;
use crate::refusal::Snag;
use crate::world::World;

type Exact = dyn Fn(&World, &Frame) -> Result<Ratio, Snag> + Send + Sync;

/// When a value may have more than six decimals.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Recurs {
    Never,
    /// Only if a share was passed to the frame.
    IfPassed,
    Maybe,
}

pub(super) struct Share {
    pub(super) cut: Code,
    exact: Arc<Exact>,
    /// Its exact value, if it is a constant.
    known: Option<Ratio>,
    recurs: Recurs,
}

impl Code {
    pub(super) fn local(local: Local) -> Self {
        let exact = move |_: &World, frame: &Frame| Ok(frame.exact(local));
        Self::Local(local).refined(Recurs::IfPassed, Recurs::Never, exact)
    }

    /// A value that is worked out exactly whatever its terms are.
    pub(super) fn of_exact(
        recurs: Recurs,
        exact: impl Fn(&World, &Frame) -> Result<Ratio, Snag> + Send + Sync + 'static,
    ) -> Self {
        let exact = Arc::new(exact);
        let twin = exact.clone();
        let cut = Self::new(move |world, frame| Ok(twin(world, frame)?.value()?));
        cut.refined(recurs, Recurs::Never, move |world, frame| exact(world, frame))
    }

    fn of_known(known: Ratio) -> Option<Self> {
        let cut = Self::Constant(known.value().ok()?);
        if known.fits_six_decimals() {
            return Some(cut);
        }
        let exact = Arc::new(move |_: &World, _: &Frame| Ok(known));
        Some(Self::Share(Arc::new(Share { cut, exact, known: Some(known), recurs: Recurs::Maybe })))
    }

    /// Gives an exact form to a value that `recurs`. The cut form gives way to it when `errs`.
    fn refined(
        self,
        recurs: Recurs,
        errs: Recurs,
        exact: impl Fn(&World, &Frame) -> Result<Ratio, Snag> + Send + Sync + 'static,
    ) -> Self {
        if recurs == Recurs::Never {
            return self;
        }
        let exact: Arc<Exact> = Arc::new(exact);
        let twin = exact.clone();
        let cut = match errs {
            Recurs::Never => self,
            Recurs::IfPassed => Self::new(move |world, frame| match frame.holds_shares() {
                true => Ok(twin(world, frame)?.value()?),
                false => self.run(world, frame),
            }),
            Recurs::Maybe => Self::new(move |world, frame| Ok(twin(world, frame)?.value()?)),
        };
        Self::Share(Arc::new(Share { cut, exact, known: None, recurs }))
    }

    /// The form that gives six decimals.
    pub(super) fn cut(&self) -> Self {
        if let Self::Share(share) = self { share.cut.clone() } else { self.clone() }
    }

    #[inline]
    pub(super) fn exact(&self, world: &World, frame: &Frame) -> Result<Ratio, Snag> {
        match self {
            Self::Share(share) => (share.exact)(world, frame),
            _ => self.run(world, frame).map(Ratio::from),
        }
    }

    pub(super) fn recurs(&self) -> Recurs {
        if let Self::Share(share) = self { share.recurs } else { Recurs::Never }
    }

    fn known(&self) -> Option<Ratio> {
        match self {
            Self::Share(share) => share.known,
            _ => self.as_constant().map(Ratio::from),
        }
    }

    /// Multiplies and divides as one fraction. Each factor says whether it is a divisor.
    pub(super) fn product(factors: Vec<(bool, Self)>) -> Self {
        let include = |product: Ratio, divides, value| {
            if divides { product.over(value) } else { product.times(value) }
        };
        let (mut known, mut varying) = (Ratio::ONE, Vec::new());
        for (divides, factor) in factors {
            match factor.known().map(|value| include(known, divides, value)) {
                Some(Ok(product)) => known = product,
                _ => varying.push((divides, factor)),
            }
        }
        if let Some(constant) = Self::of_known(known).filter(|_| varying.is_empty()) {
            return constant;
        }
        let errs = varying.iter().map(|(_, it)| it.recurs()).max().unwrap_or(Recurs::Never);
        let is_whole = known.value().is_ok_and(|it| it.is_whole()) && known.fits_six_decimals();
        let divides = !is_whole || varying.iter().any(|&(divides, _)| divides);
        let recurs = if divides { Recurs::Maybe } else { errs };
        let quick = match &varying[..] {
            [(false, only)] if known == Ratio::ONE => return only.clone(),
            [(false, only)] => Some(only.cut().map(move |factor| known.scale(factor))),
            [(false, one), (false, other)] => {
                Some(one.cut().zip(other.cut(), move |one, other| known.scale_twice(one, other)))
            }
            _ => None,
        };
        let exact = move |world: &World, frame: &Frame| {
            varying.iter().try_fold(known, |product, (divides, factor)| {
                Ok(include(product, *divides, factor.exact(world, frame)?)?)
            })
        };
        match quick {
            Some(quick) => quick.refined(recurs, errs, exact),
            None => Self::of_exact(recurs, exact),
        }
    }

    /// Combines this with each of `rest` in turn.
    pub(super) fn fold(self, rest: Vec<(Combine, Self)>) -> Self {
        let total = rest.iter().fold(self.known(), |so_far, (combine, next)| {
            combine.apply_exactly(so_far?, next.known()?).ok()
        });
        if let Some(constant) = total.and_then(Self::of_known) {
            return constant;
        }
        let mut terms: Vec<_> = rest.iter().map(|(_, it)| it.recurs()).collect();
        terms.extend([self.recurs(), Recurs::Never]);
        terms.sort_unstable_by(|one, other| other.cmp(one));
        let cut = self.cut().fold_cut(rest.iter().map(|(how, it)| (*how, it.cut())).collect());
        // One cut term leaves the total within a millionth, and it takes two to lose a whole.
        cut.refined(terms[0], terms[1], move |world, frame| {
            rest.iter().try_fold(self.exact(world, frame)?, |so_far, (combine, next)| {
                Ok(combine.apply_exactly(so_far, next.exact(world, frame)?)?)
            })
        })
    }

    pub(super) fn negated(self) -> Self {
        Self::Constant(Fixed::ZERO).fold(vec![(Combine::Subtract, self)])
    }

    pub(super) fn magnitude(self) -> Self {
        let positive = |value: Ratio| value.max(value.negated());
        if let Some(constant) = self.known().map(positive).and_then(Self::of_known) {
            return constant;
        }
        let cut = self.cut().map(|value| Ok(value.max(value.negated())));
        cut.refined(self.recurs(), Recurs::Never, move |world, frame| {
            self.exact(world, frame).map(positive)
        })
    }

    pub(super) fn branch(self, then: Self, otherwise: Self) -> Self {
        if let Some(holds) = self.as_constant() {
            return if holds.is_true() { then } else { otherwise };
        }
        let (condition, recurs) = (self.cut(), then.recurs().max(otherwise.recurs()));
        let cut = condition.clone().branch_cut(then.cut(), otherwise.cut());
        cut.refined(recurs, Recurs::Never, move |world, frame| {
            if condition.run(world, frame)?.is_true() { &then } else { &otherwise }
                .exact(world, frame)
        })
    }
}

impl Combine {
    #[inline]
    pub(super) fn apply_exactly(self, left: Ratio, right: Ratio) -> Result<Ratio, MathError> {
        match self {
            Self::Add => left.plus(right),
            Self::Subtract => left.plus(right.negated()),
            Self::Lowest => Ok(left.min(right)),
            Self::Highest => Ok(left.max(right)),
        }
    }
}
