//! Questions about the map. An error is the sentence to show.

use delvekit::engine::view::{UnitView, View};
use delvekit::engine::{Cell, Game};
use delvekit::text::{Noun, Topic, say};

use super::describe;
use super::input::Survey;
use super::inspect::find_unit;
use super::screen::{Focus, Mark, board};
use super::words::Words;
use crate::cli::layout::{PLAIN, heading, paragraph};

/// The map with `marks` on it: around a cell or a unit, or all of it.
pub(super) fn map(
    words: Words,
    view: &View,
    marks: &[(Cell, Mark)],
    typed: &str,
) -> Result<Vec<String>, String> {
    let map = view.map.as_ref().ok_or_else(|| say!(words, "no-map"))?;
    let focus = match typed {
        "" => Focus::Action,
        "all" => Focus::Whole,
        // `L1` and `R1` may be cells too, which `l 1` and `r 1` then name.
        _ => {
            let cells =
                (0..map.rows).flat_map(|row| (0..map.columns).map(move |it| Cell::new(it, row)));
            let is_typed =
                |&cell: &Cell| words.cell(cell).eq_ignore_ascii_case(&typed.replace(' ', ""));
            let of_unit = find_unit(words, view, typed).and_then(|unit| unit.cell);
            Focus::On(
                of_unit
                    .or_else(|| cells.into_iter().find(is_typed))
                    .ok_or_else(|| say!(words, "usage-map"))?,
            )
        }
    };
    let mut lines = board(words, view, marks, focus);
    if let Focus::On(cell) = focus
        && let Some(tile) = map.tile(cell).map(|it| &it.id)
    {
        let here = view.units.iter().filter(|unit| unit.cells.contains(&cell));
        let places = map.places.iter().filter(|place| place.cells.contains(&cell));
        let places = places.map(|place| words.name(Noun::Place, &place.id));
        let things = [words.name(Noun::Tile, tile)]
            .into_iter()
            .chain(places)
            .chain(here.map(|it| words.tagged(it.id)));
        lines.extend(paragraph(
            "",
            PLAIN,
            &say!(words, "on-cell", cell = words.cell(cell), things = words.list(things)),
        ));
        lines.extend(describe::body(words, Topic::Tile, tile));
    }
    Ok(lines)
}

/// What a unit sees, threatens or can reach or, with none, what the party's enemies threaten.
pub(super) fn survey(
    words: Words,
    game: &Game,
    kind: Survey,
    whom: &str,
) -> Result<Vec<String>, String> {
    let view = game.seen().view();
    view.map.as_ref().filter(|_| view.battle.is_some()).ok_or_else(|| say!(words, "no-map"))?;
    let actor = view.battle.as_ref().and_then(|battle| battle.actor);
    let unit = match (kind, whom) {
        (Survey::Danger, "") => None,
        _ => {
            let acting = view.units.iter().find(|unit| whom.is_empty() && Some(unit.id) == actor);
            let unit = acting.or_else(|| find_unit(words, &view, whom));
            Some(unit.filter(|it| it.cell.is_some()).ok_or_else(|| say!(words, "usage-survey"))?)
        }
    };
    let found = game.seen().survey(unit.map(|it| it.id)).map_err(|it| words.refusal(&it))?;
    let all = |cells: &[Cell], mark| cells.iter().map(|&cell| (cell, mark)).collect();
    let (phrase, marks): (_, Vec<_>) = match kind {
        Survey::Danger if unit.is_none() => ("survey-danger", all(&found.danger, Mark::Threat)),
        Survey::Danger => ("survey-threatens", all(&found.threatens, Mark::Threat)),
        Survey::Sight => ("survey-sight", all(&found.sees, Mark::Seen)),
        Survey::Moves => {
            let mark = |is_hazardous| if is_hazardous { Mark::Hazard } else { Mark::Open };
            ("survey-moves", found.moves.iter().map(|it| (it.to, mark(it.is_hazardous))).collect())
        }
    };
    let name = unit.map(|it| words.tagged(it.id)).unwrap_or_default();
    let title = heading(&say!(words, phrase, unit = name, count = marks.len()));
    let ours = || view.units.iter().find(|it| it.standing && actor.is_none_or(|id| id == it.id));
    let focus =
        unit.or_else(ours).and_then(|it: &UnitView| it.cell).map_or(Focus::Action, Focus::On);
    Ok([vec![title], board(words, &view, &marks, focus)].concat())
}
