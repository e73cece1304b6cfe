//! Calc: arithmetic with no dice. `C(10-4)*3`.

use super::{Cursor, Expression, Fault, Rounding};
use crate::BigInt;
use crate::command::{Parsed, Rollable, Rolled, matched};
use crate::outcome::Outcome;
use crate::refusal::DIVISION_BY_ZERO;
use crate::roller::Roller;
use crate::system::GameSystem;

pub(crate) struct Calc {
    /// Absent after a division by zero.
    pub(crate) value: Option<BigInt>,
    echo: String,
}

pub(super) fn parse(system: &'static dyn GameSystem, word: &str) -> Parsed {
    let Some(sum) = word.strip_prefix(['C', 'c']) else { return Ok(None) };
    let read = Cursor::new(sum, system.settings().rounding).read(Cursor::sum_tree);
    let Some(expression) = Fault::unless_malformed(read)? else { return Ok(None) };
    let value = match expression.evaluate(&mut |_| Err(Fault::Malformed)) {
        Err(Fault::DivisionByZero(Rounding::Floor)) => None,
        value => Some(value?),
    };
    let tidied = tidied(sum);
    let echo = match expression {
        Expression::Group(_) if tidied.starts_with('(') => format!("c{tidied}"),
        _ => format!("c({tidied})"),
    };
    matched(Calc { value, echo })
}

/// The echo keeps every minus, which the tree does not, so it is made from the text.
fn tidied(sum: &str) -> String {
    let mut tidied = String::new();
    let mut cursor = Cursor::new(sum, Rounding::Floor);
    loop {
        if let Some(number) = cursor.digits() {
            tidied.push_str(&number.to_string());
        }
        match cursor.next_character() {
            Some('+') if tidied.is_empty() || tidied.ends_with(['+', '-', '*', '/', '(']) => {}
            Some('U' | 'u') => tidied.push('C'),
            Some(other) => tidied.push(other.to_ascii_uppercase()),
            None => return tidied,
        }
    }
}

impl Rollable for Calc {
    fn roll(&self, _: &mut Roller) -> Rolled<'_> {
        let outcome = Outcome::new(|page| {
            page.push(&self.echo).then();
            match &self.value {
                Some(value) => write!(page, "{value}"),
                None => _ = page.say(DIVISION_BY_ZERO),
            }
        });
        Ok(Outcome { value: self.value.clone(), ..outcome })
    }
}
