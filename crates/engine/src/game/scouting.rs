//! What players and bots may ask about the map.

use super::seen::Seen;
use crate::base::{Cell, Refusal, UnitId};
use crate::def::SkillId;
use crate::query::Survey;
use crate::state::Command;

impl Seen<'_> {
    /// Where a unit can go, what it sees and what it threatens. Without one, only the danger to
    /// the left.
    pub fn survey(&self, unit: Option<UnitId>) -> Result<Survey, Refusal> {
        let world = self.world();
        Ok(world.survey(unit.map(|it| world.find(it)).transpose()?)?)
    }

    /// The cells that the use of a skill would cover, from where it is aimed.
    pub fn area(&self, command: &Command) -> Result<Vec<Cell>, Refusal> {
        self.check(command)?;
        let (world, &Command::Use { unit, skill, at: Some(aim) }) = (self.world(), command) else {
            return Ok(Vec::new());
        };
        let area = world.rules.terms[skill].target.as_ref().and_then(|it| it.area);
        let (user, centre) =
            (world.state[world.find(unit)?].body(), world.body_of(world.aimed(aim)));
        Ok(centre.into_iter().flat_map(|it| world.cells_of_area(area, user, it)).collect())
    }

    /// The move that brings `unit` nearest to having a target of `skill` in range.
    pub fn approach(&self, unit: UnitId, skill: SkillId) -> Option<Cell> {
        self.world().approach(self.world().state.units.find(unit)?, skill).ok()?
    }

    /// The move that takes `unit` onto its objective now.
    #[inline]
    pub fn dash(&self, unit: UnitId) -> Option<Cell> {
        self.world().dash(self.world().state.units.find(unit)?).ok()?
    }

    /// The move of a unit with nothing else to do: toward its objective, or out of a hazard.
    pub fn idle_move(&self, unit: UnitId) -> Option<Cell> {
        self.world().idle_move(self.world().state.units.find(unit)?).ok()?
    }

    /// Whether the battle is on a map of its own, and not on the two fields.
    #[inline]
    pub fn is_on_drawn_map(&self) -> bool {
        self.world().state.ground.encounter().is_some()
    }
}
