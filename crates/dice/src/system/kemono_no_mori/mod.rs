//! Kemono no Mori, a game of survival that is played with a d12.

mod bodies;
mod check;
mod tables;

use super::{About, GameSystem};
use crate::Words;
use crate::command::{Parsed, Rollable, Rolled, matched};
use crate::outcome::Outcome;
use crate::roller::Roller;
use crate::words::{Page, say, words};

const HELP: Words = words(
    "\
KAt  目標値tの行為判定（例：KA7+2）
KCt  目標値tの継続判定
CTR  罠動作チェックと獲物表
FT 大失敗　EET 逃走体験　WST 白の魔石　GFT 食材　GWT 水
RST 能力値　RTT 所要時間　RET 消耗　RWT 天気　RWDT 天気の持続
ROMT 屋外の遮蔽物　RIMT 屋内の遮蔽物　PDT 部位ダメージの段階
部位：HPT 人間　QPT 四足　APT 無足　TPT 二足　BPT 鳥　CPT 頭足　IPT 昆虫　SPT 蜘蛛
",
    "\
KAt  An action check against t (KA7+2)
KCt  A continuing check against t
CTR  Check a trap, and see what it caught
FT fumble, EET escape, WST white magic stone, GFT food, GWT water
RST ability, RTT time taken, RET exhaustion, RWT weather, RWDT weather duration
ROMT outdoor cover, RIMT indoor cover, PDT wound severity
Hit locations: HPT human, QPT quadruped, APT legless, TPT biped, BPT bird, CPT cephalopod,
IPT insect, SPT spider
",
);

const SIDES: u32 = 12;

pub(super) struct KemonoNoMori;

impl GameSystem for KemonoNoMori {
    fn about(&self) -> About {
        About {
            id: "KemonoNoMori",
            name: words("獸ノ森", "Kemono no Mori"),
            sort_key: "けもののもり",
            prefixes: &[
                "K[AC]", "CTR", "FT", "RST", "RTT", "RET", "RWT", "RWDT", "ROMT", "RIMT", "EET",
                "GFT", "GWT", "WST", "HPT", "PDT", "QPT", "APT", "TPT", "BPT", "CPT", "IPT", "SPT",
            ],
            help: HELP,
        }
    }

    fn parse(&self, command: &str) -> Parsed {
        match command {
            "CTR" => matched(Trap),
            "EET" => matched(Escape),
            _ if command.starts_with('K') => check::parse(command),
            _ => Ok(tables::CHARTS.parse(command)?.or(bodies::CHARTS.parse(command)?)),
        }
    }
}

/// `CTR`: a trap goes off on a 12, and then catches something.
struct Trap;

impl Rollable for Trap {
    fn roll(&self, roller: &mut Roller) -> Rolled<'_> {
        let roll = roller.single(SIDES)?;
        let prey = (roll == SIDES).then(|| tables::PREY.draw(roller)).transpose()?;
        let tell = move |page: &mut Page| {
            say!(page, "罠動作チェック(1D12)", "Trap check(1D12)");
            page.then().push(&roll.to_string()).then();
            match prey {
                Some((prey, _)) => {
                    say!(page, "罠が作動した", "The trap went off");
                    tables::PREY.tell(page.then(), prey);
                }
                None => say!(page, "罠は作動しなかった", "The trap did not go off"),
            }
        };
        Ok(Outcome::new(tell).value(roll))
    }
}

/// `EET`: what running away costs, and how long it takes to come back.
struct Escape;

impl Rollable for Escape {
    fn roll(&self, roller: &mut Roller) -> Rolled<'_> {
        let ((roll, _), hours) = (tables::ESCAPES.draw(roller)?, roller.single(SIDES)?);
        let tell = move |page: &mut Page| {
            tables::ESCAPES.tell(page, roll);
            say!(page, " (再登場: {hours}時間後)", " (back in {hours} h)");
        };
        Ok(Outcome::new(tell).value(roll))
    }
}
