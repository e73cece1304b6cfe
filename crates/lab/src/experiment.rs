//! What to play, and how often.

use std::ops::Range;
use std::sync::Arc;

use delvekit_bot::BotKind;
use delvekit_dice::derive_seed;
use delvekit_engine::{Rules, Start};
use delvekit_pack::Pack;

use crate::finding::{Figure, Setup, Summary};
use crate::play::{Player, Sample};
use crate::tally::Totals;
use crate::{LabError, Watch};

/// Many runs of one start by one bot. No answer depends on the number of threads.
#[derive(Clone, Debug)]
pub struct Experiment {
    pub(crate) pack: Pack,
    /// The pack's rules, focused on `start`.
    pub(crate) rules: Arc<Rules>,
    pub(crate) start: Start,
    pub(crate) bot: BotKind,
    pub(crate) runs: u64,
    pub(crate) margin: Option<f64>,
    pub(crate) detailed: u64,
    pub(crate) seed: u64,
    pub(crate) threads: usize,
    pub(crate) watch: Watch,
}

impl Experiment {
    /// More runs than this are refused. Below it, no total can overflow.
    pub const MOST_RUNS: u64 = 1_000_000_000_000;

    /// 1,000 runs by the `rules` bot from seed 0, on every core, with no breakdown.
    pub fn new(pack: &Pack, start: Start) -> Self {
        Self {
            pack: pack.clone(),
            rules: pack.rules_focused_on(&start),
            start,
            bot: BotKind::default(),
            runs: 1_000,
            margin: None,
            detailed: 0,
            seed: 0,
            threads: 0,
            watch: Watch::default(),
        }
    }

    /// Sets who plays.
    #[must_use]
    pub fn bot(self, bot: BotKind) -> Self {
        Self { bot, ..self }
    }

    /// Sets how many runs there are.
    #[must_use]
    pub fn runs(self, runs: u64) -> Self {
        Self { runs, ..self }
    }

    /// Stops short of [`runs`](Self::runs) once the interval of the win rate, or of a change in
    /// it, reaches no further than `margin` either way.
    #[must_use]
    pub fn until(self, margin: f64) -> Self {
        Self { margin: Some(margin), ..self }
    }

    /// Follows the first runs event by event, which is slower, for the summary's breakdown.
    #[must_use]
    pub fn detail(self, runs: u64) -> Self {
        Self { detailed: runs, ..self }
    }

    /// Sets the seed that each run's own is derived from.
    #[must_use]
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Sets the number of threads, where 0 is one for each core.
    #[must_use]
    pub fn threads(self, threads: usize) -> Self {
        Self { threads, ..self }
    }

    /// Lets another thread follow the work, and cancel it.
    #[must_use]
    pub fn watch(self, watch: &Watch) -> Self {
        Self { watch: watch.clone(), ..self }
    }

    /// The seed of one run's game and bot.
    pub fn seed_of_run(&self, index: u64) -> u64 {
        derive_seed(self.seed, index)
    }

    /// How hard is it, and why?
    pub fn run(&self) -> Result<Summary, LabError> {
        let (totals, is_whole) = self.sample(self.tally_run()?)?;
        Ok(totals.summary(self.setup(), self.seed, !is_whole))
    }

    pub(crate) fn totals(&self, indices: Range<u64>) -> Result<Totals, LabError> {
        self.play_range(indices, self.tally_run()?)
    }

    fn tally_run(&self) -> Result<impl FnMut(u64, &mut Totals) + Clone + Send, LabError> {
        let mut quick = self.player(&self.rules)?;
        // Focused rules leave out what only a listener would miss.
        let mut followed = self.player(self.pack.rules())?;
        Ok(move |index, totals: &mut Totals| {
            let seed = self.seed_of_run(index);
            let run = match index < self.detailed {
                true => followed.follow(seed, &mut totals.ledger),
                false => quick.play(seed),
            };
            totals.add(index, &run);
        })
    }

    pub(crate) fn player(&self, rules: &Arc<Rules>) -> Result<Player, LabError> {
        Ok(Player::new(rules, &self.start, self.bot)?)
    }

    /// The same experiment on another version of the pack, with no breakdown.
    pub(crate) fn on(&self, pack: &Pack) -> Self {
        let rules = pack.rules_focused_on(&self.start);
        Self { pack: pack.clone(), rules, detailed: 0, ..self.clone() }
    }

    /// Tells the watch that it will be run so many more times, if that says how long it will take.
    pub(crate) fn plan(&self, times: usize) {
        if self.margin.is_none() {
            self.watch.expect(self.runs.saturating_mul(times as u64));
        }
    }

    pub(crate) fn setup(&self) -> Setup {
        let rules = self.pack.rules();
        let members = rules.party(&self.start).unwrap_or_default();
        let party: Vec<_> = members.iter().map(|it| rules.creatures.key(it.creature)).collect();
        // The change that chooses a party says no more than `party` does.
        let ids: Vec<_> = party.iter().map(|id| &**id).collect();
        let chosen = crate::party(rules, &self.start, &ids).ok();
        let changes = self.pack.changes().iter().filter(|&it| Some(it) != chosen.as_ref());
        Setup {
            pack: rules.id().clone(),
            start: self.start.clone(),
            party,
            changes: changes.map(ToString::to_string).collect(),
            bot: self.bot,
            seed: self.seed.to_string(),
        }
    }
}

impl Sample for Totals {
    fn absorb(&mut self, other: Self) {
        self.merge(other);
    }

    fn runs(&self) -> u64 {
        self.played()
    }

    fn margin(&self) -> Option<f64> {
        (self.faults() == 0).then(|| self.estimate(Figure::WinRate).margin())
    }
}
