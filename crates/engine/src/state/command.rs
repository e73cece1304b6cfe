//! What a player can ask for.

use serde::{Deserialize, Serialize};

use crate::base::{Aim, Cell, Key, UnitId};
use crate::def::{ItemId, SkillId};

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
    /// Ends the turn or, where orders are declared, passes for the unit whose order is awaited.
    EndTurn,
    /// Whoever has the turn follows their skill lists, as enemies do, and ends it. Any other
    /// decision of a battle is made as the lists would make it.
    Auto,
    /// Gives up the battle or, between adventures, the campaign. No hooks run, so it works even when the rules have a fault.
    Concede,
    /// Sets off the happening at hand, goes home after an adventure in a campaign, or makes do with
    /// the targets or cards chosen so far. It also begins a battle once the party is deployed.
    Proceed,
    /// Takes an option of the happening at hand, or one of the guild's offers.
    Choose {
        option: S,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        at: Option<Aim>,
    },
    /// Picks a card on offer, counted from 0.
    Pick { card: u16 },
    /// Changes where a member starts each battle or, in deployment, this one, swapping with whoever is there.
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
    /// Sells one of an item that nobody wears, to a happening or a guild that buys.
    Sell { item: S::Item },
    /// A unit comes out of reserve, in place of one that has fallen.
    SendIn { unit: UnitId },
    /// Uses the reaction that is on offer.
    React,
    /// Lets it go.
    Decline,
    /// A unit plays a card from its hand, by the card's number. It is aimed as its skill would be.
    Play {
        unit: UnitId,
        card: u16,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        at: Option<Aim>,
    },
    /// Takes one of the cards that are asked about, by its number.
    Select { card: u16 },
}
