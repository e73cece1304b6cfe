//! Drawing cards whose order is not settled.

use smallvec::{SmallVec, smallvec};

use super::chance::{Chance, Rigging, Unknown};
use super::refusal::Snag;

impl Chance {
    /// Takes `wanted` from a heap that has so many of each kind, and returns how many of each.
    pub(crate) fn draw_from(
        &mut self,
        heap: &[u32],
        wanted: u32,
    ) -> Result<SmallVec<[u32; 32]>, Snag> {
        let total: u32 = heap.iter().sum();
        if heap.len() == 1 || wanted >= total {
            return Ok(heap.iter().map(|&count| count.min(wanted)).collect());
        }
        let is_counted = matches!(self.rigging.as_deref(), Some(Rigging::Trail(_)));
        if is_counted && choices(total, wanted).is_some() {
            return self.draw_by_kind(heap, wanted);
        }
        let mut taken: SmallVec<[u32; 32]> = smallvec![0; heap.len()];
        for drawn in 0..wanted {
            let left = heap.iter().zip(&taken).map(|(count, taken)| count - taken);
            let kind = self.lot(left, total - drawn)?;
            taken[kind] += 1;
        }
        Ok(taken)
    }

    /// One die for each kind, so that odds meet every hand once and not in each of its orders.
    fn draw_by_kind(&mut self, heap: &[u32], mut wanted: u32) -> Result<SmallVec<[u32; 32]>, Snag> {
        let ways = |among, taken| choices(among, taken).unwrap_or(0);
        let (mut rest, mut taken) = (heap.iter().sum::<u32>(), SmallVec::new());
        for &count in heap {
            let sides = ways(rest, wanted);
            rest -= count;
            let hands =
                (0..=count.min(wanted)).map(|own| ways(count, own) * ways(rest, wanted - own));
            let own = self.lot(hands, sides)? as u32;
            taken.push(own);
            wanted -= own;
        }
        Ok(taken)
    }

    /// The index of one of `shares`, which add up to `sides`.
    fn lot(
        &mut self,
        shares: impl Iterator<Item = u32> + Clone,
        sides: u32,
    ) -> Result<usize, Snag> {
        let run_of = |face| {
            let ends = shares.clone().scan(0, |end, share| {
                *end += share;
                Some(*end)
            });
            ends.enumerate().find(|&(_, end)| end >= face).unwrap_or((0, sides))
        };
        let face = match self.rigging.as_deref() {
            Some(Rigging::Trail(_) | Rigging::Strata(_)) => {
                self.roll_for(sides, |it| run_of(it).1)?
            }
            Some(Rigging::Script(_)) | None => {
                self.learn(Unknown::Draw)?;
                self.deck.below(sides) + 1
            }
        };
        Ok(run_of(face).0)
    }
}

/// The ways to take so many, unless they are more than a die can have sides.
fn choices(among: u32, taken: u32) -> Option<u32> {
    let Some(others) = among.checked_sub(taken) else { return Some(0) };
    (0..taken.min(others)).try_fold(1_u32, |ways, nth| {
        (u64::from(ways) * u64::from(among - nth) / u64::from(nth + 1)).try_into().ok()
    })
}
