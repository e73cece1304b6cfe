//! Madness, and spells that go wrong.

use super::fixations::{FEARS, OBSESSIONS};
use crate::Words;
use crate::command::{Parsed, Rollable, Rolled, matched};
use crate::outcome::Outcome;
use crate::roller::Roller;
use crate::table::Chart;
use crate::words::{say, words};

pub(super) fn parse(command: &str) -> Parsed {
    match command {
        "BMR" => matched(Bout { chart: &REAL_TIME, unit: words("ラウンド", "rounds") }),
        "BMS" => matched(Bout { chart: &SUMMARY, unit: words("時間", "hours") }),
        "FCL" => matched(&MINOR_MISCAST),
        "FCM" => matched(&MAJOR_MISCAST),
        "PH" => {
            matched(Fixation { chart: &PHOBIAS, lead: words("恐れるもの：", "A dread of ") })
        }
        "MA" => matched(Fixation {
            chart: &MANIAS,
            lead: words("執着するもの：", "Obsessed with "),
        }),
        _ => Ok(None),
    }
}

/// A bout of madness, which lasts 1D10 of some unit.
struct Bout {
    chart: &'static Chart,
    unit: Words,
}

impl Rollable for Bout {
    fn roll(&self, roller: &mut Roller) -> Rolled<'_> {
        let (roll, _) = self.chart.draw(roller)?;
        let length = roller.single(10)?;
        let outcome = Outcome::new(move |page| {
            self.chart.tell(page, roll);
            let unit = self.unit.get(page.language);
            say!(page, "(1D10＞{length}{unit})", " (1D10 {unit}: {length})");
        });
        Ok(outcome.value(roll))
    }
}

/// A table of subjects, which `lead` makes into a phrase.
struct Fixation {
    chart: &'static Chart,
    lead: Words,
}

impl Rollable for Fixation {
    fn roll(&self, roller: &mut Roller) -> Rolled<'_> {
        let (roll, &subject) = self.chart.draw(roller)?;
        let outcome = Outcome::new(move |page| {
            write!(page.say(self.chart.name), "({roll})");
            page.then().say(self.lead).say(subject);
        });
        Ok(outcome.value(roll))
    }
}

const NEW_PHOBIA: Words =
    words("新しい恐怖症が根を張る。内容はPHで決める。", "A new phobia takes root; roll PH for it.");
const NEW_MANIA: Words =
    words("新しいマニアが根を張る。内容はMAで決める。", "A new mania takes root; roll MA for it.");

static REAL_TIME: Chart = Chart::each(
    words("狂気の発作（リアルタイム）", "Bout of madness, real time"),
    (1, 10),
    &[
        words(
            "記憶が抜け落ち、なぜここにいるのか分からない。",
            "Memory fails, and they cannot say how they came here.",
        ),
        words(
            "目や耳、あるいは手足が言うことを聞かなくなる。",
            "One of their senses or limbs stops working.",
        ),
        words("相手を選ばず襲いかかる。", "They lash out at friend and foe alike."),
        words(
            "誰も彼もが自分を狙っているように思える。",
            "Everyone seems to be plotting against them.",
        ),
        words(
            "居合わせた人を、自分の大切な人だと思い込む。",
            "They take a bystander for someone who matters to them.",
        ),
        words("気を失って倒れる。", "They fall down in a faint."),
        words("なりふり構わず逃げ出す。", "They run, and stop for nothing."),
        words("感情があふれ出し、何も手につかない。", "Hysterics leave them unable to act."),
        NEW_PHOBIA,
        NEW_MANIA,
    ],
);

static SUMMARY: Chart = Chart::each(
    words("狂気の発作（サマリー）", "Bout of madness, summary"),
    (1, 10),
    &[
        words("我に返るが、記憶が抜け落ちている。", "They come round with a hole in their memory."),
        words(
            "我に返ると、持ち物を奪われている。",
            "They come round to find that they have been robbed.",
        ),
        words(
            "我に返ると傷だらけで、耐久力が半分になっている。",
            "They come round badly beaten, with half their hit points.",
        ),
        words("正気を失っている間、暴れ回っていた。", "They spent the lost time on a rampage."),
        words(
            "信じてきたことに、度を越してのめり込む。",
            "A belief of theirs turns to fanaticism.",
        ),
        words(
            "大切な人のもとへ、ひたすら向かう。",
            "They go in search of someone who matters to them.",
        ),
        words("目を覚ますと、どこかに閉じ込められている。", "They wake up behind a locked door."),
        words("目を覚ますと、はるか遠くにいる。", "They wake up a long way off."),
        NEW_PHOBIA,
        NEW_MANIA,
    ],
);

static MINOR_MISCAST: Chart = Chart::each(
    words("キャスティング・ロール失敗(小)表", "Failed casting roll, minor"),
    (1, 8),
    &[
        words("目が利かなくなる。", "Sight fails."),
        words("気味の悪い音があたりに響く。", "Eerie noises fill the air."),
        words("あるはずのない風が吹き荒れる。", "A wind blows up from nowhere."),
        words("傷もないのに血が流れる。", "Blood runs where there is no wound."),
        words("幻が目の前にちらつく。", "Visions crowd in."),
        words("近くの小さな生き物がはじけ飛ぶ。", "Small animals nearby burst."),
        words("硫黄のにおいが立ち込める。", "The place reeks of sulphur."),
        words("怪物を呼び寄せてしまう。", "A monster answers the spell."),
    ],
);

static MAJOR_MISCAST: Chart = Chart::each(
    words("キャスティング・ロール失敗(大)表", "Failed casting roll, major"),
    (1, 8),
    &[
        words("足もとが激しく揺れる。", "The ground heaves."),
        words("雷が落ちる。", "Lightning strikes."),
        words("あたりが血の雨に濡れる。", "It rains blood."),
        words("術者の片手がしなびる。", "One of the caster's hands withers."),
        words("術者は一気に2D10歳老いる。", "The caster ages 2D10 years at once."),
        words("怪物たちが現れて襲ってくる。", "Monsters arrive and attack."),
        words("別の時代か別の場所へ飛ばされる。", "The caster is flung to another time or place."),
        words("神を呼び寄せてしまう。", "A god answers the spell."),
    ],
);

static PHOBIAS: Chart = Chart::each(words("恐怖症表", "Phobias"), (1, 100), FEARS);
static MANIAS: Chart = Chart::each(words("マニア表", "Manias"), (1, 100), OBSESSIONS);

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_table_covers_its_dice() {
        for chart in [REAL_TIME, SUMMARY, MINOR_MISCAST, MAJOR_MISCAST, PHOBIAS, MANIAS] {
            chart.assert_covered();
        }
    }
}
