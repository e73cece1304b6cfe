//! A file's rules, as the common commands ask for them.

use std::borrow::Cow;
use std::sync::OnceLock;

use super::cases::Case;
use super::formula::{Machine, Slots, Value};
use super::rule::Rule;
use crate::command::Parsed;
use crate::notation::Batch;
use crate::roller::Roller;
use crate::system::{About, Check, GameSystem, Graded, House, Settings};
use crate::words::words;
use crate::{BigInt, Localized, Refusal, Words};

/// What a grade knows, in the order of their slots.
pub(super) const OF_A_GRADE: [&str; 5] = ["total", "dice", "natural", "op", "target"];
/// The same for a remark.
pub(super) const OF_A_REMARK: [&str; 3] = ["ones", "count", "successes"];

pub(crate) struct FileSystem {
    pub(super) id: String,
    pub(super) name: Localized<String>,
    pub(super) sort_key: String,
    pub(super) help: Localized<String>,
    pub(crate) is_partial: bool,
    pub(super) settings: Settings,
    pub(super) commands: Vec<Rule>,
    /// The commands that have `becomes`, which is their text.
    pub(super) aliases: Vec<Rule>,
    /// A count of 0 is any.
    pub(super) grades: Vec<(Batch, Rule)>,
    pub(super) remarks: Option<Rule>,
    /// The system in Rust that it is like.
    pub(super) base: Option<&'static dyn GameSystem>,
    pub(super) cases: Vec<Case>,
    pub(super) prefixes: OnceLock<Vec<&'static str>>,
}

impl FileSystem {
    fn grades_of(&self, dice: Batch) -> impl Iterator<Item = &Rule> {
        let fits =
            move |own: &Batch| own.sides == dice.sides && [0, dice.count].contains(&own.count);
        self.grades.iter().filter(move |(own, _)| fits(own)).map(|(_, rule)| rule)
    }

    fn starts(&'static self) -> Vec<&'static str> {
        let patterns = self.aliases.iter().chain(&self.commands).flat_map(|rule| &rule.patterns);
        let mut starts = self.base.map_or(Vec::new(), |base| base.about().prefixes.to_vec());
        for start in patterns.flat_map(|pattern| &pattern.starts) {
            if !starts.contains(&start.as_str()) {
                starts.push(start);
            }
        }
        starts
    }
}

/// The slots of `rule`, whose first ones are `given`.
fn slots(rule: &Rule, given: &[Value]) -> Slots {
    (0..rule.lets.len()).map(|slot| given.get(slot).cloned()).collect()
}

impl GameSystem for FileSystem {
    fn about(&'static self) -> About {
        About {
            id: &self.id,
            name: words(&self.name.ja, &self.name.en),
            sort_key: &self.sort_key,
            prefixes: self.prefixes.get_or_init(|| self.starts()),
            help: words(&self.help.ja, &self.help.en),
        }
    }

    fn parse_with(&'static self, command: &str, house: &dyn House) -> Parsed {
        for rule in &self.commands {
            if let Some(slots) = rule.recognise(command)? {
                return rule.command(slots, house);
            }
        }
        self.base.map_or(Ok(None), |base| base.parse_with(command, house))
    }

    fn rewrite<'a>(&self, input: &'a str) -> Result<Cow<'a, str>, Refusal> {
        for rule in &self.aliases {
            for secrecy in 0..=usize::from(input.starts_with(['S', 's'])) {
                if let Some(slots) = rule.recognise(&input[secrecy..])? {
                    let text = rule.text(slots)?;
                    if text.len() > 4096 {
                        return Err(words(
                            "コマンドは4096バイトまでです",
                            "a command is at most 4 KiB long",
                        )
                        .into());
                    }
                    return Ok([&input[..secrecy], &text].concat().into());
                }
            }
        }
        self.base.map_or(Ok(input.into()), |base| base.rewrite(input))
    }

    fn takes_brackets(&self, bracketed: &str) -> bool {
        let takes =
            |rule: &Rule| rule.patterns.iter().any(|it| it.takes_brackets(bracketed, &rule.holes));
        self.aliases.iter().chain(&self.commands).any(takes)
            || self.base.is_some_and(|base| base.takes_brackets(bracketed))
    }

    fn settings(&self) -> &Settings {
        &self.settings
    }

    fn grades(&self, dice: Batch) -> bool {
        self.grades_of(dice).next().is_some() || self.base.is_some_and(|base| base.grades(dice))
    }

    fn grade(&'static self, check: &Check, roller: &mut Roller) -> Graded {
        let number = |number: &BigInt| i64::try_from(number).map_err(|_| Refusal::too_large());
        let given = [
            number(check.total)?.into(),
            Vec::from_iter(check.faces.iter().map(|&face| i64::from(face).into())).into(),
            i64::from(check.natural()).into(),
            check.comparison.into(),
            check.target.map(number).transpose()?.into(),
        ];
        for rule in self.grades_of(check.dice) {
            let Some(slots) = rule.admit(slots(rule, &given))? else { continue };
            let (reading, slots) = rule.judge(&rule.ending, slots, &[], Some(roller))?;
            let mut machine = Machine::new(&rule.lets, &[], slots);
            if machine.value(&rule.ending.taken)? != Value::None {
                return Ok(Some(rule.outcome(&rule.ending, (reading, machine.slots), &[])));
            }
        }
        let base = self.base.filter(|base| base.grades(check.dice));
        base.map_or(Ok(None), |base| base.grade(check, roller))
    }

    fn remark(&'static self, ones: usize, count: usize, successes: usize) -> Option<Words> {
        let rule = self.remarks.as_ref()?;
        let slots = slots(rule, &[ones, count, successes].map(|it| (it as i64).into()));
        rule.judge(&rule.ending, slots, &[], None).ok()?.0.verdict
    }
}
