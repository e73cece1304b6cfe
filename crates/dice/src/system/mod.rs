//! Game systems, as their users see them.

mod check;
#[cfg(feature = "systems")]
mod library;
mod systems;

use std::fmt;

pub use check::SystemCheck;
use delvekit_dice_core::system::Common;
pub(crate) use delvekit_dice_core::system::GameSystem;
#[cfg(feature = "systems")]
pub(crate) use delvekit_dice_core::system::{About, Check, Graded, House, Settings};
pub use systems::Systems;

#[cfg(feature = "files")]
use crate::table::file::UserTable;
use crate::words::{Page, words};
use crate::{Command, Language, Refusal, Words, notation};

/// A game's commands, together with the common ones.
#[derive(Clone, Copy)]
pub struct System {
    rules: &'static dyn GameSystem,
    is_partial: bool,
    example: Option<&'static str>,
    /// What follows the `:` of an id such as `Cthulhu:English`.
    translation: Option<&'static str>,
}

impl System {
    fn of(rules: &'static dyn GameSystem) -> Self {
        Self { rules, is_partial: false, example: None, translation: None }
    }

    /// The common commands alone. Its id is `DiceBot`.
    pub fn common() -> Self {
        Self::of(&Common)
    }

    /// The bundled system with BCDice's id `id`, which may name a translation, as `Cthulhu:English`
    /// does. It is read when it is first asked for.
    pub fn find(id: &str) -> Option<Self> {
        Systems::default().find(id)
    }

    /// The language to answer in, given the `usual` one. English stands in for every translation.
    pub fn language(self, usual: Language) -> Language {
        if self.translation.is_some() { Language::En } else { usual }
    }

    /// The id that it was found by, with its translation.
    pub fn full_id(self) -> String {
        self.translation.map_or(self.id().to_owned(), |name| format!("{}:{name}", self.id()))
    }

    /// Every bundled system, in the order of their sort keys.
    pub fn all() -> Vec<Self> {
        Systems::default().all()
    }

    /// Reads a command. `None` means that the input is not one, as most chat is not.
    pub fn parse(self, input: &str) -> Result<Option<Command>, Refusal> {
        notation::parse(self.rules, input, &())
    }

    /// As [`Self::parse`], where the id or name of one of `tables` is a command too, and can be
    /// secret or repeated like any other. A real command wins over a table of the same name,
    /// and takes its text from there if it is a table that has none.
    #[cfg(feature = "files")]
    pub fn parse_with(self, input: &str, tables: &[UserTable]) -> Result<Option<Command>, Refusal> {
        notation::parse(self.rules, input, &tables)
    }

    /// For a person who typed `input`, how to write what other dice rollers would have made of it.
    /// There may be one even for a command: `8D10>=7` adds its dice, and is seldom meant to.
    pub fn hint(self, input: &str, language: Language) -> Option<String> {
        notation::hint(self.rules, input, language)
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

    /// Whether the game has commands or table texts that it lacks.
    pub fn is_partial(self) -> bool {
        self.is_partial
    }

    /// An ordinary command of the game: the first of the cases in its file.
    pub fn example(self) -> Option<&'static str> {
        self.example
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
