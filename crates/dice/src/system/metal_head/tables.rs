//! Criticals and accidents.

use crate::table::Chart;
use crate::words::words;

#[rustfmt::skip]
pub(super) static CRITICALS: Chart = Chart::up_to(words("クリティカルチャート", "Critical chart"), (1, 10), &[
    (1, words("PERが1に下がる。頭部にHW、サイコ・チェック", "PER drops to 1. HW to the head; psyche check")),
    (2, words("DEXが1に下がり、武器を落とす。腕部にHW、サイコ・チェック", "DEX drops to 1 and the weapon falls. HW to the arm; psyche check")),
    (3, words("REFが1に下がり、以後の攻撃を避けられない。脚部にHW、サイコ・チェック", "REF drops to 1 and later attacks always hit. HW to the leg; psyche check")),
    (5, words("気を失う。胴部にHW", "Knocked out. HW to the torso")),
    (6, words("胴部にHW、サイコ・チェック", "HW to the torso; psyche check")),
    (7, words("胴部にMO、サイコ・チェック", "MO to the torso; psyche check")),
    (10, words("その場で命を落とす", "Killed outright")),
]);

#[rustfmt::skip]
pub(super) static RANGED_ACCIDENTS: Chart = Chart::up_to(words("アクシデントチャート（射撃・投擲）", "Accident chart (shooting and throwing)"), (1, 10), &[
    (7, words("不利な効果はない", "No ill effect")),
    (8, words("弾が詰まり、次のターンは撃てない", "The weapon jams and cannot fire next turn")),
    (9, words("武器が故障する。修理すれば直る", "The weapon fails, but can be repaired")),
    (10, words("武器が爆発する。頭部HWとしてサイコ・チェック、PERとDEXの全般に-2", "The weapon explodes. Psyche check as for HW to the head; -2 across PER and DEX")),
]);

#[rustfmt::skip]
pub(super) static MELEE_ACCIDENTS: Chart = Chart::up_to(words("アクシデントチャート（格闘）", "Accident chart (melee)"), (1, 10), &[
    (3, words("転んでしまい、敵は+20を得る", "You fall, and your foes get +20")),
    (6, words("武器を取り落とす", "You drop your weapon")),
    (9, words("武器が壊れる。素手ならMWを負う", "Your weapon breaks; if unarmed, take MW")),
    (10, words("武器が手を離れ、5m以内の誰かへ飛ぶ", "Your weapon flies at someone within 5 m")),
]);

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_table_covers_its_dice() {
        CRITICALS.assert_covered();
        RANGED_ACCIDENTS.assert_covered();
        MELEE_ACCIDENTS.assert_covered();
    }
}
