//! Turns another tool's database into the files of a delvekit pack. It writes text, and knows
//! nothing of the engine.
//!
//! ```no_run
//! use delvekit_import::rpgmaker::Project;
//!
//! let import = Project::open("Project1".as_ref())?.import(Some(10))?;
//! for omission in &import.omissions {
//!     println!("{}: {}", omission.origin, omission.caveat().en);
//! }
//! # Ok::<(), delvekit_import::Text>(())
//! ```

#![warn(missing_docs)]

#[macro_use]
mod text;

mod document;
mod namespace;
mod provenance;
pub mod rpgmaker;

pub use provenance::Provenance;
pub use text::Text;
