//! What does the party owe to each job and skill?

use delvekit_engine::Rules;
use delvekit_engine::def::{Absence, Placement};

use super::require_no_fault;
use crate::finding::{Figure, Omission, Part, Worth};
use crate::{Experiment, LabError};

impl Experiment {
    /// Leaves out each member, and each skill on a member's list, and compares on the same seeds.
    /// With a margin, the whole party's win rate decides how many runs each part gets.
    pub fn worth(&self) -> Result<Worth, LabError> {
        let rules = self.pack.rules();
        let no_party = || LabError::invalid("only a dungeon or an encounter names a party to rank");
        let absences = absences(rules, rules.party(&self.start).ok_or_else(no_party)?);
        self.plan(absences.len() + 1);
        let whole = self.clone().detail(0).run()?;
        require_no_fault(&whole, || "the whole party".into())?;
        let each = Self { runs: whole.runs, margin: None, ..self.clone() };
        let mut ranking = Vec::new();
        for &absence in absences.iter().take_while(|_| !self.watch.is_cancelled()) {
            each.plan(absences.len() - ranking.len());
            let without = self.pack.rules_without(&self.start, absence).ok_or_else(no_party)?;
            let (pairs, is_whole) = each.pair(&without, &self.rules)?;
            let (wins, part) = (pairs.difference(Figure::WinRate), part(rules, absence));
            let without = pairs.before.summary(self.setup(), self.seed, !is_whole);
            require_no_fault(&without, || match &part {
                Part::Job { creature } => format!("no `{creature}`"),
                Part::Skill { creature, skill } => format!("no `{skill}` for `{creature}`"),
            })?;
            ranking.extend(is_whole.then(|| Omission {
                part,
                win_rate_without: without.estimate(Figure::WinRate),
                round_limits: without.round_limits,
                worth: wins.change,
                verdict: wins.verdict,
            }));
        }
        ranking.sort_by(|a, b| b.worth.value.total_cmp(&a.worth.value));
        Ok(Worth {
            partial: whole.partial || ranking.len() < absences.len(),
            runs: whole.runs,
            win_rate: whole.estimate(Figure::WinRate),
            round_limits: whole.round_limits,
            setup: whole.setup,
            ranking,
        })
    }
}

fn absences(rules: &Rules, party: &[Placement]) -> Vec<Absence> {
    let mut absences = Vec::new();
    for &Placement { creature, .. } in party {
        let member = (party.len() > 1).then_some(Absence::Member(creature));
        let skills = rules.creatures[creature].skills.iter();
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
