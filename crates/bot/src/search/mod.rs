//! The bot that plays ahead. It has the `rules` bot's habits, and departs from one only where
//! playing on from a guess at what is hidden shows a clear gain.

mod alternatives;
mod rollout;

use delvekit_dice::Rng;
use delvekit_engine::{Command, Fixed, Seen, Side};

use self::rollout::{Guess, Line};
use crate::Bot;
use crate::rules::RulesBot;

/// A free skill or a repeatable option could otherwise look like a gain for ever.
const MOST_DEPARTURES: u32 = 12;
/// How many alternatives are tried in a battle that stands to cost the whole party.
const TRIES_PER_STAKE: f64 = 100.0;
const MOST_TRIES: usize = 32;
/// Guesses on which every alternative is tried, where chance has a say.
const SCREENINGS: usize = 2;
/// Where it does, gains are harder to show, so this many times less is spent on looking for them.
const DICE_THRIFT: usize = 2;
/// Fresh guesses on which the best of them must then hold up.
const CONFIRMATIONS: usize = 6;
/// The least gain worth a departure, as a share of the party's health. The pack's scores know of
/// costs that health does not show, such as a potion used up.
const CLEAR_GAIN: f64 = 0.01;

/// A turn of a battle, or a stop on the road.
type Moment = (Option<u32>, u32, Option<(Fixed, Fixed)>);

#[derive(Debug, Default)]
pub(crate) struct SearchBot {
    habits: RulesBot,
    rng: Rng,
    moment: Moment,
    /// How many more it may make at this moment.
    departures_left: u32,
}

impl Bot for SearchBot {
    fn choose(&mut self, seen: &Seen) -> Command {
        let moment = (seen.round(), seen.tally().unit_turns, seen.progress());
        if std::mem::replace(&mut self.moment, moment) != moment {
            self.departures_left = MOST_DEPARTURES;
        }
        let habit = Line { first: self.habits.choose(seen), then: self.habits };
        let better = match seen.round() {
            _ if self.departures_left == 0 || seen.is_automatic() => None,
            Some(_) => self.improve_turn(seen, habit),
            None => self.improve_route(seen, habit),
        };
        let Some(line) = better else { return habit.first };
        self.departures_left -= 1;
        self.habits = line.then;
        line.first
    }

    fn restart(&mut self, seed: u64) {
        let rng = crate::stream(seed);
        *self = Self { rng, departures_left: MOST_DEPARTURES, ..Self::default() };
    }
}

impl SearchBot {
    /// Once a search finds nothing, the rest of the turn is left to habit.
    fn improve_turn(&mut self, seen: &Seen, habit: Line) -> Option<Line> {
        let better = self.search_battle(seen, habit);
        if better.is_none() {
            self.departures_left = 0;
        }
        better
    }

    /// The more the battle stands to cost, the more is tried.
    fn search_battle(&mut self, seen: &Seen, habit: Line) -> Option<Line> {
        let mut guess = Guess::new(seen, &mut self.rng)?;
        let expected = guess.worth_of(habit);
        let stake = rollout::health(seen, Side::Left) - expected;
        let tries = ((stake * TRIES_PER_STAKE) as usize).min(MOST_TRIES);
        if tries == 0 {
            return None;
        }
        let mut commands = alternatives::in_battle(seen, habit.first, &mut self.rng);
        guess.reroll(&mut self.rng);
        if guess.worth_of(habit) != expected {
            commands.truncate(tries.div_ceil(SCREENINGS * DICE_THRIFT));
            return self.search_by_sampling(seen, habit, &commands);
        }
        // Other dice made no difference, so one rollout is taken to tell all.
        let lines = commands.into_iter().take(tries).map(Line::departing);
        let (line, worth) = best(lines.map(|line| (line, guess.worth_of(line))))?;
        (worth - expected > CLEAR_GAIN).then_some(line)
    }

    fn improve_route(&mut self, seen: &Seen, habit: Line) -> Option<Line> {
        let mut commands = alternatives::on_the_road(seen, habit.first, &mut self.rng);
        commands.truncate(MOST_TRIES);
        self.search_by_sampling(seen, habit, &commands)
    }

    /// The best of many on a few guesses is partly just the luckiest, so it is judged afresh.
    fn search_by_sampling(
        &mut self,
        seen: &Seen,
        habit: Line,
        commands: &[Command],
    ) -> Option<Line> {
        if commands.is_empty() {
            return None;
        }
        let mut gains: Vec<_> = commands.iter().map(|&it| (Line::departing(it), 0.0)).collect();
        for _ in 0..SCREENINGS {
            let mut guess = Guess::new(seen, &mut self.rng)?;
            let expected = guess.worth_of(habit);
            for (line, gain) in &mut gains {
                *gain += (guess.worth_of(*line) - expected) / SCREENINGS as f64;
            }
        }
        let (line, _) = best(gains.into_iter()).filter(|&(_, gain)| gain > CLEAR_GAIN)?;
        let mut gains = Vec::new();
        for _ in 0..CONFIRMATIONS {
            let mut guess = Guess::new(seen, &mut self.rng)?;
            gains.push(guess.worth_of(line) - guess.worth_of(habit));
        }
        (cautious_mean(&gains) > CLEAR_GAIN).then_some(line)
    }
}

fn best(lines: impl Iterator<Item = (Line, f64)>) -> Option<(Line, f64)> {
    lines.reduce(|best, next| if next.1 > best.1 { next } else { best })
}

/// The mean, less its standard error.
fn cautious_mean(samples: &[f64]) -> f64 {
    let count = samples.len() as f64;
    let mean = samples.iter().sum::<f64>() / count;
    let squares: f64 = samples.iter().map(|it| (it - mean) * (it - mean)).sum();
    mean - (squares / (count - 1.0) / count).sqrt()
}
