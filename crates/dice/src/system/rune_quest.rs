//! The older RuneQuest, which has no commands of its own and grades `1D100<=rating`.

use super::glorantha::{CRITICAL, SPECIAL};
use super::{About, Check, GameSystem, Handful};
use crate::BigInt;
use crate::notation::{Comparison, Rounding};
use crate::outcome::{Flags, Verdict};
use crate::words::words;

const FUMBLE: Verdict = Verdict(words("致命的失敗", "Fumble"), Flags::FUMBLE);

pub(super) struct RuneQuest;

impl GameSystem for RuneQuest {
    fn about(&self) -> About {
        About {
            id: "RuneQuest",
            name: words("ルーンクエスト", "RuneQuest"),
            sort_key: "るうんくえすと",
            prefixes: &[],
            help: words(
                "1D100<=成功率: 決定的成功、効果的成功、致命的失敗も判定します。例: 1D100<=65\n",
                "1D100<=rating: also finds criticals, specials and fumbles. 1D100<=65\n",
            ),
        }
    }

    fn grade(&self, check: &Check) -> Option<Verdict> {
        if check.dice != Handful::OneD100 || check.comparison != Comparison::AtMost {
            return None;
        }
        let (total, rating) = (check.total, check.target?);
        let part = |parts: u32| Rounding::Nearest.divide(rating, &parts.into());
        let (critical, special) = (part(20)?, part(5)?);
        Some(if *total <= BigInt::from(1) || *total <= critical {
            CRITICAL
        } else if *total >= BigInt::from(100) {
            FUMBLE
        } else if *total <= special {
            SPECIAL
        } else if total <= rating {
            Verdict::SUCCESS
        } else if *total >= critical + 95 {
            FUMBLE
        } else {
            Verdict::FAILURE
        })
    }
}
