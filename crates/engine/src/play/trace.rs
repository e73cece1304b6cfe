//! What a simulated run tells whoever follows it closely.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};

use super::cause::Cause;
use super::event::Event;
use super::resolver::Resolver;
use crate::base::{Cell, Fixed};
use crate::def::{CreatureId, EncounterId, FactionId, MOST_FACTIONS, ModifierId};
use crate::query::Frame;
use crate::state::{Holder, Origin, State, Unit, UnitRef};

/// The events of a run, and a census taken as each turn begins.
#[derive(Clone, Debug, Default)]
pub struct Trace {
    pub events: Vec<Event>,
    pub census: Census,
}

/// Who stood where and what they bore, added up over turns, and what was done to their life.
#[derive(Clone, Debug, Default)]
pub struct Census {
    /// By faction.
    pub standing: [u64; MOST_FACTIONS],
    /// An entry for each unit that bore the modifier. Members bear the party's; passives are left out.
    pub borne: Vec<(FactionId, ModifierId)>,
    pub deeds: Vec<Deed>,
    /// How many began on each map.
    pub turns: HashMap<Option<EncounterId>, u32>,
    /// How many of those found a unit standing there.
    pub stood: HashMap<Post, u32>,
    pub fell: Vec<Post>,
}

/// One of the cells that a unit of some faction covered.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Post {
    /// The encounter whose map it is on, unless it is on the fields.
    pub map: Option<EncounterId>,
    pub faction: FactionId,
    pub cell: Cell,
}

/// Life that was taken or given, or a part of a blow that took none.
#[derive(Clone, Debug)]
pub struct Deed {
    /// Who used the skill or applied the modifier, if a unit that is still in play did.
    pub doer: Option<(FactionId, CreatureId)>,
    pub cause: Cause,
    /// That of the unit that it was done to.
    pub to: FactionId,
    pub impact: Impact,
    /// Above zero.
    pub amount: Fixed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Impact {
    LifeLost,
    LifeGained,
    /// Paid by another pool.
    Absorbed,
    /// Past the last of the life.
    Overkill,
}

/// Enters a deed in the census, if the amount is above zero.
#[cold]
pub(crate) fn note_deed(
    play: &mut Resolver,
    to: UnitRef,
    impact: Impact,
    amount: Fixed,
    frame: &Frame,
) {
    if !amount.is_positive() {
        return;
    }
    // A trigger's user is its bearer, who for a burn is the victim.
    let is_modifier = matches!(frame.origin, Origin::Modifier(..));
    let unit = if is_modifier { frame.source() } else { frame.user() }.holder.unit();
    let doer = unit.map(|it| (play.state[it].faction(), play.state[it].creature));
    let (cause, to) = (play.seen().cause(frame), play.state[to].faction());
    if let Some(census) = &mut play.census {
        census.deeds.push(Deed { doer, cause, to, impact, amount });
    }
}

impl Census {
    #[cold]
    pub(crate) fn take(&mut self, state: &State) {
        *self.turns.entry(state.ground.encounter()).or_default() += 1;
        for (id, unit) in state.units.each(state.units.fighters()) {
            let (faction, first) = (unit.faction(), self.borne.len());
            self.standing[faction.index()] += 1;
            posts(state, unit).for_each(|post| *self.stood.entry(post).or_default() += 1);
            let shared =
                if faction == FactionId::LEFT { state.modifiers.on(Holder::Party) } else { &[] };
            for instance in state.modifiers.on(id.into()).iter().chain(shared) {
                let entry = (faction, instance.modifier);
                if !instance.passive && !self.borne[first..].contains(&entry) {
                    self.borne.push(entry);
                }
            }
        }
    }

    #[cold]
    pub(crate) fn note_fall(&mut self, state: &State, unit: UnitRef) {
        if state.battle.is_some() && !state[unit].is_object() {
            self.fell.extend(posts(state, &state[unit]));
        }
    }
}

fn posts(state: &State, unit: &Unit) -> impl Iterator<Item = Post> {
    let (map, grid, faction) = (state.ground.encounter(), state.ground.grid(), unit.faction());
    let cells = unit.body().into_iter().flat_map(move |body| grid.cells_of(body));
    cells.map(move |cell| Post { map, faction, cell })
}
