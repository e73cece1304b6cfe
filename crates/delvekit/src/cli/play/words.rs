//! The terminal's own phrases, and the narrator's words for the game.

use std::fmt::Display;
use std::ops::Deref;

use delvekit::engine::{Aim, Game, Rules, Side, UnitId};
use delvekit::protocol::Session;
use delvekit::text::{Locales, Narrator, Noun, locales, say};

static LOCALES: Locales = locales!("locales", "locales/piles");

#[derive(Clone, Copy)]
pub(super) struct Words<'a> {
    pub(super) rules: &'a Rules,
    pub(super) game: &'a Game,
    narrator: &'a Narrator,
}

impl Deref for Words<'_> {
    type Target = Narrator;

    fn deref(&self) -> &Narrator {
        self.narrator
    }
}

impl<'a> Words<'a> {
    pub(super) fn new(session: &'a Session) -> Self {
        Self { rules: session.game().rules(), game: session.game(), narrator: session.narrator() }
    }

    pub(super) fn say(&self, id: &str, args: &[(&str, &dyn Display)]) -> String {
        LOCALES[self.language()].say(id, args)
    }

    /// A unit as a menu has it, `Knight (L1)`, so that the tag keeps clear of the entry's number.
    pub(super) fn listed(&self, unit: UnitId) -> String {
        format!("{} ({})", self.unit(unit), tag(unit))
    }

    /// A unit's tag and name, such as `L1 Knight`.
    pub(super) fn tagged(&self, unit: UnitId) -> String {
        format!("{} {}", tag(unit), self.unit(unit))
    }

    /// A skill and its targets, such as `Volley → Rat A, Rat B`.
    pub(super) fn order(&self, skill: &str, targets: &[Aim]) -> String {
        let skill = self.name(Noun::Skill, skill);
        let targets = self.list(targets.iter().map(|&aim| self.aim(aim)));
        if targets.is_empty() { skill } else { format!("{skill} → {targets}") }
    }

    pub(super) fn list(&self, items: impl IntoIterator<Item = String>) -> String {
        items.into_iter().collect::<Vec<_>>().join(&say!(self, "comma"))
    }
}

/// What stands for a unit on the board and at the prompt: `L1` for `left1`.
pub(super) fn tag(unit: UnitId) -> String {
    format!("{}{}", if unit.side() == Side::Left { 'L' } else { 'R' }, unit.index() + 1)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_languages_have_the_same_phrases() {
        assert_eq!(LOCALES.faults(), [""; 0]);
    }
}
