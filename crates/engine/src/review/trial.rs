//! Using a skill on a creature by the real rules, to see what comes of its debuff.

use delvekit_dice::odds::Fraction;

use super::{DebuffUse, duel};
use crate::action::Reach;
use crate::chance::Chance;
use crate::def::CreatureId;
use crate::game::Position;
use crate::holder::{Holder, Holders};
use crate::odds::each_fall;
use crate::refusal::Flow;
use crate::resolver::Resolver;
use crate::{Cause, Event, Fixed, Key, Lasts, ResistanceCheck, Rules, Side, SkillId, UnitId, Whom};

/// A grid has thousands of cells, so each goes through only this many actions and dice.
const MOST_WORK: usize = 2_000;
/// Past that, this many seeded uses stand for them all.
const SAMPLES: u64 = 200;

const USER: UnitId = UnitId::at(Side::Left, 0);
const TARGET: UnitId = UnitId::at(Side::Right, 0);

/// What one use of a skill does with a debuff, as a battle starts.
#[derive(Debug, Default)]
pub struct Trial {
    /// How likely it is to land.
    pub chance: Fraction,
    /// The figures that it is likeliest to land with.
    pub landing: Option<Landing>,
    /// The contest behind that landing or, with none, behind its being resisted.
    pub check: Option<Box<ResistanceCheck>>,
    /// It can land with other figures too, or the chance comes from a sample.
    pub is_rough: bool,
    /// The target itself threw it off on some roll.
    pub(super) is_withstood: bool,
    /// One of the two fell on some roll.
    pub(super) is_deadly: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Landing {
    pub amount: Option<Fixed>,
    pub lasts: Lasts,
}

impl DebuffUse<'_> {
    /// Nothing, if the two cannot fight or the skill meets a fault.
    pub fn try_on(&self, rules: &Rules, bearer: CreatureId) -> Option<Trial> {
        let state = duel(rules, self.creature, bearer)?.into_state();
        let play = |resolver: &mut Resolver| {
            resolver.chance.rolls_gauges = true;
            resolver.use_on_target(self.skill)
        };
        let blank = || Record { modifier: rules.modifiers.key(self.modifier), ..Record::default() };
        let mut record = blank();
        let note = |events: &[Event], is_whole, chance: &_| record.add(events, is_whole, chance);
        if each_fall(rules, &state, MOST_WORK, play, note).is_none() {
            record = blank();
            record.trial.is_rough = true;
            for seed in 0..SAMPLES {
                let mut copy = Position { state: state.clone(), chance: Chance::new(seed) };
                let mut events = Vec::new();
                let is_whole = play(&mut copy.resolver(rules, Some(&mut events))).is_ok();
                record.add(&events, is_whole, &Fraction::new(1, SAMPLES)?);
            }
        }
        record.into_trial()
    }
}

impl Resolver<'_> {
    /// Cost and range are waived, since a unit comes by both in time. All else binds.
    fn use_on_target(&mut self, id: SkillId) -> Flow {
        let (skill, mut frame) = (&self.rules.skills[id], self.seen().skill_frame(USER.into(), id));
        if !self.seen().allows(&skill.when, &frame)? {
            return Ok(());
        }
        let mut picked = Holders::from_slice(&[USER.into()]);
        if let Some(rule) = &skill.target {
            self.seen().candidates(rule, &frame, Reach::Anywhere, &mut picked)?;
            let cell = self.state[TARGET].cell.map(Holder::Cell);
            let aim = picked.iter().position(|&it| it == TARGET.into() || Some(it) == cell);
            if rule.picks_one() {
                picked.drain(..aim.unwrap_or(0));
                picked.truncate(1);
            }
            self.seen().spread(rule, &frame, &mut picked)?;
        }
        self.run_skill(skill, &picked, true, &mut frame)
    }
}

#[derive(Default)]
struct Record {
    modifier: Key,
    trial: Trial,
    landings: Vec<(Landing, Fraction, Option<Box<ResistanceCheck>>)>,
    has_fault: bool,
}

impl Record {
    fn add(&mut self, events: &[Event], is_whole: bool, chance: &Fraction) {
        self.has_fault |= !is_whole;
        for event in events {
            match event {
                Event::Applied {
                    whom: Whom::Unit(TARGET),
                    cause: Cause::Skill { .. },
                    modifier,
                    amount,
                    lasts,
                    check,
                    ..
                } if *modifier == self.modifier => {
                    let landing = Landing { amount: *amount, lasts: *lasts };
                    match self.landings.iter_mut().find(|(known, ..)| *known == landing) {
                        Some((_, so_far, _)) => *so_far = std::mem::take(so_far) + chance,
                        None => self.landings.push((landing, chance.clone(), check.clone())),
                    }
                    return;
                }
                Event::Resisted { whom: Whom::Unit(TARGET), modifier, check }
                    if *modifier == self.modifier =>
                {
                    self.trial.is_withstood = true;
                    self.trial.check.get_or_insert_with(|| check.clone());
                }
                Event::Cancelled { whom: Whom::Unit(TARGET), .. } => self.trial.is_withstood = true,
                Event::Fell { .. } => self.trial.is_deadly = true,
                _ => {}
            }
        }
    }

    fn into_trial(self) -> Option<Trial> {
        let Self { mut trial, landings, has_fault, .. } = self;
        trial.chance = landings.iter().map(|(_, chance, _)| chance).sum();
        trial.is_rough |= landings.len() > 1;
        if let Some((landing, _, check)) = landings.into_iter().max_by(|a, b| a.1.cmp(&b.1)) {
            (trial.landing, trial.check) = (Some(landing), check);
        }
        (!has_fault).then_some(trial)
    }
}
