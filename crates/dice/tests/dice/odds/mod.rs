//! Exact odds, against numbers worked out by hand and against rolling every way.

mod brute_force;
mod by_hand;
mod limits;

use delvekit_dice::odds::{Fraction, Odds};
use delvekit_dice::{Command, System};

/// A command, with its system's id and a colon in front unless it is a common one.
fn command(text: &str) -> Command {
    let (system, command) = text.split_once(": ").unwrap_or(("DiceBot", text));
    System::find(system).unwrap().parse(command).unwrap().unwrap_or_else(|| panic!("{text}"))
}

fn odds(text: &str) -> Odds {
    Odds::of(&command(text)).unwrap_or_else(|error| panic!("{text}: {error}"))
}

fn fraction(numerator: i64, denominator: i64) -> Fraction {
    Fraction::new(numerator, denominator).unwrap()
}
