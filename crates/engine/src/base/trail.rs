//! Going through every way that a command's dice can fall.

use delvekit_dice::BigInt;
use delvekit_dice::odds::Fraction;

/// The faces of one run of a command. Each [`advance`](Self::advance) gives the next run, as an
/// odometer would, with dice added as the rules ask for them.
#[derive(Clone, Debug, Default)]
pub(crate) struct Trail {
    dice: Vec<Run>,
    drawn: usize,
}

/// Faces of one die that all have the same effect.
#[derive(Clone, Copy, Debug)]
struct Run {
    first: u32,
    last: u32,
    sides: u32,
}

impl Trail {
    pub(crate) fn face(&mut self, sides: u32, end_of_run: impl FnOnce(u32) -> u32) -> u32 {
        if self.drawn == self.dice.len() {
            self.dice.push(Run { first: 1, last: 1, sides });
        }
        let run = &mut self.dice[self.drawn];
        self.drawn += 1;
        run.last = end_of_run(run.first);
        run.first
    }

    /// How likely this run is.
    pub(crate) fn chance(&self) -> Fraction {
        let ways: BigInt = self.dice.iter().map(|run| run.last - run.first + 1).product();
        let all: BigInt = self.dice.iter().map(|run| run.sides).product();
        Fraction::new(ways, all).unwrap_or_default()
    }

    /// The same, for a bot.
    pub(crate) fn likelihood(&self) -> f64 {
        let share = |run: &Run| f64::from(run.last - run.first + 1) / f64::from(run.sides);
        self.dice.iter().map(share).product()
    }

    /// How many dice this run has drawn.
    pub(crate) fn len(&self) -> usize {
        self.dice.len()
    }

    /// Returns false once every run has been made.
    pub(crate) fn advance(&mut self) -> bool {
        while self.dice.pop_if(|run| run.last >= run.sides).is_some() {}
        self.drawn = 0;
        self.dice.last_mut().map(|run| run.first = run.last + 1).is_some()
    }
}
