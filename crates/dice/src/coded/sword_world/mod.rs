//! Sword World, in three editions. Each keeps the commands of the one before.

mod abyss;
mod figures;
mod growth;
mod help;
mod options;
pub(crate) mod rating;
mod spells;
mod tables;
pub(crate) mod transcendent;

use super::{About, GameSystem};
use crate::command::{Parsed, matched};
use crate::notation::Batch;
use crate::outcome::{Flags, Verdict};
use crate::roller::Roller;
use crate::system::{Check, Graded};
use crate::words::{Page, say, words};

const AUTOMATIC_SUCCESS: Verdict =
    Verdict(words("自動的成功", "Automatic success"), Flags::CRITICAL);
const AUTOMATIC_FAILURE: Verdict = Verdict(words("自動的失敗", "Automatic failure"), Flags::FUMBLE);

const LOWEST_CRITICAL: u32 = 3;
/// A critical value that no roll reaches.
const NO_CRITICAL: u32 = 13;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum SwordWorld {
    First,
    Second,
    TwoPointFive,
}

impl GameSystem for SwordWorld {
    fn about(&self) -> About {
        match self {
            Self::First => About {
                id: "SwordWorld",
                name: words("ソード・ワールドRPG", "Sword World RPG"),
                sort_key: "そおとわあると",
                prefixes: &["H?K"],
                help: help::FIRST,
            },
            Self::Second => About {
                id: "SwordWorld2.0",
                name: words("ソード・ワールド2.0", "Sword World 2.0"),
                sort_key: "そおとわあると2.0",
                prefixes: &["H?K", "Gr", r"2D6?@\d+", "FT", "TT"],
                help: help::SECOND,
            },
            Self::TwoPointFive => About {
                id: "SwordWorld2.5",
                name: words("ソード・ワールド2.5", "Sword World 2.5"),
                sort_key: "そおとわあると2.5",
                prefixes: &[
                    "H?K",
                    "OHK",
                    "DBK",
                    "Gr",
                    r"2D6?@\d+",
                    "FT",
                    "TT",
                    "Dru",
                    "Bib",
                    "ABT",
                    "AABT",
                ],
                help: help::TWO_POINT_FIVE,
            },
        }
    }

    fn parse(&self, command: &str) -> Parsed {
        let (since_2_0, since_2_5) = (*self >= Self::Second, *self >= Self::TwoPointFive);
        match command {
            "ABT" if since_2_5 => matched(abyss::Curse),
            "AABT" if since_2_5 => matched(&abyss::FURTHER_CURSES),
            _ if since_2_5 && command.starts_with("DRU") => spells::parse_druid(command),
            _ if since_2_5 && command.starts_with("BIB") => spells::parse_bibliomancy(command),
            "FT" | "TT" if since_2_0 => tables::CHARTS.parse(command),
            _ if since_2_0 && command.starts_with("GR") => growth::parse(command),
            _ if since_2_0 && command.starts_with("2D") => transcendent::parse(command),
            _ => options::parse(command, *self),
        }
    }

    fn grades(&self, dice: Batch) -> bool {
        dice == Batch { count: 2, sides: 6 }
    }

    fn grade(&self, check: &Check, _: &mut Roller) -> Graded {
        Ok(automatic(check.natural()).map(Into::into))
    }
}

fn tell_lowest_critical(page: &mut Page, lowest: u32) {
    say!(page, "クリティカル値の下限は{lowest}です", "The critical value must be {lowest} or more");
}

/// Double sixes and double ones decide a check by themselves.
fn automatic(natural: u32) -> Option<Verdict> {
    match natural {
        12 => Some(AUTOMATIC_SUCCESS),
        2 => Some(AUTOMATIC_FAILURE),
        _ => None,
    }
}
