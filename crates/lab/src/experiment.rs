//! What to play, and how often.

use std::ops::Range;
use std::sync::{Arc, OnceLock};

use delvekit_bot::{BotKind, Playbook};
use delvekit_dice::derive_seed;
use delvekit_engine::{Rules, Start};
use delvekit_pack::Pack;

use crate::finding::{Figure, Measure, Setup, Summary};
use crate::learning::Players;
use crate::play::{Foil, Plan, Player, Sample};
use crate::tally::Totals;
use crate::{Cache, LabError, Watch, naming};

/// Many runs of one start by one bot. No answer depends on the number of threads.
#[derive(Clone, Debug)]
pub struct Experiment {
    pub(crate) pack: Pack,
    /// The pack's rules, focused on `start`.
    pub(crate) rules: Arc<Rules>,
    pub(crate) start: Start,
    pub(crate) bot: BotKind,
    pub(crate) right_bot: Option<BotKind>,
    /// Made when first needed, and shared by its copies.
    pub(crate) players: Arc<OnceLock<Players>>,
    /// The version that this one is a change of, whose players it starts from.
    pub(crate) original: Option<Arc<Self>>,
    pub(crate) cache: Cache,
    /// The id of what a sweep, a tuning or a ranking is about.
    pub(crate) measure: String,
    /// Whether the ladder of players is played too, if `search` plays.
    pub(crate) has_ladder: bool,
    pub(crate) runs: u64,
    pub(crate) extent: Extent,
    pub(crate) detailed: u64,
    pub(crate) seed: u64,
    pub(crate) threads: usize,
    pub(crate) watch: Watch,
}

/// How many of its runs an experiment plays.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Extent {
    AllRuns,
    Margin(f64),
    /// To a margin that suits how quickly its bot plays.
    Useful,
}

impl Experiment {
    /// More runs than this are refused. Below it, no total can overflow.
    pub const MOST_RUNS: u64 = 1_000_000_000_000;

    /// 1,000 runs by the `search` bot from seed 0, on every core, with no breakdown or cache.
    pub fn new(pack: &Pack, start: Start) -> Self {
        Self {
            pack: pack.clone(),
            rules: pack.rules_focused_on(&start),
            start,
            bot: BotKind::default(),
            right_bot: None,
            players: Arc::default(),
            original: None,
            cache: Cache::default(),
            measure: Figure::WinRate.to_string(),
            has_ladder: true,
            runs: 1_000,
            extent: Extent::AllRuns,
            detailed: 0,
            seed: 0,
            threads: 0,
            watch: Watch::default(),
        }
    }

    /// Sets who plays.
    #[must_use]
    pub fn bot(self, bot: BotKind) -> Self {
        Self { bot, players: Arc::default(), ..self }
    }

    /// Sets who plays the enemies, in place of their skill lists.
    #[must_use]
    pub fn right_bot(self, bot: impl Into<Option<BotKind>>) -> Self {
        Self { right_bot: bot.into(), players: Arc::default(), ..self }
    }

    /// Sets where what `search` learns is kept.
    #[must_use]
    pub fn cache(self, cache: Cache) -> Self {
        Self { cache, ..self }
    }

    /// Sets what a sweep, a tuning or a ranking is about, in place of the win rate.
    #[must_use]
    pub fn measure(self, id: impl Into<String>) -> Self {
        Self { measure: id.into(), ..self }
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
        Self { extent: Extent::Margin(margin), ..self }
    }

    /// Sets [`runs`](Self::runs) and [`until`](Self::until), where they are given. With neither,
    /// it plays until the win rate is known to ±1 point, or to ±2.5 with a bot that thinks ahead
    /// at each decision.
    #[must_use]
    pub fn sized(self, runs: Option<u64>, until: Option<f64>) -> Self {
        let open = if runs.is_some() { Extent::AllRuns } else { Extent::Useful };
        Self {
            runs: runs.unwrap_or(Self::MOST_RUNS),
            extent: until.map_or(open, Extent::Margin),
            ..self
        }
    }

    /// The measure of that id, or an error that lists those there are.
    pub(crate) fn find_measure(&self, id: &str) -> Result<Measure, LabError> {
        self.plan()?.find(id).cloned()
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
        let plan = self.plan()?;
        let (totals, is_whole) = self.sample(Totals::of(&plan), self.tally_run(&plan)?)?;
        Ok(totals.summary(self.setup()?, &plan, !is_whole))
    }

    pub(crate) fn totals(&self, indices: Range<u64>) -> Result<Totals, LabError> {
        let plan = self.plan()?;
        self.play_range(indices, &Totals::of(&plan), self.tally_run(&plan)?)
    }

    fn tally_run(
        &self,
        plan: &Arc<Plan>,
    ) -> Result<impl FnMut(u64, &mut Totals) + Clone + Send, LabError> {
        let players = self.players()?;
        let mut quick = self.player(players.clone())?;
        // Focused rules leave out what only a listener would miss.
        let mut followed = Player::new(self.pack.rules(), &self.start, players.clone(), plan)?;
        let foil = |foil: &Foil| {
            let left = match foil {
                Foil::Bot(kind) => Playbook::of(*kind),
                Foil::Only(skill) => Playbook::of_one_skill(skill.clone()),
            };
            Ok((foil.runs(), self.player(Players { left, ..players.clone() })?))
        };
        let mut foils = plan.foils.iter().map(foil).collect::<Result<Vec<_>, LabError>>()?;
        Ok(move |index, totals: &mut Totals| {
            let seed = self.seed_of_run(index);
            let run = match index < self.detailed {
                true => followed.follow(seed, &mut totals.ledger),
                false => quick.play(seed),
            };
            totals.add(index, &run);
            for (place, (_, foil)) in foils.iter_mut().enumerate().filter(|(_, it)| index < it.0) {
                totals.add_foil(place, &foil.play(seed));
            }
        })
    }

    pub(crate) fn plan(&self) -> Result<Arc<Plan>, LabError> {
        let (rules, start) = (self.pack.rules(), &self.start);
        let plan = Plan::of(rules, start)?;
        let has_foils = self.has_ladder && self.bot == BotKind::Search && !rules.battle.automatic;
        Ok(Arc::new(if has_foils { plan.with_foils(rules, start) } else { plan }))
    }

    pub(crate) fn player(&self, players: Players) -> Result<Player, LabError> {
        let (rules, plan) = (Arc::clone(&players.rules), Plan::of(&players.rules, &self.start)?);
        Ok(Player::new(&rules, &self.start, players, &Arc::new(plan))?)
    }

    /// The same experiment on another version of the pack, with no breakdown or ladder.
    pub(crate) fn on(&self, pack: &Pack) -> Self {
        Self {
            pack: pack.clone(),
            rules: pack.rules_focused_on(&self.start),
            players: Arc::default(),
            original: Some(Arc::new(self.clone())),
            ..self.bare()
        }
    }

    /// The same, for a pack whose rules are equal, and which so has the same players.
    pub(crate) fn twin(&self, pack: &Pack) -> Result<Self, LabError> {
        self.players()?;
        Ok(Self { pack: pack.clone(), ..self.bare() })
    }

    pub(crate) fn bare(&self) -> Self {
        Self { detailed: 0, has_ladder: false, ..self.clone() }
    }

    /// Tells the watch that it will be run so many more times, if that says how long it will take.
    pub(crate) fn expect(&self, times: usize) {
        if self.extent == Extent::AllRuns {
            self.watch.expect(self.runs.saturating_mul(times as u64));
        }
    }

    pub(crate) fn setup(&self) -> Result<Setup, LabError> {
        Ok(self.setup_of(self.players()?))
    }

    pub(crate) fn setup_of(&self, players: &Players) -> Setup {
        Setup { exact: players.are_exact(), ..self.setup_unlearned() }
    }

    pub(crate) fn setup_unlearned(&self) -> Setup {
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
            right_bot: self.right_bot,
            exact: false,
            seed: self.seed.to_string(),
            caveats: naming::caveats(rules, &self.start),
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
