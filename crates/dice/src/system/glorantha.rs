//! RuneQuest: Roleplaying in Glorantha. Ability rolls and the resistance table.

use num_integer::Integer;
use num_traits::Zero;
use winnow::combinator::{alt, opt, preceded};
use winnow::prelude::*;

use super::plain_d100::PlainD100;
use super::token::{arithmetic, natural, saturate};
use super::{About, GameSystem};
use crate::command::{Notice, Parsed, Rollable, Rolled, matched};
use crate::notation::{Fault, Rounding, evaluate};
use crate::outcome::{Flags, Outcome, Verdict};
use crate::roller::Roller;
use crate::words::{Page, say, words};
use crate::{BigInt, Grade, Refusal, Words};

const HELP: Words = words(
    "RQG<=成功率（RQG成功率 も可）: 技能ロール。結果を5段階で判定します。例: RQG<=65、RQG40+20\n\
     RQG: 判定せずに1D100を振ります。\n\
     RES(能動側-受動側)M修正: 抵抗ロール。Mは省略できます。例: RES(13-11)、RES(9-12)M20\n\
     RSA(能動側)M修正: 相手の能力値がいくつまでなら勝てるかを示します。例: RSA13、RSA(13)M-10\n",
    "RQG<=rating (or RQGrating): an ability roll, in five grades. RQG<=65, RQG40+20\n\
     RQG: a plain 1D100.\n\
     RES(active-passive)Mmodifier: a resistance roll; M is optional. RES(13-11), RES(9-12)M20\n\
     RSA(active)Mmodifier: the highest characteristic that the roll overcomes. RSA13, RSA(13)M-10\n",
);

pub(super) const CRITICAL: Verdict = Verdict(words("決定的成功", "Critical"), Flags::CRITICAL);
pub(super) const SPECIAL: Verdict = Verdict(words("効果的成功", "Special"), Flags::SUCCESS);

pub(super) struct Glorantha;

impl GameSystem for Glorantha {
    fn about(&self) -> About {
        About {
            id: "RuneQuestRoleplayingInGlorantha",
            name: words(
                "ルーンクエスト：ロールプレイング・イン・グローランサ",
                "RuneQuest: Roleplaying in Glorantha",
            ),
            sort_key: "るうんくえすと4",
            prefixes: &["RQG", "RES", "RSA"],
            help: HELP,
        }
    }

    fn parse(&self, command: &str) -> Parsed {
        let modifier = || opt(preceded('M', arithmetic));
        alt((
            preceded(("RQG", opt("<=")), arithmetic).map(Typed::Ability),
            "RQG".map(|_| Typed::Plain),
            ("RES", arithmetic, modifier()).map(|(_, lead, by)| Typed::Resistance(lead, by)),
            ("RSA", natural, modifier()).map(|(_, active, by)| Typed::Open(active, by)),
        ))
        .parse(command)
        .map_or(Ok(None), Typed::command)
    }
}

/// A command whose arithmetic is still text.
enum Typed<'a> {
    Plain,
    Ability(&'a str),
    Resistance(&'a str, Option<&'a str>),
    Open(BigInt, Option<&'a str>),
}

impl Typed<'_> {
    fn command(self) -> Parsed {
        let modifier = |text: Option<&str>| text.map_or(Ok(BigInt::ZERO), work_out);
        match self {
            Self::Plain => matched(PlainD100),
            Self::Ability(rating) => match work_out(rating)? {
                rating if rating.is_zero() => matched(Untrained),
                rating => matched(Graded { rating }),
            },
            Self::Resistance(lead, by) => {
                let lead = work_out(lead)?.max(BigInt::from(-10));
                matched(Graded { rating: 50 + 5 * lead + modifier(by)? })
            }
            Self::Open(active, _) if active.is_zero() => matched(Notice(|page: &mut Page| {
                say!(
                    page,
                    "能力値には1以上を指定してください。",
                    "The characteristic must be 1 or more."
                );
            })),
            Self::Open(active, by) => matched(OpenResistance { active, modifier: modifier(by)? }),
        }
    }
}

fn work_out(text: &str) -> Result<BigInt, Refusal> {
    Fault::unless_malformed(evaluate(text, Rounding::Nearest))?.ok_or_else(|| {
        Refusal::new(
            format!("「{text}」は計算できません"),
            format!("`{text}` cannot be worked out"),
        )
    })
}

fn verdict(grade: Grade) -> Verdict {
    match grade {
        Grade::Critical => CRITICAL,
        Grade::Special => SPECIAL,
        Grade::Success => Verdict::SUCCESS,
        Grade::Failure => Verdict::FAILURE,
        Grade::Fumble => Verdict(words("ファンブル", "Fumble"), Flags::FUMBLE),
    }
}

/// An ability or resistance roll.
struct Graded {
    rating: BigInt,
}

impl Rollable for Graded {
    fn roll(&self, roller: &mut Roller) -> Rolled<'_> {
        let roll = roller.single(100)?;
        let verdict = verdict(Grade::of(roll, saturate(&self.rating)));
        let outcome = Outcome::new(move |page| {
            write!(page, "(1D100<={})", self.rating);
            write!(page.then(), "{roll}");
            page.then().say(verdict.0);
        });
        Ok(outcome.value(roll).verdict(verdict))
    }
}

/// An ability of 0 always fails. BCDice still draws the die, and does not show it.
struct Untrained;

impl Rollable for Untrained {
    fn roll(&self, roller: &mut Roller) -> Rolled<'_> {
        let roll = roller.single(100)?;
        let outcome = Outcome::new(|page| {
            page.push("(1D100<=0)").then().say(Verdict::FAILURE.0);
        });
        Ok(outcome.value(roll).verdict(Verdict::FAILURE))
    }
}

/// A resistance roll against a characteristic that the player is not told.
struct OpenResistance {
    active: BigInt,
    modifier: BigInt,
}

impl OpenResistance {
    /// The verdict, if it is the same against every opponent.
    fn outright(&self, roll: u32) -> Option<Verdict> {
        if roll >= 96 {
            return Some(Verdict::FAILURE);
        }
        (i64::from(roll) <= saturate(&self.modifier).max(5)).then_some(Verdict::SUCCESS)
    }

    fn strongest_overcome(&self, roll: u32) -> BigInt {
        &self.active + (&self.modifier + 50_u32 - roll).div_floor(&BigInt::from(5))
    }
}

impl Rollable for OpenResistance {
    fn roll(&self, roller: &mut Roller) -> Rolled<'_> {
        let roll = roller.single(100)?;
        let verdict = self.outright(roll);
        let outcome = Outcome::new(move |page| {
            write!(page, "(1D100<={})", 5 * &self.active + &self.modifier);
            write!(page.then(), "{roll}");
            page.then();
            if let Some(verdict) = verdict {
                page.say(verdict.0);
            } else {
                let most = self.strongest_overcome(roll);
                say!(
                    page,
                    "相手側能力値{most}まで成功",
                    "Overcomes a characteristic of up to {most}"
                );
            }
            page.push("\n").say(words(
                "このロールでは決定的成功・効果的成功・ファンブルを判定していません。",
                "This roll is not checked for a critical, a special or a fumble.",
            ));
        });
        Ok(outcome.value(roll).verdict(verdict))
    }
}
