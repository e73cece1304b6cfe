//! What does the party owe to each job and skill?

use std::sync::OnceLock;

use delvekit_engine::Rules;
use delvekit_engine::def::Placement;
use delvekit_engine::tools::Absence;

use super::compare::noise_between;
use super::require_no_fault;
use crate::experiment::Extent;
use crate::finding::{Breakdown, Figure, Omission, Part, Worth};
use crate::{Experiment, LabError};

/// So many of the whole party's runs are kept, to be set beside those without each part.
const MOST_KEPT: u64 = 20_000;

/// So many are followed, to see which of the skills on their lists the members come to know.
const RUNS_FOLLOWED: u64 = 100;

impl Experiment {
    /// Leaves out each member, and each skill on a member's list, and compares on the same seeds.
    /// With a margin, the whole party's win rate decides how many runs each part gets.
    pub fn worth(&self) -> Result<Worth, LabError> {
        let rules = self.pack.rules();
        let no_party = || LabError::invalid("only a dungeon or an encounter names a party to rank");
        let party = rules.party(&self.start).ok_or_else(no_party)?;
        let measure = self.find_measure(&self.measure)?;
        let whole = self.bare().detail(RUNS_FOLLOWED).run()?;
        let absences = absences(rules, party, whole.breakdown.as_ref());
        require_no_fault(&whole, || "the whole party".into())?;
        let each = Self { runs: whole.runs, extent: Extent::AllRuns, ..self.bare() };
        let (mut ranking, with) = (Vec::new(), self.players()?);
        let known = vec![OnceLock::new(); whole.runs.min(MOST_KEPT) as usize];
        for &absence in absences.iter().take_while(|_| !self.watch.is_cancelled()) {
            each.expect(absences.len() - ranking.len());
            let lacking = self.pack.rules_without(&self.start, absence).ok_or_else(no_party)?;
            let lacking = self.players_under(&lacking)?;
            let (noise, setup) = (noise_between(&lacking, with), self.setup_of(&lacking));
            let players = [self.player(lacking)?, self.player(with.clone())?];
            let (plan, part) = (players[0].plan().clone(), part(rules, absence));
            let (pairs, is_whole) = each.pair(players, &known)?;
            // A member that is left out has no falls to measure.
            let Some(change) = pairs.change(&measure, noise) else { continue };
            let without = pairs.before.summary(setup, &plan, !is_whole);
            require_no_fault(&without, || match &part {
                Part::Job { creature } => format!("no `{creature}`"),
                Part::Skill { creature, skill } => format!("no `{skill}` for `{creature}`"),
            })?;
            ranking.extend(is_whole.then(|| Omission {
                part,
                win_rate_without: without.estimate(Figure::WinRate),
                measured_without: without.measured(&measure.id).unwrap_or_default(),
                round_limits: without.round_limits,
                worth: change.change,
                verdict: change.verdict,
            }));
        }
        ranking.sort_by(|a, b| b.worth.value.total_cmp(&a.worth.value));
        Ok(Worth {
            partial: whole.partial || self.watch.is_cancelled(),
            runs: whole.runs,
            win_rate: whole.estimate(Figure::WinRate),
            measured: whole.measured(&measure.id).unwrap_or_default(),
            measure,
            round_limits: whole.round_limits,
            setup: whole.setup,
            ranking,
        })
    }
}

fn absences(rules: &Rules, party: &[Placement], breakdown: Option<&Breakdown>) -> Vec<Absence> {
    let mut absences = Vec::new();
    for &Placement { creature, .. } in party {
        let member = (party.len() > 1).then_some(Absence::Member(creature));
        let key = rules.creatures.key(creature);
        let skills = rules.creatures[creature].skills.iter().filter(|entry| {
            let skill = rules.skills.key(entry.skill);
            entry.known.is_none() || breakdown.is_some_and(|it| it.party_had(&key, &skill))
        });
        for absence in member.into_iter().chain(skills.map(|it| Absence::Skill(creature, it.skill)))
        {
            if !absences.contains(&absence) {
                absences.push(absence);
            }
        }
    }
    absences
}

fn part(rules: &Rules, absence: Absence) -> Part {
    match absence {
        Absence::Member(creature) => Part::Job { creature: rules.creatures.key(creature) },
        Absence::Skill(creature, skill) => {
            Part::Skill { creature: rules.creatures.key(creature), skill: rules.skills.key(skill) }
        }
    }
}
