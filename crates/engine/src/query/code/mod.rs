//! Formulas as closures.

mod compile;
mod evaluate;
mod inquiry;
mod node;
mod share;

pub(crate) use compile::{Compiler, Overview};
pub(crate) use evaluate::{Code, Evaluate};
