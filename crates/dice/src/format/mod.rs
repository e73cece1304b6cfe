//! Game systems that are written as TOML files. `docs/system-files.md` describes them.
//!
//! `read` turns a file into `Rule`s, each a `pattern` and some `formula`s, and `system` offers
//! those to the common commands as any other game system.

mod cases;
mod ending;
mod fault;
mod formula;
mod odds;
mod pattern;
mod read;
mod rule;
mod system;
mod table;
mod tree;

pub use fault::SystemFault;
pub(crate) use fault::SystemFile;
pub(crate) use read::{Parent, read};
pub(crate) use system::FileSystem;
