//! Commands with ids in place of numbers, and back.

use super::rules::Rules;
use crate::base::{Key, Refusal};
use crate::def::SkillId;
use crate::state::{Command, Naming};

impl<S: Naming> Command<S> {
    fn rename<T: Naming, E>(
        &self,
        rename: impl Fn(&S) -> Result<T, E>,
        rename_item: impl Fn(&S::Item) -> Result<T::Item, E>,
    ) -> Result<Command<T>, E> {
        Ok(match *self {
            Self::Use { unit, ref skill, at } => Command::Use { unit, skill: rename(skill)?, at },
            Self::Move { unit, to } => Command::Move { unit, to },
            Self::EndTurn => Command::EndTurn,
            Self::Auto => Command::Auto,
            Self::Concede => Command::Concede,
            Self::Proceed => Command::Proceed,
            Self::Choose { ref option, at } => Command::Choose { option: rename(option)?, at },
            Self::Pick { card } => Command::Pick { card },
            Self::Arrange { unit, to } => Command::Arrange { unit, to },
            Self::Retreat => Command::Retreat,
            Self::Retry => Command::Retry,
            Self::SendIn { unit } => Command::SendIn { unit },
            Self::React => Command::React,
            Self::Play { unit, card, at } => Command::Play { unit, card, at },
            Self::Select { card } => Command::Select { card },
            Self::Decline => Command::Decline,
            Self::Enlist { recruit } => Command::Enlist { recruit },
            Self::Bench { unit } => Command::Bench { unit },
            Self::Equip { unit, ref item } => Command::Equip { unit, item: rename_item(item)? },
            Self::Unequip { unit, ref item } => Command::Unequip { unit, item: rename_item(item)? },
            Self::Sell { ref item } => Command::Sell { item: rename_item(item)? },
        })
    }
}

impl Command {
    /// The same command with ids in place of numbers.
    pub fn named(&self, rules: &Rules) -> Command<Key> {
        let key = |&skill: &SkillId| Ok::<_, std::convert::Infallible>(rules.skills.key(skill));
        let Ok(named) = self.rename(key, |&item| Ok(rules.items.key(item)));
        named
    }
}

impl Command<Key> {
    /// The command that a game under `rules` takes.
    pub fn resolve(&self, rules: &Rules) -> Result<Command, Refusal> {
        let unknown = |kind, id: &Key| Refusal::UnknownId { kind, id: id.clone() };
        self.rename(
            |id| rules.skills.find(id).ok_or_else(|| unknown("skill", id)),
            |id| rules.items.find(id).ok_or_else(|| unknown("item", id)),
        )
    }
}
