//! Warnings of sheets that give nothing, or leave something to be guessed.

use std::collections::BTreeMap;

use super::Linter;
use crate::fault::{Faults, File};
use crate::tree::sheet::Unread;
use crate::tree::{self, Origin};
use crate::{Diagnostics, PackSource};

pub(super) fn note_unread_sheets(source: &PackSource, faults: &mut Faults) {
    for (file, contents) in source.files().iter().enumerate() {
        if let File::Sheet(sheet) = contents
            && let Some(Unread { cause, remedy, flaw }) = tree::sheet::why_unread(sheet)
        {
            let message = format!("this sheet has {cause}, so nothing is read from it");
            let warning = faults.add(Origin { file, ..Origin::default() }, message);
            warning.suggest(remedy);
            warning.worded.extend(flaw);
        }
    }
}

/// A sheet that gave nothing may be why something is unknown.
pub(crate) fn with_unread_sheets(mut faults: Diagnostics, source: &PackSource) -> Diagnostics {
    for sheet in source.layers.iter().flat_map(|layer| &layer.sheets) {
        if let Some(Unread { remedy, flaw, .. }) = tree::sheet::why_unread(sheet)
            && let Some(first) = faults.0.first_mut()
        {
            let (name, file) = (sheet.name(), &sheet.file);
            first
                .notes
                .push(format!("nothing is read from the sheet `{name}` in {file}: {remedy}"));
            first.worded.extend(flaw);
        }
    }
    faults
}

impl Linter<'_, '_> {
    pub(super) fn guessed_dice(&mut self, source: &PackSource) {
        let tables = self.tree.root.entries_of("table");
        let dice = BTreeMap::from_iter(
            tables.filter_map(|(_, it)| it.get("dice")).map(|it| (it.origin, it)),
        );
        for (file, contents) in source.files().iter().enumerate() {
            let File::Sheet(sheet) = contents else { continue };
            for at in tree::sheet::table::without_dice(sheet, file) {
                if let Some(dice) = dice.get(&at).and_then(|it| it.text()) {
                    let message = format!("no dice are named, so {dice} is guessed from the rolls");
                    self.warn(at, message, "head the rolls with the dice to settle it");
                }
            }
        }
    }
}
