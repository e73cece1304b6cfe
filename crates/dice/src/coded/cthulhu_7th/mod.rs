//! Call of Cthulhu, seventh edition.

mod automatic_fire;
pub(crate) mod check;
mod combined;
mod fixations;
mod tables;

use winnow::combinator::preceded;
use winnow::prelude::*;

use self::check::Level;
use self::combined::{combine, two_skills};
use super::token::saturate;
use super::{About, GameSystem};
use crate::command::{Parsed, Rollable, Rolled, matched};
use crate::roller::Roller;
use crate::words::words;
use crate::{BigInt, Words};

const HELP: Words = words(
    "CCボーナス<=技能値難易度: 技能ロール。ボーナスが負ならペナルティ・ダイスです。\
     難易度はR、H、E、Cで、どちらも省略できます。例: CC<=60、CC1<=60、CC-2<=60H\n\
     CBR(技能値,技能値): 1回のロールで2つの技能を判定します。例: CBR(60,35)\n\
     FAR(弾数,技能値,故障ナンバー,ボーナス,止める難易度,ボレーの弾数): 自動火器の連射。\
     後ろの3つは省略できます。例: FAR(20,55,97)、FAR(30,70,98,1,H,4)\n\
     BMR、BMS: 狂気の発作（リアルタイム、サマリー）\n\
     FCL、FCM: キャスティング・ロールの失敗（小、大）\n\
     PH、MA: 恐怖症、マニア\n",
    "CCbonus<=skill: a skill roll; a negative bonus is penalty dice. End with R, H, E or C to set \
     the difficulty. CC<=60, CC1<=60, CC-2<=60H\n\
     CBR(skill,skill): one roll against two skills. CBR(60,35)\n\
     FAR(rounds,skill,malfunction,bonus,last difficulty,volley size): automatic fire; the last \
     three are optional. FAR(20,55,97), FAR(30,70,98,1,H,4)\n\
     BMR, BMS: a bout of madness, in real time or in summary\n\
     FCL, FCM: a failed casting roll, minor or major\n\
     PH, MA: a phobia, a mania\n",
);

pub(super) struct Cthulhu7th;

impl GameSystem for Cthulhu7th {
    fn about(&self) -> About {
        About {
            id: "Cthulhu7th",
            name: words("新クトゥルフ神話TRPG", "Call of Cthulhu, 7th edition"),
            sort_key: "しんくとうるふしんわTRPG",
            prefixes: &["CC", "CBR", "FAR", "BMR", "BMS", "FCL", "FCM", "PH", "MA"],
            help: HELP,
        }
    }

    fn parse(&self, command: &str) -> Parsed {
        if let Some(rest) = command.strip_prefix("CC") {
            check::parse(rest)
        } else if let Some(rest) = command.strip_prefix("FAR") {
            automatic_fire::parse(rest)
        } else if let Ok(skills) = preceded("CBR", two_skills).parse(command) {
            matched(Combined(skills))
        } else {
            tables::parse(command)
        }
    }
}

struct Combined([BigInt; 2]);

impl Rollable for Combined {
    fn roll(&self, roller: &mut Roller) -> Rolled<'_> {
        let roll = roller.single(100)?;
        let grades = self.0.each_ref().map(|skill| Level::of(roll, saturate(skill)).verdict());
        Ok(combine(roll, &self.0, grades))
    }
}
