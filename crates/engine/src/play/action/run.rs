//! Running a plan.

use smallvec::SmallVec;

use super::lower::{Doing, Effect};
use super::pick::select;
use crate::base::{Fixed, Flow, PackFault, Stop};
use crate::def::{Kind, Local, Who};
use crate::play::resolver::Resolver;
use crate::query::{Code, Frame, Targeting};
use crate::state::{Holder, Holders, Origin, UnitRef};

/// One command may run this many actions.
const MOST_ACTIONS: u32 = 10_000;
/// Actions may set each other off this deep, which keeps well within a small stack.
const DEEPEST_CHAIN: u32 = 150;

/// A list of actions, lowered.
pub(crate) struct Plan(pub(super) Box<[Doing]>);

impl Plan {
    #[inline]
    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

/// What an action without a `to` goes to.
#[derive(Clone, Copy)]
pub(crate) struct Targets<'a> {
    pub(super) picked: &'a [Holder],
    /// The rule to pick by again when an action is repeated, unless the player chose.
    pub(super) anew: Option<&'a Targeting>,
    pub(super) is_repeat: bool,
}

/// An effect, and the kind of holder that it works on.
pub(super) struct Errand {
    pub(super) reaches: Kind,
    pub(super) effect: Effect,
}

/// Runs a plan with the frame's target as the default one.
#[inline(always)]
pub(crate) fn run_on_target(play: &mut Resolver, plan: &Plan, frame: &mut Frame) -> Flow {
    if plan.is_empty() { Ok(()) } else { run_on(play, plan, &[frame.target().holder], frame) }
}

#[inline(always)]
pub(crate) fn run_on(
    play: &mut Resolver,
    plan: &Plan,
    picked: &[Holder],
    frame: &mut Frame,
) -> Flow {
    run(play, plan, &Targets { picked, anew: None, is_repeat: false }, frame)
}

#[inline(always)]
pub(super) fn run(play: &mut Resolver, plan: &Plan, targets: &Targets, frame: &mut Frame) -> Flow {
    descend(play, &frame.origin)?;
    for action in &plan.0 {
        if play.chain.sequence.is_cut_short {
            break;
        }
        frame[Local::RESULT] = action(play, targets, frame)?;
    }
    play.chain.depth -= 1;
    Ok(())
}

/// Goes one level down the chain, unless that is too deep. The caller comes up again.
#[inline(always)]
pub(crate) fn descend(play: &mut Resolver, origin: &Origin) -> Flow {
    if play.chain.depth == DEEPEST_CHAIN {
        return Err(runaway(play, origin));
    }
    play.chain.depth += 1;
    Ok(())
}

pub(super) fn run_nested(play: &mut Resolver, plan: &Plan, mut frame: Frame) -> Flow<Fixed> {
    run_on_target(play, plan, &mut frame)?;
    Ok(if plan.is_empty() { Fixed::ZERO } else { frame[Local::RESULT] })
}

/// The frame of a routine or table: the same holders, with its parameters filled in.
pub(super) fn call_frame(play: &Resolver, arguments: &[Code], frame: &Frame) -> Flow<Frame> {
    let mut inner = *frame;
    for (index, argument) in arguments.iter().enumerate() {
        argument.pass(&play.world(), frame, &mut inner, Local::parameter(index))?;
    }
    Ok(inner)
}

#[inline(always)]
pub(crate) fn count_action(play: &mut Resolver, origin: &Origin) -> Flow {
    play.chain.actions_run += 1;
    if play.chain.actions_run > MOST_ACTIONS { Err(runaway(play, origin)) } else { Ok(()) }
}

#[cold]
fn runaway(play: &Resolver, origin: &Origin) -> Stop {
    let cause = match *origin {
        Origin::Rules => play.rules.pack.key.clone(),
        Origin::Skill(skill) => play.rules.skills.key(skill),
        Origin::Modifier(modifier, _) => play.rules.modifiers.key(modifier),
        Origin::Happening(happening) => play.rules.happenings.key(happening),
    };
    PackFault::RunawayChain { cause, actions: MOST_ACTIONS, depth: DEEPEST_CHAIN }.into()
}

pub(super) fn reach_by_rule(
    play: &mut Resolver,
    errand: &Errand,
    rule: &Targeting,
    frame: &mut Frame,
) -> Flow<Fixed> {
    let mut picked = Holders::new();
    select(play, rule, frame, &mut picked)?;
    reach_each(play, errand, &picked, frame)
}

#[inline(always)]
pub(super) fn reach_each(
    play: &mut Resolver,
    errand: &Errand,
    holders: &[Holder],
    frame: &mut Frame,
) -> Flow<Fixed> {
    match *holders {
        [only] => reach(play, errand, only, frame),
        _ => reach_several(play, errand, holders, frame),
    }
}

fn reach_several(
    play: &mut Resolver,
    errand: &Errand,
    holders: &[Holder],
    frame: &mut Frame,
) -> Flow<Fixed> {
    let mut struck = SmallVec::<[UnitRef; 2]>::new();
    holders.iter().try_fold(Fixed::ZERO, |total, &it| {
        // A large unit is reached once, however many of its cells are.
        if let (Kind::Unit, Holder::Cell(cell)) = (errand.reaches, it)
            && let Some(large) = play.state.unit_at(cell).filter(|&it| play.state[it].size() > 1)
        {
            if struck.contains(&large) {
                return Ok(total);
            }
            struck.push(large);
        }
        Ok(total.saturating_plus(reach(play, errand, it, frame)?))
    })
}

/// Runs an errand on `holder`, or on what `holder` stands for.
#[inline(always)]
pub(super) fn reach(
    play: &mut Resolver,
    errand: &Errand,
    holder: Holder,
    frame: &mut Frame,
) -> Flow<Fixed> {
    let (Kind::Unit, Holder::Unit(unit)) = (errand.reaches, holder) else {
        return reach_other(play, errand, holder, frame);
    };
    frame.seat(Who::Target, play.state.subject(unit.into()));
    (errand.effect)(play, frame)
}

fn reach_other(
    play: &mut Resolver,
    errand: &Errand,
    holder: Holder,
    frame: &mut Frame,
) -> Flow<Fixed> {
    let target = match (errand.reaches, holder) {
        (Kind::Unit, Holder::Cell(cell)) => play.state.unit_at(cell).into(),
        (Kind::Cell, Holder::Unit(unit)) => {
            play.state[unit].cell.map_or(Holder::Nobody, Holder::Cell)
        }
        (Kind::Unit, Holder::Party) => {
            let units = &play.state.units;
            let living: Holders =
                units.list(units.members() & units.fighters()).map(Holder::Unit).collect();
            return reach_several(play, errand, &living, frame);
        }
        _ => holder,
    };
    if target == Holder::Nobody || target.kind() != errand.reaches {
        return Ok(Fixed::ZERO);
    }
    frame.seat(Who::Target, play.state.subject(target));
    (errand.effect)(play, frame)
}
