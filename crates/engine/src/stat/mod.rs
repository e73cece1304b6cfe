//! Stats and pools. Each holder has a sheet of them, and a stat on it is only ever derived.

pub(crate) mod def;
mod derive;
mod explain;
mod order;
mod pool;
mod sheet;

pub(crate) use derive::Headroom;
pub use derive::Operation;
pub use explain::{Contribution, StatExplanation};
pub use order::Cycle;
pub(crate) use order::Derivation;
pub(crate) use order::sheet_formulas;
pub(crate) use sheet::{SheetAt, Sheets};
