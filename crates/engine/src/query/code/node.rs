//! A value to six decimals, as closures. Constants and lone stats stay inline, since most
//! operands are one or the other and a call would cost more than the read.

use std::sync::Arc;

use crate::base::{Fixed, MathError, Snag};
use crate::def::{Combine, Local};
use crate::query::frame::Frame;
use crate::query::world::World;

pub(super) type Value = Result<Fixed, Snag>;
type Closure = dyn Fn(&World, &Frame) -> Value + Send + Sync;

#[derive(Clone)]
pub(super) struct Node {
    run: Arc<Run>,
    leaf: Option<Leaf>,
}

/// The box has a plain pointer, where an `Arc` would have to work one out for each call.
struct Run(Box<Closure>);

/// What a closure can do for itself more cheaply than it can call a node.
#[derive(Clone, Copy)]
enum Leaf {
    Constant(Fixed),
    Stat { seat: u8, slot: u32 },
    Local(Local),
}

/// Builds `$body` once for each sort of operand, with `$run` reading it, so that the closure does
/// not have to find out which it has each time that it runs.
macro_rules! specialised {
    ($operand:expr, |$run:ident| $body:expr) => {
        match ($operand.leaf, $operand.run) {
            (Some(Leaf::Stat { seat, slot }), _) => {
                let $run = move |world: &World, frame: &Frame| read_stat(world, frame, seat, slot);
                $body
            }
            (Some(Leaf::Local(local)), _) => {
                let $run = move |_: &World, frame: &Frame| Value::Ok(frame[local]);
                $body
            }
            (_, run) => {
                let $run = move |world: &World, frame: &Frame| run.0(world, frame);
                $body
            }
        }
    };
}

#[inline(always)]
fn read_stat(world: &World, frame: &Frame, seat: u8, slot: u32) -> Value {
    Ok(world.state.sheets.get(frame.at(seat.into()).sheet, slot as usize))
}

impl Node {
    pub(super) fn new(run: impl Fn(&World, &Frame) -> Value + Send + Sync + 'static) -> Self {
        Self { run: Arc::new(Run(Box::new(run))), leaf: None }
    }

    pub(super) fn constant(value: Fixed) -> Self {
        Self { leaf: Some(Leaf::Constant(value)), ..Self::new(move |_, _| Ok(value)) }
    }

    pub(super) fn stat(seat: u8, slot: u32) -> Self {
        let read = Self::new(move |world, frame| read_stat(world, frame, seat, slot));
        Self { leaf: Some(Leaf::Stat { seat, slot }), ..read }
    }

    pub(super) fn local(local: Local) -> Self {
        Self { leaf: Some(Leaf::Local(local)), ..Self::new(move |_, frame| Ok(frame[local])) }
    }

    #[inline(always)]
    pub(super) fn as_constant(&self) -> Option<Fixed> {
        if let Some(Leaf::Constant(value)) = self.leaf { Some(value) } else { None }
    }

    #[inline(always)]
    pub(super) fn run(&self, world: &World, frame: &Frame) -> Value {
        self.run.0(world, frame)
    }

    pub(super) fn map(
        self,
        apply: impl Fn(Fixed) -> Result<Fixed, MathError> + Send + Sync + 'static,
    ) -> Self {
        specialised!(self, |run| Self::new(move |world, frame| Ok(apply(run(world, frame)?)?)))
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
        rest.retain(|(how, it)| {
            !matches!(
                (how, it.as_constant()),
                (Combine::Add | Combine::Subtract, Some(Fixed::ZERO))
            )
        });
        let only = if rest.len() == 1 { rest.pop() } else { None };
        match only {
            None if rest.is_empty() => self,
            Some((Combine::Add, right)) => self.zip(right, Fixed::plus),
            Some((Combine::Subtract, right)) => self.zip(right, Fixed::minus),
            Some((combine, right)) => {
                self.zip(right, move |left, right| combine.apply(left, right))
            }
            None => Self::new(move |world, frame| {
                let mut total = self.run(world, frame)?;
                for (combine, next) in &rest {
                    total = combine.apply(total, next.run(world, frame)?)?;
                }
                Ok(total)
            }),
        }
    }

    /// `or` if `decisive` is true and `and` if it is false: the first such operand settles it.
    pub(super) fn logic(mut operands: Vec<Self>, decisive: bool) -> Self {
        operands.retain(|it| it.as_constant().is_none_or(|value| value.is_true() == decisive));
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
        specialised!(self, |condition| Self::new(move |world, frame| {
            if condition(world, frame)?.is_true() { &then } else { &otherwise }.run(world, frame)
        }))
    }
}
