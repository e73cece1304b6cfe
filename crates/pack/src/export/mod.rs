//! A pack's creatures, cards, tables and lookups, written as the spreadsheets that it can load.

mod chart;
mod file;

use indexmap::{IndexMap, IndexSet};

use crate::fault::Faults;
use crate::tree::sheet::cell::{Kind, passes_for_numeral};
use crate::tree::sheet::header::{Subject, is_free};
use crate::tree::{self, Node, Value};
use crate::{Diagnostic, Diagnostics, Pack};
use file::{Entry, Grid};

/// A kind of spreadsheet file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SheetFormat {
    /// A file for each sheet, with commas between cells.
    Csv,
    /// A file for each sheet, with tabs between cells.
    Tsv,
    /// One workbook.
    Xlsx,
}

impl Pack {
    /// The creatures, cards, roll tables and lookups as named files, those of the packs that it
    /// extends included. They are as written: `like` is kept, and overrides are left out.
    pub fn export(&self, format: SheetFormat) -> Result<Vec<(String, Vec<u8>)>, Diagnostics> {
        let mut faults = Faults::new(self.source.files());
        let tree = tree::as_written(&self.source, &mut faults);
        let root = tree.ok_or_else(|| faults.into_diagnostics())?.root;
        let grids = Subject::ALL.into_iter().filter_map(|subject| grid(subject, &root));
        file::write(&grids.chain(chart::grid(&root)).collect::<Vec<_>>(), format)
            .map_err(|cause| Diagnostic::unlocated(format!("cannot write a sheet: {cause}")).into())
    }
}

/// The cells of one row, by heading.
type Row = IndexMap<String, Entry>;

fn grid(subject: Subject, root: &Node) -> Option<Grid> {
    let definitions = root.get(subject.section())?.entries();
    let rows: Vec<_> = definitions.flat_map(|(id, node)| rows(subject, id, node)).collect();
    let is_used = |heading: &str| rows.iter().any(|row| row.contains_key(heading));
    // A header is known by these, even with nothing under them.
    let is_needed = |heading| matches!(heading, "like" | "happening" | "text");
    let (prose, keys): (Vec<_>, Vec<_>) = [subject.section(), "dice"]
        .into_iter()
        .chain(subject.columns().iter().map(|it| it.0))
        .filter(|&heading| is_used(heading) || is_needed(heading))
        .partition(|heading| heading.starts_with("about"));
    let stats =
        rows.iter().flat_map(Row::keys).map(String::as_str).filter(|it| !prose.contains(it));
    let headings: IndexSet<_> =
        keys.into_iter().chain(stats).chain(prose.iter().copied()).collect();
    let header = headings.iter().map(|&it| Some(Entry::Text(it.to_owned()))).collect();
    let body = rows.iter().map(|row| headings.iter().map(|&it| row.get(it).cloned()).collect());
    let name = match subject {
        Subject::Creatures => "creatures",
        Subject::Cards => "cards",
        Subject::Rows => "tables",
    };
    (!rows.is_empty()).then(|| Grid { name, rows: [header].into_iter().chain(body).collect() })
}

fn rows(subject: Subject, id: &str, definition: &Node) -> Vec<Row> {
    let entries = match subject.list() {
        Some(list) => definition.get(list).map_or(&[][..], Node::items),
        None => std::slice::from_ref(definition),
    };
    let row = |entry| {
        let mut row = Row::from([(subject.section().to_owned(), Entry::Text(id.to_owned()))]);
        row.extend(
            definition.get("dice").map(|dice| ("dice".to_owned(), written(dice, Kind::Text))),
        );
        for &(heading, path, kind) in subject.columns() {
            row.extend(follow(entry, path).map(|node| (heading.to_owned(), written(node, kind))));
        }
        if subject == Subject::Cards {
            row.entry("count".to_owned()).or_insert(Entry::Number("1".to_owned()));
        }
        row.extend(stats(subject, entry));
        let piles = entry.get("piles").into_iter().flat_map(Node::entries);
        row.extend(piles.map(|(id, cards)| (format!("piles.{id}"), written(cards, Kind::List))));
        row
    };
    entries.iter().map(row).collect()
}

/// Plain text stands for its English.
fn follow<'n>(node: &'n Node, path: &[&str]) -> Option<&'n Node> {
    path.iter().try_fold(node, |node, &key| {
        node.get(key).or(node.text().filter(|_| key == "en").map(|_| node))
    })
}

fn stats(subject: Subject, entry: &Node) -> impl Iterator<Item = (String, Entry)> {
    let (holder, keys) = match subject {
        Subject::Creatures => (entry.get("stats"), &[][..]),
        Subject::Cards => (Some(entry), subject.columns()),
        Subject::Rows => (None, &[][..]),
    };
    let stats = holder.into_iter().flat_map(Node::entries);
    stats.filter(move |(id, _)| keys.iter().all(|key| key.0 != *id)).map(|(id, node)| {
        let heading = if is_free(id) { id.to_owned() } else { format!("stats.{id}") };
        (heading, written(node, Kind::Figure))
    })
}

fn written(node: &Node, kind: Kind) -> Entry {
    let number = |text: &str| text.trim().parse::<delvekit_engine::Fixed>().ok();
    match (&node.value, kind) {
        (Value::Number(text) | Value::Text(text), Kind::Figure | Kind::Roll)
            if let Some(it) = number(text) =>
        {
            Entry::Number(it.to_string())
        }
        (Value::Text(formula), Kind::Figure) if passes_for_numeral(formula) => {
            Entry::Text(format!("({formula})"))
        }
        // A spreadsheet would make a date of `1-3`.
        (Value::Text(sums), Kind::Roll) if !sums.contains("..") && !sums.ends_with('-') => {
            Entry::Text(sums.replacen('-', "..", 1))
        }
        (Value::List(items), _) if items.is_empty() => Entry::Text("[]".to_owned()),
        (_, Kind::List) => Entry::Text(joined(node.items().iter().map(item))),
        (Value::Text(text), _) => Entry::Text(text.clone()),
        _ => Entry::Text(inline(node)),
    }
}

fn item(node: &Node) -> String {
    node.text().filter(|text| is_word(text)).map_or_else(|| inline(node), str::to_owned)
}

/// As TOML on one line. JSON's escapes are also TOML's.
fn inline(node: &Node) -> String {
    let quoted =
        |text: &str| serde_json::Value::from(text).to_string().replace('\u{7f}', "\\u007f");
    let pair = |(key, value): (&str, _)| {
        let key = if is_word(key) && key.is_ascii() { key.to_owned() } else { quoted(key) };
        format!("{key} = {}", inline(value))
    };
    match &node.value {
        Value::Table(_) => format!("{{ {} }}", joined(node.entries().map(pair))),
        Value::List(items) => format!("[{}]", joined(items.iter().map(inline))),
        Value::Text(text) => quoted(text),
        Value::Number(digits) => digits.clone(),
        Value::Truth(truth) => truth.to_string(),
    }
}

fn is_word(text: &str) -> bool {
    !text.is_empty() && text.chars().all(|letter| letter.is_alphanumeric() || letter == '_')
}

fn joined(parts: impl Iterator<Item = String>) -> String {
    parts.collect::<Vec<_>>().join(", ")
}
