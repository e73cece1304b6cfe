//! Call of Cthulhu, up to its sixth edition.

use num_traits::Signed;
use winnow::combinator::{delimited, opt, preceded, separated_pair};
use winnow::prelude::*;

use super::plain_d100::PlainD100;
use super::token::{Read, arithmetic, integer, natural, saturate};
use super::{About, GameSystem};
use crate::command::{Parsed, Rollable, Rolled, matched};
use crate::notation::{Fault, Rounding, evaluate};
use crate::outcome::{Flags, Outcome, Verdict};
use crate::roller::Roller;
use crate::words::{say, words};
use crate::{BigInt, Words};

const HELP: Words = words(
    "CC<=技能値: 技能ロール。1で決定的成功、100で致命的失敗です。例: CC<=60\n\
     CC(故障ナンバー)<=技能値: 故障も判定します。例: CC(97)<=45\n\
     RES(能動側-受動側): 抵抗ロール。例: RES(14-11)\n\
     CBR(技能値,技能値): 1回のロールで2つの技能を判定します。例: CBR(60,35)\n\
     CCB、RESB、CBRB: 5以下の成功を決定的成功、96以上の失敗を致命的失敗とします。\n",
    "CC<=skill: a skill roll, where 1 is critical and 100 fumbles. CC<=60\n\
     CC(malfunction)<=skill: also checks for a malfunction. CC(97)<=45\n\
     RES(active-passive): a resistance roll. RES(14-11)\n\
     CBR(skill,skill): one roll against two skills. CBR(60,35)\n\
     CCB, RESB, CBRB: successes up to 5 are critical, and failures from 96 fumble.\n",
);

pub(super) struct Cthulhu;

impl GameSystem for Cthulhu {
    fn about(&self) -> About {
        About {
            id: "Cthulhu",
            name: words("クトゥルフ神話TRPG", "Call of Cthulhu"),
            sort_key: "くとうるふしんわTRPG",
            prefixes: &["CCB?", "RESB?", "CBRB?"],
            help: HELP,
        }
    }

    fn parse(&self, command: &str) -> Parsed {
        let mut skill_roll = ("CC", band, opt(natural), opt(preceded("<=", arithmetic)));
        if let Ok((_, band, malfunction, skill)) = skill_roll.parse(command) {
            let skill = Fault::unless_invalid(evaluate(skill.unwrap_or("0"), Rounding::Floor))?;
            let malfunction = malfunction.filter(BigInt::is_positive);
            return match skill.filter(BigInt::is_positive) {
                Some(skill) => matched(SkillRoll { band, skill, malfunction }),
                None => matched(PlainD100),
            };
        }
        if let Ok((_, band, lead)) = ("RES", band, integer).parse(command) {
            return matched(Resistance { band, chance: 50 + 5 * lead });
        }
        match ("CBR", band, two_skills).parse(command) {
            Ok((_, band, skills)) => matched(Combined { band, skills }),
            Err(_) => Ok(None),
        }
    }
}

/// How many faces at each end of the die can be critical or fumble.
#[derive(Clone, Copy)]
struct Band(u32);

fn band(input: &mut &str) -> Read<Band> {
    opt('B').map(|wide| Band(if wide.is_some() { 5 } else { 1 })).parse_next(input)
}

impl Band {
    fn grade(self, roll: u32, skill: &BigInt) -> Verdict {
        let skill = saturate(skill);
        if i64::from(roll) > skill.min(99) {
            let fumble = Verdict(words("致命的失敗", "Fumble"), Flags::FUMBLE);
            return if roll > 100 - self.0 { fumble } else { Verdict::FAILURE };
        }
        let (is_critical, is_special) = (roll <= self.0, i64::from(roll) <= (skill / 5).max(1));
        match (is_critical, is_special) {
            (true, true) => {
                Verdict(words("決定的成功/スペシャル", "Critical/Special"), Flags::CRITICAL)
            }
            (true, false) => Verdict(words("決定的成功", "Critical"), Flags::CRITICAL),
            (false, true) => Verdict(words("スペシャル", "Special"), Flags::SUCCESS),
            (false, false) => Verdict::SUCCESS,
        }
    }
}

struct SkillRoll {
    band: Band,
    skill: BigInt,
    malfunction: Option<BigInt>,
}

impl SkillRoll {
    fn verdict(&self, roll: u32) -> Verdict {
        let graded = self.band.grade(roll, &self.skill);
        if self.malfunction.as_ref().is_none_or(|from| i64::from(roll) < saturate(from)) {
            graded
        } else if graded.1.fumble {
            Verdict(words("致命的失敗/故障", "Fumble/Malfunction"), Flags::FUMBLE)
        } else {
            Verdict(words("故障", "Malfunction"), Flags::FAILURE)
        }
    }
}

impl Rollable for SkillRoll {
    fn roll(&self, roller: &mut Roller) -> Rolled<'_> {
        let roll = roller.single(100)?;
        let verdict = self.verdict(roll);
        let outcome = Outcome::new(move |page| {
            write!(page, "(1D100<={})", self.skill);
            if let Some(from) = &self.malfunction {
                say!(page, " 故障ナンバー[{from}]", " Malfunction number[{from}]");
            }
            write!(page.then(), "{roll}");
            page.then().say(verdict.0);
        });
        Ok(outcome.value(roll).verdict(verdict))
    }
}

struct Resistance {
    band: Band,
    chance: BigInt,
}

impl Rollable for Resistance {
    fn roll(&self, roller: &mut Roller) -> Rolled<'_> {
        let (roll, verdict) = match saturate(&self.chance) {
            ..5 => (None, Verdict(words("自動失敗", "Automatic failure"), Flags::FAILURE)),
            96.. => (None, Verdict(words("自動成功", "Automatic success"), Flags::SUCCESS)),
            _ => {
                let roll = roller.single(100)?;
                (Some(roll), self.band.grade(roll, &self.chance))
            }
        };
        let outcome = Outcome::new(move |page| {
            write!(page, "(1d100<={})", self.chance);
            if let Some(roll) = roll {
                write!(page.then(), "{roll}");
            }
            page.then().say(verdict.0);
        });
        Ok(Outcome { value: roll.map(BigInt::from), ..outcome }.verdict(verdict))
    }
}

struct Combined {
    band: Band,
    skills: [BigInt; 2],
}

impl Rollable for Combined {
    fn roll(&self, roller: &mut Roller) -> Rolled<'_> {
        let roll = roller.single(100)?;
        let grades = self.skills.each_ref().map(|skill| self.band.grade(roll, skill));
        let [Verdict(_, first), Verdict(_, second)] = grades;
        Ok(combine(roll, &self.skills, grades).flags(Flags {
            success: first.success || second.success,
            failure: first.failure && second.failure,
            critical: first.critical || second.critical,
            fumble: first.fumble || second.fumble,
            ..Flags::NONE
        }))
    }
}

pub(super) fn two_skills(input: &mut &str) -> Read<[BigInt; 2]> {
    delimited('(', separated_pair(natural, ',', natural), ')').map(Into::into).parse_next(input)
}

/// One roll that was graded against two skills, as every edition tells it.
pub(super) fn combine(roll: u32, skills: &[BigInt; 2], grades: [Verdict; 2]) -> Outcome<'_> {
    let verdict = match grades.map(|grade| grade.1.success) {
        [true, true] => Verdict::SUCCESS,
        [false, false] => Verdict::FAILURE,
        _ => Verdict(words("部分的成功", "Partial success"), Flags::NONE),
    };
    let outcome = Outcome::new(move |page| {
        page.push("(1d100<=").list(skills, ",").push(")");
        write!(page.then(), "{roll}[");
        page.say(grades[0].0).push(",").say(grades[1].0).push("]").then().say(verdict.0);
    });
    outcome.value(roll).verdict(verdict)
}
