//! What calamine does not tell of an xls file: which numbers are shown as percentages, and how
//! large the cells will be. The records are those of Microsoft's specification MS-XLS.

use std::collections::{BTreeMap, BTreeSet};

use super::{CELL_BYTES, Fault, MOST_SHEETS, MOST_WORKBOOK_BYTES, Position, Room, value};

const FORMULA: u16 = 0x0006;
const END: u16 = 0x000A;
const CONTINUE: u16 = 0x003C;
const SHEET: u16 = 0x0085;
const ROW_OF_NUMBERS: u16 = 0x00BD;
const STYLE: u16 = 0x00E0;
const SHARED_TEXTS: u16 = 0x00FC;
const SHARED_TEXT_CELL: u16 = 0x00FD;
const NUMBER: u16 = 0x0203;
const SHORT_NUMBER: u16 = 0x027E;
const FORMAT: u16 = 0x041E;
const START: u16 = 0x0809;
const EXCEL_97: u16 = 0x0600;
/// `0%` and `0.00%`.
const BUILT_IN_PERCENTAGES: [u16; 2] = [9, 10];

/// Of one tab.
#[derive(Default)]
pub(super) struct Survey {
    pub(super) percentages: BTreeSet<Position>,
    pub(super) formulas: Vec<Position>,
}

/// A survey of each tab in order, unless their cells would pass the limit.
pub(super) fn survey(stream: &[u8]) -> Result<Vec<Survey>, Fault> {
    let globals = || records(stream).take_while(|&(kind, _)| kind != END);
    let all = |wanted| globals().filter(move |&(kind, _)| kind == wanted).map(|(_, data)| data);
    let has_flags = all(START).next().and_then(|it| word(it, 0)) == Some(EXCEL_97);
    let formats = all(FORMAT).filter_map(|it| Some((word(it, 0)?, is_percentage(it, has_flags)?)));
    let formats = BTreeMap::from_iter(formats);
    let styles = Vec::from_iter(all(STYLE).map(|style| {
        let format = word(style, 2).unwrap_or_default();
        formats.get(&format).copied().unwrap_or(BUILT_IN_PERCENTAGES.contains(&format))
    }));
    if all(SHARED_TEXTS).nth(1).is_some() {
        return Err(Fault::NotAWorkbook);
    }
    let mut texts = globals().skip_while(|&(kind, _)| kind != SHARED_TEXTS);
    let first = texts.next().and_then(|(_, data)| data.get(8..)).unwrap_or_default();
    let rest = texts.take_while(|&(kind, _)| kind == CONTINUE).map(|(_, data)| data);
    let mut texts = Texts { chunk: first, rest };
    let lengths = Vec::from_iter(std::iter::from_fn(|| texts.next_length()));

    Room(MOST_SHEETS).take(all(SHEET).count())?;
    let room = &mut Room(MOST_WORKBOOK_BYTES);
    let tab = |sheet| {
        let start = long(sheet, 0).and_then(|at| stream.get(at..)).ok_or(Fault::NotAWorkbook)?;
        survey_tab(start, &styles, &lengths, room)
    };
    all(SHEET).map(tab).collect()
}

fn survey_tab(
    start: &[u8],
    styles: &[bool],
    lengths: &[usize],
    room: &mut Room,
) -> Result<Survey, Fault> {
    let (mut survey, mut depth) = (Survey::default(), 0);
    for (kind, data) in records(start) {
        room.take(CELL_BYTES.max(data.len()))?;
        let [row, column] = [0, 2].map(|at| u32::from(word(data, at).unwrap_or_default()));
        let mut number = |column, style: &[u8]| {
            if word(style, 0).and_then(|it| styles.get(usize::from(it))) == Some(&true) {
                survey.percentages.insert((row, column));
            }
        };
        let cells = data.get(4..).unwrap_or_default();
        match kind {
            START => depth += 1,
            END if depth <= 1 => break,
            END => depth -= 1,
            // A chart within the tab.
            _ if depth > 1 => {}
            NUMBER | SHORT_NUMBER => number(column, cells),
            ROW_OF_NUMBERS => {
                cells.chunks_exact(6).zip(column..).for_each(|(it, at)| number(at, it))
            }
            FORMULA => {
                number(column, cells);
                survey.formulas.push((row, column));
            }
            SHARED_TEXT_CELL => {
                let length = long(data, 6).and_then(|it| lengths.get(it).copied());
                room.take(length.unwrap_or(u16::MAX.into()))?;
            }
            _ => {}
        }
    }
    Ok(survey)
}

fn records(mut stream: &[u8]) -> impl Iterator<Item = (u16, &[u8])> {
    std::iter::from_fn(move || {
        let (kind, length) = (word(stream, 0)?, word(stream, 2)?);
        let data;
        (data, stream) = stream[4..].split_at_checked(length.into())?;
        Some((kind, data))
    })
}

/// Before Excel 97, a text has a shorter length and no flags.
fn is_percentage(format: &[u8], has_flags: bool) -> Option<bool> {
    let letters = format.get(if has_flags { 5.. } else { 3.. })?;
    let width = if has_flags && format[4] & 1 == 1 { 2 } else { 1 };
    let letter = |bytes: &[u8]| if let [low] | [low, 0] = *bytes { low.into() } else { '?' };
    Some(value::shows_percentage(&String::from_iter(letters.chunks(width).map(letter))))
}

/// The shared texts, which run on from one record into the next.
struct Texts<'a, Rest> {
    chunk: &'a [u8],
    rest: Rest,
}

impl<'a, Rest: Iterator<Item = &'a [u8]>> Texts<'a, Rest> {
    fn next_length(&mut self) -> Option<usize> {
        let length = usize::from(word(self.take(2)?, 0)?);
        let mut flags = self.take(1)?[0];
        let runs = if flags & 8 == 0 { 0 } else { usize::from(word(self.take(2)?, 0)?) };
        let phonetics = if flags & 4 == 0 { 0 } else { long(self.take(4)?, 0)? };
        let mut letters = length;
        loop {
            let width = 1 + usize::from(flags & 1);
            let here = letters.min(self.chunk.len() / width);
            (self.chunk, letters) = (&self.chunk[here * width..], letters - here);
            if letters == 0 {
                break;
            }
            // Each record says anew how wide its letters are.
            (flags, self.chunk) = self.rest.next()?.split_first().map(|(it, rest)| (*it, rest))?;
        }
        let mut extra = phonetics.checked_add(4 * runs)?;
        while extra > self.chunk.len() {
            (extra, self.chunk) = (extra - self.chunk.len(), self.rest.next()?);
        }
        self.chunk = &self.chunk[extra..];
        Some(length)
    }

    fn take(&mut self, count: usize) -> Option<&'a [u8]> {
        if self.chunk.is_empty() {
            self.chunk = self.rest.next()?;
        }
        self.chunk.split_off(..count)
    }
}

fn word(data: &[u8], at: usize) -> Option<u16> {
    Some(u16::from_le_bytes(*data.get(at..)?.first_chunk()?))
}

fn long(data: &[u8], at: usize) -> Option<usize> {
    u32::from_le_bytes(*data.get(at..)?.first_chunk()?).try_into().ok()
}
