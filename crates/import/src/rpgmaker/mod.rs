//! RPG Maker MV and MZ. The pack that comes out extends the bundled `rpgmaker`, which has the
//! rules that all projects share.

mod actions;
mod data;
mod files;
mod formula;
mod json;
mod omission;
mod project;
mod starter;
mod translate;

use std::thread;

use serde::Serialize;

pub use omission::{Cause, Omission};
pub use project::Project;

use crate::Text;

/// The subfolder that holds the generated files, and the id of the pack that they make.
pub const GENERATED: &str = "imported";

/// A project as a pack.
#[derive(Debug)]
#[non_exhaustive]
pub struct Import {
    /// The name and text of each file of the [`GENERATED`] folder.
    pub files: Vec<(String, String)>,
    /// How many entries came over from each tab of the database.
    pub counts: Vec<(&'static str, usize)>,
    /// What did not.
    pub omissions: Vec<Omission>,
    /// Who fights every troop.
    pub party: Vec<Member>,
    /// The id of the first encounter.
    pub first_troop: Option<String>,
    examples: starter::Examples,
}

/// An actor of the starting party.
#[derive(Debug, Serialize)]
#[non_exhaustive]
pub struct Member {
    /// As the editor has it.
    pub name: String,
    /// The level at which it fights.
    pub level: i64,
}

impl Project {
    /// Translates it, with the party at `level` or else at their initial levels.
    pub fn import(&self, level: Option<u8>) -> Result<Import, Text> {
        thread::scope(|scope| {
            let worker = thread::Builder::new().stack_size(formula::STACK_BYTES);
            let worker = worker.spawn_scoped(scope, || translate::project(self, level));
            let worker = worker.map_err(|cause| {
                text!("cannot start the import: {cause}", "インポートを開始できません: {cause}")
            })?;
            Ok(worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
        })
    }
}
