//! Choosing by what a network makes of each command's results. It suits a game that offers few
//! commands at once, where each can be tried many times.

use delvekit_engine::{Command, Fork};

use super::features::Features;
use super::gist::Aspect;
use super::lookahead::{Ending, Lookahead};
use super::network::Network;

/// The part of a win's worth that lies in the health left.
const THRIFT: f32 = 0.04;

/// A lead of this much, over the number of tries, needs no more of them.
const CLEAR_LEAD: f32 = 0.4;

/// What the end of a game is worth, from 0 to 1.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Stakes {
    /// What the nearest of defeats is worth. It guides a player that has yet to win.
    pub(crate) consolation: f32,
    /// The battle is won by a condition of its own, so to last is a better guide than to hurt.
    pub(crate) is_siege: bool,
}

#[derive(Debug, Default)]
pub(crate) struct Appraiser {
    pub(crate) stakes: Stakes,
    features: Features,
    bids: Vec<Bid>,
}

#[derive(Clone, Copy, Debug)]
struct Bid {
    command: Command,
    total: f32,
    tries: u32,
    is_certain: bool,
}

impl Bid {
    fn new(command: Command) -> Self {
        Self { command, total: 0.0, tries: 0, is_certain: false }
    }

    fn mean(&self) -> f32 {
        self.total / self.tries as f32
    }
}

impl Appraiser {
    /// Every command has the first number of `tries`. Then the better half have twice as many,
    /// and so on up to the second.
    pub(crate) fn best(
        &mut self,
        network: &Network,
        look: &mut Lookahead,
        tries: [u32; 2],
    ) -> Command {
        if let [only] = look.moves.commands[..] {
            return only;
        }
        let mut bids = std::mem::take(&mut self.bids);
        bids.clear();
        bids.extend(look.moves.commands.iter().copied().map(Bid::new));
        let [mut goal, most] = tries;
        while goal <= most {
            bids.iter_mut().for_each(|bid| self.try_up_to(goal, bid, network, look));
            bids.sort_by(|one, other| other.mean().total_cmp(&one.mean()));
            if bids[0].mean() - bids[1].mean() > CLEAR_LEAD / goal as f32 {
                break;
            }
            bids.truncate((bids.len() / 2).clamp(2, 8));
            goal *= 2;
        }
        let best = bids[0].command;
        self.bids = bids;
        best
    }

    /// The mean worth of what `command` leads to, on dice that had no part in choosing it.
    pub(crate) fn expect(
        &mut self,
        network: &Network,
        look: &mut Lookahead,
        command: Command,
        tries: u32,
    ) -> f32 {
        let mut bid = Bid::new(command);
        look.reroll();
        self.try_up_to(tries, &mut bid, network, look);
        bid.mean()
    }

    fn try_up_to(&mut self, goal: u32, bid: &mut Bid, network: &Network, look: &mut Lookahead) {
        while bid.tries < goal && !bid.is_certain {
            let tried = look.attempt(&bid.command, bid.tries);
            look.read(&look.after, network.detail(), &mut self.features);
            bid.total += match tried.ending {
                Some(ending) => self.stakes.worth(ending, &look.after, &self.features),
                None => network.value(&self.features),
            };
            (bid.tries, bid.is_certain) = (bid.tries + 1, tried.is_certain);
        }
    }
}

impl Stakes {
    fn worth(self, ending: Ending, end: &Fork, features: &Features) -> f32 {
        let (gist, seen) = (&features.gist, end.seen());
        if ending == Ending::Won {
            return 1.0 - THRIFT * (1.0 - gist[Aspect::Health].min(1.0));
        }
        let (hurt, rounds) =
            ((1.0 - gist[Aspect::EnemyHealth]).max(0.0), seen.tally().rounds as f32);
        self.consolation
            * match seen.progress() {
                None if self.is_siege => rounds / (rounds + 8.0),
                None => hurt,
                Some(_) if gist[Aspect::AtExit] > 0.0 => 0.4 + 0.6 * hurt,
                Some(_) => 0.25 * gist[Aspect::Progress] + 0.05 * hurt,
            }
    }
}
