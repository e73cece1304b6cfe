//! Stopping in the middle of an action to ask a question, and going on from there.
//!
//! The rules are plain nested calls, which cannot be put down and picked up. So a question
//! unwinds them, and its answer runs the same step again from where that began, with the same
//! dice. That only rebuilds the calls: at the question, the game as it now stands takes over.
//! In a bot's guess that is a game with other secrets and other dice to come.

use std::sync::Arc;

use super::battle;
use super::command::carry_out;
use super::event::Event;
use super::resolver::Resolver;
use super::trace::Census;
use crate::base::{Flow, Halt, Stop};
use crate::state::{Command, Decision, Pause, Question, WayBack};

/// One run of a step that may meet questions.
pub(crate) struct Inquiry {
    way: WayBack,
    /// How many of its answers have been come to.
    given: usize,
    /// How many events there were before it, since what it does again has been told already.
    told: usize,
    /// How much the census held then.
    counted: Option<Census>,
    asked: Option<Question>,
}

/// Takes a step of a battle: a command's own part or, with none, what comes next by itself.
/// Returns the decision that it has stopped for, if any.
#[inline(never)]
pub(super) fn step_with_questions(
    play: &mut Resolver,
    command: Option<Command>,
) -> Flow<Option<Decision>> {
    follow(play, WayBack { from: Arc::new(play.position()), command, answers: Vec::new() })
}

/// Goes on from the question that the game has stopped for.
pub(super) fn go_on(play: &mut Resolver, pause: &Pause, is_yes: bool) -> Flow<Option<Decision>> {
    let mut way = pause.way.clone();
    way.answers.push((is_yes, Arc::new(play.position())));
    play.go_to(&way.from);
    follow(play, way)
}

fn follow(play: &mut Resolver, way: WayBack) -> Flow<Option<Decision>> {
    let (command, told) = (way.command, play.unsay_after(usize::MAX));
    let counted = play.census.as_deref().filter(|_| !way.answers.is_empty()).cloned();
    play.chain.inquiry = Some(Inquiry { way, given: 0, told, counted, asked: None }.into());
    let taken = match command {
        Some(command) => carry_out(play, &command).map(|()| None),
        None => battle::advance_battle(play),
    };
    let Some(Inquiry { way, asked: Some(question), .. }) = play.chain.inquiry.take().map(|it| *it)
    else {
        return taken;
    };
    play.state.pause = Some(Arc::new(Pause { question, way }));
    Ok(Some(Decision::Reaction(play.seen().commander(play.state[question.unit].faction()))))
}

/// The answer that has been given to the next question, if the step is being run again.
pub(crate) fn earlier_answer(play: &mut Resolver) -> Option<bool> {
    let inquiry = play.chain.inquiry.as_mut()?;
    let ((is_yes, position), told) =
        (inquiry.way.answers.get(inquiry.given)?.clone(), inquiry.told);
    inquiry.given += 1;
    if let Some((census, counted)) = play.census.as_deref_mut().zip(inquiry.counted.as_ref()) {
        census.clone_from(counted);
    }
    let thrown = play.chance().thrown.take();
    play.go_to(&position);
    play.chance().thrown = thrown;
    play.unsay_after(told);
    Some(is_yes)
}

/// Unwinds the step.
pub(crate) fn ask(
    play: &mut Resolver,
    question @ Question { unit, skill, at, amount }: Question,
) -> Stop {
    play.emit(|world| Event::Asked {
        unit: world.id(unit),
        skill: world.rules.skills.key(skill),
        at: at.and_then(|it| world.aim_at(it)),
        amount: amount.is_true().then_some(amount),
    });
    if let Some(inquiry) = &mut play.chain.inquiry {
        inquiry.asked = Some(question);
    }
    Stop(Box::new(Halt::Asked))
}
