//! Formulas as closures. Constants and lone stats stay inline, since most operands are one or
//! the other and a call would cost more than the read.

use std::sync::Arc;

use super::share::Share;
use super::{Frame, Local};
use crate::Fixed;
use crate::number::MathError;
use crate::refusal::Snag;
use crate::world::World;

pub(super) type Value = Result<Fixed, Snag>;
type Closure = dyn Fn(&World, &Frame) -> Value + Send + Sync;

#[derive(Clone)]
pub(super) enum Code {
    Constant(Fixed),
    Stat { seat: u8, slot: u32 },
    Local(Local),
    Closure(Arc<Closure>),
    Share(Arc<Share>),
}

/// Builds `$body` once for each sort of operand, with `$run` reading it, so that the closure does
/// not have to find out which it has each time that it runs.
macro_rules! specialised {
    ($operand:expr, |$run:ident| $body:expr) => {
        match $operand.cut() {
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
        Self::Closure(Arc::new(run))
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
            Self::Share(ref share) => share.cut.run_apart(world, frame),
        }
    }

    #[inline(never)]
    fn run_apart(&self, world: &World, frame: &Frame) -> Value {
        self.run(world, frame)
    }

    pub(super) fn as_constant(&self) -> Option<Fixed> {
        if let Self::Constant(value) = self.cut() { Some(value) } else { None }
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

    /// [`fold`](Self::fold), to six decimals.
    pub(super) fn fold_cut(self, mut rest: Vec<(Combine, Self)>) -> Self {
        if rest.is_empty() {
            return self;
        }
        if let (Self::Constant(_), Some((_, Self::Constant(_))), 2..) =
            (&self, rest.first(), rest.len())
        {
            let later = rest.split_off(1);
            return self.fold_cut(rest).fold_cut(later);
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

    /// `or` if `decisive` is true and `and` if it is false: the first such operand settles it.
    pub(super) fn logic(operands: impl Iterator<Item = Self>, decisive: bool) -> Self {
        let mut operands: Vec<_> = operands.map(|it| it.cut()).collect();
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

    /// [`branch`](Self::branch), to six decimals.
    pub(super) fn branch_cut(self, then: Self, otherwise: Self) -> Self {
        if let (Self::Stat { .. }, Self::Constant(one), Self::Constant(other)) =
            (&self, &then, &otherwise)
            && one == other
        {
            return then;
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
