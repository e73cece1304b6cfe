//! The turn of an adventure: arrive, play the card, draw, pick.

use serde::{Deserialize, Serialize};

use super::{CardId, Place};
use crate::def::{DungeonId, Local, Moment, Placement, Who};
use crate::holder::Holder;
use crate::modifier::Occasion;
use crate::refusal::{Flow, require};
use crate::resolver::Resolver;
use crate::world::World;
use crate::{Cell, Ending, Event, Fixed, Outcome, Refusal, Side, UnitId, Unknown};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Adventure {
    pub(crate) dungeon: DungeonId,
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Stage {
    Arriving,
    Playing,
    Choosing,
    Over(Outcome),
}

impl World<'_> {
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

    pub(crate) fn check_arrange(&self, unit: UnitId, to: Cell) -> Flow {
        let is_in_field =
            self.rules.battle.board.is_some_and(|it| it.contains(to) && it.owner(to) == Side::Left);
        require(is_in_field && self.state[unit].home != Some(to), Refusal::Unreachable)
    }
}

impl Resolver<'_> {
    /// `party` joins whoever is there already.
    pub(crate) fn begin_adventure(&mut self, id: DungeonId, party: &[Placement]) -> Flow {
        let mut adventure = Adventure {
            dungeon: id,
            stage: Stage::Arriving,
            turn: 0,
            progress: Fixed::ZERO,
            reward: Fixed::ZERO,
            shuffles: 0,
            uncovered: 0,
            exit_offered: false,
            card: CardId::ENTRANCE,
            card_progress: Fixed::ZERO,
            margin: Fixed::ZERO,
            pending: false,
        };
        self.state.adventure = Some(adventure);
        self.emit(|world| Event::AdventureBegan { dungeon: world.rules.dungeons.key(id) });
        self.state.usage.clear();
        self.deal(&self.seen().record(id))?;
        self.muster(Side::Left, party)?;
        adventure.margin = self.tactical_margin(adventure.card, false)?;
        adventure.card_progress =
            self.seen().stat(Holder::Card(adventure.card), self.rules.adventure.progress);
        self.state.adventure = Some(adventure);
        Ok(())
    }

    /// Takes the next step that needs no decision. Returns false if it must wait.
    pub(crate) fn advance_adventure(&mut self) -> Flow<bool> {
        let Some(adventure) = self.state.adventure else { return Ok(false) };
        let must_wait =
            self.seen().pending_happening().is_some_and(|(_, happening)| happening.forced);
        match adventure.stage {
            Stage::Over(_) => return Ok(false),
            _ if !self.state.holds_out(Side::Left) => {
                self.leave_dungeon(Outcome::Defeat, Fixed::ZERO)?
            }
            Stage::Arriving => self.arrive()?,
            Stage::Playing if must_wait => return Ok(false),
            Stage::Playing if adventure.card == CardId::EXIT => {
                self.leave_dungeon(Outcome::Victory, adventure.reward)?
            }
            Stage::Playing => self.leave_card(adventure)?,
            // Actions can take every card off the table.
            Stage::Choosing if self.seen().choices().next().is_none() => self.offer_cards()?,
            Stage::Choosing => return Ok(false),
        }
        Ok(true)
    }

    fn leave_card(&mut self, adventure: Adventure) -> Flow {
        let by = adventure.card_progress;
        let progress = adventure.progress.saturating_plus(by);
        self.state.adventure = Some(Adventure { progress, stage: Stage::Choosing, ..adventure });
        if by.is_true() {
            self.emit(|_| Event::Progressed { by, to: progress });
        }
        self.offer_cards()
    }

    fn offer_cards(&mut self) -> Flow {
        let frame = self.rules_frame();
        self.count_action(frame.origin)?;
        let draws = self.value(&self.rules.adventure.draws, &frame)?.to_count();
        let drawn = self.draw(draws.max(1))?;
        if let Some(adventure) = &mut self.state.adventure
            && (adventure.progress >= self.rules.dungeons[adventure.dungeon].goal
                || !drawn.is_true())
        {
            adventure.exit_offered = true;
            self.emit(|_| Event::ExitOffered);
        }
        Ok(())
    }

    /// The picked card's values are fixed before durations fall, so a one-turn modifier counts.
    pub(crate) fn pick(&mut self, index: u16) -> Flow {
        let Some((old, card)) = self.state.adventure.zip(self.seen().choices().nth(index.into()))
        else {
            return Ok(());
        };
        self.emit(|_| Event::Picked { card: index });
        if self.seen().holds_secrets(card) {
            self.chance.learn(Unknown::Reveal)?;
        }
        let was_hidden = self.seen().is_face_down(Holder::Card(card));
        let deck = &mut self.state.deck;
        deck.lift(card);
        while let Some(&passed) = deck.offered.first() {
            deck.lift(passed);
            deck.lay(passed, Place::Discards);
        }
        let turn = old.turn.saturating_add(1);
        let mut new = Adventure {
            card,
            turn,
            stage: Stage::Arriving,
            exit_offered: false,
            pending: false,
            ..old
        };
        self.state.adventure = Some(new);
        new.uncovered = old.uncovered.saturating_add(was_hidden.into());
        new.margin = self.tactical_margin(card, was_hidden)?;
        new.card_progress = self.seen().stat(Holder::Card(card), self.rules.adventure.progress);
        self.state.adventure = Some(new);
        self.state.usage.clear();
        self.end_where(Ending::Cleared, |it| it.bearer == Holder::Card(old.card))?;
        let horizon = self.state.modifiers.next_id;
        self.fire(Moment::Pick, Holder::Card(card), Occasion::default)?;
        self.count_down_adventure(Holder::Card(card), horizon)
    }

    fn tactical_margin(&mut self, card: CardId, was_hidden: bool) -> Flow<Fixed> {
        if self.seen().face(card).battle.is_none() {
            return Ok(Fixed::ZERO);
        }
        let (settings, mut frame) = (&self.rules.adventure, self.rules_frame());
        if was_hidden && self.world().holds(&settings.ambush, &frame)? {
            frame[Local::AMBUSH] = Fixed::ONE;
            self.emit(|_| Event::Ambushed);
        }
        self.amount(&settings.margin, &frame)
    }

    pub(crate) fn arrange(&mut self, unit: UnitId, to: Cell) {
        let displaced =
            self.state.side(Side::Left).find(|(_, other)| other.home == Some(to)).map(|(id, _)| id);
        for (unit, to) in [(unit, to)].into_iter().chain(displaced.zip(self.state[unit].home)) {
            self.state[unit].home = Some(to);
            self.emit(|_| Event::Arranged { unit, to });
        }
        self.state.units[Side::Left as usize]
            .iter_mut()
            .for_each(|member| member.cell = member.home);
    }

    pub(crate) fn retreat(&mut self) -> Flow {
        let paid = self.amount(&self.rules.adventure.retreat_pays, &self.rules_frame())?;
        self.leave_dungeon(Outcome::Retreat, paid)
    }

    fn leave_dungeon(&mut self, outcome: Outcome, reward: Fixed) -> Flow {
        self.end_where(Ending::Cleared, |it| it.lasts != crate::Lasts::Never)?;
        self.end_adventure(outcome, reward);
        Ok(())
    }

    pub(crate) fn end_adventure(&mut self, outcome: Outcome, reward: Fixed) {
        if let Some(adventure) = &mut self.state.adventure {
            (adventure.stage, adventure.reward, adventure.pending) =
                (Stage::Over(outcome), reward, false);
        }
        self.state.outcome = Some(outcome).filter(|_| self.state.guild.venture.is_none());
        self.emit(|_| Event::AdventureEnded { outcome, reward });
    }
}
