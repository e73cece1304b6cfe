//! A file's rules, as the common commands ask for them.

use std::borrow::Cow;
use std::sync::OnceLock;

use super::cases::Case;
use super::formula::{Datum, Machine, Memory};
use super::pattern::Input;
use super::rule::Rule;
use crate::command::Parsed;
use crate::notation::{Batch, MOST_BYTES, TOO_LONG};
use crate::roller::Roller;
use crate::system::{About, Check, GameSystem, Graded, House, Settings};
use crate::words::{Page, words};
use crate::{BigInt, Language, Localized, Refusal, Words};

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
                let Some(mut machine) = rule.recognise(input)? else { continue };
                let mut page = Page::new(Language::Ja);
                page.push(&typed[..typed.len() - input.text.len()]);
                rule.ending.write(&mut machine, &mut page)?;
                if page.text.len() > MOST_BYTES {
                    return Err(TOO_LONG.into());
                }
                return Ok(Some(page.text));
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
            if let Some(machine) = rule.recognise(input)? {
                return rule.command(machine.memory, house);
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
        let number = |number: &BigInt| Datum::fitting(i64::try_from(number).ok());
        let (total, target) = (number(check.total)?, check.target.map_or(Ok(Datum::NONE), number)?);
        for rule in self.grades_of(check.dice) {
            let mut memory = Memory::new([], rule.lets.len());
            let dice = memory.keep_list(check.faces.iter().map(|&face| face.into()))?;
            let sign = memory.keep_text(check.comparison.sign());
            let given = [total, dice, check.natural().into(), sign, target];
            (0..).zip(given).for_each(|(slot, datum)| memory.set(slot, datum));
            let mut machine = Machine::new(&rule.lets, &[], memory);
            if !rule.admits(&mut machine)? {
                continue;
            }
            machine.roller = Some(roller);
            let judgement = rule.judge(&rule.ending, &mut machine)?;
            if machine.number(&rule.ending.taken)?.is_some() {
                return Ok(Some(rule.outcome(&rule.ending, judgement, machine.memory, &[])));
            }
        }
        let base = self.base.filter(|base| base.grades(check.dice));
        base.map_or(Ok(None), |base| base.grade(check, roller))
    }

    fn remark(&'static self, ones: usize, count: usize, successes: usize) -> Option<Words> {
        let rule = self.remarks.as_ref()?;
        let memory = Memory::new([ones, count, successes].map(Datum::from), rule.lets.len());
        rule.judge(&rule.ending, &mut Machine::new(&rule.lets, &[], memory)).ok()?.reading.verdict
    }
}
