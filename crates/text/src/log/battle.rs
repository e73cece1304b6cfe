//! The sentences of a battle.

use delvekit_engine::def::Kind;
use delvekit_engine::{Aim, Cause, Event, Fixed, Outcome, Side, UnitId};

use super::needs_naming;
use crate::{Narrator, Noun};

impl Narrator {
    pub(super) fn battle_sentence(&self, event: &Event) -> Option<String> {
        let of_unit = |id, unit: &UnitId| self.say(id, &[("unit", &self.unit(*unit))]);
        let caused = |id, unit: &UnitId, cause| {
            self.say(id, &[("unit", &self.unit(*unit)), ("cause", &self.cause(cause))])
        };
        Some(match event {
            Event::BattleBegan { encounter, margin } => {
                let id = match margin.whole().signum() {
                    0 => "battle-began",
                    1 => "battle-began-behind",
                    _ => "battle-began-ahead",
                };
                self.say(id, &[("encounter", &self.name(Noun::Encounter, encounter))])
            }
            Event::Entered { unit, .. } if self.roster.is_in_party(*unit) => return None,
            Event::Entered { unit, cause: Cause::Rules, .. } => of_unit("unit-appeared", unit),
            Event::Entered { unit, .. } => of_unit("unit-summoned", unit),
            Event::NoRoom { creature } => {
                self.say("no-room", &[("creature", &self.name(Noun::Creature, creature))])
            }
            Event::RoundBegan { round } => self.say("round-began", &[("round", round)]),
            // Where units take turns, what each one does already says whose turn it is.
            Event::TurnBegan { side, unit: None } => self.word(match side {
                Side::Left => "turn-of-party",
                Side::Right => "turn-of-enemy",
            }),
            Event::TurnLost { unit, cause } if needs_naming(cause) => {
                caused("turn-lost-to", unit, cause)
            }
            Event::TurnLost { unit, .. } => of_unit("turn-lost", unit),
            // The line that follows says who was hired.
            Event::Used { skill, .. } if self.is_hiring(skill) => return None,
            Event::Used { unit, skill, at } => self.used(*unit, skill, *at),
            Event::Planned { unit, skill, at } => self.say(
                "skill-planned",
                &[("unit", &self.unit(*unit)), ("skill", &self.aimed_skill(skill, *at))],
            ),
            Event::Thwarted { unit, skill } => self.say(
                "skill-thwarted",
                &[("unit", &self.unit(*unit)), ("skill", &self.name(Noun::Skill, skill))],
            ),
            Event::Moved { unit, from, to } | Event::Pushed { unit, from, to, .. } => self.say(
                if matches!(event, Event::Moved { .. }) { "unit-moved" } else { "unit-pushed" },
                &[
                    ("unit", &self.unit(*unit)),
                    ("from", &self.cell(*from)),
                    ("to", &self.cell(*to)),
                ],
            ),
            Event::PushBlocked { unit, by: None } => of_unit("push-met-edge", unit),
            Event::PushBlocked { unit, by: Some(by) } => self
                .say("push-met-unit", &[("unit", &self.unit(*unit)), ("other", &self.unit(*by))]),
            Event::Avoided { unit, how, .. } => self.say(
                "attack-avoided",
                &[("unit", &self.unit(*unit)), ("how", &self.name(Noun::Chance, how))],
            ),
            Event::Damaged { unit, amount, critical, cause, .. } => {
                self.damaged(*unit, *amount, *critical, cause)
            }
            Event::Healed { unit, amount, cause } => self.healed(*unit, *amount, cause),
            Event::Fell { unit, .. } => match unit.side() {
                Side::Left => of_unit("ally-fell", unit),
                Side::Right => of_unit("enemy-fell", unit),
            },
            Event::Revived { unit, .. } => of_unit("unit-revived", unit),
            Event::BattleEnded { outcome } => self.word(match outcome {
                Outcome::Victory => "battle-won",
                Outcome::Defeat => "battle-lost",
                Outcome::Draw => "battle-drawn",
                _ => "battle-ended",
            }),
            _ => return None,
        })
    }

    fn used(&self, user: Option<UnitId>, skill: &str, at: Option<Aim>) -> String {
        let is_elsewhere = |&at: &Aim| Some(at) != user.map(Aim::Unit) || self.is_offer(skill);
        let target = at.filter(is_elsewhere).map(|at| self.aim(at));
        let id = match (user.is_none() || self.is_option(skill) || self.is_offer(skill), &target) {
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
        self.say(id, &[("user", &user), ("skill", &skill), ("target", &target)])
    }

    fn is_option(&self, skill: &str) -> bool {
        let happenings = &self.rules.happenings;
        let happening = skill.rsplit_once('.').and_then(|(owner, _)| happenings.find(owner));
        let both = happening.zip(self.rules.skills.find(skill));
        both.is_some_and(|(happening, skill)| happenings[happening].options.contains(&skill))
    }

    fn damaged(&self, unit: UnitId, amount: Fixed, critical: bool, cause: &Cause) -> String {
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

    fn healed(&self, unit: UnitId, amount: Fixed, cause: &Cause) -> String {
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
