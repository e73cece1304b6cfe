//! Everything that changes during a game, but for its random streams.

use std::ops::{Index, IndexMut};
use std::sync::Arc;

use super::adventure::{Adventure, Records, Stage};
use super::battle::{Battle, Phase, Tally};
use super::belongings::Belongings;
use super::decision::{Control, Decision};
use super::deck::Deck;
use super::ground::Ground;
use super::guild::Guild;
use super::holder::{Holder, Subject};
use super::identities::Identities;
use super::intents::Intents;
use super::meters::Meters;
use super::modifiers::Modifiers;
use super::orders::Orders;
use super::pause::Pause;
use super::sheets::{SheetAt, Sheets};
use super::squad::Squad;
use super::toll::Toll;
use super::unit::{Unit, UnitRef};
use super::units::Units;
use super::usage::Usages;
use crate::base::{Body, Cell, Outcome, Side, clone_by_field};
use crate::def::{FactionId, Kind};

/// It is a few flat vectors, which grow with what is in play and never with the pack.
#[derive(Debug, Default)]
pub(crate) struct State {
    pub(crate) decision: Decision,
    pub(crate) control: Control,
    pub(crate) sheets: Sheets,
    pub(crate) units: Units,
    pub(crate) identities: Identities,
    pub(crate) modifiers: Modifiers,
    pub(crate) belongings: Belongings,
    pub(crate) intents: Intents,
    pub(crate) orders: Orders,
    pub(crate) pause: Option<Arc<Pause>>,
    pub(crate) meters: Meters,
    pub(crate) usage: Usages,
    pub(crate) battle: Option<Battle>,
    pub(crate) ground: Ground,
    pub(crate) adventure: Option<Adventure>,
    pub(crate) deck: Deck,
    pub(crate) records: Records,
    pub(crate) guild: Guild,
    pub(crate) outcome: Option<Outcome>,
    pub(crate) tally: Tally,
    pub(crate) toll: Toll,
}

clone_by_field!(State {
    decision,
    control,
    sheets,
    units,
    identities,
    modifiers,
    belongings,
    intents,
    orders,
    pause,
    meters,
    usage,
    battle,
    ground,
    adventure,
    deck,
    records,
    guild,
    outcome,
    tally,
    toll
});

impl State {
    #[inline]
    pub(crate) fn side(&self, side: Side) -> impl Iterator<Item = (UnitRef, &Unit)> {
        self.units.each(self.units.side(side))
    }

    #[inline]
    pub(crate) fn all_units(&self) -> impl Iterator<Item = (UnitRef, &Unit)> {
        self.units.each(self.units.everyone())
    }

    /// The units whose names are of `side`, in a list that stays good while the state changes.
    pub(crate) fn roster(&self, side: Side) -> impl Iterator<Item = UnitRef> + use<> {
        self.units.list(self.units.side(side))
    }

    pub(crate) fn full_roster(&self) -> impl Iterator<Item = UnitRef> + use<> {
        self.units.list(self.units.everyone())
    }

    #[inline(always)]
    pub(crate) fn standing_unit(&self, holder: Holder) -> Option<UnitRef> {
        match holder {
            Holder::Unit(unit) if self[unit].is_standing() => Some(unit),
            _ => None,
        }
    }

    #[inline(always)]
    pub(crate) fn is_member(&self, holder: Holder) -> bool {
        holder.unit().is_some_and(|unit| self[unit].is_member())
    }

    #[inline(always)]
    pub(crate) fn phase(&self) -> Option<Phase> {
        self.battle.as_ref().map(|it| it.phase)
    }

    /// Does nothing outside battle.
    pub(crate) fn enter_phase(&mut self, phase: Phase, faction: FactionId, actor: Option<UnitRef>) {
        if let Some(battle) = &mut self.battle {
            (battle.phase, battle.faction, battle.actor) = (phase, faction, actor);
        }
    }

    pub(crate) fn unit_at(&self, cell: Cell) -> Option<UnitRef> {
        let mut standing = self.units.each(self.units.standing());
        let covers = |body| self.ground.grid().covers(body, cell);
        standing.find(|(_, unit)| unit.body().is_some_and(covers)).map(|(unit, _)| unit)
    }

    #[inline(always)]
    pub(crate) fn cell_of(&self, holder: Holder) -> Option<Cell> {
        match holder {
            Holder::Unit(unit) => self[unit].cell,
            Holder::Cell(cell) => Some(cell),
            _ => None,
        }
    }

    #[inline(always)]
    pub(crate) fn body_of(&self, holder: Holder) -> Option<Body> {
        match holder {
            Holder::Unit(unit) => self[unit].body(),
            Holder::Cell(cell) => Some(cell.into()),
            _ => None,
        }
    }

    /// The distance between two holders, if both are on the map.
    #[inline(always)]
    pub(crate) fn gap(&self, one: Holder, other: Holder) -> Option<u32> {
        Some(self.ground.grid().gap(self.body_of(one)?, self.body_of(other)?))
    }

    /// `holder` with its own sheet. Nobody has the default stats of a unit.
    #[inline(always)]
    pub(crate) fn subject(&self, holder: Holder) -> Subject {
        // Nearly every holder is a unit, and a test costs less than a jump.
        let sheet =
            if let Holder::Unit(unit) = holder { self[unit].sheet } else { self.sheet_of(holder) };
        Subject { holder, sheet }
    }

    #[inline(never)]
    fn sheet_of(&self, holder: Holder) -> SheetAt {
        match holder {
            Holder::Card(card) => self.deck[card].sheet,
            _ => self.sheets.common(holder.kind()),
        }
    }

    /// How the game ended or, on the way home in a campaign, how the adventure did.
    #[inline]
    pub(crate) fn last_outcome(&self) -> Option<Outcome> {
        match self.adventure.as_ref().map(|adventure| adventure.stage) {
            Some(Stage::Over(outcome)) => Some(outcome),
            _ => self.outcome,
        }
    }

    /// The card being played, or a blank one outside an adventure.
    pub(crate) fn current_card(&self) -> Subject {
        self.adventure.as_ref().map_or(self.blank_card(), |it| self.subject(Holder::Card(it.card)))
    }

    /// What a formula reads a card's stats from. A skill for cards can be planned on a unit or
    /// weighed for one, whose sheet has other figures, and may have fewer.
    #[inline]
    pub(crate) fn card_or_blank(&self, subject: Subject) -> Subject {
        if let Holder::Card(_) = subject.holder { subject } else { self.blank_card() }
    }

    #[inline]
    pub(crate) fn blank_card(&self) -> Subject {
        Subject { holder: Holder::Nobody, sheet: self.sheets.common(Kind::Card) }
    }

    /// A key that orders holders as their names do, whatever order they came into play in.
    pub(crate) fn seniority(&self, holder: Holder) -> u32 {
        let Holder::Unit(unit) = holder else { return holder.rank() };
        Holder::Unit(UnitRef(self[unit].id().number().into())).rank()
    }

    /// Takes units out of the game, with all that they bear and hold.
    pub(crate) fn dismiss(&mut self, leaving: Squad) {
        let Self { units, sheets, .. } = self;
        let gone = units.each(leaving).fold(0_u128, |bits, (unit, _)| bits | 1 << unit.number());
        for unit in units.list(leaving) {
            sheets.release_unit(units[unit].sheet);
            units.remove(unit);
        }
        let leaves = |unit: UnitRef| gone >> unit.number() & 1 == 1;
        if self.deck.is_any_held() {
            self.forget_cards(leaves);
        }
        self.modifiers.forget(leaves, |sheet| self.sheets.release_unit(sheet));
        self.belongings.forget(leaves);
        self.intents.forget(leaves);
        self.orders.forget(leaves);
        self.meters.forget(leaves);
        self.usage.forget(leaves);
    }
}

impl Index<UnitRef> for State {
    type Output = Unit;

    #[inline(always)]
    fn index(&self, unit: UnitRef) -> &Unit {
        &self.units[unit]
    }
}

impl IndexMut<UnitRef> for State {
    #[inline(always)]
    fn index_mut(&mut self, unit: UnitRef) -> &mut Unit {
        &mut self.units[unit]
    }
}
