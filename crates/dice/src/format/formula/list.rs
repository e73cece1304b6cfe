//! The functions of a list.

use std::collections::BTreeSet;

use smallvec::SmallVec;

use super::stop::{MOST_STEPS, TOO_MUCH_WORK, fitting};
use super::{Function, Text, Value, Worked};
use crate::words::words;

/// Lists nest only so deep, since they are compared, shown and freed by recursion.
pub(super) fn list(items: Vec<Value>) -> Worked {
    match items.into() {
        Value::List { depth: 5.., .. } => {
            Err(words("リストの入れ子は4段までです", "lists nest at most 4 deep").into())
        }
        list => Ok(list),
    }
}

/// `other` is the second argument, if the function has one.
#[inline]
pub(super) fn apply(function: Function, items: &[Value], other: &Value) -> Worked {
    Ok(match function {
        Function::Contains => items.contains(other).into(),
        Function::Index => {
            let place = other.number()?.and_then(|it| usize::try_from(it).ok()?.checked_sub(1));
            place.and_then(|place| items.get(place)).cloned().into()
        }
        Function::Len => (items.len() as i64).into(),
        Function::Sum => {
            let add =
                |sum: i64, item: &Value| fitting(sum.checked_add(item.number()?.unwrap_or(0)));
            items.iter().try_fold(0, add)?.into()
        }
        Function::Max | Function::Min => best(function, &mut items.iter())?,
        Function::Highest | Function::Lowest | Function::Sort => sorted(function, items, other)?,
        Function::Reverse => items.iter().rev().cloned().collect(),
        Function::Unique => unique(items),
        Function::First => items.first().cloned().into(),
        Function::Last => items.last().cloned().into(),
        Function::Flat => flat(items),
        _ => join(items, other)?,
    })
}

/// For `Max` and `Min`.
pub(super) fn best(function: Function, items: &mut dyn Iterator<Item = &Value>) -> Worked {
    let mut best = None;
    for item in items {
        if let Some(number) = item.number()? {
            best = function.of_numbers(best.unwrap_or(number), number);
        }
    }
    Ok(best.into())
}

/// The numbers among `items` that `function` keeps, in ascending order.
#[inline(never)]
fn sorted(function: Function, items: &[Value], how_many: &Value) -> Worked {
    let mut numbers = SmallVec::<[i64; 16]>::new();
    for item in items {
        if let Some(number) = item.number()? {
            numbers.push(number);
        }
    }
    numbers.sort_unstable();
    let how_many = how_many.number()?.unwrap_or(0).clamp(0, numbers.len() as i64) as usize;
    let kept = match function {
        Function::Highest => &numbers[numbers.len() - how_many..],
        Function::Lowest => &numbers[..how_many],
        _ => &numbers[..],
    };
    Ok(kept.iter().map(|&number| number.into()).collect())
}

#[inline(never)]
fn unique(items: &[Value]) -> Value {
    let mut seen = BTreeSet::new();
    items.iter().filter(|&item| seen.insert(item)).cloned().collect()
}

#[inline(never)]
fn flat(items: &[Value]) -> Value {
    if let [only @ Value::List { .. }] = items {
        return only.clone();
    }
    let mut all = Vec::new();
    for item in items {
        match item {
            Value::None => {}
            Value::List { items: inner, .. } => all.extend_from_slice(inner),
            _ => all.push(item.clone()),
        }
    }
    all.into()
}

#[inline(never)]
fn join(items: &[Value], between: &Value) -> Worked {
    if between.weight() * items.len() as u64 > MOST_STEPS {
        return Err(TOO_MUCH_WORK.into());
    }
    let joined = Text::written(&|page| {
        for (index, item) in items.iter().enumerate() {
            if index > 0 {
                between.show(page);
            }
            item.show(page);
        }
    });
    Ok(joined.into())
}
