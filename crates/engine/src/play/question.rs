//! Stopping in the middle of an action to ask a question, and going on from there.
//!
//! The rules are plain nested calls, which cannot be put down and picked up. So a question
//! unwinds them, and its answer runs the same step again from where that began, with the same
//! dice. That only rebuilds the calls: at the question, the game as it now stands takes over.
//! In a bot's guess that is a game with other secrets and other dice to come.

use std::sync::Arc;

use super::command::{advance, carry_out};
use super::event::Event;
use super::resolver::Resolver;
use super::trace::Census;
use crate::base::{Flow, Halt, Stop};
use crate::state::{Answer, Command, Decision, Matter, Pause, Question, WayBack};

/// One run of a step that may meet questions.
pub(crate) struct Rerun {
    way: WayBack,
    /// How many of its answers have been come to.
    given: usize,
    /// How many events there were before it, since what it does again has been told already.
    told: usize,
    /// How much the census held then.
    counted: Option<Census>,
    asked: Option<Matter>,
}

/// Takes a step: a command's own part or, with none, what comes next by itself.
/// Returns the decision that it has stopped for, if any.
#[inline(never)]
pub(super) fn step_with_questions(
    play: &mut Resolver,
    command: Option<Command>,
) -> Flow<Option<Decision>> {
    let from = Arc::new(play.position());
    follow(play, WayBack { from, command, answers: Vec::new(), guesser: None })
}

/// Goes on from the question that the game has stopped for.
pub(super) fn go_on(play: &mut Resolver, pause: &Pause, answer: Answer) -> Flow<Option<Decision>> {
    let mut way = pause.way.clone();
    way.answers.push((answer, Arc::new(play.position())));
    play.go_to(&way.from);
    follow(play, way)
}

fn follow(play: &mut Resolver, way: WayBack) -> Flow<Option<Decision>> {
    let (command, told) = (way.command, play.unsay_after(usize::MAX));
    let counted = play.census.as_deref().filter(|_| !way.answers.is_empty()).cloned();
    play.chain.rerun = Some(Rerun { way, given: 0, told, counted, asked: None }.into());
    let taken = match command {
        Some(command) => carry_out(play, &command).map(|()| None),
        None => advance(play),
    };
    let Some(Rerun { way, asked: Some(matter), .. }) = play.chain.rerun.take().map(|it| *it) else {
        return taken;
    };
    let side = |unit| play.seen().commander(play.state[unit].faction());
    let decision = match &matter {
        Matter::Reaction(it) => Decision::Reaction(side(it.unit)),
        Matter::Cards(it) => Decision::Cards(side(it.unit)),
    };
    play.state.pause = Some(Arc::new(Pause { matter, way }));
    Ok(Some(decision))
}

/// Whether what is running can be stopped for a question.
pub(crate) fn can_ask(play: &Resolver) -> bool {
    play.chain.rerun.is_some() || play.chain.gives_up_at_questions
}

/// The answer that has been given to the next question, if the step is being run again.
pub(crate) fn earlier_answer(play: &mut Resolver) -> Option<Answer> {
    let rerun = play.chain.rerun.as_mut()?;
    let ((answer, position), told) = (rerun.way.answers.get(rerun.given)?.clone(), rerun.told);
    rerun.given += 1;
    if let Some((census, counted)) = play.census.as_deref_mut().zip(rerun.counted.as_ref()) {
        census.clone_from(counted);
    }
    let thrown = play.chance().thrown.take();
    play.go_to(&position);
    play.chance().thrown = thrown;
    play.unsay_after(told);
    Some(answer)
}

/// Unwinds the step.
pub(crate) fn ask(play: &mut Resolver, matter: Matter) -> Stop {
    if let Matter::Reaction(Question { unit, skill, at, amount }) = matter {
        play.emit(|world| Event::Asked {
            unit: world.id(unit),
            skill: world.rules.skills.key(skill),
            at: at.and_then(|it| world.aim_at(it)),
            amount: amount.is_true().then_some(amount),
        });
    }
    if let Some(rerun) = &mut play.chain.rerun {
        rerun.asked = Some(matter);
    }
    Stop(Box::new(Halt::Asked))
}
