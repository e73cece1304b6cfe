//! Game systems. Each is one module behind [`GameSystem`], listed in `SYSTEMS`.

pub(crate) mod battle_tech;
mod charts;
mod cthulhu;
pub(crate) mod cthulhu_7th;
pub(crate) mod double_cross;
pub(crate) mod dungeons_and_dragons_5;
pub(crate) mod emoklore;
mod glorantha;
mod kemono_no_mori;
mod metal_head;
mod plain_d100;
mod rune_quest;
pub(crate) mod sword_world;
mod token;
pub(crate) mod two_d6;

use std::borrow::Cow;
use std::fmt;

use crate::command::Parsed;
use crate::notation::{self, Comparison, Rounding};
use crate::outcome::Verdict;
#[cfg(feature = "files")]
use crate::table::file::UserTable;
use crate::words::{Page, words};
use crate::{BigInt, Command, Language, Refusal, Words};

static SYSTEMS: [&dyn GameSystem; 14] = [
    &Common,
    &battle_tech::BattleTech,
    &cthulhu::Cthulhu,
    &cthulhu_7th::Cthulhu7th,
    &double_cross::DoubleCross,
    &dungeons_and_dragons_5::DungeonsAndDragons5,
    &emoklore::Emoklore,
    &glorantha::Glorantha,
    &kemono_no_mori::KemonoNoMori,
    &metal_head::MetalHead,
    &rune_quest::RuneQuest,
    &sword_world::SwordWorld::First,
    &sword_world::SwordWorld::Second,
    &sword_world::SwordWorld::TwoPointFive,
];

/// The languages that BCDice's ids name.
const TRANSLATIONS: [&str; 4] = ["English", "Korean", "ChineseTraditional", "SimplifiedChinese"];

/// What a system is called, and what its commands start with.
#[derive(Clone, Copy, Debug)]
pub(crate) struct About {
    pub(crate) id: &'static str,
    pub(crate) name: Words,
    pub(crate) sort_key: &'static str,
    /// Regular expressions, as BCDice's clients are given them. Reading does not use them.
    pub(crate) prefixes: &'static [&'static str],
    pub(crate) help: Words,
}

/// An add-dice roll with a comparison, for a system to grade.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Check<'a> {
    pub(crate) dice: Handful,
    /// The plain sum of the dice, dropped ones too.
    pub(crate) natural: u32,
    pub(crate) total: &'a BigInt,
    pub(crate) comparison: Comparison,
    /// Absent for `?`.
    pub(crate) target: Option<&'a BigInt>,
}

/// The rolls that some system grades in its own way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Handful {
    OneD100,
    TwoD6,
}

pub(crate) trait GameSystem: Sync {
    fn about(&self) -> About;

    /// Reads one of the system's own commands. `command` is the first word, in upper case, with
    /// its parentheses worked out and its sides filled in. It is offered first without a leading
    /// `S`, as a secret roll, and then with it.
    fn parse(&self, _command: &str) -> Parsed {
        Ok(None)
    }

    /// Changes the input before anything reads it.
    fn rewrite<'a>(&self, input: &'a str) -> Cow<'a, str> {
        input.into()
    }

    /// The sides of `2D`.
    fn implicit_sides(&self) -> u32 {
        6
    }

    /// How `/` rounds where it does not say.
    fn rounding(&self) -> Rounding {
        Rounding::Floor
    }

    /// The system's own verdict on a check, or `None` to leave it to the comparison.
    fn grade(&self, _check: &Check) -> Option<Verdict> {
        None
    }
}

pub(crate) struct Common;

impl GameSystem for Common {
    fn about(&self) -> About {
        let (name, help) = (words("DiceBot", "DiceBot"), notation::HELP);
        About { id: "DiceBot", name, sort_key: "*たいすほつと", prefixes: &[], help }
    }
}

/// A game's commands, together with the common ones.
#[derive(Clone, Copy)]
pub struct System {
    rules: &'static dyn GameSystem,
    /// What follows the `:` of an id such as `Cthulhu:English`.
    translation: Option<&'static str>,
}

impl System {
    fn of(rules: &'static dyn GameSystem) -> Self {
        Self { rules, translation: None }
    }

    /// The common commands alone. Its id is `DiceBot`.
    pub fn common() -> Self {
        Self::of(&Common)
    }

    /// The system with BCDice's id `id`, which may name a translation, as `Cthulhu:English` does.
    pub fn find(id: &str) -> Option<Self> {
        let (id, translation) = match id.split_once(':') {
            Some((id, name)) => (id, Some(TRANSLATIONS.into_iter().find(|&it| it == name)?)),
            None => (id, None),
        };
        let rules = SYSTEMS.into_iter().find(|rules| rules.about().id == id)?;
        Some(Self { rules, translation })
    }

    /// The language to answer in, given the `usual` one. English stands in for every translation.
    pub fn language(self, usual: Language) -> Language {
        if self.translation.is_some() { Language::En } else { usual }
    }

    /// The id that it was found by, with its translation.
    pub fn full_id(self) -> String {
        self.translation.map_or(self.id().to_owned(), |name| format!("{}:{name}", self.id()))
    }

    /// Every system, in the order of their sort keys.
    pub fn all() -> Vec<Self> {
        let mut all = Vec::from(SYSTEMS.map(Self::of));
        all.sort_by_key(|system| system.sort_key());
        all
    }

    /// Reads a command. `None` means that the input is not one, as most chat is not.
    pub fn parse(self, input: &str) -> Result<Option<Command>, Refusal> {
        notation::parse(self.rules, input, &|_| None)
    }

    /// As [`Self::parse`], where the id or name of one of `tables` is a command too, and can be
    /// secret or repeated like any other. A real command wins over a table of the same name.
    #[cfg(feature = "files")]
    pub fn parse_with(self, input: &str, tables: &[UserTable]) -> Result<Option<Command>, Refusal> {
        notation::parse(self.rules, input, &|line| notation::user_table::parse(line, tables))
    }

    /// For a person who typed `input`, how to write what other dice rollers would have made of it.
    /// There may be one even for a command: `8D10>=7` adds its dice, and is seldom meant to.
    pub fn hint(self, input: &str, language: Language) -> Option<String> {
        notation::hint(self, input, language)
    }

    /// Says that `input` is none of its commands, with the [hint](Self::hint) if there is one.
    pub fn no_such_command(self, input: &str, language: Language) -> String {
        let mut page = Page::new(language);
        page.say(words(
            "このゲームシステムにそのコマンドはありません",
            "this game system has no such command",
        ));
        if let Some(hint) = self.hint(input, language) {
            page.say(words("。", "; ")).push(&hint);
        }
        page.text
    }

    /// BCDice's id for it.
    pub fn id(self) -> &'static str {
        self.rules.about().id
    }

    /// The game's title.
    pub fn name(self) -> Words {
        self.rules.about().name
    }

    /// What BCDice sorts it by.
    pub fn sort_key(self) -> &'static str {
        self.rules.about().sort_key
    }

    /// A regular expression for the start of each of its own commands.
    pub fn prefixes(self) -> &'static [&'static str] {
        self.rules.about().prefixes
    }

    /// A list of its own commands.
    pub fn help(self) -> Words {
        self.rules.about().help
    }
}

impl fmt::Debug for System {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.id())
    }
}
