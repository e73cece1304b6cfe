//! Bringing units into the game and taking them out of it.

use crate::base::{Cell, Cells, Flow, MOST_UNITS, PackFault, Side};
use crate::def::{CreatureId, Kind, Lasts, Placement, Rolling, TurnOrder};
use crate::play::event::Event;
use crate::play::pool::fill_new_sheet;
use crate::play::resolver::Resolver;
use crate::play::rolled::{roll_on_entry, roll_stats};
use crate::play::{belongings, modifier, piles};
use crate::query::{Frame, World};
use crate::state::{Arrival, Squad, UnitRef};

/// Units without a place of their own fill the front column from the top.
pub(crate) fn muster(play: &mut Resolver, side: Side, placements: &[Placement]) -> Flow {
    let board = play.rules.battle.board;
    let given = |it: &Placement| board.zip(it.at).map(|(board, at)| board.place(side, at));
    let mut open = board.into_iter().flat_map(|board| {
        let taken = placements
            .iter()
            .filter_map(given)
            .fold(Cells::default(), |all, it| all.with(board.only(it)));
        board.ranks(side).filter(move |&cell| !taken.meets(board.only(cell)))
    });
    for placement in placements {
        let cell = given(placement).or_else(|| open.next());
        let arrival =
            Arrival { creature: placement.creature, faction: side, cell, is_summon: false };
        enter(play, arrival, &play.rules_frame())?;
    }
    Ok(())
}

/// Summons onto the free cell nearest the frame's target. Returns whether there was room.
pub(crate) fn summon(
    play: &mut Resolver,
    creature: CreatureId,
    side: Option<Side>,
    frame: &Frame,
) -> Flow<bool> {
    if play.state.battle.is_none() {
        return Ok(false);
    }
    let side = side.or(play.seen().side_of(frame.user().holder)).unwrap_or(Side::Right);
    let mut cell = None;
    if let Some(board) = play.rules.battle.board {
        let near: Cell =
            play.state.cell_of(frame.target().holder).unwrap_or(board.place(side, [0, 0]));
        cell = board.nearest(play.seen().free(board), near);
        if cell.is_none() {
            play.emit(|world| Event::NoRoom { creature: world.rules.creatures.key(creature) });
            return Ok(false);
        }
    }
    // Where units take turns it first acts in the next round, or a splitter would never stop.
    let acted =
        play.rules.battle.turn_order != TurnOrder::Sides && !play.rules.creatures[creature].object;
    let unit = enter(play, Arrival { creature, faction: side, cell, is_summon: true }, frame)?;
    play.state.units.set_acted(unit, acted);
    [Rolling::Battle, Rolling::Round]
        .into_iter()
        .try_for_each(|when| roll_stats(play, unit, when))?;
    grant_battle_modifiers(play, unit)?;
    Ok(true)
}

/// A unit comes into the game with its creature's items.
fn enter(play: &mut Resolver, arrival: Arrival, frame: &Frame) -> Flow<UnitRef> {
    let unit = enter_empty_handed(play, arrival, frame)?;
    roll_on_entry(play, unit)?;
    belongings::outfit(play, unit, &play.rules.creatures[arrival.creature].items)?;
    piles::deal(play, unit)?;
    Ok(unit)
}

pub(crate) fn enter_empty_handed(
    play: &mut Resolver,
    arrival: Arrival,
    frame: &Frame,
) -> Flow<UnitRef> {
    let unit = enrol(play, arrival)?;
    introduce(play, unit, frame);
    for &passive in &play.rules.creatures[arrival.creature].passives {
        modifier::grant(play, unit, passive, Lasts::Never)?;
    }
    Ok(unit)
}

/// Puts a unit on its side, with its creature's sheet and nothing else.
pub(crate) fn enrol(play: &mut Resolver, arrival: Arrival) -> Flow<UnitRef> {
    let (rules, Arrival { creature, faction, .. }) = (play.rules, arrival);
    let id = play.state.units.vacancy(faction).ok_or_else(|| PackFault::TooManyUnits {
        creature: rules.creatures.key(creature),
        limit: MOST_UNITS,
    })?;
    let sheet = play.state.sheets.add_for_unit(rules.sheets[Kind::Unit].width());
    if play.state.units.find(id).is_some() {
        dismiss(play, Squad::only(id));
    }
    let unit = play.state.units.add(id, arrival, sheet, rules.creatures[creature].object);
    fill_new_sheet(play, unit).map(|()| unit)
}

pub(crate) fn introduce(play: &mut Resolver, unit: UnitRef, frame: &Frame) {
    play.emit(|world| {
        let it = &world.state[unit];
        let (member, object) = (it.is_member(), it.is_object());
        let (creature, cause) = (world.rules.creatures.key(it.creature), world.cause(frame));
        Event::Entered { unit: it.id(), creature, cell: it.cell, member, object, cause }
    });
}

/// Gives a unit what the encounter and the terrain give everyone.
pub(crate) fn grant_battle_modifiers(play: &mut Resolver, unit: UnitRef) -> Flow {
    let rules = play.rules;
    let of_encounter =
        play.state.battle.map(|battle| &rules.encounters[battle.encounter].modifiers);
    let terrain =
        play.state.adventure.and_then(|it| World::new(rules, play.state).face(it.card).terrain);
    let of_terrain = terrain.map(|terrain| &rules.terrains[terrain].modifiers);
    of_encounter
        .into_iter()
        .chain(of_terrain)
        .flatten()
        .try_for_each(|&it| modifier::grant(play, unit, it, Lasts::BattleEnd))
}

/// Leaves only the party, each member back on its own cell.
pub(crate) fn dismiss_all_but_party(play: &mut Resolver) {
    dismiss(play, play.state.units.everyone() & !play.state.units.members());
    play.state.units.regroup();
}

pub(crate) fn dismiss(play: &mut Resolver, leaving: Squad) {
    leaving.for_each(|unit| play.emit(|_| Event::Departed { unit }));
    play.state.dismiss(leaving);
}
