//! Who stands where as a battle begins.

use delvekit_engine::def::*;
use delvekit_engine::{Cell, Side};

use super::chart::Chart;
use super::drawing::located;
use crate::read::{Decode, Fields, Reader};
use crate::tree::{Node, Value};

const AT: &str = "its column and row, the column of a field counting from its front; or a mark or a place, for one on each of its cells";

impl Reader<'_, '_> {
    pub(in crate::read) fn room_on_a_side(&self) -> usize {
        self.defs.battle.board.map_or(MOST_UNITS, |board| board.area() / 2)
    }

    /// A party, in the formation that it has on its field.
    pub(in crate::read) fn party(&mut self, node: &Node) -> Option<Vec<Placement>> {
        self.placements(node, Side::Left, None)
    }

    /// One side's creatures, which must fit its field or the map.
    pub(in crate::read) fn placements(
        &mut self,
        node: &Node,
        side: Side,
        chart: Option<&mut Chart>,
    ) -> Option<Vec<Placement>> {
        let mut floor = Floor::new(chart);
        let placed = self.list(node, |reader, item| match item.value {
            Value::Table(_) => {
                reader.fields(item, "placement", |it| placement(it, side, &mut floor))?
            }
            _ => Some(vec![Placement { creature: CreatureId::decode(reader, item)?, at: None }]),
        })?;
        self.within_room(node, placed.concat())
    }

    /// Creatures of any faction.
    pub(in crate::read) fn factions_placements(
        &mut self,
        node: &Node,
        chart: Option<&mut Chart>,
    ) -> Option<Vec<(FactionId, Placement)>> {
        let mut floor = Floor::new(chart);
        let placed = self.list(node, |reader, item| {
            reader.fields(item, "unit", |fields| {
                let faction: Option<FactionId> = fields.required("faction", "whom it fights for");
                let side = fields.reader.defs.factions.side(faction.unwrap_or_default());
                let placements = placement(fields, side, &mut floor)?;
                placements.into_iter().map(|it| Some((faction?, it))).collect::<Option<Vec<_>>>()
            })?
        })?;
        self.within_room(node, placed.concat())
    }

    fn within_room<T>(&mut self, node: &Node, placed: Vec<T>) -> Option<Vec<T>> {
        let room = if self.context.has_map { MOST_UNITS } else { self.room_on_a_side() };
        if placed.len() > room {
            self.refuse(node, format!("a side has room for {room} units"))
        } else {
            Some(placed)
        }
    }
}

/// What one list of units is placed on: the encounter's map, or else the fields.
struct Floor<'c> {
    chart: Option<&'c mut Chart>,
    /// What has been placed on the fields.
    taken: Vec<Body>,
}

impl<'c> Floor<'c> {
    fn new(chart: Option<&'c mut Chart>) -> Self {
        Self { chart, taken: Vec::new() }
    }
}

fn placement(fields: &mut Fields, side: Side, floor: &mut Floor) -> Option<Vec<Placement>> {
    let creature: Option<CreatureId> = fields.required("creature", "what stands there");
    let size = creature.map_or(1, |it| fields.reader.defs.creatures[it].size());
    let spots = fields.optional_with("at", AT, |reader, node| match &mut floor.chart {
        Some(chart) => spots_on_map(reader, node, size, chart),
        None => spot_on_field(reader, node, (side, size), &mut floor.taken).map(|it| vec![it]),
    });
    let spots = if fields.has("at") { spots?.into_iter().map(Some).collect() } else { vec![None] };
    spots.into_iter().map(|at| Some(Placement { creature: creature?, at })).collect()
}

fn overlaps(board: Board, taken: &[Body], body: Body) -> bool {
    taken.iter().any(|&it| board.grid.gap(it, body) == 0)
}

fn spot_on_field(
    reader: &mut Reader,
    node: &Node,
    (side, size): (Side, u8),
    taken: &mut Vec<Body>,
) -> Option<[u8; 2]> {
    // The map has a fault of its own.
    if reader.context.has_map {
        return None;
    } else if let Value::Text(_) = node.value {
        reader.text(node)?;
        return reader.refuse(node, "there are no marks or places without a `map`");
    }
    let at = Decode::decode(reader, node)?;
    let Some((board, [columns, rows])) =
        reader.defs.battle.board.and_then(|it| Some((it, it.field()?)))
    else {
        return reader
            .refuse(node, "there are no cells without a `field` in `[battle]`, or a `map`");
    };
    let body = board.body_at(side, at, size);
    if at[0] >= columns || at[1] >= rows {
        reader.refuse(
            node,
            format!("the field has columns 0 to {} and rows 0 to {}", columns - 1, rows - 1),
        )
    } else if !board.has_on_side(side, body) {
        reader.refuse(node, format!("a unit {size} cells across does not fit in the field there"))
    } else if overlaps(board, taken, body) {
        reader.refuse(node, "another unit is already on this cell")
    } else {
        taken.push(body);
        Some(at)
    }
}

/// A large unit may be drawn on every cell that it covers, or only on its first.
fn spots_on_map(
    reader: &mut Reader,
    node: &Node,
    size: u8,
    chart: &mut Chart,
) -> Option<Vec<[u8; 2]>> {
    let cells = reader.cells(node, Some(chart))?;
    let (map, earlier, mut spots) = (&chart.drawing.map, chart.taken.len(), Vec::new());
    for cell in cells {
        let body = Body { cell, size };
        if overlaps(map.board, &chart.taken[earlier..], cell.into()) {
            continue;
        }
        let tiles = &reader.defs.tiles;
        let wall =
            |it: Cell| Some((it, tiles.key(map.tile(it).filter(|&tile| tiles[tile].blocks_move)?)));
        if !map.board.holds(body) {
            return reader.refuse(
                node,
                format!("at {}, a unit {size} cells across is partly off the map", located(cell)),
            );
        } else if let Some((cell, tile)) = map.board.grid.cells_of(body).find_map(wall) {
            return reader
                .refuse(node, format!("nothing can stand on the `{tile}` at {}", located(cell)));
        } else if overlaps(map.board, &chart.taken, body) {
            return reader.refuse(node, format!("another unit is already at {}", located(cell)));
        } else if spots.len() == MOST_UNITS {
            return reader.refuse(node, format!("a side has room for {MOST_UNITS} units"));
        }
        chart.taken.push(body);
        spots.push([cell.column(), cell.row()]);
    }
    Some(spots)
}
