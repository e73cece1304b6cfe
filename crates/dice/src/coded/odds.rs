//! Odds of the commands of game systems that draw too many dice to enumerate. Only the dice are
//! worked out here: the scoring and grading are the commands' own.

use crate::BigInt;
use crate::coded::battle_tech::attack::Attack;
use crate::coded::cthulhu_7th::check::{self, SkillRoll};
use crate::coded::double_cross;
use crate::coded::dungeons_and_dragons_5::d20::{D20Roll, Term};
use crate::coded::dungeons_and_dragons_5::two_handed::TwoHanded;
use crate::coded::sword_world::rating::Rating;
use crate::coded::sword_world::transcendent::Transcendent;
use crate::coded::two_d6::TwoD6;
use crate::odds::{Budget, Distribution, Found, Reading, draws, is_negligible, pool, room_to_draw};
use crate::outcome::Verdict;

pub(crate) fn battle_tech(command: &Attack, budget: &mut Budget) -> Found<Reading> {
    let shot = draws(budget, |roller| command.shot_damage(roller))?;
    let words = shot.weights.keys().flatten().map(|damage| damage.bits() / 64 + 1).max();
    let volley = (0..command.count).try_fold(Distribution::certain(None), |volley, _| {
        volley.combine(&shot, words.unwrap_or(1), budget, |so_far: &Option<BigInt>, damage| {
            Ok(so_far.iter().chain(damage).cloned().reduce(|so_far, damage| so_far + damage))
        })
    })?;
    Ok(volley.map(|damage| {
        let verdict = Verdict::of(damage.is_some());
        Reading::new(damage.unwrap_or_default(), Some(verdict))
    }))
}

/// Whatever the units die shows, the tens dice are a pool that keeps one.
pub(crate) fn cthulhu_7th(command: &SkillRoll, budget: &mut Budget) -> Found<Reading> {
    let count = command.bonus.tens_dice() as u32;
    let kept = if command.bonus.0 < 0 { count - 1..count } else { 0..1 };
    let rolls =
        Distribution::die(10, |face| face % 10, budget)?.and_then(budget, |units, budget| {
            let die = draws(budget, |roller| Ok(check::reading(roller.tens()?, units).into()))?;
            pool::sum_of_kept(kept.clone(), count, &die, budget)
        })?;
    Ok(rolls.map(|roll| Reading::new(roll, command.verdict(roll as u32))))
}

/// Follow each die through its own criticals: the waves score what the best of them does.
pub(crate) fn double_cross(
    command: &double_cross::pool::Pool,
    budget: &mut Budget,
) -> Found<Reading> {
    let die = Distribution::die(double_cross::pool::SIDES, |face| face, budget)?;
    let (again, last) = die.split(|&face| face >= command.critical);
    let score = |face| command.score(face).into();
    let one_die = pool::with_rerolls(1, &again.map(score), &last.map(score), budget)?;
    Ok(pool::maximum(command.count, &one_die, budget)?.map(|scores| {
        let scores = scores as u32;
        let graded = Reading::new(command.total(scores), command.verdict(scores));
        Reading { flags: command.flags(scores), ..graded }
    }))
}

pub(crate) fn d20(command: &D20Roll, budget: &mut Budget) -> Found<Reading> {
    let mut added = Distribution::certain(0);
    for Term { sign, dice } in command.terms() {
        let die = Distribution::die(dice.sides, |face| sign * i64::from(face), budget)?;
        added = pool::add_to(&added, dice.count, &die, budget)?;
    }
    let d20 = draws(budget, |roller| Ok(command.draw(roller)?.0))?;
    d20.combine(&added, command.modifier.bits() / 64 + 1, budget, |&die, added| {
        let total = &command.modifier + die + added;
        let verdict = command.verdict(die, &total);
        Ok(Reading::new(total, verdict))
    })
}

pub(crate) fn two_handed(command: &TwoHanded, budget: &mut Budget) -> Found<Reading> {
    let die = draws(budget, |roller| match roller.single(command.dice.sides)? {
        face if TwoHanded::keeps(face) => Ok(face.into()),
        _ => roller.single(command.dice.sides).map(i64::from),
    })?;
    Ok(pool::sum(command.dice.count, &die, budget)?.plus(&command.modifier)?.map(Reading::number))
}

/// Round by round, as no two need be alike.
pub(crate) fn rating(command: &Rating, budget: &mut Budget) -> Found<Reading> {
    let mut going = Distribution::certain(0);
    let mut ended = Distribution::empty();
    let mut criticals = 0;
    while !is_negligible(&going.weight(), going.denominator.value()) {
        room_to_draw(2 * criticals)?;
        let rounds = draws(budget, |roller| {
            let round = command.round(criticals, command.throw.draw(criticals, roller)?);
            Ok((command.is_critical(&round), round.rating))
        })?;
        let (again, last) = rounds.split(|&(is_critical, _)| is_critical);
        let ending = going.combine(&last, 4, budget, |&ratings, &(_, rating)| {
            if criticals == 0 && rating.is_none() {
                return Ok(Reading::new(0, Some(Rating::FUMBLE)));
            }
            let total = command.total(ratings + rating.unwrap_or(0), criticals);
            Ok(Reading { flags: Rating::flags(criticals), ..Reading::number(total) })
        })?;
        ended = ended.union(ending, budget)?;
        going = going
            .combine(&again, 1, budget, |ratings, (_, rating)| Ok(ratings + rating.unwrap_or(0)))?;
        criticals += 1;
    }
    Ok(ended)
}

pub(crate) fn transcendent(command: &Transcendent, budget: &mut Budget) -> Found<Reading> {
    let pair = draws(budget, |roller| Ok(i64::from(TwoD6::roll(roller)?.sum())))?;
    let goes_on = |&sum: &i64| sum >= command.critical.into();
    let (again, last) = pair.clone().split(goes_on);
    let later_pairs = pool::with_rerolls(1, &again, &last, budget)?;
    pair.and_then(budget, |first, _| {
        let later = if goes_on(&first) { later_pairs.clone() } else { Distribution::certain(0) };
        Ok(later.map(|later| {
            let sum = (first + later) as u32;
            Reading::new(command.total(sum), command.verdict(first as u32, sum))
        }))
    })
}
