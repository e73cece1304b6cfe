//! What a pack's scores and skill lists advise, for bots to go by.

use super::seen::Seen;
use crate::base::{Aim, Fixed, UnitId};
use crate::def::SkillId;
use crate::query::{BestUse, Tactic};
use crate::state::{Command, Holder};

/// The best use of one skill, as its `score` formula rates it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Prospect {
    pub at: Option<Aim>,
    /// Absent if the skill has no `score`. The nearest target is then the best.
    pub score: Option<Fixed>,
    /// False if the unit would have to move first.
    pub in_range: bool,
}

impl Seen<'_> {
    /// The legal change of equipment that the items' scores favour most, if any is a gain.
    pub fn best_upgrade(&self) -> Option<Command> {
        let world = self.world();
        let belongings = world.equipment_changes().filter_map(|command| {
            let Command::Equip { unit, item } = command else { return None };
            let gain = world
                .upgrade(world.state.units.find(unit)?, item)
                .ok()
                .filter(|gain| gain.is_positive())?;
            world.check(&command).ok().map(|()| (gain, command))
        });
        belongings.min_by_key(|&(gain, _)| std::cmp::Reverse(gain)).map(|(_, command)| command)
    }

    /// The sale of something that the party has no use for, if one is legal: equipment that is
    /// outgrown, or an item that grants nothing and pays for nothing.
    pub fn sale_of_surplus(&self) -> Option<Command> {
        let world = self.world();
        let surplus = world.items_to_sell().into_iter().filter(|&it| world.is_surplus(it));
        surplus.map(|item| Command::Sell { item }).find(|it| world.check(it).is_ok())
    }

    /// Whether the pack says what using `skill` is worth.
    #[inline]
    pub fn is_scored(&self, skill: SkillId) -> bool {
        self.rules().skills[skill].score.is_some()
    }

    /// The best use that `unit` has for `skill`.
    pub fn prospect(&self, unit: UnitId, skill: SkillId) -> Option<Prospect> {
        let world = self.world();
        world
            .best_use(skill, &mut world.frame(world.state.units.find(unit)?))
            .ok()?
            .map(|it| self.told(it))
    }

    /// Calls `visit` with the [prospect](Self::prospect) of each of a unit's scored skills that has one.
    pub fn scored_prospects(&self, unit: UnitId, visit: &mut dyn FnMut(SkillId, Prospect)) {
        let world = self.world();
        let Some(actor) = world.state.units.find(unit) else { return };
        let mut frame = world.frame(actor);
        world.skills_of(actor).filter(|&it| world.rules.terms[it].score.is_some()).for_each(
            |skill| match world.best_use(skill, &mut frame) {
                Ok(None) => {}
                Ok(Some(best)) => visit(skill, self.told(best)),
                Err(_) => frame = world.frame(actor),
            },
        );
    }

    #[inline]
    fn told(&self, BestUse { at, score, in_range }: BestUse) -> Prospect {
        Prospect { at: at.and_then(|it| self.world().aim_at(it)), score, in_range }
    }

    /// What `unit` would do next if it followed its list, heeding only the skills in `among`.
    pub fn listed_command(&self, unit: UnitId, among: impl Fn(SkillId) -> bool) -> Option<Command> {
        let world = self.world();
        let actor = world.state.units.find(unit)?;
        let mut gained = world.gained_skills(actor).filter(|&it| among(it));
        let order = gained
            .find_map(|skill| world.attempt(actor, skill, &mut world.frame(actor)).ok()?)
            .or_else(|| {
                let mut listed = world.entries(actor).filter(|(_, it)| among(it.skill));
                listed.find_map(|(_, it)| world.heed(actor, it, &mut world.frame(actor)).ok()?)
            });
        Some(match order? {
            Tactic::Use(skill, at) => {
                Command::Use { unit, skill, at: at.and_then(|it| world.aim_at(it)) }
            }
            Tactic::Move(to) => Command::Move { unit, to },
        })
    }

    /// Calls `visit` with each legal way of taking an option, and its score if it has one.
    pub fn weigh_options(&self, mut visit: impl FnMut(Command, Option<Fixed>)) {
        let world = self.world();
        for &option in world.options() {
            world.for_each_aim(Holder::Nobody, option, |at| {
                let (command, user) = (Command::Choose { option, at }, world.option_user(at));
                let target = at.map_or(user, |aim| world.aimed(aim));
                let skill = &world.rules.terms[option];
                let is_aimed = at.is_some() || skill.target.is_none();
                if world.check(&command).is_ok()
                    && let Ok(score) = world.score(
                        skill,
                        &mut world.skill_frame(user, option),
                        &[target][..is_aimed.into()],
                    )
                {
                    visit(command, score);
                }
            });
        }
    }

    /// Whether the pack's advice is to retreat.
    pub fn should_retreat(&self) -> bool {
        let world = self.world();
        world
            .meets(&world.rules.adventure.should_retreat, &world.frame(Holder::Nobody))
            .unwrap_or(false)
    }
}
