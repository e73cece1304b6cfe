//! Satasupe: a run of 2D6 rolls, which stops at a fumble or once it has enough successes.

use super::described_in_its_file;
use super::token::{clamped, saturate};
use super::two_d6::TwoD6;
use crate::command::{Parsed, Rollable, Rolled, matched};
use crate::notation::{Batch, Cursor, Fault, Rounding};
use crate::odds::{Budget, Distribution, Found, Reading, draws};
use crate::outcome::{Flags, Outcome, Verdict};
use crate::roller::Roller;
use crate::system::{About, GameSystem};
use crate::words::{Page, say, words};
use crate::{BigInt, Words};

const FUMBLE: Verdict = Verdict(words("ファンブル", "Fumble"), Flags::FUMBLE);
const HOPELESS: Verdict = Verdict(
    words("ファンブル率が6以上なので、振らずに失敗", "A fumble rate of 6 or more fails unrolled"),
    Flags::FAILURE,
);
const TOO_HARD: Words = words(
    "難易度の12を超える分は、ファンブル率に加えます。",
    "Difficulty over 12 raises the fumble rate instead.",
);
const TOO_EASY: Words =
    words("難易度は下限の5になります。", "Difficulty is raised to the least, 5.");

pub(super) struct Satasupe;

impl GameSystem for Satasupe {
    fn about(&self) -> About {
        described_in_its_file("Satasupe", &[r"\d+R"])
    }

    fn parse(&self, command: &str) -> Parsed {
        let typed = Cursor::new(command, Rounding::Floor).read(|at| {
            let (times, difficulty) = (at.digits()?, at.marked("R>=", Cursor::digits)?);
            Some((times, difficulty, at.bracketed(Options::read).unwrap_or_default()))
        });
        let Some((times, asked, options)) = Fault::unless_invalid(typed)? else { return Ok(None) };
        let excess = (&asked - 12_u32).max(BigInt::ZERO);
        let fumble_rate = options.fumble_rate.max(1.into()) + excess;
        let fumbles_up_to = clamped(&fumble_rate, 1..=6);
        // A run that fails unrolled shows an easy difficulty as it was typed.
        let difficulty = clamped(&asked, if fumbles_up_to == 6 { 0..=12 } else { 5..=12 });
        let notice = match saturate(&asked) {
            ..5 if difficulty == 5 => Some(TOO_EASY),
            ..=12 => None,
            13.. => Some(TOO_HARD),
        };
        matched(Run {
            command: command.to_owned(),
            notice,
            times: Batch::new(&times, &6.into())?.count,
            difficulty,
            needed: Some(clamped(&options.needed, 0..=u32::MAX)).filter(|&needed| needed > 0),
            fumbles_up_to,
            fumble_rate,
            deadly: u32::try_from(options.deadly).ok().filter(|deadly| (1..=12).contains(deadly)),
            stops_when_deadly: options.stops_when_deadly,
        })
    }
}

/// What is in the brackets. A number that is left out is 0.
#[derive(Default)]
struct Options {
    needed: BigInt,
    fumble_rate: BigInt,
    deadly: BigInt,
    stops_when_deadly: bool,
}

impl Options {
    fn read(at: &mut Cursor) -> Option<Self> {
        let needed = at.digits().unwrap_or_default();
        // The `S` shows that `[3,11S]` has no fumble rate.
        let rate = |at: &mut Cursor| Some(at.digits().unwrap_or_default()).filter(|_| !at.eat("S"));
        let fumble_rate = at.marked(",", rate).unwrap_or_default();
        let deadly = at.marked(",", Cursor::digits);
        let stops_when_deadly = deadly.is_some() && at.eat("S");
        Some(Self { needed, fumble_rate, deadly: deadly.unwrap_or_default(), stops_when_deadly })
    }
}

struct Run {
    command: String,
    /// Why the difficulty is not as it was typed.
    notice: Option<Words>,
    times: u32,
    difficulty: u32,
    needed: Option<u32>,
    fumble_rate: BigInt,
    fumbles_up_to: u32,
    deadly: Option<u32>,
    stops_when_deadly: bool,
}

/// What one roll comes to, or all of them so far.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Score {
    hits: u32,
    is_deadly: bool,
    is_fumble: bool,
}

impl Score {
    fn then(self, next: Self) -> Self {
        let is_deadly = (self.is_deadly || next.is_deadly) && !next.is_fumble;
        Self { hits: self.hits + next.hits, is_deadly, is_fumble: next.is_fumble }
    }
}

impl Run {
    fn score(&self, dice: TwoD6) -> Score {
        Score {
            hits: (dice.sum() >= self.difficulty).into(),
            is_deadly: self.deadly.is_some_and(|least| dice.sum() >= least),
            is_fumble: dice.0 == dice.1 && dice.0 <= self.fumbles_up_to,
        }
    }

    fn is_hopeless(&self) -> bool {
        self.fumbles_up_to == 6
    }

    fn has_enough(&self, score: Score) -> bool {
        self.needed.is_some_and(|needed| score.hits >= needed)
    }

    fn is_over(&self, score: Score) -> bool {
        score.is_fumble || self.has_enough(score) || (score.is_deadly && self.stops_when_deadly)
    }

    fn graded<'a>(&self, outcome: Outcome<'a>, score: Score) -> Outcome<'a> {
        let passed = self.has_enough(score).then_some(Verdict::SUCCESS);
        let mut outcome =
            outcome.value(score.hits).verdict(score.is_fumble.then_some(FUMBLE).or(passed));
        outcome.flags.critical = score.is_deadly;
        if self.needed.is_some() && outcome.verdict.is_none() {
            outcome.grade = Some(Flags::new(false, true, score.is_deadly, false));
        }
        outcome
    }

    fn tell_terms(&self, page: &mut Page) {
        let Self { command, difficulty, fumble_rate, .. } = self;
        if let Some(notice) = self.notice {
            say!(page, "【{command}】", "[{command}]");
            page.then().say(notice).push("\n");
        }
        say!(
            page,
            "【難易度{difficulty}、ファンブル率{fumble_rate}、必殺",
            "[Difficulty {difficulty}, fumble rate {fumble_rate}, deadly "
        );
        match self.deadly {
            Some(deadly) => page.number(deadly),
            None => page.say(words("なし", "none")),
        };
        page.say(words("】", "]")).then();
    }

    fn tell_rolls(&self, rolls: &[TwoD6], total: Score, page: &mut Page) {
        for (index, &dice) in rolls.iter().enumerate() {
            let score = self.score(dice);
            write!(page, "{}{}[{dice}]", if index == 0 { "" } else { "+" }, score.hits);
            if score.is_deadly {
                page.say(words("『必殺！』", "(deadly!)"));
            }
        }
        page.then().say(words("成功度", "Successes: ")).number(total.hits);
        if total.is_fumble {
            page.then().say(FUMBLE.0);
        } else if total.is_deadly && total.hits > 0 {
            page.then().say(words("必殺発動可能！", "A deadly blow is possible!"));
        }
    }

    fn scores(&self, budget: &mut Budget) -> Found<Score> {
        let one = draws(budget, |roller| Ok(self.score(TwoD6::roll(roller)?)))?;
        (0..self.times).try_fold(Distribution::certain(Score::default()), |so_far, _| {
            so_far.combine(&one, 1, budget, |&score, &next| {
                Ok(if self.is_over(score) { score } else { score.then(next) })
            })
        })
    }
}

impl Rollable for Run {
    fn roll(&self, roller: &mut Roller) -> Rolled<'_> {
        if self.is_hopeless() {
            let outcome = Outcome::new(|page| {
                self.tell_terms(page);
                page.say(HOPELESS.0);
            });
            return Ok(outcome.verdict(HOPELESS));
        }
        let (mut rolls, mut total) = (Vec::new(), Score::default());
        while rolls.len() < self.times as usize && !self.is_over(total) {
            let dice = TwoD6::roll(roller)?;
            total = total.then(self.score(dice));
            rolls.push(dice);
        }
        let outcome = Outcome::new(move |page| {
            self.tell_terms(page);
            self.tell_rolls(&rolls, total, page);
        });
        Ok(self.graded(outcome, total))
    }

    fn odds(&self, budget: &mut Budget) -> Option<Found<Reading>> {
        let reading = |score| self.graded(Outcome::new(|_| {}), score).into();
        (!self.is_hopeless()).then(|| Ok(self.scores(budget)?.map(reading)))
    }
}
