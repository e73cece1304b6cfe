//! Noticing that a battle is getting nowhere. One command ahead, keeping clear of a last enemy can
//! look better than the walk that it takes to finish it, for ever.

use delvekit_engine::Seen;

use super::exact::life_left;

/// So many rounds may go by without the enemy being brought lower.
const PATIENCE: u32 = 4;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Stalemate {
    /// How many battles had begun at the last look.
    battles: u32,
    /// The least life that the enemy has had in this one, and the round that it came to that.
    lowest: Option<(f64, u32)>,
}

impl Stalemate {
    /// Takes a look at the game, and returns whether its battle has stalled.
    pub(super) fn watch(&mut self, seen: &Seen) -> bool {
        let (Some(round), Some(encounter)) = (seen.round(), seen.encounter()) else { return false };
        // A condition may be met by waiting, and a map may take many rounds to cross.
        if seen.rules().encounters[encounter].win.is_some() || seen.is_on_drawn_map() {
            return false;
        }
        if std::mem::replace(&mut self.battles, seen.tally().battles) != self.battles {
            self.lowest = None;
        }
        let life = life_left(seen, seen.side().opponent());
        let lowest = self.lowest.filter(|&(least, _)| least <= life).unwrap_or((life, round));
        self.lowest = Some(lowest);
        round > lowest.1 + PATIENCE
    }
}
