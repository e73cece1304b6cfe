//! What a simulated run tells whoever follows it closely.

use crate::def::ModifierId;
use crate::holder::Holder;
use crate::state::State;
use crate::{Event, Side};

/// The events of a run, and a census taken as each turn begins.
#[derive(Clone, Debug, Default)]
pub struct Minutes {
    pub events: Vec<Event>,
    pub census: Census,
}

/// Who stood, and what they bore, added up over turns.
#[derive(Clone, Debug, Default)]
pub struct Census {
    /// By side.
    pub standing: [u64; 2],
    /// An entry for each unit that bore the modifier. Members bear the party's; passives are left out.
    pub borne: Vec<(Side, ModifierId)>,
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
