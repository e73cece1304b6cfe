//! `GR3`: after an adventure, each pair of dice offers two abilities to raise.

use crate::Words;
use crate::coded::two_d6::TwoD6;
use crate::command::{Parsed, Rollable, Rolled, matched};
use crate::outcome::Outcome;
use crate::roller::Roller;
use crate::words::words;

static ABILITIES: [Words; 6] = [
    words("器用度", "Dexterity"),
    words("敏捷度", "Agility"),
    words("筋力", "Strength"),
    words("生命力", "Vitality"),
    words("知力", "Intelligence"),
    words("精神力", "Spirit"),
];

struct Growth {
    times: u32,
}

pub(super) fn parse(command: &str) -> Parsed {
    let times = match command.strip_prefix("GR") {
        Some("") => 1,
        // A count too large to hold is refused like any other that needs too many dice.
        Some(digits) if digits.bytes().all(|byte| byte.is_ascii_digit()) => {
            digits.parse().unwrap_or(u32::MAX)
        }
        _ => 0,
    };
    if times == 0 { Ok(None) } else { matched(Growth { times }) }
}

impl Rollable for Growth {
    fn roll(&self, roller: &mut Roller) -> Rolled<'_> {
        let pairs = (0..self.times).map(|_| TwoD6::roll(roller)).collect::<Result<Vec<_>, _>>()?;
        Ok(Outcome::new(move |page| {
            let language = page.language;
            let ability = |face: u32| ABILITIES[face as usize - 1].get(language);
            let offer = |pair: &TwoD6| match *pair {
                TwoD6(a, b) if a == b => format!("[{pair}]->({})", ability(a)),
                TwoD6(a, b) => format!("[{pair}]->({} or {})", ability(a), ability(b)),
            };
            page.list(pairs.iter().map(offer), " | ");
        }))
    }
}
