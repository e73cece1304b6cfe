//! What is known so far of one roll.

use super::Value;

/// Where a hole, a `let` or the item of a rule keeps its value.
pub(in crate::format) type Slot = usize;

/// A `let` is filled in when it is first needed.
#[derive(Clone, Default)]
pub(in crate::format) struct Slots(Vec<Option<Value>>);

impl Slots {
    /// The first are `given`, and there is room for `count`.
    pub(in crate::format) fn new(given: impl IntoIterator<Item = Value>, count: usize) -> Self {
        let mut slots = Vec::with_capacity(count);
        slots.extend(given.into_iter().map(Some));
        Self(slots)
    }

    /// A copy with `count` slots, so that filling them moves nothing.
    pub(in crate::format) fn widened(&self, count: usize) -> Self {
        let mut slots = Vec::with_capacity(count);
        slots.extend_from_slice(&self.0);
        slots.resize_with(count, || None);
        Self(slots)
    }

    #[inline(always)]
    pub(in crate::format) fn get(&self, slot: Slot) -> Option<&Value> {
        self.0.get(slot)?.as_ref()
    }

    #[inline(always)]
    pub(in crate::format) fn set(&mut self, slot: Slot, value: Value) {
        match self.0.get_mut(slot) {
            Some(old) => *old = Some(value),
            None => self.append(slot, value),
        }
    }

    fn append(&mut self, slot: Slot, value: Value) {
        self.0.resize_with(slot, || None);
        self.0.push(Some(value));
    }

    /// A copy with one more thing known.
    pub(in crate::format) fn with(&self, slot: Slot, value: &Value) -> Self {
        let mut slots = self.clone();
        slots.set(slot, value.clone());
        slots
    }
}
