//! Every way that one formula can fall.

use super::views::{Sight, Treatment, is_a_sum, treatment};
use super::{Key, Slots, Solver, Standing};
use crate::Refusal;
use crate::format::formula::{Fold, Formula, Function, Operation, Value, batch, most_results};
use crate::notation::Batch;
use crate::odds::{Budget, Distribution, Found, OddsError};

type Keyed = Result<Key, OddsError>;
pub(super) type Spread = Found<Standing<Value>>;

/// Says which falls may be merged. If it gives two lists one key, it must still do so after the
/// same items are added to both.
#[derive(Clone, Copy)]
pub(super) struct Lens<'a> {
    pub(super) key: &'a dyn Fn(&Value) -> Keyed,
    pub(super) sight: Sight,
    /// Unless it is 0, this many parts of the key are sums over the items, and the last item alone
    /// decides the rest.
    pub(super) sums: usize,
}

pub(super) const EXACT: Lens =
    Lens { key: &|value| Ok(vec![value.clone()]), sight: Sight::Waves, sums: 0 };

impl Lens<'_> {
    pub(super) fn standing(self, fall: Value) -> Result<Standing<Value>, OddsError> {
        Ok(Standing { key: (self.key)(&fall)?, fall })
    }

    /// An item, under the key of the list that has it alone.
    pub(super) fn item(self, fall: Value) -> Result<Standing<Value>, OddsError> {
        Ok(Standing { key: (self.key)(&vec![fall.clone()].into())?, fall })
    }

    /// The key of a list with one more item, if theirs are enough to tell.
    fn added(self, list: &Key, item: &Key) -> Option<Key> {
        let part = |(place, parts): (usize, (&Value, &Value))| match parts {
            (_, last) if place >= self.sums => Some(last.clone()),
            (Value::Number(so_far), Value::Number(more)) => {
                so_far.checked_add(*more).map(Value::Number)
            }
            _ => None,
        };
        (self.sums > 0).then(|| list.iter().zip(item).enumerate().map(part).collect())?
    }
}

pub(super) fn items(list: &Value) -> &[Value] {
    list.items().unwrap_or_default()
}

impl Solver<'_> {
    pub(super) fn spread(
        &self,
        formula: &Formula,
        slots: &Slots,
        lens: Lens,
        budget: &mut Budget,
    ) -> Spread {
        let certain = |value| Ok(Distribution::certain(lens.standing(value)?));
        if !formula.rolls {
            return certain(self.run(slots, |machine| machine.value(formula))?);
        }
        match (&formula.operation, &formula.arguments[..]) {
            (Operation::If, branches) => self.branches(branches, slots, lens, budget),
            (&Operation::Again(item), [dice, rule, most]) => {
                let most = most_results(self.run(slots, |machine| machine.number(most))?);
                self.again(dice, (item, rule), most, slots, lens, budget)
            }
            (&Operation::Each(Fold::Map, item), [list, rule]) if rule.rolls => {
                self.spread(list, slots, EXACT, budget)?.and_then(budget, |list, budget| {
                    let mut mapped = certain(Vec::new().into())?;
                    for value in list.fall.items().map_err(Refusal::from)? {
                        let added = self
                            .spread(rule, &slots.with(item, value), EXACT, budget)?
                            .try_map(|it| lens.item(it.fall))?;
                        mapped = self.longer(&mapped, &added, lens, budget)?;
                    }
                    Ok(mapped)
                })
            }
            (Operation::Die | Operation::Roll | Operation::Explode(_), arguments) => {
                let dice = &arguments[..arguments.len().min(2)];
                self.together(dice, slots, budget)?.and_then(budget, |values, budget| {
                    self.dice(formula, &values, slots, lens, budget)
                })
            }
            (_, [list, others @ ..])
                if matches!(formula.operation, Operation::Each(..))
                    || treatment(formula) != Treatment::Other
                        && others.iter().all(|it| !it.rolls) =>
            {
                self.of_list(formula, list, slots, lens, budget)
            }
            (operation, arguments) => {
                let applied = self.on_spares(operation, arguments.len(), &[]);
                self.together(arguments, slots, budget)?.try_map(|values| {
                    let given = Vec::from_iter((self.spare(0)..).zip(&values));
                    lens.standing(self.run_with(slots, &given, |it| it.value(&applied))?)
                })
            }
        }
    }

    /// The values of all of `formulas`.
    fn together(
        &self,
        formulas: &[Formula],
        slots: &Slots,
        budget: &mut Budget,
    ) -> Found<Vec<Value>> {
        formulas.iter().try_fold(Distribution::certain(Vec::new()), |so_far, formula| {
            let next = self.spread(formula, slots, EXACT, budget)?;
            so_far.combine(&next, 2 * formulas.len() as u64, budget, |so_far, next| {
                Ok([&so_far[..], &next.key].concat())
            })
        })
    }

    fn branches(
        &self,
        mut branches: &[Formula],
        slots: &Slots,
        lens: Lens,
        budget: &mut Budget,
    ) -> Spread {
        let (mut reached, mut ended) = (Distribution::certain(()), Distribution::empty());
        let nothing = Formula::constant(Value::None);
        while !reached.is_empty() {
            let (holds, result) = match branches {
                [condition, result, others @ ..] => {
                    branches = others;
                    (
                        self.spread(condition, slots, EXACT, budget)?.map(|it| it.fall.is_true()),
                        result,
                    )
                }
                last => (Distribution::certain(true), last.first().unwrap_or(&nothing)),
            };
            let holds = reached.combine(&holds, 1, budget, |(), &holds| Ok(holds))?;
            let (taken, passed) = holds.split(|&holds| holds);
            let results =
                taken.and_then(budget, |_, budget| self.spread(result, slots, lens, budget))?;
            (reached, ended) = (passed.map(drop), ended.union(results, budget)?);
        }
        Ok(ended)
    }

    /// For an operation on `list`, which is all in it that rolls.
    fn of_list(
        &self,
        formula: &Formula,
        list: &Formula,
        slots: &Slots,
        lens: Lens,
        budget: &mut Budget,
    ) -> Spread {
        let applied = self.on_spares(&formula.operation, 1, &formula.arguments[1..]);
        let operate =
            |list: &Value| self.run_with(slots, &[(self.spare(0), list)], |it| it.value(&applied));
        let passes = treatment(formula) == Treatment::Passes
            || matches!(formula.operation, Operation::Call(Function::Sort));
        let key = |list: &Value| {
            if passes { (lens.key)(&operate(list)?) } else { Ok(vec![operate(list)?]) }
        };
        let sums = if passes { lens.sums } else { is_a_sum(formula).into() };
        let sight = match formula.operation {
            Operation::Call(Function::Flat) => Sight::Dice,
            Operation::Call(Function::Len) => Sight::Places,
            _ => Sight::Waves,
        };
        let inner = Lens { key: &key, sight, sums };
        self.spread(list, slots, inner, budget)?.try_map(|it| lens.standing(operate(&it.fall)?))
    }

    /// Each of `lists` with each of `added` at its end, which are keyed as by [`Lens::item`].
    pub(super) fn longer(
        &self,
        lists: &Distribution<Standing<Value>>,
        added: &Distribution<Standing<Value>>,
        lens: Lens,
        budget: &mut Budget,
    ) -> Spread {
        lists.combine(added, 16, budget, |list, added| {
            self.work.borrow_mut().spend(items(&list.fall).len() as u64 + 80, 12)?;
            let fall = items(&list.fall).iter().chain([&added.fall]).cloned().collect();
            match lens.added(&list.key, &added.key) {
                Some(key) => Ok(Standing { key, fall }),
                None => lens.standing(fall),
            }
        })
    }

    fn dice(
        &self,
        formula: &Formula,
        values: &[Value],
        slots: &Slots,
        lens: Lens,
        budget: &mut Budget,
    ) -> Spread {
        let one = Value::Number(1);
        let (count, sides) =
            if let [count, sides] = values { (count, sides) } else { (&one, &values[0]) };
        let asked = || batch(count.number()?, sides.number()?);
        let (count, sides) = asked().map_err(Refusal::from)?;
        let sides = if count == 0 { 1 } else { sides };
        Batch::new(&count.into(), &sides.into()).map_err(Refusal::from)?;
        let die = Distribution::die(sides, |face| Value::from(i64::from(face)), budget)?;
        match (&formula.operation, &formula.arguments[..]) {
            (Operation::Die, _) => die.try_map(|face| lens.standing(face)),
            (&Operation::Explode(item), [_, _, rule, most]) => {
                let most = most_results(self.run(slots, |machine| machine.number(most))?);
                let sum = Operation::Each(Fold::Sum, item);
                let sum = self.on_spares(&sum, 1, std::slice::from_ref(rule));
                let earned = |wave: &Value| {
                    let earned =
                        self.run_with(slots, &[(self.spare(0), wave)], |it| it.number(&sum));
                    Ok(earned?.unwrap_or(0))
                };
                self.explode(count, &die, &earned, most, lens, budget)
            }
            _ => self.pool(count, &die, lens, budget),
        }
    }

    pub(super) fn pool(
        &self,
        count: u32,
        die: &Distribution<Value>,
        lens: Lens,
        budget: &mut Budget,
    ) -> Spread {
        let die = die.clone().try_map(|face| lens.item(face))?;
        let none = Distribution::certain(lens.standing(Vec::new().into())?);
        (0..count).try_fold(none, |lists, _| self.longer(&lists, &die, lens, budget))
    }
}
