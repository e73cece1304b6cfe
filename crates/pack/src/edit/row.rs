//! Edits to a definition that is a row of a sheet. The key that changes is spread over the row
//! again, and the cells that then differ are written. A value with no column gets one.

use std::borrow::Cow;

use super::cells::{self, Cells};
use super::revision::{Deed, Revision};
use super::{Refusal, no_such_place, value};
use crate::source::{Sheet, sheet};
use crate::tree::sheet::ids::Known;
use crate::tree::sheet::roster::Roster;
use crate::tree::sheet::spread::Share;
use crate::tree::{Node, Origin};

impl<'m> Revision<'m> {
    /// Says whether a row took the change.
    pub(super) fn change_in_row(&mut self, path: &[String], deed: Deed) -> Result<bool, Refusal> {
        let [section, id, within @ ..] = path else { return Ok(false) };
        let is_new = within.is_empty() && self.manuscript.get(path).is_none();
        let root = &[&self.manuscript.tree()?.root];
        let mut rosters = self.rosters(section, id, is_new, Known { earlier: root, later: &[] })?;
        if within.is_empty() && matches!(deed, Deed::Remove) {
            let rows =
                Vec::from_iter(rosters.iter().filter_map(|(at, .., it)| Some((*at, it.row?))));
            rows.iter().try_for_each(|&(at, row)| self.edit_cells(at, |it| it.remove_row(row)))?;
            return Ok(!rows.is_empty());
        }
        rosters.retain(|(_, sheet, it)| sheet.is_writable() && (is_new || it.row.is_some()));
        let reach = |it: &Roster| {
            (0..=within.len()).rfind(|&end| value::get(&it.value, &within[..end]).is_some())
        };
        let Some((at, _, mut roster)) = rosters.into_iter().max_by_key(|it| reach(&it.2)) else {
            return Ok(false);
        };
        if !self.is_for_row(path, deed, reach(&roster).unwrap_or(0) + 2) {
            return Ok(false);
        }
        let new = deed.done_to(&roster.value, within).ok_or_else(|| no_such_place(path))?;
        let keys = within
            .first()
            .map(String::as_str)
            .into_iter()
            .chain(new.entries().filter(|_| is_new).map(|it| it.0));
        // A table that has lost its last key is no longer given.
        let is_emptied =
            |it: &Node| matches!(deed, Deed::Remove) && it.table().is_some_and(|it| it.is_empty());
        let changes =
            keys.map(|key| Change::of(key, new.get(key).filter(|it| !is_emptied(it)), &mut roster));
        let Some(changes) = changes.collect::<Option<Vec<_>>>() else { return Ok(false) };
        self.edit_cells(at, |cells| write(cells, id, changes, roster)).map(|()| true)
    }

    /// Whether a row, which has the first `reach` steps of `path`, is where the change belongs.
    fn is_for_row(&self, path: &[String], deed: Deed, reach: usize) -> bool {
        let manuscript = self.manuscript;
        let mut along =
            (3..=path.len()).map_while(|end| Some((end, manuscript.get(&path[..end])?)));
        let held = along.find(|(end, it)| *end == path.len() || it.table().is_none());
        match (held, deed) {
            (Some((end, _)), _) if end <= reach => true,
            (_, Deed::Set(value)) if has_drawing(path, value) => false,
            // What is inside an inherited list comes here again, with the whole list.
            (Some((end, node)), Deed::Set(_)) => {
                end == path.len()
                    && (!manuscript.is_own(node.origin) || manuscript.model(path, node).is_some())
            }
            (None, Deed::Set(_)) => true,
            _ => reach == path.len(),
        }
    }

    /// The pack's own sheets of `section`, as they are after the edits so far. Unless it `is_new`,
    /// those that do not name `id` are left out.
    fn rosters<'n>(
        &self,
        section: &str,
        id: &str,
        is_new: bool,
        known: Known<'n>,
    ) -> Result<Vec<(Origin, &'m Sheet, Roster<'n>)>, Refusal> {
        let first = self.manuscript.tree()?.first_own_file + self.manuscript.own_files().count();
        let sheets = self.manuscript.source.layers.last().into_iter().flat_map(|it| &it.sheets);
        let roster = |(file, loaded): (usize, &'m Sheet)| {
            let present = match self.sheets.get(&file) {
                Some((name, _, cells)) => {
                    Cow::Owned(sheet::read(name, cells.text.as_bytes()).ok()?.pop()?)
                }
                None => Cow::Borrowed(loaded),
            };
            present.cells.iter().find(|cell| is_new || cell.text == id)?;
            Some((
                Origin { file, ..Origin::default() },
                loaded,
                Roster::of(&present, section, id, known)?,
            ))
        };
        Ok((first..).zip(sheets).filter_map(roster).collect())
    }
}

/// A map that is drawn needs the letters of one width that a text editor has.
fn has_drawing(path: &[String], value: &Node) -> bool {
    let map = if path.len() == 3 && path[2] == "map" { Some(value) } else { value.get("map") };
    map.and_then(Node::text).is_some_and(|it| it.contains('\n'))
}

/// What becomes of the cells of one key.
struct Change {
    written: Vec<Share>,
    blanked: Vec<Vec<String>>,
}

impl Change {
    fn of(key: &str, new: Option<&Node>, roster: &mut Roster) -> Option<Self> {
        let mut spread = |node: Option<&Node>| {
            node.map_or(Some(Vec::new()), |it| roster.spreader.spread(key, it))
        };
        let (old, mut written) = (spread(roster.value.get(key)).unwrap_or_default(), spread(new)?);
        let mut blanked = Vec::from_iter(roster.filled.iter().filter(|it| it[0] == key).cloned());
        // Otherwise the row has a gap in a list, and its cells are not where `old` has them.
        let is_as_spread = old.iter().all(|it| blanked.contains(&it.path));
        blanked.retain(|path| written.iter().all(|it| it.path != *path));
        written.retain(|it| !(is_as_spread && old.contains(it)));
        Some(Self { written, blanked })
    }
}

fn write(cells: &mut Cells, id: &str, changes: Vec<Change>, mut roster: Roster) -> Option<()> {
    let row = roster.row.or_else(|| {
        let row = cells.add_row(roster.last_row)?;
        cells.set((row, roster.id_column), id).map(|()| row)
    })?;
    for Change { written, blanked } in changes {
        blanked.iter().try_for_each(|path| cells.set((row, *roster.columns.get(path)?), ""))?;
        for Share { path, heading, entry } in written {
            let column = roster.columns.get(&path).copied().or_else(|| {
                roster.last_column += 1;
                cells
                    .set((roster.header_row, roster.last_column), &heading)
                    .map(|()| roster.last_column)
            })?;
            let old = roster.texts.get(&column).map_or("", String::as_str);
            cells.set((row, column), &cells::spelled(&entry, old))?;
        }
    }
    Some(())
}
