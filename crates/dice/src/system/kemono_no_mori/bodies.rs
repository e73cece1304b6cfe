//! Where each kind of body is struck, and how badly.

use crate::Words;
use crate::system::charts::Charts;
use crate::table::Chart;
use crate::words::words;

const ABERRATION: Words = words("異形", "Aberration");
const WEAPON: Words = words("武器", "Weapon");
const HEAD: Words = words("頭部", "Head");
const TORSO: Words = words("胴部", "Torso");
const RIGHT_ARM: Words = words("右腕部", "Right arm");
const LEFT_ARM: Words = words("左腕部", "Left arm");
const RIGHT_LEG: Words = words("右脚部", "Right leg");
const LEFT_LEG: Words = words("左脚部", "Left leg");
const RIGHT_FORELEG: Words = words("右前脚部", "Right foreleg");
const LEFT_FORELEG: Words = words("左前脚部", "Left foreleg");
const RIGHT_HIND_LEG: Words = words("右後脚部", "Right hind leg");
const LEFT_HIND_LEG: Words = words("左後脚部", "Left hind leg");

pub(super) static CHARTS: Charts = Charts(&[
    ("HPT", &HUMAN),
    ("PDT", &WOUNDS),
    ("QPT", &QUADRUPED),
    ("APT", &LEGLESS),
    ("TPT", &BIPED),
    ("BPT", &BIRD),
    ("CPT", &CEPHALOPOD),
    ("IPT", &INSECT),
    ("SPT", &SPIDER),
]);

#[rustfmt::skip]
static WOUNDS: Chart = Chart::up_to(words("部位ダメージ段階表", "Wound severity"), (1, 12), &[
    (6, words("軽傷", "Light wound")),
    (10, words("重傷", "Serious wound")),
    (11, words("破壊", "Destroyed")),
    (12, words("喪失", "Severed")),
]);

#[rustfmt::skip]
static HUMAN: Chart = Chart::up_to(words("人間部位表", "Human hit location"), (1, 12), &[
    (2, RIGHT_ARM),
    (4, LEFT_ARM),
    (6, RIGHT_LEG),
    (8, LEFT_LEG),
    (11, TORSO),
    (12, HEAD),
]);

#[rustfmt::skip]
static QUADRUPED: Chart = Chart::up_to(words("四足動物部位表", "Quadruped hit location"), (1, 12), &[
    (2, ABERRATION),
    (3, WEAPON),
    (4, RIGHT_FORELEG),
    (5, LEFT_FORELEG),
    (6, RIGHT_HIND_LEG),
    (7, LEFT_HIND_LEG),
    (10, TORSO),
    (12, HEAD),
]);

#[rustfmt::skip]
static LEGLESS: Chart = Chart::up_to(words("無足動物部位表", "Legless hit location"), (1, 12), &[
    (3, ABERRATION),
    (6, WEAPON),
    (10, TORSO),
    (12, HEAD),
]);

#[rustfmt::skip]
static BIPED: Chart = Chart::up_to(words("二足動物部位表", "Biped hit location"), (1, 12), &[
    (1, ABERRATION),
    (2, WEAPON),
    (3, RIGHT_ARM),
    (4, LEFT_ARM),
    (6, RIGHT_LEG),
    (8, LEFT_LEG),
    (11, TORSO),
    (12, HEAD),
]);

#[rustfmt::skip]
static BIRD: Chart = Chart::up_to(words("鳥部位表", "Bird hit location"), (1, 12), &[
    (1, ABERRATION),
    (2, WEAPON),
    (4, words("右翼(右腕部)", "Right wing (right arm)")),
    (6, words("左翼(左腕部)", "Left wing (left arm)")),
    (7, RIGHT_LEG),
    (8, LEFT_LEG),
    (11, TORSO),
    (12, HEAD),
]);

#[rustfmt::skip]
static CEPHALOPOD: Chart = Chart::up_to(words("頭足動物部位表", "Cephalopod hit location"), (1, 12), &[
    (1, ABERRATION),
    (2, WEAPON),
    (3, RIGHT_ARM),
    (4, LEFT_ARM),
    (7, RIGHT_LEG),
    (10, LEFT_LEG),
    (11, TORSO),
    (12, HEAD),
]);

#[rustfmt::skip]
static INSECT: Chart = Chart::up_to(words("昆虫部位表", "Insect hit location"), (1, 12), &[
    (2, ABERRATION),
    (3, WEAPON),
    (4, RIGHT_FORELEG),
    (5, LEFT_FORELEG),
    (6, words("右中脚部", "Right middle leg")),
    (7, words("左中脚部", "Left middle leg")),
    (8, RIGHT_HIND_LEG),
    (9, LEFT_HIND_LEG),
    (11, TORSO),
    (12, HEAD),
]);

#[rustfmt::skip]
static SPIDER: Chart = Chart::each(words("蜘蛛部位表", "Spider hit location"), (1, 12), &[
    ABERRATION,
    WEAPON,
    words("右第一脚部", "First right leg"),
    words("左第一脚部", "First left leg"),
    words("右第二脚部", "Second right leg"),
    words("左第二脚部", "Second left leg"),
    words("右第三脚部", "Third right leg"),
    words("左第三脚部", "Third left leg"),
    words("右第四脚部", "Fourth right leg"),
    words("左第四脚部", "Fourth left leg"),
    TORSO,
    HEAD,
]);

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_table_covers_its_dice() {
        CHARTS.assert_covered();
    }
}
