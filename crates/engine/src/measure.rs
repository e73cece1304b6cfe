//! What a simulated run is measured by, beyond its outcome. None of it is saved or shown.

use crate::def::Formula;
use crate::holder::Holder;
use crate::refusal::Flow;
use crate::resolver::Resolver;
use crate::world::World;
use crate::{Fixed, UnitId};

/// A pack has this many at most.
pub const MOST_MEASURES: usize = 64;

/// One of a pack's own.
#[derive(Debug, Default)]
pub struct Measure {
    pub formula: Formula,
    /// It asks whether the formula ever held, and not what it came to in the end.
    pub is_ever: bool,
}

/// What a run has come to so far.
#[derive(Clone, Copy, Debug, Default)]
pub struct Toll {
    /// By the members of the party.
    pub life_lost: Fixed,
    /// A bit for each member that has fallen, by its place.
    pub fallen: u64,
    /// A bit for each measure that has held. It is absent where nobody watches for them.
    pub(crate) held: Option<u64>,
}

impl Resolver<'_> {
    #[inline]
    pub(crate) fn note_loss(&mut self, unit: UnitId, lost: Fixed) {
        if lost.is_positive() && self.seen().is_member(unit.into()) {
            self.state.toll.life_lost = self.state.toll.life_lost.saturating_plus(lost);
        }
    }

    pub(crate) fn note_fall(&mut self, unit: UnitId) {
        self.state.toll.fallen |= u64::from(self.seen().is_member(unit.into())) << unit.index();
    }

    /// Tests the measures that ask whether something ever held.
    #[inline(always)]
    pub(crate) fn watch_measures(&mut self) -> Flow {
        if self.state.toll.held.is_some() { self.test_measures() } else { Ok(()) }
    }

    #[inline(never)]
    fn test_measures(&mut self) -> Flow {
        let (world, mut held) = (self.seen().seeing_all(), self.state.toll.held.unwrap_or(0));
        for (id, measure) in self.rules.measures.iter().filter(|(_, it)| it.is_ever) {
            held |= u64::from(world.holds(&measure.formula, &self.rules_frame())?) << id.index();
        }
        self.state.toll.held = Some(held);
        Ok(())
    }
}

impl World<'_> {
    /// Each of the pack's measures, as the run stands.
    pub(crate) fn measures(&self) -> impl Iterator<Item = Flow<Fixed>> {
        let held = self.state.toll.held.unwrap_or(0);
        self.rules.measures.iter().map(move |(id, measure)| match measure.is_ever {
            true => Ok((held >> id.index() & 1 == 1).into()),
            false => self.seeing_all().value(&measure.formula, &self.frame(Holder::Nobody)),
        })
    }
}
