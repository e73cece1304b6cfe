//! Why a command was not carried out.

use serde::Serialize;

use super::catalog::Key;
use super::chance::Unknown;
use super::number::{Fixed, MathError};
use super::unit_id::UnitId;

/// Why a command was refused. The game is exactly as it was.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error, strum::IntoStaticStr)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "reason", rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
pub enum Refusal {
    #[error("the game is over")]
    GameOver,
    #[error("that cannot be done now")]
    NotNow,
    #[error("there is no {kind} `{id}`")]
    UnknownId { kind: &'static str, id: Key },
    #[error("`{pool}` is a pool, and only a stat is worked out from parts")]
    NotAStat { pool: Key },
    #[error("`{id}` names no units for the left side, so it cannot be played on its own")]
    NoParty { id: Key },
    #[error("there is no unit {unit}")]
    NoSuchUnit { unit: UnitId },
    #[error("it is not {unit}'s turn")]
    NotItsTurn { unit: UnitId },
    #[error("{unit} is down")]
    Down { unit: UnitId },
    #[error("{unit} loses this turn")]
    TurnLost { unit: UnitId },
    #[error("{unit} does not have that skill")]
    SkillNotKnown { unit: UnitId },
    #[error("that works only in battle")]
    OnlyInBattle,
    #[error("that works only outside battle")]
    OnlyOutsideBattle,
    #[error("that is used only in answer to something")]
    OnlyAsReaction,
    #[error("its condition `{condition}` does not hold")]
    ConditionFails { condition: String },
    #[error("it costs {cost} `{pool}`, and there is {held}")]
    CannotAfford { pool: Key, cost: Fixed, held: Fixed },
    #[error("it takes {cost} `{item}`, and there are {held}")]
    LacksItem { item: Key, cost: u32, held: u32 },
    #[error("{unit} cannot put `{item}` on")]
    CannotEquip { unit: UnitId, item: Key },
    #[error("{unit} is not wearing `{item}`")]
    NotEquipped { unit: UnitId, item: Key },
    #[error("nothing is paid here for `{item}`")]
    NotWanted { item: Key },
    #[error("it cannot be used again this turn")]
    UsedThisTurn,
    #[error("it cannot be used again this battle")]
    UsedThisBattle,
    #[error("it is ready again in {rounds} rounds")]
    CoolingDown { rounds: u32 },
    #[error("`{modifier}` forbids it")]
    Forbidden { modifier: Key },
    #[error("it has no target")]
    NoTarget,
    #[error("it needs a target to be chosen")]
    TargetNeeded,
    #[error("it cannot be aimed there")]
    WrongTarget,
    #[error("that cell cannot be reached")]
    Unreachable,
    #[error("no such card is on offer")]
    NoSuchCard,
    #[error("that card is not in the hand")]
    NotInHand,
    #[error("that card cannot be played")]
    Unplayable,
    #[error("the party cannot retreat in its condition")]
    RetreatBarred,
    #[error("the party is surrounded")]
    Surrounded,
    #[error("the guild can have no more of that")]
    SoldOut,
    #[error("the party needs {missing} more members")]
    PartyIncomplete { missing: usize },
    #[error("the party is full")]
    PartyFull,
    #[error("a party that has set out keeps its members until it retires")]
    PartySettled,
    #[error("{unit} has grown as a member, and so stays one")]
    HasGrown { unit: UnitId },
    /// A host game's [`Lineup`](crate::host::Lineup) is at fault in `field`, such as `left[0].pools.life`.
    #[error("`{field}`: {problem}")]
    BadLineup { field: String, problem: String },
    #[error("that is hidden")]
    Hidden,
    #[error("there is nothing to undo")]
    NothingToUndo,
    /// The rules themselves went wrong. This is the only way that a listed command can fail.
    #[error("pack fault: {0}")]
    PackFault(PackFault),
}

impl Refusal {
    /// A stable name for the reason, such as `cannot_afford`.
    pub fn code(&self) -> &'static str {
        self.into()
    }
}

/// A mistake in the rules that shows only in play.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "fault", rename_all = "snake_case")]
#[non_exhaustive]
pub enum PackFault {
    #[error("a number grew too large in `{place}`")]
    Overflow { place: String },
    #[error("division by zero in `{place}`")]
    DivisionByZero { place: String },
    #[error("a negative number has no root, in `{place}`")]
    NoRoot { place: String },
    #[error("`{cause}` ran away: one command may run {actions} actions, nested {depth} deep")]
    RunawayChain { cause: Key, actions: u32, depth: u32 },
    #[error("summoning `{creature}` passes the limit of {limit} units a side")]
    TooManyUnits { creature: Key, limit: usize },
    #[error("applying `{modifier}` passes the limit of {limit} modifiers on one bearer")]
    TooManyModifiers { modifier: Key, limit: usize },
    #[error("creating `{skill}` passes the limit of {limit} cards")]
    TooManyCards { skill: Key, limit: usize },
    #[error("the map has no room for `{creature}` to start in")]
    NoRoomToStart { creature: Key },
    #[error("a scripted face is not on the die that was rolled")]
    ScriptedFace,
}

/// Why a formula gave no value. It is as wide as a number, so that either comes back in the same
/// register.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(i64)]
pub(crate) enum Snag {
    Overflow,
    DivisionByZero,
    NoRoot,
    ScriptedFace,
    Roll,
    Draw,
    Reveal,
    Orders,
}

impl From<Unknown> for Snag {
    fn from(unknown: Unknown) -> Self {
        match unknown {
            Unknown::Roll => Self::Roll,
            Unknown::Draw => Self::Draw,
            Unknown::Reveal => Self::Reveal,
            Unknown::Orders => Self::Orders,
        }
    }
}

impl From<MathError> for Snag {
    fn from(error: MathError) -> Self {
        match error {
            MathError::Overflow => Self::Overflow,
            MathError::DivisionByZero => Self::DivisionByZero,
            MathError::NoRoot => Self::NoRoot,
        }
    }
}

impl Snag {
    /// Says where it happened: a formula, or the id of what was being worked out.
    #[cold]
    pub(crate) fn at(self, place: &str) -> Stop {
        let unknown = |unknown| Stop(Box::new(Halt::Unknown(unknown)));
        match self {
            Self::Overflow => PackFault::Overflow { place: place.into() }.into(),
            Self::DivisionByZero => PackFault::DivisionByZero { place: place.into() }.into(),
            Self::NoRoot => PackFault::NoRoot { place: place.into() }.into(),
            Self::ScriptedFace => PackFault::ScriptedFace.into(),
            Self::Roll => unknown(Unknown::Roll),
            Self::Draw => unknown(Unknown::Draw),
            Self::Reveal => unknown(Unknown::Reveal),
            Self::Orders => unknown(Unknown::Orders),
        }
    }
}

impl MathError {
    pub(crate) fn at(self, place: &str) -> Stop {
        Snag::from(self).at(place)
    }
}

/// Why resolving stopped short. It is boxed, so that a `Flow` fits in registers.
#[derive(Debug)]
pub(crate) struct Stop(pub(crate) Box<Halt>);

#[derive(Debug)]
pub(crate) enum Halt {
    Refused(Refusal),
    /// Only a preview stops this way.
    Unknown(Unknown),
    /// A player has a question to answer first.
    Asked,
}

pub(crate) type Flow<T = ()> = Result<T, Stop>;

impl Stop {
    pub(crate) fn is_pack_fault(&self) -> bool {
        matches!(*self.0, Halt::Refused(Refusal::PackFault(_)))
    }
}

impl From<Refusal> for Stop {
    #[cold]
    fn from(refusal: Refusal) -> Self {
        Self(Box::new(Halt::Refused(refusal)))
    }
}

impl From<PackFault> for Stop {
    fn from(fault: PackFault) -> Self {
        Refusal::PackFault(fault).into()
    }
}

impl From<Snag> for Stop {
    /// For rolls and draws outside any formula, which do no arithmetic.
    fn from(snag: Snag) -> Self {
        snag.at("")
    }
}

impl From<Stop> for Refusal {
    fn from(stop: Stop) -> Self {
        match *stop.0 {
            Halt::Refused(refusal) => refusal,
            Halt::Unknown(_) | Halt::Asked => Self::NotNow,
        }
    }
}

/// Refuses unless `holds`.
pub(crate) fn require(holds: bool, refusal: Refusal) -> Flow {
    if holds { Ok(()) } else { Err(refusal.into()) }
}
