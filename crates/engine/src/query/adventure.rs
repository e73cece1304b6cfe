//! Questions about an adventure and its cards.

use super::world::World;
use crate::base::{Aim, Flow, Outcome, Refusal, require};
use crate::def::{DungeonId, Face, Happening, HappeningId, SkillId, Who};
use crate::state::{CardId, CardPlace, Holder, Record, Stage};

impl<'a> World<'a> {
    pub(crate) fn faces(&self) -> &'a [Face] {
        self.state.adventure.map_or(&[], |adventure| &self.rules.dungeons[adventure.dungeon].faces)
    }

    pub(crate) fn face(&self, card: CardId) -> &'a Face {
        &self.faces()[usize::from(self.state.deck[card].face)]
    }

    /// The cards that can be picked, with the exit last.
    pub(crate) fn choices(&self) -> impl Iterator<Item = CardId> + use<'a> {
        let exit = self.state.adventure.filter(|it| it.exit_offered).map(|_| CardId::EXIT);
        self.state.deck.at(CardPlace::Offered).iter().copied().chain(exit)
    }

    pub(crate) fn is_choosing(&self) -> bool {
        self.state.adventure.is_some_and(|adventure| adventure.stage == Stage::Choosing)
    }

    pub(crate) fn check_retreat(&self) -> Flow {
        require(
            self.holds(&self.rules.adventure.can_retreat, &self.frame(Holder::Nobody))?,
            Refusal::RetreatBarred,
        )?;
        require(!self.is_surrounded()?, Refusal::Surrounded)
    }

    /// This is the one answer that may say something of hidden cards.
    pub(crate) fn is_surrounded(&self) -> Flow<bool> {
        for card in self.choices() {
            let frame = self
                .frame(Holder::Nobody)
                .with(Who::Target, self.state.subject(Holder::Card(card)));
            let is_battle = card != CardId::EXIT && self.face(card).battle.is_some();
            if !is_battle
                || !self.seeing_all().holds(&self.rules.adventure.blocks_retreat, &frame)?
            {
                return Ok(false);
            }
        }
        Ok(self.is_choosing())
    }

    /// The happening that can still be acted on, if any.
    pub(crate) fn pending_happening(&self) -> Option<(HappeningId, &'a Happening)> {
        let adventure = self.state.adventure.filter(|adventure| adventure.pending)?;
        let id = self.face(adventure.card).happening;
        Some((id, &self.rules.happenings[id]))
    }

    pub(crate) fn can_proceed(&self) -> bool {
        self.is_homebound()
            || self.pending_happening().is_some_and(|(_, happening)| happening.can_be_set_off())
    }

    /// The option that only ends the happening at hand, where setting that off does no more.
    pub(crate) fn way_out(&self) -> Option<SkillId> {
        let (_, happening) = self.pending_happening().filter(|(_, it)| it.is_passed_by())?;
        happening.options.iter().copied().find(|&it| self.rules.skills[it].only_resolves())
    }

    /// The member that an option is aimed at, or at whose card, is the one who takes it.
    pub(crate) fn option_user(&self, at: Option<Aim>) -> Holder {
        match at.map(|it| self.aimed(it)) {
            Some(Holder::Card(card)) => self.holder_of(card, Holder::Nobody).into(),
            aim => aim.and_then(Holder::unit).into(),
        }
    }

    pub(crate) fn record(&self, dungeon: DungeonId) -> Record {
        let known = self.state.records.of(dungeon).cloned();
        let hidden = self.rules.dungeons[dungeon].hidden;
        known.unwrap_or(Record { dungeon, attempts: 0, cleared: false, hidden, spent: Vec::new() })
    }

    /// A dungeon played on its own can be tried again until it is cleared.
    pub(crate) fn can_retry(&self) -> bool {
        let has_failed = self.state.outcome.is_some_and(|outcome| outcome != Outcome::Victory);
        has_failed && self.state.adventure.is_some() && self.state.guild.venture.is_none()
    }
}
