//! What a player can ask for.

use serde::{Deserialize, Serialize};

use crate::{Cell, ItemId, Key, Refusal, Rules, SkillId, UnitId};

/// How a command names definitions: by number, as [`SkillId`] does, or by [`Key`].
pub trait Naming {
    /// How it then names items.
    type Item;
}

impl Naming for SkillId {
    type Item = ItemId;
}

impl Naming for Key {
    type Item = Self;
}

/// One request from a player. `Command<Key>` names things by id, and is the form to store or send.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "schema", schemars(rename = "Command"))]
#[cfg_attr(
    feature = "schema",
    schemars(bound = "S: schemars::JsonSchema, S::Item: schemars::JsonSchema")
)]
#[serde(tag = "do", rename_all = "snake_case", deny_unknown_fields)]
#[non_exhaustive]
pub enum Command<S: Naming = SkillId> {
    /// A unit uses a skill, aimed if its target is a chosen one.
    Use {
        unit: UnitId,
        skill: S,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        at: Option<Aim>,
    },
    /// A unit walks to a cell.
    Move { unit: UnitId, to: Cell },
    /// Ends the turn.
    EndTurn,
    /// Whoever has the turn follows their skill lists, as enemies do, and ends it.
    Auto,
    /// Gives up the battle or, between adventures, the campaign. No hooks run, so it works even when the rules have a fault.
    Concede,
    /// Sets off the happening at hand or, after an adventure in a campaign, goes home.
    Proceed,
    /// Takes an option of the happening at hand, or one of the guild's offers.
    Choose {
        option: S,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        at: Option<Aim>,
    },
    /// Picks a card on offer, counted from 0.
    Pick { card: u16 },
    /// Changes where a member starts each battle, swapping with whoever is there.
    Arrange { unit: UnitId, to: Cell },
    /// Leaves the dungeon with part of the reward.
    Retreat,
    /// Starts a failed dungeon again, where it is played on its own.
    Retry,
    /// Puts a waiting recruit, counted from 0, into the party.
    Enlist { recruit: u16 },
    /// Takes a member out of a party that has not yet set out.
    Bench { unit: UnitId },
    /// A member puts on an item of its own or the party's, in place of what is in that slot.
    Equip { unit: UnitId, item: S::Item },
    /// A member puts an item that it wears into the party's bag.
    Unequip { unit: UnitId, item: S::Item },
}

/// What a skill is aimed at. In JSON: `"right1"`, `[4, 0]` or `{"card": 0}`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(untagged, expecting = r#"expected a target such as "right1", [4, 0] or {"card": 0}"#)]
#[non_exhaustive]
pub enum Aim {
    /// A unit or an object.
    Unit(UnitId),
    /// A cell of the board.
    Cell(Cell),
    /// A card on offer, counted from 0.
    Card { card: u16 },
}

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
            Self::Enlist { recruit } => Command::Enlist { recruit },
            Self::Bench { unit } => Command::Bench { unit },
            Self::Equip { unit, ref item } => Command::Equip { unit, item: rename_item(item)? },
            Self::Unequip { unit, ref item } => Command::Unequip { unit, item: rename_item(item)? },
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
