//! Lowering an action to a closure. Each of its optional keys wraps one more step round its verb,
//! so a key that is not there costs nothing.

use super::pick::draw_target;
use super::run::{Errand, Plan, Targets, count_action, reach, reach_by_rule, reach_each};
use super::sequence::as_sequence;
use super::working::{note, tell_if_rolled};
use crate::base::{Fixed, Flow};
use crate::def::{
    Action, Formula, Let, Local, Motive, NamedLocal, Percentage, Pick, To, Verb, Who,
};
use crate::play::battle::{self, Gamble};
use crate::play::piles;
use crate::play::resolver::Resolver;
use crate::query::{Code, Compiler, Frame, Rulebook, Specialisation, Targeting};

/// One action, on all that it goes to. It returns what the next one reads as `result`.
pub(crate) type Doing =
    Box<dyn Fn(&mut Resolver, &Targets, &mut Frame) -> Flow<Fixed> + Send + Sync>;

/// What is done to the frame's target.
pub(crate) type Effect = Box<dyn Fn(&mut Resolver, &mut Frame) -> Flow<Fixed> + Send + Sync>;

pub(crate) fn effect(
    run: impl Fn(&mut Resolver, &mut Frame) -> Flow<Fixed> + Send + Sync + 'static,
) -> Effect {
    Box::new(run)
}

#[derive(Clone, Copy)]
pub(crate) struct Lowering<'a> {
    pub(crate) compiler: Compiler<'a>,
}

impl<'a> Lowering<'a> {
    pub(crate) fn new(rules: &'a Rulebook) -> Self {
        Self { compiler: rules.compiler() }
    }

    pub(crate) fn plan(self, actions: &[Action]) -> Plan {
        self.plan_with(&[], actions)
    }

    pub(crate) fn plan_with(self, lets: &[Let], actions: &[Action]) -> Plan {
        let actions = actions.iter().filter(|it| !self.is_idle(it)).map(|it| self.action(it));
        Plan(lets.iter().map(|it| self.naming(it)).chain(actions).collect())
    }

    fn naming(self, Let { name, value }: &Let) -> Doing {
        let (NamedLocal { name, local, .. }, code) = (name.clone(), self.compiler.compile(value));
        Box::new(move |play, _, frame| {
            play.note_throws();
            code.assign(&play.world(), frame, local)?;
            if play.is_heard() {
                tell_if_rolled(play, note(play, &name, code.formula(), frame[local], frame), frame);
            }
            Ok(frame[Local::RESULT])
        })
    }

    fn action(self, action: &Action) -> Doing {
        let Action { verb, to, reaches, by, when, chance, times } = action;
        let mut effect =
            if self.is_unnoticed(verb) { effect(|_, _| Ok(Fixed::ZERO)) } else { self.verb(verb) };
        if let Some(chance) = chance {
            effect = by_chance(self.gamble(chance), effect);
        }
        if let Some(condition) = self.compiler.optional(when) {
            effect = on_condition(condition, effect);
        }
        let mut action = self.aim(to, Motive::of(verb), Errand { reaches: *reaches, effect });
        if let Some(times) = self.compiler.optional(times) {
            action = repeated(times, action);
        }
        match *by {
            Some(by) => delegated(by, action),
            None => action,
        }
    }

    fn aim(self, to: &To, motive: Motive, errand: Errand) -> Doing {
        match *to {
            To::Nobody => counted(move |play, _, frame| (errand.effect)(play, frame)),
            To::One(who) => counted(move |play, _, frame| {
                reach(play, &errand, play.seen().subject(who, frame).holder, frame)
            }),
            To::Targets => counted(move |play, targets, frame| match targets.anew {
                Some(rule) if targets.is_repeat => reach_by_rule(play, &errand, rule, frame),
                _ => reach_each(play, &errand, targets.picked, frame),
            }),
            To::Rule(ref rule) => {
                let rule = Targeting::new(rule, self.compiler);
                match (&rule.pick, rule.area) {
                    (Pick::Chosen, _) => counted(move |play, _, frame| {
                        let chosen = piles::choose_cards(play, &rule, motive, frame)?;
                        reach_each(play, &errand, &chosen, frame)
                    }),
                    (Pick::Random, None) => counted(move |play, _, frame| {
                        let drawn = draw_target(play, &rule, frame)?;
                        drawn.map_or(Ok(Fixed::ZERO), |holder| reach(play, &errand, holder, frame))
                    }),
                    _ => counted(move |play, _, frame| reach_by_rule(play, &errand, &rule, frame)),
                }
            }
        }
    }

    pub(crate) fn gamble(self, Percentage { name, percent }: &Percentage) -> Gamble {
        Gamble { name: *name, percent: self.compiler.compile(percent) }
    }

    /// The specialisation, if it lets an action's `result` be whatever is quickest.
    fn licence(self) -> Option<&'a Specialisation> {
        self.compiler.specialisation.filter(|it| !it.reads_results)
    }

    fn is_harmless(self, formula: &Formula) -> bool {
        formula.is_harmless() || self.compiler.compile(formula).as_constant().is_some()
    }

    /// Whether it only changes a pool that nothing reads.
    fn is_unnoticed(self, verb: &Verb) -> bool {
        let (Verb::Change { pool, amount } | Verb::Set { pool, amount }) = verb else {
            return false;
        };
        self.licence().is_some_and(|it| it.is_unread(*pool)) && self.is_harmless(amount)
    }

    /// Whatever might roll a die or meet a pack fault is not idle, even if it changes nothing.
    fn is_idle(self, Action { verb, to, when, chance, times, .. }: &Action) -> bool {
        if self.licence().is_none() || times.is_some() || matches!(to, To::Rule(_)) {
            return false;
        }
        let is_never =
            self.compiler.optional(when).and_then(|it| it.as_constant()) == Some(Fixed::ZERO);
        is_never
            || chance.is_none()
                && self.is_unnoticed(verb)
                && when.iter().all(|it| self.is_harmless(it))
    }
}

fn by_chance(gamble: Gamble, then: Effect) -> Effect {
    effect(move |play, frame| {
        let percent = play.value(&gamble.percent, frame)?;
        let came_up = battle::fortune(play, gamble.name, percent, frame.user().holder)?.came_up;
        if came_up { then(play, frame) } else { Ok(Fixed::ZERO) }
    })
}

fn on_condition(condition: Code, then: Effect) -> Effect {
    effect(
        move |play, frame| {
            if play.world().holds(&condition, frame)? { then(play, frame) } else { Ok(Fixed::ZERO) }
        },
    )
}

/// Counts toward the limit on actions, and gives the frame its target back afterwards.
fn counted(
    run: impl Fn(&mut Resolver, &Targets, &mut Frame) -> Flow<Fixed> + Send + Sync + 'static,
) -> Doing {
    Box::new(move |play, targets, frame| {
        count_action(play, &frame.origin)?;
        let target = frame.target();
        let result = run(play, targets, frame);
        frame.seat(Who::Target, target);
        result
    })
}

fn repeated(times: Code, once: Doing) -> Doing {
    Box::new(move |play, targets, frame| {
        let (mut targets, mut total) = (*targets, Fixed::ZERO);
        for _ in 0..play.value(&times, frame)?.to_count() {
            total = total.saturating_plus(once(play, &targets, frame)?);
            targets.is_repeat = true;
            if play.chain.sequence.is_cut_short {
                break;
            }
        }
        Ok(total)
    })
}

/// Runs an action with another user.
fn delegated(by: Who, action: Doing) -> Doing {
    Box::new(move |play, targets, frame| {
        let mut frame = frame.with(Who::User, play.seen().subject(by, frame));
        match frame.user().holder.unit() {
            doer if doer == play.chain.sequence.doer => action(play, targets, &mut frame),
            doer => as_sequence(play, doer, |play| action(play, targets, &mut frame)),
        }
    })
}
