//! Maps from the Tiled editor. A source keeps what is on each cell and not the files, so a save
//! opens without a reader for them, and has none of the paths in them.

#[cfg(feature = "sheets")]
mod file;

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::{Layer, PackSource, check_limits, sheet};
use crate::Diagnostics;
use crate::fault::Faults;
use crate::tree;

/// Of a map, a tileset or a template.
#[cfg(any(feature = "sheets", feature = "folders"))]
pub(super) const MOST_FILE_BYTES: usize = 8 << 20;

/// A map, or why it cannot be read. That is a fault only where an encounter uses it.
pub(super) type Reading = Result<TiledMap, String>;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct TiledMap {
    pub(crate) layout: Layout,
    pub(crate) columns: u8,
    pub(crate) rows: u8,
    /// From the bottom up, with those of groups in their place.
    pub(crate) layers: Vec<MapLayer>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Layout {
    Squares,
    /// Staggered diamonds, turned to be squares. The corners then lie outside the drawing.
    Turned,
    Hexes {
        by_columns: bool,
        is_even: bool,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct MapLayer {
    pub(crate) label: Label,
    pub(crate) has_objects: bool,
    pub(crate) patches: Vec<Patch>,
}

/// The cells of a layer that have the same tile, or those under one object.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Patch {
    #[serde(default, skip_serializing_if = "Label::is_blank")]
    pub(crate) label: Label,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) picture: Option<Picture>,
    /// The column and row of its first cell, as the editor counts them.
    pub(crate) at: [i32; 2],
    /// Counted row by row.
    pub(crate) cells: Vec<u16>,
}

/// One tile of a tileset.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Picture {
    /// As a layer has it, less the bits that flip it.
    pub(crate) number: u32,
    pub(crate) tileset: String,
    /// Within its tileset.
    pub(crate) id: u32,
}

/// What the author calls a tile, a layer or an object. Any part may be empty.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Label {
    #[serde(skip_serializing_if = "String::is_empty")]
    pub(crate) name: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub(crate) class: String,
    /// Its property `tile`.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub(crate) tile: String,
}

impl Label {
    pub(crate) fn is_blank(&self) -> bool {
        *self == Self::default()
    }

    fn size(&self) -> usize {
        self.name.len() + self.class.len() + self.tile.len()
    }
}

impl TiledMap {
    /// Whether the value of `map` is a file's path, and not a drawing.
    pub(crate) fn is_path(text: &str) -> bool {
        !text.contains('\n') && sheet::has_extension(text.as_ref(), &["tmx", "tmj", "json"])
    }

    /// In bytes, roughly as a save has it.
    pub(super) fn size(&self) -> usize {
        let of_patch = |it: &Patch| 64 + it.label.size() + 4 * it.cells.len();
        let of_layer =
            |it: &MapLayer| it.label.size() + it.patches.iter().map(of_patch).sum::<usize>();
        self.layers.iter().map(of_layer).sum()
    }
}

/// Whether a file is a map, whatever names it.
pub(super) fn is_map(path: impl AsRef<std::path::Path>) -> bool {
    sheet::has_extension(path.as_ref(), &["tmx", "tmj"])
}

/// Whether a file is read only as a map, or for one.
pub(super) fn is_of_tiled(name: &str) -> bool {
    sheet::has_extension(name.as_ref(), &["tmx", "tmj", "tsx", "tsj", "tx", "tj", "json"])
        && !sheet::is_table_document(name.as_ref())
}

/// Where `path` leads from `folder`, both within the pack. It has no `.`, and `..` only in front.
/// An absolute path leads nowhere.
fn follow(folder: &str, path: &str) -> Option<String> {
    if path.starts_with(['/', '\\']) || path.contains(':') {
        return None;
    }
    let mut parts = Vec::new();
    for part in folder.split('/').chain(path.split(['/', '\\'])) {
        match part {
            "" | "." => {}
            ".." if parts.last().is_some_and(|last| *last != "..") => drop(parts.pop()),
            _ => parts.push(part),
        }
    }
    Some(parts.join("/"))
}

impl Layer {
    /// Takes in the maps that its files name, and then the `others`, which an override may name.
    #[cfg(feature = "sheets")]
    pub(super) fn with_maps(
        mut self,
        others: impl IntoIterator<Item = String>,
        fetch: impl FnMut(&str) -> Option<Vec<u8>>,
    ) -> Result<Self, Diagnostics> {
        let (named, mut size) = (self.map_paths(), self.size());
        let others = others.into_iter().filter_map(|path| follow("", &path));
        let others: Vec<_> = others.filter(|path| !named.contains(path)).collect();
        let mut library = file::Library::new(fetch);
        for path in named.iter().chain(&others) {
            let Some(reading) = library.map(path) else { continue };
            size += reading.as_ref().map_or(0, TiledMap::size);
            match check_limits(self.count() + 1, size) {
                Ok(()) => drop(self.maps.insert(path.clone(), reading)),
                Err(fault) if named.contains(path) => return Err(fault),
                Err(_) => break,
            }
        }
        self.notes.consulted = library.into_paths();
        Ok(self)
    }

    #[cfg(not(feature = "sheets"))]
    pub(super) fn with_maps(
        mut self,
        others: impl IntoIterator<Item = String>,
        mut fetch: impl FnMut(&str) -> Option<Vec<u8>>,
    ) -> Result<Self, Diagnostics> {
        let unread =
            |path: &str| format!("`{path}` is a Tiled map, and this build has no `sheets` feature");
        if let Some(path) = self.map_paths().iter().find(|path| fetch(path).is_some()) {
            return Err(crate::Diagnostic::unlocated(unread(path)).into());
        }
        self.maps.extend(others.into_iter().map(|path| (path.clone(), Err(unread(&path)))));
        check_limits(self.count(), 0).map(|()| self)
    }

    fn map_paths(&self) -> BTreeSet<String> {
        let mut written = Vec::new();
        let may_name_one = |text: &str| {
            let mut extensions = text.split('.').skip(1).filter_map(|it| it.get(..2));
            extensions.any(|it| it.eq_ignore_ascii_case("tm") || it.eq_ignore_ascii_case("js"))
        };
        for file in self.files.iter().filter(|file| may_name_one(&file.text)) {
            let root = tree::parse(&file.text, 0, &mut Faults::new(Vec::new()));
            let named = root.descendants().filter_map(|it| it.get("map")?.text());
            written.extend(named.map(str::to_owned));
        }
        let cells = self.sheets.iter().flat_map(|sheet| &sheet.cells).map(|cell| &cell.text);
        let paths = written.iter().chain(cells).filter(|text| TiledMap::is_path(text));
        paths.filter_map(|path| follow("", path)).collect()
    }

    /// The maps that its files or the overrides name, if they could be read.
    pub(super) fn used_maps(&self, overrides: &[super::Override]) -> BTreeMap<String, Reading> {
        if self.maps.is_empty() {
            return BTreeMap::new();
        }
        let mut named = self.map_paths();
        let words = overrides.iter().flat_map(|change| change.value.split(['"', '\'']));
        named.extend(words.filter_map(|word| follow("", word)));
        let used = self.maps.iter().filter(|(path, map)| map.is_ok() && named.contains(*path));
        used.map(|(path, map)| (path.clone(), map.clone())).collect()
    }
}

impl PackSource {
    /// The paths of the maps that `earlier` uses too, and has drawn otherwise.
    pub(crate) fn maps_redrawn_since(&self, earlier: &Self) -> BTreeSet<String> {
        let by_path = |source: &Self| {
            let mut all: BTreeMap<_, Vec<_>> = BTreeMap::new();
            for (path, map) in source.layers.iter().flat_map(|it| it.used_maps(&source.overrides)) {
                all.entry(path).or_default().push(map);
            }
            all
        };
        let (old, mut new) = (by_path(earlier), by_path(self));
        new.retain(|path, maps| old.get(path).is_some_and(|before| before != maps));
        new.into_keys().collect()
    }
}

/// The maps of a source, which may have come from anyone's save.
#[derive(Default)]
pub(crate) struct TiledMaps<'s> {
    /// The layer that each file is in.
    layers: Vec<&'s Layer>,
}

impl<'s> TiledMaps<'s> {
    pub(crate) fn of(source: &'s PackSource) -> Self {
        Self { layers: source.layer_of_each_file() }
    }

    /// What a `map` written in `file` stands for.
    pub(crate) fn resolve(&self, path: &str, file: usize) -> Result<&'s TiledMap, String> {
        let whole = || "a map's path starts from the pack's folder, as `maps/keep.tmx` does".into();
        let within = follow("", path).ok_or_else::<String, _>(whole)?;
        // Overrides come after the files, and count as the pack's own.
        let layer = self.layers.get(file).or(self.layers.last());
        match layer.and_then(|layer| layer.maps.get(&within)) {
            Some(reading) => reading.as_ref().map_err(String::clone),
            None => Err(missing(path)),
        }
    }
}

fn missing(path: &str) -> String {
    format!("the pack has no file `{path}`, and nothing outside its folder is read")
}
