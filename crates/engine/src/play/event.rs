//! What a game reports. Events name things by id and hold nothing that the player may not see.

use delvekit_dice::Grade;
use serde::Serialize;

use super::action::{DamageStep, TriedChance};
use super::cause::{Cause, PoolReason};
use super::piles::{CardName, PutReason};
use crate::base::{Aim, Cell, Fixed, Key, Outcome, Side, UnitId, Whom};
use crate::def::{Bearer, Destination, Ending, Lasts, Role};
use crate::query::{CardFace, MapView, ResistanceCheck, TileView};

/// One thing that happened.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "event", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Event {
    /// A battle began. A positive margin favours the right side.
    BattleBegan {
        encounter: Key,
        margin: Fixed,
    },
    /// A battle has a map of its own, which lies in place of the fields until the party moves on.
    MapLaid {
        map: Box<MapView>,
    },
    TileChanged {
        cell: Cell,
        from: Key,
        to: Box<TileView>,
        cause: Cause,
    },
    FactionChanged {
        unit: UnitId,
        faction: Key,
        cause: Cause,
    },
    /// A unit joined the game. A summoner's cause is its skill.
    Entered {
        unit: UnitId,
        creature: Key,
        /// The id that a host game gave it.
        #[serde(skip_serializing_if = "Option::is_none")]
        own_id: Option<Key>,
        /// The name that a host game gave it.
        #[serde(skip_serializing_if = "Option::is_none")]
        name: Option<Key>,
        /// Absent if it is the side that the unit is named for.
        #[serde(skip_serializing_if = "Option::is_none")]
        faction: Option<Key>,
        cell: Option<Cell>,
        /// All that it covers, if it is large.
        #[serde(skip_serializing_if = "Vec::is_empty")]
        cells: Vec<Cell>,
        /// It is one of the party, as a summoned helper is not.
        member: bool,
        object: bool,
        cause: Cause,
    },
    /// A unit left the game, with all that it bore. Its id may go to another.
    Departed {
        unit: UnitId,
    },
    /// A summon found no free cell.
    NoRoom {
        creature: Key,
    },
    RoundBegan {
        round: u32,
    },
    /// A faction's turn began, or one unit's where units take turns.
    TurnBegan {
        /// The right, if the faction fights the left.
        side: Side,
        /// Absent if it is that side itself.
        #[serde(skip_serializing_if = "Option::is_none")]
        faction: Option<Key>,
        unit: Option<UnitId>,
    },
    TurnLost {
        unit: UnitId,
        cause: Cause,
    },
    /// A skill or option was paid for; what it does follows.
    Used {
        unit: Option<UnitId>,
        skill: Key,
        at: Option<Aim>,
    },
    /// A unit committed to a skill, for the start of its next turn.
    Planned {
        unit: UnitId,
        skill: Key,
        at: Option<Aim>,
    },
    /// A unit has declared its orders, or passed. Which of the two is a secret.
    Ordered {
        unit: UnitId,
    },
    /// One of a skill's several targets was chosen, and more may be.
    Aimed {
        unit: UnitId,
        skill: Key,
        at: Aim,
    },
    /// A unit may use an optional reaction. `amount` is that of the event, unless it is 0.
    Asked {
        unit: UnitId,
        skill: Key,
        at: Option<Aim>,
        amount: Option<Fixed>,
    },
    /// A unit starts the battle in reserve.
    Reserved {
        unit: UnitId,
    },
    /// A unit came out of reserve, and the one that it replaces went in.
    Switched {
        unit: UnitId,
        replaces: UnitId,
        cell: Option<Cell>,
    },
    /// A `let` rolled dice.
    Named {
        unit: Option<UnitId>,
        value: DamageStep,
    },
    /// The base of a stat was rolled.
    StatRolled {
        unit: UnitId,
        value: DamageStep,
    },
    /// A skill that was planned or declared could not be used when its time came.
    Thwarted {
        unit: UnitId,
        skill: Key,
    },
    /// One step of a walk, or a whole jump.
    Moved {
        unit: UnitId,
        from: Cell,
        to: Cell,
    },
    Pushed {
        unit: UnitId,
        from: Cell,
        to: Cell,
        cause: Cause,
    },
    /// A push met another unit, a tile, or else the edge.
    PushBlocked {
        unit: UnitId,
        by: Option<UnitId>,
        #[serde(skip_serializing_if = "Option::is_none")]
        tile: Option<Key>,
    },
    /// A check was rolled. `check` is the pack's name for it.
    Checked {
        unit: Option<UnitId>,
        check: Option<Key>,
        rating: Fixed,
        roll: i64,
        grade: Grade,
    },
    /// A table was rolled, for `unit` if it has one. Rows count from 0, as the pack lists them.
    Rolled {
        table: Key,
        unit: Option<UnitId>,
        faces: Vec<u32>,
        sum: i64,
        row: usize,
    },
    /// An attack did nothing. `how` is the pack's name for the chance that came up.
    Avoided {
        unit: UnitId,
        attack: Key,
        how: Key,
        chance: Fixed,
        /// What was worked out first: parameters, `let`, and `hits`.
        parameters: Vec<DamageStep>,
        /// Each chance that was tried, ending with the one that came up.
        chances: Vec<TriedChance>,
        cause: Cause,
    },
    /// An attack landed. The pools that paid for it follow as `PoolChanged`.
    Damaged {
        unit: UnitId,
        attack: Key,
        amount: Fixed,
        critical: bool,
        /// What was worked out first: parameters such as `amount`, `let`, and `hits`.
        parameters: Vec<DamageStep>,
        /// The chances to avoid it, and of a critical, that were tried.
        chances: Vec<TriedChance>,
        steps: Vec<DamageStep>,
        cause: Cause,
    },
    /// A heal took effect; `amount` is what was really gained.
    Healed {
        unit: UnitId,
        amount: Fixed,
        cause: Cause,
    },
    /// Every change to a pool that is not hidden is one of these, whatever else reports it.
    PoolChanged {
        whom: Whom,
        pool: Key,
        from: Fixed,
        to: Fixed,
        reason: PoolReason,
        cause: Cause,
    },
    Fell {
        unit: UnitId,
        cause: Cause,
    },
    Revived {
        unit: UnitId,
        cell: Option<Cell>,
        cause: Cause,
    },
    /// The outcome is the left side's.
    BattleEnded {
        outcome: Outcome,
    },

    /// A modifier attached. `check` is there if it had to overcome resistance.
    Applied {
        whom: Whom,
        modifier: Key,
        role: Role,
        /// `floor` or `air`, if it is on a cell.
        layer: Option<Bearer>,
        amount: Option<Fixed>,
        lasts: Lasts,
        check: Option<Box<ResistanceCheck>>,
        cause: Cause,
    },
    /// A debuff came to nothing.
    Resisted {
        whom: Whom,
        modifier: Key,
        check: Box<ResistanceCheck>,
    },
    /// A modifier did not stay: one already there was as good, or cancelled it out.
    Absorbed {
        whom: Whom,
        modifier: Key,
    },
    /// A modifier did not stay, but went into one already there. What that changed follows.
    Merged {
        whom: Whom,
        modifier: Key,
    },
    /// A modifier turned into the next tier.
    Promoted {
        whom: Whom,
        from: Key,
        to: Key,
    },
    /// A modifier's figures changed by a merge or an adjustment.
    Adjusted {
        whom: Whom,
        modifier: Key,
        amount: Option<Fixed>,
        lasts: Lasts,
        uses: Option<u32>,
    },
    Removed {
        whom: Whom,
        modifier: Key,
        ending: Ending,
    },
    /// A dispel of `level` passed over a kind that needs more. Without `needs`, it is the
    /// party's, which no dispel reaches in battle.
    DispelFailed {
        whom: Whom,
        modifier: Key,
        level: u8,
        needs: Option<u8>,
    },
    /// A `before` trigger stopped what was about to happen.
    Cancelled {
        whom: Whom,
        cause: Cause,
    },
    /// A `before` trigger changed an amount.
    Amended {
        whom: Whom,
        from: Fixed,
        to: Fixed,
        cause: Cause,
    },
    /// A `before` trigger turned something toward another unit.
    Redirected {
        from: Whom,
        to: UnitId,
        cause: Cause,
    },

    /// Items were given, taken or spent. `to` counts those that are not equipped.
    ItemsChanged {
        whom: Whom,
        item: Key,
        by: i64,
        to: u32,
        cause: Cause,
    },
    Equipped {
        unit: UnitId,
        item: Key,
    },
    Unequipped {
        unit: UnitId,
        item: Key,
    },
    /// The item's going and what it brings in follow.
    Sold {
        item: Key,
    },
    /// A base stat changed for good.
    Grew {
        unit: UnitId,
        stat: Key,
        from: Fixed,
        to: Fixed,
        cause: Cause,
    },
    Learned {
        unit: UnitId,
        skill: Key,
    },

    /// A unit came with these cards.
    CardsDealt {
        unit: UnitId,
        cards: Vec<CardName>,
    },
    /// Every card of a unit went back to its home, or left the game if it had none.
    CardsGathered,
    CardsDrawn {
        unit: UnitId,
        pile: Key,
        from: Key,
        cards: Vec<CardName>,
    },
    /// The top of a hidden pile came to light.
    CardsSeen {
        owner: Whom,
        pile: Key,
        cards: Vec<CardName>,
    },
    /// A pile was shuffled, with all the cards of `from`.
    PileShuffled {
        owner: Whom,
        pile: Key,
        from: Option<Key>,
    },
    /// A card left the hand. The `Used` of its skill follows.
    CardPlayed {
        unit: UnitId,
        card: u16,
        skill: Key,
    },
    CardPut {
        card: u16,
        skill: Key,
        owner: Whom,
        pile: Key,
        reason: PutReason,
        cause: Cause,
    },
    /// A unit can take some of these. The others are never heard of again.
    CardsOffered {
        unit: UnitId,
        cards: Vec<CardName>,
    },
    /// A new card joined a pile. Unless it is `lasting`, it is gone after this battle.
    CardCreated {
        card: u16,
        skill: Key,
        owner: Whom,
        pile: Key,
        lasting: bool,
        offered: bool,
        cause: Cause,
    },
    CardDestroyed {
        card: u16,
        skill: Key,
        cause: Cause,
    },

    AdventureBegan {
        dungeon: Key,
    },
    /// The party stands on a new card.
    CardTaken {
        turn: u32,
        card: CardFace,
    },
    /// A happening's actions are about to run.
    SetOff {
        happening: Key,
    },
    /// A happening ended without being set off.
    Averted {
        happening: Key,
    },
    Progressed {
        by: Fixed,
        to: Fixed,
    },
    Rewarded {
        by: Fixed,
        to: Fixed,
        cause: Cause,
    },
    Shuffled,
    /// Cards joined those on offer.
    Drew {
        cards: Vec<CardFace>,
    },
    ExitOffered,
    /// A card was turned face up. One in the deck shows its face only when drawn.
    Revealed {
        whom: Whom,
        card: Option<CardFace>,
    },
    Concealed {
        whom: Whom,
    },
    CardMoved {
        whom: Whom,
        to: Destination,
    },
    Picked {
        card: u16,
    },
    Ambushed,
    Arranged {
        unit: UnitId,
        to: Cell,
    },
    /// `reward` is what the party takes home.
    AdventureEnded {
        outcome: Outcome,
        reward: Fixed,
    },

    CampaignBegan {
        campaign: Key,
    },
    /// The guild hired a creature.
    Recruited {
        creature: Key,
    },
    /// A recruit became a member; its `Entered` came just before.
    Enlisted {
        unit: UnitId,
    },
    /// A member went back to waiting. Those after it enter again, each one place up.
    Benched {
        unit: UnitId,
    },
    /// The party is home and rested, with every pool as it starts. `turn` counts homecomings.
    CameHome {
        turn: u32,
    },
    /// The whole party left the guild.
    Retired,
    CampaignEnded {
        outcome: Outcome,
    },
}
