//! What a simulated run tells whoever follows it closely.

use serde::{Deserialize, Serialize};

use crate::def::{CreatureId, ModifierId};
use crate::formula::{Frame, Origin};
use crate::holder::Holder;
use crate::resolver::Resolver;
use crate::state::State;
use crate::{Cause, Event, Fixed, Side, UnitId};

/// The events of a run, and a census taken as each turn begins.
#[derive(Clone, Debug, Default)]
pub struct Minutes {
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

impl Resolver<'_> {
    /// Enters a deed, if minutes are kept and the amount is above zero.
    #[inline(always)]
    pub(crate) fn note_deed(&mut self, to: UnitId, impact: Impact, amount: Fixed, frame: &Frame) {
        if self.census.is_some() && amount.is_positive() {
            self.enter_deed(to.side(), impact, amount, frame);
        }
    }

    #[cold]
    fn enter_deed(&mut self, to: Side, impact: Impact, amount: Fixed, frame: &Frame) {
        // A trigger's user is its bearer, who for a burn is the victim.
        let is_modifier = matches!(frame.origin, Origin::Modifier(..));
        let unit = if is_modifier { frame.source() } else { frame.user() }.holder.unit();
        let doer = unit.and_then(|it| Some((it.side(), self.state.find_unit(it)?.creature)));
        let cause = self.seen().cause(frame);
        if let Some(census) = &mut self.census {
            census.deeds.push(Deed { doer, cause, to, impact, amount });
        }
    }
}

impl Census {
    #[cold]
    pub(crate) fn take(&mut self, state: &State) {
        for (id, _) in state.all_units().filter(|(_, unit)| unit.is_fighter()) {
            let (side, first) = (id.side(), self.borne.len());
            self.standing[side as usize] += 1;
            let shared = if side == Side::Left { state.modifiers.on(Holder::Party) } else { &[] };
            for instance in state.modifiers.on(id.into()).iter().chain(shared) {
                let entry = (side, instance.modifier);
                if !instance.passive && !self.borne[first..].contains(&entry) {
                    self.borne.push(entry);
                }
            }
        }
    }
}
