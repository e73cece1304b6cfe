//! `FAR`: volleys from an automatic weapon, each harder than the last.

use winnow::combinator::{delimited, opt, peek, preceded, terminated};
use winnow::prelude::*;
use winnow::token::{one_of, take_while};

use super::check::{Bonus, Level, tell_bonus_limit};
use crate::Words;
use crate::coded::token::{Read, integer, saturate};
use crate::command::{Notice, Parsed, Rollable, Rolled, matched};
use crate::outcome::Outcome;
use crate::roller::Roller;
use crate::words::{Page, say, words};

const MOST_ROUNDS: i64 = 100;
const MOST_BONUS_DICE: i64 = 2;
const SMALLEST_VOLLEY: i64 = 3;

/// Reads what follows `FAR`.
pub(super) fn parse(text: &str) -> Parsed {
    let number = || integer.map(|number| saturate(&number));
    let word = (opt('-'), take_while(1.., ('A'..='Z', '0'..='9', '_'))).take();
    let required = (number(), preceded(',', number()), preceded(',', number()));
    let optional = (slot(number()), slot(word), slot(number()));
    let Ok(((rounds, skill, jam), (bonus, stop, cap))) =
        delimited('(', (required, optional), ')').parse(text)
    else {
        return Ok(None);
    };
    let bonus = bonus.unwrap_or(0);
    let complaint = if cap.is_some_and(|cap| cap <= 0) {
        words("ボレーの弾数には1以上を指定してください。", "A volley needs at least one round.")
    } else if rounds <= 0 {
        words("弾数には1以上を指定してください。", "There must be at least one round to fire.")
    } else if skill <= 0 {
        words("技能値には1以上を指定してください。", "The skill must be 1 or more.")
    } else if !(-MOST_BONUS_DICE..=MOST_BONUS_DICE).contains(&bonus) {
        return matched(Notice(|page: &mut Page| {
            tell_bonus_limit(page, MOST_BONUS_DICE.unsigned_abs());
        }));
    } else {
        let stop = stop.and_then(Difficulty::from_letter);
        return matched(AutomaticFire { rounds, skill, jam, bonus, stop, cap });
    };
    matched(Notice(move |page: &mut Page| {
        page.say(complaint);
    }))
}

/// An argument that may be empty, and that leaves text which does not fit it to the next.
fn slot<'a, T>(
    mut value: impl Parser<&'a str, T, winnow::error::EmptyError>,
) -> impl FnMut(&mut &'a str) -> Read<Option<T>> {
    move |input| {
        let whole = terminated(opt(value.by_ref()), peek(one_of([',', ')'])));
        opt(preceded(',', whole)).map(Option::flatten).parse_next(input)
    }
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Difficulty {
    Regular,
    Hard,
    Extreme,
    Critical,
}

impl Difficulty {
    fn from_letter(letter: &str) -> Option<Self> {
        match letter {
            "R" => Some(Self::Regular),
            "H" => Some(Self::Hard),
            "E" => Some(Self::Extreme),
            _ => None,
        }
    }

    fn name(self) -> Words {
        match self {
            Self::Regular => words("レギュラー", "Regular"),
            Self::Hard => words("ハード", "Hard"),
            Self::Extreme => words("イクストリーム", "Extreme"),
            Self::Critical => words("クリティカル", "Critical"),
        }
    }

    fn level(self, roll: u32, skill: i64) -> Level {
        if self > Self::Regular && roll >= 96 { Level::Fumble } else { Level::of(roll, skill) }
    }

    fn strike(self, level: Level, fired: i64) -> Struck {
        let half = (fired / 2).max(1);
        match (self, level) {
            (Self::Regular, Level::Regular | Level::Hard)
            | (Self::Hard, Level::Hard)
            | (Self::Critical, Level::Critical) => Struck { hits: half, impales: 0 },
            (Self::Regular | Self::Hard | Self::Extreme, Level::Extreme | Level::Critical) => {
                Struck { hits: fired - half, impales: half }
            }
            _ => Struck::default(),
        }
    }
}

/// The rounds that found their mark.
#[derive(Clone, Copy, Default)]
struct Struck {
    hits: i64,
    impales: i64,
}

struct Volley {
    difficulty: Difficulty,
    readings: Vec<u32>,
    level: Level,
    /// Absent if the weapon jammed.
    struck: Option<Struck>,
}

/// All that one pull of the trigger did.
#[derive(Default)]
struct Burst {
    volleys: Vec<Volley>,
    struck: Struck,
    rounds_left: i64,
    stopped_at: Option<Difficulty>,
}

/// The arguments as typed. Those out of range are put right as they are used, with a notice.
struct AutomaticFire {
    rounds: i64,
    skill: i64,
    jam: i64,
    bonus: i64,
    stop: Option<Difficulty>,
    cap: Option<i64>,
}

impl AutomaticFire {
    fn volley_size(&self) -> i64 {
        (self.skill / 10).min(self.cap.unwrap_or(i64::MAX)).max(SMALLEST_VOLLEY)
    }

    /// Each volley costs a bonus die; when no more can be lost, the difficulty rises.
    fn schedule(&self) -> impl Iterator<Item = (Difficulty, Bonus)> {
        let regular = (-MOST_BONUS_DICE..=self.bonus).rev();
        let harder = [Difficulty::Hard, Difficulty::Extreme, Difficulty::Critical];
        regular
            .map(|bonus| (Difficulty::Regular, Bonus(bonus)))
            .chain(harder.map(|difficulty| (difficulty, Bonus(-MOST_BONUS_DICE))))
    }

    fn tell_corrections(&self, page: &mut Page) {
        if self.rounds > MOST_ROUNDS {
            say!(
                page,
                "弾数を上限の{MOST_ROUNDS}発にしました。\n",
                "Rounds are cut to the limit of {MOST_ROUNDS}.\n"
            );
        }
        let size = self.volley_size();
        match self.cap {
            Some(cap) if cap > size => say!(
                page,
                "ボレーの弾数を、この技能値での上限の{size}発にしました。\n",
                "Volleys are cut to {size} rounds, the most at this skill.\n"
            ),
            Some(cap) if cap < size => say!(
                page,
                "ボレーの弾数を下限の{size}発にしました。\n",
                "Volleys are raised to the minimum of {size} rounds.\n"
            ),
            _ => {}
        }
        if self.jam < 0 {
            say!(
                page,
                "故障ナンバーのマイナス記号は無視します。\n",
                "The malfunction number's minus sign is ignored.\n"
            );
        }
    }
}

impl Rollable for AutomaticFire {
    fn roll(&self, roller: &mut Roller) -> Rolled<'_> {
        let mut burst = Burst { rounds_left: self.rounds.min(MOST_ROUNDS), ..Burst::default() };
        for (difficulty, bonus) in self.schedule() {
            if self.stop.is_some_and(|stop| difficulty > stop) {
                burst.stopped_at = self.stop;
                break;
            }
            let (roll, readings) = bonus.roll(roller)?;
            let level = difficulty.level(roll, self.skill);
            let fired = self.volley_size().min(burst.rounds_left);
            let jammed = u64::from(roll) >= self.jam.unsigned_abs();
            let struck = (!jammed).then(|| difficulty.strike(level, fired));
            burst.volleys.push(Volley { difficulty, readings, level, struck });
            let Some(Struck { hits, impales }) = struck else { break };
            burst.struck.hits += hits;
            burst.struck.impales += impales;
            burst.rounds_left -= fired;
            if burst.rounds_left == 0 {
                break;
            }
        }
        let on_target = burst.struck.hits + burst.struck.impales;
        let outcome = Outcome::new(move |page| {
            self.tell_corrections(page);
            Bonus(self.bonus).tell(page);
            burst.tell(page);
        });
        Ok(outcome.value(on_target))
    }
}

impl Burst {
    fn tell(&self, page: &mut Page) {
        for (number, volley) in (1..).zip(&self.volleys) {
            volley.tell(number, page);
        }
        if let Some(difficulty) = self.stopped_at {
            let name = difficulty.name().get(page.language);
            say!(
                page,
                "\n【指定どおり難易度{name}までで射撃を終了】",
                "\n[Fire ceases after {name} difficulty, as chosen]"
            );
        }
        let (Struck { hits, impales }, left) = (self.struck, self.rounds_left);
        say!(
            page,
            "\n＞ {hits}発が通常命中、{impales}発が貫通、残弾{left}発",
            "\n> {hits} hit, {impales} impaled, {left} left"
        );
    }
}

impl Volley {
    fn tell(&self, number: u32, page: &mut Page) {
        if self.difficulty > Difficulty::Regular {
            let name = self.difficulty.name().get(page.language);
            say!(page, "\n【難易度が{name}に変更】", "\n[Difficulty rises to {name}]");
        }
        say!(page, "\n{number}回目: ＞ ", "\nVolley {number}: ");
        page.list(&self.readings, ", ").then().say(self.level.verdict().0);
        match self.struck {
            Some(Struck { hits, impales }) => {
                say!(
                    page,
                    "　（{hits}発が命中、{impales}発が貫通）",
                    " ({hits} hit, {impales} impaled)"
                );
            }
            None => say!(page, "　ジャム", " (jammed)"),
        }
    }
}
