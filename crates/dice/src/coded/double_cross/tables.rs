//! Happenings and prologues.

use crate::coded::charts::Charts;
use crate::table::Chart;
use crate::words::words;

pub(super) static CHARTS: Charts =
    Charts(&[("HC", &HAPPENINGS), ("PCP", &BRIGHT_PROLOGUES), ("PCN", &DARK_PROLOGUES)]);

#[rustfmt::skip]
static HAPPENINGS: Chart = Chart::up_to(words("ハプニングチャート", "Happening chart"), (1, 100), &[
    (5, words("何も起こらない", "Nothing happens")),
    (10, words("技能が低いと、得る進行値-1", "With a low skill, gain 1 less progress")),
    (15, words("難易度+1D10", "Difficulty +1D10")),
    (20, words("次に失敗すると進行値が0に戻る", "The next failure resets progress to 0")),
    (25, words("失敗すると暴走する", "A failure sends you berserk")),
    (30, words("判定すると重圧を受ける", "Making the check puts you under pressure")),
    (35, words("クリティカル値-1", "Critical value -1")),
    (40, words("クリティカル値+1", "Critical value +1")),
    (45, words("達成値の上限と難易度+10", "The cap and the difficulty +10")),
    (55, words("何も起こらない", "Nothing happens")),
    (60, words("難易度+1D10", "Difficulty +1D10")),
    (65, words("達成値の上限+10", "The cap +10")),
    (70, words("判定するとHPを1D10点失う", "Making the check costs 1D10 HP")),
    (75, words("ダイス+5個", "5 more dice")),
    (80, words("ダイス-5個", "5 fewer dice")),
    (85, words("侵蝕率+1D10", "Encroachment +1D10")),
    (90, words("シーンの間、達成値の上限+10", "The cap +10 for the scene")),
    (95, words("シーンの間、難易度+1D10（累積する）", "Difficulty +1D10 for the scene, stacking")),
    (100, words("成功すると、得る進行値+1", "A success gains 1 more progress")),
]);

#[rustfmt::skip]
static BRIGHT_PROLOGUES: Chart = Chart::each(words("プロローグチャート(ポジティブ)", "Prologue chart (positive)"), (1, 10), &[
    words("戦いに勝ったところから始まる", "You have just won a fight"),
    words("犯罪を食い止めたところから始まる", "You have just foiled a crime"),
    words("誰かを救い出す場面から始まる", "You are rescuing someone"),
    words("好敵手との対決から始まる", "You are duelling a rival"),
    words("取材を受ける場面から始まる", "You are giving an interview"),
    words("訓練の最中から始まる", "You are in training"),
    words("自分の原点を振り返る場面から始まる", "You look back on how it all began"),
    words("いつもの暮らしから始まる", "It is an ordinary day"),
    words("新しい力を得る場面から始まる", "You discover a new power"),
    words("何かを成し遂げたところから始まる", "Something you worked for has come off"),
]);

#[rustfmt::skip]
static DARK_PROLOGUES: Chart = Chart::each(words("プロローグチャート(ネガティブ)", "Prologue chart (negative)"), (1, 10), &[
    words("戦いに敗れたところから始まる", "You have just lost a fight"),
    words("事故に遭う場面から始まる", "You meet with an accident"),
    words("災害のただ中から始まる", "You are caught in a disaster"),
    words("弱点を知られたところから始まる", "Your weakness has been exposed"),
    words("世間に非難される場面から始まる", "The public has turned on you"),
    words("傷を癒やす日々から始まる", "You are still recovering"),
    words("つらい記憶がよみがえる場面から始まる", "An old trauma comes back"),
    words("罪を問われる場面から始まる", "You stand accused"),
    words("残り時間が少ないと知る場面から始まる", "Your time is running out"),
    words("引退してくれと頼まれる場面から始まる", "Someone begs you to retire"),
]);

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_table_covers_its_dice() {
        CHARTS.assert_covered();
    }
}
