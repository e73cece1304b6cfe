//! `CRC`: looks a roll up on the combat result chart. It draws no dice.

use num_integer::Integer;
use num_traits::{ToPrimitive, Zero};

use crate::command::{Rollable, Rolled};
use crate::outcome::Outcome;
use crate::roller::Roller;
use crate::words::{Page, say, words};
use crate::{BigInt, Words};

/// Levels of damage, each with the number that it starts at.
type Levels = &'static [(u32, &'static str)];

/// The column for objects, which lose hit points and have no limbs.
const OBJECT: char = 'M';

#[rustfmt::skip]
static COLUMNS: [(char, Levels); 9] = [
    ('S', &[
        (2, "N"), (16, "LW"), (46, "MD"), (56, "MW"), (76, "HD"), (96, "HW"), (106, "MO"), (116, "K"),
    ]),
    ('A', &[(2, "LW"), (46, "MW"), (76, "HW"), (96, "MO"), (116, "K")]),
    ('B', &[(2, "LW"), (36, "MW"), (66, "HW"), (96, "MO"), (106, "K")]),
    ('C', &[(2, "LW"), (26, "MW"), (66, "HW"), (86, "MO"), (106, "K")]),
    ('D', &[(2, "LW"), (26, "MW"), (46, "HW"), (76, "MO"), (96, "K")]),
    ('E', &[(2, "LW"), (26, "MW"), (39, "HW"), (54, "MO"), (76, "K")]),
    ('F', &[(2, "LW"), (16, "MW"), (39, "HW"), (54, "MO"), (66, "K")]),
    ('G', &[(2, "LW"), (6, "MW"), (16, "HW"), (26, "MO"), (39, "K")]),
    (OBJECT, &[
        (2, "0"), (22, "1"), (42, "2"), (62, "3"), (82, "4"), (92, "5"), (102, "6"), (112, "8"),
    ]),
];

pub(super) struct CombatResult {
    column: char,
    typed: String,
    number: BigInt,
}

impl CombatResult {
    pub(super) fn read(command: &str) -> Option<Self> {
        let mut rest = command.strip_prefix("CRC")?.chars();
        let column = rest.next().filter(char::is_ascii_uppercase)?;
        let typed = Some(rest.as_str()).filter(|text| text.bytes().all(|b| b.is_ascii_digit()))?;
        Some(Self { column, typed: typed.to_owned(), number: typed.parse().ok()? })
    }

    /// Last digits of 1 and 0 are criticals and accidents, so they are read as their neighbours.
    fn adjusted(&self) -> BigInt {
        match last_digit(&self.number) {
            1 => &self.number + 1,
            0 => &self.number - 1,
            _ => self.number.clone(),
        }
    }

    fn level(&self, number: &BigInt) -> Option<&'static str> {
        let (_, levels) = COLUMNS.iter().find(|(column, _)| *column == self.column)?;
        levels.iter().rfind(|(start, _)| BigInt::from(*start) <= *number).map(|(_, level)| *level)
    }

    fn tell(&self, page: &mut Page) {
        page.say(words("戦闘結果チャート", "Combat result chart")).then().push(&self.typed).then();
        if self.number.is_zero() {
            return say!(page, "1以上の数値を指定してください", "The number must be 1 or more");
        }
        let number = self.adjusted();
        let Some(level) = self.level(&number) else {
            self.tell_column(page);
            return say!(
                page,
                "耐久レベルはS、A～G、Mのどれかです",
                "The level is S, A to G, or M"
            );
        };
        if number != self.number {
            page.push(&number.to_string()).then();
        }
        if self.column == OBJECT {
            write!(page.say(words("耐物", "Object")).then(), "HP[{level}]");
        } else {
            self.tell_column(page);
            let part = part(&number).get(page.language);
            say!(page, "部位[{part}] ： 損傷種別[{level}]", "Location [{part}], damage [{level}]");
        }
    }

    fn tell_column(&self, page: &mut Page) {
        let column = self.column;
        say!(page, "耐久レベル(SUV)[{column}]", "Survival level (SUV) [{column}]");
        page.then();
    }
}

impl Rollable for CombatResult {
    fn roll(&self, _: &mut Roller) -> Rolled<'_> {
        let outcome = Outcome::new(|page| self.tell(page));
        let number = self.adjusted();
        Ok(if self.level(&number).is_some() { outcome.value(number) } else { outcome })
    }
}

fn last_digit(number: &BigInt) -> u32 {
    number.mod_floor(&10.into()).to_u32().unwrap_or(0)
}

fn part(number: &BigInt) -> Words {
    match last_digit(number) {
        ..=3 => words("腕部", "Arm"),
        4..=5 => words("脚部", "Leg"),
        6..=8 => words("胴部", "Torso"),
        9.. => words("頭部", "Head"),
    }
}
