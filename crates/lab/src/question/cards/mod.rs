//! What does each card add?

mod advice;

use std::ops::Range;
use std::sync::OnceLock;

use delvekit_bot::{BotKind, Playbook};
use delvekit_engine::{Key, SkillId};

use super::require_no_fault;
use crate::experiment::Extent;
use crate::finding::{CardWorth, Cards, Figure, Measure, Setup};
use crate::learning::Players;
use crate::play::{Played, Player, Sample};
use crate::tally::{CardCounts, Pairs, Totals};
use crate::{Experiment, LabError};

/// So many runs with the pack's own deck are kept, to be set beside those with each card.
const MOST_KEPT: usize = 40_000;
/// So many of them are followed, to count the cards.
const RUNS_FOLLOWED: u64 = 1_000;
/// So many are followed with each extra card, to see whether the bot plays it.
const RUNS_FOLLOWED_WITH_EACH: u64 = 50;
/// Unless the runs were given, a card that may be worthless gets this many times as many.
const CLOSER_LOOK: u64 = 3;

/// The runs with the pack's own deck, which every card is measured against.
struct Baseline<'a> {
    experiment: &'a Experiment,
    players: Players,
    kept: Vec<OnceLock<Played>>,
}

impl Experiment {
    /// Starts the party with one more copy of each card, or of each of `only` if that has any, and
    /// compares on the same seeds. With a margin, the win rate with the pack's own deck decides how
    /// many runs each card gets.
    pub fn cards(&self, only: &[String]) -> Result<Cards, LabError> {
        let (mut cards, measure) = (self.cards_among(only)?, self.find_measure(&self.measure)?);
        let (plan, (players, setup)) = (self.bare().plan()?, self.players_of_any_deck()?);
        let baseline =
            Baseline { experiment: self, players, kept: vec![OnceLock::new(); MOST_KEPT] };
        let (mut player, baseline) = (self.player(baseline.players.clone())?, &baseline);
        let (totals, _) = self.sample(Totals::of(&plan), move |index, totals: &mut Totals| {
            totals.add(index, &baseline.run(index, &mut player));
        })?;
        let own = totals.summary(setup, &plan, false);
        require_no_fault(&own, || "the pack's own deck".into())?;
        let counts = baseline.count(None, own.runs.min(RUNS_FOLLOWED))?;
        cards.retain(|(_, key)| !only.is_empty() || !counts.is_only_theirs(key));

        let negligible = advice::negligible(own.win_rate);
        let mut ranking = Vec::new();
        for (done, (card, key)) in cards.iter().enumerate() {
            let each = own.runs + own.runs.min(RUNS_FOLLOWED_WITH_EACH);
            self.watch.expect(each.saturating_mul((cards.len() - done) as u64));
            let mut pairs = baseline.pair(*card, 0..own.runs)?;
            let wins = pairs.change(&Figure::WinRate.into(), 0.0).map(|it| it.change);
            if self.extent == Extent::Useful
                && advice::is_a_choice(key, counts.offers())
                && wins.is_some_and(|it| it.value < negligible && it.covers(negligible))
                && negligible > 0.0
            {
                pairs.absorb(baseline.pair(*card, own.runs..own.runs * CLOSER_LOOK)?);
            }
            let worth = baseline.appraise((*card, key), pairs, &counts, &measure)?;
            if self.watch.is_cancelled() {
                break;
            }
            ranking.extend(worth);
        }
        let is_every_card = only.is_empty() && !self.watch.is_cancelled();
        advice::give(&mut ranking, counts.offers(), negligible, is_every_card);
        ranking.sort_by(|a, b| b.worth.value.total_cmp(&a.worth.value));
        Ok(Cards {
            partial: self.watch.is_cancelled(),
            runs: own.runs,
            followed: counts.runs(),
            win_rate: own.estimate(Figure::WinRate),
            measured: own.measured(&measure.id).unwrap_or_default(),
            measure,
            round_limits: own.round_limits,
            setup: own.setup,
            negligible,
            ranking,
        })
    }

    /// A solution holds for one deck alone. With any other it would play worse, and that would
    /// pass for an effect of the card.
    fn players_of_any_deck(&self) -> Result<(Players, Setup), LabError> {
        let (mut players, mut setup) = (self.players()?.clone(), self.setup_unlearned());
        let rival = players.right.as_mut().zip(setup.right_bot.as_mut());
        for (playbook, bot) in [(&mut players.left, &mut setup.bot)].into_iter().chain(rival) {
            if playbook.is_exact() {
                (*playbook, *bot) = (Playbook::of(BotKind::Casual), BotKind::Casual);
            }
        }
        Ok((players, setup))
    }

    fn cards_among(&self, only: &[String]) -> Result<Vec<(SkillId, Key)>, LabError> {
        let rules = self.pack.rules();
        let all = rules.cards(&self.start).into_iter().map(|it| (it, rules.skills.key(it)));
        let mut all: Vec<_> = all.collect();
        if all.is_empty() {
            return Err(LabError::invalid(
                "nobody has cards in this game; `worth` ranks the skills on a party's lists",
            ));
        } else if rules.party(&self.start).is_none() {
            return Err(LabError::invalid(
                "only a dungeon or an encounter names a party to deal cards to",
            ));
        }
        if let Some(id) = only.iter().find(|id| all.iter().all(|(_, key)| **key != ***id)) {
            let known: Vec<_> = all.iter().map(|(_, key)| format!("`{key}`")).collect();
            return Err(LabError::invalid(format!(
                "there is no card `{id}` in this game; the cards are {}",
                known.join(", ")
            )));
        }
        all.retain(|(_, key)| only.is_empty() || only.iter().any(|id| **key == **id));
        Ok(all)
    }
}

impl Baseline<'_> {
    fn run(&self, index: u64, player: &mut Player) -> Played {
        let mut play = || player.play(self.experiment.seed_of_run(index));
        match self.kept.get(index as usize) {
            Some(kept) => kept.get_or_init(play).clone(),
            None => play(),
        }
    }

    fn pair(&self, card: SkillId, indices: Range<u64>) -> Result<Pairs, LabError> {
        let mut without = self.experiment.player(self.players.clone())?;
        let (mut with, blank) =
            (without.clone().dealt(card), Pairs::of(without.plan(), without.plan()));
        self.experiment.play_range(indices, &blank, move |index, pairs: &mut Pairs| {
            let after = with.play(self.experiment.seed_of_run(index));
            pairs.add(index, &self.run(index, &mut without), &after);
        })
    }

    fn count(&self, extra: Option<SkillId>, runs: u64) -> Result<CardCounts, LabError> {
        let Self { experiment, players, .. } = self;
        // Focused rules leave out what only a listener would miss.
        let (rules, plan) = (experiment.pack.rules(), experiment.bare().plan()?);
        let player = Player::new(rules, &experiment.start, players.clone(), &plan)?;
        let mut player = extra.into_iter().fold(player, Player::dealt);
        experiment.play_range(0..runs, &CardCounts::default(), move |index, it: &mut CardCounts| {
            it.enter(&player.events(experiment.seed_of_run(index)).unwrap_or_default());
        })
    }

    fn appraise(
        &self,
        (card, key): (SkillId, &Key),
        pairs: Pairs,
        counts: &CardCounts,
        measure: &Measure,
    ) -> Result<Option<CardWorth>, LabError> {
        let (plan, setup) = (self.experiment.bare().plan()?, self.experiment.setup_unlearned());
        let changes: Vec<_> = plan.measures.iter().filter_map(|it| pairs.change(it, 0.0)).collect();
        let without = pairs.before.summary(setup.clone(), &plan, false);
        require_no_fault(&without, || "the pack's own deck".into())?;
        let with = pairs.after.summary(setup, &plan, false);
        require_no_fault(&with, || format!("one more `{key}`"))?;
        let held = self.count(Some(card), with.runs.min(RUNS_FOLLOWED_WITH_EACH))?;
        let change = changes.iter().find(|it| it.measure == *measure).cloned();
        Ok(change.map(|change| CardWorth {
            card: key.clone(),
            usage: counts.usage(key),
            play_rate: held.play_rate(key),
            runs: with.runs,
            followed: held.runs(),
            round_limits: with.round_limits,
            win_rate_with: with.estimate(Figure::WinRate),
            measured_with: with.measured(&measure.id).unwrap_or_default(),
            worth: change.change,
            verdict: change.verdict,
            changes,
            advice: None,
        }))
    }
}
