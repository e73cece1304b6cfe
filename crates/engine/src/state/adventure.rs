//! The adventure under way, and what earlier ones left.

use serde::{Deserialize, Serialize};

use super::deck::CardId;
use crate::base::{Fixed, Outcome, clone_by_field};
use crate::def::DungeonId;

/// A snapshot stores these fields under their own names, with the dungeon as its key.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Adventure<D = DungeonId> {
    pub(crate) dungeon: D,
    pub(crate) stage: Stage,
    pub(crate) turn: u32,
    pub(crate) progress: Fixed,
    pub(crate) reward: Fixed,
    pub(crate) shuffles: u32,
    /// How many hidden cards have been turned over.
    pub(crate) uncovered: u16,
    pub(crate) exit_offered: bool,
    /// The card being played.
    pub(crate) card: CardId,
    /// Its progress and tactical margin, as they were fixed at the pick.
    pub(crate) card_progress: Fixed,
    pub(crate) margin: Fixed,
    /// Its happening can still be acted on.
    pub(crate) pending: bool,
}

impl<D> Adventure<D> {
    /// The same, with another way of naming its dungeon.
    pub(crate) fn naming<E>(&self, dungeon: E) -> Adventure<E> {
        Adventure {
            dungeon,
            stage: self.stage,
            turn: self.turn,
            progress: self.progress,
            reward: self.reward,
            shuffles: self.shuffles,
            uncovered: self.uncovered,
            exit_offered: self.exit_offered,
            card: self.card,
            card_progress: self.card_progress,
            margin: self.margin,
            pending: self.pending,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Stage {
    Arriving,
    Playing,
    Choosing,
    Over(Outcome),
}

/// What earlier attempts have left of a dungeon.
#[derive(Clone, Debug)]
pub(crate) struct Record {
    pub(crate) dungeon: DungeonId,
    pub(crate) attempts: u32,
    pub(crate) cleared: bool,
    /// How many cards are dealt hidden next time.
    pub(crate) hidden: u16,
    /// A face for each card with a `once` happening that has been resolved.
    pub(crate) spent: Vec<u16>,
}

/// One for each dungeon at most, the latest last.
#[derive(Debug, Default)]
pub(crate) struct Records {
    entries: Vec<Record>,
}

clone_by_field!(Records { entries });

impl Records {
    pub(crate) fn all(&self) -> &[Record] {
        &self.entries
    }

    pub(crate) fn of(&self, dungeon: DungeonId) -> Option<&Record> {
        self.entries.iter().find(|it| it.dungeon == dungeon)
    }

    pub(crate) fn set(&mut self, record: Record) {
        self.entries.retain(|it| it.dungeon != record.dungeon);
        self.entries.push(record);
    }
}
