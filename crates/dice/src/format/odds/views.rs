//! What the value, verdicts and flags of a command can see of its dice.

use std::collections::BTreeSet;

use crate::format::formula::{Fold, Formula, Function, Operation, Slot};

type Lets = [Option<Formula>];

/// A formula that some of the dice are seen through.
#[derive(Clone, Copy)]
pub(super) struct View<'a> {
    pub(super) formula: &'a Formula,
    /// Whether, if it is a list, the order of its items makes no difference.
    pub(super) ignores_order: bool,
}

/// How an operation treats its first argument, where that is a list.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Treatment {
    /// Its result for a longer list follows from its result for each part, in any order.
    Summarises,
    /// It gives the items one by one, perhaps changed or left out.
    Passes,
    Other,
}

pub(super) fn treatment(formula: &Formula) -> Treatment {
    use Function as F;
    match formula.operation {
        Operation::Call(F::Max | F::Min) if formula.arguments.len() > 1 => Treatment::Other,
        Operation::Call(
            F::Sum | F::Len | F::Max | F::Min | F::Highest | F::Lowest | F::Contains | F::Sort,
        )
        | Operation::Each(Fold::Sum | Fold::Count | Fold::Any | Fold::All, _) => {
            Treatment::Summarises
        }
        Operation::Call(F::Reverse | F::Flat) | Operation::Each(Fold::Filter | Fold::Map, _) => {
            Treatment::Passes
        }
        _ => Treatment::Other,
    }
}

/// Goes down from `views`, through the `let`s that they name, wherever `visit` says to.
fn walk<'a>(lets: &'a Lets, mut views: Vec<View<'a>>, mut visit: impl FnMut(View<'a>) -> bool) {
    let mut seen = BTreeSet::new();
    while let Some(view @ View { formula, ignores_order }) = views.pop() {
        if let Operation::Name(slot) = formula.operation {
            if seen.insert((slot, ignores_order)) && visit(view) {
                views.extend(lets[slot].iter().map(|formula| View { formula, ignores_order }));
            }
        } else if visit(view) {
            for (place, argument) in formula.arguments.iter().enumerate() {
                let is_last = place + 1 == formula.arguments.len();
                let ignores_order = match (treatment(formula), &formula.operation) {
                    (Treatment::Summarises, _) => place == 0,
                    (Treatment::Passes, _) => ignores_order && place == 0,
                    (
                        _,
                        Operation::Call(Function::Add | Function::Unique) | Operation::Otherwise,
                    ) => ignores_order,
                    (_, Operation::If) => ignores_order || place % 2 == 0 && !is_last,
                    (_, Operation::Call(Function::Not)) => true,
                    _ => false,
                };
                views.push(View { formula: argument, ignores_order });
            }
        }
    }
}

fn roots(ending: &[Formula]) -> Vec<View<'_>> {
    ending.iter().map(|formula| View { formula, ignores_order: true }).collect()
}

/// The `let`s whose dice matter to more than the text, each after those that it needs.
pub(super) fn rolled<'a>(lets: &'a Lets, ending: &'a [Formula]) -> Vec<(Slot, &'a Formula)> {
    let mut named = BTreeSet::new();
    walk(lets, roots(ending), |view| {
        if let Operation::Name(slot) = view.formula.operation {
            named.insert(slot);
        }
        true
    });
    let rolling = |slot: Slot| Some((slot, lets[slot].as_ref().filter(|it| it.rolls)?));
    named.into_iter().filter_map(rolling).collect()
}

/// The largest parts of what is left to do that are known once `slot` is rolled.
pub(super) fn after<'a>(lets: &'a Lets, ending: &'a [Formula], slot: Slot) -> Vec<View<'a>> {
    known(lets, roots(ending), slot + 1)
}

/// All that the roll of `formula` into `slot`, as it is seen through `views`, takes from earlier
/// rolls.
pub(super) fn before<'a>(
    lets: &'a Lets,
    formula: &'a Formula,
    views: &[View<'a>],
    slot: Slot,
) -> Vec<View<'a>> {
    known(lets, [views, &[View { formula, ignores_order: false }]].concat(), slot)
}

/// The largest parts of `roots` that depend on dice, and only on those of slots under `end`.
fn known<'a>(lets: &'a Lets, roots: Vec<View<'a>>, end: Slot) -> Vec<View<'a>> {
    let mut views = Vec::new();
    walk(lets, roots, |view @ View { formula, .. }| {
        let is_known = formula.last_roll < Some(end) && !formula.rolls && formula.items.is_empty();
        views.extend((is_known && formula.last_roll.is_some()).then_some(view));
        !is_known && formula.last_roll.is_some()
    });
    views
}

/// How much of a list of waves is seen, from the most to the least.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Sight {
    /// Whole waves.
    Waves,
    /// Each die, and which wave it is in.
    Places,
    /// Each die, and at most whether it is in the first wave.
    Dice,
}

/// Views that decide all later ones, however a list goes on.
pub(super) struct Growth<'a> {
    pub(super) views: Vec<View<'a>>,
    pub(super) sight: Sight,
    /// Whether each is a sum over the items.
    pub(super) adds: bool,
}

pub(super) fn is_a_sum(formula: &Formula) -> bool {
    use Operation::{Call, Each};
    matches!(
        formula.operation,
        Call(Function::Sum | Function::Len) | Each(Fold::Sum | Fold::Count, _)
    )
}

/// For the list in `slot`.
pub(super) fn while_growing<'a>(lets: &'a Lets, later: &[View<'a>], slot: Slot) -> Growth<'a> {
    let (mut views, mut sight, mut adds) = (Vec::new(), Sight::Dice, true);
    walk(lets, later.to_vec(), |view @ View { formula, .. }| {
        if formula.last_roll != Some(slot) {
            return false;
        }
        if matches!(formula.operation, Operation::Name(it) if it == slot) {
            views.push(view);
            (sight, adds) = (Sight::Waves, false);
            return false;
        }
        let is_summary = treatment(formula) == Treatment::Summarises && formula.items.is_empty();
        match is_summary.then(|| of_first(lets, formula, slot)).flatten() {
            Some(level) => {
                let counts = matches!(formula.operation, Operation::Call(Function::Len));
                sight = sight.min(match level {
                    Level::Dice(sight) => sight,
                    Level::Whole if counts => Sight::Places,
                    Level::Whole | Level::Waves => Sight::Waves,
                });
                adds &= is_a_sum(formula) && takes_all(lets, &formula.arguments[0], slot);
                views.push(View { formula, ignores_order: false });
                false
            }
            None => true,
        }
    });
    Growth { views, sight, adds }
}

/// Whether a list that has a [`Level`] is made from every item in `slot`, and from nothing else.
fn takes_all(lets: &Lets, formula: &Formula, slot: Slot) -> bool {
    match formula.operation {
        Operation::Name(it) => {
            it == slot || lets[it].as_ref().is_some_and(|it| takes_all(lets, it, slot))
        }
        Operation::Call(Function::First | Function::Last | Function::Add) => false,
        _ => formula.arguments.first().is_some_and(|list| takes_all(lets, list, slot)),
    }
}

/// What a list that is made from a list of waves holds.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Level {
    Whole,
    /// Something of each wave.
    Waves,
    /// Something of each die.
    Dice(Sight),
}

/// The level of the first argument, if the others do not depend on `slot`.
fn of_first(lets: &Lets, formula: &Formula, slot: Slot) -> Option<Level> {
    let (first, others) = formula.arguments.split_first()?;
    others.iter().all(|it| it.last_roll < Some(slot)).then(|| level(lets, first, slot))?
}

/// Nothing, unless `formula` is the list in `slot` with its items passed on one by one.
fn level(lets: &Lets, formula: &Formula, slot: Slot) -> Option<Level> {
    match (&formula.operation, &formula.arguments[..]) {
        (&Operation::Name(it), _) if it == slot => Some(Level::Whole),
        (&Operation::Name(it), _) => level(lets, lets[it].as_ref().filter(|it| !it.rolls)?, slot),
        (&Operation::Call(end @ (Function::First | Function::Last)), _) => {
            let sight = if end == Function::First { Sight::Dice } else { Sight::Places };
            (of_first(lets, formula, slot)? == Level::Whole).then_some(Level::Dice(sight))
        }
        (Operation::Call(Function::Add), [left, right]) if left.last_roll < Some(slot) => {
            level(lets, right, slot).map(|it| if it == Level::Whole { Level::Waves } else { it })
        }
        (operation, _) => {
            let passes = treatment(formula) == Treatment::Passes
                || matches!(operation, Operation::Call(Function::Sort | Function::Add));
            Some(match (passes.then(|| of_first(lets, formula, slot))??, operation) {
                (Level::Whole, Operation::Call(Function::Flat)) => Level::Dice(Sight::Dice),
                (dice @ Level::Dice(_), _) => dice,
                _ => Level::Waves,
            })
        }
    }
}
