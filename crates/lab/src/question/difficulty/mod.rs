//! How hard is every fight, at every level?

mod scope;
mod stopping;

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use delvekit_bot::BotKind;
use delvekit_engine::Start;
use delvekit_pack::Pack;

pub use scope::Scope;

use super::change;
use crate::finding::{Axis, Cell, Difficulty, Fight, Record};
use crate::tally::Totals;
use crate::{Experiment, LabError};

const MOST_CELLS: usize = 100_000;
/// So many versions of the pack are in memory at once.
const VERSIONS_AT_ONCE: usize = 4;

/// The pack at one value of the axis.
struct Version<'a> {
    value: Option<&'a String>,
    pack: Pack,
}

/// One bot in one fight, and what it has come to so far.
struct Row {
    experiment: Experiment,
    cells: Vec<Cell>,
    is_exact: bool,
}

/// How many cells there are, and how many have been played.
struct Progress {
    all: usize,
    done: AtomicUsize,
}

impl Experiment {
    /// Plays each encounter of `scope`, in place of its own start, at each level. The `simple` bot
    /// plays them too. Unless it was given [`runs`](Self::runs) or a margin, each cell has only as
    /// many runs as it takes to tell whether the fight is safe.
    pub fn difficulty(&self, scope: &Scope) -> Result<Difficulty, LabError> {
        self.check_size()?;
        let (pack, starts) = scope.fights(&self.pack)?;
        let axis = scope.axis(pack.rules(), &starts)?;
        let values: Vec<_> = match &axis {
            Some(axis) => axis.values.iter().map(Some).collect(),
            None => vec![None],
        };
        if starts.len() * values.len() > MOST_CELLS {
            return Err(LabError::invalid(
                "fights times levels may be at most 100,000; take larger steps, or fewer fights",
            ));
        }
        let version = |value| Version::of(&pack, axis.as_ref(), value);
        let middle = self.learns().then(|| version(values[values.len() / 2])).transpose()?;
        let mut rows = self.rows(middle.as_ref().map_or(&pack, |it| &it.pack), &starts)?;
        let progress = Progress { all: rows.len() * values.len(), done: AtomicUsize::new(0) };
        for values in values.chunks(VERSIONS_AT_ONCE).take_while(|_| !self.watch.is_cancelled()) {
            let versions = self.share_out(values, |&value| version(value))?;
            self.share_out(&mut rows, |row| row.play(&versions, &progress))?;
        }
        let fights = rows.chunks(rows.len() / starts.len());
        Ok(Difficulty {
            partial: progress.done.into_inner() < progress.all,
            safe_rate: Difficulty::SAFE_RATE,
            by_level: axis.is_some() && scope.vary.is_none(),
            fights: fights.map(|rows| self.fight(rows, values.len())).collect(),
            axis,
        })
    }

    fn learns(&self) -> bool {
        self.bot == BotKind::Search || self.right_bot == Some(BotKind::Search)
    }

    /// The rows of each fight in turn. Whoever learns does so now, once for each fight, on `pack`.
    fn rows(&self, pack: &Pack, starts: &[Start]) -> Result<Vec<Row>, LabError> {
        let plays_as_simple = self.bot == BotKind::Simple || self.rules.battle.automatic;
        let bots = [self.bot, BotKind::Simple];
        let bots = &bots[..if plays_as_simple { 1 } else { 2 }];
        let row = |start: &Start, bot| {
            // Focusing a large pack takes longer than the few runs of a cell do.
            let is_worth_it = self.learns() && !self.watch.is_cancelled();
            let rules =
                if is_worth_it { pack.rules_focused_on(start) } else { Arc::clone(pack.rules()) };
            let (pack, start) = (pack.clone(), start.clone());
            let experiment = Self { pack, rules, start, original: None, ..self.bare().bot(bot) };
            experiment.players()?;
            Ok(Row { experiment, cells: Vec::new(), is_exact: true })
        };
        starts.iter().flat_map(|start| bots.iter().map(move |&bot| row(start, bot))).collect()
    }

    fn fight(&self, rows: &[Row], width: usize) -> Fight {
        let mut setup = rows[0].experiment.setup_unlearned();
        setup.exact = rows[0].is_exact && !rows[0].cells.is_empty();
        // The other fights' parties, and the level that was learned at, are no changes of the user's.
        setup.changes.retain(|it| self.pack.changes().iter().any(|own| own.to_string() == *it));
        let record = |row: &Row| Record::new(row.experiment.bot, row.cells.clone(), width);
        Fight::new(setup, rows.iter().map(record).collect(), width)
    }
}

impl<'a> Version<'a> {
    fn of(pack: &Pack, axis: Option<&Axis>, value: Option<&'a String>) -> Result<Self, LabError> {
        let pack = match axis.zip(value) {
            Some((axis, value)) => pack.with([change(&axis.path, value)?])?,
            None => pack.clone(),
        };
        Ok(Self { value, pack })
    }
}

impl Row {
    /// Adds a cell for each version, in order, since each leans on the one before it.
    fn play(&mut self, versions: &[Version], progress: &Progress) -> Result<(), LabError> {
        let experiment = &self.experiment;
        let is_wanted = || !experiment.watch.is_cancelled();
        for version in versions.iter().take_while(|_| is_wanted()) {
            let players = experiment.players_under(version.pack.rules())?;
            self.is_exact &= players.are_exact();
            let rule = experiment.stopping_rule(&players, self.cells.last());
            let mut player = experiment.player(players)?;
            let mut totals = Totals::of(player.plan());
            while !rule.is_met(&totals) {
                if !is_wanted() {
                    return Ok(());
                }
                let index = totals.played();
                totals.add(index, &player.play(experiment.seed_of_run(index)));
                experiment.watch.advance();
            }
            self.cells.push(totals.cell(version.value.cloned(), experiment.seed));
            let done = progress.done.fetch_add(1, Ordering::Relaxed) + 1;
            experiment.watch.extrapolate(done as f64 / progress.all as f64);
        }
        Ok(())
    }
}
