//! From the value of a definition's key to the cells of its row.

use std::collections::HashMap;

use super::cell::Kind;
use super::column::{Glossary, Role};
use super::keys::OWN_NAMES;
use super::spell::{Entry, written};
use super::subject::Subject;
use crate::tree::{Node, Value};

/// Most of a game's numbers are in these, so each key of each action gets a column.
const ACTIONS: [&str; 5] = ["actions", "on_apply", "on_turn", "on_remove", "on_start"];
/// Plain text here stands for its English.
const TEXTS: [&str; 4] = ["name", "about", "objective", "text"];

type Path = Vec<String>;

/// One cell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Share {
    pub(crate) path: Path,
    pub(crate) heading: String,
    pub(crate) entry: Entry,
}

pub(crate) struct Spreader<'n> {
    glossary: Glossary<'n>,
    /// The columns that the sheet has already, and those in which the row has a whole table or list.
    pub(crate) columns: Vec<Path>,
    pub(crate) unparted: Vec<Path>,
    headings: HashMap<Path, Option<(String, Kind)>>,
}

impl<'n> Spreader<'n> {
    pub(crate) fn new(glossary: Glossary<'n>) -> Self {
        Self { glossary, columns: Vec::new(), unparted: Vec::new(), headings: HashMap::new() }
    }

    /// Nothing, if no heading would be read as this key.
    pub(crate) fn spread(&mut self, key: &str, node: &Node) -> Option<Vec<Share>> {
        let mut parts = Vec::new();
        self.part(vec![key.to_owned()], node, &mut parts);
        let shares = parts.into_iter().map(|(path, node)| self.share(path, node));
        shares.collect::<Option<_>>().or_else(|| self.whole(key, node))
    }

    pub(crate) fn whole(&mut self, key: &str, node: &Node) -> Option<Vec<Share>> {
        Some(vec![self.share(vec![key.to_owned()], node)?])
    }

    fn share(&mut self, path: Path, node: &Node) -> Option<Share> {
        let known = self.headings.entry(path.clone());
        let (heading, kind) = known.or_insert_with_key(|it| heading(&self.glossary, it)).clone()?;
        Some(Share { path, heading, entry: written(node, kind) })
    }

    fn part<'v>(&self, path: Path, node: &'v Node, parts: &mut Vec<(Path, &'v Node)>) {
        let within = |step: String| [&path[..], &[step]].concat();
        let (key, is_key) = (path[0].as_str(), path.len() == 1);
        let holds_actions = ACTIONS.contains(&key) && self.glossary.subject.list().is_none();
        let is_usually_parted = match node.table() {
            Some(_) => is_key && !OWN_NAMES.contains(&key) || holds_actions && path.len() == 2,
            None => holds_actions && is_key,
        };
        let is_parted = node.children().next().is_some()
            && !self.unparted.contains(&path)
            && (self.steps_under(&path).next().is_some()
                || is_usually_parted && !self.columns.contains(&path));
        if is_key && TEXTS.contains(&key) && node.text().is_some() {
            parts.push((within("en".to_owned()), node));
        } else if !is_parted {
            parts.push((path, node));
        } else if matches!(node.value, Value::List(_)) || holds_actions && is_key {
            for (item, place) in node.items().iter().zip(self.places_under(&path)) {
                self.part(within(place.to_string()), item, parts);
            }
        } else {
            node.entries().for_each(|(key, it)| self.part(within(key.to_owned()), it, parts));
        }
    }

    fn steps_under(&self, path: &[String]) -> impl Iterator<Item = &String> {
        self.columns.iter().filter_map(move |it| it.strip_prefix(path)?.first())
    }

    /// Those that the sheet has columns for, and then the next ones.
    fn places_under(&self, list: &[String]) -> impl Iterator<Item = usize> + use<> {
        let mut places = Vec::from_iter(self.steps_under(list).filter_map(|it| it.parse().ok()));
        places.sort_unstable();
        places.dedup();
        let next = places.last().map_or(0, |last| last + 1);
        places.into_iter().chain(next..)
    }
}

/// The shortest that is read as `path`.
fn heading(glossary: &Glossary, path: &[String]) -> Option<(String, Kind)> {
    let usual = glossary.subject.usual_columns().iter().find(|it| it.1 == path);
    let short = match (glossary.subject, path) {
        // This heading would make a sheet of cards one of creatures.
        (Subject::Cards, [stat]) if super::ids::fold(stat) == "creature" => None,
        (Subject::Cards, [stat]) => Some(stat),
        (Subject::Creatures, [table, stat]) if table == "stats" => Some(stat),
        (_, [key, language]) if language == "en" => Some(key),
        _ => None,
    };
    let prefix = if glossary.subject == Subject::Cards { "stats." } else { "" };
    let whole = format!("{prefix}{}", path.join("."));
    let mut headings =
        usual.map(|it| it.0.to_owned()).into_iter().chain(short.cloned()).chain([whole]);
    headings.find_map(|heading| match glossary.role(&heading) {
        Role::Key(column) if column.path == path => Some((heading, column.kind)),
        _ => None,
    })
}
