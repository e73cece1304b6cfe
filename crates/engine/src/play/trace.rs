//! What a simulated run tells whoever follows it closely.

use serde::{Deserialize, Serialize};

use super::event::{Cause, Event};
use super::resolver::Resolver;
use crate::base::{Fixed, Side};
use crate::def::{CreatureId, ModifierId};
use crate::query::{Frame, Origin};
use crate::state::{Holder, State, UnitRef};

/// The events of a run, and a census taken as each turn begins.
#[derive(Clone, Debug, Default)]
pub struct Trace {
    pub events: Vec<Event>,
    pub census: Census,
}

/// Who stood and what they bore, added up over turns, and what was done to their life.
#[derive(Clone, Debug, Default)]
pub struct Census {
    /// By side.
    pub standing: [u64; 2],
    /// An entry for each unit that bore the modifier. Members bear the party's; passives are left out.
    pub borne: Vec<(Side, ModifierId)>,
    pub deeds: Vec<Deed>,
}

/// Life that was taken or given, or a part of a blow that took none.
#[derive(Clone, Debug)]
pub struct Deed {
    /// Who used the skill or applied the modifier, if a unit that is still in play did.
    pub doer: Option<(Side, CreatureId)>,
    pub cause: Cause,
    /// The side of the unit that it was done to.
    pub to: Side,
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
    let doer = unit.map(|it| (play.state[it].id().side(), play.state[it].creature));
    let (cause, to) = (play.seen().cause(frame), play.state[to].id().side());
    if let Some(census) = &mut play.census {
        census.deeds.push(Deed { doer, cause, to, impact, amount });
    }
}

impl Census {
    #[cold]
    pub(crate) fn take(&mut self, state: &State) {
        for (id, unit) in state.units.each(state.units.fighters()) {
            let (side, first) = (unit.id().side(), self.borne.len());
            self.standing[side as usize] += 1;
            let shared = if unit.is_member() { state.modifiers.on(Holder::Party) } else { &[] };
            for instance in state.modifiers.on(id.into()).iter().chain(shared) {
                let entry = (side, instance.modifier);
                if !instance.passive && !self.borne[first..].contains(&entry) {
                    self.borne.push(entry);
                }
            }
        }
    }
}
