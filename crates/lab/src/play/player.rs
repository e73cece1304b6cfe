//! Playing one run.

use std::sync::Arc;

use delvekit_bot::Bot;
use delvekit_dice::derive_seed;
use delvekit_engine::tools::Trace;
use delvekit_engine::{Event, Outcome, Refusal, Rules, Side, Simulation, SkillId, Start, Tally};
use smallvec::SmallVec;

use super::Plan;
use crate::finding::Figure;
use crate::learning::Players;
use crate::tally::{Journal, Ledger};

/// A run that takes more commands than this has found a way to go on for ever.
const MOST_COMMANDS: u32 = 1_000_000;

/// A run, or the fault that cut it short.
pub(crate) type Played = Result<Run, String>;

/// How a run ended.
#[derive(Clone, Debug)]
pub(crate) struct Run {
    pub(crate) outcome: Outcome,
    pub(crate) tally: Tally,
    pub(crate) reward: i64,
    /// Its own number for each measure of the plan, which for a rate is 0 or 1.
    pub(crate) numbers: SmallVec<[i64; 20]>,
}

/// One thread's memory, which every run reuses.
#[derive(Debug)]
pub(crate) struct Player {
    simulation: Simulation,
    players: Players,
    plan: Arc<Plan>,
    /// Made at the first run, so that a copy for a thread costs nothing until then.
    bots: Vec<Box<dyn Bot>>,
}

impl Clone for Player {
    fn clone(&self) -> Self {
        let (simulation, players, plan) =
            (self.simulation.clone(), self.players.clone(), self.plan.clone());
        Self { simulation, players, plan, bots: Vec::new() }
    }
}

impl Player {
    /// `rules` may be wider than those that the players think under.
    pub(crate) fn new(
        rules: &Arc<Rules>,
        start: &Start,
        players: Players,
        plan: &Arc<Plan>,
    ) -> Result<Self, Refusal> {
        let simulation = Simulation::new(Arc::clone(rules), start.clone())?.measured();
        let mut simulation =
            if players.right.is_some() { simulation.contested() } else { simulation };
        match simulation.restart(0) {
            // Another seed may get past a fault; no seed gets past any other refusal.
            Ok(()) | Err(Refusal::PackFault(_)) => {
                Ok(Self { simulation, players, plan: Arc::clone(plan), bots: Vec::new() })
            }
            Err(refusal) => Err(refusal),
        }
    }

    /// The same, for a party that starts with one more copy of a card.
    pub(crate) fn dealt(self, card: SkillId) -> Self {
        Self { simulation: self.simulation.dealt(card, 1), ..self }
    }

    pub(crate) fn plan(&self) -> &Plan {
        &self.plan
    }

    pub(crate) fn play(&mut self, seed: u64) -> Played {
        self.play_with(seed, None)
    }

    /// Plays a run for what happens in it.
    pub(crate) fn events(&mut self, seed: u64) -> Result<Vec<Event>, String> {
        let mut journal = Journal::default();
        self.play_with(seed, Some(&mut journal))?;
        Ok(journal.trace.events)
    }

    /// Plays a run, and enters what happened in it.
    pub(crate) fn follow(&mut self, seed: u64, ledger: &mut Ledger) -> Played {
        let mut journal = Journal::default();
        let run = self.play_with(seed, Some(&mut journal))?;
        ledger.enter(&journal, run.outcome, self.simulation.seen().rules());
        Ok(run)
    }

    #[inline]
    fn play_with(&mut self, seed: u64, mut journal: Option<&mut Journal>) -> Played {
        let Self { simulation, bots, players, .. } = self;
        if bots.is_empty() {
            bots.extend(players.each().map(|it| it.bot(&players.rules, 0)));
        }
        noted(simulation, &mut journal, |it, trace| it.restart_with(seed, trace))?;
        bots[0].restart(seed);
        bots[1..].iter_mut().for_each(|rival| rival.restart(derive_seed(seed, 3)));
        // A game that is one automatic battle gives a bot nothing to choose.
        let is_show = simulation.seen().is_automatic() && simulation.seen().progress().is_none();
        let mut commands =
            if is_show { noted(simulation, &mut journal, Simulation::play_out)? } else { 0 };
        for _ in 0..MOST_COMMANDS {
            if let Some(outcome) = simulation.outcome() {
                return self.finish(outcome, commands).map_err(|it| it.to_string());
            }
            let seen = simulation.seen();
            // A host's battle may command both sides, and then one bot plays them.
            let turn = (seen.side() as usize).min(bots.len() - 1);
            commands += u32::from(turn == 0);
            let command = bots[turn].choose(&seen);
            noted(simulation, &mut journal, |it, trace| it.step_with(&command, trace))?;
        }
        Err("the game had not ended after a million commands".into())
    }

    fn finish(&self, outcome: Outcome, commands: u32) -> Result<Run, Refusal> {
        let (seen, toll) = (self.simulation.seen(), self.simulation.toll());
        let (tally, reward, has_won) =
            (seen.tally(), seen.reward().whole(), outcome == Outcome::Victory);
        let figures = Figure::ALL.iter().map(|figure| match figure {
            Figure::WinRate => has_won.into(),
            Figure::DefeatRate => (outcome == Outcome::Defeat).into(),
            Figure::RetreatRate => (outcome == Outcome::Retreat).into(),
            Figure::DrawRate => (outcome == Outcome::Draw).into(),
            Figure::MeanCommands => commands.into(),
            Figure::MeanBattles => tally.battles.into(),
            Figure::MeanRounds => tally.rounds.into(),
            Figure::MeanUnitTurns => tally.unit_turns.into(),
            Figure::MeanReward => reward,
            Figure::MeanLifeLeft if has_won => seen.vitals(Side::Left).map(|it| it.0.whole()).sum(),
            Figure::MeanLifeLeft => 0,
            Figure::MeanLifeLost => toll.life_lost.whole(),
        });
        let falls = self.plan.places.iter().map(|places| (toll.fallen & places != 0).into());
        let mut numbers: SmallVec<_> = figures.chain(falls).collect();
        for (value, measure) in
            self.simulation.measures()?.into_iter().zip(&self.plan.measures[numbers.len()..])
        {
            numbers.push(if measure.is_rate { value.whole() } else { value.millionths() });
        }
        Ok(Run { outcome, tally, reward, numbers })
    }
}

/// Takes a step, and notes it in the journal if one is kept.
#[inline]
fn noted<T>(
    simulation: &mut Simulation,
    journal: &mut Option<&mut Journal>,
    step: impl FnOnce(&mut Simulation, Option<&mut Trace>) -> Result<T, Refusal>,
) -> Result<T, String> {
    let done = step(simulation, journal.as_mut().map(|it| &mut it.trace));
    if let Some(journal) = journal {
        journal.look(&simulation.seen());
    }
    done.map_err(|refusal| refusal.to_string())
}
