//! Playing on from a guess, and judging where that leads.

use delvekit_dice::Rng;
use delvekit_engine::{Command, Fixed, Outcome, Seen, Side, Simulation};

use crate::Bot;
use crate::rules::RulesBot;

/// A rollout that is not over after this many commands is judged where it stands.
const MOST_COMMANDS: usize = 300;

// Worth is measured in healthy parties.
/// What winning the game adds, and losing it takes away.
const VICTORY: f64 = 2.0;
/// The whole way to a dungeon's goal.
const JOURNEY: f64 = 0.5;
/// The part of a unit's health that lies in being on its feet at all.
const STANDING: f64 = 0.3;

/// A command, and the bot that plays on from it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Line {
    pub(super) first: Command,
    pub(super) then: RulesBot,
}

impl Line {
    /// After a command that was not its own, the bot considers every unit anew.
    pub(super) fn departing(first: Command) -> Self {
        Self { first, then: RulesBot::default() }
    }
}

/// One way that the hidden cards and the dice could be. Every line meets the same luck in it.
pub(super) struct Guess {
    simulation: Simulation,
    dice: u64,
}

impl Guess {
    pub(super) fn new(seen: &Seen, rng: &mut Rng) -> Option<Self> {
        Some(Self { simulation: seen.simulate(rng).ok()?, dice: rng.seed() })
    }

    pub(super) fn reroll(&mut self, rng: &mut Rng) {
        self.dice = rng.seed();
    }

    /// Where `line` leads by the end of the battle or, from outside one, by the next pick. One
    /// that runs into a pack fault is worse than any defeat.
    pub(super) fn worth_of(&mut self, line: Line) -> f64 {
        self.play(line).unwrap_or(-2.0 * VICTORY)
    }

    fn play(&mut self, Line { first: mut command, then: mut bot }: Line) -> Option<f64> {
        let game = &mut self.simulation;
        game.restart(self.dice).ok()?;
        let began_in_battle = game.seen().round().is_some();
        // Enemies leave with the battle, so how near it came to a win is noted along the way.
        let mut enemies = 1.0;
        for _ in 0..MOST_COMMANDS {
            if matches!(command, Command::EndTurn | Command::Auto) {
                enemies = health(&game.seen(), Side::Right);
            }
            game.step(&command).ok()?;
            let seen = game.seen();
            match seen.last_outcome() {
                Some(Outcome::Victory) => return Some(worth(&seen) + VICTORY),
                Some(_) => return Some(-VICTORY / 2.0 - enemies),
                None if began_in_battle && seen.round().is_none() => {
                    return Some(health(&seen, Side::Left));
                }
                None if seen.round().is_none() && is_at_pick(&seen) => return Some(worth(&seen)),
                None => command = bot.choose(&seen),
            }
        }
        Some(worth(&game.seen()) - enemies)
    }
}

fn is_at_pick(seen: &Seen) -> bool {
    seen.check(&Command::Pick { card: 0 }).is_ok()
}

/// How well the party stands, enemies aside.
fn worth(seen: &Seen) -> f64 {
    health(seen, Side::Left) + JOURNEY * seen.progress().map_or(0.0, share)
}

/// From 0, when all have fallen, to 1, when none is hurt.
pub(super) fn health(seen: &Seen, side: Side) -> f64 {
    let (mut total, mut count) = (0.0, 0_u32);
    for vital in seen.vitals(side) {
        count += 1;
        if vital.0 > Fixed::ZERO {
            total += STANDING + (1.0 - STANDING) * share(vital);
        }
    }
    total / f64::from(count.max(1))
}

fn share((part, whole): (Fixed, Fixed)) -> f64 {
    (part.millionths() as f64 / whole.millionths().max(1) as f64).clamp(0.0, 1.0)
}
