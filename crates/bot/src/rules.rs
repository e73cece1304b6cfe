//! The bot that goes by the pack's `score` formulas. It never plays ahead, so it is fast.

use delvekit_engine::{Command, Fixed, Offer, Rules, Seen, UnitId};

use crate::{Bot, steward};

/// What a card whose progress is concealed is taken to have.
const LIKELY_PROGRESS: Fixed = Fixed::new(3);

/// Two items whose scores read what the other changes could be swapped for ever.
const MOST_CHANGES: u32 = 64;

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct RulesBot {
    avoids_battles: bool,
    /// The count of unit turns when `done` was last right.
    turn: u32,
    /// The units up to this one have done all they want to this turn.
    done: Option<UnitId>,
    /// How many of its last commands in a row changed equipment.
    changes: u32,
}

impl Bot for RulesBot {
    fn choose(&mut self, seen: &Seen) -> Command {
        match seen.round() {
            _ if seen.is_automatic() || seen.is_aside() => Command::Auto,
            Some(_) => self.fight(seen),
            None if let Some(upgrade) = self.change_equipment(seen) => upgrade,
            None if let Some(sale) = seen.sale_of_surplus() => sale,
            None if seen.is_at_guild() => steward::run_guild(seen),
            None => use_skill_outside_battle(seen)
                .or_else(|| meet_happening(seen))
                .unwrap_or_else(|| move_on(seen, self.avoids_battles)),
        }
    }

    fn restart(&mut self, _seed: u64) {
        *self = Self::new(self.avoids_battles);
    }
}

impl RulesBot {
    pub(crate) fn new(avoids_battles: bool) -> Self {
        Self { avoids_battles, ..Self::default() }
    }

    /// What it would do, with no memory of the turn so far.
    pub(crate) fn first_thought(seen: &Seen) -> Command {
        Self::default().choose(seen)
    }

    fn change_equipment(&mut self, seen: &Seen) -> Option<Command> {
        let upgrade = seen.best_upgrade().filter(|_| self.changes < MOST_CHANGES);
        self.changes = if upgrade.is_some() { self.changes + 1 } else { 0 };
        upgrade
    }

    fn fight(&mut self, seen: &Seen) -> Command {
        let turn = seen.tally().unit_turns;
        if std::mem::replace(&mut self.turn, turn) != turn {
            self.done = None;
        }
        while let Some(unit) = seen.next_actor(self.done) {
            let unscored = || seen.listed_command(unit, |skill| !seen.is_scored(skill));
            let walk = |to: Option<_>| to.map(|to| Command::Move { unit, to });
            let command = walk(seen.dash(unit))
                .or_else(|| best_scored(seen, unit).map(|(_, command)| command))
                .or_else(|| seen.listed_card(unit))
                .or_else(unscored)
                .or_else(|| walk(seen.idle_move(unit)));
            if let Some(command) = command {
                return command;
            }
            self.done = Some(unit);
        }
        Command::EndTurn
    }
}

/// Whether the pack says what any skill is worth.
pub(crate) fn has_hints(rules: &Rules) -> bool {
    rules.skills.iter().any(|(_, skill)| skill.score.is_some())
}

/// The unit's best use of a scored skill. One that needs a walk first counts for half.
fn best_scored(seen: &Seen, unit: UnitId) -> Option<(i64, Command)> {
    let mut best: Option<(i64, Command)> = None;
    seen.scored_prospects(unit, &mut |skill, prospect| {
        let worth =
            prospect.score.map_or(0, Fixed::millionths) / if prospect.in_range { 1 } else { 2 };
        if best.is_none_or(|(highest, _)| worth > highest) {
            let command = match prospect.in_range {
                true => Some(Command::Use { unit, skill, at: prospect.at }),
                false => seen.approach(unit, skill).map(|to| Command::Move { unit, to }),
            };
            best = command.map(|command| (worth, command)).or(best);
        }
    });
    if !seen.rules().has_piles() {
        return best;
    }
    seen.weigh_cards(unit, |command, score| {
        let worth =
            score.map(Fixed::millionths).filter(|&it| best.is_none_or(|(highest, _)| it > highest));
        best = worth.map(|worth| (worth, command)).or(best);
    });
    best
}

fn use_skill_outside_battle(seen: &Seen) -> Option<Command> {
    let members = std::iter::successors(seen.next_actor(None), |&unit| seen.next_actor(Some(unit)));
    first_best(members.filter_map(|unit| best_scored(seen, unit)))
}

/// An option with no score is taken only where there is no other way to have the happening.
fn meet_happening(seen: &Seen) -> Option<Command> {
    let mut best = seen.can_proceed().then_some((0, Command::Proceed));
    seen.weigh_options(|command, score| {
        let worth = score.map_or(0, Fixed::millionths);
        if score.is_none_or(|_| worth > 0) && best.is_none_or(|(highest, _)| worth > highest) {
            best = Some((worth, command));
        }
    });
    best.map(|(_, command)| command)
}

fn move_on(seen: &Seen, avoids_battles: bool) -> Command {
    if seen.should_retreat() && seen.check(&Command::Retreat).is_ok() {
        return Command::Retreat;
    }
    let worth = |offer: Offer| {
        let progress = offer.progress.unwrap_or(LIKELY_PROGRESS);
        let safety = if avoids_battles { 100 - offer.battle_percent } else { 0 };
        (offer.is_exit, safety, offer.score.millionths().saturating_add(progress.millionths()))
    };
    Command::Pick { card: first_best(seen.offers().map(worth).zip(0..)).unwrap_or(0) }
}

/// The item of the highest worth, and the first of them on a tie.
fn first_best<W: Ord, T>(items: impl Iterator<Item = (W, T)>) -> Option<T> {
    items.reduce(|best, next| if next.0 > best.0 { next } else { best }).map(|(_, item)| item)
}
