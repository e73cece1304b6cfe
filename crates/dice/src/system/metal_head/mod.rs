//! Metal Head.

mod damage;
mod tables;

use std::borrow::Cow;

use super::{About, Check, GameSystem, Handful};
use crate::command::{Parsed, Rollable, Rolled, matched};
use crate::notation::{Comparison, Fault, Rounding, evaluate};
use crate::outcome::{Flags, Outcome, Verdict};
use crate::roller::Roller;
use crate::table::Chart;
use crate::words::{Page, words};
use crate::{BigInt, Words};

const HELP: Words = words(
    "\
AR>=t   アビリティロール（2D6）。12は絶対成功、2は絶対失敗
SR<=t   スキルロール（1D100）。5以下は絶対成功、96以上は絶対失敗
HR<=t   命中判定。一の位が1ならクリティカル、0ならアクシデント
CRCxn   戦闘結果チャートの耐久レベルx（S、A～G、対物はM）で数値nを引く（例：CRCB47）
CC      クリティカルチャート
ACL     アクシデントチャート（射撃・投擲）
ACS     アクシデントチャート（格闘）
",
    "\
AR>=t   Ability roll (2D6). 12 always succeeds, and 2 always fails
SR<=t   Skill roll (1D100). 5 or less always succeeds, and 96 or more always fails
HR<=t   Hit roll. A last digit of 1 is a critical, and of 0 an accident
CRCxn   Look n up on the combat result chart at level x: S, A to G, or M for objects (CRCB47)
CC      Critical chart
ACL     Accident chart (shooting and throwing)
ACS     Accident chart (melee)
",
);

const ABSOLUTE_SUCCESS: Verdict = Verdict(words("絶対成功", "Absolute success"), Flags::CRITICAL);
const ABSOLUTE_FAILURE: Verdict = Verdict(words("絶対失敗", "Absolute failure"), Flags::FUMBLE);

/// Names for plain dice.
const ALIASES: [(&str, &str); 2] = [("AR", "2D6"), ("SR", "1D100")];

pub(super) struct MetalHead;

impl GameSystem for MetalHead {
    fn about(&self) -> About {
        About {
            id: "MetalHead",
            name: words("メタルヘッド", "Metal Head"),
            sort_key: "めたるへつと",
            prefixes: &["AR", "SR", "HR<=", "CC", "ACT", "ACL", "ACS", "CRC[A-Z]"],
            help: HELP,
        }
    }

    fn parse(&self, command: &str) -> Parsed {
        match (command, command.strip_prefix("HR<=")) {
            ("CC", _) => matched(Lookup(&tables::CRITICALS)),
            ("ACL", _) => matched(Lookup(&tables::RANGED_ACCIDENTS)),
            ("ACS", _) => matched(Lookup(&tables::MELEE_ACCIDENTS)),
            (_, Some(sum)) if !sum.is_empty() => {
                let target = Fault::unless_invalid(evaluate(sum, Rounding::Floor))?;
                matched(HitRoll { target: target.unwrap_or_default() })
            }
            _ => damage::CombatResult::read(command).map_or(Ok(None), matched),
        }
    }

    fn rewrite<'a>(&self, input: &'a str) -> Cow<'a, str> {
        let past_secrecy = usize::from(input.starts_with(['S', 's']));
        let spelled = spell_out(input, 0).or_else(|| spell_out(input, past_secrecy));
        spelled.map_or(input.into(), Cow::Owned)
    }

    fn grade(&self, check: &Check) -> Option<Verdict> {
        match (check.dice, check.comparison, check.natural) {
            (Handful::TwoD6, Comparison::AtLeast, 12)
            | (Handful::OneD100, Comparison::AtMost, ..=5) => Some(ABSOLUTE_SUCCESS),
            (Handful::TwoD6, Comparison::AtLeast, 2)
            | (Handful::OneD100, Comparison::AtMost, 96..) => Some(ABSOLUTE_FAILURE),
            _ => None,
        }
    }
}

/// `input` with its dice spelled out, if an alias stands at `start`.
fn spell_out(input: &str, start: usize) -> Option<String> {
    let (before, rest) = input.split_at_checked(start)?;
    let (name, after) = rest.split_at_checked(2)?;
    let (_, dice) = ALIASES.iter().find(|(alias, _)| alias.eq_ignore_ascii_case(name))?;
    Some(format!("{before}{dice}{after}"))
}

/// `HR<=60`. As in BCDice, its verdicts set no flags.
struct HitRoll {
    target: BigInt,
}

impl Rollable for HitRoll {
    fn roll(&self, roller: &mut Roller) -> Rolled<'_> {
        let roll = roller.single(100)?;
        let verdict = match roll % 10 {
            _ if BigInt::from(roll) > self.target => Verdict::FAILURE.0,
            1 => words("成功（クリティカル）", "Success (critical)"),
            0 => words("失敗（アクシデント）", "Failure (accident)"),
            _ => Verdict::SUCCESS.0,
        };
        let tell = move |page: &mut Page| {
            write!(page, "(1D100<={})", self.target);
            page.then().push(&roll.to_string()).then().say(verdict);
        };
        Ok(Outcome::new(tell).value(roll).verdict(Verdict(verdict, Flags::NONE)))
    }
}

/// A table, with its roll as a part of its own and not in parentheses.
struct Lookup(&'static Chart);

impl Rollable for Lookup {
    fn roll(&self, roller: &mut Roller) -> Rolled<'_> {
        let (roll, entry) = self.0.draw(roller)?;
        let tell = move |page: &mut Page| {
            page.say(self.0.name).then().push(&roll.to_string()).then().say(*entry);
        };
        Ok(Outcome::new(tell).value(roll))
    }
}
