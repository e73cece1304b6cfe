//! Record of Steam: a pool in which each critical adds two dice, and whose odds need a formula.

use super::described_in_its_file;
use super::token::clamped;
use crate::BigInt;
use crate::command::{Notice, Parsed, Rollable, Rolled, matched};
use crate::notation::{Cursor, Fault, Rounding};
use crate::odds::{Budget, Distribution, Found, Reading, is_negligible, room_to_draw};
use crate::outcome::{Flags, Outcome, Verdict};
use crate::roller::Roller;
use crate::system::{About, GameSystem};
use crate::words::{Page, say, words};

const SPECIAL: Verdict = Verdict(words("スペシャル", "Special"), Flags::CRITICAL);
const FUMBLE: Verdict = Verdict(words("ファンブル", "Fumble"), Flags::FUMBLE);

pub(super) struct RecordOfSteam;

impl GameSystem for RecordOfSteam {
    fn about(&self) -> About {
        described_in_its_file("RecordOfSteam", &[r"\d+S\d+"])
    }

    fn parse(&self, command: &str) -> Parsed {
        let typed = Cursor::new(command, Rounding::Floor).read(|at| {
            let (count, target) = (at.digits()?, at.marked("S", Cursor::digits)?);
            Some([count, target, at.marked("@", Cursor::digits).unwrap_or_else(|| 1.into())])
        });
        let Some(numbers) = Fault::unless_invalid(typed)? else { return Ok(None) };
        let [count, target, critical] = numbers.map(|number| clamped(&number, 0..=150));
        let complaint = match (count, critical) {
            (150.., _) => words("ダイスは149個までです。", "At most 149 dice are rolled."),
            (_, 3..) => words(
                "振り足しが終わらないため、クリティカル値は2までです。",
                "The critical value is at most 2, or the roll might never end.",
            ),
            _ => return matched(Pool { command: command.to_owned(), count, target, critical }),
        };
        matched(Notice(move |page: &mut Page| {
            page.say(complaint);
        }))
    }
}

struct Pool {
    command: String,
    count: u32,
    target: u32,
    critical: u32,
}

/// What some dice come to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Tally {
    criticals: u32,
    hits: u32,
    /// The face that every die shows, if there is one.
    alike: Option<u32>,
    has_begun: bool,
}

impl Pool {
    fn add(&self, so_far: Tally, face: u32) -> Tally {
        Tally {
            criticals: so_far.criticals + u32::from(face <= self.critical),
            hits: so_far.hits + u32::from(face <= self.target),
            alike: Some(face).filter(|_| !so_far.has_begun || so_far.alike == Some(face)),
            has_begun: true,
        }
    }

    /// The successes and the verdict, if the first dice end the roll by being all alike.
    fn settled(&self, opening: Tally) -> Option<(u32, Verdict)> {
        match opening.alike? {
            6 => Some((0, FUMBLE)),
            face => (face <= self.critical).then_some((3 * self.count, SPECIAL)),
        }
    }

    /// The successes of `count` added dice, and of all that those add. With `k` criticals among
    /// them there are `count + k` other dice, in one of `count/(count+2k) * C(count+2k, k)` orders.
    fn later_hits(&self, count: u32, budget: &mut Budget) -> Found<u32> {
        let die = Distribution::die(6, |face| face, budget)?;
        let (critical, other) = die.split(|&face| face <= self.critical);
        let [critical, other] =
            [critical, other].map(|it| it.map(|face| u32::from(face <= self.target)));
        let plus = |left: &Distribution<u32>, right: &Distribution<u32>, budget: &mut Budget| {
            left.combine(right, 1, budget, |left, right| Ok(left + right))
        };
        let pair = plus(&critical, &other, budget)?;
        let mut one_order =
            (0..count).try_fold(Distribution::certain(0), |sum, _| plus(&sum, &other, budget))?;
        let (mut ended, mut orders, mut k) = (Distribution::empty(), BigInt::from(1), 0);
        loop {
            let mut every_order = one_order.clone();
            every_order.weights.values_mut().for_each(|ways| *ways *= orders.magnitude());
            ended = ended.union(every_order, budget)?;
            let whole = ended.denominator.value();
            if is_negligible(&(whole - ended.weight()), whole) {
                return Ok(ended);
            }
            let dice = count + 2 * k;
            room_to_draw(dice + 2)?;
            orders = orders * dice * (dice + 1) / (k + 1) / (count + k + 1);
            one_order = plus(&one_order, &pair, budget)?;
            k += 1;
        }
    }

    fn readings(&self, budget: &mut Budget) -> Found<Reading> {
        let die = Distribution::die(6, |face| face, budget)?;
        let start = Distribution::certain(Tally::default());
        let openings = (0..self.count).try_fold(start, |so_far, _| {
            so_far.combine(&die, 2, budget, |&so_far, &face| Ok(self.add(so_far, face)))
        })?;
        let later = (0..=self.count).map(|criticals| self.later_hits(2 * criticals, budget));
        let later = later.collect::<Result<Vec<_>, _>>()?;
        openings.and_then(budget, |opening, _| {
            let counted = |later| by_count(opening.hits + later);
            let reading = |(hits, verdict)| Reading::new(hits, Some(verdict));
            Ok(match self.settled(opening) {
                Some(result) => Distribution::certain(reading(result)),
                None => {
                    later[opening.criticals as usize].clone().map(|later| reading(counted(later)))
                }
            })
        })
    }
}

fn by_count(hits: u32) -> (u32, Verdict) {
    (hits, Verdict::of(hits > 0))
}

impl Rollable for Pool {
    fn roll(&self, roller: &mut Roller) -> Rolled<'_> {
        let mut faces = roller.batch(self.count, 6)?;
        let mut tally = faces.iter().fold(Tally::default(), |so_far, &face| self.add(so_far, face));
        let settled = self.settled(tally);
        while settled.is_none() && faces.len() < (self.count + 2 * tally.criticals) as usize {
            let face = roller.single(6)?;
            tally = self.add(tally, face);
            faces.push(face);
        }
        let (hits, verdict) = settled.unwrap_or(by_count(tally.hits));
        let outcome = Outcome::new(move |page| {
            page.push("(").push(&self.command).push(")").then().list(&faces, ",").then();
            let criticals = tally.criticals;
            if verdict == SPECIAL {
                page.say(SPECIAL.0).then();
            } else if criticals > 0 {
                say!(page, "{criticals}回転 ＞ ", "Criticals: {criticals} > ");
            }
            if hits > 0 {
                say!(page, "成功数{hits}", "Successes: {hits}");
            } else {
                page.say(Verdict::FAILURE.0);
            }
            if verdict == FUMBLE {
                page.then().say(FUMBLE.0);
            }
        });
        Ok(outcome.value(hits).verdict(verdict).unflagged())
    }

    fn odds(&self, budget: &mut Budget) -> Option<Found<Reading>> {
        Some(self.readings(budget))
    }
}
