//! A system's command, as the check of a game's rules.

use super::System;
use crate::{Grade, Grader, Rng, Roll, Source};

const RATING: &str = "{rating}";
/// One of these ratings suits a percentage, a target, a modifier or a count of dice.
const TRIAL_RATINGS: [i64; 4] = [50, 10, 3, 1];

/// Rolls one command for any rating, and reads its result as one of five grades.
#[derive(Clone, Debug)]
pub struct SystemCheck {
    system: System,
    command: String,
    specials: Option<Vec<String>>,
}

impl SystemCheck {
    /// `command` has `{rating}` in it. `specials` are the verdicts, in either language, that count
    /// as [`Grade::Special`]; by default, those that start with "Special" and are not critical.
    /// The error says why the command is no check.
    pub fn new(
        system: System,
        command: &str,
        specials: Option<Vec<String>>,
    ) -> Result<Self, String> {
        if !command.contains(RATING) {
            return Err(format!("the command needs `{RATING}` in it"));
        }
        let check = Self { system, command: command.to_owned(), specials };
        let commands = TRIAL_RATINGS.map(|it| system.parse(&check.written(&it.to_string())));
        let commands = Vec::from_iter(commands.into_iter().flatten().flatten());
        let mut rng = Rng::default();
        let mut rolls = (0..10).flat_map(|_| &commands).filter_map(|it| it.roll(&mut rng).ok());
        match () {
            () if commands.is_empty() => Err(format!("`{}` has no such command", system.id())),
            () if commands.iter().any(|it| it.comment().is_some()) => {
                Err("a part of the command would not be rolled".into())
            }
            () if rolls.any(|roll| check.grade(&roll).is_some()) => Ok(check),
            () => Err("the command neither succeeds nor fails; give it a target".into()),
        }
    }

    fn grade(&self, roll: &Roll) -> Option<Grade> {
        let (flags, verdict) = (roll.grade(), roll.verdict().unwrap_or_default());
        let is_special = match &self.specials {
            Some(listed) => listed.iter().any(|it| it == verdict.ja || it == verdict.en),
            None => verdict.en.starts_with("Special") && !flags.critical,
        };
        Some(match flags {
            _ if is_special => Grade::Special,
            _ if flags.fumble && !flags.success => Grade::Fumble,
            _ if flags.failure => Grade::Failure,
            _ if flags.critical => Grade::Critical,
            _ if flags.success => Grade::Success,
            _ => return None,
        })
    }
}

impl Grader for SystemCheck {
    fn written(&self, rating: &str) -> String {
        self.command.replace(RATING, rating)
    }

    fn roll(&self, rating: i64, source: &mut dyn Source) -> Option<(i64, Grade)> {
        let text = self.written(&rating.to_string()).replace("+-", "-");
        let command = self.system.parse(&text).ok()??;
        let roll = command.roll(source).ok()?;
        let value = roll.value().and_then(|value| value.try_into().ok());
        Some((value.unwrap_or(0), self.grade(&roll).unwrap_or(Grade::Failure)))
    }
}
