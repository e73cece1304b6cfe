//! Critical hits and falls.

use crate::coded::charts::Charts;
use crate::table::Chart;
use crate::words::words;

pub(super) static CHARTS: Charts = Charts(&[("CT", &CRITICAL_HITS), ("DW", &FACING_AFTER_A_FALL)]);

#[rustfmt::skip]
pub(super) static CRITICAL_HITS: Chart = Chart::up_to(words("致命的命中表", "Critical hit table"), (2, 6), &[
    (7, words("致命的命中にはならない", "No critical hit")),
    (9, words("1箇所の致命的命中", "1 critical hit")),
    (11, words("2箇所の致命的命中", "2 critical hits")),
    (12, words("頭や手足なら失われ、胴なら致命的命中が3箇所", "A head or limb is lost; a torso takes 3 critical hits")),
]);

#[rustfmt::skip]
static FACING_AFTER_A_FALL: Chart = Chart::each(words("転倒後の向き表", "Facing after a fall"), (1, 6), &[
    words("同じ（前面から転倒） 正面／背面", "Unchanged (falls on its front), front/rear"),
    words("1ヘクスサイド右（側面から転倒） 右側面", "1 hexside right (falls on its side), right side"),
    words("2ヘクスサイド右（側面から転倒） 右側面", "2 hexsides right (falls on its side), right side"),
    words("180度逆（背面から転倒） 正面／背面", "Reversed (falls on its back), front/rear"),
    words("2ヘクスサイド左（側面から転倒） 左側面", "2 hexsides left (falls on its side), left side"),
    words("1ヘクスサイド左（側面から転倒） 左側面", "1 hexside left (falls on its side), left side"),
]);

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_table_covers_its_dice() {
        CHARTS.assert_covered();
    }
}
