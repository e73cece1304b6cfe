//! Rolls that go on for as long as their dice say.

use std::collections::BTreeMap;

use super::spread::{EXACT, Lens, Spread, items};
use super::views::Sight;
use super::{Slots, Solver, Standing};
use crate::format::formula::{Formula, Slot, Value};
use crate::odds::{Budget, Distribution, OddsError, is_negligible, room_to_draw};
use crate::roller::MOST_IN_A_BATCH;

impl Solver<'_> {
    /// `earned` is how many more dice a wave earns. Where later waves cannot be told apart, their
    /// dice are rolled one by one, which has far fewer cases.
    pub(super) fn explode(
        &self,
        count: u32,
        die: &Distribution<Value>,
        earned: &dyn Fn(&Value) -> Result<i64, OddsError>,
        most: usize,
        lens: Lens,
        budget: &mut Budget,
    ) -> Spread {
        let mut is_one_by_one = lens.sight == Sight::Dice && most > u32::MAX as usize / 2;
        for face in die.weights.keys() {
            is_one_by_one &=
                (0..=MOST_IN_A_BATCH.into()).contains(&earned(&vec![face.clone()].into())?);
        }
        let change = |wave: &Value| {
            Ok(earned(wave)? - if is_one_by_one { items(wave).len() as i64 } else { 0 })
        };
        let of_wave = |wave: &Value| {
            let change: Result<i64, OddsError> = change(wave);
            Ok([(lens.key)(&vec![wave.clone()].into())?, vec![change?.into()]].concat())
        };
        let of_wave = Lens { key: &of_wave, ..EXACT };
        let of_waves = |waves: &Value| {
            let waiting = match items(waves) {
                [.., last] if !is_one_by_one => change(last)?,
                all => i64::from(count) + all.iter().map(change).sum::<Result<i64, _>>()?,
            };
            Ok([(lens.key)(waves)?, vec![waiting.into()]].concat())
        };
        let sums = lens.sums + usize::from(is_one_by_one && lens.sums > 0);
        let largest = if is_one_by_one { 1 } else { u32::MAX };
        let mut waves_by_size = BTreeMap::new();
        self.repeat(
            most,
            largest,
            Lens { key: &of_waves, sums, ..lens },
            budget,
            |size, budget| {
                if size > MOST_IN_A_BATCH {
                    return Err(OddsError::TooCostly);
                }
                if let Some(known) = waves_by_size.get(&size) {
                    return Ok(Distribution::clone(known));
                }
                let waves = self.pool(
                    size,
                    die,
                    if lens.sight == Sight::Waves { EXACT } else { of_wave },
                    budget,
                )?;
                let waves = waves.try_map(|it| of_wave.standing(it.fall))?;
                Ok(waves_by_size.entry(size).or_insert(waves).clone())
            },
        )?
        .try_map(|it| lens.standing(it.fall))
    }

    pub(super) fn again(
        &self,
        dice: &Formula,
        (item, rule): (Slot, &Formula),
        most: usize,
        slots: &Slots,
        lens: Lens,
        budget: &mut Budget,
    ) -> Spread {
        let looks_back = rule.items.contains(&(item + 1));
        let of_results = |results: &Value| {
            let mut backwards = items(results).iter().rev();
            let (latest, before) = (backwards.next(), backwards.next().unwrap_or(&Value::None));
            let goes_on = latest.map_or(Ok(true), |latest| {
                self.run_with(slots, &[(item, latest), (item + 1, before)], |it| it.holds(rule))
            })?;
            let latest = latest.filter(|_| looks_back).cloned();
            Ok([(lens.key)(results)?, vec![latest.into(), goes_on.into()]].concat())
        };
        let of_results =
            Lens { key: &of_results, sums: if looks_back { 0 } else { lens.sums }, ..lens };
        let results =
            self.spread(dice, slots, EXACT, budget)?.try_map(|it| of_results.item(it.fall))?;
        self.repeat(most, 1, of_results, budget, |_, _| Ok(results.clone()))?
            .try_map(|it| lens.standing(it.fall))
    }

    /// Grows lists until more items are negligible. The last part of each key is the size that
    /// `next` is asked for, or 0 for a list that is done. After the first, none is over `largest`.
    fn repeat(
        &self,
        most: usize,
        largest: u32,
        lens: Lens,
        budget: &mut Budget,
        mut next: impl FnMut(u32, &mut Budget) -> Spread,
    ) -> Spread {
        let mut going = Distribution::certain(lens.standing(Vec::new().into())?);
        let mut ended = Distribution::empty();
        for length in 0.. {
            let largest = if length == 0 { u32::MAX } else { largest };
            let size = |it: &Standing<Value>| match it.key.last() {
                Some(&Value::Number(size)) => size.clamp(0, largest.into()) as u32,
                _ => 0,
            };
            let (done, mut rest) = going.split(|it| size(it) == 0 || length >= most);
            ended = ended.union(done, budget)?;
            if is_negligible(&rest.weight(), rest.denominator.value()) {
                break;
            }
            room_to_draw(length as u32)?;
            (going, rest) = (Distribution::empty(), rest.without_the_negligible());
            while let Some(wanted) = rest.weights.keys().next().map(size) {
                budget.spend(rest.len(), 400)?;
                let (alike, others) = rest.split(|it| size(it) == wanted);
                let longer = self.longer(&alike, &next(wanted, budget)?, lens, budget)?;
                (going, rest) = (going.union(longer, budget)?, others);
            }
        }
        Ok(ended)
    }
}
