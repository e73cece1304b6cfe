//! `8DX@7+4>=20`: a pool of d10, whose criticals are rolled again in a new wave.

use crate::BigInt;
use crate::coded::token::clamped;
use crate::command::{Notice, Parsed, Rollable, Rolled, matched};
use crate::notation::{Comparison, Parts, Rounding, Syntax};
use crate::odds::{Budget, Found, Reading};
use crate::outcome::{Flags, Outcome, Verdict};
use crate::roller::{MOST_IN_A_BATCH, Roller, too_many_dice};
use crate::words::{Page, Signed, say, words};

const SYNTAX: Syntax = Syntax::new(&["DX"], Rounding::Floor)
    .lead()
    .trail()
    .critical()
    .comparisons(&[Comparison::AtLeast]);

pub(crate) const SIDES: u32 = 10;
const NO_DICE: Verdict = Verdict(words("自動失敗", "Automatic failure"), Flags::FAILURE);

#[derive(Clone, Debug)]
pub(crate) struct Pool {
    /// From 1 to 200.
    pub(crate) count: u32,
    /// From 2 to 11, which no die reaches.
    pub(crate) critical: u32,
    pub(crate) modifier: BigInt,
    pub(crate) target: Option<BigInt>,
    echo: String,
}

pub(super) fn parse(command: &str) -> Parsed {
    let Some(parts) = SYNTAX.parse(command)? else { return Ok(None) };
    let critical = match (&parts.trail, &parts.critical) {
        (Some(_), Some(_)) => return Ok(None),
        (Some(critical), None) | (None, Some(critical)) => critical.clone(),
        (None, None) => SIDES.into(),
    };
    let parts = Parts { trail: Some(critical.clone()), critical: None, ..parts };
    let echo = format!("({})", parts.echo("DX"));
    let count = clamped(&parts.lead.unwrap_or_default(), 0..=u32::MAX);
    match (clamped(&critical, 0..=SIDES + 1), count) {
        (..2, _) => matched(Notice(move |page: &mut Page| {
            page.push(&echo).then();
            say!(page, "クリティカル値の下限は2です", "The critical value must be 2 or more");
        })),
        (_, 0) => matched(EmptyPool { echo }),
        (critical, ..=MOST_IN_A_BATCH) => {
            let target = parts.condition.map(|condition| condition.target);
            matched(Pool { count, critical, modifier: parts.modifier, target, echo })
        }
        _ => Err(too_many_dice()),
    }
}

impl Pool {
    /// What a wave adds to the total, given its highest die.
    pub(crate) fn score(&self, highest: u32) -> u32 {
        if highest >= self.critical { SIDES } else { highest }
    }

    /// The waves' scores come to 1 only when the first wave is all ones.
    pub(crate) fn is_fumble(scores: u32) -> bool {
        scores == 1
    }

    /// The result, from the sum of the waves' scores.
    pub(crate) fn total(&self, scores: u32) -> BigInt {
        if Self::is_fumble(scores) { BigInt::ZERO } else { &self.modifier + scores }
    }

    pub(crate) fn verdict(&self, scores: u32) -> Option<Verdict> {
        let target = self.target.as_ref()?;
        Some(Verdict::of(!Self::is_fumble(scores) && self.total(scores) >= *target))
    }

    /// A roll can be critical and still fail. Only a second wave takes the scores past 10.
    pub(crate) fn flags(&self, scores: u32) -> Flags {
        let graded = self.verdict(scores).map_or(Flags::NONE, |Verdict(_, flags)| flags);
        Flags::new(graded.success, graded.failure, scores > SIDES, Self::is_fumble(scores))
    }

    fn score_of(&self, wave: &[u32]) -> u32 {
        wave.last().map_or(0, |&highest| self.score(highest))
    }

    fn tell(&self, waves: &[Vec<u32>], scores: u32, page: &mut Page) {
        page.push(&self.echo).then();
        for (index, wave) in waves.iter().enumerate() {
            write!(page, "{}{}[", if index == 0 { "" } else { "+" }, self.score_of(wave));
            page.list(wave, ",").push("]");
        }
        write!(page, "{}", Signed(self.modifier.clone()));
        write!(page.then(), "{}", self.total(scores));
        if Self::is_fumble(scores) {
            say!(page, " (ファンブル)", " (fumble)");
        }
        if let Some(Verdict(verdict, _)) = self.verdict(scores) {
            page.then().say(verdict);
        }
    }
}

impl Rollable for Pool {
    fn odds(&self, budget: &mut Budget) -> Option<Found<Reading>> {
        Some(crate::coded::odds::double_cross(self, budget))
    }

    fn roll(&self, roller: &mut Roller) -> Rolled<'_> {
        let (mut waves, mut count) = (Vec::new(), self.count);
        while count > 0 {
            let mut wave = roller.batch(count, SIDES)?;
            wave.sort_unstable();
            count = wave.iter().filter(|&&die| die >= self.critical).count() as u32;
            waves.push(wave);
        }
        let scores = waves.iter().map(|wave| self.score_of(wave)).sum();
        Ok(Outcome::new(move |page| self.tell(&waves, scores, page))
            .value(self.total(scores))
            .verdict(self.verdict(scores))
            .flags(self.flags(scores)))
    }
}

/// A pool of no dice, which fails whatever the target.
struct EmptyPool {
    echo: String,
}

impl Rollable for EmptyPool {
    fn roll(&self, _: &mut Roller) -> Rolled<'_> {
        let tell = |page: &mut Page| {
            page.push(&self.echo).then().say(NO_DICE.0);
        };
        Ok(Outcome::new(tell).value(0).verdict(NO_DICE))
    }
}
