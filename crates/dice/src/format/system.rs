//! A file's rules, as the common commands ask for them.

use std::borrow::Cow;
use std::sync::OnceLock;

use super::cases::Case;
use super::formula::{Machine, Slots, Value};
use super::pattern::Input;
use super::rule::Rule;
use crate::command::Parsed;
use crate::notation::{Batch, MOST_BYTES, TOO_LONG};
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

    /// What `typed` becomes, with its `S` if it is secret.
    #[inline(never)]
    fn unalias(&self, typed: &str) -> Result<Option<String>, Refusal> {
        let whole = Input::new(typed);
        for rule in self.aliases.iter().filter(|rule| rule.may_match(whole)) {
            for input in [Some(whole), typed.strip_prefix(['S', 's']).map(Input::new)] {
                let Some(input) = input else { continue };
                let Some(slots) = rule.recognise(input)? else { continue };
                let mut text = rule.text(slots)?;
                if text.len() > MOST_BYTES {
                    return Err(TOO_LONG.into());
                }
                text.insert_str(0, &typed[..typed.len() - input.text.len()]);
                return Ok(Some(text));
            }
        }
        Ok(None)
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
        let input = Input::new(command);
        for rule in self.commands.iter().filter(|rule| rule.may_match(input)) {
            if let Some(slots) = rule.recognise(input)? {
                return rule.command(slots, house);
            }
        }
        self.base.map_or(Ok(None), |base| base.parse_with(command, house))
    }

    fn rewrite<'a>(&self, input: &'a str) -> Result<Cow<'a, str>, Refusal> {
        if !self.aliases.is_empty()
            && let Some(text) = self.unalias(input)?
        {
            return Ok(text.into());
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
        let given: [Value; 5] = [
            number(check.total)?.into(),
            check.faces.iter().map(|&face| i64::from(face).into()).collect(),
            i64::from(check.natural()).into(),
            check.comparison.into(),
            check.target.map(number).transpose()?.into(),
        ];
        for rule in self.grades_of(check.dice) {
            let slots = Slots::new(given.iter().cloned(), rule.lets.len());
            let Some(slots) = rule.admit(slots)? else { continue };
            let (judgement, slots) = rule.judge(&rule.ending, slots, &[], Some(roller))?;
            let mut machine = Machine::new(&rule.lets, &[], slots);
            if machine.number(&rule.ending.taken)?.is_some() {
                return Ok(Some(rule.outcome(&rule.ending, (judgement, machine.slots), &[])));
            }
        }
        let base = self.base.filter(|base| base.grades(check.dice));
        base.map_or(Ok(None), |base| base.grade(check, roller))
    }

    fn remark(&'static self, ones: usize, count: usize, successes: usize) -> Option<Words> {
        let rule = self.remarks.as_ref()?;
        let slots =
            Slots::new([ones, count, successes].map(|it| (it as i64).into()), rule.lets.len());
        rule.judge(&rule.ending, slots, &[], None).ok()?.0.reading.verdict
    }
}
