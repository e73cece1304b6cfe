//! A command that has been read, and can be rolled any number of times.

use std::any::Any;
use std::fmt;

use crate::odds::{Budget, Found, Reading};
use crate::outcome::Outcome;
use crate::roller::Roller;
use crate::words::Page;
use crate::{Refusal, Roll, Source};

pub type Rolled<'a> = Result<Outcome<'a>, Refusal>;

/// What reading gives. `None` is no match, which lets the next kind of command try.
pub type Parsed = Result<Option<Box<dyn Rollable>>, Refusal>;

/// One kind of command. Its outcome depends only on the dice that it draws, so odds can
/// enumerate them.
pub trait Rollable: Any + Send + Sync {
    fn roll(&self, roller: &mut Roller) -> Rolled<'_>;

    /// Its exact odds, if it knows a quicker way than rolling it for every fall of its dice.
    fn odds(&self, _budget: &mut Budget) -> Option<Found<Reading>> {
        None
    }

    /// Whether some roll of it may have a number or a grade, though another has none.
    fn is_judged(&self) -> bool {
        false
    }

    /// Whether it is secret even without a leading `S`.
    fn is_secret(&self) -> bool {
        false
    }

    /// Whether it is a command after a leading `S`.
    fn may_be_secret(&self) -> bool {
        true
    }

    /// How much of the end of its line is a comment, where it finds that for itself.
    fn comment_bytes(&self) -> usize {
        0
    }
}

pub fn matched(command: impl Rollable) -> Parsed {
    Ok(Some(Box::new(command)))
}

/// A command that draws nothing and always says the same, as BCDice's own error messages do.
pub struct Notice<F>(pub F);

impl<F: Fn(&mut Page) + Send + Sync + 'static> Rollable for Notice<F> {
    fn roll(&self, _: &mut Roller) -> Rolled<'_> {
        Ok(Outcome::new(&self.0))
    }
}

/// A command of some system.
pub struct Command {
    pub(crate) body: Box<dyn Rollable>,
    pub(crate) secret: bool,
    pub(crate) line: String,
    /// At the end of `line`.
    pub(crate) comment_bytes: usize,
}

impl Command {
    pub(crate) fn new(body: Box<dyn Rollable>, is_marked_secret: bool) -> Self {
        let secret = is_marked_secret || body.is_secret();
        Self { secret, line: String::new(), comment_bytes: body.comment_bytes(), body }
    }

    /// What is rolled, as it was typed: `1d8 + 2` of `1d8 + 2 sneak attack`.
    pub fn written(&self) -> &str {
        self.parts().0.trim()
    }

    /// What was typed after it, and has no effect.
    pub fn comment(&self) -> Option<&str> {
        Some(self.parts().1.trim()).filter(|comment| !comment.is_empty())
    }

    fn parts(&self) -> (&str, &str) {
        self.line.split_at(self.line.len().saturating_sub(self.comment_bytes))
    }

    /// Whether its result is for the roller's eyes only.
    pub fn is_secret(&self) -> bool {
        self.secret
    }

    /// Rolls it with dice from `source`.
    pub fn roll(&self, source: &mut dyn Source) -> Result<Roll<'_>, Refusal> {
        let mut roller = Roller::new(source);
        let outcome = Rollable::roll(self, &mut roller)?;
        Ok(Roll { outcome, dice: roller.drawn })
    }
}

impl Rollable for Command {
    fn roll(&self, roller: &mut Roller) -> Rolled<'_> {
        let mut outcome = self.body.roll(roller)?;
        outcome.flags.secret |= self.secret;
        Ok(outcome)
    }
}

impl fmt::Debug for Command {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Command").field("secret", &self.secret).finish_non_exhaustive()
    }
}
