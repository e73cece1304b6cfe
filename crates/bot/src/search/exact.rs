//! Solving a game: every position that it can reach, with every way that chance can fall.

use std::collections::{HashMap, VecDeque};
use std::ops::{ControlFlow, Range};

use delvekit_engine::tools::Unfolding;
use delvekit_engine::{Command, Fixed, Fork, Outcome, Seen, Side, Start};

use super::lookahead::Ending;
use super::moves::drop_copies;

/// A command that loses less than this of the chance to win is as good as the best.
const TOLERANCE: f64 = 1e-9;
/// Each command takes this much off what a win is worth, so that it never dawdles.
const PATIENCE: f64 = 0.999_999;
/// A game is taken to have at least this many positions more.
const FEWEST_TO_COME: usize = 50;
/// Values are worked out for this many passes over each fall at most.
const MOST_SWEEPS: usize = 2_000;

/// The best command in every position.
#[derive(Clone, Debug)]
pub(crate) struct Solution {
    commands: HashMap<u64, Command>,
    reads_the_clock: bool,
}

impl Solution {
    /// From `start`, or from `here` without one. In a contest, the other side is taken to do its
    /// worst. Nothing, if that takes more than `most_falls`, or it is told not to go on.
    pub(crate) fn find(
        here: &Fork,
        start: Option<&Start>,
        (side, is_contest): (Side, bool),
        most_falls: usize,
        goes_on: &dyn Fn() -> bool,
    ) -> Option<Self> {
        let mut unfolding = Unfolding::of(here, start)?;
        let reads_the_clock = unfolding.reads_the_clock();
        let mut graph = Graph { side, reads_the_clock, most_falls, ..Graph::blank() };
        match start {
            Some(start) => unfolding
                .openings(start, is_contest, |fall| graph.link(fall, 0))
                .continue_value()?,
            None => graph.link((Some(here), 1.0), 0).continue_value()?,
        }
        let mut commands = Vec::new();
        while let Some((node, fork)) = graph.waiting.pop_front() {
            goes_on().then_some(())?;
            graph.visits += 1;
            list_every_command(&fork.seen(), &mut commands);
            let first = graph.choices.len();
            for &command in &commands {
                let from = graph.edges.len();
                unfolding
                    .outcomes(&fork, &command, |fall| graph.link(fall, from))
                    .continue_value()?;
                graph.choices.push((command, from..graph.edges.len()));
            }
            graph.nodes[node as usize].choices = first..graph.choices.len();
            graph.spare.push(fork);
        }
        Some(Self { commands: graph.solve()?, reads_the_clock })
    }

    /// That of a game in which there is never a choice.
    pub(crate) fn of_no_choices() -> Self {
        Self { commands: HashMap::new(), reads_the_clock: false }
    }

    pub(crate) fn command(&self, here: &Fork) -> Option<Command> {
        self.commands.get(&here.fingerprint(self.reads_the_clock)).copied()
    }
}

fn list_every_command(seen: &Seen, commands: &mut Vec<Command>) {
    seen.list_commands(commands);
    commands.retain(|command| match command {
        Command::Auto => seen.is_automatic(),
        command => *command != Command::Concede,
    });
    drop_copies(seen, commands);
}

/// A position, or an end of the game.
#[derive(Clone, Default)]
struct Node {
    choices: Range<usize>,
    /// The other side chooses here.
    is_rivals: bool,
    /// The chance to win from here.
    chance: f64,
    /// What is made the most of among the commands that keep that chance.
    thrift: f64,
}

struct Graph {
    side: Side,
    reads_the_clock: bool,
    most_falls: usize,
    falls: usize,
    /// How many positions have been taken up.
    visits: usize,
    known: HashMap<u64, u32>,
    nodes: Vec<Node>,
    choices: Vec<(Command, Range<usize>)>,
    /// The node that a choice can lead to, and how likely that is.
    edges: Vec<(u32, f64)>,
    waiting: VecDeque<(u32, Fork)>,
    spare: Vec<Fork>,
}

impl Graph {
    fn blank() -> Self {
        let (known, choices, edges, waiting, spare) = Default::default();
        // The first node is where a pack fault leads.
        let nodes = vec![Node::default()];
        Self {
            side: Side::Left,
            reads_the_clock: false,
            most_falls: 0,
            falls: 0,
            visits: 0,
            known,
            nodes,
            choices,
            edges,
            waiting,
            spare,
        }
    }

    /// Adds a fall to the edges that begin at `first`.
    fn link(&mut self, (to, likelihood): (Option<&Fork>, f64), first: usize) -> ControlFlow<()> {
        // A game that cannot be solved should cost little, so this looks ahead: the waiting
        // positions will each take about as many falls as the others have.
        self.falls += 1;
        let to_come = self.waiting.len().max(FEWEST_TO_COME) * self.falls / self.visits.max(1);
        if self.falls + to_come > self.most_falls {
            return ControlFlow::Break(());
        }
        let node = to.map_or(0, |fork| self.node(fork));
        match self.edges[first..].iter_mut().rev().take(32).find(|(known, _)| *known == node) {
            Some((_, sum)) => *sum += likelihood,
            None => self.edges.push((node, likelihood)),
        }
        ControlFlow::Continue(())
    }

    fn node(&mut self, fork: &Fork) -> u32 {
        let (seen, next) = (fork.seen(), self.nodes.len() as u32);
        let end = Ending::of(&seen, self.side).map(|ending| match ending {
            Ending::Won => (1.0, 1.0 + life_left(&seen, self.side) + loot(&seen)),
            Ending::Lost if seen.last_outcome() == Some(Outcome::Retreat) => (0.0, 1e-6),
            Ending::Lost => (0.0, 0.0),
        });
        let key =
            end.map_or_else(|| fork.fingerprint(self.reads_the_clock), |it| f64::to_bits(it.1));
        let node = *self.known.entry(key).or_insert(next);
        if node == next {
            let (chance, thrift) = end.unwrap_or_default();
            self.nodes.push(Node {
                choices: 0..0,
                is_rivals: seen.side() != self.side,
                chance,
                thrift,
            });
            if end.is_none() {
                let mut copy = self.spare.pop().unwrap_or_else(|| fork.clone());
                copy.clone_from(fork);
                self.waiting.push_back((node, copy));
            }
        }
        node
    }

    fn solve(mut self) -> Option<HashMap<u64, Command>> {
        let order = self.ends_first();
        self.settle(
            &order,
            |it| &mut it.chance,
            |graph, node| {
                let chances =
                    graph.choices[node.choices.clone()].iter().map(|it| graph.chance_of(&it.1));
                chances.reduce(if node.is_rivals { f64::min } else { f64::max }).unwrap_or(0.0)
            },
        )?;
        for node in order
            .iter()
            .map(|&it| self.nodes[it].clone())
            .filter(|it| !it.is_rivals)
            .collect::<Vec<_>>()
        {
            for index in node.choices {
                if self.chance_of(&self.choices[index].1) < node.chance * (1.0 - TOLERANCE) {
                    self.choices[index].1 = 0..0;
                }
            }
        }
        self.settle(
            &order,
            |it| &mut it.thrift,
            |graph, node| graph.thriftiest(node).map_or(0.0, |(_, thrift)| thrift * PATIENCE),
        )?;
        let best =
            |(&key, &node): (_, &u32)| Some((key, self.thriftiest(&self.nodes[node as usize])?.0));
        Some(self.known.iter().filter_map(best).collect())
    }

    /// The positions, each after those that it leads to wherever no circle prevents that.
    fn ends_first(&self) -> Vec<usize> {
        let edges = |node: usize| {
            let choices = &self.choices[self.nodes[node].choices.clone()];
            choices
                .first()
                .zip(choices.last())
                .map_or(0..0, |(first, last)| first.1.start..last.1.end)
        };
        let (mut order, mut is_met, mut path) =
            (Vec::new(), vec![false; self.nodes.len()], Vec::new());
        for root in 0..self.nodes.len() {
            let mut next = Some(root);
            loop {
                if let Some(node) = next.filter(|&it| !std::mem::replace(&mut is_met[it], true)) {
                    path.push((node, edges(node)));
                }
                let Some((node, rest)) = path.last_mut() else { break };
                next = rest.next().map(|edge| self.edges[edge].0 as usize);
                if next.is_none() {
                    order.extend((!self.nodes[*node].choices.is_empty()).then_some(*node));
                    path.pop();
                }
            }
        }
        order
    }

    /// Raises a figure of each node until none moves.
    fn settle(
        &mut self,
        order: &[usize],
        figure: fn(&mut Node) -> &mut f64,
        best: impl Fn(&Self, &Node) -> f64,
    ) -> Option<()> {
        (0..MOST_SWEEPS).find(|_| {
            let mut has_moved = false;
            for &index in order {
                let new = best(self, &self.nodes[index]);
                let old = std::mem::replace(figure(&mut self.nodes[index]), new);
                has_moved |= new - old > TOLERANCE / 100.0;
            }
            !has_moved
        })?;
        Some(())
    }

    fn chance_of(&self, edges: &Range<usize>) -> f64 {
        self.edges[edges.clone()].iter().map(|&(to, p)| p * self.nodes[to as usize].chance).sum()
    }

    fn thriftiest(&self, node: &Node) -> Option<(Command, f64)> {
        let thrift = |&(to, p): &(u32, f64)| p * self.nodes[to as usize].thrift;
        let kept = self.choices[node.choices.clone()].iter().filter(|it| !it.1.is_empty());
        kept.map(|(command, edges)| {
            (*command, self.edges[edges.clone()].iter().map(thrift).sum::<f64>())
        })
        .reduce(|best, next| if (next.1 > best.1) != node.is_rivals { next } else { best })
    }
}

/// What the reward adds to a win: less than a hundredth of the party's life would.
fn loot(seen: &Seen) -> f64 {
    let reward = seen.reward().whole() as f64;
    0.01 * reward / (reward + 100.0)
}

/// The share of its life that a side has left.
pub(crate) fn life_left(seen: &Seen, side: Side) -> f64 {
    let sums =
        |(life, most), it: (Fixed, Fixed)| (life + it.0.whole() as f64, most + it.1.whole() as f64);
    let (life, most) = seen.vitals(side).fold((0.0, 0.0), sums);
    life / f64::max(most, 1.0)
}
