//! What the numbers in a map stand for.

use std::collections::BTreeMap;

use super::Library;
use super::element::Element;
use super::lattice::Point;
use super::numbers::UNFLIPPED;
use crate::source::tiled::{Label, Picture};

/// By the number of their first tile.
pub(super) struct Tilesets(BTreeMap<u32, Tileset>);

struct Tileset {
    name: String,
    labels: BTreeMap<u32, Label>,
    anchor: Option<Point>,
}

pub(super) struct Tile {
    pub(super) picture: Picture,
    pub(super) label: Label,
    /// The point of its picture that an object's position gives, in shares of its size.
    pub(super) anchor: Option<Point>,
}

impl Tilesets {
    /// Those that the file at `path` has or names.
    pub(super) fn read<'v>(
        library: &mut Library,
        listed: impl Iterator<Item = Element<'v>>,
        path: &str,
    ) -> Result<Self, String> {
        let mut all = BTreeMap::new();
        for entry in listed {
            let tileset = match entry.text("source") {
                "" => Tileset::read(entry)?,
                written => {
                    let (document, path) = library.linked(path, written)?;
                    let tileset = Element(&document);
                    match tileset.has("tilewidth") && !tileset.has("orientation") {
                        true => Tileset::read(tileset)?,
                        false => return Err(format!("`{path}` is not a tileset")),
                    }
                }
            };
            library.allowance.spend(64 * (1 + tileset.labels.len()))?;
            all.insert(entry.tile_number("firstgid")?.max(1), tileset);
        }
        Ok(Self(all))
    }

    pub(super) fn tile(&self, number: u32) -> Result<Tile, String> {
        let number = number & UNFLIPPED;
        let found = self.0.range(..=number).next_back();
        let (first, tileset) = found.ok_or_else(|| format!("no tileset has tile {number}"))?;
        let id = number - first;
        Ok(Tile {
            picture: Picture { number, tileset: tileset.name.clone(), id },
            label: tileset.labels.get(&id).cloned().unwrap_or_default(),
            anchor: tileset.anchor,
        })
    }
}

impl Tileset {
    fn read(tileset: Element) -> Result<Self, String> {
        let mut labels: BTreeMap<u32, Label> = BTreeMap::new();
        for tile in tileset.list("tiles") {
            labels.insert(tile.tile_number("id")?, tile.typed_label()?);
        }
        // Before 1.2, JSON had tiles and their properties in two tables by id.
        let by_id = |key| {
            let entries = tileset.0[key].as_object().into_iter().flatten();
            entries.filter_map(|(id, it)| Some((id.parse::<u32>().ok()?, Element(it))))
        };
        for (id, tile) in by_id("tiles") {
            labels.insert(id, tile.typed_label()?);
        }
        for (id, properties) in by_id("tileproperties") {
            labels.entry(id).or_default().tile = properties.name("tile")?;
        }
        let alignment = tileset.text("objectalignment");
        let share = |near, far| match alignment {
            _ if alignment.contains(near) => 0.0,
            _ if alignment.contains(far) => 1.0,
            _ => 0.5,
        };
        let is_aligned = !matches!(alignment, "" | "unspecified");
        let anchor = is_aligned.then(|| [share("left", "right"), share("top", "bottom")]);
        Ok(Self { name: tileset.name("name")?, labels, anchor })
    }
}
