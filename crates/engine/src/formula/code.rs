//! Formulas as closures. Constants and lone stats stay inline, since most operands are one or
//! the other and a call would cost more than the read.

use super::{Frame, Local};
use crate::Fixed;
use crate::number::{MathError, Product};
use crate::refusal::Snag;
use crate::world::World;

pub(super) type Value = Result<Fixed, Snag>;
type Closure = dyn Fn(&World, &Frame) -> Value + Send + Sync;

pub(super) enum Code {
    Constant(Fixed),
    Stat { seat: u8, slot: u32 },
    Local(Local),
    Closure(Box<Closure>),
}

/// Builds `$body` once for each sort of operand, with `$run` reading it, so that the closure does
/// not have to find out which it has each time that it runs.
macro_rules! specialised {
    ($operand:expr, |$run:ident| $body:expr) => {
        match $operand {
            Code::Stat { seat, slot } => {
                let $run =
                    move |world: &World, frame: &Frame| Code::Stat { seat, slot }.run(world, frame);
                $body
            }
            Code::Closure(closure) => {
                let $run = closure;
                $body
            }
            other => {
                let $run = move |world: &World, frame: &Frame| other.run(world, frame);
                $body
            }
        }
    };
}

impl Code {
    pub(super) fn new(run: impl Fn(&World, &Frame) -> Value + Send + Sync + 'static) -> Self {
        Self::Closure(Box::new(run))
    }

    #[inline(always)]
    pub(super) fn run(&self, world: &World, frame: &Frame) -> Value {
        // Two tests are predicted better than one jump through a table.
        if let Self::Closure(closure) = self {
            return closure(world, frame);
        }
        match *self {
            Self::Constant(value) => Ok(value),
            Self::Stat { seat, slot } => {
                Ok(world.state.sheets.get(frame.seats[usize::from(seat)].sheet, slot as usize))
            }
            Self::Local(local) => Ok(frame[local]),
            Self::Closure(ref closure) => closure(world, frame),
        }
    }

    pub(super) fn as_constant(&self) -> Option<Fixed> {
        if let Self::Constant(value) = *self { Some(value) } else { None }
    }

    pub(super) fn map(
        self,
        apply: impl Fn(Fixed) -> Result<Fixed, MathError> + Send + Sync + 'static,
    ) -> Self {
        match self.as_constant().map(&apply) {
            Some(Ok(value)) => Self::Constant(value),
            _ => specialised!(self, |run| Self::new(move |world, frame| Ok(apply(run(
                world, frame
            )?)?))),
        }
    }

    pub(super) fn zip(
        self,
        right: Self,
        apply: impl Fn(Fixed, Fixed) -> Result<Fixed, MathError> + Send + Sync + 'static,
    ) -> Self {
        match (self.as_constant(), right.as_constant()) {
            (_, Some(right)) => self.map(move |left| apply(left, right)),
            (Some(left), _) => right.map(move |right| apply(left, right)),
            _ => specialised!(self, |left| specialised!(right, |right| Self::new(
                move |world, frame| Ok(apply(left(world, frame)?, right(world, frame)?)?)
            ))),
        }
    }

    /// Combines this with each of `rest` in turn.
    pub(super) fn fold(self, mut rest: Vec<(Combine, Self)>) -> Self {
        if rest.is_empty() {
            return self;
        }
        if let (Self::Constant(_), Some((_, Self::Constant(_))), 2..) =
            (&self, rest.first(), rest.len())
        {
            let later = rest.split_off(1);
            return self.fold(rest).fold(later);
        }
        if let [(Combine::Add | Combine::Subtract, Self::Constant(Fixed::ZERO))] = rest[..] {
            return self;
        }
        if rest.len() == 1
            && let Some((combine, right)) = rest.pop()
        {
            return match combine {
                Combine::Add => self.zip(right, Fixed::plus),
                Combine::Subtract => self.zip(right, Fixed::minus),
                _ => self.zip(right, move |left, right| combine.apply(left, right)),
            };
        }
        Self::new(move |world, frame| {
            rest.iter().try_fold(self.run(world, frame)?, |so_far, (combine, next)| {
                Ok(combine.apply(so_far, next.run(world, frame)?)?)
            })
        })
    }

    /// Multiplies and divides as one fraction. Each factor says whether it is a divisor.
    pub(super) fn product(factors: Vec<(bool, Self)>) -> Self {
        let include = |product: Product, divides, value| {
            if divides { product.over(value) } else { product.times(value) }
        };
        let mut known = Product::ONE;
        let mut varying = Vec::new();
        for (divides, factor) in factors {
            match factor.as_constant().map(|value| include(known, divides, value)) {
                Some(Ok(product)) => known = product,
                _ => varying.push((divides, factor)),
            }
        }
        if let [(false, _)] = varying[..]
            && let Some((_, only)) = varying.pop()
        {
            return if known.is_one() { only } else { only.map(move |factor| known.scale(factor)) };
        }
        if let [(false, _), (false, _)] = varying[..]
            && let Some(((_, other), (_, one))) = varying.pop().zip(varying.pop())
        {
            return one.zip(other, move |one, other| known.scale_twice(one, other));
        }
        match known.value() {
            Ok(value) if varying.is_empty() => Self::Constant(value),
            _ => Self::new(move |world, frame| {
                let mut product = known;
                for (divides, factor) in &varying {
                    product = include(product, *divides, factor.run(world, frame)?)?;
                }
                Ok(product.value()?)
            }),
        }
    }

    /// `or` if `decisive` is true and `and` if it is false: the first such operand settles it.
    pub(super) fn logic(mut operands: Vec<Self>, decisive: bool) -> Self {
        operands.retain(|it| it.as_constant().is_none_or(|value| value.is_true() == decisive));
        match operands.first() {
            None => return Self::Constant((!decisive).into()),
            Some(Self::Constant(_)) => return Self::Constant(decisive.into()),
            Some(_) => {}
        }
        Self::new(move |world, frame| {
            for operand in &operands {
                if operand.run(world, frame)?.is_true() == decisive {
                    return Ok(decisive.into());
                }
            }
            Ok((!decisive).into())
        })
    }

    pub(super) fn branch(self, then: Self, otherwise: Self) -> Self {
        match (&self, &then, &otherwise) {
            (Self::Constant(holds), ..) => return if holds.is_true() { then } else { otherwise },
            (Self::Stat { .. }, Self::Constant(one), Self::Constant(other)) if one == other => {
                return then;
            }
            _ => {}
        }
        specialised!(self, |condition| Self::new(move |world, frame| {
            if condition(world, frame)?.is_true() { &then } else { &otherwise }.run(world, frame)
        }))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Combine {
    Add,
    Subtract,
    Lowest,
    Highest,
}

impl Combine {
    #[inline]
    pub(super) fn apply(self, left: Fixed, right: Fixed) -> Result<Fixed, MathError> {
        match self {
            Self::Add => left.plus(right),
            Self::Subtract => left.minus(right),
            Self::Lowest => Ok(left.min(right)),
            Self::Highest => Ok(left.max(right)),
        }
    }
}
