//! A pack's definitions, cards, tables and lookups, written as the spreadsheets that it can load.

#[cfg(feature = "edit")]
mod alike;
mod chart;
mod file;
#[cfg(feature = "edit")]
mod moving;
mod rows;

use crate::fault::Faults;
use crate::tree::sheet::subject::Subject;
use crate::tree::{self, Node};
use crate::{Diagnostic, Diagnostics, Pack};
use file::Grid;
#[cfg(feature = "edit")]
pub use moving::Move;

/// A kind of spreadsheet file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SheetFormat {
    /// A file for each sheet, with commas between cells.
    Csv,
    /// A file for each sheet, with tabs between cells.
    Tsv,
    /// One workbook.
    Xlsx,
}

impl Pack {
    /// The creatures, skills, modifiers, items, encounters, cards, roll tables and lookups as named
    /// files, those of the packs that it extends included. They are as written: `like` is kept, and
    /// overrides are left out.
    pub fn export(&self, format: SheetFormat) -> Result<Vec<(String, Vec<u8>)>, Diagnostics> {
        let mut faults = Faults::new(self.source.files());
        let tree = tree::as_written(&self.source, &mut faults);
        let whole = tree.ok_or_else(|| faults.into_diagnostics())?.root;
        // What every pack starts from is of no interest until one changes it.
        let (mut root, prelude) = (whole.clone(), self.source.layers[0].files.len());
        for section in root.table_mut().into_iter().flatten().filter_map(|it| it.1.table_mut()) {
            section.retain(|_, definition| definition.origin.file >= prelude);
        }
        write(&grids(&root, &whole), format)
    }
}

/// Those of `root`, which is all or part of the `whole` pack.
fn grids(root: &Node, whole: &Node) -> Vec<Grid> {
    let grids = Subject::ALL.into_iter().filter_map(|subject| rows::grid(subject, root, whole));
    grids.chain(chart::grid(root, whole)).collect()
}

fn write(grids: &[Grid], format: SheetFormat) -> Result<Vec<(String, Vec<u8>)>, Diagnostics> {
    file::write(grids, format)
        .map_err(|cause| Diagnostic::unlocated(format!("cannot write a sheet: {cause}")).into())
}
