//! Odds of the common commands that count or compare their dice instead of adding them.

use super::distribution::{Distribution, Found};
use super::reading::Reading;
use super::{Budget, pool};
use crate::notation::{Barabara, Batch, Choice, Reroll, Tally, Upper};

pub(super) fn barabara(command: &Barabara, budget: &mut Budget) -> Found<Reading> {
    let Some(success) = &command.success else {
        let die = |sides, budget: &mut _| Distribution::die(sides, i64::from, budget);
        return Ok(highest(&command.groups, budget, die)?.map(Reading::number));
    };
    total(&command.groups, budget, |Batch { count, sides }, budget| {
        pool::sum(
            count,
            &Distribution::die(sides, |face| success.holds(face).into(), budget)?,
            budget,
        )
    })
}

pub(super) fn reroll(command: &Reroll, budget: &mut Budget) -> Found<Reading> {
    let score = |face| command.success.as_ref().is_some_and(|success| success.holds(face)).into();
    total(&command.groups, budget, |batch, budget| {
        let die = Distribution::die(batch.sides, |face| face, budget)?;
        let (again, last) = die.split(|&face| command.again.holds(face));
        pool::with_rerolls(batch.count, &again.map(score), &last.map(score), budget)
    })
}

pub(super) fn upper(command: &Upper, budget: &mut Budget) -> Found<Reading> {
    let chain = |sides, budget: &mut Budget| {
        let die = Distribution::die(sides, i64::from, budget)?;
        let (again, last) = die.split(|&face| face >= command.threshold.into());
        pool::with_rerolls(1, &again, &last, budget)
    };
    let Some(success) = &command.success else {
        let highest = highest(&command.groups, budget, chain)?;
        return Ok(highest.plus(&command.modifier)?.map(Reading::number));
    };
    total(&command.groups, budget, |batch, budget| {
        let passes = chain(batch.sides, budget)?
            .plus(&command.modifier)?
            .map(|score| success.holds(score).into());
        pool::sum(batch.count, &passes, budget)
    })
}

/// How many dice show one given face.
pub(super) fn tally(command: &Tally, budget: &mut Budget) -> Found<Reading> {
    let die = Distribution::die(command.batch.sides, |face| (face == 1).into(), budget)?;
    Ok(pool::sum(command.batch.count, &die, budget)?.map(Reading::number))
}

/// The place of the first pick. Every other pick is as likely to be any item.
pub(super) fn choice(command: &Choice, budget: &mut Budget) -> Found<Reading> {
    Distribution::die(command.items.len() as u32, Reading::number, budget)
}

fn total(
    groups: &[Batch],
    budget: &mut Budget,
    score: impl Fn(Batch, &mut Budget) -> Found<i64>,
) -> Found<Reading> {
    Ok(across(groups, |sum, more| sum + more, budget, score)?.map(Reading::number))
}

fn highest(
    groups: &[Batch],
    budget: &mut Budget,
    die: impl Fn(u32, &mut Budget) -> Found<i64>,
) -> Found<i64> {
    across(groups, i64::max, budget, |Batch { count, sides }, budget| {
        pool::maximum(count, &die(sides, budget)?, budget)
    })
}

/// The scores of all the groups, joined one by one from 0.
fn across(
    groups: &[Batch],
    join: fn(i64, i64) -> i64,
    budget: &mut Budget,
    score: impl Fn(Batch, &mut Budget) -> Found<i64>,
) -> Found<i64> {
    let mut rolled = groups.iter().filter(|group| group.count > 0);
    rolled.try_fold(Distribution::certain(0), |all, &group| {
        all.combine(&score(group, budget)?, 1, budget, |&all, &one| Ok(join(all, one)))
    })
}
