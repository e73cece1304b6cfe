//! A sheet of roll tables. It is read as `delvekit table` reads one, and checked as TOML is.

use std::ops::RangeInclusive;

use delvekit_dice::table::layout::{self, Entry, Listing, Misread, Spot};
use delvekit_dice::table::{TableDice, spelling};
use delvekit_dice::{Localized, RangeTable};

use super::aside::{is_comment, is_sum};
use super::cell::{self, Placed};
use super::header;
use super::ids::{Known, id_like};
use super::put;
use super::subject::Subject;
use crate::Diagnostic;
use crate::fault::Faults;
use crate::source::{Cell, Content, Extent, Sheet};
use crate::tree::{Node, Origin, Value};

const HEADINGS: [&str; 6] = ["roll", "text", "text.ja", "actions", "dice", "table"];

type Listings = Result<Vec<Listing>, Misread>;

/// Its tables, unless the sheet holds something else.
pub(super) fn listings(sheet: &Sheet) -> Option<Listings> {
    find(sheet)?.ok()
}

/// What keeps a sheet that might be a table from being one.
pub(super) fn flaw(sheet: &Sheet) -> Option<Localized<String>> {
    find(sheet)?.err()
}

fn find(sheet: &Sheet) -> Option<Result<Listings, Localized<String>>> {
    let placed = cell::place(sheet, 0);
    let mut header = header::find(&placed, sheet.extent);
    let rival = header.take_if(|it| sheet.extent == Extent::File && it.0.yields_to_a_table(it.1));
    let above_rows = &placed[..placed.len() - rival.map_or(0, |(.., body)| body.len())];
    let read = match (header, sheet.extent) {
        // The first saves were played without their titles, and without rows that start as asides.
        (Some((Subject::Rows, headings, body)), Extent::Whole) => {
            let rows = cell::rows(body).filter(|row| !is_comment(&row[0]) && !is_sum(&row[0]));
            Vec::from_iter(headings.iter().chain(rows.flatten()))
        }
        (Some((Subject::Rows, ..)), _) => Vec::from_iter(&placed),
        (None, Extent::File) if !header::is_lab_report(&placed) => Vec::from_iter(&placed),
        _ => return None,
    };
    let mut cells = Vec::from_iter(read.iter().filter_map(|cell| cell.for_layout()));
    cells.sort_by_key(|cell| (cell.row(), cell.column()));
    if header.is_none() && !layout::is_headed(&cells) {
        return None;
    }
    let listings = layout::read(sheet.name(), &cells).map(with_ids);
    // `Weight`, `Min` and `Max` also head the lists that designers keep beside a pack.
    let is_sure = header.is_some() || header::names_rolls(above_rows);
    Some(if is_sure { Ok(listings) } else { check(&listings).map(|()| listings) })
}

fn check(listings: &Listings) -> Result<(), Localized<String>> {
    let message = |misread: Misread| {
        let (row, cause) = (misread.at.row, Localized::from_fn(|it| misread.message(it)));
        Localized {
            en: format!("row {row}: {}", cause.en), ja: format!("{row}行目: {}", cause.ja)
        }
    };
    listings.clone().map_err(message)?.into_iter().try_for_each(|mut listing| {
        let dice = listing.settle().map_err(message)?;
        let rows = listing.entries.into_iter().map(|entry| (entry.rolls, ()));
        RangeTable::with_dice(dice, rows)
            .map(drop)
            .map_err(|error| Localized::from_fn(|_| format!("{error} on {dice}")))
    })
}

/// A table that no cell names has the sheet's id or, among others such, that of its title.
fn with_ids(mut listings: Vec<Listing>) -> Vec<Listing> {
    if listings.iter().skip(1).any(|it| it.named_at.is_none()) {
        for listing in listings.iter_mut().filter(|it| it.named_at.is_none()) {
            listing.name = id_like(&listing.name, Subject::Rows, Known::default());
            listing.named_at = Some(listing.at);
        }
    }
    listings
}

pub(super) fn read(
    sheet: &Sheet,
    cells: &[Placed],
    listings: Listings,
    known: Known,
    faults: &mut Faults,
) -> Node {
    let mut reader = Reader { sheet, cells, faults };
    let mut root = Node::empty_table(cells[0].origin);
    for listing in listings.map_err(|it| reader.refuse(&it)).unwrap_or_default() {
        let id = match listing.named_at {
            Some(_) => listing.name.clone(),
            None => id_like(sheet.name(), Subject::Rows, known),
        };
        let written = Vec::from_iter(known.roots().filter_map(|root| root.get("table")?.get(&id)));
        match reader.table(listing, &written) {
            Ok(table) => put(&mut root, &["table", &id], table),
            Err(misread) => reader.refuse(&misread),
        }
    }
    root
}

struct Reader<'r, 's> {
    sheet: &'r Sheet,
    cells: &'r [Placed<'r>],
    faults: &'r mut Faults<'s>,
}

impl<'r> Reader<'r, '_> {
    /// `written` is what the pack's other files say of it.
    fn table(&mut self, mut listing: Listing, written: &[&Node]) -> Result<Node, Misread> {
        let mut table = Node::empty_table(self.at(listing.named_at.unwrap_or(listing.at)).origin);
        let given = written.iter().find_map(|it| it.get("dice"));
        let inherits = written.iter().any(|it| it.get("like").is_some());
        let dice = if listing.dice_at.is_none() && (given.is_some() || inherits) {
            listing.dice = given.and_then(Node::text).and_then(spelling::dice);
            listing.dice.map(|_| listing.settle()).transpose()?
        } else if listing.entries.is_empty() && listing.dice.is_none() {
            None
        } else {
            let dice = listing.settle()?;
            let at = self.at(listing.dice_at.unwrap_or(listing.at));
            put(&mut table, &["dice"], at.node(Value::Text(dice.to_string())));
            Some(dice)
        };
        self.refuse_blank_row(&listing);
        let rows = Vec::from_iter(listing.entries.iter().map(|entry| self.row(entry, dice)));
        if !rows.is_empty() {
            put(&mut table, &["rows"], self.at(listing.at).node(Value::List(rows)));
        }
        Ok(table)
    }

    /// Among rows with actions, or in a sheet as `export` writes it, one may well do nothing.
    fn refuse_blank_row(&mut self, listing: &Listing) {
        let is_only_text = self.sheet.extent == Extent::File
            && listing.named_at.is_none_or(|at| at == listing.at)
            && listing.entries.iter().all(|it| it.actions.is_none());
        let blank = listing.entries.iter().find(|it| it.text.is_empty() && it.japanese.is_empty());
        if let Some(entry) = blank.filter(|_| is_only_text) {
            let hint = "if it is meant to give nothing, write `Nothing`";
            self.faults.add(self.at(entry.at).origin, "this row has no text").suggest(hint);
        }
    }

    fn row(&mut self, entry: &Entry, dice: Option<TableDice>) -> Node {
        let at = self.at(entry.at);
        let mut row = Node::empty_table(at.origin);
        let rolls = dice.map_or(entry.rolls.clone(), |dice| dice.close(entry.rolls.clone()));
        let kind = if rolls.start() == rolls.end() { Value::Number } else { Value::Text };
        put(&mut row, &["roll"], at.node(kind(spelled(&rolls))));
        for (language, text) in [("en", &entry.text), ("ja", &entry.japanese)] {
            if !text.is_empty() {
                put(&mut row, &["text", language], at.node(Value::Text(text.clone())));
            }
        }
        if let Some(actions) = &entry.actions
            && let at = self.at(Spot { row: actions.row(), column: actions.column() })
            && cell::text(at, self.faults).is_some()
            && let Some(list) = cell::list(at, self.faults)
        {
            put(&mut row, &["actions"], at.node(list));
        }
        row
    }

    fn refuse(&mut self, misread: &Misread) {
        *self.faults.add(self.at(misread.at).origin, "") =
            Diagnostic::worded(|language| misread.message(language));
        self.faults.lose_track();
    }

    fn at(&self, spot: Spot) -> &'r Placed<'r> {
        nearest(self.cells, spot)
    }
}

/// The cell at `spot` or, if that is blank, another of its row.
fn nearest<'c, 's>(cells: &'c [Placed<'s>], spot: Spot) -> &'c Placed<'s> {
    let wanted = (spot.row, spot.column);
    let next = cells.partition_point(|it| (it.row as usize, it.column as usize) < wanted);
    let in_row = cells.get(next).filter(|it| it.row as usize == spot.row);
    in_row.unwrap_or(&cells[next.saturating_sub(1)])
}

fn spelled(rolls: &RangeInclusive<i64>) -> String {
    match (*rolls.start(), *rolls.end()) {
        (i64::MIN, last) => format!("..{last}"),
        (first, i64::MAX) => format!("{first}.."),
        (first, last) if first == last => first.to_string(),
        (first, last) => format!("{first}..{last}"),
    }
}

/// Where each table starts whose dice the sheet leaves unsaid.
pub(crate) fn without_dice(sheet: &Sheet, file: usize) -> Vec<Origin> {
    let cells = cell::place(sheet, file);
    let listings = listings(sheet).and_then(Result::ok).unwrap_or_default();
    let unsaid = listings.iter().filter(|listing| listing.dice.is_none());
    unsaid.map(|listing| nearest(&cells, listing.at).origin).collect()
}

/// The cells of a plain sheet that reads as `listings` do, and has nothing else.
pub(crate) fn cells(listings: Vec<Listing>) -> Vec<Cell> {
    let guarded =
        |text: &str| if spelling::needs_guard(text) { format!("'{text}") } else { text.into() };
    let mut rows = Vec::new();
    for listing in with_ids(listings) {
        // TOML may overrule the dice of a title, and not those of a cell.
        let in_title = listing.dice.filter(|_| listing.dice_at.is_none());
        rows.extend(in_title.map(|dice| vec![format!("on {dice}")]));
        rows.push(HEADINGS.map(str::to_owned).into());
        let dice = listing.dice_at.and(listing.dice).map(|it| it.to_string()).unwrap_or_default();
        let id = listing.named_at.map(|_| guarded(&listing.name)).unwrap_or_default();
        let first = rows.len();
        rows.extend(listing.entries.iter().map(
            |Entry { rolls, text, japanese, actions, .. }| {
                let actions = actions.as_ref().map_or("", layout::Cell::text).to_owned();
                vec![spelled(rolls), guarded(text), guarded(japanese), actions]
            },
        ));
        rows.resize(rows.len().max(first + 1), vec![String::new(); 4]);
        rows[first].extend([dice, id]);
    }
    let cells = rows.into_iter().zip(1..).flat_map(|(texts, row)| {
        texts.into_iter().zip(1..).map(move |(text, column)| Cell {
            row,
            column,
            content: Content::Text,
            text,
        })
    });
    cells.filter(|cell| !cell.text.is_empty()).collect()
}
