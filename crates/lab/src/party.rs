//! Playing with another party.

use delvekit_engine::{Rules, Start};
use delvekit_pack::Override;

use crate::LabError;

/// The change that makes `creatures` the party of a dungeon or an encounter. On a board, each
/// stands as it would in a campaign: as near the middle of its own column as is free.
pub fn party(
    rules: &Rules,
    start: &Start,
    creatures: &[impl AsRef<str>],
) -> Result<Override, LabError> {
    let path = match start {
        Start::Dungeon(id) => format!("dungeon.{id}.party"),
        Start::Encounter(id) => format!("encounter.{id}.left"),
        _ => return Err(LabError::invalid("only a dungeon or an encounter can be given a party")),
    };
    let [columns, rows] =
        rules.battle.board.and_then(|it| it.field()).unwrap_or_default().map(i32::from);
    let mut free: Vec<_> = (0..columns).flat_map(|x| (0..rows).map(move |y| (x, y))).collect();
    let members = creatures.iter().map(|id| {
        let id = id.as_ref().trim();
        let column = rules.creatures.find(id).map_or(0, |it| rules.creatures[it].column).into();
        let misfit = |&(x, y): &(i32, i32)| (x.abs_diff(column), (2 * y).abs_diff(rows - 1));
        let cell = free.iter().copied().min_by_key(misfit);
        free.retain(|&it| Some(it) != cell);
        // The loader names an unknown creature, or a party too large, better than we could.
        let id = serde_json::Value::from(id);
        cell.map_or(id.to_string(), |(x, y)| format!("{{ creature = {id}, at = [{x}, {y}] }}"))
    });
    let change = format!("{path}=[{}]", members.collect::<Vec<_>>().join(", "));
    change.parse().map_err(|_| LabError::invalid(format!("`{path}` cannot be changed")))
}
