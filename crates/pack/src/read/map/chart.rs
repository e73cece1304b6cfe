//! An encounter's map, with its places.

use delvekit_engine::Cell;
use delvekit_engine::def::*;

use super::drawing::{Drawing, Legend, letter, located};
use crate::read::{Decode, Fields, Reader};
use crate::tree::{Node, Value};

/// The map of the encounter that is being read.
pub(in crate::read) struct Chart {
    pub(super) drawing: Drawing,
    /// What the units that have been placed take up.
    pub(super) taken: Vec<Body>,
}

/// Nothing, unless the encounter has a map without a fault in its outline.
pub(in crate::read) fn chart(fields: &mut Fields) -> Option<Chart> {
    let grid = fields.optional("grid", "the shape of its map's cells");
    let legend: Option<Legend> = fields.optional_with(
        "legend",
        "tiles by letter, or by what Tiled calls them, for this map alone",
        |reader, node| {
            reader.entries(node, |reader, mark, node| {
                Some((mark.to_owned(), TileId::decode(reader, node)?))
            })
        },
    );
    let legend = legend.unwrap_or_default();
    let drawing = fields.optional_with(
        "map",
        "its map: a letter for each cell, or the path of a Tiled file",
        |it, node| it.any_drawing(node, grid, &legend),
    );
    let mut chart = drawing.map(|drawing| Chart { drawing, taken: Vec::new() });
    let places = fields.optional_with("places", "names for some of its cells", |reader, node| {
        reader.entries(node, |reader, id, node| {
            let cells = reader.cells(node, chart.as_mut());
            reader.defs.places.find(id).zip(cells)
        })
    });
    let deploy = fields.optional("deploy", "the place in which the player arranges the party");
    let has_map = fields.has("map");
    for key in ["legend", "places", "deploy"] {
        if fields.has(key) && !has_map {
            fields.fault(key, format!("`{key}` needs a `map`"));
        }
    }
    let Drawing { map, marks } = &mut chart.as_mut()?.drawing;
    // Other units, such as the lab's, need not take up every mark of those that they replace.
    let mut lists = ["left", "right", "units"].into_iter().filter_map(|key| fields.node.get(key));
    if lists.any(|it| fields.reader.faults.is_in_override(it.origin)) {
        marks.values_mut().for_each(|mark| mark.stray = None);
    }
    let places = places.unwrap_or_default();
    map.places.retain(|of_file| places.iter().all(|own| own.0 != of_file.0));
    map.places.extend(places);
    map.deploy = deploy;
    let is_named = |it: PlaceId| {
        fields
            .node
            .get("places")
            .is_some_and(|places| places.get(&fields.reader.defs.places.key(it)).is_some())
    };
    if deploy.is_some_and(|it| map.place(it).is_empty() && !is_named(it)) {
        fields.fault("deploy", "this map has no such place").suggest("add it to `places`");
    }
    chart
}

impl Reader<'_, '_> {
    /// Formulas anywhere can name the places of any map.
    pub(in crate::read) fn declare_places(&mut self, root: &Node) {
        for (_, encounter) in root.entries_of("encounter").chain(root.entries_of("test")) {
            self.has_maps |= encounter.get("map").is_some();
            encounter.get("map").into_iter().for_each(|map| self.declare_tiled_places(map));
            for (id, node) in encounter.entries_of("places") {
                self.check_id(id, node);
                if Who::NAMED.iter().any(|(name, _)| *name == id) {
                    self.faults
                        .add(node.key, format!("`{id}` already means something in formulas"));
                }
                self.defs.places.declare(id);
            }
        }
    }

    /// The cells of a mark or a place, or one cell, or a list of them. There is at least one.
    pub(super) fn cells(&mut self, node: &Node, chart: Option<&mut Chart>) -> Option<Vec<Cell>> {
        if let Value::Text(_) = node.value {
            let name = self.text(node)?;
            return self.named_cells(node, name, &mut chart?.drawing);
        }
        let board = chart.map(|it| it.drawing.map.board);
        let mut cell = |reader: &mut Self, node: &Node| {
            let [column, row] = Decode::decode(reader, node)?;
            let (cell, board) = (Cell::new(column, row), board?);
            if board.contains(cell) { Some(cell) } else { reader.off_the_map(node, board) }
        };
        let is_one = matches!(node.value, Value::Number(_))
            || node.items().first().is_some_and(|it| matches!(it.value, Value::Number(_)));
        let mut cells = if is_one { vec![cell(self, node)?] } else { self.list(node, &mut cell)? };
        if node.items().is_empty() {
            return self.refuse(node, "this names no cell");
        }
        cells.sort_unstable_by_key(|it| (it.row(), it.column()));
        cells.dedup();
        Some(cells).filter(|it| !it.is_empty())
    }

    pub(super) fn off_the_map<T>(&mut self, node: &Node, board: Board) -> Option<T> {
        let (columns, rows) = (board.columns() - 1, board.rows() - 1);
        self.refuse(node, format!("the map has columns 0 to {columns} and rows 0 to {rows}"))
    }

    fn named_cells(
        &mut self,
        node: &Node,
        name: &str,
        Drawing { map, marks }: &mut Drawing,
    ) -> Option<Vec<Cell>> {
        let place = self.defs.places.find(name).map_or(&[][..], |it| map.place(it));
        if !place.is_empty() {
            return Some(place.to_vec());
        }
        let Some(mark) = marks.get_mut(&letter(name).map_or(name.into(), String::from)) else {
            let places = map.places.iter().map(|it| self.defs.places.key(it.0).to_string());
            let known: Vec<_> = places.chain(marks.keys().cloned()).collect();
            self.faults.unknown(self.inside_quotes(node), "mark or place of this map", name, known);
            return None;
        };
        mark.stray = None;
        Some(mark.cells.clone())
    }

    /// The map, once everything that could name its marks has been read.
    pub(in crate::read) fn finish_chart(&mut self, chart: Chart) -> Map {
        for (letter, mark) in &chart.drawing.marks {
            if let Some((at, &cell)) = mark.stray.zip(mark.cells.first()) {
                let message = format!(
                    "`{letter}` at {} of the map is no tile and marks nothing",
                    located(cell)
                );
                let hint = "give a `[tile]` this `glyph`, or name it in `legend`, in `places` or as an `at`";
                self.faults.add(at, message).suggest(hint);
            }
        }
        chart.drawing.map
    }
}
