//! Exact odds of a file's command.
//!
//! Its rolled `let`s are taken in turn, and each list of dice is grown a die at a time. After every
//! step, the falls that the rest of the command cannot tell apart are merged, and one stands for
//! them all. `views` finds what the rest can tell; `spread` and `repeat` roll a formula every way.

mod repeat;
mod spread;
mod views;

use std::cell::RefCell;
use std::cmp::Ordering;
use std::collections::btree_map::{BTreeMap, Entry};

use self::spread::Lens;
use self::views::{Growth, View};
use super::formula::{Formula, Machine, Operation, Slot, Value, Worked};
use super::rule::{STEP, Typed};
use crate::Refusal;
use crate::odds::{Budget, Distribution, Found, OddsError, Reading};

/// The weight of the rolls that are kept for other falls to use again.
const MOST_KEPT: usize = 500_000;

/// All that matters of a fall.
type Key = Vec<Value>;

/// What is rolled so far, and the items of the rules around a formula.
#[derive(Clone, Default)]
struct Slots(Vec<(Slot, Value)>);

impl Slots {
    /// A copy with one more thing known.
    fn with(&self, slot: Slot, value: &Value) -> Self {
        Self(self.0.iter().cloned().chain([(slot, value.clone())]).collect())
    }
}

/// One fall, which stands for all that have its key.
#[derive(Clone)]
struct Standing<T> {
    key: Key,
    fall: T,
}

impl<T> PartialEq for Standing<T> {
    fn eq(&self, other: &Self) -> bool {
        self.key == other.key
    }
}

impl<T> Eq for Standing<T> {}

impl<T> PartialOrd for Standing<T> {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl<T> Ord for Standing<T> {
    fn cmp(&self, other: &Self) -> Ordering {
        self.key.cmp(&other.key)
    }
}

struct Solver<'a> {
    command: &'a Typed,
    /// For working formulas out, which happens while the rest is lent to a distribution.
    work: RefCell<Budget>,
}

pub(super) fn readings(command: &Typed, budget: &mut Budget) -> Found<Reading> {
    let solver = Solver { command, work: RefCell::new(budget.half()) };
    let settled = |formula| solver.settled(formula);
    let lets = command.rule.lets.iter().map(|it| it.as_ref().map(settled).transpose());
    let lets = &lets.collect::<Result<Vec<_>, _>>()?;
    let ending = &command.ending.formulas().map(settled).collect::<Result<Vec<_>, _>>()?;
    let unrolled = Standing { key: Key::new(), fall: Slots::default() };
    let mut falls = Distribution::certain(unrolled);
    for (slot, formula) in views::rolled(lets, ending) {
        budget.spend(lets.iter().flatten().map(|it| it.size as u64).sum(), 8 * STEP)?;
        let later = views::after(lets, ending, slot);
        falls = solver.roll(falls, lets, (slot, formula), &later, budget)?;
    }
    falls.try_map(|it| solver.run(&it.fall, |machine| Ok(command.ending.judge(machine)?.reading)))
}

impl Solver<'_> {
    /// Each of `falls` with one more `let` rolled, merged where `later` cannot tell them apart.
    fn roll(
        &self,
        falls: Distribution<Standing<Slots>>,
        lets: &[Option<Formula>],
        (slot, formula): (Slot, &Formula),
        later: &[View],
        budget: &mut Budget,
    ) -> Found<Standing<Slots>> {
        let Growth { views: growing, sight, adds } = views::while_growing(lets, later, slot);
        let sums = if adds { growing.len() + 1 } else { 0 };
        // Most falls differ only in what makes no difference to these dice.
        let (earlier, mut spreads) =
            (views::before(lets, formula, &growing, slot), BTreeMap::new());
        let mut kept = 0;
        falls.and_then(budget, |Standing { fall: slots, .. }, budget| {
            let key = |value: &Value| {
                let mut key = self.key(&slots, &[(slot, value)], &growing)?;
                key.push(value.items().map_or(Value::None, |items| (items.len() as i64).into()));
                Ok(key)
            };
            if kept > MOST_KEPT {
                (spreads, kept) = (BTreeMap::new(), 0);
            }
            let values = match spreads.entry(self.key(&slots, &[], &earlier)?) {
                Entry::Occupied(known) => known.into_mut(),
                Entry::Vacant(unknown) => {
                    let lens = Lens { key: &key, sight, sums };
                    let values = self.spread(formula, &slots, lens, budget)?;
                    kept += values.weights.keys().map(|it| it.fall.weight()).sum::<usize>();
                    unknown.insert(values)
                }
            };
            values.clone().try_map(|value| {
                let fall = slots.with(slot, &value.fall);
                Ok(Standing { key: self.key(&fall, &[], later)?, fall })
            })
        })
    }

    fn run<T>(
        &self,
        slots: &Slots,
        work: impl FnOnce(&mut Machine) -> Worked<T>,
    ) -> Result<T, OddsError> {
        self.run_with(slots, &[], work)
    }

    /// `given` are more slots, which may be [spare](Self::spare) ones.
    fn run_with<T>(
        &self,
        slots: &Slots,
        given: &[(Slot, &Value)],
        work: impl FnOnce(&mut Machine) -> Worked<T>,
    ) -> Result<T, OddsError> {
        let mut machine = self.machine(slots, given).map_err(Refusal::from)?;
        let result = work(&mut machine);
        self.work.borrow_mut().spend(machine.steps + 10, STEP)?;
        Ok(result.map_err(Refusal::from)?)
    }

    fn machine(&self, slots: &Slots, given: &[(Slot, &Value)]) -> Worked<Machine<'_, '_>> {
        let Typed { rule, memory, house, .. } = self.command;
        let mut machine = Machine::new(&rule.lets, house, memory.copy(given.len()));
        for (slot, value) in
            slots.0.iter().map(|(slot, it)| (*slot, it)).chain(given.iter().copied())
        {
            let datum = machine.keep(value)?;
            machine.memory.set(slot, datum);
        }
        Ok(machine)
    }

    /// A slot that no formula of the command names.
    fn spare(&self, place: usize) -> Slot {
        self.command.memory.size() + place
    }

    /// `operation` with the values of spare slots for its first `count` arguments.
    fn on_spares(&self, operation: &Operation, count: usize, others: &[Formula]) -> Formula {
        let names = (0..count).map(|place| Formula::name(self.spare(place)));
        Formula::new(operation.clone(), names.chain(others.iter().cloned()).collect())
    }

    /// `formula` without the branches that what was typed rules out, whose views would only keep
    /// falls apart.
    fn settled(&self, formula: &Formula) -> Result<Formula, OddsError> {
        let mut arguments = &formula.arguments[..];
        while let (Operation::If, [condition, result, others @ ..]) =
            (&formula.operation, arguments)
            && condition.is_fixed()
            && condition.items.is_empty()
        {
            match self.run(&Slots::default(), |machine| Ok(machine.holds(condition).ok()))? {
                Some(true) => return self.settled(result),
                Some(false) => arguments = others,
                None => break,
            }
        }
        Ok(match (&formula.operation, arguments) {
            (Operation::If, [otherwise]) => self.settled(otherwise)?,
            (Operation::Name(_), _) => formula.clone(),
            (operation, _) => {
                let arguments = arguments.iter().map(|it| self.settled(it));
                Formula::new(operation.clone(), arguments.collect::<Result<_, _>>()?)
            }
        })
    }

    /// A view may fail where the command would never look at it, so that is only part of the key.
    fn key(
        &self,
        slots: &Slots,
        given: &[(Slot, &Value)],
        views: &[View],
    ) -> Result<Key, OddsError> {
        self.run_with(slots, given, |machine| {
            let mut key = Key::with_capacity(views.len() + 1);
            for view in views {
                key.push(match machine.value(view.formula) {
                    Ok(value) if view.ignores_order => sorted(value),
                    Ok(value) => value,
                    Err(stop) if machine.is_exhausted() => return Err(stop),
                    Err(_) => Value::text("\0"),
                });
            }
            Ok(key)
        })
    }
}

fn sorted(mut value: Value) -> Value {
    if let Value::List(items) = &mut value {
        std::sync::Arc::make_mut(items).sort_unstable();
    }
    value
}
