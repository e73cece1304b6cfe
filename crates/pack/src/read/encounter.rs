//! `[encounter]`.

use delvekit_engine::Side;
use delvekit_engine::def::*;

use super::{Fields, map};

pub(super) fn encounter(fields: &mut Fields, _: EncounterId) -> Encounter {
    fields.scope(Scope::default());
    let mut chart = map::chart(fields);
    fields.context().has_map = fields.has("map");
    let left =
        fields.optional_with("left", "the left side, when it is played on its own", |it, node| {
            it.placements(node, Side::Left, chart.as_mut())
        });
    let right = fields.optional_with("right", "the enemies", |it, node| {
        it.placements(node, Side::Right, chart.as_mut())
    });
    let units = fields.optional_with("units", "more units, each with its faction", |it, node| {
        it.factions_placements(node, chart.as_mut())
    });
    let outlasts_enemies =
        fields.optional("rout", "whether defeating every enemy wins it") == Some(false);
    if !fields.has("units") && !outlasts_enemies {
        fields.require("right", "the enemies");
    }
    let mut encounter = Encounter {
        left: left.unwrap_or_default(),
        items: fields.kit("what the party carries, when it is played on its own"),
        right: right.unwrap_or_default(),
        units: units.unwrap_or_default(),
        map: chart.map(|it| fields.reader.finish_chart(it).into()),
        modifiers: fields.or_default("modifiers", "the modifiers that every unit in it has"),
        win: fields.optional("win", "a condition that also wins it for the left side"),
        lose: fields.optional("lose", "a condition that also loses it"),
        outlasts_enemies,
        objective: fields.or_default(
            "objective",
            "what the player is told to do: text, or `{ en = …, ja = … }`",
        ),
        on_start: Vec::new(),
    };
    check_numbers(fields, &encounter);
    fields.widen_scope(Scope::rolling);
    encounter.on_start = fields.or_default("on_start", "the actions that run as it begins");
    encounter
}

/// Each list fits by itself, but all who are named for one side share its room.
fn check_numbers(fields: &mut Fields, encounter: &Encounter) {
    let reader = &fields.reader;
    let on_right = encounter
        .all_but_party()
        .filter(|it| reader.defs.factions.side(it.0) == Side::Right)
        .count();
    let on_left = encounter.left.len() + encounter.all_but_party().count() - on_right;
    let room = if reader.context.has_map { MOST_UNITS } else { reader.room_on_a_side() };
    let cells =
        encounter.map.iter().flat_map(|map| map.board.cells().filter_map(|it| map.tile(it)));
    let open = cells.filter(|&it| !reader.defs.tiles[it].blocks_move).count();
    if on_left.max(on_right) > room {
        fields.fault(
            "units",
            format!("a side has room for {room} units, those of its allies included"),
        );
    } else if encounter.map.is_some() && open < on_left + on_right {
        fields.fault(
            "map",
            format!("the map has room for {open} units, and there are {}", on_left + on_right),
        );
    }
}
