//! What units have been told to do, and have not yet done.

use smallvec::SmallVec;

use super::deck::CardId;
use super::holder::Holder;
use super::unit::UnitRef;
use crate::base::clone_by_field;
use crate::def::SkillId;

/// One unit gives this many orders in a round at most.
pub(crate) const MOST_ORDERS: u32 = 16;

/// What a skill is aimed at, each once.
pub(crate) type Aims = SmallVec<[Holder; 4]>;

#[derive(Clone, Debug)]
pub(crate) struct Order {
    pub(crate) unit: UnitRef,
    pub(crate) skill: SkillId,
    /// The copy of it that is played, if it is a card.
    pub(crate) card: Option<CardId>,
    /// Empty where the skill picks for itself, or is to be aimed by the unit's list.
    pub(crate) aims: Aims,
}

#[derive(Debug, Default)]
pub(crate) struct Orders {
    /// The secret ones of this round, in the order given.
    declared: Vec<Order>,
    /// Whose turns are still to come in this round, the next last.
    queue: Vec<UnitRef>,
    /// An order whose several targets are still being chosen.
    pub(crate) aiming: Option<Order>,
}

clone_by_field!(Orders { declared, queue, aiming });

impl Orders {
    pub(crate) fn declared(&self) -> &[Order] {
        &self.declared
    }

    pub(crate) fn of(&self, unit: UnitRef) -> impl Iterator<Item = &Order> {
        self.declared.iter().filter(move |it| it.unit == unit)
    }

    pub(crate) fn declare(&mut self, order: Order) {
        self.declared.push(order);
    }

    pub(crate) fn take_next_of(&mut self, unit: UnitRef) -> Option<Order> {
        self.declared.iter().position(|it| it.unit == unit).map(|it| self.declared.remove(it))
    }

    pub(crate) fn cancel(&mut self, unit: UnitRef) {
        self.declared.retain(|it| it.unit != unit);
    }

    /// Whatever is aimed at one unit goes to another.
    pub(crate) fn divert(&mut self, from: UnitRef, to: UnitRef) {
        let aims = self.declared.iter_mut().flat_map(|it| &mut it.aims);
        aims.filter(|it| **it == from.into()).for_each(|it| *it = to.into());
    }

    /// The next first.
    pub(crate) fn queue(&self) -> impl Iterator<Item = UnitRef> {
        self.queue.iter().rev().copied()
    }

    pub(crate) fn line_up(&mut self, units: impl DoubleEndedIterator<Item = UnitRef>) {
        self.queue.clear();
        self.queue.extend(units.rev());
    }

    pub(crate) fn take_next_in_line(&mut self) -> Option<UnitRef> {
        self.queue.pop()
    }

    pub(crate) fn clear(&mut self) {
        self.declared.clear();
        self.queue.clear();
        self.aiming = None;
    }

    pub(super) fn forget_card(&mut self, card: CardId) {
        self.declared.retain(|it| it.card != Some(card));
        let aims = self.declared.iter_mut().flat_map(|it| &mut it.aims);
        aims.filter(|it| **it == Holder::Card(card)).for_each(|it| *it = Holder::Nobody);
    }

    pub(super) fn forget(&mut self, leaves: impl Fn(UnitRef) -> bool) {
        self.declared.retain(|it| !leaves(it.unit));
        let aims = self.declared.iter_mut().flat_map(|it| &mut it.aims);
        aims.filter(|it| it.unit().is_some_and(&leaves)).for_each(|it| *it = Holder::Nobody);
        self.queue.retain(|&it| !leaves(it));
    }
}
