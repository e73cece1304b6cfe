//! Reading Tiled's files. The `tiled` crate reads no JSON, and unpacks a layer of any size.

mod element;
mod lattice;
mod numbers;
mod object;
mod tileset;
mod xml;

use std::collections::BTreeMap;
use std::rc::Rc;

use serde_json::Value;

use super::{Label, MOST_FILE_BYTES, MapLayer, Patch, Reading, follow, missing};
use crate::source::{MOST_BYTES, text};
use element::Element;
use lattice::{Lattice, Point, Spot};
use tileset::Tilesets;

const MOST_LAYERS: usize = 256;
const MOST_OBJECTS: usize = 4096;

/// The files of one pack.
pub(super) struct Library<'f> {
    fetch: Box<dyn FnMut(&str) -> Option<Vec<u8>> + 'f>,
    /// Tilesets and templates, which maps share.
    shared: BTreeMap<String, Result<Rc<Value>, String>>,
    consulted: Vec<String>,
    allowance: Allowance,
}

/// The work that is left for all of a pack's maps, in bytes read or unpacked, and cells tested.
struct Allowance(usize);

impl Allowance {
    fn spend(&mut self, work: usize) -> Result<(), String> {
        let left = self.0.checked_sub(work);
        self.0 = left.unwrap_or(0);
        left.map(drop).ok_or_else(|| "the pack's maps are over the limit of 64 MiB".into())
    }
}

/// A layer of tiles or objects, with what it has from the groups that it is in.
struct Leaf<'v> {
    element: Element<'v>,
    label: Label,
    offset: Point,
}

impl<'f> Library<'f> {
    pub(super) fn new(fetch: impl FnMut(&str) -> Option<Vec<u8>> + 'f) -> Self {
        let (shared, consulted) = Default::default();
        Self { fetch: Box::new(fetch), shared, consulted, allowance: Allowance(MOST_BYTES) }
    }

    /// Every file that was asked for, whether it was there or not.
    pub(super) fn into_paths(self) -> Vec<String> {
        self.consulted
    }

    /// `None` if there is no such file.
    pub(super) fn map(&mut self, path: &str) -> Option<Reading> {
        let document = self.document(path)?;
        Some(document.and_then(|it| {
            self.read(Element(&it), path).map_err(|cause| format!("in `{path}`, {cause}"))
        }))
    }

    fn document(&mut self, path: &str) -> Option<Result<Value, String>> {
        self.consulted.push(path.to_owned());
        let bytes = (self.fetch)(path)?;
        Some(self.allowance.spend(bytes.len()).and_then(|()| parse(path, &bytes)))
    }

    /// The tileset or template that the file `from` calls `written`, and its path.
    fn linked(&mut self, from: &str, written: &str) -> Result<(Rc<Value>, String), String> {
        let folder = from.rsplit_once('/').map_or("", |(folder, _)| folder);
        let path = follow(folder, written).ok_or_else(|| missing(written))?;
        if !self.shared.contains_key(&path) {
            let document = self.document(&path).unwrap_or_else(|| Err(missing(&path)));
            self.shared.insert(path.clone(), document.map(Rc::new));
        }
        Ok((self.shared[&path].clone()?, path))
    }

    fn read(&mut self, map: Element, path: &str) -> Reading {
        if map.text("orientation").is_empty() {
            return Err("there is no Tiled map: it has no `orientation`".into());
        }
        let mut leaves = Vec::new();
        flatten(map, &Label::default(), [0.0; 2], &mut leaves)?;
        if leaves.iter().flat_map(|it| it.element.list("objects")).count() > MOST_OBJECTS {
            return Err("there are more objects than the limit of 4,096".into());
        }
        let finite = Lattice::finite(map)?;
        let mut drawn = Vec::new();
        for leaf in &leaves {
            let tiles = numbers::of_layer(leaf.element, map, &mut self.allowance);
            drawn.push(tiles.map_err(|cause| format!("layer `{}` {cause}", leaf.label.name))?);
        }
        let spots = drawn.iter().flatten().map(|&(spot, _)| spot);
        let lattice = finite.map_or_else(|| Lattice::around(map, spots), Ok)?;
        let tilesets = Tilesets::read(self, map.list("tilesets"), path)?;
        // Objects are where they appear to be, over the lowest layer of tiles.
        let floor = leaves.iter().find(|it| !it.has_objects()).map_or([0.0; 2], |it| it.offset);
        let mut layers = Vec::new();
        for (leaf, tiles) in leaves.iter().zip(drawn) {
            let shift = [0, 1].map(|axis| leaf.offset[axis] - floor[axis]);
            let scene = object::Scene { lattice: &lattice, tilesets: &tilesets, path, shift };
            let patches = match leaf.has_objects() {
                true => scene.patches(leaf.element, self),
                false => patches(&tiles, &lattice, &tilesets),
            };
            let label = leaf.label.clone();
            let patches = patches.map_err(|cause| format!("layer `{}`: {cause}", label.name))?;
            layers.push(MapLayer { label, has_objects: leaf.has_objects(), patches });
        }
        Ok(lattice.with(layers))
    }
}

impl Leaf<'_> {
    fn has_objects(&self) -> bool {
        self.element.text("type") == "objectgroup"
    }
}

fn parse(path: &str, bytes: &[u8]) -> Result<Value, String> {
    if bytes.len() > MOST_FILE_BYTES {
        return Err(format!("`{path}` is over the limit of 8 MiB"));
    }
    let text = text::decode(path, bytes).map_err(|it| it.0[0].message.clone())?;
    match text.trim_start().starts_with('<') {
        true => xml::parse(&text).map_err(|cause| format!("`{path}` is not valid XML: {cause}")),
        false => serde_json::from_str(&text)
            .map_err(|cause| format!("`{path}` is neither XML nor valid JSON: {cause}")),
    }
}

fn flatten<'v>(
    group: Element<'v>,
    outer: &Label,
    offset: Point,
    leaves: &mut Vec<Leaf<'v>>,
) -> Result<(), String> {
    for element in group.list("layers") {
        let label = element.label()?.or(Label { name: String::new(), ..outer.clone() });
        let offset = [offset[0] + element.real("offsetx")?, offset[1] + element.real("offsety")?];
        match element.text("type") {
            "group" => flatten(element, &label, offset, leaves)?,
            "imagelayer" => {}
            "tilelayer" | "objectgroup" if leaves.len() == MOST_LAYERS => {
                return Err(format!("there are more layers than the limit of {MOST_LAYERS}"));
            }
            "tilelayer" | "objectgroup" => leaves.push(Leaf { element, label, offset }),
            other => return Err(format!("layer `{}` has the unknown type `{other}`", label.name)),
        }
    }
    Ok(())
}

fn patches(
    tiles: &[(Spot, u32)],
    lattice: &Lattice,
    tilesets: &Tilesets,
) -> Result<Vec<Patch>, String> {
    let mut by_number: BTreeMap<u32, Patch> = BTreeMap::new();
    for &(at, number) in tiles {
        let Some(cell) = lattice.cell(at) else { continue };
        if let Some(patch) = by_number.get_mut(&number) {
            patch.cells.push(cell);
            continue;
        }
        let tile = tilesets.tile(number);
        let tile = tile.map_err(|cause| format!("at row {}, column {}, {cause}", at[1], at[0]))?;
        let (label, picture) = (tile.label, Some(tile.picture));
        by_number.insert(number, Patch { label, picture, at, cells: vec![cell] });
    }
    Ok(by_number.into_values().collect())
}
