//! Whom actions and skills reach, as a pack defines it.

use super::adventure::Zone;
use super::faction::FactionId;
use super::formula::{Formula, Who};
use super::kind::Kind;
use super::map::PlaceId;
use super::pile::PileId;

/// Whom an action reaches.
#[derive(Clone, Debug, Default)]
pub enum To {
    /// It runs once, on nobody in particular.
    #[default]
    Nobody,
    /// Everything that the skill, hook or card is aimed at.
    Targets,
    One(Who),
    Rule(Box<TargetRule>),
}

#[derive(Clone, Debug, Default)]
pub struct TargetRule {
    pub among: Among,
    /// Whose side and cell the rule is reckoned from; the user's if absent.
    pub from: Option<Who>,
    pub range: Option<Formula>,
    pub min_range: Option<Formula>,
    pub needs_sight: bool,
    pub filter: Option<Formula>,
    /// A filter that binds only while someone passes it.
    pub prefer: Option<Formula>,
    pub pick: Pick,
    /// How many the player may choose, if more than one.
    pub most_chosen: Option<Formula>,
    /// A candidate's share of a lot.
    pub weight: Option<Formula>,
    /// A skill with this rule can be used though nobody fits.
    pub is_optional: bool,
    /// Spreads from each one picked.
    pub area: Option<Area>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Among {
    Units {
        team: Team,
        fallen: bool,
        objects: bool,
        reserve: bool,
    },
    /// Where there are fields, those of a team's.
    Cells {
        team: Team,
        free: bool,
        place: Option<PlaceId>,
    },
    Cards(Zone),
    /// The user's cards: those of one pile, or of all.
    Held(Option<PileId>),
}

impl Default for Among {
    fn default() -> Self {
        Self::Units { team: Team::Any, fallen: false, objects: false, reserve: false }
    }
}

impl Among {
    pub fn kind(self) -> Kind {
        match self {
            Self::Units { .. } => Kind::Unit,
            Self::Cells { .. } => Kind::Cell,
            Self::Cards(_) | Self::Held(_) => Kind::Card,
        }
    }
}

/// Some factions, as the user sees them. Where there is no user, the party's side is the ally.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Team {
    Ally,
    Enemy,
    Any,
    Faction(FactionId),
    /// The left side without its summons.
    Party,
}

#[derive(Clone, Debug, Default)]
pub enum Pick<F = Formula> {
    /// The player's choice.
    Chosen,
    #[default]
    All,
    Top(F),
    Random,
    /// So many lots, each among all the candidates.
    Draws(F),
    Lowest(F),
    Highest(F),
}

impl<F> Pick<F> {
    /// Whether it settles on one target, before any area spreads from there.
    pub(crate) fn is_of_one(&self) -> bool {
        !matches!(self, Self::All | Self::Top(_) | Self::Draws(_))
    }

    pub(crate) fn map<G>(&self, convert: impl FnOnce(&F) -> G) -> Pick<G> {
        match self {
            Self::Chosen => Pick::Chosen,
            Self::All => Pick::All,
            Self::Top(count) => Pick::Top(convert(count)),
            Self::Random => Pick::Random,
            Self::Draws(count) => Pick::Draws(convert(count)),
            Self::Lowest(measure) => Pick::Lowest(convert(measure)),
            Self::Highest(measure) => Pick::Highest(convert(measure)),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Area {
    /// Within this many steps.
    Burst(u8),
    Row,
    Column,
    /// This many cells, starting at the one picked and leading away from the user.
    Line(u8),
    /// This far from the user, widening toward the one picked.
    Cone(u8),
}
