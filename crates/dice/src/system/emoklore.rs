//! Emoklore: a pool of d10s, scored by how many come in under a threshold.

use num_traits::Signed;
use winnow::combinator::{alt, opt, preceded};
use winnow::prelude::*;
use winnow::token::take_while;

use super::token::{Read, integer, natural, saturate};
use super::{About, GameSystem};
use crate::command::{Parsed, Rollable, Rolled, matched};
use crate::notation::{Batch, Fault, Rounding, evaluate};
use crate::outcome::{Flags, Outcome, Verdict};
use crate::roller::Roller;
use crate::words::{say, words};
use crate::{BigInt, Words};

const HELP: Words = words(
    "ダイス数DM<=判定値Eボーナス: 技能判定。ダイス数（1個）とEは省略できます。\
     例: 2DM<=6、DM<=4、2DM<=3+2E-1\n\
     技能レベルDA能力値+ボーナス: レベルと能力値から判定値を求めて判定します。\
     ベース技能のレベルはBです。例: 2DA4、BDA3、1DA5+2\n",
    "diceDM<=thresholdEextra: a skill check; the dice (1) and E are optional. \
     2DM<=6, DM<=4, 2DM<=3+2E-1\n\
     levelDAability+extra: a check against level plus ability; the level of a base skill is B. \
     2DA4, BDA3, 1DA5+2\n",
);

pub(super) struct Emoklore;

impl GameSystem for Emoklore {
    fn about(&self) -> About {
        About {
            id: "Emoklore",
            name: words("エモクロアTRPG", "Emoklore"),
            sort_key: "えもくろあTRPG",
            prefixes: &[r"[-+*/\d]*DM<=", r"(B|\d*)DA"],
            help: HELP,
        }
    }

    fn parse(&self, command: &str) -> Parsed {
        let level = opt(alt(('B'.value(None), natural.map(Some)))).map(Option::flatten);
        let mut by_level = (level, "DA", natural, opt(preceded('+', natural)));
        if let Ok((level, _, ability, extra)) = by_level.parse(command) {
            let threshold = level.clone().unwrap_or_default() + ability;
            let count = level.unwrap_or_else(|| 1.into()) + extra.unwrap_or_default();
            return pool(command, &count, threshold, true);
        }
        let mut by_threshold = (opt(sum), "DM<=", sum, opt(preceded('E', integer)));
        let Ok((count, _, threshold, extra)) = by_threshold.parse(command) else { return Ok(None) };
        let typed = [count.unwrap_or("1"), threshold];
        let work_out = |text| Fault::unless_invalid(evaluate::<BigInt>(text, Rounding::Floor));
        let (Some(count), Some(threshold)) = (work_out(typed[0])?, work_out(typed[1])?) else {
            return Ok(None);
        };
        let is_worked_out = typed.iter().any(|text| text.contains(OPERATORS))
            && typed != [count.to_string(), threshold.to_string()];
        let is_echoed = extra.is_some() || is_worked_out;
        pool(command, &(count + extra.unwrap_or_default()), threshold, is_echoed)
    }
}

const OPERATORS: [char; 4] = ['+', '-', '*', '/'];

fn sum<'a>(input: &mut &'a str) -> Read<&'a str> {
    take_while(1.., ('0'..='9', OPERATORS)).parse_next(input)
}

fn pool(command: &str, count: &BigInt, threshold: BigInt, is_echoed: bool) -> Parsed {
    if !count.is_positive() {
        return matched(NoDice(command.to_owned()));
    }
    let Batch { count, .. } = Batch::new(count, &Pool::SIDES.into())?;
    matched(Pool { count, threshold, echo: is_echoed.then(|| command.to_owned()) })
}

pub(crate) struct Pool {
    pub(crate) count: u32,
    threshold: BigInt,
    /// The command, where the pool was worked out from it.
    echo: Option<String>,
}

impl Pool {
    pub(crate) const SIDES: u32 = 10;

    /// The successes that one die adds: a 1 gives one more, and a 10 takes one away.
    pub(crate) fn score(&self, face: u32) -> i64 {
        let passes = i64::from(face) <= saturate(&self.threshold);
        i64::from(passes) + i64::from(face == 1) - i64::from(face == Self::SIDES)
    }

    pub(crate) fn verdict(successes: i64) -> Verdict {
        match successes {
            ..0 => Verdict(words("ファンブル", "Fumble"), Flags::FUMBLE),
            0 => Verdict::FAILURE,
            1 => Verdict::SUCCESS,
            2 => Verdict(words("ダブル", "Double"), Flags::CRITICAL),
            3 => Verdict(words("トリプル", "Triple"), Flags::CRITICAL),
            4..10 => Verdict(words("ミラクル", "Miracle"), Flags::CRITICAL),
            10.. => Verdict(words("カタストロフ", "Catastrophe"), Flags::CRITICAL),
        }
    }
}

impl Rollable for Pool {
    fn roll(&self, roller: &mut Roller) -> Rolled<'_> {
        let faces = roller.batch(self.count, Self::SIDES)?;
        let successes = faces.iter().map(|&face| self.score(face)).sum();
        let verdict = Self::verdict(successes);
        let outcome = Outcome::new(move |page| {
            if let Some(command) = &self.echo {
                page.push("(").push(command).push(")").then();
            }
            write!(page, "({}DM<={})", self.count, self.threshold);
            write!(page.then().push("[").list(&faces, ", ").push("]").then(), "{successes}");
            page.then();
            say!(page, "成功数{successes} ", "Successes: {successes}, ");
            page.say(verdict.0);
        });
        Ok(outcome.value(successes).verdict(verdict))
    }
}

/// A command whose penalties leave no dice to roll.
struct NoDice(String);

impl Rollable for NoDice {
    fn roll(&self, _: &mut Roller) -> Rolled<'_> {
        let verdict = Verdict(words("確定失敗", "Certain failure"), Flags::FUMBLE);
        let outcome = Outcome::new(move |page| {
            write!(page, "({})", self.0);
            page.then().say(words("ダイス数が0以下", "No dice to roll")).then().say(verdict.0);
        });
        Ok(outcome.verdict(verdict))
    }
}
