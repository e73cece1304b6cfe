//! Foundry VTT's RollTable, as "Export Data" writes it in versions 9 to 13.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use quick_xml::escape::{resolve_predefined_entity, unescape_with};
use serde::Deserialize;
use serde_json::Value;

use super::{Fault, FileError, Place};
use crate::table::layout::{self, Entry, Listing, Misread, Spot, Weight};
use crate::table::spelling;

#[derive(Deserialize)]
struct RollTable {
    name: Option<String>,
    formula: Option<String>,
    results: Vec<Value>,
}

/// A spot's row is the number of a result, and its column that of the table.
pub(super) fn listings(json: &str) -> Result<Vec<Listing>, FileError> {
    let document: Value = serde_json::from_str(json).map_err(|error| {
        let cause = error.to_string();
        let cause = cause.split(" at line").next().unwrap_or_default().to_owned();
        Fault::NotJson(cause).at(Place::Line(error.line().max(1)))
    })?;
    let tables = document.as_array().map_or(std::slice::from_ref(&document), Vec::as_slice);
    let tables =
        tables.iter().zip(1..).filter_map(|(it, at)| Some((RollTable::deserialize(it).ok()?, at)));
    tables.map(|(table, at)| listing(&table, at).map_err(|it| FileError::of(it, place))).collect()
}

pub(super) fn place(at: Spot) -> Place {
    Place::Result { table: at.column, result: at.row }
}

fn listing(table: &RollTable, column: usize) -> Result<Listing, Misread> {
    let at = Spot { row: 1, column };
    let name = table.name.as_deref().map(super::lines::shortened).unwrap_or_default();
    let mut listing = Listing { name, at, ..Listing::default() };
    let results = table.results.iter().zip(1..).map(|(it, row)| (it, Spot { row, column }));
    if !table.results.is_empty() && table.results.iter().all(|it| it.get("range").is_none()) {
        let mut weights = Vec::new();
        for (result, at) in results {
            let weight = result.get("weight").map_or("1".to_owned(), figure);
            let fault = || layout::Fault::NotAWeight(weight.as_str().into()).at(at);
            weights.push(Weight::parse(&weight).ok_or_else(fault)?);
            listing.entries.push(Entry::new(0..=0, at, text(result)));
        }
        listing.weigh(weights, "weight")?;
        return Ok(listing);
    }
    let mut places = BTreeMap::new();
    for (result, at) in results {
        let fault =
            || layout::Fault::expected("`[1, 3]` のような `range`", "a `range`, such as `[1, 3]`");
        let rolls = range(result).ok_or_else(|| fault().at(at))?;
        // Foundry draws every result of a range.
        let place = *places.entry(rolls.clone().into_inner()).or_insert(listing.entries.len());
        match listing.entries.get_mut(place) {
            Some(entry) => entry.text.extend([", ", &text(result)]),
            None => listing.entries.push(Entry::new(rolls, at, text(result))),
        }
    }
    if let Some(formula) = table.formula.as_deref().filter(|it| !it.trim().is_empty()) {
        // To Foundry, `d66` has 66 sides.
        let dice = spelling::dice(if formula == "d66" { "1d66" } else { formula });
        listing.dice = Some(dice.ok_or_else(|| layout::Fault::NotDice(formula.into()).at(at))?);
        listing.dice_at = Some(at);
    }
    Ok(listing)
}

fn range(result: &Value) -> Option<RangeInclusive<i64>> {
    let [first, last] = &result.get("range")?.as_array()?[..] else { return None };
    Some(figure(first).parse::<i32>().ok()?.into()..=figure(last).parse::<i32>().ok()?.into())
}

/// A number, which other programs write as `3.0` or `"3"` too.
fn figure(value: &Value) -> String {
    value.as_f64().map_or_else(|| value.to_string().replace('"', ""), |it| it.to_string())
}

/// Version 13 has a name and a description in place of the text.
fn text(result: &Value) -> String {
    let parts = ["name", "text", "description"].map(|key| result.get(key).and_then(Value::as_str));
    let parts = parts.into_iter().chain([result.as_str()]).flatten().map(without_markup);
    let mut parts = Vec::from_iter(parts.filter(|part| !part.is_empty()));
    parts.dedup();
    parts.join(": ")
}

/// HTML as plain text, with a link such as `@UUID[Actor.1]{Goblin}` as its label.
fn without_markup(html: &str) -> String {
    let mut text = String::new();
    for part in html.split_inclusive('>') {
        let tag = part.strip_suffix('>').and_then(|it| it.rsplit_once('<'));
        match tag
            .filter(|(_, tag)| tag.starts_with(|it: char| it.is_ascii_alphabetic() || it == '/'))
        {
            Some((before, tag)) => {
                let ends_line =
                    ["/p", "/li", "/div", "/tr", "/h", "br"].iter().any(|it| tag.starts_with(it));
                text.extend([before, if ends_line { "\n" } else { "" }]);
            }
            None => text += part,
        }
    }
    let mut parts = text.split('@');
    let mut plain = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let link = part.split_once("]{").filter(|(target, _)| target.contains('['));
        match link.and_then(|(_, rest)| rest.split_once('}')) {
            Some((label, rest)) => plain.extend([label, rest]),
            None => plain.extend(["@", part]),
        }
    }
    let entity = |name: &str| resolve_predefined_entity(name).or((name == "nbsp").then_some(" "));
    unescape_with(&plain, entity).as_deref().unwrap_or(&plain).trim().to_owned()
}
