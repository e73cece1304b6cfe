//! What a view shows of the piles of units.

use serde::Serialize;

use super::parts::{ModifierView, View};
use super::skill::Charge;
use crate::base::{Key, Refusal, UnitId, Whom};
use crate::def::{
    Action, Among, Kind, Motive, PileId, Quantity, Skill, TargetRule, Team, To, Verb,
};
use crate::play::Cause;
use crate::query::{Figure, World};
use crate::state::{CardId, CardPlace, Command, Holder, UnitRef};

/// One pile of a unit or the party.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct PileView {
    pub owner: Whom,
    pub id: Key,
    /// Its order is secret.
    pub hidden: bool,
    pub playable: bool,
    pub max: Option<u32>,
    /// From the top, or a hand from the left. The order of those that are `hidden` means nothing.
    pub cards: Vec<HeldCardView>,
}

/// One copy of a skill.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct HeldCardView {
    /// Its number.
    pub card: u16,
    pub skill: Key,
    pub kind: CardKind,
    /// What it would cost now.
    pub cost: Vec<Charge>,
    /// Why it cannot be played now, if it is in a playable pile.
    pub refusal: Option<Refusal>,
    /// Those that its skill sets or a modifier changes.
    pub stats: Vec<Figure>,
    pub modifiers: Vec<ModifierView>,
    /// Its place in its pile is unknown.
    pub hidden: bool,
    /// It outlasts a battle.
    pub lasting: bool,
}

/// What playing a card is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum CardKind {
    /// It or one of its actions is aimed at enemies, or it deals damage to its targets.
    Hostile,
    Friendly,
    Unplayable,
}

impl CardKind {
    fn of(skill: &Skill) -> Self {
        let is_on_foes =
            |rule: &TargetRule| matches!(rule.among, Among::Units { team: Team::Enemy, .. });
        let is_a_blow = |action: &Action| match &action.to {
            To::Rule(rule) => is_on_foes(rule),
            To::Targets => skill.target.is_some() && matches!(action.verb, Verb::Damage { .. }),
            _ => false,
        };
        if skill.imprint.is_unplayable {
            Self::Unplayable
        } else if skill.target.iter().any(is_on_foes) || skill.actions.iter().any(is_a_blow) {
            Self::Hostile
        } else {
            Self::Friendly
        }
    }
}

/// What is to become of the cards that are chosen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Purpose {
    /// They are on offer, and join `pile`.
    Take,
    Move,
    Destroy,
    Copy,
    /// They get `modifier`.
    Apply,
    Other,
}

/// A choice among cards that the game waits for.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct ChoiceView {
    pub unit: UnitId,
    pub purpose: Purpose,
    pub pile: Option<Key>,
    pub modifier: Option<Key>,
    pub cause: Cause,
    /// Those that can still be selected.
    pub cards: Vec<HeldCardView>,
    /// The numbers of those that have been.
    pub chosen: Vec<u16>,
    /// How many more.
    pub left: u32,
    /// Whether `proceed` can end it sooner.
    pub optional: bool,
}

impl World<'_> {
    /// Every pile of each owner that has any card.
    pub(super) fn pile_views(&self) -> Vec<PileView> {
        let (deck, mut places) = (&self.state.deck, Vec::<(CardPlace, _, _)>::new());
        let has_cards = |&unit: &UnitRef| {
            deck.held().any(|it| deck[it].keeper == unit)
                || !self.cards_of(unit.into(), None).is_empty()
        };
        for unit in self.state.full_roster().filter(|_| deck.is_any_held()).filter(has_cards) {
            for (pile, _) in self.rules.piles.iter() {
                let place = self.pile_of(unit, pile);
                if places.iter().all(|&(known, ..)| known != place) {
                    places.push((place, unit, pile));
                }
            }
        }
        places
            .into_iter()
            .filter_map(|(place, unit, pile)| self.pile_view(place, unit, pile))
            .collect()
    }

    fn pile_view(&self, place: CardPlace, unit: UnitRef, pile: PileId) -> Option<PileView> {
        let (it, CardPlace::Held(owner, _)) = (&self.rules.piles[pile], place) else { return None };
        let max = it.max.as_ref().and_then(|max| self.value(max, &self.frame(unit)).ok());
        Some(PileView {
            owner: self.whom(owner)?,
            id: self.rules.piles.key(pile),
            hidden: it.is_hidden,
            playable: it.is_playable,
            max: max.map(|it| it.to_count()),
            cards: self.card_views(self.state.deck.top_down(place)),
        })
    }

    pub(super) fn cards_in_play(&self) -> Vec<HeldCardView> {
        let deck = &self.state.deck;
        self.card_views(deck.held().filter(|&it| matches!(deck.place(it), CardPlace::InPlay(_))))
    }

    fn card_views(&self, cards: impl Iterator<Item = CardId>) -> Vec<HeldCardView> {
        cards.filter_map(|card| self.held_card_view(card)).collect()
    }

    fn held_card_view(&self, card: CardId) -> Option<HeldCardView> {
        let (holder, skill, it) = (Holder::Card(card), self.skill_of(card), &self.state.deck[card]);
        let players = self.players(card);
        let verdicts =
            Vec::from_iter(players.iter().map(|&unit| (self.refusal_of(unit, card), unit)));
        // A shared card is shown as it is to a member that can play it, or else to one in its turn.
        let best = verdicts
            .into_iter()
            .min_by_key(|(refusal, unit)| (refusal.is_some(), !self.has_turn(*unit)));
        let (refusal, unit) =
            best.or_else(|| Some((None, self.holder_of(card, Holder::Nobody)?)))?;
        let is_notable = |&stat: &_| {
            self.rules.skills[skill].imprint.bases.iter().any(|it| it.0 == stat)
                || self.stat(holder, stat) != self.read(holder, Quantity::Base(stat))
        };
        let stats =
            self.rules.sheets[Kind::Card].stats.iter().map(|(stat, _)| stat).filter(is_notable);
        Some(HeldCardView {
            card: card.number(),
            skill: self.rules.skills.key(skill),
            kind: CardKind::of(&self.rules.skills[skill]),
            cost: self.printed_cost(&self.rules.terms[skill].cost, &self.card_frame(unit, card)),
            refusal,
            stats: stats.map(|stat| self.stat_view(holder, stat)).collect(),
            modifiers: self.modifier_views(holder),
            hidden: it.hidden,
            lasting: it.home.is_some(),
        })
    }

    /// The units in whose hand a card is.
    fn players(&self, card: CardId) -> Vec<UnitRef> {
        match self.player_of(card) {
            Some(Holder::Party) => self.state.units.list(self.state.units.members()).collect(),
            owner => owner.and_then(Holder::unit).into_iter().collect(),
        }
    }

    /// A card is refused only if every way of aiming it is.
    fn refusal_of(&self, unit: UnitRef, card: CardId) -> Option<Refusal> {
        let command = Command::Play { unit: self.id(unit), card: card.number(), at: None };
        self.check(&command).err().map(Refusal::from).filter(|it| *it != Refusal::TargetNeeded)
    }

    pub(super) fn choice_view(&self) -> Option<ChoiceView> {
        let it = self.state.choice()?;
        let (purpose, pile, modifier) = match it.motive {
            Motive::Take(pile) => (Purpose::Take, Some(pile), None),
            Motive::Move(pile) => (Purpose::Move, Some(pile), None),
            Motive::Destroy => (Purpose::Destroy, None, None),
            Motive::Copy => (Purpose::Copy, None, None),
            Motive::Apply(modifier) => (Purpose::Apply, None, Some(modifier)),
            Motive::Other => (Purpose::Other, None, None),
        };
        Some(ChoiceView {
            unit: self.id(it.unit),
            purpose,
            pile: pile.map(|it| self.rules.piles.key(it)),
            modifier: modifier.map(|it| self.rules.modifiers.key(it)),
            cause: self.cause_of(it.origin, it.user),
            cards: self.card_views(it.cards.iter().copied()),
            chosen: it.chosen.iter().map(|it| it.number()).collect(),
            left: it.left,
            optional: it.is_optional,
        })
    }
}

impl View {
    /// Every card of a unit that it shows: in a pile, in play or on offer.
    pub fn held_cards(&self) -> impl Iterator<Item = &HeldCardView> {
        let offer = self.choice.iter().filter(|it| it.purpose == Purpose::Take);
        let piled = self.piles.iter().flat_map(|it| &it.cards);
        piled.chain(&self.in_play).chain(offer.flat_map(|it| &it.cards))
    }
}
