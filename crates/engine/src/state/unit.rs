//! A creature in play.

use super::sheets::SheetAt;
use crate::base::{Body, Cell, Fixed, UnitId};
use crate::def::{CreatureId, FactionId, SkillId};

/// A unit, for as long as it is in play. Its [`UnitId`] can change meanwhile, as when a member
/// before it is benched.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct UnitRef(pub(super) u16);

impl UnitRef {
    /// It is below twice [`MOST_UNITS`].
    #[inline]
    pub(crate) fn number(self) -> u16 {
        self.0
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Posture {
    Standing,
    /// Down, but with its death triggers still to run. No command ends with a unit like this.
    Falling,
    Down,
}

/// Why a unit is in play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tenure {
    /// It is one of the party, and stays from one battle to the next.
    Member,
    /// The encounter brought it.
    Mustered,
    Summoned,
}

/// How a unit comes into play.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Arrival {
    pub(crate) creature: CreatureId,
    pub(crate) faction: FactionId,
    pub(crate) cell: Option<Cell>,
    pub(crate) tenure: Tenure,
}

/// The fields that [`Units`] keeps sets of are changed only there.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Unit {
    pub(super) id: UnitId,
    pub(super) faction: FactionId,
    /// Its faction fights the left.
    pub(super) is_foe: bool,
    pub(crate) original_faction: FactionId,
    pub(super) size: u8,
    pub(super) posture: Posture,
    pub(super) is_object: bool,
    pub(super) tenure: Tenure,
    pub(super) is_in_reserve: bool,
    pub(crate) creature: CreatureId,
    pub(crate) sheet: SheetAt,
    /// The fallen keep theirs, but do not block it. One in reserve has none.
    pub(crate) cell: Option<Cell>,
    /// Where on the fields it starts each battle.
    pub(crate) home: Option<Cell>,
    /// It has moved this turn.
    pub(crate) moved: bool,
    /// It loses this turn or, if it is not its turn, the next.
    pub(crate) skips: bool,
    /// Where its skill list goes on from, if that cycles.
    pub(crate) next_entry: u32,
    /// What it still owes for the tactical margin.
    pub(crate) debt: Fixed,
    /// It is kept only for one battle, and only if a formula asks.
    pub(crate) last_skill: Option<SkillId>,
}

impl Unit {
    #[inline]
    pub(crate) fn id(&self) -> UnitId {
        self.id
    }

    /// Whom it fights for.
    #[inline]
    pub(crate) fn faction(&self) -> FactionId {
        self.faction
    }

    /// Whether its faction fights the left.
    #[inline]
    pub(crate) fn is_foe(&self) -> bool {
        self.is_foe
    }

    #[inline]
    pub(crate) fn size(&self) -> u8 {
        self.size
    }

    #[inline(always)]
    pub(crate) fn body(&self) -> Option<Body> {
        self.cell.map(|cell| Body { cell, size: self.size })
    }

    #[inline]
    pub(crate) fn posture(&self) -> Posture {
        self.posture
    }

    #[inline]
    pub(crate) fn is_standing(&self) -> bool {
        self.posture == Posture::Standing
    }

    #[inline]
    pub(crate) fn is_object(&self) -> bool {
        self.is_object
    }

    #[inline]
    pub(crate) fn is_summon(&self) -> bool {
        self.tenure == Tenure::Summoned
    }

    #[inline]
    pub(crate) fn is_in_reserve(&self) -> bool {
        self.is_in_reserve
    }

    /// Whether it takes turns.
    #[inline]
    pub(crate) fn is_fighter(&self) -> bool {
        self.is_standing() && !self.is_object && !self.is_in_reserve
    }

    /// Whether it is one of the party, as a summoned helper is not.
    #[inline]
    pub(crate) fn is_member(&self) -> bool {
        self.tenure == Tenure::Member
    }
}
