//! A read-only look at a game, for formulas and for every question that changes nothing.

use std::cell::RefCell;

use super::code::Evaluate;
use super::frame::Frame;
use super::rulebook::Rulebook;
use crate::base::{
    Body, Cell, Chance, Fixed, Flow, Handful, Refusal, SCALE, Snag, UnitId, Unknown,
};
use crate::def::{Kind, PoolId, Quantity, StatId, Who};
use crate::state::{Holder, Origin, State, Subject, UnitRef};

#[derive(Clone, Copy)]
pub(crate) struct World<'a> {
    pub(crate) rules: &'a Rulebook,
    pub(crate) state: &'a State,
    pub(crate) insight: &'a dyn Insight,
}

/// What a formula gets when it rolls dice, or reads a card that the player has not seen.
pub(crate) trait Insight {
    /// Whether such a card may be read.
    fn peek(&self) -> Result<bool, Snag>;

    /// Where a unit is imagined to be.
    fn supposition(&self) -> Option<Supposition> {
        None
    }

    /// Dice that nobody rolls, such as those of a base that has yet to be, count as their average.
    fn throw(&self, dice: Handful) -> Result<Fixed, Snag> {
        Ok(dice.average())
    }

    fn between(&self, [one, other]: [i64; 2]) -> Result<Fixed, Snag> {
        Ok(Fixed::from_millionths(one.midpoint(other) * SCALE))
    }
}

/// The player gets nothing, so that no legal command, refusal or score can give a card away. The
/// engine's own bookkeeping gets the truth.
struct Onlooker {
    sees_all: bool,
}

impl Insight for Onlooker {
    fn peek(&self) -> Result<bool, Snag> {
        Ok(self.sees_all)
    }
}

/// A unit wonders how things would be from another cell.
#[derive(Clone, Copy)]
pub(crate) struct Supposition {
    pub(crate) unit: UnitRef,
    pub(crate) cell: Cell,
}

impl Insight for Supposition {
    fn peek(&self) -> Result<bool, Snag> {
        Ok(false)
    }

    fn supposition(&self) -> Option<Supposition> {
        Some(*self)
    }
}

/// An action gets the truth, which counts as new information. Only it can roll dice.
impl Insight for RefCell<&mut Chance> {
    fn peek(&self) -> Result<bool, Snag> {
        self.borrow_mut().learn(Unknown::Reveal).map(|()| true)
    }

    fn throw(&self, dice: Handful) -> Result<Fixed, Snag> {
        self.borrow_mut().throw(dice).map(Fixed::from)
    }

    fn between(&self, ends: [i64; 2]) -> Result<Fixed, Snag> {
        self.borrow_mut().between(ends)
    }
}

impl<'a> World<'a> {
    #[inline]
    pub(crate) fn new(rules: &'a Rulebook, state: &'a State) -> Self {
        Self { rules, state, insight: &Onlooker { sees_all: false } }
    }

    #[inline]
    pub(crate) fn seeing_all(self) -> Self {
        Self { insight: &Onlooker { sees_all: true }, ..self }
    }

    /// Where a holder is, or is supposed to be.
    #[inline]
    pub(crate) fn body_of(&self, holder: Holder) -> Option<Body> {
        let body = self.state.body_of(holder)?;
        let supposed = self.insight.supposition().filter(|it| holder == it.unit.into());
        Some(supposed.map_or(body, |it| Body { cell: it.cell, ..body }))
    }

    /// What commands and events call a unit.
    #[inline]
    pub(crate) fn id(&self, unit: UnitRef) -> UnitId {
        self.state[unit].id()
    }

    pub(crate) fn id_of(&self, holder: impl Into<Holder>) -> Option<UnitId> {
        holder.into().unit().map(|unit| self.id(unit))
    }

    pub(crate) fn find(&self, unit: UnitId) -> Flow<UnitRef> {
        self.state.units.find(unit).ok_or_else(|| Refusal::NoSuchUnit { unit }.into())
    }

    /// A frame in which `holder` is the user, the target and everyone else.
    #[inline(always)]
    pub(crate) fn frame(&self, holder: impl Into<Holder>) -> Frame {
        Frame::of(self.state.subject(holder.into()))
    }

    #[inline(always)]
    pub(crate) fn subject(&self, who: Who, frame: &Frame) -> Subject {
        if let Some(seat) = who.seat() { frame.at(seat) } else { self.unseated(who, frame) }
    }

    fn unseated(&self, who: Who, frame: &Frame) -> Subject {
        self.state.subject(match (who, frame.origin) {
            (Who::Card, _) if frame.played_card().is_some() => return frame.bearer(),
            (Who::Card, _) => return self.state.current_card(),
            (Who::Occupant, Origin::Modifier(it, _)) => self.occupant(frame.bearer().holder, it),
            (Who::Unit(id), _) => self.state.units.find(id).into(),
            (Who::Guild, _) => Holder::Guild,
            (Who::Party, _) => Holder::Party,
            _ => Holder::Nobody,
        })
    }

    #[inline(always)]
    pub(crate) fn value(&self, formula: &impl Evaluate, frame: &Frame) -> Flow<Fixed> {
        formula.value(self, frame)
    }

    /// A value cut toward zero, as every amount is.
    #[inline(always)]
    pub(crate) fn amount(&self, formula: &impl Evaluate, frame: &Frame) -> Flow<Fixed> {
        let value = self.value(formula, frame)?;
        Ok(if formula.is_whole() { value } else { value.trunc() })
    }

    #[inline(always)]
    pub(crate) fn holds(&self, formula: &impl Evaluate, frame: &Frame) -> Flow<bool> {
        Ok(self.value(formula, frame)?.is_true())
    }

    /// Whether a condition holds or there is none.
    #[inline(always)]
    pub(crate) fn allows(&self, condition: &Option<impl Evaluate>, frame: &Frame) -> Flow<bool> {
        let Some(condition) = condition else { return Ok(true) };
        self.holds(condition, frame)
    }

    /// Whether there is a condition and it holds.
    #[inline(always)]
    pub(crate) fn meets(&self, condition: &Option<impl Evaluate>, frame: &Frame) -> Flow<bool> {
        let Some(condition) = condition else { return Ok(false) };
        self.holds(condition, frame)
    }

    #[inline(always)]
    pub(crate) fn read(&self, holder: Holder, quantity: Quantity) -> Fixed {
        let slot = self.rules.sheets[holder.kind()].slot(quantity);
        self.state.sheets.get(self.state.subject(holder).sheet, slot)
    }

    /// A stat is read from the subject's sheet, which may be a copy; a pool is always live.
    #[inline]
    pub(crate) fn quantity(&self, subject: Subject, kind: Kind, quantity: Quantity) -> Fixed {
        let sheet = match (quantity, subject.holder) {
            (Quantity::Pool(_), Holder::Unit(unit)) => self.state[unit].sheet,
            _ => subject.sheet,
        };
        self.state.sheets.get(sheet, self.rules.sheets[kind].slot(quantity))
    }

    pub(crate) fn stat(&self, holder: impl Into<Holder>, stat: StatId) -> Fixed {
        self.read(holder.into(), Quantity::Stat(stat))
    }

    #[inline(always)]
    pub(crate) fn pool(&self, holder: impl Into<Holder>, pool: PoolId) -> Fixed {
        self.read(holder.into(), Quantity::Pool(pool))
    }

    /// Whether the face of `holder` may be read. Anything but a card always may.
    #[inline]
    pub(crate) fn may_see(&self, holder: Holder) -> Result<bool, Snag> {
        Ok(!self.is_face_down(holder) || self.insight.peek()?)
    }
}
