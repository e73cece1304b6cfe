//! The tables that 2.0 brought in.

use crate::coded::charts::Charts;
use crate::table::Chart;
use crate::words::words;

pub(super) static CHARTS: Charts = Charts(&[("FT", &DEFENCE_FUMBLES), ("TT", &TANGLES)]);

#[rustfmt::skip]
static DEFENCE_FUMBLES: Chart = Chart::each(words("防御ファンブル表", "Defence fumble table"), (1, 6), &[
    words("この表を2回振る。経験点50点を得る", "Roll twice on this table, and gain 50 experience"),
    words("攻撃側の剣のかけらの数だけダメージが増える", "Add the attacker's sword shards to the damage"),
    words("攻撃側のレベルだけダメージが増える", "Add the attacker's level to the damage"),
    words("ダメージを2度振り、大きい方を受ける", "Damage is rolled twice, and you take the higher"),
    words("受けるダメージが倍になる", "You take double damage"),
    words("防護点でダメージを減らせない", "Armour does not reduce the damage"),
]);

#[rustfmt::skip]
static TANGLES: Chart = Chart::each(words("絡み効果表", "Entanglement table"), (1, 6), &[
    words("頭：噛みつき、魔法、ブレスに-2", "Head: -2 to bites, magic and breath"),
    words("武器か盾：絡まれた物は使えない", "Weapon or shield: it cannot be used"),
    words("腕：命中に-2、盾の腕なら盾が効かない", "Arm: -2 to hit, or its shield gives nothing"),
    words("脚：動けず、回避に-2", "Legs: cannot move, and -2 to evade"),
    words("胴：抵抗以外の判定に-1", "Torso: -1 to every check but resistance"),
    words("尾か翼：その部位を使う判定に-2", "Tail or wing: -2 to checks with that part"),
]);

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_table_covers_its_dice() {
        CHARTS.assert_covered();
    }
}
