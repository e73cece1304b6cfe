//! Getting the players of an experiment ready: learning a game once, and carrying what was learned
//! to its other versions.

mod cache;

use std::sync::{Arc, Mutex};
use std::thread;

pub use cache::Cache;
use delvekit_bot::{Bot, BotKind, Course, Crew, Playbook};
use delvekit_engine::{Rules, Side, Start};

use crate::{Experiment, LabError};

#[derive(Clone, Debug)]
pub(crate) struct Players {
    /// What they think under, whatever the run is played under.
    pub(crate) rules: Arc<Rules>,
    pub(crate) left: Playbook,
    /// Without one, the right side follows its skill lists.
    pub(crate) right: Option<Playbook>,
}

impl Players {
    pub(crate) fn each(&self) -> impl Iterator<Item = &Playbook> {
        [&self.left].into_iter().chain(&self.right)
    }

    pub(crate) fn are_exact(&self) -> bool {
        self.each().all(Playbook::is_exact)
    }

    /// Whether any looks ahead at each decision, which makes a run far slower.
    pub(crate) fn think(&self) -> bool {
        self.each().any(Playbook::thinks)
    }
}

impl Experiment {
    /// The bot that plays the left side from `seed`. It learns the game first, if it has yet to.
    pub fn bot_for(&self, seed: u64) -> Result<Box<dyn Bot>, LabError> {
        Ok(self.players()?.left.bot(&self.rules, seed))
    }

    /// The same, unless that would take any learning.
    pub fn ready_bot_for(&self, seed: u64) -> Option<Box<dyn Bot>> {
        let known = self.cache.recall(self.key(Side::Left, "")).flatten();
        let solved = || self.course(Side::Left, &self.rules).ok()?.solve();
        Some(known.or_else(solved)?.bot(&self.rules, seed))
    }

    pub(crate) fn players(&self) -> Result<&Players, LabError> {
        if let Some(players) = self.players.get() {
            return Ok(players);
        }
        self.check_size()?;
        let left = self.playbook(Side::Left, self.bot)?;
        let right = self.right_bot.map(|kind| self.playbook(Side::Right, kind)).transpose()?;
        Ok(self.players.get_or_init(|| Players { rules: Arc::clone(&self.rules), left, right }))
    }

    fn playbook(&self, side: Side, kind: BotKind) -> Result<Playbook, LabError> {
        let is_one_battle = matches!(self.start, Start::Encounter(_) | Start::Battle(_));
        match (kind, side) {
            // No run will be played, and even to size a game up takes a while.
            _ if self.watch.is_cancelled() => return Ok(Playbook::of(kind)),
            (BotKind::Search, Side::Right) if !is_one_battle => {
                return Ok(Playbook::of(BotKind::Casual));
            }
            (BotKind::Search, _) => {}
            _ => return Ok(Playbook::of(kind)),
        }
        let course = self.course(side, &self.rules)?;
        let Some(original) = &self.original else {
            let learned = self.remembered(self.key(side, ""), || Some(course.learn(self)));
            return Ok(learned.unwrap_or_else(|| Playbook::of(kind)));
        };
        let players = original.players()?;
        let known = players.right.as_ref().filter(|_| side == Side::Right).unwrap_or(&players.left);
        let key = self.key(side, original.key(side, ""));
        Ok(self.remembered(key, || course.adapt(known, self)).unwrap_or_else(|| known.clone()))
    }

    /// The players of this version for a comparison with `other`, which was derived from it.
    /// They are `other`'s unless its own are clearly better here, since `other`'s have had more
    /// practice, and that must not pass for an effect of the change.
    pub(crate) fn players_beside(&self, other: &Self) -> Result<Players, LabError> {
        let (own, theirs) = (self.players()?, other.players()?);
        let settle = |side, own: &Playbook, theirs: &Playbook| {
            if self.watch.is_cancelled() || own.is(theirs) || own.is_exact() || theirs.is_exact() {
                return Ok(own.clone());
            }
            let (course, key) =
                (self.course(side, &self.rules)?, self.key(side, (other.key(side, ""), ())));
            let upset = self.remembered(!key, || course.challenge(theirs, [own.clone()], self));
            Ok::<_, LabError>(upset.map_or_else(|| theirs.clone(), |_| own.clone()))
        };
        let rivals = own.right.as_ref().zip(theirs.right.as_ref());
        Ok(Players {
            rules: Arc::clone(&self.rules),
            left: settle(Side::Left, &own.left, &theirs.left)?,
            right: rivals.map(|(own, theirs)| settle(Side::Right, own, theirs)).transpose()?,
        })
    }

    /// The same players under `rules`, which differ a little from their own. One that had solved
    /// the game solves it again.
    pub(crate) fn players_under(&self, rules: &Arc<Rules>) -> Result<Players, LabError> {
        let carry = |side, known: &Playbook| match known.is_exact() {
            true => self.course(side, rules).map(|course| course.learn(self)),
            false => Ok(known.clone()),
        };
        let Players { left, right, .. } = self.players()?;
        let right = right.as_ref().map(|it| carry(Side::Right, it)).transpose()?;
        Ok(Players { rules: Arc::clone(rules), left: carry(Side::Left, left)?, right })
    }

    fn course(&self, side: Side, rules: &Arc<Rules>) -> Result<Course, LabError> {
        let course = Course::new(rules, &self.start, side)?;
        Ok(if self.right_bot.is_some() { course.against_a_player() } else { course })
    }

    /// Stands for all that learning depends on.
    fn key(&self, side: Side, more: impl std::hash::Hash) -> u64 {
        let game = serde_json::to_string(&(self.pack.source(), &self.start)).unwrap_or_default();
        let learner = (env!("CARGO_PKG_VERSION"), Course::EDITION);
        cache::digest((learner, game, side as u8, self.right_bot.is_some(), more))
    }

    fn remembered(&self, key: u64, find: impl FnOnce() -> Option<Playbook>) -> Option<Playbook> {
        self.cache.recall(key).unwrap_or_else(|| {
            let found = self.watch.while_learning(find);
            if !self.watch.is_cancelled() {
                self.cache.keep(key, &found);
            }
            found
        })
    }
}

impl Crew for Experiment {
    fn run(&self, jobs: Vec<Box<dyn FnOnce() + Send + '_>>) {
        let helpers = jobs.len().min(self.thread_count()).saturating_sub(1);
        let waiting = Mutex::new(jobs.into_iter());
        let next = || waiting.lock().ok()?.next();
        let work = || std::iter::from_fn(next).for_each(|job| job());
        thread::scope(|scope| {
            // With fewer threads than were asked for, it only takes longer.
            (0..helpers).for_each(|_| drop(thread::Builder::new().spawn_scoped(scope, work)));
            work();
        });
    }

    fn advance(&self, share: f32) -> bool {
        self.watch.learn(share);
        !self.watch.is_cancelled()
    }
}
