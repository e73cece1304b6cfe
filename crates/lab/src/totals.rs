//! What runs add up to. It is all whole numbers, so the order of adding cannot show.

use delvekit_engine::{Outcome, Refusal, Seen};

#[derive(Clone, Debug, Default)]
pub(crate) struct Totals {
    pub(crate) wins: u64,
    pub(crate) defeats: u64,
    pub(crate) draws: u64,
    pub(crate) retreats: u64,
    pub(crate) commands: u64,
    pub(crate) battles: u64,
    pub(crate) rounds: u64,
    pub(crate) unit_turns: u64,
    pub(crate) reward: i128,
    pub(crate) faults: u64,
    /// The faulted run of the lowest index, and why.
    pub(crate) first_fault: Option<(u64, String)>,
}

impl Totals {
    pub(crate) fn finished(&self) -> u64 {
        self.wins + self.defeats + self.draws + self.retreats
    }

    pub(crate) fn add_run(&mut self, outcome: Outcome, commands: u64, end: &Seen) {
        *match outcome {
            Outcome::Victory => &mut self.wins,
            Outcome::Draw => &mut self.draws,
            Outcome::Retreat => &mut self.retreats,
            _ => &mut self.defeats,
        } += 1;
        let tally = end.tally();
        self.commands += commands;
        self.battles += u64::from(tally.battles);
        self.rounds += u64::from(tally.rounds);
        self.unit_turns += u64::from(tally.unit_turns);
        self.reward += i128::from(end.reward().whole());
    }

    /// Runs are added in ascending order.
    pub(crate) fn add_fault(&mut self, index: u64, cause: Option<Refusal>) {
        self.faults += 1;
        self.first_fault.get_or_insert_with(|| {
            (
                index,
                cause.map_or("the game had not ended after a million commands".into(), |it| {
                    it.to_string()
                }),
            )
        });
    }

    pub(crate) fn merge(self, other: Self) -> Self {
        Self {
            wins: self.wins + other.wins,
            defeats: self.defeats + other.defeats,
            draws: self.draws + other.draws,
            retreats: self.retreats + other.retreats,
            commands: self.commands + other.commands,
            battles: self.battles + other.battles,
            rounds: self.rounds + other.rounds,
            unit_turns: self.unit_turns + other.unit_turns,
            reward: self.reward + other.reward,
            faults: self.faults + other.faults,
            first_fault: self.first_fault.into_iter().chain(other.first_fault).min(),
        }
    }
}
