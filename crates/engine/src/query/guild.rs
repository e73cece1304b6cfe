//! Questions about a campaign.

use super::world::World;
use crate::base::{Body, Cell, Flow, Refusal, Side, UnitId, require};
use crate::def::{Campaign, CreatureId, SkillId};
use crate::state::{Holder, Stage, Venture};

impl<'a> World<'a> {
    /// The campaign, if the party is at home in one.
    pub(crate) fn at_guild(&self) -> Option<(Venture, &'a Campaign)> {
        let venture = self.state.guild.venture.filter(|_| self.state.adventure.is_none())?;
        Some((venture, &self.rules.campaigns[venture.campaign]))
    }

    /// Whether an adventure has ended and the party has yet to come home.
    pub(crate) fn is_homebound(&self) -> bool {
        let has_ended = self.state.adventure.is_some_and(|it| matches!(it.stage, Stage::Over(_)));
        has_ended && self.state.guild.venture.is_some()
    }

    /// What an offer needs beyond what any option does.
    pub(crate) fn check_offer(&self, id: SkillId) -> Flow {
        let Some((_, campaign)) = self.at_guild() else { return Ok(()) };
        let offer = &self.rules.skills[id];
        let taken = self.state.guild.times_taken(id);
        require(offer.per_campaign.is_none_or(|limit| taken < limit), Refusal::SoldOut)?;
        require(offer.recruit().is_none() || self.state.guild.has_room(), Refusal::SoldOut)?;
        let missing = campaign.party_size.saturating_sub(self.state.units.members().len());
        let is_open = self.allows(&offer.when, &self.frame(Holder::Nobody))?;
        require(
            missing == 0 || offer.quest().is_none() || !is_open,
            Refusal::PartyIncomplete { missing },
        )
    }

    /// Refuses unless the party is at home and has not yet set out. Returns whether it has room.
    pub(crate) fn check_forming(&self) -> Flow<bool> {
        let (venture, campaign) = self.at_guild().ok_or(Refusal::NotNow)?;
        require(venture.outings == 0, Refusal::PartySettled)?;
        Ok(self.state.units.members().len() < campaign.party_size)
    }

    pub(crate) fn check_enlist(&self, recruit: u16) -> Flow {
        require(self.check_forming()?, Refusal::PartyFull)?;
        require(usize::from(recruit) < self.state.guild.recruits().len(), Refusal::WrongTarget)
    }

    pub(crate) fn check_bench(&self, unit: UnitId) -> Flow {
        self.check_forming()?;
        // A waiting recruit is only a creature, so whatever more it has become would be lost.
        let member = self.find(unit)?;
        let has_grown = self.state.belongings.has_grown(member)
            || self.has_other_cards(member)
            || self.state.modifiers.on(member.into()).iter().any(|it| !it.passive);
        require(!has_grown, Refusal::HasGrown { unit })?;
        require(self.state.guild.has_room(), Refusal::SoldOut)
    }

    /// The free cell nearest the middle of the column that the creature likes.
    pub(crate) fn place_for(&self, creature: CreatureId) -> Option<Cell> {
        let board = self.rules.battle.board?;
        let (column, rows) =
            (i32::from(self.rules.creatures[creature].column), i32::from(board.rows()));
        let is_free = |&cell: &Cell| {
            let body = Body { cell, size: self.rules.creatures[creature].size() };
            self.is_vacant(body) && board.has_on_side(Side::Left, body)
        };
        let misfit = |&cell: &Cell| {
            (
                board.depth(cell, None).abs_diff(column),
                (2 * i32::from(cell.row())).abs_diff(rows - 1),
            )
        };
        board.ranks(Side::Left).filter(is_free).min_by_key(misfit)
    }
}
