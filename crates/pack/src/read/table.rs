//! `[table]`, and the `roll` action.

use std::ops::RangeInclusive;

use delvekit_dice::RangeTable;
use delvekit_dice::table::{TableDice, spelling};
use delvekit_engine::def::{Table, TableId, TableRow, Verb};

use super::verb::keystone;
use super::{Decode, Fields, Owner, Reader, parameter};
use crate::tree::Node;

const MOST_SUM: i64 = 10_000_000;

pub(super) fn roll(fields: &mut Fields) -> Option<Verb> {
    let table = keystone(fields, "table", "the table to roll")?;
    fields.reader.note_dice(fields.node);
    fields.reader.note_call(Owner::Table(table));
    let plus = fields.optional("plus", "what is added to the dice");
    let parameters = fields.reader.defs.tables[table].parameters.clone();
    Some(Verb::Roll { table, plus, arguments: fields.arguments(&parameters) })
}

pub(super) fn table(fields: &mut Fields, id: TableId) -> Table {
    let parameters = fields.reader.defs.tables[id].parameters.clone();
    parameter::bring_into_scope(fields, Owner::Table(id), &parameters);
    let dice: Option<TableDice> =
        fields.required("dice", "the dice that it is rolled with, such as `2D6`");
    let before = fields.reader.faults.count();
    let rows =
        fields.required_with("rows", "a row for each range of sums", |it, node| it.list(node, row));
    // A row that could not be read would show up again as a gap.
    let whole = dice.zip(rows).filter(|_| fields.reader.faults.count() == before);
    let mut reach = (i64::MAX, i64::MIN);
    let rows = whole.and_then(|(dice, mut rows)| {
        for (place, (sums, row)) in rows.iter_mut().enumerate() {
            row.place = place;
            *sums = dice.close(sums.clone());
            reach = (reach.0.min(*sums.start()), reach.1.max(*sums.end()));
        }
        RangeTable::with_dice(dice, rows).map_err(|it| fields.fault("rows", it.to_string())).ok()
    });
    Table { parameters, rows, reach }
}

fn row(reader: &mut Reader, node: &Node) -> Option<(RangeInclusive<i64>, TableRow)> {
    reader.fields(node, "row", |fields| {
        let text = fields.or_default("text", "what is shown");
        let actions = fields.or_default("actions", "what is done");
        Some((
            fields.required_with("roll", "a sum, or a range such as `2..4`", sums)?,
            TableRow { place: 0, text, actions },
        ))
    })?
}

fn sums(reader: &mut Reader, node: &Node) -> Option<RangeInclusive<i64>> {
    if node.text().is_none() {
        return reader.whole(node, -MOST_SUM, MOST_SUM).map(|sum| sum..=sum);
    }
    let text = reader.text(node)?;
    let (first, last) = text.split_once("..").or(text.split_once('-')).unwrap_or((text, text));
    let range = first.trim().parse().ok().zip(last.trim().parse().ok());
    let is_bounded =
        |end: &i64| (-MOST_SUM..=MOST_SUM).contains(end) || [i64::MIN, i64::MAX].contains(end);
    let plain = range.map(|(first, last): (i32, i32)| first.into()..=last.into());
    let range = plain.clone().filter(|it| !it.is_empty()).or(spelling::roll(text).ok()).or(plain);
    range
        .filter(|range| is_bounded(range.start()) && is_bounded(range.end()))
        .or_else(|| reader.expected(node, "a sum or a range of sums"))
}

impl Decode for TableDice {
    fn decode(reader: &mut Reader, node: &Node) -> Option<Self> {
        let text = reader.text(node)?;
        let dice = spelling::dice(text).map_or_else(|| text.parse(), Ok);
        dice.map_or_else(|error| reader.refuse(node, format!("{error}")), Some)
    }
}
