//! Reading a table, and the command that rolls it.

use std::ops::RangeInclusive;
use std::sync::Arc;

use super::text;
use crate::RangeTable;
use crate::format::formula::{Text, Value};
use crate::format::table::Table;
use crate::format::tree::{Entry, Kind, Node, Read};
use crate::table::{D66Order, TableDice, spelling};

pub(super) const KEYS: &[&str] = &["name", "ja", "en", "dice", "rows", "pattern", "text"];
pub(super) const ROW_KEYS: &[&str] = &["roll", "text", "ja", "en"];

pub(super) fn read(Entry { name, value: node, .. }: &Entry) -> Read<Arc<Table>> {
    let is_titled = ["name", "ja", "en"].iter().any(|key| node.get(key).is_some());
    node.with_keys(KEYS)?;
    let title =
        text::plain(&if is_titled { node.clone() } else { node.holding_text(name) }, "name")?;
    let dice = node.optional("dice", dice)?.map(|(dice, _)| dice);
    let rows = node.optional("rows", |written| rows(written, dice))?.unwrap_or_default();
    Ok(Arc::new(Table { key: name.to_string(), title: title.into(), rows }))
}

/// With the formula that rolls them.
fn dice(node: &Node) -> Read<(TableDice, String)> {
    let odd = || node.fault("expected dice such as `2D6`, `D66`, `D66A` or `D66D`");
    let dice = node.text()?.parse().map_err(|_| odd())?;
    let formula = match dice {
        TableDice::Sum(dice) => format!("sum(roll({}, {}))", dice.count(), dice.sides()),
        TableDice::D66(D66Order::AsRolled) => "number(roll(2, 6))".to_owned(),
        TableDice::D66(D66Order::Ascending) => "number(sort(roll(2, 6)))".to_owned(),
        TableDice::D66(D66Order::Descending) => "number(reverse(sort(roll(2, 6))))".to_owned(),
        _ => return Err(odd()),
    };
    Ok((dice, formula))
}

fn rows(node: &Node, dice: Option<TableDice>) -> Read<Vec<(RangeInclusive<i64>, Value)>> {
    let mut rows: Vec<(RangeInclusive<i64>, Value)> = Vec::new();
    for row in node.items() {
        if let Kind::Table(_) = row.kind {
            row.with_keys(ROW_KEYS)?;
        }
        let last = rows.last().map(|(rolls, _)| *rolls.end());
        let next = match (dice, last) {
            (Some(dice @ TableDice::D66(_)), _) | (Some(dice), None) => {
                dice.values().find(|&roll| Some(roll) > last)
            }
            _ => last.map_or(Some(1), |last| last.checked_add(1)),
        };
        let rolls = row.optional("roll", rolls)?.or(next.map(|next| next..=next));
        let rolls = rolls.ok_or_else(|| row.fault("no roll is left for this row"))?;
        if last >= Some(*rolls.start()) {
            return Err(row.fault("this row must start above the one before it"));
        }
        let text = text::plain(row, "text")?;
        rows.push((rolls, Text::authored(&text.ja, &text.en).into()));
    }
    if let Some(dice) = dice {
        let closed = rows.iter().map(|(rolls, _)| (dice.close(rolls.clone()), ()));
        RangeTable::with_dice(dice, closed).map_err(|fault| node.fault(fault.to_string()))?;
    }
    Ok(rows)
}

fn rolls(node: &Node) -> Read<RangeInclusive<i64>> {
    match &node.kind {
        &Kind::Number(roll) => Some(roll..=roll),
        Kind::Text(text) => spelling::roll(text).ok().filter(|rolls| !rolls.is_empty()),
        _ => None,
    }
    .ok_or_else(|| node.fault("expected a number, or a range such as `\"3-5\"` or `\"13+\"`"))
}

/// The command that a table with dice stands for.
pub(super) fn command(Entry { name, key, value: node }: &Entry) -> Read<Option<Node>> {
    let Some((_, roll)) = node.optional("dice", dice)? else { return Ok(None) };
    let written = |text: &str| key.holding_text(text);
    let escape = |it: char| (!it.is_alphanumeric()).then_some('\\').into_iter().chain([it]);
    let pattern = written(&String::from_iter(name.chars().flat_map(escape)));
    let quoted = name.replace('\'', "''").replace('{', "{{").replace('}', "}}");
    let text = key.holding(Kind::List([written("{title}({roll})"), written("{row}")].into()));
    let lets = key.holding_table([
        ("roll", written(&roll)),
        ("title", written(&format!("title('{quoted}')"))),
        ("row", written(&format!("row('{quoted}', roll)"))),
    ]);
    Ok(Some(key.holding_table([
        ("pattern", node.get("pattern").cloned().unwrap_or(pattern)),
        ("let", lets),
        ("value", written("roll")),
        ("text", node.get("text").cloned().unwrap_or(text)),
    ])))
}
