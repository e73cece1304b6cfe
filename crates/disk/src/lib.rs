//! A user's files: read within a limit, and written whole or not at all.
//!
//! `docs/files.md` has the rules. This crate is not a stable interface.

mod folder;
mod replace;

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

pub use folder::{folder_of, make_folder};
pub use replace::{Destination, Staged};

/// Reads one byte past `limit` at most, which is enough to tell that the file is too large.
pub fn read_up_to(path: &Path, limit: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}
