//! Using a skill on a creature by the real rules, to see what comes of its debuff.

use delvekit_dice::odds::Fraction;

use super::dice_falls::{add_chance, each_fall, some_falls};
use super::rules::Rules;
use super::sandbox::Sandbox;
use crate::base::{Fixed, Flow, Key, Side, UnitId, Whom};
use crate::def::{CreatureId, Lasts, ModifierId, SkillId};
use crate::play::{Cause, Event, Resolver, action};
use crate::query::{Reach, ResistanceCheck};
use crate::state::{Holder, Holders};

/// A grid has thousands of cells, so each goes through only this many actions and dice.
const MOST_WORK: usize = 2_000;

/// Past that, this many lattices of this many throws stand for them all.
const SAMPLE: [u32; 2] = [25, 8];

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
    pub is_withstood: bool,
    /// One of the two fell on some roll.
    pub is_deadly: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Landing {
    pub amount: Option<Fixed>,
    pub lasts: Lasts,
}

impl Trial {
    /// Has `user` use `skill` on `bearer`. Nothing, if the two cannot fight or it meets a fault.
    pub fn run(
        rules: &Rules,
        [user, bearer]: [CreatureId; 2],
        skill: SkillId,
        modifier: ModifierId,
    ) -> Option<Self> {
        let state = Sandbox::duel(rules, user, bearer)?.into_state();
        let change = |play: &mut Resolver| {
            play.chance().rolls_gauges = true;
            play.chain.is_unanswerable = true;
            use_on_target(play, skill)
        };
        let blank = || Findings { modifier: rules.modifiers.key(modifier), ..Findings::default() };
        let mut findings = blank();
        let note = |events: &[Event], is_whole, chance: &_| findings.add(events, is_whole, chance);
        if each_fall(rules, &state, MOST_WORK, change, note).is_none() {
            findings = blank();
            findings.trial.is_rough = true;
            let note =
                |events: &[Event], is_whole, chance: &_| findings.add(events, is_whole, chance);
            some_falls(rules, &state, SAMPLE, usize::MAX, change, note)?;
        }
        findings.into_trial()
    }
}

/// Cost and range are waived, since a unit comes by both in time. All else binds.
fn use_on_target(play: &mut Resolver, id: SkillId) -> Flow {
    let [user, target] = [USER, TARGET].map(|it| Holder::from(play.state.units.find(it)));
    let (world, terms) = (play.seen(), &play.rules.terms[id]);
    let (frame, mut picked) = (&mut world.skill_frame(user, id), Holders::from_slice(&[user]));
    if !world.allows(&terms.when, frame)? {
        return Ok(());
    }
    if let Some(rule) = &terms.target {
        picked = world.candidates(rule, frame, Reach::Anywhere)?.iter(play.state).collect();
        let cell = play.state.cell_of(target).map(Holder::Cell);
        let aim = picked.iter().position(|&it| it == target || Some(it) == cell);
        if rule.pick.is_of_one() {
            picked.drain(..aim.unwrap_or(0));
            picked.truncate(1);
        }
        world.spread(rule, frame, &mut picked)?;
    }
    action::run_skill(play, terms, &picked, true, frame)
}

#[derive(Default)]
struct Findings {
    modifier: Key,
    trial: Trial,
    landings: Vec<(Landing, Fraction, Option<Box<ResistanceCheck>>)>,
    has_fault: bool,
}

impl Findings {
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
                        Some((_, so_far, _)) => add_chance(so_far, chance),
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
