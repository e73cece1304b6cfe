//! One buffer for the figures of every holder.

use crate::base::{Fixed, clone_by_field};
use crate::def::{Kind, SheetDefs};

/// Where a sheet starts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct SheetAt(u32);

#[derive(Debug, Default)]
pub(crate) struct Sheets {
    figures: Vec<Fixed>,
    /// By kind: those of nobody, the party, a blank card and the guild. A cell has nobody's.
    common: [SheetAt; Kind::ALL.len()],
    /// Units' sheets that can be used again.
    spare: Vec<SheetAt>,
    /// Given up during this command. A running hook may still read them.
    released: Vec<SheetAt>,
}

clone_by_field!(Sheets { figures, common, spare, released });

impl Sheets {
    /// Those that every game has, with nothing worked out.
    pub(crate) fn new(definitions: &SheetDefs) -> Self {
        let mut sheets = Self::default();
        for kind in Kind::ALL.into_iter().filter(|&kind| kind != Kind::Cell) {
            sheets.common[kind as usize] = sheets.add(definitions[kind].width());
        }
        sheets
    }

    /// The sheet of the party or the guild, or that of a unit or a card which is nobody.
    #[inline]
    pub(crate) fn common(&self, kind: Kind) -> SheetAt {
        self.common[kind as usize]
    }

    #[inline(always)]
    pub(crate) fn get(&self, sheet: SheetAt, slot: usize) -> Fixed {
        self.figures[sheet.0 as usize + slot]
    }

    #[inline]
    pub(crate) fn set(&mut self, sheet: SheetAt, slot: usize, value: Fixed) {
        self.figures[sheet.0 as usize + slot] = value;
    }

    #[inline]
    pub(crate) fn figures(&self, sheet: SheetAt, width: usize) -> &[Fixed] {
        &self.figures[sheet.0 as usize..][..width]
    }

    /// A pool and its maximum, from the pool's slot.
    #[inline(always)]
    pub(crate) fn pool_mut(&mut self, sheet: SheetAt, slot: usize) -> (&mut Fixed, Fixed) {
        let pair = &mut self.figures[sheet.0 as usize + slot..][..2];
        let max = pair[1];
        (&mut pair[0], max)
    }

    pub(crate) fn figures_mut(&mut self, sheet: SheetAt, width: usize) -> &mut [Fixed] {
        &mut self.figures[sheet.0 as usize..][..width]
    }

    pub(super) fn add(&mut self, width: usize) -> SheetAt {
        let start = self.figures.len();
        self.figures.resize(start + width, Fixed::ZERO);
        SheetAt(start as u32)
    }

    /// A unit's sheet, which may hold what its last owner left.
    pub(crate) fn add_for_unit(&mut self, width: usize) -> SheetAt {
        self.spare.pop().unwrap_or_else(|| self.add(width))
    }

    pub(crate) fn copy_of_unit(&mut self, original: SheetAt, width: usize) -> SheetAt {
        let copy = self.add_for_unit(width);
        let start = original.0 as usize;
        self.figures.copy_within(start..start + width, copy.0 as usize);
        copy
    }

    pub(crate) fn release_unit(&mut self, sheet: SheetAt) {
        self.released.push(sheet);
    }

    #[inline]
    pub(crate) fn recycle(&mut self) {
        if !self.released.is_empty() {
            self.spare.append(&mut self.released);
        }
    }
}
