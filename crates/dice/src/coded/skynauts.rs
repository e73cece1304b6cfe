//! Skynauts: checks, and where shots land on an airship's sheet.

use super::described_in_its_file;
use super::two_d6::TwoD6;
use crate::command::{Parsed, Rollable, Rolled};
use crate::notation::{Cursor, Fault, Rounding};
use crate::odds::{Budget, Found, Reading, draws};
use crate::outcome::{Flags, Outcome, Verdict};
use crate::roller::Roller;
use crate::system::{About, GameSystem};
use crate::words::{Page, say, words};
use crate::{BigInt, Refusal, Words};

const FUMBLE: Verdict = Verdict(words("ファンブル", "Fumble"), Flags::FUMBLE);

/// Directions are the keys of a number pad.
const STRAIGHT: [(&str, (Cell, Words)); 4] = [
    ("2", (Cell::towards(2), words("下", "down"))),
    ("4", (Cell::towards(4), words("左", "left"))),
    ("6", (Cell::towards(6), words("右", "right"))),
    ("8", (Cell::towards(8), words("上", "up"))),
];
const AROUND: [(&str, i64); 8] =
    [("1", 1), ("2", 2), ("3", 3), ("4", 4), ("6", 6), ("7", 7), ("8", 8), ("9", 9)];

pub(super) struct Skynauts;

impl GameSystem for Skynauts {
    fn about(&self) -> About {
        described_in_its_file("Skynauts", &["D[^A-Z]", "2D6<=", "SN", "AVO", "BOM"])
    }

    /// The game's two kinds of shot are echoed. Any other word is a label, as in every system.
    fn takes_brackets(&self, bracketed: &str) -> bool {
        ["[火災]", "[大揺れ]"].contains(&bracketed)
            || Cursor::new(bracketed, Rounding::Floor).read(Cell::read).is_ok()
    }

    fn parse(&self, command: &str) -> Parsed {
        let typed = Cursor::new(command, Rounding::Floor).read(|at| {
            let read: Box<dyn Rollable> = if at.eat("SN") {
                Box::new(Check::read(at))
            } else if at.eat("2D6<=") {
                Box::new(Check(at.digits()?))
            } else if at.eat("BOM") {
                let (check, volley) = (Check::read(at), at.marked("/", Volley::read)?);
                Box::new(Bombardment { command: command.to_owned(), check, volley })
            } else if at.eat("AVO") {
                Box::new(Evasion::read(at, command)?)
            } else {
                Box::new(Volley::read(at)?)
            };
            Some(read)
        });
        Fault::unless_invalid(typed)
    }
}

/// A place on the sheet, or a step across it.
#[derive(Clone, Copy, Default)]
struct Cell {
    row: i64,
    column: i64,
}

impl Cell {
    const fn towards(key: i64) -> Self {
        Self { row: 1 - (key - 1) / 3, column: (key - 1) % 3 - 1 }
    }

    /// As either language shows it.
    fn read(at: &mut Cursor) -> Option<Self> {
        let number = |at: &mut Cursor, marks: [&str; 2]| {
            at.one_of(&marks.map(|mark| (mark, ())))?;
            i32::try_from(at.unary()?).ok().map(i64::from)
        };
        at.eat("(");
        let [row, column] =
            at.bracketed(|at| Some([number(at, ["縦", "R"])?, number(at, [",横", ",C"])?]))?;
        at.eat(")");
        Some(Self { row, column })
    }

    fn moved(self, step: Self) -> Self {
        Self { row: self.row + step.row, column: self.column + step.column }
    }

    fn tell(self, page: &mut Page) {
        let Self { row, column } = self;
        let is_on_the_sheet = (1..=6).contains(&row) && (2..=12).contains(&column);
        let (open, close) = if is_on_the_sheet { ("", "") } else { ("(", ")") };
        say!(page, "{open}[縦{row},横{column}]{close}", "{open}[R{row},C{column}]{close}");
    }
}

/// The cells that one shot strikes.
type Shot = Vec<Cell>;

fn tell_shots(shots: &[Shot], step: Cell, page: &mut Page) {
    for (index, shot) in shots.iter().enumerate() {
        page.push(if index == 0 { "" } else { "," });
        shot.iter().for_each(|cell| cell.moved(step).tell(page));
    }
}

/// 2D6 against a target.
struct Check(BigInt);

impl Check {
    fn read(at: &mut Cursor) -> Self {
        Self(at.digits().unwrap_or_else(|| 7.into()))
    }

    fn verdict(&self, dice: TwoD6) -> Verdict {
        if dice.sum() == 2 { FUMBLE } else { Verdict::of(self.0 >= dice.sum().into()) }
    }

    fn tell(&self, dice: TwoD6, page: &mut Page) {
        write!(page, "(2D6<={})", self.0);
        write!(page.then(), "{}[{dice}]", dice.sum());
        page.then().number(dice.sum()).then().say(self.verdict(dice).0);
    }

    fn graded<'a>(&self, dice: TwoD6, outcome: Outcome<'a>) -> Outcome<'a> {
        outcome.value(dice.sum()).verdict(self.verdict(dice))
    }
}

impl Rollable for Check {
    fn roll(&self, roller: &mut Roller) -> Rolled<'_> {
        let dice = TwoD6::roll(roller)?;
        Ok(self.graded(dice, Outcome::new(move |page| self.tell(dice, page))))
    }
}

/// `D19[火災]/2@8`.
struct Volley {
    written: String,
    /// From where a shot lands to each cell that it strikes.
    spread: Vec<Cell>,
    shots: u8,
    ballistics: Option<(Cell, Words)>,
}

impl Volley {
    fn read(at: &mut Cursor) -> Option<Self> {
        let written = at.rest().to_owned();
        at.expect("D")?;
        let around = std::iter::from_fn(|| at.one_of(&AROUND)).map(Cell::towards);
        let spread = std::iter::once(Cell::default()).chain(around).collect();
        if at.rest().starts_with('[') {
            let labels = at.rest().get(..=at.rest().rfind(']')?)?;
            at.expect(labels)?;
        }
        let shots = u8::try_from(at.marked("/", Cursor::digits)?).ok().filter(|&it| it < 100)?;
        let ballistics = at.marked("@", |at| at.one_of(&STRAIGHT));
        Some(Self { written, spread, shots, ballistics })
    }

    fn fire(&self, roller: &mut Roller) -> Result<Vec<Shot>, Refusal> {
        let shot = |_| {
            let (row, column) = (roller.single(6)?.into(), TwoD6::roll(roller)?.sum().into());
            roller.charge(self.spread.len() as u64);
            Ok(self.spread.iter().map(|&step| Cell { row, column }.moved(step)).collect())
        };
        (0..self.shots).map(shot).collect()
    }

    fn tell(&self, shots: &[Shot], page: &mut Page) {
        tell_shots(shots, Cell::default(), page.push(&self.written).then());
        if let Some((step, name)) = self.ballistics {
            page.then().say(words("《弾道学》:", "Ballistics: ")).say(name).push("\n").then();
            tell_shots(shots, step, page);
        }
    }
}

impl Rollable for Volley {
    fn roll(&self, roller: &mut Roller) -> Rolled<'_> {
        let shots = self.fire(roller)?;
        Ok(Outcome::new(move |page| self.tell(&shots, page)))
    }
}

/// A volley that needs a check to hit.
struct Bombardment {
    command: String,
    check: Check,
    volley: Volley,
}

impl Rollable for Bombardment {
    fn roll(&self, roller: &mut Roller) -> Rolled<'_> {
        let dice = TwoD6::roll(roller)?;
        let hits = self.check.verdict(dice).1.success;
        let shots = hits.then(|| self.volley.fire(roller)).transpose()?;
        let outcome = Outcome::new(move |page| {
            self.check.tell(dice, page.push(&self.command).then());
            if let Some(shots) = &shots {
                self.volley.tell(shots, page.push("\n").then());
            }
        });
        Ok(self.check.graded(dice, outcome))
    }

    /// Where the shots land changes neither the total nor the verdict.
    fn odds(&self, budget: &mut Budget) -> Option<Found<Reading>> {
        Some(draws(budget, |roller| self.check.roll(roller).map(Reading::from)))
    }
}

/// A check that moves shots which have already landed.
struct Evasion {
    head: String,
    check: Check,
    direction: (Cell, Words),
    written_shots: String,
    shots: Vec<Shot>,
}

impl Evasion {
    fn read(at: &mut Cursor, command: &str) -> Option<Self> {
        let (check, direction) = (Check::read(at), at.marked("@", |at| at.one_of(&STRAIGHT))?);
        let written_shots = at.rest().to_owned();
        let head = command.strip_suffix(at.rest())?.to_owned();
        let shot = || {
            let cells: Shot = std::iter::from_fn(|| at.attempt(Cell::read)).collect();
            (!cells.is_empty()).then_some(cells).inspect(|_| _ = at.eat(","))
        };
        let shots: Vec<_> = std::iter::from_fn(shot).collect();
        (!shots.is_empty()).then_some(Self { head, check, direction, written_shots, shots })
    }
}

impl Rollable for Evasion {
    fn roll(&self, roller: &mut Roller) -> Rolled<'_> {
        let dice = TwoD6::roll(roller)?;
        let outcome = Outcome::new(move |page| {
            self.check
                .tell(dice, page.push(&self.head).then().say(words("《回避運動》", "Evasion ")));
            if self.check.verdict(dice).1.success {
                let (step, name) = self.direction;
                page.push("\n").then().push(&self.written_shots).then();
                page.say(words("《回避運動》:", "Evasion: ")).say(name).push("\n").then();
                tell_shots(&self.shots, step, page);
            }
        });
        Ok(self.check.graded(dice, outcome))
    }
}
