//! Playing with another party.

use delvekit_engine::def::{Board, Placement};
use delvekit_engine::{Cell, Rules, Side, Start};
use delvekit_pack::Override;

use crate::LabError;

/// The change that makes `creatures` the party of a dungeon or an encounter. On the fields, each
/// stands as it would in a campaign: as near the middle of its own column as is free. On a drawn
/// map, they take the cells of the encounter's own party in order.
pub fn party(
    rules: &Rules,
    start: &Start,
    creatures: &[impl AsRef<str>],
) -> Result<Override, LabError> {
    let (path, encounter) = match start {
        Start::Dungeon(id) => (format!("dungeon.{id}.party"), None),
        Start::Encounter(id) => (format!("encounter.{id}.left"), rules.encounters.find(id)),
        _ => return Err(LabError::invalid("only a dungeon or an encounter can be given a party")),
    };
    let drawn = encounter.map(|id| &rules.encounters[id]).filter(|it| it.map.is_some());
    let mut taken = Vec::new();
    let members = creatures.iter().enumerate().map(|(place, id)| {
        let id = id.as_ref().trim();
        let creature = rules.creatures.find(id).map(|it| &rules.creatures[it]);
        let (column, size) = creature.map_or((0, 1), |it| (it.column, it.size()));
        let has_room = |it: &&Placement| size <= rules.creatures[it.creature].size();
        let at = match drawn {
            Some(encounter) => encounter.left.get(place).filter(has_room).and_then(|it| it.at),
            None => {
                rules.battle.board.and_then(|board| in_formation(board, column, size, &mut taken))
            }
        };
        // The loader names an unknown creature, or a party too large, better than we could.
        let id = serde_json::Value::from(id);
        at.map_or(id.to_string(), |[x, y]| format!("{{ creature = {id}, at = [{x}, {y}] }}"))
    });
    let change = format!("{path}=[{}]", members.collect::<Vec<_>>().join(", "));
    change.parse().map_err(|_| LabError::invalid(format!("`{path}` cannot be changed")))
}

/// Takes the best free cells of the left field.
fn in_formation(board: Board, column: u8, size: u8, taken: &mut Vec<Cell>) -> Option<[u8; 2]> {
    let [columns, rows] = board.field()?;
    let body = |at| board.body_at(Side::Left, at, size);
    let is_free = |&at: &[u8; 2]| {
        board.has_on_side(Side::Left, body(at))
            && board.grid.cells_of(body(at)).all(|cell| !taken.contains(&cell))
    };
    let all = (0..columns).flat_map(|x| (0..rows).map(move |y| [x, y]));
    let best = all
        .filter(is_free)
        .min_by_key(|&[x, y]| (x.abs_diff(column), (2 * y + size).abs_diff(rows)))?;
    taken.extend(board.grid.cells_of(body(best)));
    Some(best)
}
