//! Marvel Heroic Roleplaying: a pool of mixed dice, of which two make the total and a third is the effect.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use crate::command::{Parsed, Rollable, Rolled, matched};
use crate::outcome::{Flags, Outcome};
use crate::roller::Roller;
use crate::system::{About, GameSystem};
use crate::words::{Page, say};

/// The effect when no die is left for it.
const LEAST_EFFECT: u32 = 4;

pub(super) struct MarvelHeroic;

impl GameSystem for MarvelHeroic {
    fn about(&self) -> About {
        super::described_in_its_file("MarvelHeroicRoleplaying", &["MHR"])
    }

    fn parse(&self, command: &str) -> Parsed {
        command.strip_prefix("MHR").and_then(Pool::read).map_or(Ok(None), matched)
    }
}

/// How many dice there are of each number of sides.
struct Pool(BTreeMap<u32, u32>);

impl Pool {
    fn read(text: &str) -> Option<Self> {
        // A number too large to hold is past the roller's limits too, and it refuses those.
        let number = |digits: &str| {
            let is_number = !digits.is_empty() && digits.bytes().all(|it| it.is_ascii_digit());
            is_number.then(|| digits.parse().unwrap_or(u32::MAX))
        };
        let mut counts = BTreeMap::<u32, u32>::new();
        for group in text.split('+') {
            let (count, sides) = group.split_once('D')?;
            let held = counts.entry(number(sides)?).or_default();
            *held = held.saturating_add(number(count)?);
        }
        (counts.values().copied().map(u64::from).sum::<u64>() >= 2).then_some(Self(counts))
    }
}

#[derive(Clone, Copy)]
struct Face {
    value: u32,
    sides: u32,
}

#[derive(Clone, Copy, PartialEq)]
struct Pick {
    total: u32,
    effect: u32,
}

impl Pick {
    /// `faces` has the highest first, and of equals the smallest die.
    fn total_first(faces: &[Face]) -> Self {
        let spare = faces.iter().skip(2).filter(|face| face.value > 1);
        let effect = spare.map(|face| face.sides).max().unwrap_or(LEAST_EFFECT);
        Self { total: faces.iter().take(2).map(|face| face.value).sum(), effect }
    }

    /// Spends the lowest of the largest dice on the effect, if that leaves two that are not ones.
    fn effect_first(faces: &[Face]) -> Option<Self> {
        let mut usable: Vec<_> = faces.iter().filter(|face| face.value > 1).collect();
        let largest = (0..usable.len()).max_by_key(|&place| usable[place].sides)?;
        let effect = usable.remove(largest).sides;
        let [first, second, ..] = usable[..] else { return None };
        Some(Self { total: first.value + second.value, effect })
    }

    fn tell(self, page: &mut Page) {
        let Self { total, effect } = self;
        say!(page, "合計値{total},効果ダイスD{effect}", "total {total}, effect D{effect}");
    }
}

impl Rollable for Pool {
    fn roll(&self, roller: &mut Roller) -> Rolled<'_> {
        let (mut groups, mut faces) = (Vec::new(), Vec::new());
        for (&sides, &count) in self.0.iter().rev() {
            let mut values = roller.pool(count, sides)?;
            values.sort_by_key(|&value| Reverse(value));
            faces.extend(values.iter().map(|&value| Face { value, sides }));
            groups.push((sides, values));
        }
        faces.sort_by_key(|face| (Reverse(face.value), face.sides));
        let best = Pick::total_first(&faces);
        let other = Pick::effect_first(&faces).filter(|&pick| pick != best);
        let ones = faces.iter().filter(|face| face.value == 1).count();
        let tell = move |page: &mut Page| {
            for (place, (sides, values)) in groups.iter().enumerate() {
                write!(page, "{}D{sides}[", if place == 0 { "" } else { "," });
                page.list(values, ",").push("]");
            }
            best.tell(page.then());
            if let Some(other) = other {
                other.tell(page.push(" or "));
            }
            if ones > 0 {
                page.then();
                say!(page, "チャンス{ones}", "Opportunities: {ones}");
            }
        };
        let flags = if ones == 0 { Flags::SUCCESS } else { Flags::FAILURE };
        Ok(Outcome::new(tell).value(best.total).flags(flags))
    }
}
