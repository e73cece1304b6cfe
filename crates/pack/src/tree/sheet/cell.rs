//! From the text of one cell to a value.

use std::collections::HashSet;
use std::ops::{Deref, Range};

use delvekit_dice::table::spelling;

use super::number::{self, Notation, Numeral, Trust};
use crate::fault::Faults;
use crate::source::{Cell, Content, Extent, Sheet};
use crate::tree::parse::parse_inline;
use crate::tree::{Node, Origin, Value};

const YES: [&str; 10] = ["true", "yes", "y", "1", "x", "✓", "○", "はい", "wahr", "vrai"];
const NO: [&str; 8] = ["false", "no", "n", "0", "×", "いいえ", "falsch", "faux"];

/// What a column holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Kind {
    Text,
    Truth,
    /// A number or a formula.
    Figure,
    Roll,
    List,
    /// A word, a figure, or TOML that starts with a bracket, a brace or a quote.
    Any,
}

/// A cell, and the place that a fault in it points to.
#[derive(Clone, Copy)]
pub(super) struct Placed<'s> {
    cell: &'s Cell,
    pub(super) origin: Origin,
}

impl Deref for Placed<'_> {
    type Target = Cell;

    fn deref(&self) -> &Cell {
        self.cell
    }
}

impl Placed<'_> {
    pub(super) fn node(&self, value: Value) -> Node {
        Node { value, origin: self.origin, key: self.origin }
    }
}

pub(super) fn place(sheet: &Sheet, file: usize) -> Vec<Placed<'_>> {
    let origin = |index, cell: &Cell| Origin { file, cell: index, start: 0, end: cell.text.len() };
    let cells = sheet.cells.iter().enumerate();
    cells.map(|(index, cell)| Placed { cell, origin: origin(index, cell) }).collect()
}

pub(super) fn rows<'c, 's>(cells: &'c [Placed<'s>]) -> impl Iterator<Item = &'c [Placed<'s>]> {
    cells.chunk_by(|left, right| left.row == right.row)
}

pub(super) fn is_failed_formula(cell: &Cell) -> bool {
    cell.content == Content::Error || spelling::is_formula_error(&cell.text)
}

/// Whether a formula would be taken for something else in a column of figures.
#[cfg(any(feature = "export", feature = "edit"))]
pub(super) fn passes_for_numeral(formula: &str) -> bool {
    number::read(formula, Notation::default(), Trust::None) != Numeral::Formula
}

/// A cell's text, unless the spreadsheet has made something else of it.
pub(super) fn text(cell: &Placed, faults: &mut Faults) -> Option<String> {
    if cell.content == Content::Date {
        return refuse_date(cell, faults);
    } else if cell.content == Content::Uncalculated {
        let hint = "open the workbook in a spreadsheet, recalculate it and save it";
        faults.add(cell.origin, "this formula has no saved value").suggest(hint);
        return None;
    } else if is_failed_formula(cell) {
        let hint = "mend it or, if it is meant as text, start it with '";
        faults.add(cell.origin, "the spreadsheet's formula gives an error").suggest(hint);
        return None;
    }
    Some(spelling::unguarded(&cell.text).to_owned())
}

fn refuse_date<T>(cell: &Placed, faults: &mut Faults) -> Option<T> {
    faults
        .add(cell.origin, "this is a date, which is what a spreadsheet makes of `1-3` or `1/2`")
        .suggest("retype a range as `1..3`, and a formula in brackets");
    None
}

/// The reader of one sheet's cells.
pub(super) struct Values {
    notation: Notation,
    extent: Extent,
    /// The columns in which some number shows which mark is the decimal one.
    fractional: HashSet<u32>,
    /// The columns whose stats keep three decimals or more.
    fine: HashSet<u32>,
}

impl Values {
    pub(super) fn new<'c>(
        sheet: &Sheet,
        figures: impl Iterator<Item = &'c Placed<'c>>,
        fine: HashSet<u32>,
    ) -> Self {
        let typed = figures.filter(|cell| cell.content == Content::Text);
        let proofs: Vec<_> =
            typed.filter_map(|it| Some((it.column, number::decimal_mark(&it.text)?))).collect();
        Self {
            notation: Notation::of(sheet.delimiter, proofs.iter().map(|&(_, mark)| mark)),
            extent: sheet.extent,
            fractional: proofs.iter().map(|&(column, _)| column).collect(),
            fine,
        }
    }

    fn trust(&self, cell: &Placed) -> Trust {
        if self.extent != Extent::File || self.fractional.contains(&cell.column) {
            Trust::Full
        } else if self.fine.contains(&cell.column) {
            Trust::UnlessRound
        } else {
            Trust::None
        }
    }

    pub(super) fn read(&self, cell: &Placed, kind: Kind, faults: &mut Faults) -> Option<Node> {
        let text = text(cell, faults)?;
        Some(cell.node(match kind {
            Kind::Text | Kind::Roll => Value::Text(text),
            Kind::Truth => truth(text),
            Kind::Any if text.starts_with(['{', '[', '"']) => {
                return parse_inline(&cell.text, cell.origin, faults);
            }
            Kind::Figure | Kind::Any => self.figure(cell, text, faults)?,
            Kind::List => list(cell, faults)?,
        }))
    }

    /// A figure that may be written as charts of strengths and weaknesses have it: `2×`, `½`.
    pub(super) fn factor(&self, cell: &Placed, faults: &mut Faults) -> Option<Node> {
        let text = text(cell, faults)?;
        let figure = match text.trim_matches(['×', 'x', 'X', '倍', ' ']) {
            "½" => "0.5",
            "¼" => "0.25",
            bare if bare.contains(char::is_numeric) => bare,
            _ => &text,
        };
        Some(cell.node(self.figure(cell, figure.to_owned(), faults)?))
    }

    fn figure(&self, cell: &Placed, text: String, faults: &mut Faults) -> Option<Value> {
        if cell.content == Content::Number {
            return Some(Value::Number(text.trim_end_matches('%').to_owned()));
        }
        let (message, hint) = match number::read(&text, self.notation, self.trust(cell)) {
            Numeral::Number(digits) => return Some(Value::Number(digits)),
            Numeral::Bracketed if self.extent == Extent::File => (
                "a number in brackets could be a negative one".to_owned(),
                "write it without them, and with `-` if it is".to_owned(),
            ),
            Numeral::Formula | Numeral::Bracketed => return Some(truth_or_formula(text)),
            Numeral::Date => return refuse_date(cell, faults),
            Numeral::Range => (
                "this could be a range or a subtraction".to_owned(),
                "write one number, or a formula in brackets".to_owned(),
            ),
            Numeral::Ambiguous { whole, decimal } => (
                format!("this could be {whole} or {decimal}"),
                format!("write `{whole}`, or `{decimal}0`"),
            ),
        };
        faults.add(cell.origin, message).suggest(hint);
        None
    }
}

fn truth(text: String) -> Value {
    match spelling::plain(&text).as_str() {
        word if YES.contains(&word) => Value::Truth(true),
        word if NO.contains(&word) => Value::Truth(false),
        _ => Value::Text(text),
    }
}

/// A spreadsheet writes `true` in capitals, which no formula knows.
fn truth_or_formula(text: String) -> Value {
    text.to_lowercase().parse().map_or(Value::Text(text), Value::Truth)
}

/// Ids and inline tables, with commas, semicolons or line breaks between them.
pub(super) fn list(cell: &Placed, faults: &mut Faults) -> Option<Value> {
    if cell.text.starts_with('[') {
        return parse_inline(&cell.text, cell.origin, faults).map(|list| list.value);
    }
    let item = |span: Range<usize>| {
        let padded = &cell.text[span.clone()];
        let (text, start) = (padded.trim(), span.end - padded.trim_start().len());
        let origin = Origin { start, end: start + text.len(), ..cell.origin };
        match text.chars().next()? {
            '{' | '"' => parse_inline(text, origin, faults),
            _ => Some(Node { value: Value::Text(text.to_owned()), origin, key: origin }),
        }
    };
    Some(Value::List(items(&cell.text).into_iter().filter_map(item).collect()))
}

/// Splits at each separator that is outside braces and quotes.
fn items(text: &str) -> Vec<Range<usize>> {
    let (mut items, mut start, mut depth) = (Vec::new(), 0, 0_usize);
    let (mut quote, mut is_escaped) = (None, false);
    for (at, letter) in text.char_indices() {
        match (quote, letter) {
            (Some(_), _) if std::mem::take(&mut is_escaped) => {}
            (Some('"'), '\\') => is_escaped = true,
            (Some(open), _) => quote = Some(open).filter(|&open| open != letter),
            (None, '"' | '\'') => quote = Some(letter),
            (None, '{') => depth += 1,
            (None, '}') => depth = depth.saturating_sub(1),
            (None, ',' | ';' | '\n' | '、' | '，') if depth == 0 => {
                items.push(start..at);
                start = at + letter.len_utf8();
            }
            _ => {}
        }
    }
    items.push(start..text.len());
    items
}
