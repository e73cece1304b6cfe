//! The bots that think ahead, and need no hints.

pub(crate) mod appraiser;
pub(crate) mod exact;
pub(crate) mod features;
pub(crate) mod gist;
mod lexicon;
pub(crate) mod lookahead;
pub(crate) mod moves;
pub(crate) mod network;
pub(crate) mod policy;
mod rating;
mod road;
mod stalemate;
pub(crate) mod table;

use std::sync::Arc;

use delvekit_engine::{Command, Rules, Seen};

use self::appraiser::Appraiser;
use self::exact::Solution;
use self::features::Features;
use self::lookahead::{Lookahead, toil};
use self::policy::{Policy, Weigher};
use crate::playbook::{Learned, Method};
use crate::rules::RulesBot;
use crate::{Bot, steward};

/// The tries of each command in play, which can afford more than learning does.
const POLICY_TRIES: u32 = 4;
const VALUE_TRIES: [u32; 2] = [8, 64];
/// With no playbook it solves what is left of a game if that takes only this many falls, which
/// nobody waits for.
const MOST_FALLS_AT_ONCE: usize = 60_000;

#[derive(Debug)]
pub(crate) struct SearchBot {
    method: Method,
    /// Made at the first decision, unless it was given rules to think under.
    look: Option<Lookahead>,
    seed: u64,
    thinker: Thinker,
}

#[derive(Debug, Default)]
struct Thinker {
    weigher: Weigher,
    appraiser: Appraiser,
    features: Features,
    common_sense: Option<Policy>,
    /// What it has solved of this game as it went.
    endgame: Option<Solution>,
}

impl SearchBot {
    pub(crate) fn new(method: Method, rules: Option<&Arc<Rules>>) -> Self {
        Self { method, look: rules.map(Lookahead::new), seed: 0, thinker: Thinker::default() }
    }
}

impl Bot for SearchBot {
    fn choose(&mut self, seen: &Seen) -> Command {
        if seen.is_automatic() {
            return Command::Auto;
        } else if let Some(command) = steward::between_adventures(seen) {
            return command;
        }
        let look = self.look.get_or_insert_with(|| {
            let mut look = Lookahead::new(seen.shared_rules());
            look.restart(self.seed);
            look
        });
        let thinker = &mut self.thinker;
        let thought = match &self.method {
            Method::Exact(solution) => recall(solution, look, seen),
            Method::Learned(learned) => Some(thinker.by_learning(learned, look, seen)),
            Method::Impromptu => thinker.impromptu(look, seen),
            Method::Plain(_) | Method::Only(_) => None,
        };
        thought.unwrap_or_else(|| thinker.by_common_sense(look, seen))
    }

    fn restart(&mut self, seed: u64) {
        (self.seed, self.thinker.endgame) = (seed, None);
        self.look.iter_mut().for_each(|look| look.restart(seed));
    }
}

fn recall(solution: &Solution, look: &mut Lookahead, seen: &Seen) -> Option<Command> {
    look.face(seen, 1);
    solution.command(look.here()).filter(|command| seen.check(command).is_ok())
}

impl Thinker {
    fn by_common_sense(&mut self, look: &mut Lookahead, seen: &Seen) -> Command {
        let policy = self.common_sense.get_or_insert_with(|| Policy::sensible(false));
        self.weigher.weigh(policy, look, seen, POLICY_TRIES);
        self.weigher.take(self.weigher.favourite(), look)
    }

    fn by_learning(&mut self, learned: &Learned, look: &mut Lookahead, seen: &Seen) -> Command {
        let Learned { network, policy, retreats_below } = learned;
        let command = match policy {
            Some(policy) => {
                self.weigher.weigh(policy, look, seen, POLICY_TRIES);
                self.weigher.take(self.weigher.favourite(), look)
            }
            None => {
                look.face(seen, VALUE_TRIES[1]);
                let best = self.appraiser.best(network, look, VALUE_TRIES);
                look.moves.take(best)
            }
        };
        if look.moves.may_retreat && matches!(command, Command::Pick { .. }) {
            look.read(look.here(), network.detail(), &mut self.features);
            if network.value(&self.features) < *retreats_below {
                return Command::Retreat;
            }
        }
        command
    }

    fn impromptu(&mut self, look: &mut Lookahead, seen: &Seen) -> Option<Command> {
        let known = self.endgame.as_ref().and_then(|solution| recall(solution, look, seen));
        known
            .or_else(|| {
                look.face(seen, 1);
                let most_falls = MOST_FALLS_AT_ONCE / toil(seen.rules(), seen.encounter());
                self.endgame =
                    Solution::find(look.here(), None, (look.side, false), most_falls, &|| true);
                recall(self.endgame.as_ref()?, look, seen)
            })
            .or_else(|| {
                crate::rules::has_hints(seen.rules()).then(|| RulesBot::first_thought(seen))
            })
    }
}
