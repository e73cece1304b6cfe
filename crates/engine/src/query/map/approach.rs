//! Walking to where a skill can be used.

use super::footing::{Footing, Rings, Way, add_to_ring};
use crate::base::{Cell, Cells, Fixed, Flow};
use crate::def::SkillId;
use crate::query::candidates::Candidates;
use crate::query::frame::Frame;
use crate::query::target::{Reach, Targeting};
use crate::query::world::{Supposition, World};
use crate::state::UnitRef;

impl World<'_> {
    /// The move that brings the unit nearest to having a target of a skill in range.
    pub(crate) fn approach(&self, unit: UnitRef, skill: SkillId) -> Flow<Option<Cell>> {
        let terms = &self.rules.terms[skill];
        let Some(rule) = terms.target.as_ref().filter(|it| it.depends_on_position()) else {
            return Ok(None);
        };
        let Some(stride) = self.stride(unit)? else { return Ok(None) };
        if self.objective_of(unit)?.is_some() {
            return Ok(None);
        }
        let frame = &mut self.skill_frame(unit.into(), skill);
        let worthy =
            self.candidates(rule, frame, Reach::Anywhere)?.passing(self.state, |target| {
                Ok(self.score(terms, frame, &[target])?.is_none_or(Fixed::is_positive))
            })?;
        let found = with_footing!(self, unit, |it| {
            let hazards = self.hazards(it, unit)?;
            let mut goals = self.near_enough(it, unit, rule, frame, &worthy)?;
            if rule.is_particular {
                goals = self.vantages(it, (goals, hazards), |cell| {
                    let supposition = Supposition { unit, cell };
                    World { insight: &supposition, ..*self }.reaches_any(rule, frame, &worthy)
                })?;
            }
            it.closest(goals, stride, hazards)
        });
        Ok(found.flatten())
    }

    /// The cells from which one of `targets` is not too far.
    fn near_enough<const N: usize>(
        &self,
        footing: &Footing<N>,
        unit: UnitRef,
        rule: &Targeting,
        frame: &Frame,
        targets: &Candidates,
    ) -> Flow<Cells<N>> {
        let (lattice, mut by_reach, own) = (&footing.lattice, Rings::new(), &mut self.frame(unit));
        let Some(range) = rule.range.as_ref().filter(|_| !rule.has_positional_range) else {
            return Ok(lattice.all);
        };
        let range = self.value(range, frame)?.whole();
        for target in targets.iter(self.state) {
            let reach = range - self.extra_distance(own, target)?;
            if let Some(body) = self.state.body_of(target).filter(|_| reach > 0) {
                add_to_ring(
                    &mut by_reach,
                    reach.try_into().unwrap_or(u32::MAX),
                    lattice.only(body),
                );
            }
        }
        let widened = by_reach.iter().map(|&(reach, cells)| lattice.widen(cells, reach));
        Ok(lattice.touching(widened.fold(Cells::NONE, |all, it| all | it), footing.size))
    }

    /// The nearest of `hopeful` that pass a test which is too dear to put to them all. It looks
    /// first where the unit can go safely, and last past other units.
    #[inline(never)]
    fn vantages<const N: usize>(
        &self,
        footing: &Footing<N>,
        (hopeful, hazards): (Cells<N>, Cells<N>),
        mut serves: impl FnMut(Cell) -> Flow<bool>,
    ) -> Flow<Cells<N>> {
        let (lattice, here) = (&footing.lattice, footing.lattice.only(footing.from));
        let mut untried = hopeful - here;
        let stages = [
            (footing.open - hazards, footing.free - hazards),
            (footing.open, footing.free),
            (footing.ground, footing.ground),
        ];
        for (open, stops) in stages {
            let found =
                footing.spread(Way::Outward, (here, open, Cells::NONE), u32::MAX, |_, ring| {
                    let mut passing = Cells::NONE;
                    for cell in lattice.each(ring & stops & untried) {
                        match serves(cell) {
                            Ok(true) => lattice.add(&mut passing, cell),
                            Ok(false) => {}
                            Err(stop) => return Some(Err(stop)),
                        }
                    }
                    untried = untried - (ring & stops);
                    (!passing.is_empty() || untried.is_empty()).then_some(Ok(passing))
                });
            if let Some(found) = found {
                return found;
            }
        }
        Ok(Cells::NONE)
    }
}
