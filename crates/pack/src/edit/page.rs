//! What a form shows: a definition's values, where each comes from, and what is amiss in them.

use std::collections::{BTreeMap, BTreeSet};

use delvekit_text::Language;
use serde::Serialize;

use super::{Manuscript, Path, Refusal, head, value};
use crate::Diagnostic;
use crate::fault::File;
use crate::source::Icons;
use crate::tree::{Node, Origin, SETTINGS};

/// A definition, as a list shows it.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Entry {
    pub id: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub icon: Option<String>,
    /// It is first defined in this pack, and not in one that this extends.
    pub is_own: bool,
}

/// A definition or settings, with all that is inherited filled in.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Page {
    pub path: Path,
    pub value: serde_json::Value,
    /// The values that are not simply written in a file of the pack.
    pub borrowed: Vec<Borrowed>,
    /// The pack's own files that have any of it.
    pub files: BTreeSet<String>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Borrowed {
    path: Path,
    from: Lender,
    /// The id of the definition or the pack, or the cell.
    name: String,
}

#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
enum Lender {
    Like,
    Pack,
    Workbook,
    Override,
}

/// A fault or a warning, for the field that it is about.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Remark {
    pub path: Option<Path>,
    pub message: String,
    pub hint: Option<String>,
}

impl Manuscript {
    /// Every definition, by its section.
    pub fn contents(&self, language: Language) -> Result<BTreeMap<String, Vec<Entry>>, Refusal> {
        let (tree, mut icons) = (self.tree()?, Icons::of(&self.source));
        let codes = if language == Language::Ja { ["ja", "en"] } else { ["en", "ja"] };
        let mut entry = |(id, node): (&str, &Node)| {
            let name =
                node.get("name").map(|it| codes.iter().find_map(|code| it.get(code)).unwrap_or(it));
            let icon =
                node.get("icon").and_then(|it| icons.resolve(it.text()?, it.origin.file).ok());
            let name = name.and_then(Node::text).map(str::to_owned);
            Entry { id: id.to_owned(), name, icon, is_own: node.key.file >= tree.first_own_file }
        };
        let sections = tree.root.entries().filter(|(section, _)| !SETTINGS.contains(section));
        Ok(sections
            .map(|(key, it)| (key.to_owned(), it.entries().map(&mut entry).collect()))
            .collect())
    }

    /// That of the definition or the settings that `path` is in.
    pub fn page(&self, path: &[String]) -> Result<Page, Refusal> {
        let path = head(path);
        let node = self.with_like(path, self.require(path)?.clone());
        let (mut borrowed, mut files) = (Vec::new(), BTreeSet::new());
        value::walk(&node, &mut path.to_vec(), &mut |inner, node| {
            let has_keys = node.table().is_some_and(|it| !it.is_empty() || inner == path);
            match self.lender(inner, node) {
                Some(_) if has_keys => {}
                Some((from, name)) => borrowed.push(Borrowed { path: inner.to_vec(), from, name }),
                None => files.extend(self.file(node.origin).map(|(_, file)| match file {
                    File::Text(name, _) => name.to_owned(),
                    File::Sheet(sheet) => sheet.file.clone(),
                })),
            }
            has_keys
        });
        Ok(Page { path: path.to_vec(), value: value::to_json(&node), borrowed, files })
    }

    /// Those of every definition in a section.
    pub fn pages(&self, section: &str) -> Result<Vec<Page>, Refusal> {
        let definitions = self.tree()?.root.get(section).filter(|_| !SETTINGS.contains(&section));
        let ids = definitions.into_iter().flat_map(Node::entries);
        ids.map(|(id, _)| self.page(&value::path(&[section, id]))).collect()
    }

    /// Says which value each of the pack's faults or warnings is about.
    pub fn remarks(&self, findings: &[Diagnostic]) -> Vec<Remark> {
        let origin = |it: &Diagnostic| it.location.as_ref().map(|it| it.origin);
        let paths = self.paths_at(findings.iter().filter_map(origin));
        let remark = |it: &Diagnostic| Remark {
            path: origin(it).and_then(|at| paths.get(&at).cloned()),
            message: it.message().to_owned(),
            hint: it.hint().map(str::to_owned),
        };
        findings.iter().map(remark).collect()
    }

    /// The path of the innermost key or value that each of `spots` is in.
    pub(super) fn paths_at(
        &self,
        spots: impl IntoIterator<Item = Origin>,
    ) -> BTreeMap<Origin, Path> {
        let (spots, mut paths) = (BTreeSet::from_iter(spots), BTreeMap::new());
        let Some(tree) = self.tree.as_ref().filter(|_| !spots.is_empty()) else { return paths };
        let mut note = |path: &[String], node: &Node| {
            for at in [node.key, node.origin] {
                let within = spots.range(Origin { end: 0, ..at }..=Origin { start: at.end, ..at });
                for &spot in within.filter(|&&it| at.covers(it) && !path.is_empty()) {
                    if path.len() <= 2 || self.model(path, node).is_none() {
                        paths.insert(spot, path.to_vec());
                    }
                }
            }
            true
        };
        value::walk(&tree.root, &mut Vec::new(), &mut note);
        for ((section, id), like) in &tree.likes {
            note(&value::path(&[section, id, "like"]), like);
        }
        paths
    }

    /// A definition without what it has by `like`.
    pub(super) fn as_written(&self, path: &[String]) -> Result<Node, Refusal> {
        let (whole, mut copied) = (self.require(path)?, Vec::new());
        value::walk(whole, &mut path.to_vec(), &mut |inner, node| {
            let is_copied = inner != path && self.model(inner, node).is_some();
            copied.extend(is_copied.then(|| inner[path.len()..].to_vec()));
            !is_copied && node.table().is_some()
        });
        let mut written = whole.clone();
        copied.iter().for_each(|it| drop(value::take(&mut written, it)));
        Ok(self.with_like(path, written))
    }

    /// The tree has done with `like`, and a form has not.
    fn with_like(&self, path: &[String], mut definition: Node) -> Node {
        if let Some((like, keys)) = self.like(path).zip(definition.table_mut()) {
            keys.shift_insert(0, "like".to_owned(), like.clone());
        }
        definition
    }

    fn lender(&self, path: &[String], node: &Node) -> Option<(Lender, String)> {
        if let Some(model) = self.model(path, node) {
            return Some((Lender::Like, model.to_owned()));
        }
        let Some((layer, _)) = self.file(node.origin) else {
            return Some((Lender::Override, File::OVERRIDE.to_owned()));
        };
        if let Some(parent) = self.tree.as_ref()?.parents.get(layer) {
            return Some((Lender::Pack, parent.get("id").and_then(Node::text)?.to_owned()));
        }
        let (sheet, cell) = self.cell(node.origin).filter(|it| !it.0.is_writable())?;
        Some((Lender::Workbook, sheet.address(cell)))
    }
}
