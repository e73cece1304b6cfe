//! Hiring, forming a party, and retirement.

use super::Venture;
use crate::battle::Unit;
use crate::def::CreatureId;
use crate::holder::Holder;
use crate::refusal::{Flow, require};
use crate::resolver::Resolver;
use crate::world::World;
use crate::{Cell, Event, Refusal, Side, UnitId};

/// This many recruits can wait at the guild.
pub(crate) const MOST_RECRUITS: usize = 64;

impl World<'_> {
    /// Refuses unless the party is at home and has not yet set out. Returns whether it has room.
    fn check_forming(&self) -> Flow<bool> {
        let (venture, campaign) = self.at_guild().ok_or(Refusal::NotNow)?;
        require(venture.outings == 0, Refusal::PartySettled)?;
        Ok(self.state.units[Side::Left as usize].len() < campaign.party_size)
    }

    pub(crate) fn check_enlist(&self, recruit: u16) -> Flow {
        require(self.check_forming()?, Refusal::PartyFull)?;
        require(usize::from(recruit) < self.state.guild.recruits.len(), Refusal::WrongTarget)
    }

    pub(crate) fn check_bench(&self, unit: UnitId) -> Flow {
        self.check_forming()?;
        require(self.state.find_unit(unit).is_some(), Refusal::NoSuchUnit { unit })?;
        // A waiting recruit is only a creature, so whatever more it has become would be lost.
        require(!self.state.gains.has_grown(unit), Refusal::HasGrown { unit })?;
        require(self.state.guild.recruits.len() < MOST_RECRUITS, Refusal::SoldOut)
    }

    /// The free cell nearest the middle of the column that the creature likes.
    fn place_for(&self, creature: CreatureId) -> Option<Cell> {
        let board = self.rules.battle.board?;
        let (column, rows) =
            (i32::from(self.rules.creatures[creature].column), i32::from(board.field()[1]));
        let is_free =
            |&cell: &Cell| self.state.side(Side::Left).all(|(_, member)| member.home != Some(cell));
        let misfit = |&cell: &Cell| {
            (
                board.depth(cell, None).abs_diff(column),
                (2 * i32::from(cell.row())).abs_diff(rows - 1),
            )
        };
        board.ranks(Side::Left).filter(is_free).min_by_key(misfit)
    }
}

impl Resolver<'_> {
    /// The `recruit` action. A recruit joins the party if it is being formed, and otherwise waits.
    pub(crate) fn recruit(&mut self, creature: CreatureId) -> Flow<bool> {
        if self.state.guild.venture.is_none() || self.state.guild.recruits.len() == MOST_RECRUITS {
            return Ok(false);
        }
        self.emit(|world| Event::Recruited { creature: world.rules.creatures.key(creature) });
        self.state.guild.recruits.push(creature);
        self.stock(&self.rules.creatures[creature].items);
        if matches!(self.seen().check_forming(), Ok(true)) {
            self.enlist(self.state.guild.recruits.len() - 1)?;
        }
        Ok(true)
    }

    pub(crate) fn enlist(&mut self, recruit: usize) -> Flow {
        let creature = self.state.guild.recruits.remove(recruit);
        let unit = Unit { creature, cell: self.seen().place_for(creature), ..Unit::default() };
        let unit = self.enter_empty_handed(Side::Left, unit, &self.rules_frame())?;
        // Its kit went into the party's bag when it was hired, so that benching makes no copies.
        let wanted = self.rules.creatures[creature].items.iter();
        let taken = wanted.map(|&(item, count)| {
            (item, -self.state.gains.shift(Holder::Party, item, -i64::from(count)) as u32)
        });
        let kit = taken.filter(|&(_, count)| count > 0).collect();
        self.outfit(unit, &kit)?;
        self.emit(|_| Event::Enlisted { unit });
        Ok(())
    }

    /// Units are known by their places, so those after it join again, each one place up.
    pub(crate) fn bench(&mut self, unit: UnitId) -> Flow {
        self.emit(|_| Event::Benched { unit });
        self.state.guild.recruits.push(self.state[unit].creature);
        self.hand_back(unit);
        let later = self.state.roster(Side::Left).skip(unit.index() + 1);
        let later: Vec<_> = later.map(|member| self.seen().profile(member)).collect();
        self.dismiss_all_but(unit.index());
        self.admit(Side::Left, &later)
    }

    pub(super) fn retire(&mut self) {
        self.emit(|_| Event::Retired);
        self.state.roster(Side::Left).for_each(|member| self.hand_back(member));
        self.dismiss_all_but(0);
        self.state.guild.venture =
            self.state.guild.venture.map(|venture| Venture { outings: 0, ..venture });
    }
}
