//! The one door through which a game learns anything new.

use delvekit_dice::{Rng, RollError, Scripted, Source, derive_seed};
use serde::Serialize;
use smallvec::SmallVec;

use super::handful::Handful;
use super::number::{Fixed, SCALE};
use super::refusal::Snag;
use super::trail::Trail;

/// Something that the player cannot know beforehand. A preview stops at it, and undo cannot
/// go back past it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Unknown {
    /// Dice are rolled, or something is picked or shuffled at random.
    Roll,
    /// Cards are drawn.
    Draw,
    /// A hidden card is turned over or looked at.
    Reveal,
    /// The other side's orders come to light.
    Orders,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Chance {
    pub(crate) dice: Rng,
    pub(crate) deck: Rng,
    pub(crate) rigging: Option<Box<Rigging>>,
    /// Set for a preview, which must stop rather than learn.
    pub(crate) blind: bool,
    pub(crate) learned: bool,
    /// Set while a solver goes through every draw: no shuffle moves a card, and each draw is a
    /// die over the cards that it could be.
    pub(crate) deals_lazily: bool,
    /// Set for a trial, which asks how often a gauge fills and not whether it does this time.
    pub(crate) rolls_gauges: bool,
    /// The dice that formulas have rolled, while the working of a blow is being noted.
    pub(crate) thrown: Option<Vec<Throw>>,
}

/// What decides the dice in place of the stream.
#[derive(Clone, Debug)]
pub(crate) enum Rigging {
    /// A test's faces, until they run out.
    Script(Scripted),
    /// One way for the dice to fall, while odds go through them all.
    Trail(Trail),
    /// One of a bot's tries of a command, or one throw of an estimate.
    Strata(Strata),
}

/// A point of a randomly shifted lattice, with a dimension for each die that is asked for.
#[derive(Clone, Debug)]
pub(crate) struct Strata {
    lattice: Rng,
    point: u32,
}

impl Strata {
    pub(crate) fn new(seed: u64, number: u32) -> Self {
        // Reversed, the numbers 0, 1, 2, 3 are 0, 1/2, 1/4 and 3/4 of the way round.
        Self { lattice: Rng::new(seed), point: number.reverse_bits() }
    }

    fn face(&mut self, sides: u32) -> u32 {
        let bits = self.lattice.seed();
        let (shift, stride) = (bits as u32, (bits >> 32) as u32 | 1);
        let share = shift.wrapping_add(self.point.wrapping_mul(stride));
        ((u64::from(share) * u64::from(sides)) >> 32) as u32 + 1
    }
}

impl Chance {
    pub(crate) fn new(seed: u64) -> Self {
        let stream = |purpose| Rng::new(derive_seed(seed, purpose));
        Self { dice: stream(0), deck: stream(1), ..Self::default() }
    }

    #[inline]
    pub(crate) fn learn(&mut self, unknown: Unknown) -> Result<(), Snag> {
        self.learned = true;
        if self.blind { Err(unknown.into()) } else { Ok(()) }
    }

    /// One die, from 1 to `sides`.
    #[inline(always)]
    pub(crate) fn roll(&mut self, sides: u32) -> Result<u32, Snag> {
        self.roll_for(sides, |face| face)
    }

    /// One die whose faces come in runs that have the same effect. `end_of_run` gives the last
    /// face of a face's run, so that odds need try only one of each.
    #[inline(always)]
    pub(crate) fn roll_for(
        &mut self,
        sides: u32,
        end_of_run: impl Fn(u32) -> u32,
    ) -> Result<u32, Snag> {
        if sides <= 1 {
            Ok(1)
        } else if self.rigging.is_some() | self.blind {
            self.roll_rigged(sides, end_of_run)
        } else {
            self.learned = true;
            Ok(self.dice.below(sides) + 1)
        }
    }

    #[cold]
    #[inline(never)]
    fn roll_rigged(&mut self, sides: u32, end_of_run: impl Fn(u32) -> u32) -> Result<u32, Snag> {
        let scripted = match self.rigging.as_deref_mut() {
            Some(Rigging::Trail(trail)) => return Ok(trail.face(sides, &end_of_run)),
            // The dice of an estimate are supposed, so nothing is learned from them.
            Some(Rigging::Strata(strata)) if self.blind => return Ok(strata.face(sides)),
            Some(Rigging::Script(script)) => script.roll(sides),
            Some(Rigging::Strata(strata)) => Ok(strata.face(sides)),
            None => Err(RollError::RanOut),
        };
        self.learn(Unknown::Roll)?;
        match scripted {
            Err(RollError::RanOut) => Ok(self.dice.below(sides) + 1),
            scripted => scripted.map_err(|_| Snag::ScriptedFace),
        }
    }

    /// An index below `count`.
    #[inline(always)]
    pub(crate) fn pick(&mut self, count: usize) -> Result<usize, Snag> {
        Ok(self.roll(count as u32)? as usize - 1)
    }

    /// A roll out of 100 for a chance strictly between 0 and 100. It is a D100 for a whole
    /// percentage, and otherwise has six decimals.
    #[inline(always)]
    pub(crate) fn roll_against(&mut self, percent: Fixed) -> Result<Fixed, Snag> {
        if percent.is_whole() {
            self.roll_for(100, move |face| {
                if Fixed::from(face) <= percent { percent.whole() as u32 } else { 100 }
            })
            .map(Fixed::from)
        } else {
            self.fractional(percent)
        }
    }

    #[cold]
    fn fractional(&mut self, percent: Fixed) -> Result<Fixed, Snag> {
        let (sides, most) = (Fixed::HUNDRED.millionths() as u32, percent.millionths() as u32);
        let face = self.roll_for(sides, move |face| if face <= most { most } else { sides });
        face.map(|face| Fixed::from_millionths(face.into()))
    }

    /// The sum of some dice.
    #[inline(always)]
    pub(crate) fn throw(&mut self, dice: Handful) -> Result<u32, Snag> {
        if dice.count == 1 && dice.sieve.is_none() && self.thrown.is_none() {
            self.roll(dice.sides)
        } else {
            self.throw_each(dice)
        }
    }

    #[inline(never)]
    fn throw_each(&mut self, dice: Handful) -> Result<u32, Snag> {
        let Handful { count, sides, sieve } = dice;
        if self.thrown.is_none() && sieve.is_none() {
            return (0..count).try_fold(0, |sum, _| Ok(sum + self.roll(sides)?));
        }
        let mut faces = (0..count).map(|_| self.roll(sides)).collect::<Result<Vec<_>, _>>()?;
        let (dropped, sum) = (dice.sift(&mut faces), faces.iter().sum());
        if let Some(thrown) = &mut self.thrown {
            thrown.push(Throw { sides, faces, dropped, range: None });
        }
        Ok(sum)
    }

    /// A whole number from one end to the other.
    pub(crate) fn between(&mut self, ends: [i64; 2]) -> Result<Fixed, Snag> {
        let range @ [lowest, highest] = [ends[0].min(ends[1]), ends[0].max(ends[1])];
        let sides = u32::try_from(highest - lowest + 1).map_err(|_| Snag::Overflow)?;
        let face = self.roll(sides)?;
        if let Some(thrown) = self.thrown.as_mut().filter(|_| sides > 1) {
            thrown.push(Throw {
                sides,
                faces: vec![face],
                dropped: Vec::new(),
                range: Some(range),
            });
        }
        Ok(Fixed::from_millionths((lowest + i64::from(face) - 1) * SCALE))
    }

    /// The index of one of `weights`, each as likely as it weighs. If none weighs anything, they
    /// are alike. Whole weights are the faces of one die, in order.
    pub(crate) fn pick_by_weight(&mut self, weights: &[Fixed]) -> Result<usize, Snag> {
        let positive = || weights.iter().map(|it| it.millionths().max(0) as u128);
        let finest = if weights.iter().all(|it| it.is_whole()) { SCALE as u128 } else { 1 };
        let unit = finest.max(positive().sum::<u128>().div_ceil(1 << 31));
        let ends = positive().scan(0, |so_far, it| {
            *so_far += it.div_ceil(unit) as u32;
            Some(*so_far)
        });
        let ends: SmallVec<[u32; 8]> = ends.collect();
        let place = |face| ends.partition_point(|&end| end < face);
        match (positive().filter(|&it| it > 0).count(), ends.last()) {
            (1, _) => Ok(place(1)),
            (2.., Some(&sides)) => self.roll_for(sides, |face| ends[place(face)]).map(place),
            _ => self.pick(weights.len()),
        }
    }

    pub(crate) fn shuffle<T>(&mut self, cards: &mut [T]) -> Result<(), Snag> {
        self.learn(Unknown::Roll)?;
        if !self.deals_lazily {
            self.deck.shuffle(cards);
        }
        Ok(())
    }
}

/// Dice such as `2D6`, as they fell.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Throw {
    pub sides: u32,
    /// Those that count.
    pub faces: Vec<u32>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub dropped: Vec<u32>,
    /// For `random`, the numbers that the first and the last face stand for.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub range: Option<[i64; 2]>,
}
