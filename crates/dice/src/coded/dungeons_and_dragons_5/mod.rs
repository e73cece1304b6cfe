//! Dungeons & Dragons, fifth edition. Its commands ignore words that run on from them.

pub(crate) mod d20;
pub(crate) mod two_handed;

use std::borrow::Cow;

use winnow::combinator::opt;
use winnow::prelude::*;
use winnow::token::take_while;

use super::token::Read;
use super::{About, GameSystem};
use crate::command::Parsed;
use crate::notation::{Fault, Rounding, evaluate};
use crate::words::words;
use crate::{BigInt, Refusal, Words};

const HELP: Words = words(
    "AT修正@クリティカル値>=目標値: 攻撃ロール。どの部分も省略できます。例: AT+5>=14、AT+7@19\n\
     AR修正>=目標値: 能力値判定。例: AR-1>=12\n\
     続けてAで有利、Dで不利、その後にBで1D4を、B[…]で任意のダイスを加えます。\
     例: AT+5>=14A、AR+2DB、AT+3B[1D4-1D6]\n\
     2H個数D面数+修正: 1と2を一度だけ振り直すダメージ・ロール。例: 2H2D6+4\n",
    "ATmodifier@critical>=target: an attack roll; every part is optional. AT+5>=14, AT+7@19\n\
     ARmodifier>=target: an ability check. AR-1>=12\n\
     Follow either with A for advantage or D for disadvantage, then B to add 1D4 or B[...] to \
     add other dice. AT+5>=14A, AR+2DB, AT+3B[1D4-1D6]\n\
     2HcountDsides+modifier: damage that rerolls each 1 and 2 once. 2H2D6+4\n",
);

pub(super) struct DungeonsAndDragons5;

impl GameSystem for DungeonsAndDragons5 {
    fn about(&self) -> About {
        About {
            id: "DungeonsAndDragons5",
            name: words("ダンジョンズ＆ドラゴンズ第5版", "Dungeons & Dragons, 5th edition"),
            sort_key: "たんしよんすあんととらこんす5",
            prefixes: &["AT", "AR", "2H"],
            help: HELP,
        }
    }

    fn parse(&self, command: &str) -> Parsed {
        command.strip_prefix("2H").map_or_else(|| d20::parse(command), two_handed::parse)
    }

    fn rewrite<'a>(&self, input: &'a str) -> Result<Cow<'a, str>, crate::Refusal> {
        Ok(d20::shield_disadvantage(input))
    }
}

fn modifier_text<'a>(input: &mut &'a str) -> Read<Option<&'a str>> {
    opt(take_while(1.., ('0'..='9', '+', '-'))).parse_next(input)
}

/// Nothing, if the text is malformed.
fn work_out(modifier: Option<&str>) -> Result<Option<BigInt>, Refusal> {
    Fault::unless_malformed(evaluate(modifier.unwrap_or("0"), Rounding::Floor))
}

/// Whether ignoring the `rest` of a command would lose a die, a modifier or a target.
fn holds_a_number(rest: &str) -> bool {
    rest.trim_start_matches(['+', '-', '@', '>', '=', 'D', '_'])
        .starts_with(|c: char| c.is_ascii_digit())
}
