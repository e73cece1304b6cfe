//! Who is who, and what the named numbers are, while actions and formulas run.

use std::ops::{Index, IndexMut};

use crate::base::{Fixed, Handful, Key, Ratio};
use crate::def::{Definitions, Local, NamedLocal, SEATS, Who};
use crate::state::{CardId, Holder, Origin, SheetAt, Subject};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Frame {
    /// By [seat](Who::seat).
    holders: [Holder; SEATS],
    sheets: [SheetAt; SEATS],
    values: [Fixed; Local::COUNT],
    /// For a value that is a fraction cut short, its denominator, and for the others 0. The one
    /// after them is not 0 once there has been any such value.
    denominators: [u16; Local::COUNT + 1],
    pub(crate) origin: Origin,
}

impl Frame {
    /// A frame in which every name stands for `subject`.
    #[inline(always)]
    pub(crate) fn of(Subject { holder, sheet }: Subject) -> Self {
        let origin = Origin::Rules;
        Self {
            holders: [holder; _],
            sheets: [sheet; _],
            values: [Fixed::ZERO; _],
            denominators: [0; _],
            origin,
        }
    }

    /// The same holders, with every named number 0.
    #[inline(always)]
    pub(crate) fn without_locals(&self) -> Self {
        Self { values: [Fixed::ZERO; _], denominators: [0; _], ..*self }
    }

    /// Whoever is at a [seat](Who::seat).
    #[inline(always)]
    pub(crate) fn at(&self, seat: usize) -> Subject {
        Subject { holder: self.holders[seat % SEATS], sheet: self.sheets[seat % SEATS] }
    }

    #[inline]
    pub(crate) fn user(&self) -> Subject {
        self.at(0)
    }

    #[inline]
    pub(crate) fn target(&self) -> Subject {
        self.at(1)
    }

    #[inline]
    pub(crate) fn bearer(&self) -> Subject {
        self.at(3)
    }

    /// The card that a skill is played from. It sits where a modifier's bearer would.
    #[inline]
    pub(crate) fn played_card(&self) -> Option<CardId> {
        if let Holder::Card(card) = self.bearer().holder {
            card.is_held().then_some(card)
        } else {
            None
        }
    }

    pub(crate) fn source(&self) -> Subject {
        self.at(4)
    }

    /// Seats `subject` as `who`, which must be a name that a frame holds.
    #[inline(always)]
    pub(crate) fn seat(&mut self, who: Who, subject: Subject) {
        if let Some(seat) = who.seat() {
            (self.holders[seat], self.sheets[seat]) = (subject.holder, subject.sheet);
        }
    }

    #[inline]
    pub(crate) fn with(mut self, who: Who, subject: Subject) -> Self {
        self.seat(who, subject);
        self
    }

    /// Sets a named number that may be a share, such as a third.
    #[inline]
    pub(crate) fn set(&mut self, local: Local, value: Fixed, denominator: Option<u16>) {
        self[local] = value;
        self.denominators[local.index()] = denominator.unwrap_or(0);
        self.denominators[Local::COUNT] |= denominator.unwrap_or(0);
    }

    #[inline]
    pub(crate) fn copy(&mut self, from: Local, to: Local) {
        self[to] = self[from];
        self.denominators[to.index()] = self.denominators[from.index()];
    }

    #[inline]
    pub(crate) fn holds_shares(&self) -> bool {
        self.denominators[Local::COUNT] != 0
    }

    pub(crate) fn exact(&self, local: Local) -> Ratio {
        match self.denominators[local.index()] {
            0 => self[local].into(),
            denominator => Ratio::uncut(self[local], denominator),
        }
    }

    /// The word of its list, or the dice, that a parameter holds.
    pub(crate) fn word(&self, local: &NamedLocal, definitions: &Definitions) -> Option<Key> {
        if local.is_dice {
            return Some(Handful::unpacked(self[local.local]).to_string().as_str().into());
        }
        definitions.lists[local.list?].members.get(self[local.local].to_count() as usize).cloned()
    }
}

impl Index<Local> for Frame {
    type Output = Fixed;

    #[inline]
    fn index(&self, local: Local) -> &Fixed {
        &self.values[local.index()]
    }
}

impl IndexMut<Local> for Frame {
    #[inline]
    fn index_mut(&mut self, local: Local) -> &mut Fixed {
        self.denominators[local.index()] = 0;
        &mut self.values[local.index()]
    }
}
