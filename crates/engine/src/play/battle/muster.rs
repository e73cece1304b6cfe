//! Bringing units into the game and taking them out of it.

use super::allegiance::restore_factions;
use super::ground::feel_ground;
use crate::base::{Body, Flow, MOST_UNITS, PackFault, Side};
use crate::def::{CreatureId, FactionId, Kind, Lasts, Placement, Rolling, TurnOrder};
use crate::play::event::Event;
use crate::play::resolver::Resolver;
use crate::play::rolled::{roll_on_entry, roll_stats};
use crate::play::sheet::fill_new_sheet;
use crate::play::{belongings, modifier, piles};
use crate::query::{Frame, World};
use crate::state::{Arrival, Ground, Squad, Tenure, UnitRef};

/// Brings the party into the game.
pub(crate) fn muster_party(play: &mut Resolver, party: &[Placement]) -> Flow {
    muster(play, party.iter().map(|&it| (FactionId::LEFT, it)), Tenure::Member)
}

/// Units without a place of their own fill the front column from the top.
pub(super) fn muster(
    play: &mut Resolver,
    placements: impl Iterator<Item = (FactionId, Placement)> + Clone,
    tenure: Tenure,
) -> Flow {
    let claims = play.seen().claims(placements.clone());
    for (faction, placement) in placements {
        let cell = play.seen().start_of(faction, placement, &claims)?;
        enter(
            play,
            Arrival { creature: placement.creature, faction, cell, tenure },
            &play.rules_frame(),
        )?;
    }
    Ok(())
}

/// Summons onto the free cell nearest the frame's target. Returns whether there was room.
pub(crate) fn summon(
    play: &mut Resolver,
    creature: CreatureId,
    faction: Option<FactionId>,
    frame: &Frame,
) -> Flow<bool> {
    if play.state.battle.is_none() {
        return Ok(false);
    }
    let faction =
        faction.or(play.seen().faction_of(frame.user().holder)).unwrap_or(FactionId::RIGHT);
    let mut cell = None;
    if let Some(board) = play.seen().board() {
        let (side, size) =
            (play.rules.factions.side(faction), play.rules.creatures[creature].size());
        let near = play.state.cell_of(frame.target().holder).or(board.ranks(side).next());
        cell = near.and_then(|cell| play.seen().nearest_room(Body { cell, size }, None));
        if cell.is_none() {
            play.emit(|world| Event::NoRoom { creature: world.rules.creatures.key(creature) });
            return Ok(false);
        }
    }
    // Where units take turns it first acts in the next round, or a splitter would never stop.
    let acted =
        play.rules.battle.turn_order != TurnOrder::Sides && !play.rules.creatures[creature].object;
    let unit = enter(play, Arrival { creature, faction, cell, tenure: Tenure::Summoned }, frame)?;
    play.state.units.set_acted(unit, acted);
    [Rolling::Battle, Rolling::Round]
        .into_iter()
        .try_for_each(|when| roll_stats(play, unit, when))?;
    grant_battle_modifiers(play, unit)?;
    feel_ground(play, unit).map(|()| true)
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
    let unit = enrol(play, arrival, play.rules.factions.side(arrival.faction))?;
    introduce(play, unit, frame);
    for &passive in &play.rules.creatures[arrival.creature].passives {
        modifier::grant(play, unit, passive, Lasts::Never)?;
    }
    Ok(unit)
}

/// Gives a unit a name of `side` and its creature's sheet, and nothing else.
pub(crate) fn enrol(play: &mut Resolver, arrival: Arrival, side: Side) -> Flow<UnitRef> {
    let (rules, creature) = (play.rules, arrival.creature);
    let id = play.state.units.free_id(side).ok_or_else(|| PackFault::TooManyUnits {
        creature: rules.creatures.key(creature),
        limit: MOST_UNITS,
    })?;
    let sheet = play.state.sheets.add_for_unit(rules.sheets[Kind::Unit].width());
    if play.state.units.find(id).is_some() {
        dismiss(play, Squad::only(id));
    }
    let unit = play.state.units.add(id, arrival, sheet, &rules.creatures[creature]);
    if play.state.ground.encounter().is_some() {
        play.state[unit].home = None;
    }
    fill_new_sheet(play, unit).map(|()| unit)
}

pub(crate) fn introduce(play: &mut Resolver, unit: UnitRef, frame: &Frame) {
    play.emit(|world| {
        let it = &world.state[unit];
        let (member, object) = (it.is_member(), it.is_object());
        let (creature, cause) = (world.rules.creatures.key(it.creature), world.cause(frame));
        let faction = world.rules.factions.key_unless_of(it.faction(), it.id().side());
        let cells = if it.size() > 1 { world.footprint(it) } else { Vec::new() };
        let identity = world.state.identities.of(it.id());
        Event::Entered {
            unit: it.id(),
            creature,
            own_id: identity.id,
            name: identity.name,
            faction,
            cell: it.cell,
            cells,
            member,
            object,
            cause,
        }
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

/// Leaves only the party, each member back in its faction and on its own cell of the fields.
pub(crate) fn dismiss_all_but_party(play: &mut Resolver) {
    dismiss(play, play.state.units.everyone() & !play.state.units.members());
    restore_factions(play);
    play.state.ground = Ground::new(None, play.rules.battle.grid);
    play.state.units.regroup();
}

pub(crate) fn dismiss(play: &mut Resolver, leaving: Squad) {
    leaving.for_each(|unit| play.emit(|_| Event::Departed { unit }));
    play.state.dismiss(leaving);
}
