//! The exact odds of a command, found by running it on a copy for each way the dice can fall.

use std::collections::BTreeMap;

use delvekit_dice::odds::Fraction;
use serde::Serialize;

use super::dice_falls::{add_chance, each_fall, some_falls};
use super::fact::Fact;
use super::rules::Rules;
use crate::base::{Fixed, Flow, Key, Whom};
use crate::play::{Event, Resolver, action, answer, obey, piles};
use crate::state::{Command, Decision, Phase, State};

/// Odds are given up after this many actions and dice, which take a fraction of a second.
const MOST_WORK: usize = 400_000;

/// An estimate comes from this many lattices, each of this many throws.
const SAMPLE: [u32; 2] = [8, 128];

/// What may come of one skill, option, move or happening, before anyone else acts.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Odds {
    /// Whatever happens on some rolls, in the order first met.
    pub facts: Vec<Likelihood>,
    /// The pools that may end up changed.
    pub pools: Vec<Spread>,
    /// The chance of meeting a draw, a hidden card, a question or a pack fault. What would follow is
    /// not counted.
    pub cut_off: Fraction,
    /// How many throws these figures are estimated from. Absent if they are exact.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub sampled: Option<u32>,
}

/// The chance that something happens at least once.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Likelihood {
    #[serde(flatten)]
    pub fact: Fact,
    pub chance: Fraction,
}

/// How much a pool changes in all.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Spread {
    pub whom: Whom,
    pub pool: Key,
    /// Each change with its chance, ascending. The chances add up to 1.
    pub changes: Vec<(Fixed, Fraction)>,
    pub mean: Fraction,
}

impl Odds {
    /// Nothing, if the command rolls no dice of its own or they can fall in too many ways.
    pub(crate) fn new(rules: &Rules, state: &State, command: &Command) -> Option<Self> {
        let mut reckoning = Reckoning::default();
        let change = |play: &mut Resolver| perform_alone(play, command);
        let note = |events: &[Event], is_whole, chance: &_| reckoning.add(events, is_whole, chance);
        let has_dice = each_fall(rules, state, MOST_WORK, change, note);
        // A preview tells nothing of what a declared order does, so even an estimate helps.
        let is_declared = state.phase() == Some(Phase::Orders)
            && matches!(command, Command::Use { .. } | Command::Play { .. } | Command::Proceed);
        match has_dice {
            Some(has_dice) => (has_dice || is_declared).then(|| reckoning.into_odds()),
            None if is_declared || state.deck.is_any_held() => Self::estimate(rules, state, change),
            None => None,
        }
    }

    fn estimate(
        rules: &Rules,
        state: &State,
        change: impl Fn(&mut Resolver) -> Flow,
    ) -> Option<Self> {
        let mut reckoning = Reckoning::default();
        let note = |events: &[Event], is_whole, chance: &_| reckoning.add(events, is_whole, chance);
        let throws = some_falls(rules, state, SAMPLE, MOST_WORK, change, note)?;
        Some(Self { sampled: Some(throws), ..reckoning.into_odds() })
    }
}

/// The command's own part, without the turns that follow from it.
fn perform_alone(play: &mut Resolver, command: &Command) -> Flow {
    let is_in_turn = play.state.phase() == Some(Phase::Turn)
        && play.state.pause.is_none()
        && play.state.orders.aiming.is_none();
    let actor = play.state.battle.and_then(|battle| battle.actor);
    let aiming = play.state.orders.aiming.take();
    match command {
        Command::Use { .. } | Command::Proceed if let Some(mut order) = aiming => {
            if let Command::Use { at: Some(at), .. } = command {
                order.aims.push(play.seen().aimed(*at));
            }
            action::use_as_ordered(play, &order)
        }
        _ if play.state.choice().is_some() => answer(play, command),
        Command::Use { .. }
        | Command::Move { .. }
        | Command::Choose { .. }
        | Command::Play { .. } => obey(play, command),
        Command::EndTurn if is_in_turn && play.state.deck.is_any_held() => piles::next_hand(play),
        Command::Proceed if play.state.decision != Decision::Homecoming => obey(play, command),
        Command::Auto if actor.is_some() && is_in_turn => obey(play, command),
        _ => Ok(()),
    }
}

#[derive(Default)]
struct Reckoning {
    odds: Odds,
    pools: Vec<((Whom, Key), BTreeMap<Fixed, Fraction>)>,
}

impl Reckoning {
    fn add(&mut self, events: &[Event], is_whole: bool, chance: &Fraction) {
        let (mut facts, mut changes) = (Vec::new(), Vec::<(_, Fixed)>::new());
        for event in events {
            if let Event::PoolChanged { whom, pool, from, to, .. } = event {
                let change = entry(&mut changes, (*whom, pool.clone()));
                *change = change.saturating_plus(to.saturating_minus(*from));
            }
            for fact in Fact::of(event) {
                facts.extend((!facts.contains(&fact)).then_some(fact));
            }
        }
        for fact in facts {
            match self.odds.facts.iter_mut().find(|known| known.fact == fact) {
                Some(known) => add_chance(&mut known.chance, chance),
                None => self.odds.facts.push(Likelihood { fact, chance: chance.clone() }),
            }
        }
        for (pool, change) in changes.into_iter().filter(|(_, change)| change.is_true()) {
            add_chance(entry(&mut self.pools, pool).entry(change).or_default(), chance);
        }
        if !is_whole {
            add_chance(&mut self.odds.cut_off, chance);
        }
    }

    fn into_odds(self) -> Odds {
        let spread = |((whom, pool), mut changes): (_, BTreeMap<Fixed, Fraction>)| {
            let changed: Fraction = changes.values().sum();
            let (ways, all) = (changed.numerator(), changed.denominator());
            let unchanged = Fraction::new(all - ways, all.clone()).filter(|it| !it.is_zero());
            changes.extend(unchanged.map(|chance| (Fixed::ZERO, chance)));
            let shares = changes.iter().filter_map(|(change, chance)| {
                Fraction::new(chance.numerator() * change.whole(), chance.denominator().clone())
            });
            let mean = shares.fold(Fraction::default(), |sum, share| sum + &share);
            Spread { whom, pool, changes: changes.into_iter().collect(), mean }
        };
        Odds { pools: self.pools.into_iter().map(spread).collect(), ..self.odds }
    }
}

/// The value for `key` in a short list that keeps the order in which keys were met.
fn entry<K: PartialEq, V: Default>(list: &mut Vec<(K, V)>, key: K) -> &mut V {
    let index = list.iter().position(|(known, _)| *known == key).unwrap_or(list.len());
    if index == list.len() {
        list.push((key, V::default()));
    }
    &mut list[index].1
}
