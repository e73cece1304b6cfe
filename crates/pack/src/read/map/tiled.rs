//! A map that was made in Tiled.

use std::collections::BTreeSet;

use delvekit_engine::def::{Board, Map, TileId, Who, near_miss};
use delvekit_engine::{Cell, Grid};
use indexmap::IndexMap;

use super::drawing::{Drawing, Legend, Mark};
use crate::read::Reader;
use crate::source::tiled::{Label, Layout, MapLayer, Patch, TiledMap};
use crate::tree::Node;

/// The key of a legend for the cells on which no layer has a tile.
const EMPTY: &str = "0";
const MOST_NUMBERS_LISTED: usize = 12;

/// A word that says which tile something is, and where in the file it is.
struct Clue<'m> {
    word: &'m str,
    /// If it must name a tile, what it is.
    binding: Option<&'static str>,
    /// It counts only as a key of the legend.
    is_name: bool,
}

impl<'f> Reader<'f, '_> {
    /// `None` if `node` is no path.
    fn tiled_map(&self, node: &Node) -> Option<Result<&'f TiledMap, String>> {
        let path = node.text().filter(|text| TiledMap::is_path(text))?;
        Some(self.maps.resolve(path, node.origin.file))
    }

    /// Gives up if a file cannot be read, since each use of its places would seem a fault too.
    pub(in crate::read) fn check_tiled_files(&mut self, root: &Node) -> Option<()> {
        let mut are_sound = true;
        for node in root.entries_of("encounter").filter_map(|(_, it)| it.get("map")) {
            if let Some(Err(cause)) = self.tiled_map(node) {
                self.faults.add(node.origin, cause);
                are_sound = false;
            }
        }
        are_sound.then_some(())
    }

    pub(super) fn declare_tiled_places(&mut self, node: &Node) {
        let Some(Ok(tiled)) = self.tiled_map(node) else { return };
        for name in objects(tiled).flat_map(|(layer, object)| place_names(layer, object)) {
            let id = as_id(name);
            if id.starts_with(char::is_alphabetic) && Who::NAMED.iter().all(|it| it.0 != id) {
                self.defs.places.declare(&id);
            }
        }
    }

    /// A drawing, or the Tiled map that `node` names. `own` is the encounter's own `grid`.
    pub(super) fn any_drawing(
        &mut self,
        node: &Node,
        own: Option<Grid>,
        legend: &Legend,
    ) -> Option<Drawing> {
        let tiled = match self.tiled_map(node) {
            None => return self.drawing(node, own.unwrap_or(self.defs.battle.grid), legend),
            Some(Err(cause)) => return self.refuse(node, cause),
            Some(Ok(tiled)) => tiled,
        };
        let grid = self.tiled_grid(node, tiled.layout, own)?;
        let board = Board::drawn(grid, tiled.columns.into(), tiled.rows.into());
        // Only a save that was tampered with has such a map.
        let patches = tiled.layers.iter().flat_map(|layer| &layer.patches);
        let last = patches.flat_map(|patch| &patch.cells).max().map_or(0, |&it| usize::from(it));
        let Some(board) = board.filter(|it| last < it.area()) else {
            return self.refuse(node, "the map is damaged");
        };
        let mut drawing =
            Drawing { map: self.terrain(node, tiled, board, legend)?, marks: IndexMap::new() };
        self.mark_objects(tiled, &mut drawing);
        Some(drawing)
    }

    fn tiled_grid(&mut self, node: &Node, layout: Layout, own: Option<Grid>) -> Option<Grid> {
        let (grid, name) = match layout {
            Layout::Hexes { by_columns: false, is_even: false } => (Grid::Hex, "hex"),
            Layout::Hexes { by_columns: false, is_even: true } => (Grid::HexEven, "hex_even"),
            Layout::Hexes { by_columns: true, is_even: false } => (Grid::HexColumns, "hex_columns"),
            Layout::Hexes { .. } => (Grid::HexColumnsEven, "hex_columns_even"),
            _ if own.unwrap_or(self.defs.battle.grid) == Grid::Square8 => {
                (Grid::Square8, "square8")
            }
            _ => (Grid::Square4, "square4"),
        };
        // Plain `hex` leaves the stagger to the file.
        if own.is_some_and(|own| own != grid && !(own == Grid::Hex && grid.is_hex())) {
            let message =
                format!("this map is drawn as `{name}`, which is not the encounter's `grid`");
            self.faults.add(node.origin, message).suggest("leave `grid` out");
            return None;
        }
        Some(grid)
    }

    fn terrain(
        &mut self,
        node: &Node,
        tiled: &TiledMap,
        board: Board,
        legend: &Legend,
    ) -> Option<Map> {
        let before = self.faults.count();
        self.check_legend(node, tiled, legend);
        let ground = by_word(legend, ".").unwrap_or_default();
        let empty = by_word(legend, EMPTY);
        // By cell: nothing if it is empty, and no tile if only pictures are on it.
        let mut cells: Vec<Option<Option<TileId>>> = vec![None; board.area()];
        let (mut unmatched, mut reported) = (BTreeSet::new(), BTreeSet::new());
        for (layer, patch) in patches(tiled) {
            let tile = match self.tile_of(layer, patch, legend) {
                Ok(tile) => tile,
                Err(clue) if reported.insert(clue.word) => {
                    self.report_clue(node, &clue, layer, patch)
                }
                Err(_) => None,
            };
            if tile.is_some() || !layer.has_objects {
                for &index in &patch.cells {
                    let cell = &mut cells[usize::from(index)];
                    *cell = Some(tile.or(cell.flatten()));
                }
                unmatched
                    .extend(patch.picture.as_ref().filter(|_| tile.is_none()).map(|it| it.number));
            }
        }
        let is_told = !legend.is_empty() || cells.iter().any(|it| it.flatten().is_some());
        if unmatched.len() > 1 && !is_told && reported.is_empty() {
            let numbers = unmatched.iter().take(MOST_NUMBERS_LISTED).map(u32::to_string);
            let more = if unmatched.len() > MOST_NUMBERS_LISTED { " and more" } else { "" };
            let fault =
                self.faults.add(node.origin, "nothing says which `[tile]` any tile of this map is");
            fault.suggest("give its tiles a class in Tiled, or name them in `legend`");
            fault.notes.push(format!(
                "it has the numbers {}{more}",
                numbers.collect::<Vec<_>>().join(", ")
            ));
        }
        if tiled.layout == Layout::Turned && empty.is_none() && cells.contains(&None) {
            let message =
                "a staggered map is turned to make squares, which leaves its corners empty";
            self.faults
                .add(node.origin, message)
                .suggest("say what is there, as in `legend = { 0 = \"wall\" }`");
        }
        let mut map = Map::plain(board);
        for (cell, drawn) in board.cells().zip(cells) {
            map.set_tile(cell, drawn.unwrap_or(empty).unwrap_or(ground));
        }
        (self.faults.count() == before).then_some(map)
    }

    /// Nothing, for a mere picture. The error is a word that should name a tile, and does not.
    fn tile_of<'m>(
        &self,
        layer: &'m MapLayer,
        patch: &'m Patch,
        legend: &Legend,
    ) -> Result<Option<TileId>, Clue<'m>> {
        let picture = patch.picture.as_ref();
        let numbered = picture.and_then(|picture| {
            let fits = |key: &str| match key.rsplit_once(':') {
                Some((tileset, ids)) => {
                    as_id(tileset) == as_id(&picture.tileset) && spans(ids, picture.id)
                }
                None => picture.number != 0 && spans(key, picture.number),
            };
            // One number is an exception to a range that has it.
            legend.iter().filter(|it| fits(&it.0)).min_by_key(|it| it.0.contains(".."))
        });
        if let Some(&(_, tile)) = numbered {
            return Ok(Some(tile));
        }
        let clue = |word: &'m String, binding, is_name| Clue { word, binding, is_name };
        let of = |label: &'m Label, class| {
            [
                clue(&label.tile, Some("property `tile`"), false),
                clue(&label.class, class, false),
                clue(&label.name, None, true),
            ]
        };
        let own = of(&patch.label, (!layer.has_objects).then_some("class"));
        let tileset = picture.map(|it| clue(&it.tileset, None, true));
        let mut stray = None;
        for clue in own
            .into_iter()
            .chain(tileset)
            .chain(of(&layer.label, None))
            .filter(|it| !it.word.is_empty())
        {
            let tiles = &self.defs.tiles;
            let named = || tiles.find(clue.word).or_else(|| tiles.find(&as_id(clue.word)));
            match by_word(legend, clue.word).or_else(|| named().filter(|_| !clue.is_name)) {
                Some(tile) => return Ok(Some(tile)),
                None if clue.binding == Some("class") => stray = Some(clue),
                None if clue.binding.is_some() => return Err(clue),
                None => {}
            }
        }
        stray.map_or(Ok(None), Err)
    }

    fn report_clue(
        &mut self,
        node: &Node,
        clue: &Clue,
        layer: &MapLayer,
        patch: &Patch,
    ) -> Option<TileId> {
        let (word, what, [column, row]) = (clue.word, clue.binding.unwrap_or_default(), patch.at);
        let layer = &layer.label.name;
        let message = format!(
            "the {what} `{word}` at row {row}, column {column} of layer `{layer}` is no tile"
        );
        let hint = match near_miss(&as_id(word), self.defs.tiles.keys().map(|it| &**it)) {
            Some(meant) => format!("did you mean `{meant}`?"),
            None => format!("define `[tile.{}]`, or say which tile it is in `legend`", as_id(word)),
        };
        self.faults.add(node.origin, message).suggest(hint);
        None
    }

    /// Maps may share a legend, so a key that this one lacks is a fault only if it looks misspelt.
    fn check_legend(&mut self, node: &Node, tiled: &TiledMap, legend: &Legend) {
        let labels = patches(tiled).flat_map(|(layer, patch)| [&layer.label, &patch.label]);
        let tilesets =
            patches(tiled).filter_map(|(_, patch)| Some(&patch.picture.as_ref()?.tileset));
        let words = labels.flat_map(|it| [&it.name, &it.class, &it.tile]).chain(tilesets);
        let words: BTreeSet<_> = words.filter(|it| !it.is_empty()).map(String::as_str).collect();
        for (key, _) in legend {
            let name = key.rsplit_once(':').map_or(&**key, |(tileset, _)| tileset);
            let is_known = !name.contains(char::is_alphabetic)
                || words.iter().any(|it| as_id(it) == as_id(name));
            let unused = words.iter().copied().filter(|word| by_word(legend, word).is_none());
            if !is_known && let Some(meant) = near_miss(name, unused) {
                let message = format!("`legend` names `{name}`, which this map does not have");
                self.faults.add(node.origin, message).suggest(format!("did you mean `{meant}`?"));
            }
        }
    }

    /// Each name of an object is a mark, as it is written and as an id.
    fn mark_objects(&self, tiled: &TiledMap, Drawing { map, marks }: &mut Drawing) {
        let mut named = IndexMap::<String, BTreeSet<u16>>::new();
        let mut places = IndexMap::<String, BTreeSet<u16>>::new();
        for (layer, object) in objects(tiled) {
            let names = [&layer.label.name, &object.label.name, &object.label.class];
            for name in
                names.into_iter().filter(|it| !it.is_empty()).flat_map(|it| [it.clone(), as_id(it)])
            {
                named.entry(name).or_default().extend(&object.cells);
            }
            place_names(layer, object)
                .for_each(|it| places.entry(as_id(it)).or_default().extend(&object.cells));
        }
        let columns = u16::from(tiled.columns);
        let cells = |all: BTreeSet<u16>| {
            all.into_iter()
                .map(|it| Cell::new((it % columns) as u8, (it / columns) as u8))
                .collect()
        };
        map.places.extend(
            places
                .into_iter()
                .filter_map(|(id, all)| Some((self.defs.places.find(&id)?, cells(all)))),
        );
        marks.extend(
            named.into_iter().map(|(name, all)| (name, Mark { cells: cells(all), stray: None })),
        );
    }
}

/// From the bottom up.
fn patches(tiled: &TiledMap) -> impl Iterator<Item = (&MapLayer, &Patch)> {
    tiled.layers.iter().flat_map(|layer| layer.patches.iter().map(move |patch| (layer, patch)))
}

fn objects(tiled: &TiledMap) -> impl Iterator<Item = (&MapLayer, &Patch)> {
    patches(tiled).filter(|(layer, object)| layer.has_objects && !object.cells.is_empty())
}

/// A layer that was never renamed is no place.
fn place_names<'m>(layer: &'m MapLayer, object: &'m Patch) -> impl Iterator<Item = &'m str> {
    let stem = layer.label.name.trim_end_matches(char::is_numeric).trim_end();
    let is_named = !matches!(stem, "Object Layer" | "オブジェクトレイヤー");
    [&*object.label.name]
        .into_iter()
        .chain(is_named.then_some(&*layer.label.name))
        .filter(|it| !it.is_empty())
}

/// `Throne Room` as `throne_room`.
fn as_id(name: &str) -> String {
    let words = name.split(|it: char| !it.is_alphanumeric()).filter(|it| !it.is_empty());
    words.collect::<Vec<_>>().join("_").to_lowercase()
}

fn by_word(legend: &Legend, word: &str) -> Option<TileId> {
    let id = Some(as_id(word)).filter(|id| id.contains(char::is_alphabetic));
    let alike = || {
        legend
            .iter()
            .find(|it| id.as_ref().is_some_and(|id| !it.0.contains(':') && *id == as_id(&it.0)))
    };
    legend.iter().find(|it| it.0 == word).or_else(alike).map(|it| it.1)
}

/// Whether `written`, a number or a range such as `10..19`, has `number`.
fn spans(written: &str, number: u32) -> bool {
    let (first, last) = written.split_once("..").unwrap_or((written, written));
    let ends = first.trim().parse::<u32>().ok().zip(last.trim().parse().ok());
    ends.is_some_and(|(first, last)| (first..=last).contains(&number))
}
