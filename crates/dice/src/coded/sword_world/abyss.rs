//! The abyss curses of 2.5.

use crate::Words;
use crate::coded::two_d6::TwoD6;
use crate::command::{Rollable, Rolled};
use crate::outcome::Outcome;
use crate::roller::Roller;
use crate::table::Chart;
use crate::words::Page;
use crate::words::words;

/// `ABT`: a curse, with a second roll where it is about a category or an element.
pub(super) struct Curse;

impl Rollable for Curse {
    fn roll(&self, roller: &mut Roller) -> Rolled<'_> {
        let (roll, _) = CURSES.draw(roller)?;
        let detail = match roll {
            14 => Some((&CATEGORIES, TwoD6::roll(roller)?)),
            25 => Some((&ELEMENTS, TwoD6::roll(roller)?)),
            _ => None,
        };
        let tell = move |page: &mut Page| {
            CURSES.tell(page, roll);
            if let Some((table, dice)) = detail {
                table.tell(page.push("\n"), dice);
            }
        };
        Ok(Outcome::new(tell).value(roll))
    }
}

/// A D66 table whose first die only chooses between two lists.
struct ByParity {
    name: Words,
    odd: [Words; 6],
    even: [Words; 6],
}

impl ByParity {
    fn tell(&self, page: &mut Page, TwoD6(list, row): TwoD6) {
        let entries = if list % 2 == 1 { &self.odd } else { &self.even };
        write!(page.say(self.name), "({list}{row})");
        page.then().say(entries[row as usize - 1]);
    }
}

#[rustfmt::skip]
static CURSES: Chart = Chart::d66(words("アビスカース表", "Abyss curse table"), &[
    // 11
    words("自分がクリティカルするとHPを5点失う", "Lose 5 HP whenever you roll a critical"),
    words("自分か、触れた相手しか対象にできない", "You can target only yourself or what you touch"),
    words("傷ついた敵に対して-2", "-2 against wounded foes"),
    words("ある分類の敵に与えるダメージ-2", "-2 damage to one category of foe"),
    words("受ける魔法ダメージ+1", "Take 1 more damage from magic"),
    words("防護点-2", "Armour -2"),
    // 21
    words("必要筋力+2", "Required strength +2"),
    words("威力表の出目3と4は0になる", "Rating rolls of 3 and 4 give 0"),
    words("精神抵抗に-1", "-1 to mental resistance"),
    words("生命抵抗に-1", "-1 to life resistance"),
    words("ある属性から受けるダメージ+2", "Take 2 more damage from one element"),
    words("精神抵抗に失敗するたび-1が積み重なる", "Each failed mental resistance adds a further -1"),
    // 31
    words("魔法の行使に-1", "-1 to casting"),
    words("装備が代わりに話し、一部の魔法が使えない", "The item speaks for you, which bars some magic"),
    words("援護を受け入れると抵抗に-2", "-2 to resistance after you accept aid"),
    words("生死判定にレベル分の不利", "Death checks are penalised by your level"),
    words("収入の1割を飾りに費やす", "A tenth of your income goes on ornament"),
    words("MPの消費+1", "MP costs +1"),
    // 41
    words("移動力が半分になる", "Your movement is halved"),
    words("6分の1の確率で狙いを定められない", "One time in six, you cannot pick out your target"),
    words("6分の1の確率で近接攻撃の相手がランダムになる", "One time in six, your melee target is random"),
    words("6分の1の確率で転ぶ", "One time in six, you fall over"),
    words("6分の1の確率で手の物を落とす", "One time in six, you drop what you hold"),
    words("悪臭で隠密に-2、ランクが1下がる", "A stench: -2 to stealth, and rank -1"),
    // 51
    words("売値が4分の1になり、ランクが1下がる", "It sells for a quarter, and rank -1"),
    words("うなる音で隠密と危険感知に-4", "A hum: -4 to stealth and danger sense"),
    words("ダメージか防護点-1、病気に対して-4", "Damage or armour -1, and -4 against disease"),
    words("回復量-1", "Healing -1"),
    words("まぶしい光で-1", "A glare: -1"),
    words("1日に1度、自動的成功を振り直す", "Once a day, reroll an automatic success"),
    // 61
    words("嘘をつくとき-4", "-4 when you lie"),
    words("乗り物や騎獣に乗った後は-1", "-1 after riding"),
    words("自然の中では-1", "-1 in the wild"),
    words("毎日お金を使わないとHPとMPの最大値が下がる", "Spend money daily, or your maximum HP and MP fall"),
    words("ほかの装備を使うと-4", "-4 with other gear"),
    words("戦闘準備ができない", "You get no combat preparation"),
]);

static CATEGORIES: ByParity = ByParity {
    name: words("アビスカース分類決定表", "Abyss curse category"),
    odd: [
        words("蛮族", "Barbarous"),
        words("動物", "Animal"),
        words("植物", "Plant"),
        words("アンデッド", "Undead"),
        words("魔法生物", "Construct"),
        words(
            "「蛮族」「動物」「植物」「アンデッド」「魔法生物」から任意",
            "Choose from Barbarous, Animal, Plant, Undead and Construct",
        ),
    ],
    even: [
        words("魔動機", "Magitech"),
        words("幻獣", "Mythical beast"),
        words("妖精", "Fairy"),
        words("魔神", "Daemon"),
        words("人族", "Humanoid"),
        words(
            "「魔動機」「幻獣」「妖精」「魔神」「人族」から任意",
            "Choose from Magitech, Mythical beast, Fairy, Daemon and Humanoid",
        ),
    ],
};

static ELEMENTS: ByParity = ByParity {
    name: words("アビスカース属性決定表", "Abyss curse element"),
    odd: [
        words("土", "Earth"),
        words("水・氷", "Water and ice"),
        words("炎", "Fire"),
        words("風", "Wind"),
        words("雷", "Lightning"),
        words("純粋エネルギー", "Pure energy"),
    ],
    even: [
        words("断空", "Slashing"),
        words("衝撃", "Impact"),
        words("毒", "Poison"),
        words("病気", "Disease"),
        words("呪い", "Curse"),
        words("精神効果", "Psychic"),
    ],
};

#[rustfmt::skip]
pub(super) static FURTHER_CURSES: Chart = Chart::d66(words("追加アビスカース表", "Additional abyss curse table"), &[
    // 11
    words("戦闘ごとにランダムな能力3つに-1", "In each fight, three random abilities are at -1"),
    words("能力1つに-3", "One ability is at -3"),
    words("戦闘の出だしは-2", "-2 as a fight opens"),
    words("戦闘の出だしは声が出ない", "You cannot speak as a fight opens"),
    words("魔晶石の消費+1", "Mana stones cost 1 more"),
    words("食事が3倍必要になる", "You need three times the food"),
    // 21
    words("睡眠が2倍必要になる", "You need twice the sleep"),
    words("薬が2倍必要になる", "You need double doses"),
    words("戦利品を探さずにいられず、その判定に-1", "You must search for loot, and do so at -1"),
    words("味方の号令を受けつけない", "You refuse your allies' commands"),
    words("戦闘後に1時間休まないと-1", "Rest an hour after a fight, or be at -1"),
    words("HPが8割を超えている間は-1", "-1 while above 80% of your HP"),
    // 31
    words("練技の持続が3分の2になる", "Techniques last two-thirds as long"),
    words("バードの判定に-2", "-2 to bard checks"),
    words("6分の1の確率で騎獣に-2", "One time in six, your mount is at -2"),
    words("6分の1の確率でカードの消費が倍になる", "One time in six, cards cost double"),
    words("収入の1割を飾りに費やす", "A tenth of your income goes on ornament"),
    words("手番ごとに陣気を1d-2点失う", "Lose 1d-2 formation energy each turn"),
    // 41
    words("味方の自動的失敗に笑い出し、不利を受ける", "You laugh at your allies' fumbles, and take penalties"),
    words("自動的失敗の経験点が10点になる", "A fumble gives only 10 experience"),
    words("6分の1の確率で近接攻撃の相手がランダムになる", "One time in six, your melee target is random"),
    words("観察に倍の時間がかかる", "Observation takes twice as long"),
    words("眠ると6時間は起こせない", "Once asleep, you cannot be woken for six hours"),
    words("不調を取り除く目標値+4", "Afflictions are 4 harder to remove"),
    // 51
    words("異変や罠に気づく判定に-4", "-4 to noticing things and to trap checks"),
    words("ラウンド数と同じだけHPを失う", "Lose HP equal to the number of the round"),
    words("ラウンド数と同じだけMPを失う", "Lose MP equal to the number of the round"),
    words("ダメージを与えた後は守りに-1", "-1 to defences after you deal damage"),
    words("10点以上のダメージで転ぶ", "You fall over on taking 10 or more damage"),
    words("直線状の効果に必ず巻き込まれる", "Line effects always catch you"),
    // 61
    words("コア部位への攻撃を控えねばならない", "You must spare core parts"),
    words("敵を倒した後は守りに-2", "-2 to defences after a kill"),
    words("魔法の対象になるとMPを1点失う", "Lose 1 MP when magic targets you"),
    words("最も近い敵を傷つけないと2d点のダメージ", "Take 2d damage unless you hurt the nearest foe"),
    words("HPが半分以下の敵に対して-2", "-2 against foes at half HP"),
    words("出目の7は6になる", "Rolls of 7 become 6"),
]);

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_table_covers_its_dice() {
        CURSES.assert_covered();
        FURTHER_CURSES.assert_covered();
    }
}
