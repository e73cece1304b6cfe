//! Tables of the land, the weather and ill luck.

use crate::system::charts::Charts;
use crate::table::Chart;
use crate::words::words;

pub(super) static CHARTS: Charts = Charts(&[
    ("FT", &FUMBLES),
    ("RST", &ABILITIES),
    ("RTT", &TIME_TAKEN),
    ("RET", &EXHAUSTION),
    ("RWT", &WEATHER),
    ("RWDT", &WEATHER_LENGTH),
    ("ROMT", &OUTDOOR_COVER),
    ("RIMT", &INDOOR_COVER),
    ("GFT", &FOOD),
    ("GWT", &WATER),
    ("WST", &WHITE_STONE),
]);

#[rustfmt::skip]
static FUMBLES: Chart = Chart::up_to(words("大失敗表", "Fumble table"), (1, 12), &[
    (3, words("【余裕】を3点失う", "Lose 3 Margin")),
    (5, words("荷物をランダムに1つなくす", "One random piece of baggage is lost")),
    (7, words("荷物がランダムに1つ壊れる", "One random piece of baggage is destroyed")),
    (9, words("このターンはランダムな天気になる", "The weather is random for this turn")),
    (10, words("構えている道具が壊れる", "Your readied tool is destroyed")),
    (11, words("防具が壊れる", "Your armour is destroyed")),
    (12, words("武器が壊れる", "Your weapon is destroyed")),
]);

#[rustfmt::skip]
static ABILITIES: Chart = Chart::up_to(words("能力値ランダム決定表", "Random ability"), (1, 12), &[
    (2, words("【移動】", "Movement")),
    (4, words("【格闘】", "Melee")),
    (6, words("【射撃】", "Shooting")),
    (8, words("【製作】", "Crafting")),
    (10, words("【察知】", "Perception")),
    (12, words("【自制】", "Self-control")),
]);

#[rustfmt::skip]
static TIME_TAKEN: Chart = Chart::up_to(words("ランダム所要時間表", "Random time taken"), (1, 12), &[
    (3, words("2", "2")),
    (6, words("3", "3")),
    (9, words("4", "4")),
    (12, words("5", "5")),
]);

#[rustfmt::skip]
static EXHAUSTION: Chart = Chart::up_to(words("ランダム消耗表", "Random exhaustion"), (1, 12), &[
    (3, words("0", "0")),
    (6, words("1", "1")),
    (9, words("2", "2")),
    (12, words("4", "4")),
]);

#[rustfmt::skip]
static WEATHER: Chart = Chart::up_to(words("ランダム天気表", "Random weather"), (1, 12), &[
    (2, words("濃霧", "Thick fog")),
    (4, words("大雨", "Heavy rain")),
    (6, words("雷雨", "Thunderstorm")),
    (8, words("強風", "Gale")),
    (10, words("酷暑", "Scorching heat")),
    (12, words("極寒", "Bitter cold")),
]);

#[rustfmt::skip]
static WEATHER_LENGTH: Chart = Chart::up_to(words("ランダム天気持続表", "Random weather duration"), (1, 12), &[
    (2, words("1ターン", "1 turn")),
    (4, words("3ターン", "3 turns")),
    (6, words("6ターン", "6 turns")),
    (8, words("24ターン", "24 turns")),
    (10, words("72ターン", "72 turns")),
    (12, words("156ターン", "156 turns")),
]);

#[rustfmt::skip]
static OUTDOOR_COVER: Chart = Chart::up_to(words("ランダム遮蔽物表(屋外)", "Random outdoor cover"), (1, 12), &[
    (2, words("茂み（耐久3、軽減1）：射撃-1", "Bush (durability 3, reduction 1): shooting -1")),
    (5, words("木（耐久5、軽減2）：射撃-1", "Tree (durability 5, reduction 2): shooting -1")),
    (8, words("大木（耐久7、軽減3）：射撃-2", "Big tree (durability 7, reduction 3): shooting -2")),
    (10, words("岩（耐久6、軽減4）：射撃-1、格闘ダメージ+1", "Rock (durability 6, reduction 4): shooting -1, melee damage +1")),
    (12, words("崖（耐久8、軽減4）：射撃-2、格闘ダメージ+2", "Cliff (durability 8, reduction 4): shooting -2, melee damage +2")),
]);

#[rustfmt::skip]
static INDOOR_COVER: Chart = Chart::up_to(words("ランダム遮蔽物表(屋内)", "Random indoor cover"), (1, 12), &[
    (4, words("板壁（耐久4、軽減2）：射撃-1", "Wooden wall (durability 4, reduction 2): shooting -1")),
    (8, words("木戸（耐久4、軽減2）：射撃-1、接触と突撃-2", "Wooden door (durability 4, reduction 2): shooting -1, contact and charge -2")),
    (12, words("家具（耐久3、軽減2）：格闘ダメージ+1", "Furniture (durability 3, reduction 2): melee damage +1")),
]);

#[rustfmt::skip]
pub(super) static ESCAPES: Chart = Chart::up_to(words("逃走体験表", "Escape table"), (1, 12), &[
    (3, words("【余裕】をすべて失う", "Your Margin falls to 0")),
    (6, words("【絆】を2点失う", "Your Bonds fall by 2")),
    (9, words("荷物を置き去りにする", "You leave your baggage behind")),
    (12, words("装備を残らず失う", "You lose all your gear")),
]);

#[rustfmt::skip]
static FOOD: Chart = Chart::up_to(words("食材採集表", "Foraging table"), (1, 12), &[
    (2, words("食べられる根（栄養価:2）", "Edible roots (nutrition 2)")),
    (5, words("食べられる草（栄養価:3）", "Edible greens (nutrition 3)")),
    (8, words("食べられる実（栄養価:5）", "Edible fruit (nutrition 5)")),
    (10, words("小型動物（栄養価:10）", "A small animal (nutrition 10)")),
    (11, words("大型動物（栄養価:40）", "A large animal (nutrition 40)")),
    (12, words("気持ち悪い虫（栄養価:1）", "A revolting bug (nutrition 1)")),
]);

#[rustfmt::skip]
static WATER: Chart = Chart::up_to(words("水採集表", "Water table"), (1, 12), &[
    (6, words("汚水", "Dirty water")),
    (11, words("飲料水", "Drinking water")),
    (12, words("毒水", "Poisoned water")),
]);

#[rustfmt::skip]
static WHITE_STONE: Chart = Chart::each(words("白の魔石効果表", "White magic stone"), (1, 12), &[
    words("がらくたの色が変わる", "A useless object changes colour"),
    words("がらくたが大きくなる", "A useless object grows"),
    words("がらくたが小さくなる", "A useless object shrinks"),
    words("がらくたが傷まなくなる", "A useless object is preserved"),
    words("がらくたが元の姿に戻る", "A useless object is restored"),
    words("がらくたが現れる", "A useless object appears"),
    words("がらくたが動く", "A useless object moves"),
    words("がらくたが増える", "A useless object multiplies"),
    words("がらくたがくっつく", "A useless object sticks fast"),
    words("がらくたが新しく生まれる", "A useless object is created"),
    words("小型動物が現れる", "A small animal appears"),
    words("大型動物が現れる", "A large animal appears"),
]);

#[rustfmt::skip]
pub(super) static PREY: Chart = Chart::up_to(words("獲物表", "Prey table"), (1, 12), &[
    (4, words("小型動物が捕れた", "It caught a small animal")),
    (8, words("大型動物が捕れた", "It caught a large animal")),
    (12, words("人間の放浪者が捕れた", "It caught a human wanderer")),
]);

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_table_covers_its_dice() {
        CHARTS.assert_covered();
        ESCAPES.assert_covered();
        PREY.assert_covered();
    }
}
