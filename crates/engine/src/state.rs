//! Everything that changes during a game, but for its random streams.

use std::ops::{Index, IndexMut};

use crate::action::Usage;
use crate::adventure::{Adventure, Deck, Record, Stage};
use crate::battle::{Battle, Intent, Meter, Posture, Ranks, Unit};
use crate::campaign::Guild;
use crate::gain::Gains;
use crate::holder::{Holder, Subject};
use crate::measure::Toll;
use crate::modifier::Modifiers;
use crate::stat::{SheetAt, Sheets};
use crate::{Cell, Outcome, Side, Tally, UnitId};

/// Implements `Clone` field by field, so that `clone_from` reuses every buffer.
macro_rules! clone_by_field {
    ($name:ident { $($field:ident),+ }) => {
        impl Clone for $name {
            fn clone(&self) -> Self {
                Self { $($field: self.$field.clone()),+ }
            }

            fn clone_from(&mut self, other: &Self) {
                $(self.$field.clone_from(&other.$field);)+
            }
        }
    };
}
pub(crate) use clone_by_field;

/// It is a few flat vectors, which grow with what is in play and never with the pack.
#[derive(Debug, Default)]
pub(crate) struct State {
    pub(crate) sheets: Sheets,
    /// By side.
    pub(crate) units: [Vec<Unit>; 2],
    /// It must be [recounted](Self::recount) whenever a unit comes, goes, falls or rises.
    ranks: [Ranks; 2],
    pub(crate) modifiers: Modifiers,
    pub(crate) gains: Gains,
    pub(crate) intents: Vec<Intent>,
    pub(crate) meters: Vec<Meter>,
    pub(crate) usage: Vec<Usage>,
    pub(crate) battle: Option<Battle>,
    pub(crate) adventure: Option<Adventure>,
    pub(crate) deck: Deck,
    pub(crate) records: Vec<Record>,
    pub(crate) guild: Guild,
    pub(crate) outcome: Option<Outcome>,
    pub(crate) tally: Tally,
    pub(crate) toll: Toll,
    /// A host game gives the orders of both sides.
    pub(crate) commands_both: bool,
    /// A bot plays the right side, but for its units that plan.
    pub(crate) is_contest: bool,
    /// In a bot's guess at a game with two players, the one that is thinking.
    pub(crate) sole_commander: Option<Side>,
    /// A scenario test is running: both sides take commands, and turns go in a fixed order.
    pub(crate) staged: bool,
}

clone_by_field!(State {
    sheets,
    units,
    ranks,
    modifiers,
    gains,
    intents,
    meters,
    usage,
    battle,
    adventure,
    deck,
    records,
    guild,
    outcome,
    tally,
    toll,
    commands_both,
    is_contest,
    sole_commander,
    staged
});

impl State {
    #[inline]
    pub(crate) fn side(&self, side: Side) -> impl Iterator<Item = (UnitId, &Unit)> {
        let units = self.units[side as usize].iter().enumerate();
        units.map(move |(index, unit)| (UnitId::at(side, index), unit))
    }

    pub(crate) fn all_units(&self) -> impl Iterator<Item = (UnitId, &Unit)> {
        self.side(Side::Left).chain(self.side(Side::Right))
    }

    /// The units that a side has now, in a list that stays good while the state changes.
    pub(crate) fn roster(&self, side: Side) -> impl Iterator<Item = UnitId> + use<> {
        (0..self.units[side as usize].len()).map(move |index| UnitId::at(side, index))
    }

    pub(crate) fn full_roster(&self) -> impl Iterator<Item = UnitId> + use<> {
        self.roster(Side::Left).chain(self.roster(Side::Right))
    }

    pub(crate) fn find_unit(&self, unit: UnitId) -> Option<&Unit> {
        self.units[unit.side() as usize].get(unit.index())
    }

    #[inline]
    pub(crate) fn standing_unit(&self, holder: Holder) -> Option<UnitId> {
        holder.unit().filter(|&unit| self[unit].is_standing())
    }

    /// Whether anyone keeps `side` in the battle.
    #[inline]
    pub(crate) fn holds_out(&self, side: Side) -> bool {
        self.ranks(side).fighters() != 0
    }

    #[inline]
    pub(crate) fn ranks(&self, side: Side) -> Ranks {
        debug_assert_eq!(self.ranks[side as usize], Ranks::of(&self.units[side as usize]));
        self.ranks[side as usize]
    }

    pub(crate) fn recount(&mut self, side: Side) {
        self.ranks[side as usize] = Ranks::of(&self.units[side as usize]);
    }

    #[inline]
    pub(crate) fn mark_acted(&mut self, unit: UnitId) {
        self[unit].acted = true;
        self.ranks[unit.side() as usize].acted |= 1 << unit.index();
    }

    pub(crate) fn mark_none_acted(&mut self) {
        self.units.iter_mut().flatten().for_each(|unit| unit.acted = false);
        self.ranks.iter_mut().for_each(|ranks| ranks.acted = 0);
    }

    pub(crate) fn set_posture(&mut self, unit: UnitId, posture: Posture) {
        self[unit].posture = posture;
        self.recount(unit.side());
    }

    pub(crate) fn unit_at(&self, cell: Cell) -> Option<UnitId> {
        let mut units = self.all_units();
        units.find(|(_, unit)| unit.cell == Some(cell) && unit.is_standing()).map(|(id, _)| id)
    }

    #[inline]
    pub(crate) fn cell_of(&self, holder: Holder) -> Option<Cell> {
        match holder {
            Holder::Cell(cell) => Some(cell),
            Holder::Unit(unit) => self[unit].cell,
            _ => None,
        }
    }

    /// `holder` with its own sheet. Nobody has the default stats of a unit.
    #[inline(always)]
    pub(crate) fn subject(&self, holder: Holder) -> Subject {
        // Nearly every holder is a unit, and a test costs less than a jump.
        let sheet = holder.unit().map_or_else(|| self.sheet_of(holder), |unit| self[unit].sheet);
        Subject { holder, sheet }
    }

    #[inline(never)]
    fn sheet_of(&self, holder: Holder) -> SheetAt {
        match holder {
            Holder::Unit(unit) => self[unit].sheet,
            Holder::Party => self.sheets.party,
            Holder::Guild => self.sheets.guild,
            Holder::Card(card) => self.deck[card].sheet,
            Holder::Nobody | Holder::Cell(_) => self.sheets.nobody,
        }
    }

    /// How the game ended or, on the way home in a campaign, how the adventure did.
    pub(crate) fn last_outcome(&self) -> Option<Outcome> {
        match self.adventure.map(|adventure| adventure.stage) {
            Some(Stage::Over(outcome)) => Some(outcome),
            _ => self.outcome,
        }
    }

    /// The card being played, or a blank one outside an adventure.
    pub(crate) fn current_card(&self) -> Subject {
        match self.adventure {
            Some(adventure) => self.subject(Holder::Card(adventure.card)),
            None => Subject { holder: Holder::Nobody, sheet: self.sheets.blank_card },
        }
    }
}

impl Index<UnitId> for State {
    type Output = Unit;

    #[inline]
    fn index(&self, unit: UnitId) -> &Unit {
        &self.units[unit.side() as usize][unit.index()]
    }
}

impl IndexMut<UnitId> for State {
    #[inline]
    fn index_mut(&mut self, unit: UnitId) -> &mut Unit {
        &mut self.units[unit.side() as usize][unit.index()]
    }
}
