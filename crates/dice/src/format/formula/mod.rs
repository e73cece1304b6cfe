//! Formulas and templates: their values, their tree, and how they are read and worked out.

mod arithmetic;
mod function;
mod machine;
mod parser;
mod value;

use std::sync::Arc;

pub(super) use function::Function;
pub(super) use machine::{Machine, Slots, Stop, Worked};
pub(super) use parser::{Names, formula, template};
pub(super) use value::Value;

use super::table::Table;

/// Where a hole, a `let` or the item of a rule keeps its value.
pub(super) type Slot = usize;

#[derive(Clone, Debug)]
pub(super) enum Operation {
    Constant(Value),
    Name(Slot),
    /// Conditions and their results in turn, and then what it is if none holds.
    If,
    /// A number from 0, and then the things that it picks among.
    Pick,
    /// `??`.
    Otherwise,
    Call(Function),
    /// A list, and a rule about the item in the slot.
    Each(Fold, Slot),
    Die,
    Roll,
    /// Dice, a rule and the most results. The slot has the latest, and the next the one before.
    Again(Slot),
    /// A count, the sides, a rule about the die in the slot, and the most waves.
    Explode(Slot),
    /// The key of one of these tables, and a roll. With no roll, it is the table's title.
    Row(Arc<[Arc<Table>]>),
    /// Pieces of text, run together.
    Template,
    /// Pieces of text, with the separator between those that are not empty.
    Parts,
    /// The Japanese, then the English.
    Translated,
}

/// What is made of a rule's value for each item.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Fold {
    Sum,
    Count,
    Any,
    All,
    Filter,
    Map,
}

#[derive(Clone, Debug)]
pub(super) struct Formula {
    pub(super) operation: Operation,
    pub(super) arguments: Vec<Self>,
    /// Whether it draws dice itself, which naming a `let` that does is not.
    pub(super) rolls: bool,
    /// The last of the rolled `let`s that it depends on.
    pub(super) last_roll: Option<Slot>,
    /// The items of rules around it that it names.
    pub(super) items: Vec<Slot>,
    /// Whether it only works on numbers, given that its names are numbers.
    pub(super) is_arithmetic: bool,
    /// With the `let`s that it names.
    pub(super) depth: usize,
    /// In operations.
    pub(super) size: usize,
}

impl Formula {
    pub(super) fn new(operation: Operation, arguments: Vec<Self>) -> Self {
        use Operation::{Again, Die, Each, Explode, Roll};
        let mut items: Vec<_> = arguments.iter().flat_map(|it| &it.items).copied().collect();
        if let Each(_, own) | Again(own) | Explode(own) = operation {
            items.retain(|&item| item != own && item != own + 1);
        }
        items.sort_unstable();
        items.dedup();
        Self {
            rolls: matches!(operation, Die | Roll | Explode(_))
                || arguments.iter().any(|it| it.rolls),
            is_arithmetic: arithmetic::covers(&operation, arguments.len())
                && arguments.iter().all(|it| it.is_arithmetic),
            last_roll: arguments.iter().filter_map(|it| it.last_roll).max(),
            depth: 1 + arguments.iter().map(|it| it.depth).max().unwrap_or(0),
            size: 1 + arguments.iter().map(|it| it.size).sum::<usize>(),
            items,
            operation,
            arguments,
        }
    }

    pub(super) fn constant(value: impl Into<Value>) -> Self {
        Self::new(Operation::Constant(value.into()), Vec::new())
    }

    pub(super) fn name(slot: Slot) -> Self {
        Self::new(Operation::Name(slot), Vec::new())
    }

    /// Whether its value is known before any die is rolled.
    pub(super) fn is_fixed(&self) -> bool {
        !self.rolls && self.last_roll.is_none()
    }
}
