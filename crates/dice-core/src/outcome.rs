//! What a roll came to. The text is rendered from it only when it is asked for.

use std::fmt;

use crate::words::{Page, words};
use crate::{BigInt, Die, Language, Words};

/// What a chat tool colours a result by. The five are independent.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub struct Flags {
    pub secret: bool,
    pub success: bool,
    pub failure: bool,
    pub critical: bool,
    pub fumble: bool,
}

impl Flags {
    #[doc(hidden)]
    pub const NONE: Self =
        Self { secret: false, success: false, failure: false, critical: false, fumble: false };
    #[doc(hidden)]
    pub const SUCCESS: Self = Self { success: true, ..Self::NONE };
    #[doc(hidden)]
    pub const FAILURE: Self = Self { failure: true, ..Self::NONE };
    #[doc(hidden)]
    pub const CRITICAL: Self = Self { critical: true, ..Self::SUCCESS };
    #[doc(hidden)]
    pub const FUMBLE: Self = Self { fumble: true, ..Self::FAILURE };

    #[doc(hidden)]
    pub const fn new(success: bool, failure: bool, critical: bool, fumble: bool) -> Self {
        Self { secret: false, success, failure, critical, fumble }
    }
}

/// A grade of a check, and the flags that go with it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Verdict(pub Words, pub Flags);

impl Verdict {
    pub const SUCCESS: Self = Self(words("成功", "Success"), Flags::SUCCESS);
    pub const FAILURE: Self = Self(words("失敗", "Failure"), Flags::FAILURE);

    pub fn of(passed: bool) -> Self {
        if passed { Self::SUCCESS } else { Self::FAILURE }
    }
}

impl From<Verdict> for Outcome<'_> {
    fn from(verdict: Verdict) -> Self {
        Self::new(move |page| _ = page.say(verdict.0)).verdict(verdict)
    }
}

pub type Tell<'a> = dyn Fn(&mut Page) + Send + Sync + 'a;

/// What a command makes of its dice. It may borrow from the command.
pub struct Outcome<'a> {
    pub value: Option<BigInt>,
    pub verdict: Option<Words>,
    pub flags: Flags,
    /// What it counts as, where BCDice's `flags` do not say.
    pub grade: Option<Flags>,
    pub tell: Box<Tell<'a>>,
}

impl<'a> Outcome<'a> {
    /// An outcome that is only text, so far.
    pub fn new(tell: impl Fn(&mut Page) + Send + Sync + 'a) -> Self {
        Self { value: None, verdict: None, flags: Flags::NONE, grade: None, tell: Box::new(tell) }
    }

    /// The number that odds are given for: a total, a count of successes, a table's roll.
    pub fn value(self, value: impl Into<BigInt>) -> Self {
        Self { value: Some(value.into()), ..self }
    }

    pub fn verdict(self, verdict: impl Into<Option<Verdict>>) -> Self {
        match verdict.into() {
            Some(Verdict(words, flags)) => Self { verdict: Some(words), flags, ..self },
            None => self,
        }
    }

    pub fn flags(self, flags: Flags) -> Self {
        Self { flags, ..self }
    }

    /// Keeps its flags from chat tools, and for odds and checks.
    pub fn unflagged(self) -> Self {
        Self { flags: Flags::NONE, grade: Some(self.flags), ..self }
    }
}

/// One roll of a command.
pub struct Roll<'a> {
    pub(crate) outcome: Outcome<'a>,
    pub(crate) dice: Vec<Die>,
}

impl Roll<'_> {
    /// Every die, in the order drawn.
    pub fn dice(&self) -> &[Die] {
        &self.dice
    }

    /// The total, the count of successes or the number looked up, if there is one.
    pub fn value(&self) -> Option<&BigInt> {
        self.outcome.value.as_ref()
    }

    /// The grade, if it was a check.
    pub fn verdict(&self) -> Option<Words> {
        self.outcome.verdict
    }

    /// Whether it was secret, a success and so on.
    pub fn flags(&self) -> Flags {
        self.outcome.flags
    }

    /// What it counts as in odds and checks. That is its [flags](Self::flags), but for the commands
    /// that succeed or fail with none set, as many of BCDice's do.
    pub fn grade(&self) -> Flags {
        let Outcome { flags, grade, .. } = self.outcome;
        Flags { secret: flags.secret, ..grade.unwrap_or(flags) }
    }

    /// The whole result, as a chat shows it.
    pub fn text(&self, language: Language) -> String {
        let mut page = Page::new(language);
        (self.outcome.tell)(&mut page);
        page.text
    }
}

impl fmt::Debug for Roll<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Roll").field(&self.text(Language::En)).field(&self.flags()).finish()
    }
}
