//! Formulas. Text is parsed (`token`, `syntax`), and its names are bound in a [`Scope`] (`bind`).
//! The [`Expr`] that comes of it is what descriptions, lints and the compiler all read.

mod arithmetic;
mod bind;
mod bound;
mod call;
mod error;
mod expr;
mod fold;
mod holder;
mod local;
mod objective;
mod scope;
mod syntax;
mod token;
mod who;

pub use arithmetic::{Combine, Function, Operator};
pub(crate) use bound::Spelling;
pub use bound::{Formula, Read};
pub use call::{FUNCTIONS, usage_of};
pub use error::{FormulaError, Problem};
pub use expr::{
    Aggregate, Expr, Facet, Global, Group, Mark, Over, Property, Referent, SkillMark, Speller,
    Tense, Term,
};
pub use local::Local;
pub(crate) use objective::Objective;
pub use scope::{Locals, NamedLocal, Scope};
pub use syntax::Level;
pub(crate) use who::SEATS;
pub use who::Who;
