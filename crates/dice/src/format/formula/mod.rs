//! Formulas and templates.
//!
//! `parser` reads a `Formula`, whose every operation has its `code`. A `Machine` runs that on
//! `Datum`s, which point into the `Memory` of one roll, and a `Writer` shows the result. A `Value`
//! is what outlives a memory.

mod code;
mod datum;
mod function;
mod machine;
mod memory;
mod parser;
mod stop;
mod text;
mod value;
mod writer;

use std::sync::Arc;

pub(super) use code::{batch, most_results};
pub(super) use datum::Datum;
pub(super) use function::Function;
pub(super) use machine::Machine;
pub(super) use memory::{Memory, Slot};
pub(super) use parser::{Names, formula, template};
pub(super) use stop::{Stop, Worked};
pub(super) use text::Text;
pub(super) use value::Value;
pub(super) use writer::Writer;

use super::table::Table;

/// Of a constant list that is made as it is read.
const MOST_WEIGHT: usize = 1000;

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

#[derive(Clone)]
pub(super) struct Formula {
    pub(super) operation: Operation,
    pub(super) arguments: Arc<[Self]>,
    /// Whether it draws dice itself, which naming a `let` that does is not.
    pub(super) rolls: bool,
    /// The last of the rolled `let`s that it depends on.
    pub(super) last_roll: Option<Slot>,
    /// The items of rules around it that it names.
    pub(super) items: Vec<Slot>,
    /// With the `let`s that it names.
    pub(super) depth: usize,
    /// In operations.
    pub(super) size: usize,
    /// Of a name. Any other formula has one that no memory reaches.
    slot: Slot,
    /// Unknown, but for a constant that needs no memory.
    constant: Datum,
    code: code::Code,
}

impl Formula {
    pub(super) fn new(operation: Operation, arguments: Vec<Self>) -> Self {
        use Operation::{Again, Die, Each, Explode, Roll};
        if let Some(list) = constant_list(&operation, &arguments) {
            return Self::constant(list);
        }
        let mut items: Vec<_> = arguments.iter().flat_map(|it| &it.items).copied().collect();
        match operation {
            Each(_, own) | Explode(own) => items.retain(|&item| item != own),
            Again(own) => items.retain(|&item| item != own && item != own + 1),
            _ => {}
        }
        items.sort_unstable();
        items.dedup();
        let rolls =
            matches!(operation, Die | Roll | Explode(_)) || arguments.iter().any(|it| it.rolls);
        Self {
            rolls,
            slot: if let Operation::Name(slot) = operation { slot } else { Slot::MAX },
            constant: match &operation {
                Operation::Constant(value) => Datum::of_small(value).unwrap_or(Datum::UNKNOWN),
                _ => Datum::UNKNOWN,
            },
            code: code::of(&operation, &arguments),
            last_roll: arguments.iter().filter_map(|it| it.last_roll).max(),
            depth: 1 + arguments.iter().map(|it| it.depth).max().unwrap_or(0),
            size: 1 + arguments.iter().map(|it| it.size).sum::<usize>(),
            items,
            operation,
            arguments: arguments.into(),
        }
    }

    pub(super) fn constant(value: impl Into<Value>) -> Self {
        Self::new(Operation::Constant(value.into()), Vec::new())
    }

    pub(super) fn name(slot: Slot) -> Self {
        Self::new(Operation::Name(slot), Vec::new())
    }

    /// The name of a `let` that has this formula in `slot`.
    pub(super) fn named(&self, slot: Slot) -> Self {
        let last_roll = if self.rolls { Some(slot) } else { self.last_roll };
        Self { last_roll, depth: self.depth + 1, ..Self::name(slot) }
    }

    /// The slot of what its rule calls `it`.
    fn item(&self) -> Slot {
        match self.operation {
            Operation::Each(_, item) | Operation::Again(item) | Operation::Explode(item) => item,
            _ => self.slot,
        }
    }

    /// Whether its value is known before any die is rolled.
    pub(super) fn is_fixed(&self) -> bool {
        !self.rolls && self.last_roll.is_none()
    }
}

/// A small list that is the same in every roll is made once.
fn constant_list(operation: &Operation, arguments: &[Formula]) -> Option<Value> {
    let Operation::Call(function @ (Function::List | Function::Range)) = operation else {
        return None;
    };
    let values = arguments.iter().map(|it| match &it.operation {
        Operation::Constant(value) => Some(value.clone()),
        _ => None,
    });
    let list: Value = match (function, &values.collect::<Option<Vec<_>>>()?[..]) {
        (Function::List, items) => items.to_vec().into(),
        (_, &[Value::Number(from @ 0..=20), Value::Number(to @ 0..=20)]) => {
            (from..=to).map(Value::from).collect()
        }
        _ => return None,
    };
    (list.weight() <= MOST_WEIGHT).then_some(list)
}
