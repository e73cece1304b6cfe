//! The result of playing every fight at every level.

use delvekit_bot::BotKind;
use serde::Serialize;

use super::{Axis, Estimate, FaultedRun, Setup};

/// How each encounter goes at each level, or at each value of another path.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Difficulty {
    /// If so, the last cells are missing.
    pub partial: bool,
    /// A fight is safe where it is won at least this often.
    pub safe_rate: f64,
    /// Without one, the pack is played as it is, and each record has one cell.
    pub axis: Option<Axis>,
    /// Whether the axis is the stat that the pack names as its level.
    pub by_level: bool,
    /// In the pack's order. There is at least one.
    pub fights: Vec<Fight>,
}

/// One encounter.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Fight {
    #[serde(flatten)]
    pub setup: Setup,
    /// That of the setup's bot, and then, unless it would play the same, that of `simple`.
    pub records: Vec<Record>,
    /// Whether `simple` is safe wherever the setup's bot has become so, and somewhere. Absent if
    /// `simple` did not play beside it, or not to the end.
    pub mashing_wins: Option<bool>,
}

/// How one bot fares in one fight.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Record {
    pub bot: BotKind,
    /// The first value from which it is safe at every one that follows.
    pub safe_from: Option<String>,
    /// The last value up to which it has been safe at every one.
    pub safe_up_to: Option<String>,
    /// One for each value of the axis, all on the same seeds.
    pub cells: Vec<Cell>,
}

/// How one bot fares in one fight at one value.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Cell {
    /// Absent if there is no axis.
    pub value: Option<String>,
    pub runs: u64,
    pub win_rate: Estimate,
    pub is_safe: bool,
    /// Of the runs that finished.
    pub mean_rounds: Estimate,
    /// Runs that a fault in the pack cut short.
    pub faults: u64,
    pub first_fault: Option<FaultedRun>,
    /// Runs in which the round limit ended the battle.
    pub round_limits: u64,
}

impl Difficulty {
    /// The [`safe_rate`](Self::safe_rate) of every finding.
    pub(crate) const SAFE_RATE: f64 = 0.9;

    /// How many cells a whole record has.
    pub(crate) fn width(&self) -> usize {
        self.axis.as_ref().map_or(1, |axis| axis.values.len())
    }

    /// Every cell of every record.
    pub fn cells(&self) -> impl Iterator<Item = &Cell> {
        self.fights.iter().flat_map(|fight| &fight.records).flat_map(|record| &record.cells)
    }
}

impl Fight {
    pub(crate) fn new(setup: Setup, records: Vec<Record>, width: usize) -> Self {
        let mashing_wins = match &records[..] {
            [best, simple] if best.cells.len().min(simple.cells.len()) == width => {
                let is_matched = |place: usize| simple.cells[place].is_safe;
                Some((0..width).any(is_matched) && best.safe_stretch().all(is_matched))
            }
            _ => None,
        };
        Self { setup, records, mashing_wins }
    }
}

impl Record {
    /// With fewer cells than `width`, it cannot be said where it is safe.
    pub(crate) fn new(bot: BotKind, cells: Vec<Cell>, width: usize) -> Self {
        let whole = if cells.len() == width { &cells[..] } else { &[] };
        let value = |cell: &Cell| cell.value.clone();
        Self {
            bot,
            safe_from: whole.iter().rev().take_while(|it| it.is_safe).last().and_then(value),
            safe_up_to: whole.iter().take_while(|it| it.is_safe).last().and_then(value),
            cells,
        }
    }

    /// The places of the safe cells at its end or, with none, of any that are safe.
    pub(crate) fn safe_stretch(&self) -> impl Iterator<Item = usize> {
        let last_unsafe = self.cells.iter().rposition(|it| !it.is_safe);
        let first = last_unsafe.filter(|it| it + 1 < self.cells.len()).unwrap_or(0);
        (first..self.cells.len()).filter(|&place| self.cells[place].is_safe)
    }
}
