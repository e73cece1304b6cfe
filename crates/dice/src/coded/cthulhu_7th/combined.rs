//! `CBR`: one roll against two skills.

use winnow::combinator::{delimited, separated_pair};
use winnow::prelude::*;

use crate::BigInt;
use crate::coded::token::{Read, natural};
use crate::outcome::{Flags, Outcome, Verdict};
use crate::words::words;

pub(super) fn two_skills(input: &mut &str) -> Read<[BigInt; 2]> {
    delimited('(', separated_pair(natural, ',', natural), ')').map(Into::into).parse_next(input)
}

/// One roll that was graded against two skills.
pub(super) fn combine(roll: u32, skills: &[BigInt; 2], grades: [Verdict; 2]) -> Outcome<'_> {
    let verdict = match grades.map(|grade| grade.1.success) {
        [true, true] => Verdict::SUCCESS,
        [false, false] => Verdict::FAILURE,
        _ => Verdict(words("部分的成功", "Partial success"), Flags::SUCCESS),
    };
    let outcome = Outcome::new(move |page| {
        page.push("(1d100<=").list(skills, ",").push(")");
        write!(page.then(), "{roll}[");
        page.say(grades[0].0).push(",").say(grades[1].0).push("]").then().say(verdict.0);
    });
    let outcome = outcome.value(roll).verdict(verdict);
    if grades[0].1.success == grades[1].1.success { outcome } else { outcome.unflagged() }
}
