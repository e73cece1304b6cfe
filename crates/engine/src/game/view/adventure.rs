//! The adventure's part of a view.

use serde::Serialize;

use super::parts::ModifierView;
use super::skill::SkillView;
use crate::base::{Fixed, Key, Outcome, Refusal};
use crate::def::{DungeonId, Face, SkillId};
use crate::query::{CardFace, World};
use crate::state::{Adventure, CardId, CardPlace, Command, Holder};

/// The dungeon being played.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct AdventureView {
    pub dungeon: Key,
    pub makeup: Makeup,
    /// How it ended, once it has.
    pub outcome: Option<Outcome>,
    pub turn: u32,
    pub progress: Fixed,
    pub goal: Fixed,
    pub reward: Fixed,
    /// The card being played.
    pub card: CardView,
    /// Its happening can still be acted on.
    pub pending: bool,
    pub options: Vec<SkillView>,
    /// It is forced and does nothing of itself, as a shop does, so to proceed is to leave it.
    pub passable: bool,
    /// The option that does no more than `proceed` would, and so can stand for it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub way_out: Option<Key>,
    /// The cards that can be picked, with the exit last.
    pub offered: Vec<CardView>,
    /// How many cards the deck holds.
    pub deck: usize,
    pub discards: Vec<CardFace>,
    /// Why the party cannot retreat now.
    pub retreat_refusal: Option<Refusal>,
}

/// A card on the table.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct CardView {
    #[serde(flatten)]
    pub face: CardFace,
    pub modifiers: Vec<ModifierView>,
    /// What it could be, if it is hidden.
    pub candidates: Vec<Candidate>,
}

/// One thing that a hidden card could be.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Candidate {
    pub happening: Key,
    pub encounter: Option<Key>,
    /// How many of the unseen cards that fit are this.
    pub count: usize,
}

/// What a dungeon is made of, which is no secret.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Makeup {
    pub dungeon: Key,
    pub goal: Fixed,
    /// How many cards are dealt hidden.
    pub hidden: u16,
    /// The encounter that guards the exit.
    pub guard: Option<Key>,
    pub cards: Vec<MakeupRow>,
    /// Earlier attempts in this game.
    pub attempts: u32,
    pub cleared: bool,
}

/// Some cards of a deck that are alike.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct MakeupRow {
    pub terrain: Option<Key>,
    pub happening: Key,
    pub encounter: Option<Key>,
    pub count: u16,
}

impl World<'_> {
    pub(super) fn adventure_view(&self, adventure: Adventure) -> AdventureView {
        let option_view = |&option: &SkillId| {
            self.skill_view(Holder::Nobody, option, |at| Command::Choose { option, at })
        };
        AdventureView {
            dungeon: self.rules.dungeons.key(adventure.dungeon),
            makeup: self.makeup(adventure.dungeon),
            outcome: self.state.last_outcome(),
            turn: adventure.turn,
            progress: adventure.progress,
            goal: self.rules.dungeons[adventure.dungeon].goal,
            reward: adventure.reward,
            card: self.card_view(adventure.card),
            pending: adventure.pending,
            options: self.options().iter().map(option_view).collect(),
            passable: self.pending_happening().is_some_and(|(_, it)| it.is_passed_by()),
            way_out: self.way_out().map(|it| self.rules.skills.key(it)),
            offered: self.choices().map(|card| self.card_view(card)).collect(),
            deck: self.state.deck.at(CardPlace::Deck).len(),
            discards: self
                .state
                .deck
                .at(CardPlace::Discards)
                .iter()
                .map(|&card| self.card_face(card))
                .collect(),
            retreat_refusal: self.check(&Command::Retreat).err().map(Refusal::from),
        }
    }

    fn card_view(&self, card: CardId) -> CardView {
        let (rules, holder) = (self.rules, Holder::Card(card));
        let possible = self.possible_faces(card).filter(|_| self.is_face_down(holder));
        let named = |face: &Face| {
            (rules.happenings.key(face.happening), face.battle.map(|it| rules.encounters.key(it)))
        };
        let mut possible: Vec<_> = possible.map(named).collect();
        possible.sort_unstable();
        let candidates = possible.chunk_by(PartialEq::eq).map(|same| {
            let (happening, encounter) = same[0].clone();
            Candidate { happening, encounter, count: same.len() }
        });
        CardView {
            face: self.card_face(card),
            modifiers: self.modifier_views(holder),
            candidates: candidates.collect(),
        }
    }

    pub(crate) fn makeup(&self, id: DungeonId) -> Makeup {
        let (rules, dungeon, record) = (self.rules, &self.rules.dungeons[id], self.record(id));
        let cards = dungeon.deck().iter().map(|face| MakeupRow {
            terrain: face.terrain.map(|terrain| rules.terrains.key(terrain)),
            happening: rules.happenings.key(face.happening),
            encounter: face.battle.map(|battle| rules.encounters.key(battle)),
            count: face.copies,
        });
        Makeup {
            dungeon: rules.dungeons.key(id),
            goal: dungeon.goal,
            hidden: record.hidden,
            guard: dungeon
                .faces
                .get(1)
                .and_then(|exit| exit.battle)
                .map(|battle| rules.encounters.key(battle)),
            cards: cards.collect(),
            attempts: record.attempts,
            cleared: record.cleared,
        }
    }
}
