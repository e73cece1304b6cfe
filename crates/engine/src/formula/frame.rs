//! Who is who, and what the named numbers are, while actions and formulas run.

use std::ops::{Index, IndexMut};

use crate::def::{HappeningId, ModifierId};
use crate::holder::Subject;
use crate::modifier::InstanceId;
use crate::ratio::Ratio;
use crate::{Fixed, SkillId, UnitId};

/// A name for one holder.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Who {
    User,
    /// The one that the action is being done to.
    Target,
    /// What the skill was aimed at, whomever an action then goes to.
    Aim,
    Bearer,
    Source,
    /// The other party to a trigger's event, such as the attacker.
    Other,
    /// The variable of a `count` or `sum`, by how deeply it is nested.
    Each(u8),
    /// Whoever stands on the bearer's cell.
    Occupant,
    Party,
    Guild,
    /// The card being played.
    Card,
    /// `left1` and the like, in scenario tests.
    Unit(UnitId),
}

pub(super) const SEATS: usize = 8;

impl Who {
    pub const NAMED: [(&str, Self); 10] = [
        ("user", Self::User),
        ("target", Self::Target),
        ("aim", Self::Aim),
        ("bearer", Self::Bearer),
        ("source", Self::Source),
        ("other", Self::Other),
        ("occupant", Self::Occupant),
        ("party", Self::Party),
        ("guild", Self::Guild),
        ("card", Self::Card),
    ];

    /// Its place in a frame. The rest are looked up in the state.
    #[inline]
    pub(crate) const fn seat(self) -> Option<usize> {
        Some(match self {
            Self::User => 0,
            Self::Target => 1,
            Self::Aim => 2,
            Self::Bearer => 3,
            Self::Source => 4,
            Self::Other => 5,
            Self::Each(depth) => 6 + depth as usize,
            Self::Occupant | Self::Party | Self::Guild | Self::Card | Self::Unit(_) => return None,
        })
    }
}

/// A named number's place in a frame. Names that are never in scope together share one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Local(u8);

impl Local {
    pub const MOST_PARAMETERS: usize = 6;
    pub const AMOUNT: Self = Self::parameter(0);
    pub(crate) const RESULT: Self = Self(0);
    pub(crate) const POWER: Self = Self(1);
    pub(crate) const TURNS: Self = Self(2);
    pub(crate) const USES: Self = Self(3);
    pub(crate) const ENDING: Self = Self(4);
    pub(crate) const DAMAGE: Self = Self(2);
    pub(crate) const CRITICAL: Self = Self(3);
    pub(crate) const LOST: Self = Self(4);
    pub(crate) const AMBUSH: Self = Self(4);
    pub(crate) const EVENT_AMOUNT: Self = Self::parameter(1);
    pub(crate) const EVENT_CRITICAL: Self = Self::parameter(2);

    pub(crate) const fn parameter(index: usize) -> Self {
        Self(5 + index as u8)
    }
}

/// Whose actions are running.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Origin {
    #[default]
    Rules,
    Skill(SkillId),
    Modifier(ModifierId, InstanceId),
    Happening(HappeningId),
}

const LOCALS: usize = 5 + Local::MOST_PARAMETERS;

#[derive(Clone, Copy, Debug, Default)]
struct Numbers {
    values: [Fixed; LOCALS],
    /// For a value that is a fraction cut short, its denominator. The others have 0.
    denominators: [u16; LOCALS],
    has_denominator: bool,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Frame {
    pub(super) seats: [Subject; SEATS],
    locals: Numbers,
    pub(crate) origin: Origin,
}

impl Frame {
    /// A frame in which every name stands for `subject`.
    #[inline]
    pub(crate) fn of(subject: Subject) -> Self {
        Self { seats: [subject; SEATS], locals: Default::default(), origin: Origin::Rules }
    }

    /// The same holders, with every named number 0. It is much quicker than a whole copy.
    #[inline(always)]
    pub(crate) fn without_locals(&self) -> Self {
        Self { seats: self.seats, locals: Default::default(), origin: self.origin }
    }

    #[inline]
    pub(crate) fn user(&self) -> Subject {
        self.seats[0]
    }

    #[inline]
    pub(crate) fn target(&self) -> Subject {
        self.seats[1]
    }

    #[inline]
    pub(crate) fn bearer(&self) -> Subject {
        self.seats[3]
    }

    pub(crate) fn source(&self) -> Subject {
        self.seats[4]
    }

    /// Seats `subject` as `who`, which must be a name that a frame holds.
    #[inline]
    pub(crate) fn seat(&mut self, who: Who, subject: Subject) {
        if let Some(seat) = who.seat() {
            self.seats[seat] = subject;
        }
    }

    #[inline]
    pub(crate) fn with(mut self, who: Who, subject: Subject) -> Self {
        self.seat(who, subject);
        self
    }

    /// Sets a named number that may be a share, such as a third.
    #[inline]
    pub(super) fn set(&mut self, local: Local, value: Fixed, denominator: Option<u16>) {
        self[local] = value;
        self.locals.denominators[usize::from(local.0)] = denominator.unwrap_or(0);
        self.locals.has_denominator |= denominator.is_some();
    }

    #[inline]
    pub(crate) fn copy(&mut self, from: Local, to: Local) {
        self[to] = self[from];
        self.locals.denominators[usize::from(to.0)] = self.locals.denominators[usize::from(from.0)];
    }

    #[inline]
    pub(super) fn holds_shares(&self) -> bool {
        self.locals.has_denominator
    }

    pub(super) fn exact(&self, local: Local) -> Ratio {
        match self.locals.denominators[usize::from(local.0)] {
            0 => self[local].into(),
            denominator => Ratio::uncut(self[local], denominator),
        }
    }
}

impl Index<Local> for Frame {
    type Output = Fixed;

    #[inline]
    fn index(&self, local: Local) -> &Fixed {
        &self.locals.values[usize::from(local.0)]
    }
}

impl IndexMut<Local> for Frame {
    #[inline]
    fn index_mut(&mut self, local: Local) -> &mut Fixed {
        self.locals.denominators[usize::from(local.0)] = 0;
        &mut self.locals.values[usize::from(local.0)]
    }
}
