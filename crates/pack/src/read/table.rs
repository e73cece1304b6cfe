//! `[table]`: rows that dice choose among.

use std::ops::RangeInclusive;

use delvekit_dice::{Dice, RangeTable};
use delvekit_engine::Id;
use delvekit_engine::def::{Kind, Scope, Table, TableRow};

use super::{Decode, Fields, Owner, Reader};
use crate::tree::Node;

pub(super) fn table(fields: &mut Fields, _: Id<Table>) -> Table {
    fields.scope(Scope::of_units().rolling());
    fields.context().targets = Some(Kind::Unit);
    fields.context().owner = Owner::Adventure;
    let dice = fields.required("dice", "the dice that it is rolled with, such as `2D6`");
    let before = fields.reader.faults.count();
    let rows =
        fields.required_with("rows", "a row for each range of sums", |it, node| it.list(node, row));
    // A row that could not be read would show up again as a gap.
    let whole = dice.zip(rows).filter(|_| fields.reader.faults.count() == before);
    let rows = whole.and_then(|(dice, rows)| {
        RangeTable::new(dice, rows).map_err(|it| fields.fault("rows", it.to_string())).ok()
    });
    Table { rows }
}

fn row(reader: &mut Reader, node: &Node) -> Option<(RangeInclusive<i64>, TableRow)> {
    reader.fields(node, |fields| {
        let text = fields.or_default("text", "what is shown");
        let actions = fields.or_default("actions", "what is done");
        Some((
            fields.required_with("roll", "a sum, or a range such as `2..4`", sums)?,
            TableRow { text, actions },
        ))
    })?
}

fn sums(reader: &mut Reader, node: &Node) -> Option<RangeInclusive<i64>> {
    let Some(text) = node.text() else {
        return reader.whole(node, 0, 10_000_000).map(|sum| sum..=sum);
    };
    let (first, last) = text.split_once("..").or(text.split_once('-')).unwrap_or((text, text));
    let range = first.trim().parse().ok().zip(last.trim().parse().ok());
    range
        .map(|(first, last)| first..=last)
        .or_else(|| reader.expected(node, "a sum or a range of sums"))
}

impl Decode for Dice {
    fn decode(reader: &mut Reader, node: &Node) -> Option<Self> {
        reader
            .text(node)?
            .parse()
            .map_or_else(|error| reader.refuse(node, format!("{error}")), Some)
    }
}
