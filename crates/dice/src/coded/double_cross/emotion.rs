//! `ET`: a positive and a negative emotion, and which of them shows.

use crate::Words;
use crate::command::{Rollable, Rolled};
use crate::outcome::Outcome;
use crate::roller::Roller;
use crate::words::{say, words};

pub(super) struct Emotions;

impl Rollable for Emotions {
    fn roll(&self, roller: &mut Roller) -> Rolled<'_> {
        let (positive, negative) = (roller.single(100)?, roller.single(100)?);
        let marks = if roller.single(2)? == 1 { ["○", ""] } else { ["", "○"] };
        Ok(Outcome::new(move |page| {
            say!(page, "感情表({positive}-{negative})", "Emotion table({positive}-{negative})");
            page.then().push(marks[0]).say(POSITIVE[band(positive)]);
            page.push(" - ").push(marks[1]).say(NEGATIVE[band(negative)]);
        }))
    }
}

/// Each emotion takes five faces of the d100.
fn band(roll: u32) -> usize {
    (roll as usize - 1) / 5
}

static POSITIVE: [Words; 20] = [
    words("好奇心(こうきしん)", "Curiosity"),
    words("憧憬(どうけい)", "Longing"),
    words("尊敬(そんけい)", "Respect"),
    words("連帯感(れんたいかん)", "Solidarity"),
    words("慈愛(じあい)", "Tenderness"),
    words("感服(かんぷく)", "Admiration"),
    words("純愛(じゅんあい)", "Love"),
    words("友情(ゆうじょう)", "Friendship"),
    words("慕情(ぼじょう)", "Yearning"),
    words("同情(どうじょう)", "Sympathy"),
    words("遺志(いし)", "Legacy"),
    words("庇護(ひご)", "Protectiveness"),
    words("幸福感(こうふくかん)", "Happiness"),
    words("信頼(しんらい)", "Trust"),
    words("執着(しゅうちゃく)", "Attachment"),
    words("親近感(しんきんかん)", "Kinship"),
    words("誠意(せいい)", "Sincerity"),
    words("好意(こうい)", "Goodwill"),
    words("有為(ゆうい)", "Promise"),
    words("尽力(じんりょく)", "Devotion"),
];

static NEGATIVE: [Words; 20] = [
    words("食傷(しょくしょう)", "Weariness"),
    words("脅威(きょうい)", "Menace"),
    words("嫉妬(しっと)", "Jealousy"),
    words("悔悟(かいご)", "Remorse"),
    words("恐怖(きょうふ)", "Fear"),
    words("不安(ふあん)", "Anxiety"),
    words("劣等感(れっとうかん)", "Inferiority"),
    words("疎外感(そがいかん)", "Alienation"),
    words("恥辱(ちじょく)", "Shame"),
    words("憐憫(れんびん)", "Pity"),
    words("偏愛(へんあい)", "Infatuation"),
    words("憎悪(ぞうお)", "Hatred"),
    words("隔意(かくい)", "Distance"),
    words("嫌悪(けんお)", "Disgust"),
    words("猜疑心(さいぎしん)", "Suspicion"),
    words("厭気(いやけ)", "Aversion"),
    words("不信感(ふしんかん)", "Distrust"),
    words("不快感(ふかいかん)", "Discomfort"),
    words("憤懣(ふんまん)", "Resentment"),
    words("敵愾心(てきがいしん)", "Hostility"),
];
