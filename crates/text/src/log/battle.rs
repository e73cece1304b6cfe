//! The sentences of a battle that depend on who acts, and why.

use delvekit_engine::def::{HOSTED, Kind};
use delvekit_engine::{Aim, Cause, Fixed, Side, UnitId};

use super::needs_naming;
use crate::{Narrator, Noun};

impl Narrator {
    pub(super) fn battle_began(&self, encounter: &str, margin: Fixed) -> String {
        let id = match margin.whole().signum() {
            0 if encounter == HOSTED => "battle-began-unnamed",
            0 => "battle-began",
            1 => "battle-began-behind",
            _ => "battle-began-ahead",
        };
        say!(self, id, encounter = self.name(Noun::Encounter, encounter))
    }

    pub(super) fn used(
        &self,
        user: Option<UnitId>,
        skill: &str,
        at: Option<Aim>,
    ) -> Option<String> {
        // The line that follows says who was hired.
        if self.is_hiring(skill) {
            return None;
        }
        let is_elsewhere = |&at: &Aim| Some(at) != user.map(Aim::Unit) || self.is_offer(skill);
        let target = at.filter(is_elsewhere).map(|at| self.aim(at));
        let id = match (user.is_none() || self.is_choice(skill), &target) {
            (true, None) => "option-chosen",
            (true, Some(_)) => "option-chosen-on",
            (false, None) => "skill-used",
            (false, Some(_)) => "skill-used-on",
        };
        let user = match user {
            _ if self.is_offer(skill) => self.word("whom-guild"),
            Some(user) => self.unit(user),
            None => self.word("whom-party"),
        };
        let (skill, target) = (self.name(Noun::Skill, skill), target.unwrap_or_default());
        Some(say!(self, id, user = user, skill = skill, target = target))
    }

    fn is_hiring(&self, skill: &str) -> bool {
        let skills = &self.rules.skills;
        self.is_offer(skill) && skills.find(skill).is_some_and(|id| skills[id].recruit().is_some())
    }

    pub(super) fn damaged(
        &self,
        unit: UnitId,
        amount: Fixed,
        critical: bool,
        cause: &Cause,
    ) -> String {
        let id = match (amount == Fixed::ZERO, needs_naming(cause), unit.side()) {
            (true, false, _) => "damage-none",
            (true, true, _) => "damage-none-from",
            (false, true, _) => "damage-from",
            (false, false, Side::Left) => "damage-to-ally",
            (false, false, Side::Right) => "damage-to-enemy",
        };
        let blow = self.say(
            id,
            &[("unit", &self.unit(unit)), ("amount", &amount), ("cause", &self.cause(cause))],
        );
        if critical { self.say("damage-critical", &[("blow", &blow)]) } else { blow }
    }

    pub(super) fn healed(&self, unit: UnitId, amount: Fixed, cause: &Cause) -> String {
        let pools = &self.rules.sheets[Kind::Unit].pools;
        let vital = pools.iter().find(|(id, _)| *id == self.rules.battle.vital);
        let pool = vital.map(|(id, _)| self.name(Noun::Pool, &pools.key(id))).unwrap_or_default();
        self.say(
            if needs_naming(cause) { "unit-healed-by" } else { "unit-healed" },
            &[
                ("unit", &self.unit(unit)),
                ("amount", &amount),
                ("pool", &pool),
                ("cause", &self.cause(cause)),
            ],
        )
    }
}
