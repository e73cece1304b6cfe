//! The one door through which a game learns anything new.

use delvekit_dice::{Dice, Rng, RollError, Scripted, Source, derive_seed};
use serde::Serialize;

use super::number::Fixed;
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
    /// One of a bot's tries of a command.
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
    pub(crate) fn throw(&mut self, dice: Dice) -> Result<u32, Snag> {
        if dice.count() == 1 && self.thrown.is_none() {
            self.roll(dice.sides())
        } else {
            self.throw_each(dice)
        }
    }

    #[inline(never)]
    fn throw_each(&mut self, dice: Dice) -> Result<u32, Snag> {
        let sides = dice.sides();
        if self.thrown.is_none() {
            return (0..dice.count()).try_fold(0, |sum, _| Ok(sum + self.roll(sides)?));
        }
        let faces = (0..dice.count()).map(|_| self.roll(sides)).collect::<Result<Vec<_>, _>>()?;
        let sum = faces.iter().sum();
        self.thrown.get_or_insert_default().push(Throw { sides, faces });
        Ok(sum)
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
    pub faces: Vec<u32>,
}
