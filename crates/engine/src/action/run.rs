//! Running a list of actions.

use super::Reach;
use crate::def::{Action, Among, Arguments, Kind, Local, Pick, TargetRule, Team, To, Verb, Who};
use crate::formula::{Frame, Origin};
use crate::holder::{Holder, Holders};
use crate::refusal::{Flow, Stop};
use crate::resolver::Resolver;
use crate::{Fixed, PackFault, PoolReason};

/// One command may run this many actions.
const MOST_ACTIONS: u32 = 10_000;
/// Actions may set each other off this deep, which keeps well within a small stack.
const DEEPEST_CHAIN: u32 = 150;

/// What an action without a `to` goes to.
#[derive(Clone, Copy)]
pub(super) struct Targets<'a> {
    pub(super) picked: &'a [Holder],
    /// The rule to pick by again when an action is repeated, unless the player chose.
    pub(super) anew: Option<&'a TargetRule>,
}

impl Resolver<'_> {
    /// Runs `actions` with the frame's target as their default one.
    #[inline]
    pub(crate) fn run_on_target(&mut self, actions: &[Action], frame: &mut Frame) -> Flow {
        if actions.is_empty() {
            Ok(())
        } else {
            self.run_on(actions, &[frame.target().holder], frame)
        }
    }

    #[inline]
    pub(crate) fn run_on(
        &mut self,
        actions: &[Action],
        picked: &[Holder],
        frame: &mut Frame,
    ) -> Flow {
        self.run(actions, Targets { picked, anew: None }, frame)
    }

    pub(super) fn run(&mut self, actions: &[Action], targets: Targets, frame: &mut Frame) -> Flow {
        if self.depth == DEEPEST_CHAIN {
            return Err(self.runaway(frame.origin));
        }
        self.depth += 1;
        for action in actions {
            if self.sequence.is_cut_short {
                break;
            }
            frame[Local::RESULT] = match action.by {
                Some(by) => self.delegate(by, action, targets, frame)?,
                None => self.repeat(action, targets, frame)?,
            };
        }
        self.depth -= 1;
        Ok(())
    }

    /// Runs an action with another user.
    #[inline(never)]
    fn delegate(
        &mut self,
        by: Who,
        action: &Action,
        targets: Targets,
        frame: &Frame,
    ) -> Flow<Fixed> {
        let mut frame = frame.with(Who::User, self.seen().subject(by, frame));
        match frame.user().holder.unit() {
            doer if doer == self.sequence.doer => self.repeat(action, targets, &mut frame),
            doer => self.as_sequence(doer, |it| it.repeat(action, targets, &mut frame)),
        }
    }

    #[inline(always)]
    fn repeat(&mut self, action: &Action, targets: Targets, frame: &mut Frame) -> Flow<Fixed> {
        let times = match &action.times {
            Some(times) => self.value(times, frame)?.to_count(),
            None => 1,
        };
        let (target, mut result) = (frame.target(), Fixed::ZERO);
        for repeat in 0..times {
            self.count_action(frame.origin)?;
            result = result.saturating_plus(self.run_once(action, targets, repeat > 0, frame)?);
            frame.seat(Who::Target, target);
            if self.sequence.is_cut_short {
                break;
            }
        }
        Ok(result)
    }

    #[inline]
    pub(crate) fn count_action(&mut self, origin: Origin) -> Flow {
        self.actions_run += 1;
        if self.actions_run > MOST_ACTIONS { Err(self.runaway(origin)) } else { Ok(()) }
    }

    #[cold]
    fn runaway(&self, origin: Origin) -> Stop {
        let cause = match origin {
            Origin::Rules => self.rules.id().clone(),
            Origin::Skill(skill) => self.rules.skills.key(skill),
            Origin::Modifier(modifier, _) => self.rules.modifiers.key(modifier),
            Origin::Happening(happening) => self.rules.happenings.key(happening),
        };
        PackFault::RunawayChain { cause, actions: MOST_ACTIONS, depth: DEEPEST_CHAIN }.into()
    }

    #[inline]
    fn run_once(
        &mut self,
        action: &Action,
        targets: Targets,
        is_repeat: bool,
        frame: &mut Frame,
    ) -> Flow<Fixed> {
        let rule = match (&action.to, targets.anew) {
            (To::Nobody, _) => return self.attempt(action, frame),
            (To::One(who), _) => {
                return self.reach(action, self.seen().subject(*who, frame).holder, frame);
            }
            (To::Rule(rule), _) => rule,
            (To::Targets, Some(rule)) if is_repeat => rule,
            (To::Targets, _) => return self.reach_each(action, targets.picked, frame),
        };
        let mut picked = Holders::new();
        self.select(rule, frame, &mut picked)?;
        self.reach_each(action, &picked, frame)
    }

    /// Fills `picked` by a rule that leaves the player no choice.
    pub(crate) fn select(
        &mut self,
        rule: &TargetRule,
        frame: &Frame,
        picked: &mut Holders,
    ) -> Flow {
        self.world().candidates(rule, frame, Reach::InRange, picked)?;
        if matches!(rule.pick, Pick::Random) && !picked.is_empty() {
            picked[0] = picked[self.chance.pick(picked.len())?];
            picked.truncate(1);
        } else {
            self.world().narrow(&rule.pick, frame, picked)?;
        }
        self.world().spread(rule, frame, picked)
    }

    #[inline(always)]
    fn reach_each(
        &mut self,
        action: &Action,
        holders: &[Holder],
        frame: &mut Frame,
    ) -> Flow<Fixed> {
        let mut total = Fixed::ZERO;
        for &holder in holders {
            total = total.saturating_plus(self.reach(action, holder, frame)?);
        }
        Ok(total)
    }

    /// Does `action` to `holder`, or to what `holder` stands for.
    #[inline(always)]
    fn reach(&mut self, action: &Action, holder: Holder, frame: &mut Frame) -> Flow<Fixed> {
        let (Kind::Unit, Holder::Unit(unit)) = (action.reaches, holder) else {
            return self.reach_other(action, holder, frame);
        };
        frame.seat(Who::Target, self.state.subject(unit.into()));
        self.attempt(action, frame)
    }

    fn reach_other(&mut self, action: &Action, holder: Holder, frame: &mut Frame) -> Flow<Fixed> {
        let target = match (action.reaches, holder) {
            (Kind::Unit, Holder::Cell(cell)) => self.state.unit_at(cell).into(),
            (Kind::Cell, Holder::Unit(unit)) => {
                self.state[unit].cell.map_or(Holder::Nobody, Holder::Cell)
            }
            (Kind::Unit, Holder::Party) => {
                let mut members = Holders::new();
                let living = Among::Units { team: Team::Party, fallen: false, objects: false };
                self.seen().gather(living, holder, &mut members);
                return self.reach_each(action, &members, frame);
            }
            _ => holder,
        };
        if target == Holder::Nobody || target.kind() != action.reaches {
            return Ok(Fixed::ZERO);
        }
        frame.seat(Who::Target, self.state.subject(target));
        self.attempt(action, frame)
    }

    #[inline(always)]
    fn attempt(&mut self, action: &Action, frame: &mut Frame) -> Flow<Fixed> {
        if !self.world().allows(&action.when, frame)? {
            return Ok(Fixed::ZERO);
        }
        if let Some(odds) = &action.chance
            && !self.test(odds, frame.user().holder, frame)?
        {
            return Ok(Fixed::ZERO);
        }
        // Most actions are blows, which need not go by way of all the other verbs.
        match &action.verb {
            Verb::Damage { attack, arguments } => self.damage(*attack, arguments, frame),
            verb => self.carry_out(verb, frame),
        }
    }

    /// Returns what the next action reads as `result`.
    fn carry_out(&mut self, verb: &Verb, frame: &mut Frame) -> Flow<Fixed> {
        let target = frame.target().holder;
        let done = |()| Fixed::ONE;
        match verb {
            Verb::Damage { attack, arguments } => self.damage(*attack, arguments, frame),
            Verb::Heal { amount } => self.amount(amount, frame).and_then(|it| self.heal(it, frame)),
            Verb::Change { pool, amount } => self
                .amount(amount, frame)
                .and_then(|by| self.change_pool(target, pool.pool, by, PoolReason::Change, frame)),
            Verb::Resurrect { amount } => {
                self.amount(amount, frame).and_then(|it| self.resurrect(it, frame))
            }
            Verb::Apply { modifier, strength, uses } => {
                self.apply(*modifier, strength, uses, frame).map(Fixed::from)
            }
            Verb::Dispel(dispel) => self.dispel(dispel, frame),
            Verb::Adjust(adjust) => self.adjust(adjust, frame).map(Fixed::from),
            Verb::SkipTurn => Ok(self.skip_turn(frame).into()),
            Verb::Move { toward, cells } => self.move_toward(*toward, cells, frame),
            Verb::Push { cells } => {
                self.amount(cells, frame).and_then(|cells| self.push(cells, frame))
            }
            Verb::Summon { creature, side } => {
                self.summon(*creature, *side, frame).map(Fixed::from)
            }
            Verb::EndBattle { outcome } => Ok(self.decide_battle(*outcome).into()),
            Verb::Cancel => Ok(self.cancel(frame).into()),
            Verb::Amend { amount } => self.amount(amount, frame).map(|to| self.amend(to, frame)),
            Verb::Redirect => Ok(self.redirect(frame).into()),
            Verb::Branch { condition, then, otherwise } => {
                let taken = if self.world().holds(condition, frame)? { then } else { otherwise };
                self.run_nested(taken, *frame)
            }
            Verb::Run { routine, arguments } => {
                let frame = self.call_frame(arguments, frame)?;
                self.run_nested(&self.rules.routines[*routine].actions, frame)
            }
            // Their dice would lead to nothing.
            Verb::Check(_) | Verb::Roll { .. } if self.sequence.is_cut_short => Ok(Fixed::ZERO),
            Verb::Check(check) => self.make_check(check, frame),
            Verb::Roll { table, plus, arguments } => {
                let plus = self.optional_amount(plus, frame)?.unwrap_or_default();
                let frame = self.call_frame(arguments, frame)?;
                self.roll_table(*table, plus, frame)
            }
            Verb::Give { item, count, equips } => {
                let count = self.amount(count, frame)?;
                let given = self.give(*item, count, frame);
                let wearer = target.unit().filter(|_| *equips && given.is_true());
                wearer.map_or(Ok(()), |unit| self.equip(unit, *item)).map(|()| given)
            }
            Verb::Take { item, count } => {
                self.amount(count, frame).and_then(|count| self.take(*item, count, frame))
            }
            Verb::Grow { stat, amount } => {
                self.value(amount, frame).and_then(|by| self.grow(*stat, by, frame))
            }
            Verb::Teach { skill } => Ok(self.teach(*skill, frame).into()),
            Verb::Plan { skill } => Ok(self.plan(frame.user().holder, *skill, target).into()),
            Verb::Reward { amount } => {
                self.amount(amount, frame).and_then(|by| self.reward(by, frame))
            }
            Verb::Reveal => self.reveal(target).map(done),
            Verb::Hide => Ok(self.hide(target).into()),
            Verb::Draw { count } => {
                self.amount(count, frame).and_then(|count| self.draw(count.to_count()))
            }
            Verb::MoveCard { pile } => self.move_card(target, *pile).map(done),
            Verb::Shuffle => self.shuffle_all().map(done),
            Verb::Recruit { creature } => self.recruit(*creature).map(Fixed::from),
            Verb::Embark { dungeon } => Ok(self.embark(*dungeon).into()),
            Verb::SetOff => self.set_off().map(done),
            Verb::Resolve => Ok(self.avert().into()),
        }
    }

    pub(super) fn run_nested(&mut self, actions: &[Action], mut frame: Frame) -> Flow<Fixed> {
        self.run_on_target(actions, &mut frame)?;
        Ok(if actions.is_empty() { Fixed::ZERO } else { frame[Local::RESULT] })
    }

    /// The frame of a routine or table: the same holders, with its parameters filled in.
    fn call_frame(&mut self, arguments: &Arguments, frame: &Frame) -> Flow<Frame> {
        let mut inner = *frame;
        for (index, argument) in arguments.iter().enumerate() {
            argument.pass(&self.world(), frame, &mut inner, Local::parameter(index))?;
        }
        Ok(inner)
    }
}
