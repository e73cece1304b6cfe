//! Double Cross, 2nd and 3rd editions.

mod emotion;
pub(crate) mod pool;
mod tables;

use super::{About, GameSystem};
use crate::Words;
use crate::command::{Parsed, matched};
use crate::system::Settings;
use crate::words::words;

const HELP: Words = words(
    "\
nDX+m@c>=t  n個のD10で判定。修正値m、クリティカル値c（省略時10）、目標値tは省略可
            例：6DX　6DX+3@8　6DX8+3>=20
ET   感情表
HC   ハプニングチャート
PCP  プロローグチャート（ポジティブ）
PCN  プロローグチャート（ネガティブ）
",
    "\
nDX+m@c>=t  A check with n d10. The modifier m, critical value c (10) and target t are optional
            Examples: 6DX, 6DX+3@8, 6DX8+3>=20
ET   Emotion table
HC   Happening chart
PCP  Prologue chart (positive)
PCN  Prologue chart (negative)
",
);

pub(super) struct DoubleCross;

impl GameSystem for DoubleCross {
    fn about(&self) -> About {
        About {
            id: "DoubleCross",
            name: words("ダブルクロス2nd,3rd", "Double Cross, 2nd and 3rd editions"),
            sort_key: "たふるくろす2",
            // BCDice lists one of them twice, and its clients are given the list as it is.
            prefixes: &[r"\d+DX", "ET", r"\d+DX", "HC", "PCP", "PCN"],
            help: HELP,
        }
    }

    fn parse(&self, command: &str) -> Parsed {
        match command {
            "ET" => matched(emotion::Emotions),
            _ if command.starts_with(|c: char| c.is_ascii_digit()) => pool::parse(command),
            _ => tables::CHARTS.parse(command),
        }
    }

    fn settings(&self) -> &Settings {
        static SETTINGS: Settings = Settings { implicit_sides: 10, ..Settings::USUAL };
        &SETTINGS
    }
}
