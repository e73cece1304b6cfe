//! What the common commands ask of a game system. The systems themselves are in `delvekit-dice`.

use std::borrow::Cow;

use crate::command::Parsed;
use crate::notation::{self, Batch, Comparison, Condition, Rounding};
use crate::outcome::Outcome;
use crate::roller::{D66Order, Roller};
use crate::table::ChainTable;
use crate::words::words;
use crate::{BigInt, Command, Refusal, Words};

/// What a system is called, and what its commands start with.
#[derive(Clone, Copy, Debug)]
pub struct About {
    pub id: &'static str,
    pub name: Words,
    pub sort_key: &'static str,
    /// Regular expressions, as BCDice's clients are given them. Reading does not use them.
    pub prefixes: &'static [&'static str],
    pub help: Words,
}

/// How the common commands behave in a system.
#[derive(Clone, Debug)]
pub struct Settings {
    /// The sides of `2D`.
    pub implicit_sides: u32,
    /// How `/` rounds where it does not say.
    pub rounding: Rounding,
    pub sorts_sums: bool,
    /// Of `B`, `R`, `U` and tallies.
    pub sorts_pools: bool,
    pub d66: D66Order,
    /// Whether `D9` is a d10 that is read from 0.
    pub has_d9: bool,
    /// What `B` and `R` count if nothing is typed.
    pub success: Option<Condition>,
    pub reroll_threshold: Option<u32>,
    pub explosion_threshold: Option<u32>,
    /// Whether the system reads its commands in the case that they were typed in.
    pub keeps_case: bool,
}

impl Settings {
    pub const USUAL: Self = Self {
        implicit_sides: 6,
        rounding: Rounding::Floor,
        sorts_sums: false,
        sorts_pools: false,
        d66: D66Order::AsRolled,
        has_d9: false,
        success: None,
        reroll_threshold: None,
        explosion_threshold: None,
        keeps_case: false,
    };
}

pub(crate) static USUAL: Settings = Settings::USUAL;

/// An add-dice roll with a comparison, for a system to grade.
#[derive(Clone, Copy, Debug)]
pub struct Check<'a> {
    pub dice: Batch,
    /// In ascending order, dropped ones too.
    pub faces: &'a [i32],
    pub total: &'a BigInt,
    pub comparison: Comparison,
    /// Absent for `?`.
    pub target: Option<&'a BigInt>,
}

impl Check<'_> {
    /// The plain sum of the dice.
    pub fn natural(&self) -> u32 {
        self.faces.iter().sum::<i32>().unsigned_abs()
    }
}

/// A system's verdict on a check, or `None` to leave it to the comparison.
pub type Graded = Result<Option<Outcome<'static>>, Refusal>;

/// The user's own tables.
pub trait House {
    /// Reads a line that is no command of the system, nor a common one.
    fn command(&self, _line: &str) -> Option<Command> {
        None
    }

    /// The table with this id or name.
    fn table(&self, _name: &str) -> Option<ChainTable<String>> {
        None
    }
}

impl House for () {}

pub trait GameSystem: Sync {
    fn about(&'static self) -> About;

    /// Reads one of the system's own commands. `command` is the first word, in upper case, with
    /// its parentheses worked out and its sides filled in. It is offered first without a leading
    /// `S`, as a secret roll, and then with it.
    fn parse(&'static self, _command: &str) -> Parsed {
        Ok(None)
    }

    /// As [`Self::parse`], for a system that takes text from the user's tables.
    fn parse_with(&'static self, command: &str, _house: &dyn House) -> Parsed {
        self.parse(command)
    }

    /// Changes the input before anything reads it.
    fn rewrite<'a>(&self, input: &'a str) -> Result<Cow<'a, str>, Refusal> {
        Ok(input.into())
    }

    /// Whether `[letters]` can be a part of one of its commands, and so is no label.
    fn takes_brackets(&self, _bracketed: &str) -> bool {
        false
    }

    fn settings(&self) -> &Settings {
        &USUAL
    }

    /// Whether [`Self::grade`] may have a verdict on these dice.
    fn grades(&self, _dice: Batch) -> bool {
        false
    }

    fn grade(&'static self, _check: &Check, _roller: &mut Roller) -> Graded {
        Ok(None)
    }

    /// A last part for the text of `B` and `R`.
    fn remark(&'static self, _ones: usize, _count: usize, _successes: usize) -> Option<Words> {
        None
    }
}

/// The common commands alone.
pub struct Common;

impl GameSystem for Common {
    fn about(&self) -> About {
        let (name, help) = (words("DiceBot", "DiceBot"), notation::HELP);
        About { id: "DiceBot", name, sort_key: "*たいすほつと", prefixes: &[], help }
    }
}
