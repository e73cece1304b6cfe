//! A read-only look at a game, for formulas and for every question that changes nothing.

use std::cell::Cell;

use delvekit_dice::Dice;

use crate::chance::Chance;
use crate::def::{Figure, Formula, PoolId, StatId};
use crate::formula::Frame;
use crate::holder::Holder;
use crate::refusal::{Flow, Snag};
use crate::state::State;
use crate::{Fixed, Rules, Unknown};

#[derive(Clone, Copy)]
pub(crate) struct World<'a> {
    pub(crate) rules: &'a Rules,
    pub(crate) state: &'a State,
    pub(crate) sight: Sight<'a>,
}

/// What a formula gets when it reads a card that the player has not seen.
#[derive(Clone, Copy)]
pub(crate) enum Sight<'a> {
    /// Nothing, so that no legal command, refusal or score can give the card away.
    Player,
    /// The truth, which counts as new information. Only here can dice be rolled.
    Acting(&'a Cell<Chance>),
    /// The truth, for the engine's own bookkeeping.
    All,
}

impl<'a> World<'a> {
    pub(crate) fn new(rules: &'a Rules, state: &'a State) -> Self {
        Self { rules, state, sight: Sight::Player }
    }

    pub(crate) fn seeing_all(self) -> Self {
        Self { sight: Sight::All, ..self }
    }

    /// A frame in which `holder` is the user, the target and everyone else.
    #[inline]
    pub(crate) fn frame(&self, holder: impl Into<Holder>) -> Frame {
        Frame::of(self.state.subject(holder.into()))
    }

    #[inline(always)]
    pub(crate) fn value(&self, formula: &Formula, frame: &Frame) -> Flow<Fixed> {
        formula.value(self, frame)
    }

    /// A value cut toward zero, as every amount is.
    #[inline(always)]
    pub(crate) fn amount(&self, formula: &Formula, frame: &Frame) -> Flow<Fixed> {
        Ok(self.value(formula, frame)?.trunc())
    }

    #[inline(always)]
    pub(crate) fn holds(&self, formula: &Formula, frame: &Frame) -> Flow<bool> {
        Ok(self.value(formula, frame)?.is_true())
    }

    /// Whether a condition holds or there is none.
    #[inline(always)]
    pub(crate) fn allows(&self, condition: &Option<Formula>, frame: &Frame) -> Flow<bool> {
        Ok(condition.is_none() || self.meets(condition, frame)?)
    }

    /// Whether there is a condition and it holds.
    #[inline(always)]
    pub(crate) fn meets(&self, condition: &Option<Formula>, frame: &Frame) -> Flow<bool> {
        let Some(condition) = condition else { return Ok(false) };
        self.holds(condition, frame)
    }

    #[inline]
    pub(crate) fn read(&self, holder: Holder, figure: Figure) -> Fixed {
        let slot = self.rules.sheets[holder.kind()].slot(figure);
        self.state.sheets.get(self.state.subject(holder).sheet, slot)
    }

    pub(crate) fn stat(&self, holder: impl Into<Holder>, stat: StatId) -> Fixed {
        self.read(holder.into(), Figure::Stat(stat))
    }

    #[inline]
    pub(crate) fn pool(&self, holder: impl Into<Holder>, pool: PoolId) -> Fixed {
        self.read(holder.into(), Figure::Pool(pool))
    }

    /// Whether the face of `holder` may be read. Anything but a card always may.
    #[inline]
    pub(crate) fn may_see(&self, holder: Holder) -> Result<bool, Snag> {
        Ok(!self.is_face_down(holder) || self.peek()?)
    }

    /// Whether something that the player has not seen may be read.
    pub(crate) fn peek(&self) -> Result<bool, Snag> {
        match self.sight {
            Sight::Player => Ok(false),
            Sight::Acting(_) => {
                self.with_chance(|chance| chance.learn(Unknown::Reveal)).map(|()| true)
            }
            Sight::All => Ok(true),
        }
    }

    /// The sum of some dice.
    #[inline]
    pub(crate) fn roll(&self, dice: Dice) -> Result<u32, Snag> {
        self.with_chance(|chance| chance.throw(dice))
    }

    #[inline]
    fn with_chance<T>(&self, ask: impl FnOnce(&mut Chance) -> Result<T, Snag>) -> Result<T, Snag> {
        let Sight::Acting(cell) = self.sight else { return Err(Snag::Roll) };
        let mut chance = cell.take();
        let answer = ask(&mut chance);
        cell.set(chance);
        answer
    }
}
