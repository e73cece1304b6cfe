//! A formula with every name bound to what it means.

use std::ops::Range;

use strum::{EnumString, IntoStaticStr, VariantNames};

use super::arithmetic::{Combine, Function, Operator};
use super::scope::NamedLocal;
use super::syntax::Level;
use super::who::Who;
use crate::base::{Fixed, Id, Key, Ratio, Sieve, Tag};
use crate::def::action::List;
use crate::def::adventure::{DungeonId, Zone};
use crate::def::faction::FactionId;
use crate::def::item::ItemId;
use crate::def::kind::Kind;
use crate::def::lasts::Ending;
use crate::def::lookup::Lookup;
use crate::def::map::{PlaceId, TileStat};
use crate::def::modifier::{ModifierId, Role};
use crate::def::pile::PileId;
use crate::def::skill::SkillId;
use crate::def::stat::Quantity;
use crate::def::target::{Among, Team};

#[derive(Clone, Debug)]
pub struct Expr {
    pub term: Term,
    /// Bytes of the formula's text.
    pub span: Range<usize>,
}

#[derive(Clone, Debug)]
pub enum Term {
    Number(Fixed),
    Truth(bool),
    /// A count and sides, which come to a packed [`Handful`](crate::def::Handful).
    Dice(Box<[Expr; 2]>, Option<Sieve>),
    /// The sum of those dice, or of a parameter's.
    Roll(Box<Expr>),
    /// With the list that each key is a member of, unless it is a number.
    Lookup(Id<Lookup>, Vec<(Option<Id<List>>, Expr)>),
    Local(NamedLocal),
    /// A word of a list, which stands for its place there.
    Member(Key, usize),
    /// The variable of a sum over a list, by how deeply that is nested.
    Variable(Key, u8),
    Ending(Ending),
    Global(Global),
    /// A stat or a pool. It is bare if its holder is not written.
    Quantity {
        of: Referent,
        quantity: Quantity,
        is_bare: bool,
    },
    Property(Referent, Property),
    /// `user == target`, or with `false`, `user != target`.
    Same([Referent; 2], bool),
    /// A name such as `{element}_resist`, with what it means for each word of the list.
    Spelled {
        name: Key,
        by: Speller,
        spellings: Vec<Expr>,
    },
    Has(Referent, Mark),
    Kinds(Referent, Role),
    Borne(Referent, ModifierId, Facet),
    Held(Referent, ItemId),
    Equipped(Referent, ItemId),
    Knows(Referent, SkillId),
    /// How many cards a pile holds.
    PileSize(Referent, PileId),
    Skill(Referent, Tense, SkillMark),
    Distance([Referent; 2]),
    /// The distance to the nearest cell of a place.
    Remoteness(Referent, PlaceId),
    Sees([Referent; 2]),
    Cover([Referent; 2]),
    /// That of a cell, or of the one that a unit stands on.
    TileStat(Referent, Id<TileStat>),
    Cleared(DungeonId),
    Attempts(DungeonId),
    Not(Box<Expr>),
    Negative(Box<Expr>),
    /// Operands joined by operators of one level. It is flat so that a long sum is not deep.
    Chain(Level, Box<Expr>, Vec<(Operator, Expr)>),
    Call(Function, Vec<Expr>),
    Aggregate(Box<Aggregate>),
    /// A constant that six decimals cannot hold. Only folding makes one.
    Share(Ratio),
    /// An extreme over a list, as a filter and a value for each word. Only folding makes one.
    Extreme(Combine, Vec<[Expr; 2]>),
}

/// A holder that a formula names.
#[derive(Clone, Copy, Debug)]
pub struct Referent {
    pub who: Who,
    pub kind: Kind,
    /// It differs from `who` where `card` means the target or the bearer.
    pub written: Who,
}

/// What fills in a `{placeholder}`.
#[derive(Clone, Debug)]
pub enum Speller {
    Parameter(NamedLocal),
    /// By how deeply its sum is nested.
    Variable(u8),
}

/// What `has` looks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Modifier(ModifierId),
    Tag(Id<Tag>),
    /// What a card is a copy of.
    Skill(SkillId),
}

/// Which of a unit's skills a formula asks about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString)]
#[strum(serialize_all = "snake_case")]
pub enum Tense {
    LastUsed,
    Intends,
}

/// What it asks that skill to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SkillMark {
    Skill(SkillId),
    Tag(Id<Tag>),
}

/// A number of the game as a whole.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, VariantNames)]
#[strum(serialize_all = "snake_case")]
pub enum Global {
    Round,
    InBattle,
    Turn,
    Progress,
    Goal,
    Reward,
    Pending,
    ExitOffered,
    Won,
    Over,
    CampaignTurn,
    Outings,
    Recruits,
}

/// What can be read of a holder besides its sheet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Property {
    Standing,
    HasTurnLeft,
    Column,
    Row,
    Occupied,
    Spent,
    Hidden,
}

impl Property {
    pub(super) fn of(kind: Kind) -> &'static [Self] {
        match kind {
            Kind::Unit => &[Self::Standing, Self::HasTurnLeft, Self::Column, Self::Row],
            Kind::Cell => &[Self::Column, Self::Row, Self::Occupied],
            Kind::Card => &[Self::Spent, Self::Hidden],
            Kind::Party | Kind::Guild => &[],
        }
    }
}

/// One figure of the instances of a modifier that are in force.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString)]
#[strum(serialize_all = "snake_case")]
pub enum Facet {
    Amount,
    Turns,
    Uses,
}

/// `count`, `sum`, `product`, `highest` or `lowest`.
#[derive(Clone, Debug)]
pub struct Aggregate {
    pub combine: Combine,
    pub over: Over,
    /// How many others it is within.
    pub depth: u8,
    pub filter: Option<Expr>,
    /// Absent for `count`.
    pub value: Option<Expr>,
}

#[derive(Clone, Copy, Debug)]
pub enum Over {
    /// With its length.
    List(Id<List>, usize),
    Group(Group),
    Faction(FactionId),
}

impl Over {
    /// Nothing, for a list.
    pub(crate) fn among(self) -> Option<Among> {
        match self {
            Self::List(..) => None,
            Self::Group(group) => Some(group.among()),
            Self::Faction(faction) => Some(units(Team::Faction(faction), false)),
        }
    }
}

fn units(team: Team, fallen: bool) -> Among {
    Among::Units { team, fallen, objects: false, reserve: false }
}

/// Holders that a formula can range over.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, VariantNames)]
#[strum(serialize_all = "snake_case")]
pub enum Group {
    Allies,
    Enemies,
    Units,
    Party,
    Left,
    Right,
    FallenAllies,
    FallenEnemies,
    Reserves,
    Cells,
    Offered,
    Deck,
    Discards,
    Unresolved,
    Cards,
    #[strum(disabled)]
    Pile(PileId),
}

impl Group {
    fn among(self) -> Among {
        match self {
            Self::Allies => units(Team::Ally, false),
            Self::Enemies => units(Team::Enemy, false),
            Self::Units => units(Team::Any, false),
            Self::Party => units(Team::Party, false),
            Self::Left => units(Team::Faction(FactionId::LEFT), false),
            Self::Right => units(Team::Faction(FactionId::RIGHT), false),
            Self::FallenAllies => units(Team::Ally, true),
            Self::FallenEnemies => units(Team::Enemy, true),
            Self::Reserves => {
                Among::Units { team: Team::Ally, fallen: false, objects: false, reserve: true }
            }
            Self::Cells => Among::Cells { team: Team::Any, free: false, place: None },
            Self::Offered => Among::Cards(Zone::Offered),
            Self::Deck => Among::Cards(Zone::Deck),
            Self::Discards => Among::Cards(Zone::Discards),
            Self::Unresolved => Among::Cards(Zone::Unresolved),
            Self::Cards => Among::Held(None),
            Self::Pile(pile) => Among::Held(Some(pile)),
        }
    }
}

impl Expr {
    /// The expressions directly within it, as they are written.
    pub(crate) fn parts(&self) -> Vec<&Self> {
        match &self.term {
            Term::Not(operand) | Term::Negative(operand) | Term::Roll(operand) => vec![operand],
            Term::Dice(both, _) => both.iter().collect(),
            Term::Lookup(_, keys) => keys.iter().map(|(_, key)| key).collect(),
            Term::Chain(_, first, rest) => {
                [&**first].into_iter().chain(rest.iter().map(|(_, it)| it)).collect()
            }
            Term::Call(_, parts) | Term::Spelled { spellings: parts, .. } => parts.iter().collect(),
            Term::Aggregate(it) => it.filter.iter().chain(&it.value).collect(),
            Term::Extreme(_, terms) => terms.iter().flatten().collect(),
            _ => Vec::new(),
        }
    }

    /// It and everything within it, each before its parts.
    pub(crate) fn all(&self) -> impl Iterator<Item = &Self> {
        let mut waiting = vec![self];
        std::iter::from_fn(move || {
            let expr = waiting.pop()?;
            waiting.extend(expr.parts().into_iter().rev());
            Some(expr)
        })
    }

    /// Whether it, or anything within it, is a term that `is_sought` accepts.
    pub(crate) fn has(&self, is_sought: &impl Fn(&Term) -> bool) -> bool {
        is_sought(&self.term) || self.parts().into_iter().any(|part| part.has(is_sought))
    }

    /// Its value, if it is a constant as it stands.
    pub(crate) fn known(&self) -> Option<Ratio> {
        match self.term {
            Term::Number(number) => Some(number.into()),
            Term::Share(share) => Some(share),
            _ => None,
        }
    }

    /// The same, to six decimals.
    pub(crate) fn constant(&self) -> Option<Fixed> {
        self.known()?.value().ok()
    }
}

impl Term {
    /// Whether it depends on where the holders that it names are.
    pub(crate) fn is_positional(&self) -> bool {
        matches!(
            self,
            Self::Distance(_)
                | Self::Remoteness(..)
                | Self::Sees(_)
                | Self::Cover(_)
                | Self::TileStat(..)
                | Self::Property(_, Property::Column | Property::Row)
        )
    }

    /// The holders that it names itself.
    pub(crate) fn referents(&self) -> &[Referent] {
        match self {
            Self::Same(both, _) | Self::Distance(both) | Self::Sees(both) | Self::Cover(both) => {
                both
            }
            Self::Quantity { of, .. }
            | Self::Property(of, _)
            | Self::Remoteness(of, _)
            | Self::TileStat(of, _)
            | Self::Has(of, _)
            | Self::Kinds(of, _)
            | Self::Borne(of, ..)
            | Self::Held(of, _)
            | Self::PileSize(of, _)
            | Self::Equipped(of, _)
            | Self::Skill(of, ..)
            | Self::Knows(of, _) => std::slice::from_ref(of),
            _ => &[],
        }
    }
}
