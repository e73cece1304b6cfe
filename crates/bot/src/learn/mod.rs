//! Learning a game: solving it where that is cheap, and otherwise keeping the best of two
//! attempts and the pack's own hints. Every budget is of work and never of time, so the result is
//! the same everywhere.

mod course;
mod natural;
mod pupil;
mod trainer;

use std::sync::Arc;

pub use course::Course;
use delvekit_engine::{Fork, Start};
use pupil::Pupil;

use crate::playbook::Method;
use crate::search::exact::Solution;
use crate::{BotKind, Playbook};

/// Solving is given up after this many ways for chance to fall.
const MOST_FALLS: usize = 700_000;
/// With more commands at once than this, there are too many to try each of them often.
const NARROW: usize = 16;
/// How much of the course is gone over again for another version of the game.
const REFRESHER: f32 = 0.3;
/// Until then, the two pupils pool what they have learned this many times.
const SHARED_TERMS: u32 = 8;
const EXAM_GAMES: u64 = 300;

/// Whoever runs the work of learning, on as many threads as they like.
pub trait Crew: Sync {
    /// Runs every job, in any order.
    fn run(&self, jobs: Vec<Box<dyn FnOnce() + Send + '_>>);

    /// Notes that `share` more of the learning is done, and returns whether to go on. After a
    /// `false`, the playbook is whatever had been learned by then.
    fn advance(&self, share: f32) -> bool;
}

fn each<T: Send, R: Send>(
    crew: &dyn Crew,
    items: impl IntoIterator<Item = T>,
    work: impl Fn(T) -> R + Sync,
) -> Vec<R> {
    let (mut slots, work): (Vec<_>, _) =
        (items.into_iter().map(|it| (Some(it), None)).collect(), &work);
    let jobs = slots.iter_mut().map(|(item, result)| {
        Box::new(move || *result = item.take().map(work)) as Box<dyn FnOnce() + Send>
    });
    crew.run(jobs.collect());
    slots.into_iter().filter_map(|(_, result)| result).collect()
}

fn mean(marks: &[f64]) -> f64 {
    marks.iter().sum::<f64>() / marks.len().max(1) as f64
}

/// How much better the first player did on the same games, and the standard error of that.
fn lead(one: &[f64], other: &[f64]) -> (f64, f64) {
    let gaps: Vec<_> = one.iter().zip(other).map(|(one, other)| one - other).collect();
    let lead = mean(&gaps);
    let squares: Vec<_> = gaps.iter().map(|gap| (gap - lead) * (gap - lead)).collect();
    (lead, (mean(&squares) / gaps.len().max(1) as f64).sqrt())
}

impl Course {
    /// It changes whenever the same game would be learned differently.
    pub const EDITION: u32 = 5;

    /// The best player that can be found.
    pub fn learn(&self, crew: &dyn Crew) -> Playbook {
        if let Some(known) = self.solve_while(&|| crew.advance(0.0)) {
            return known;
        }
        let mut pupils = self.pupils();
        for term in 1..=SHARED_TERMS {
            self.teach(&mut pupils, (1.0 - REFRESHER) * term as f32 / SHARED_TERMS as f32, crew);
            let [one, other] = &mut pupils;
            one.confer(other);
        }
        // They finish apart, so that the gap between them shows the noise of a refresher.
        self.teach(&mut pupils, 1.0, crew);
        let entrants = pupils.map(|pupil| pupil.method(self));
        let entrants = entrants.into_iter().chain([Method::Plain(BotKind::Rules)]);
        let mut marks = each(crew, entrants, |method| (self.sit(&method, crew), method));
        let noise = lead(&marks[0].0, &marks[1].0).0.abs() / std::f64::consts::SQRT_2;
        // The pack's own hints stand unless they are beaten by more than luck would explain.
        let (hinted, hints) = marks.remove(2);
        let (own, best) = marks.swap_remove(usize::from(mean(&marks[1].0) > mean(&marks[0].0)));
        match lead(&own, &hinted) {
            (lead, error) if lead > error => Playbook { noise, ..best.into() },
            _ => Playbook { method: hints, noise, understudy: Some(best) },
        }
    }

    /// Values suit a battle with few commands at once, and a policy suits the rest.
    fn pupils(&self) -> [Pupil; 2] {
        let (is_narrow, has_hints) = (self.breadth <= NARROW, crate::rules::has_hints(&self.rules));
        let is_battle = matches!(self.start, Start::Encounter(_) | Start::Battle(_));
        // A turn of cards is many commands, which a policy weighs by how the turn would end.
        let has_cards = self.rules.has_piles();
        [
            if is_narrow && (is_battle || !has_cards) {
                Pupil::of_values(self, 0)
            } else {
                Pupil::of_policy(self, has_hints, 0)
            },
            match is_narrow && is_battle && !has_cards {
                true => Pupil::of_values(self, 1),
                false => Pupil::of_policy(self, has_hints, 1),
            },
        ]
    }

    /// A better player for this version of a game than `known`, which is for another. A refresher
    /// must do clearly better, so that an idle change leaves the player alone.
    pub fn adapt(&self, known: &Playbook, crew: &dyn Crew) -> Option<Playbook> {
        let Method::Learned(learned) = known.understudy.as_ref().unwrap_or(&known.method) else {
            return Some(self.learn(crew));
        };
        let mut pupils =
            [0, 1].map(|seed| Pupil::resume(self, (**learned).clone(), 1.0 - REFRESHER, seed));
        self.teach(&mut pupils, 1.0, crew);
        let refreshed = pupils.map(|pupil| pupil.method(self));
        let rivals = refreshed.into_iter().chain([Method::Plain(BotKind::Rules)]);
        self.challenge(
            known,
            rivals.map(|method| Playbook { noise: known.noise, ..method.into() }),
            crew,
        )
    }

    /// The best of `rivals`, if it is clearly better here than `holder`.
    pub fn challenge(
        &self,
        holder: &Playbook,
        rivals: impl IntoIterator<Item = Playbook>,
        crew: &dyn Crew,
    ) -> Option<Playbook> {
        let entrants =
            [holder.clone()].into_iter().chain(rivals.into_iter().filter(|it| !it.is(holder)));
        let mut marks = each(crew, entrants, |it| (self.sit(&it.method, crew), it));
        let (held, _) = marks.remove(0);
        let (marks, best) = marks.into_iter().max_by(|a, b| mean(&a.0).total_cmp(&mean(&b.0)))?;
        let (lead, error) = lead(&marks, &held);
        (lead > (2.0 * error).max(0.005)).then_some(best)
    }

    /// The exact player, if that is cheap to find.
    pub fn solve(&self) -> Option<Playbook> {
        self.solve_while(&|| true)
    }

    fn solve_while(&self, goes_on: &dyn Fn() -> bool) -> Option<Playbook> {
        let is_played_out =
            self.rules.battle.automatic && matches!(self.start, Start::Encounter(_));
        let solution = match is_played_out {
            true => Solution::of_no_choices(),
            false => Solution::find(
                &Fork::new(Arc::clone(&self.rules)),
                Some(&self.start),
                (self.side, self.is_contest),
                MOST_FALLS / self.toil,
                goes_on,
            )?,
        };
        Some(Method::Exact(Arc::new(solution)).into())
    }

    /// Takes both pupils as far as `until`, on the way from 0 to 1.
    fn teach(&self, pupils: &mut [Pupil; 2], until: f32, crew: &dyn Crew) {
        each(crew, pupils, |pupil| {
            let mut step = 0.0;
            while crew.advance(step / 2.0) && pupil.progress(self) < until {
                let done = pupil.progress(self);
                pupil.practise(self);
                step = (pupil.progress(self).min(1.0) - done) / (1.0 - pupil.head_start);
            }
        });
    }

    fn sit(&self, method: &Method, crew: &dyn Crew) -> Vec<f64> {
        // A campaign is many adventures long.
        let games = EXAM_GAMES / if self.is_campaign() { 5 } else { self.toil.isqrt() as u64 };
        self.examine(method, (0..games).take_while(|_| crew.advance(0.0)))
    }
}
