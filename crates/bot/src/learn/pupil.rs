//! One attempt to learn a game, by playing it.

use std::collections::VecDeque;
use std::sync::Arc;

use delvekit_dice::Rng;
use delvekit_engine::{Command, Seen, Simulation};

use super::course::Course;
use super::natural::Evidence;
use super::trainer::{Schooling, Trainer, uniform};
use crate::playbook::{Learned, Method};
use crate::search::appraiser::{Appraiser, Stakes};
use crate::search::features::Features;
use crate::search::gist::{Aspect, Gist};
use crate::search::lookahead::{Ending, Lookahead};
use crate::search::network::Network;
use crate::search::policy::{Candidate, Policy, Weigher};
use crate::steward;

/// The policy is improved after each so many choices, and its course has so many such lessons.
const CHOICES_IN_A_LESSON: usize = 2_000;
const LESSONS: f32 = 150.0;
/// How far the first lessons may move it.
const DIVERGENCE: f32 = 0.06;
/// The games in a course without a policy.
const GAMES: f32 = 6_000.0;
/// Either course ends early at this many tries.
const MOST_TRIES: f32 = 6e6;
const MOST_DECISIONS: usize = 1_500;
/// How many of the latest games say when to retreat.
const GAMES_RECALLED: usize = 500;

#[derive(Debug)]
pub(super) struct Pupil {
    trainer: Trainer,
    /// Without one, it learns to choose by the network alone.
    policy: Option<(Policy, Evidence)>,
    look: Lookahead,
    weigher: Weigher,
    appraiser: Appraiser,
    game: Simulation,
    rng: Rng,
    games: u32,
    lessons: u32,
    /// How far through the course it was when it began, from 0 to 1.
    pub(super) head_start: f32,
    /// Running means over its latest games.
    win_rate: f32,
    decisions: f32,
    /// For each of the latest games: the worst position in which it could have retreated, and
    /// whether it won all the same.
    low_points: VecDeque<(f32, bool)>,
}

/// One decision of a game.
struct Decision {
    features: Features,
    /// What the network made of the position, and of what the command would lead to.
    worth: f32,
    outlook: f32,
    /// It took a command at random, so what came of it says nothing of the position.
    was_idle: bool,
    /// Its number in the policy's evidence.
    choice: Option<usize>,
}

impl Pupil {
    pub(super) fn of_values(course: &Course, seed: u64) -> Self {
        let mut sense = Gist::default();
        (sense[Aspect::Health], sense[Aspect::EnemyHealth]) = (3.0, -2.0);
        (sense[Aspect::Progress], sense[Aspect::Distance]) = (1.0, -0.1);
        let network = Trainer::blank(10.0, sense, -1.5, &mut Rng::new(seed));
        Self::resume(course, Learned { network, policy: None, retreats_below: 0.0 }, 0.0, seed)
    }

    pub(super) fn of_policy(course: &Course, heeds_hints: bool, seed: u64) -> Self {
        let mut sense = Gist::default();
        (sense[Aspect::Health], sense[Aspect::EnemyHealth], sense[Aspect::Progress]) =
            (2.0, -0.5, 0.5);
        let network = Trainer::blank(1.0, sense, -3.0, &mut Rng::new(seed));
        let policy = Some(Policy::sensible(heeds_hints));
        Self::resume(course, Learned { network, policy, retreats_below: 0.0 }, 0.0, seed)
    }

    /// Goes on from what was learned, as if `head_start` of the course were done.
    pub(super) fn resume(course: &Course, learned: Learned, head_start: f32, seed: u64) -> Self {
        let schooling = match learned.policy {
            Some(_) => {
                Schooling { memory: 15_000, reviews: 2.0, batch: 32, rate: 0.002, scatter: 0.03 }
            }
            None => {
                Schooling { memory: 10_000, reviews: 2.0, batch: 16, rate: 0.004, scatter: 0.2 }
            }
        };
        let mut rng = Rng::new(!seed);
        Self {
            trainer: Trainer::new(learned.network, schooling, rng.seed()),
            policy: learned.policy.map(|policy| (policy, Evidence::default())),
            look: Lookahead::new(&course.rules),
            weigher: Weigher::default(),
            appraiser: Appraiser::default(),
            game: course.simulation.clone(),
            rng,
            games: 0,
            lessons: 0,
            head_start,
            win_rate: head_start,
            decisions: 20.0,
            low_points: VecDeque::new(),
        }
    }

    /// Two that learn policies both go on from the mean of them, in which the luck of each
    /// counts for half.
    pub(super) fn confer(&mut self, other: &mut Self) {
        if let (Some((own, _)), Some((others, _))) = (&mut self.policy, &mut other.policy) {
            for (own, others) in own.weights.iter_mut().zip(others.weights.iter_mut()) {
                *own = f32::midpoint(*own, *others);
                *others = *own;
            }
        }
    }

    /// How far through the course it is, from 0 to 1.
    pub(super) fn progress(&self, course: &Course) -> f32 {
        let games = self.games as f32 / if self.policy.is_some() { 4.0 * GAMES } else { GAMES };
        let work = self.look.tries as f32 * course.toil as f32 / MOST_TRIES;
        self.head_start + games.max(work).max(self.lessons as f32 / LESSONS)
    }

    /// Plays one game, or one adventure of a campaign, and learns from it.
    pub(super) fn practise(&mut self, course: &Course) {
        let (progress, has_policy) = (self.progress(course), self.policy.is_some());
        let consolation = match has_policy {
            true => (0.6 - 1.2 * self.win_rate).max(0.3),
            false => (0.4 - 1.3 * self.win_rate).max(0.0),
        };
        self.appraiser.stakes = Stakes { consolation, is_siege: course.is_siege };
        let (decisions, low_point) = self.play(course, progress);
        let has_won = Ending::of(&self.game.seen(), course.side) == Some(Ending::Won);
        self.games += 1;
        self.win_rate += 0.02 * (f32::from(u8::from(has_won)) - self.win_rate);
        self.decisions += 0.05 * (decisions.len().max(1) as f32 - self.decisions);
        if self.low_points.len() == GAMES_RECALLED {
            self.low_points.pop_front();
        }
        self.low_points.push_back((low_point, has_won));

        self.reflect(decisions);
        self.trainer.review(((1.05 - progress) * 1.5).clamp(0.03, 1.0));
        if let Some((policy, evidence)) = &mut self.policy
            && evidence.len() >= CHOICES_IN_A_LESSON
        {
            // Until the network has learned a little, its surprises mean nothing.
            if self.lessons > 0 {
                evidence.improve(policy, DIVERGENCE * (1.1 - progress).max(0.1));
            }
            evidence.forget();
            self.lessons += 1;
        }
    }

    /// Also returns the worth of the worst position in which it could have retreated.
    fn play(&mut self, course: &Course, progress: f32) -> (Vec<Decision>, f32) {
        let (mut decisions, mut low_point) = (Vec::new(), 1.0_f32);
        let mut is_whole = self.set_out(course);
        let mut game = std::mem::replace(&mut self.game, course.simulation.clone());
        while is_whole && Ending::of(&game.seen(), course.side).is_none() {
            let (command, mut decision) = self.decide(&game.seen(), progress);
            if self.look.moves.may_retreat && matches!(command, Command::Pick { .. }) {
                low_point = low_point.min(decision.worth);
            }
            let has_stalled =
                game.seen().round() > Some(course.most_rounds) || decisions.len() == MOST_DECISIONS;
            is_whole = !has_stalled && game.step(&command).is_ok();
            if !is_whole {
                decision.outlook = 0.0;
            }
            decisions.push(decision);
        }
        self.game = game;
        (decisions, low_point)
    }

    /// Brings the game to the first decision of an adventure or a battle, unless a fault is met.
    fn set_out(&mut self, course: &Course) -> bool {
        let seed = self.rng.seed();
        self.look.restart(seed);
        let goes_on = course.is_campaign()
            && self.game.outcome().is_none()
            && self.game.seen().last_outcome().is_some();
        if !goes_on && self.game.restart(seed).is_err() {
            return false;
        }
        for _ in 0..MOST_DECISIONS {
            match steward::between_adventures(&self.game.seen()) {
                None => return true,
                Some(command) if self.game.step(&command).is_ok() => {}
                Some(_) => break,
            }
        }
        false
    }

    fn decide(&mut self, seen: &Seen, progress: f32) -> (Command, Decision) {
        let Self { look, weigher, appraiser, rng, .. } = self;
        let (network, mut was_idle, mut choice) = (&self.trainer.network, false, None);
        let command = if let Some((policy, evidence)) = &mut self.policy {
            let (taken, surprises) = draw(weigher.weigh(policy, look, seen, 1), rng);
            choice = (surprises.len() > 1).then(|| evidence.note(weigher, &surprises));
            weigher.take(taken, look)
        } else {
            look.face(seen, 4);
            let best = appraiser.best(network, look, [2, 4]);
            // About two commands in a game are tried for the sake of it, and fewer as it goes on.
            let is_curious =
                uniform(rng) < (2.0 / self.decisions).min(0.2) * (1.0 - 0.7 * progress);
            let command =
                rng.choose(&look.moves.commands).filter(|_| is_curious).map_or(best, |it| *it);
            was_idle = command != best;
            look.moves.take(command);
            let outlook = appraiser.expect(network, look, best, 4);
            return (command, Decision::at(look, network, outlook, was_idle, choice));
        };
        let outlook = appraiser.expect(network, look, command, 2);
        (command, Decision::at(look, network, outlook, was_idle, choice))
    }

    /// Goes back through a game, passing each surprise on to the decisions that led to it.
    fn reflect(&mut self, decisions: Vec<Decision>) {
        let reach = if self.policy.is_some() { 0.9 } else { 0.7 };
        let (mut correction, mut advantage) = (0.0, 0.0);
        for Decision { features, worth, outlook, was_idle, choice } in decisions.into_iter().rev() {
            correction = outlook - worth + if was_idle { 0.0 } else { reach * correction };
            advantage = outlook - worth + 0.8 * advantage;
            if let Some(((_, evidence), choice)) = self.policy.as_mut().zip(choice) {
                evidence.judge(choice, advantage);
            }
            self.trainer.remember(features, worth + correction);
        }
    }

    /// How it would play now. A guild gains more by a retreat than a party on its own does.
    pub(super) fn method(&self, course: &Course) -> Method {
        let bearable = if course.is_campaign() { 0.15 } else { 0.01 };
        let mut low_points = Vec::from(self.low_points.clone());
        low_points.sort_by(|one, other| one.0.total_cmp(&other.0));
        let (mut wins, mut retreats_below) = (0.0, 0.0);
        let has_won_enough = low_points.iter().filter(|it| it.1).count() >= 25;
        for (count, &(worth, has_won)) in (1_u16..).zip(&low_points).filter(|_| has_won_enough) {
            wins += f32::from(u8::from(has_won));
            if count >= 20 && worth < 1.0 && wins <= bearable * f32::from(count) {
                retreats_below = worth;
            }
        }
        let policy = self.policy.as_ref().map(|(policy, _)| policy.clone());
        Method::Learned(Arc::new(Learned {
            network: self.trainer.network.clone(),
            policy,
            retreats_below,
        }))
    }
}

impl Decision {
    fn at(
        look: &Lookahead,
        network: &Network,
        outlook: f32,
        was_idle: bool,
        choice: Option<usize>,
    ) -> Self {
        let mut features = Features::default();
        look.read(look.here(), network.detail(), &mut features);
        Self { worth: network.value(&features), features, outlook, was_idle, choice }
    }
}

/// One candidate, the more likely the more it is liked. It comes with whether each was taken,
/// less how likely that was.
fn draw(candidates: &[Candidate], rng: &mut Rng) -> (usize, Vec<f32>) {
    let most = candidates.iter().map(|it| it.liking).fold(f32::MIN, f32::max);
    let mut shares = Vec::new();
    // The aims of one order share its chance, or a unit with many ways to walk would do little else.
    for aims in candidates.chunk_by(|one, next| differ_only_in_aim(one.command, next.command)) {
        let share = |it: &Candidate| libm::expf(it.liking - most) / aims.len() as f32;
        shares.extend(aims.iter().map(|it| if it.liking < most - 5.0 { 0.0 } else { share(it) }));
    }
    let total: f32 = shares.iter().sum();
    let (mut left, mut taken) = (uniform(rng) * total, 0);
    for (index, share) in shares.iter_mut().enumerate().filter(|it| *it.1 > 0.0) {
        taken = if left >= 0.0 { index } else { taken };
        left -= *share;
        *share /= -total;
    }
    shares[taken] += 1.0;
    (taken, shares)
}

fn differ_only_in_aim(one: Command, other: Command) -> bool {
    match (one, other) {
        (Command::Move { unit, .. }, Command::Move { unit: other, .. }) => unit == other,
        (Command::Use { unit, skill, .. }, Command::Use { at, .. }) => {
            other == Command::Use { unit, skill, at }
        }
        (Command::Play { card, .. }, Command::Play { card: other, .. }) => card == other,
        _ => false,
    }
}
