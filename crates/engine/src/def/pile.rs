//! Piles, the skills in them as cards, and what actions do with those.

use super::action::Verb;
use super::battle::Passive;
use super::definitions::Definitions;
use super::formula::{Formula, Who};
use super::modifier::ModifierId;
use super::skill::SkillId;
use super::stat::Bases;
use crate::base::Id;

pub type PileId = Id<Pile>;

/// Every formula of a pile is of `user`, whose pile it is.
#[derive(Clone, Debug, Default)]
pub struct Pile {
    pub is_hidden: bool,
    pub is_playable: bool,
    /// The party has one between its members.
    pub is_shared: bool,
    pub refill: Option<PileId>,
    pub max: Option<Formula>,
    pub from: Option<PileId>,
    pub per_turn: Option<Formula>,
    pub goes_to: Option<PileId>,
    pub leftovers: Option<PileId>,
    /// Whether `card` stays when the other leftovers go.
    pub keeps: Option<Formula>,
}

/// What a skill is as a card.
#[derive(Clone, Debug, Default)]
pub struct Imprint {
    pub bases: Bases,
    pub passives: Vec<Passive>,
    pub goes_to: Option<PileId>,
    pub is_unplayable: bool,
}

/// Some like cards that a creature starts with.
#[derive(Clone, Copy, Debug)]
pub struct Copies {
    pub pile: PileId,
    pub skill: SkillId,
    pub count: u16,
}

/// Where in a pile a card is put.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spot {
    Top,
    Bottom,
    Shuffled,
}

/// Where a new card goes.
#[derive(Clone, Copy, Debug, Default)]
pub struct Delivery {
    pub pile: Option<PileId>,
    pub spot: Option<Spot>,
    /// It outlasts the battle that it is made in.
    pub is_lasting: bool,
}

/// Skills to make cards of, each once and with its weight.
pub type CardSet = Vec<(SkillId, Formula)>;

#[derive(Clone, Debug)]
pub enum CardVerb {
    Draw { who: Who, count: Formula, from: PileId, into: PileId },
    Shuffle { who: Who, pile: PileId, with: Option<PileId> },
    Move { pile: PileId, spot: Option<Spot>, of: Option<Who> },
    Create { set: CardSet, count: Formula, delivery: Delivery },
    Copy(Delivery),
    Destroy,
    Offer { set: CardSet, count: Formula, take: Formula, is_optional: bool, delivery: Delivery },
}

/// What cards are being chosen for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motive {
    Take(PileId),
    Move(PileId),
    Destroy,
    Copy,
    Apply(ModifierId),
    Other,
}

impl Motive {
    pub(crate) fn of(verb: &Verb) -> Self {
        match verb {
            Verb::Apply { modifier, .. } => Self::Apply(*modifier),
            Verb::Cards(verb) => match **verb {
                CardVerb::Move { pile, .. } => Self::Move(pile),
                CardVerb::Destroy => Self::Destroy,
                CardVerb::Copy(_) => Self::Copy,
                _ => Self::Other,
            },
            _ => Self::Other,
        }
    }
}

impl CardVerb {
    /// The cards that it can make.
    pub fn set(&self) -> &[(SkillId, Formula)] {
        match self {
            Self::Create { set, .. } | Self::Offer { set, .. } => set,
            _ => &[],
        }
    }

    pub(super) fn formulas(&self) -> Vec<&Formula> {
        let counts = match self {
            Self::Draw { count, .. } | Self::Create { count, .. } => vec![count],
            Self::Offer { count, take, .. } => vec![count, take],
            Self::Shuffle { .. } | Self::Move { .. } | Self::Copy(_) | Self::Destroy => vec![],
        };
        counts.into_iter().chain(self.set().iter().map(|(_, weight)| weight)).collect()
    }
}

impl Definitions {
    /// The first playable pile.
    pub fn hand(&self) -> Option<PileId> {
        self.piles.iter().find(|(_, it)| it.is_playable).map(|(id, _)| id)
    }

    /// The pile that `pile` draws from.
    pub fn source_of(&self, pile: PileId) -> Option<PileId> {
        let mut hidden = self.piles.iter().filter(|&(id, it)| it.is_hidden && id != pile);
        self.piles[pile].from.or_else(|| hidden.next().map(|(id, _)| id))
    }

    /// Where a card goes that is played from `pile`, or finds it full.
    pub(crate) fn discard_of(&self, pile: PileId) -> Option<PileId> {
        self.piles[pile].goes_to.or_else(|| self.piles[self.source_of(pile)?].refill)
    }

    /// Where cards are kept between battles, unless they are told otherwise.
    pub(crate) fn deck_pile(&self) -> PileId {
        self.hand().map(|hand| self.source_of(hand).unwrap_or(hand)).unwrap_or_default()
    }
}
