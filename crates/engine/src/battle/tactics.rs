//! How a unit that nobody commands decides. Bots ask the same questions.

use smallvec::SmallVec;

use super::board::Cells;
use crate::action::Reach;
use crate::def::{Pick, Skill, SkillEntry, Who};
use crate::formula::Frame;
use crate::holder::{Holder, Holders};
use crate::refusal::Flow;
use crate::resolver::Resolver;
use crate::world::World;
use crate::{Aim, Cell, Command, Fixed, SkillId, UnitId};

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

impl World<'_> {
    #[inline]
    pub(crate) fn can_act(&self, unit: UnitId) -> bool {
        self.state[unit].is_fighter() && !(self.state[unit].skips && self.state.battle.is_some())
    }

    /// Nothing, if the skill cannot be paid for or has no target that is worth it.
    #[inline(always)]
    pub(crate) fn prospect(&self, unit: UnitId, id: SkillId) -> Flow<Option<Prospect>> {
        let (skill, frame) = (&self.rules.skills[id], self.skill_frame(unit.into(), id));
        if self.hindrance(id, &frame)?.is_some() {
            Ok(None)
        } else if skill.target.is_none() && skill.score.is_none() {
            Ok(Some(Prospect { at: None, score: None, in_range: true }))
        } else {
            self.best_use(skill, &frame)
        }
    }

    fn best_use(&self, skill: &Skill, frame: &Frame) -> Flow<Option<Prospect>> {
        let mut candidates = Holders::new();
        self.find_candidates(skill, frame, &mut candidates)?;
        if let Some(prospect) = self.best_of(skill, frame, &mut candidates)? {
            return Ok(Some(prospect));
        }
        let can_walk = self.state.battle.is_some() && self.rules.battle.movement.is_some();
        let Some(rule) = skill.target.as_ref().filter(|rule| can_walk && rule.range.is_some())
        else {
            return Ok(None);
        };
        self.candidates(rule, frame, Reach::Anywhere, &mut candidates)?;
        Ok(self
            .best_of(skill, frame, &mut candidates)?
            .map(|best| Prospect { in_range: false, ..best }))
    }

    #[inline]
    fn best_of(
        &self,
        skill: &Skill,
        frame: &Frame,
        candidates: &mut Holders,
    ) -> Flow<Option<Prospect>> {
        if skill.chosen_target().is_none() {
            if let Some(rule) = skill.target.as_ref().filter(|_| skill.score.is_some()) {
                self.narrow(&rule.pick, frame, candidates)?;
                candidates.truncate(if matches!(rule.pick, Pick::Random) { 1 } else { usize::MAX });
            }
            let score = self.score(skill, frame, candidates)?;
            let is_worth_it = !candidates.is_empty() && score.is_none_or(Fixed::is_positive);
            return Ok(is_worth_it.then_some(Prospect { at: None, score, in_range: true }));
        }
        let score = self.keep_best(skill, frame, candidates)?;
        Ok(candidates.first().map(|&it| Prospect { at: self.aim_at(it), score, in_range: true }))
    }

    /// Keeps the candidates that are worth it and that none beats, and returns their score.
    #[inline]
    fn keep_best(
        &self,
        skill: &Skill,
        frame: &Frame,
        candidates: &mut Holders,
    ) -> Flow<Option<Fixed>> {
        let here = self.state.cell_of(frame.user().holder);
        let (mut best, mut kept) = (None, 0);
        for index in 0..candidates.len() {
            let candidate = candidates[index];
            let score = self.score(skill, frame, &[candidate])?;
            let is_fighter = candidate.unit().is_none_or(|unit| !self.state[unit].object);
            let distance = here
                .zip(self.state.cell_of(candidate))
                .map_or(0, |(here, there)| here.distance(there));
            let merit = Some((score, is_fighter, std::cmp::Reverse(distance)));
            if score.is_none_or(Fixed::is_positive) && merit >= best {
                kept = if merit == best { kept + 1 } else { 1 };
                (best, candidates[kept - 1]) = (merit, candidate);
            }
        }
        candidates.truncate(kept);
        Ok(best.and_then(|(score, ..)| score))
    }

    /// A skill's score, summed over those picked and whoever its area adds.
    #[inline]
    pub(crate) fn score(
        &self,
        skill: &Skill,
        frame: &Frame,
        picked: &[Holder],
    ) -> Flow<Option<Fixed>> {
        let Some((score, &first)) = skill.score.as_ref().zip(picked.first()) else {
            return Ok(None);
        };
        let mut reached = Holders::from_slice(picked);
        if let Some(rule) = &skill.target {
            self.spread(rule, frame, &mut reached)?;
        }
        let mut frame = frame.with(Who::Aim, self.state.subject(first));
        let total = reached.iter().try_fold(Fixed::ZERO, |total, &target| {
            frame.seat(Who::Target, self.state.subject(target));
            self.value(score, &frame).map(|value| total.saturating_plus(value))
        });
        total.map(Some)
    }

    /// The move that brings the unit nearest to having a target of `skill` in range.
    pub(crate) fn approach(&self, unit: UnitId, id: SkillId) -> Flow<Option<Cell>> {
        let (skill, frame) = (&self.rules.skills[id], self.skill_frame(unit.into(), id));
        let Some((rule, range)) =
            skill.target.as_ref().and_then(|it| Some((it, it.range.as_ref()?)))
        else {
            return Ok(None);
        };
        let Some(steps) = self.stride(unit)? else { return Ok(None) };
        let Some(footing) = self.footing(unit)? else { return Ok(None) };
        let (board, range) = (footing.board, self.value(range, &frame)?.whole());
        let (mut candidates, mut goals) = (Holders::new(), Cells::default());
        self.candidates(rule, &frame, Reach::Anywhere, &mut candidates)?;
        for &target in &candidates {
            let reach = range - self.extra_distance(unit.into(), target)?;
            if let Some(cell) = self.state.cell_of(target).filter(|_| reach > 0)
                && self.score(skill, &frame, &[target])?.is_none_or(Fixed::is_positive)
            {
                goals = goals.with(board.flood(
                    board.only(cell),
                    reach.try_into().unwrap_or(u32::MAX),
                    board.all(),
                ));
            }
        }
        Ok(footing.closest(goals, steps))
    }

    /// What one entry of its list would have the unit do.
    #[inline]
    pub(crate) fn heed(&self, unit: UnitId, entry: &SkillEntry) -> Flow<Option<Command>> {
        if entry.when.is_some() && !self.allows(&entry.when, &self.frame(unit))? {
            return Ok(None);
        }
        self.attempt(unit, entry.skill)
    }

    #[inline(never)]
    fn attempt_gained(&self, unit: UnitId) -> Flow<Option<Command>> {
        self.gained_skills(unit).find_map(|skill| self.attempt(unit, skill).transpose()).transpose()
    }

    /// The use of `skill`, or the move that it needs first.
    #[inline]
    pub(crate) fn attempt(&self, unit: UnitId, skill: SkillId) -> Flow<Option<Command>> {
        Ok(match self.prospect(unit, skill)? {
            Some(Prospect { at, in_range: true, .. }) => Some(Command::Use { unit, skill, at }),
            Some(_) => self.approach(unit, skill)?.map(|to| Command::Move { unit, to }),
            None => None,
        })
    }

    /// Its list from where it goes on, each entry with its place.
    #[inline]
    pub(crate) fn entries(&self, unit: UnitId) -> impl Iterator<Item = (usize, &SkillEntry)> {
        let unit = &self.state[unit];
        let list = &self.rules.creatures[unit.creature].skills;
        let start = (unit.next_entry as usize).min(list.len());
        (start..list.len()).chain(0..start).map(|index| (index, &list[index]))
    }
}

impl Resolver<'_> {
    pub(crate) fn follow_list(&mut self, unit: UnitId) -> Flow {
        let creature = &self.rules.creatures[self.state[unit].creature];
        while self.seen().can_act(unit) && !self.is_decided()? {
            match self.decide(unit)? {
                Some((_, Command::Move { to, .. })) => self.take_move(unit, to)?,
                Some((next_entry, Command::Use { skill, at, .. })) => {
                    let at = match at {
                        Some(_) if self.draws_lots() => self.any_best_aim(unit, skill)?,
                        first => first,
                    };
                    if creature.cycles {
                        self.state[unit].next_entry = next_entry;
                    }
                    if creature.plans {
                        return self.commit(unit, skill, at);
                    }
                    self.use_skill(unit.into(), skill, at)?;
                    if self.seen().skill_ends_turn() {
                        break;
                    }
                }
                _ => break,
            }
        }
        Ok(())
    }

    /// One of the best targets by lot, so that the order of a party does not decide who is struck.
    fn any_best_aim(&mut self, unit: UnitId, id: SkillId) -> Flow<Option<Aim>> {
        let (world, skill, mut equals) = (self.seen(), &self.rules.skills[id], Holders::new());
        let frame = world.skill_frame(unit.into(), id);
        world.find_candidates(skill, &frame, &mut equals)?;
        if equals.len() > 1 {
            world.keep_best(skill, &frame, &mut equals)?;
        }
        let lot = self.draw_lots(equals.len())?;
        Ok(equals.get(lot).and_then(|&it| self.seen().aim_at(it)))
    }

    /// The first entry that can be acted on. If that one is weighted, the dice choose among
    /// all the weighted ones that can. It comes with where a cycling list goes on from.
    #[inline]
    fn decide(&mut self, unit: UnitId) -> Flow<Option<(u32, Command)>> {
        let world = World::new(self.rules, self.state);
        if self.state.gains.may_grant_skills()
            && let Some(command) = world.attempt_gained(unit)?
        {
            return Ok(Some((self.state[unit].next_entry, command)));
        }
        let mut lots = SmallVec::<[(u32, (u32, Command)); 4]>::new();
        let mut total = 0_u32;
        for (index, entry) in world.entries(unit).filter(|(_, entry)| entry.weight != Some(0)) {
            if (entry.weight.is_some() || lots.is_empty())
                && let Some(command) = world.heed(unit, entry)?
            {
                let Some(weight) = entry.weight else {
                    return Ok(Some((index as u32 + 1, command)));
                };
                total = total.saturating_add(weight);
                lots.push((total, (index as u32 + 1, command)));
            }
        }
        let roll = if lots.len() > 1 { self.chance.roll(total)? } else { 0 };
        Ok(lots.iter().find(|&&(up_to, _)| roll <= up_to).map(|&(_, choice)| choice))
    }
}
