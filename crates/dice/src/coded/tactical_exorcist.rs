//! Tactical Exorcist: several pools at once, each read again for any number of further conditions.

use super::described_in_its_file;
use crate::BigInt;
use crate::command::{Parsed, Rollable, Rolled, matched};
use crate::notation::{Batch, Comparison, Cursor, Fault, Rounding};
use crate::odds::{Budget, Distribution, Found, Reading, pool};
use crate::outcome::{Outcome, Verdict};
use crate::roller::Roller;
use crate::system::{About, GameSystem};
use crate::words::{Page, say};

const DIFFICULTIES: [(&str, u32); 6] =
    [("K", 2), ("E", 3), ("N", 4), ("H", 5), ("UH", 6), ("U", 6)];
const FACES: [(&str, u32); 6] = [("1", 1), ("2", 2), ("3", 3), ("4", 4), ("5", 5), ("6", 6)];

pub(super) struct TacticalExorcist;

impl GameSystem for TacticalExorcist {
    fn about(&self) -> About {
        described_in_its_file("TacticalExorcist", &[r"(UH|[KENHU])[\d(]"])
    }

    /// `[S]` and `[C]` are options of a sister game, and must not pass for labels.
    fn takes_brackets(&self, bracketed: &str) -> bool {
        ["[S]", "[C]"].iter().any(|option| option.eq_ignore_ascii_case(bracketed))
    }

    fn parse(&self, command: &str) -> Parsed {
        let typed = Cursor::new(command, Rounding::Floor).read(|at| {
            let pools = read_pools(at)?;
            let extras = match at.marked("@", |at| Extra::read(at, Comparison::Equal, "=")) {
                Some(extra) => vec![extra],
                None => std::iter::from_fn(|| at.bracketed(Extra::read_compared)).collect(),
            };
            Some((pools, extras))
        });
        let Some((pools, extras)) = Fault::unless_invalid(typed)? else { return Ok(None) };
        let pools = pools.into_iter().map(|(count, difficulty)| {
            Ok(Pool { count: Batch::new(&count, &6.into())?.count, difficulty })
        });
        matched(Check { pools: pools.collect::<Result<_, Fault>>()?, extras })
    }
}

/// A count without a letter has the difficulty of the one before.
fn read_pools(at: &mut Cursor) -> Option<Vec<(BigInt, u32)>> {
    let mut difficulty = at.one_of(&DIFFICULTIES)?;
    let mut pools = vec![(at.digits()?, difficulty)];
    while at.eat(",") {
        difficulty = at.one_of(&DIFFICULTIES).unwrap_or(difficulty);
        pools.push((at.digits()?, difficulty));
    }
    Some(pools)
}

/// A further reading of a pool.
struct Extra {
    written: String,
    comparison: Comparison,
    faces: Vec<u32>,
    /// `>=56+` wants a die for each face. Otherwise the dice that meet any of them are counted.
    wants_each: bool,
}

impl Extra {
    fn read_compared(at: &mut Cursor) -> Option<Self> {
        let start = at.rest();
        let comparison = at.comparison()?;
        Self::read(at, comparison, start.strip_suffix(at.rest())?)
    }

    fn read(at: &mut Cursor, comparison: Comparison, sign: &str) -> Option<Self> {
        let start = at.rest();
        let face = |at: &mut Cursor| at.one_of(&FACES);
        let mut faces: Vec<_> = std::iter::from_fn(|| face(at)).collect();
        let wants_each = at.eat("+");
        if faces.is_empty() || (faces.len() > 1 && !wants_each) {
            return None;
        }
        if comparison == Comparison::Equal && !wants_each {
            faces.extend(std::iter::from_fn(|| at.marked(",", face)));
        }
        faces.sort_unstable();
        let written = format!("{sign}{}", start.strip_suffix(at.rest())?);
        Some(Self { written, comparison, faces, wants_each })
    }

    fn tell(&self, ascending: &[u32], page: &mut Page) {
        let Self { written, comparison, faces, .. } = self;
        if self.wants_each {
            let mut dice = ascending.iter();
            if faces.iter().all(|face| dice.any(|die| comparison.holds(die, face))) {
                say!(page, ", 追加判定成功！[{written}]", ", Extra check passed! [{written}]");
            }
            return;
        }
        let meets = |die: &&u32| faces.iter().any(|face| comparison.holds(*die, face));
        let found: Vec<_> = ascending.iter().rev().filter(meets).collect();
        let count = found.len();
        say!(page, ", 追加判定[{written}]:{count}", ", Extra[{written}]:{count}");
        if count > 0 {
            page.push("[").list(found, ",").push("]");
        }
    }
}

struct Pool {
    count: u32,
    difficulty: u32,
}

impl Pool {
    fn hits(&self, faces: &[u32]) -> usize {
        faces.iter().filter(|&&face| face >= self.difficulty).count()
    }
}

struct Check {
    pools: Vec<Pool>,
    extras: Vec<Extra>,
}

impl Rollable for Check {
    fn roll(&self, roller: &mut Roller) -> Rolled<'_> {
        let throws = self.pools.iter().map(|pool| Ok((pool, roller.pool(pool.count, 6)?)));
        let throws: Vec<_> = throws.collect::<Result<_, crate::Refusal>>()?;
        let total: usize = throws.iter().map(|(pool, faces)| pool.hits(faces)).sum();
        let outcome = Outcome::new(move |page| {
            for (pool, faces) in &throws {
                let hits = pool.hits(faces);
                write!(page, "({}B6>={})", pool.count, pool.difficulty);
                page.then().list(faces, ",").then();
                say!(page, "成功数:{hits}", "Successes: {hits}");
                let mut ascending = faces.clone();
                ascending.sort_unstable();
                self.extras.iter().for_each(|extra| extra.tell(&ascending, page));
                page.push(" \n");
            }
        });
        Ok(outcome.value(total).verdict(Verdict::of(total > 0)))
    }

    fn odds(&self, budget: &mut Budget) -> Option<Found<Reading>> {
        let totals = self.pools.iter().try_fold(Distribution::certain(0), |so_far, next| {
            let die = Distribution::die(6, |face| i64::from(face >= next.difficulty), budget)?;
            pool::add_to(&so_far, next.count, &die, budget)
        });
        let graded = |total| Reading::new(total, Some(Verdict::of(total > 0)));
        Some(totals.map(|totals| totals.map(graded)))
    }
}
