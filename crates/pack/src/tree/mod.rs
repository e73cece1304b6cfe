//! A pack as one tree of values, each of which knows where it was written.

mod differ;
mod like;
mod merge;
mod numbers;
mod parse;
mod set;
pub(crate) mod sheet;
mod syntax;

use std::collections::HashMap;

use indexmap::IndexMap;

pub(crate) use differ::differences;
pub(crate) use numbers::numbers;
pub(crate) use parse::{parse, parse_value};

use self::sheet::ids::Known;
use crate::PackSource;
use crate::fault::Faults;
use crate::source::Layer;

/// The sections that hold settings. All others hold definitions by id.
pub(crate) const SETTINGS: [&str; 3] = ["pack", "battle", "adventure"];
/// The sections that no game reads.
pub(crate) const BESIDE_THE_RULES: [&str; 2] = ["pack", "test"];
/// The sections whose ids are also tags, so that `has(card, chest)` needs no tag to be written.
pub(crate) const SELF_TAGGED: [&str; 5] = ["creature", "encounter", "happening", "terrain", "tile"];

/// An id must be something that a formula can name.
pub(crate) fn is_id(text: &str) -> bool {
    text.starts_with(|first: char| !first.is_numeric())
        && text.chars().all(|letter| letter.is_alphanumeric() || letter == '_')
}

/// Some bytes of one of the source's files.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Origin {
    pub(crate) file: usize,
    /// In a sheet, which of its cells the bytes are in.
    pub(crate) cell: usize,
    pub(crate) start: usize,
    pub(crate) end: usize,
}

#[derive(Clone, Debug)]
pub(crate) struct Node {
    pub(crate) value: Value,
    pub(crate) origin: Origin,
    /// Where its key is written, or where it is if it has none.
    pub(crate) key: Origin,
}

pub(crate) type Table = IndexMap<String, Node>;

#[derive(Clone, Debug)]
pub(crate) enum Value {
    Table(Table),
    List(Vec<Node>),
    Text(String),
    /// Its digits, so that no decimal passes through a float.
    Number(String),
    Truth(bool),
}

impl Node {
    pub(crate) fn empty_table(origin: Origin) -> Self {
        Self { value: Value::Table(Table::new()), origin, key: origin }
    }

    pub(crate) fn table(&self) -> Option<&Table> {
        if let Value::Table(table) = &self.value { Some(table) } else { None }
    }

    pub(crate) fn table_mut(&mut self) -> Option<&mut Table> {
        if let Value::Table(table) = &mut self.value { Some(table) } else { None }
    }

    pub(crate) fn text(&self) -> Option<&str> {
        if let Value::Text(text) = &self.value { Some(text) } else { None }
    }

    pub(crate) fn get(&self, key: &str) -> Option<&Self> {
        self.table()?.get(key)
    }

    /// Its keys and their values. It has none unless it is a table.
    pub(crate) fn entries(&self) -> impl Iterator<Item = (&str, &Self)> {
        self.table().into_iter().flatten().map(|(key, node)| (key.as_str(), node))
    }

    /// Those of the table at `key`, such as the definitions of a section.
    pub(crate) fn entries_of<'n>(
        &'n self,
        key: &str,
    ) -> impl Iterator<Item = (&'n str, &'n Self)> + use<'n> {
        self.get(key).into_iter().flat_map(Self::entries)
    }

    /// The values of a table, or the items of a list.
    pub(crate) fn children(&self) -> impl Iterator<Item = &Self> {
        let items = if let Value::List(items) = &self.value { &items[..] } else { &[] };
        self.entries().map(|(_, value)| value).chain(items)
    }

    /// It, and every value within it at any depth.
    pub(crate) fn descendants(&self) -> impl Iterator<Item = &Self> {
        let mut waiting = vec![self];
        std::iter::from_fn(move || waiting.pop().inspect(|it| waiting.extend(it.children())))
    }

    /// The items of a list. Anything else stands for a list of one.
    pub(crate) fn items(&self) -> &[Self] {
        if let Value::List(items) = &self.value { items } else { std::slice::from_ref(self) }
    }
}

#[derive(Debug)]
pub(crate) struct Tree {
    pub(crate) root: Node,
    /// The `[pack]` tables of the packs that it extends.
    pub(crate) parents: Vec<Node>,
    /// The first of the files that are the pack's own.
    pub(crate) first_own_file: usize,
    /// The `like` of each definition that has one, by its section and id.
    pub(crate) likes: HashMap<(String, String), Node>,
}

/// What the TOML files of one layer say, the first of which has the number `first`.
fn toml_of(layer: &Layer, first: usize, faults: &mut Faults) -> Node {
    let mut root = Node::empty_table(Origin { file: first, ..Origin::default() });
    for (file, index) in layer.files.iter().zip(first..) {
        merge::unite(&mut root, parse(&file.text, index, faults), "", faults);
    }
    root
}

/// What a pack's own TOML files say, without its sheets and the packs that it extends.
#[cfg(all(feature = "export", feature = "edit"))]
pub(crate) fn own_toml(source: &PackSource) -> Node {
    let of = |layer: &Layer| toml_of(layer, 0, &mut Faults::new(layer.files().collect()));
    source.layers.last().map_or(Node::empty_table(Origin::default()), of)
}

/// Parses and merges the layers.
pub(crate) fn as_written(source: &PackSource, faults: &mut Faults) -> Option<Tree> {
    let mut tree = Tree {
        root: Node::empty_table(Origin::default()),
        parents: Vec::new(),
        first_own_file: 0,
        likes: HashMap::new(),
    };
    let (mut written, mut were_sound, mut next_file) = (Vec::new(), Vec::new(), 0);
    for layer in &source.layers {
        let before = faults.count();
        written.push(toml_of(layer, next_file, faults));
        next_file += layer.files().count();
        were_sound.push(faults.count() == before);
    }
    let mut written = written.into_iter();
    for (layer, was_sound) in source.layers.iter().zip(were_sound) {
        let (mut own, before) = (written.next()?, faults.count());
        let start = own.origin;
        for (sheet, index) in layer.sheets.iter().zip(start.file + layer.files.len()..) {
            let known = Known { earlier: &[&own, &tree.root], later: written.as_slice() };
            let read = sheet::read(sheet, index, known, faults);
            merge::unite(&mut own, read, "", faults);
        }
        if own.get("pack").is_none() && was_sound && faults.count() == before {
            faults
                .add(start, "the pack has no `[pack]` table")
                .suggest("add `[pack]` with an `id` and `format = 1`");
            return None;
        }
        let inherited = tree.root.table_mut()?;
        // A parent's tests check its own numbers, which this pack is free to change.
        inherited.shift_remove("test");
        tree.parents.extend(inherited.shift_remove("pack"));
        tree.first_own_file = start.file;
        merge::overlay(&mut tree.root, own);
    }
    Some(tree)
}

/// The tree with overrides and `like` applied.
pub(crate) fn build(source: &PackSource, faults: &mut Faults) -> Option<Tree> {
    let mut tree = as_written(source, faults)?;
    faults.begin_reading();
    let next_file = source.layers.iter().flat_map(Layer::files).count();
    // A value that a definition only inherits is not there to change until `like` has run.
    let changes = source.overrides.iter().zip(next_file..);
    let late: Vec<_> = changes
        .filter(|&(change, file)| set::apply(&mut tree.root, change, file).is_err())
        .collect();
    tree.likes = like::all(&tree.root).collect();
    like::resolve(&mut tree.root, faults);
    for (change, file) in late {
        if let Err(miss) = set::apply(&mut tree.root, change, file) {
            faults.unknown(miss.at, miss.what, miss.name, &miss.known);
        }
    }
    Some(tree)
}
