//! BattleTech.

pub(crate) mod attack;
mod location;
mod tables;
mod weapon;

use super::two_d6::TwoD6;
use super::{About, GameSystem};
use crate::Words;
use crate::command::{Parsed, Rollable, Rolled, matched};
use crate::outcome::{Flags, Outcome, Verdict};
use crate::roller::Roller;
use crate::words::{Page, words};

const HELP: Words = words(
    "\
[回数]武器[方向][+基本値]>=目標値  命中判定から命中箇所、ダメージの合計まで
  武器：BTn（nダメージ）、PPC、SRM2/4/6、LRM5/10/15/20
  方向：L、C（省略時）、R。続けてUなら上半身、Lなら下半身
  例：BT3+2>=8　2LRM10LU>=7
CT   致命的命中表
DW   転倒後の向き表
CDn  負傷n（1～6）での意識判定
",
    "\
[count]weapon[side][+base]>=target  Rolls to hit, finds the locations and totals the damage
  weapon: BTn (n damage), PPC, SRM2/4/6, LRM5/10/15/20
  side: L, C (the default) or R, then U for the upper body or L for the legs
  Examples: BT3+2>=8, 2LRM10LU>=7
CT   Critical hit table
DW   Facing after a fall
CDn  Consciousness check with n wounds (1 to 6)
",
);

pub(super) struct BattleTech;

impl GameSystem for BattleTech {
    fn about(&self) -> About {
        About {
            id: "BattleTech",
            name: words("バトルテック", "BattleTech"),
            sort_key: "はとるてつく",
            prefixes: &[r"\d*SRM", r"\d*LRM", r"\d*BT", r"\d*PPC", "CT", "DW", "CD"],
            help: HELP,
        }
    }

    fn parse(&self, command: &str) -> Parsed {
        match command.as_bytes() {
            [b'C', b'D', digit @ b'1'..=b'6'] => {
                matched(Consciousness { wounds: usize::from(digit - b'0') })
            }
            b"CT" | b"DW" => tables::CHARTS.parse(command),
            _ => attack::parse(command),
        }
    }
}

/// What a pilot needs to stay conscious, from one wound up. The sixth wound kills.
const CONSCIOUSNESS_TARGETS: [u32; 5] = [3, 5, 7, 10, 11];
const DEAD: Verdict = Verdict(words("死亡", "Dead"), Flags::FUMBLE);

struct Consciousness {
    wounds: usize,
}

impl Rollable for Consciousness {
    fn roll(&self, roller: &mut Roller) -> Rolled<'_> {
        let heading = |page: &mut Page| write!(page, "CD{}", self.wounds);
        let Some(&target) = CONSCIOUSNESS_TARGETS.get(self.wounds - 1) else {
            let tell = move |page: &mut Page| {
                heading(page);
                page.then().say(DEAD.0);
            };
            return Ok(Outcome::new(tell).verdict(DEAD));
        };
        let dice = TwoD6::roll(roller)?;
        let (sum, verdict) = (dice.sum(), Verdict::of(dice.sum() >= target));
        let tell = move |page: &mut Page| {
            heading(page);
            write!(page.then(), "(2D6>={target})");
            write!(page.then(), "{sum}[{dice}]");
            write!(page.then(), "{sum}");
            page.then().say(verdict.0);
        };
        Ok(Outcome::new(tell).value(sum).verdict(verdict))
    }
}
