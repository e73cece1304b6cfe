//! A finding as one tidy table.

mod cards;

use std::fmt::Display;

use delvekit_text::Noun;
use serde::Serialize;
use serde_json::Value;

use super::page::finished;
use super::plot::extent;
use super::words::Words;
use crate::finding::{
    Breakdown, Comparison, Difficulty, Estimate, Figure, Finding, MapHeat, Part, Setup, Summary,
    Sweep, Tuning, Worth,
};

const PLAYED: [&str; 11] = [
    "pack",
    "start",
    "party",
    "changes",
    "bot",
    "right_bot",
    "exact",
    "seed",
    "caveats",
    "faults",
    "round_limits",
];
const MEASUREMENT: [&str; 6] = ["figure", "value", "ci95_low", "ci95_high", "runs", "partial"];

pub(super) fn of(finding: &Finding, words: Words) -> String {
    let mut sheet =
        Spreadsheet { rows: Vec::new(), played: Default::default(), partial: finding.is_partial() };
    match finding {
        Finding::Sim(summary) => sheet.simulation(summary, words),
        Finding::Compare(comparison) => sheet.comparison(comparison),
        Finding::Sweep(sweep) => sheet.sweep(sweep),
        Finding::Tune(tuning) => sheet.tuning(tuning),
        Finding::Worth(worth) => sheet.worth(worth, words),
        Finding::Cards(cards) => sheet.cards(cards, words),
        Finding::Difficulty(difficulty) => sheet.difficulty(difficulty, words),
    }
    sheet.text()
}

/// Whether its header ends as every report's does.
pub(super) fn is_ours(table: &str) -> bool {
    let mut reader = csv::Reader::from_reader(table.as_bytes());
    reader.headers().is_ok_and(|header| Vec::from_iter(header).ends_with(&MEASUREMENT))
}

struct Spreadsheet {
    rows: Vec<Vec<String>>,
    /// What the next rows were played with.
    played: [String; PLAYED.len()],
    partial: bool,
}

impl Spreadsheet {
    fn simulation(&mut self, summary: &Summary, words: Words) {
        self.head(&["table", "side", "creature", "kind", "id", "name"]);
        self.figures(&["summary", "", "", "", "", ""], summary);
        for it in &summary.ladder {
            let subject = ["ladder", "", "", "bot", &it.bot.to_string(), ""];
            self.row(&subject, Figure::WinRate, it.win_rate, it.runs);
        }
        for it in &summary.lone_skills {
            let name = words.narrator.name(Noun::Skill, &it.skill);
            self.row(
                &["lone_skills", "", "", "skill", &it.skill, &name],
                Figure::WinRate,
                it.win_rate,
                it.runs,
            );
        }
        if let Some(breakdown) = &summary.breakdown {
            self.favourites(breakdown, words);
            self.ends(breakdown, words);
            self.deeds(breakdown, words);
            breakdown.maps.iter().for_each(|map| self.map(map, breakdown.runs, words));
        }
    }

    fn map(&mut self, map: &MapHeat, runs: u64, words: Words) {
        let encounter = key(&map.ground.encounter);
        for it in &map.factions {
            for (figure, heats) in [("stands", &it.stands), ("falls", &it.falls)] {
                for heat in heats {
                    let cell = words.narrator.cell(heat.cell);
                    let subject = ["maps", &it.faction, "", "encounter", &encounter, &cell];
                    self.row(&subject, figure, heat.estimate, runs);
                }
            }
        }
    }

    fn favourites(&mut self, breakdown: &Breakdown, words: Words) {
        let openings = ("openings", "skill", Noun::Skill, &breakdown.openings);
        for (table, kind, noun, all) in
            [openings, ("targets", "creature", Noun::Creature, &breakdown.targets)]
        {
            for it in all {
                let name = words.narrator.name(noun, &it.id);
                self.row(&[table, "", "", kind, &it.id, &name], "share", it.share, breakdown.runs);
            }
        }
    }

    fn ends(&mut self, breakdown: &Breakdown, words: Words) {
        let figure = |outcome| format!("{}_rate", key(outcome));
        for end in &breakdown.ends_by_place {
            let ([kind, id], name) = (kind_and_id(&end.at), words.place(&end.at));
            let subject = ["ends_by_place", "", "", &kind, &id, &name];
            self.row(&subject, figure(end.outcome), end.share, breakdown.runs);
        }
        for end in &breakdown.ends_by_turn {
            let subject = ["ends_by_turn", "", "", "turn", &end.at.to_string(), ""];
            self.row(&subject, figure(end.outcome), end.share, breakdown.runs);
        }
    }

    fn deeds(&mut self, breakdown: &Breakdown, words: Words) {
        let runs = breakdown.runs;
        for (table, all) in [("units", &breakdown.units), ("sources", &breakdown.sources)] {
            for it in all {
                let name = it.source.as_ref().map(|source| words.source(source));
                let name = name.or_else(|| it.creature.as_ref().map(|id| words.creature(id)));
                let ([kind, id], name) = (kind_and_id(&it.source), name.unwrap_or_default());
                let subject = [table, &key(&it.faction), &key(&it.creature), &kind, &id, &name];
                self.row(&subject, "uses", it.uses, runs);
                for (figure, amount) in it.amounts() {
                    self.row(&subject, figure, amount, runs);
                }
            }
        }
        for it in &breakdown.modifiers {
            let name = words.narrator.name(Noun::Modifier, &it.modifier);
            let subject = ["modifiers", &it.faction, "", "modifier", &it.modifier, &name];
            self.row(&subject, "applied", it.applied, runs);
            self.row(&subject, "uptime", it.uptime, runs);
            if let Some(rate) = it.resist_rate {
                self.row(&subject, "resist_rate", rate, runs);
            }
        }
        for it in &breakdown.unused_skills {
            let name = words.narrator.name(Noun::Skill, &it.skill);
            let subject = ["unused_skills", &it.faction, &it.creature, "skill", &it.skill, &name];
            self.row(&subject, "uses", Estimate::default(), runs);
        }
    }

    fn comparison(&mut self, comparison: &Comparison) {
        self.head(&["version", "verdict"]);
        let Comparison { before, after, .. } = comparison;
        self.figures(&["before", ""], before);
        self.figures(&["after", ""], after);
        let change = Setup { changes: comparison.differing.clone(), ..after.setup.clone() };
        self.play(&change, before.faults + after.faults, before.round_limits + after.round_limits);
        for it in comparison.all_changes() {
            let runs = if it.measure.is_rate { after.runs } else { comparison.pairs };
            self.row(&["change", &key(it.verdict)], it.measure.id, it.change, runs);
        }
    }

    fn sweep(&mut self, sweep: &Sweep) {
        self.head(&sweep.axes.iter().map(|axis| &*axis.path).collect::<Vec<_>>());
        for point in &sweep.points {
            let values: Vec<_> = point.values.iter().map(String::as_str).collect();
            self.figures(&values, &point.summary);
        }
    }

    fn tuning(&mut self, tuning: &Tuning) {
        self.head(&["stage", &tuning.path]);
        let trials = tuning.trials.iter().map(|trial| ("trial", trial));
        for (stage, trial) in trials.chain(tuning.answer.iter().map(|it| ("answer", it))) {
            self.play(&tuning.setup, 0, trial.round_limits);
            self.row(&[stage, &trial.value], &tuning.measure.id, trial.measured, trial.runs);
        }
    }

    fn worth(&mut self, worth: &Worth, words: Words) {
        self.head(&["kind", "creature", "skill", "name", "verdict"]);
        self.play(&worth.setup, 0, worth.round_limits);
        self.row(&["party", "", "", "", ""], &worth.measure.id, worth.measured, worth.runs);
        for it in &worth.ranking {
            let (kind, creature, skill) = match &it.part {
                Part::Job { creature } => ("job", creature, ""),
                Part::Skill { creature, skill } => ("skill", creature, &**skill),
            };
            let subject = [kind, creature, skill, &words.part(&it.part), &key(it.verdict)];
            self.play(&worth.setup, 0, it.round_limits);
            self.row(
                &subject,
                format!("{}_without", worth.measure.id),
                it.measured_without,
                worth.runs,
            );
            self.row(&subject, "worth", it.worth, worth.runs);
        }
    }

    fn difficulty(&mut self, difficulty: &Difficulty, words: Words) {
        let path = difficulty.axis.as_ref().map(|axis| &*axis.path);
        let columns = ["safe", "safe_from", "mashing_wins"];
        self.head(&["name"].into_iter().chain(path).chain(columns).collect::<Vec<_>>());
        for fight in &difficulty.fights {
            let name = words.start(&fight.setup.start);
            let mashing_wins = fight.mashing_wins.map(|it| it.to_string()).unwrap_or_default();
            for record in &fight.records {
                let exact = fight.setup.exact && record.bot == fight.setup.bot;
                let setup = Setup { bot: record.bot, exact, ..fight.setup.clone() };
                for cell in &record.cells {
                    let verdicts =
                        [&cell.is_safe.to_string(), &key(&record.safe_from), &mashing_wins];
                    let subject = [&name].into_iter().chain(&cell.value).chain(verdicts);
                    let subject: Vec<_> = subject.map(String::as_str).collect();
                    self.play(&setup, cell.faults, cell.round_limits);
                    self.row(&subject, Figure::WinRate, cell.win_rate, cell.runs);
                    self.row(
                        &subject,
                        Figure::MeanRounds,
                        cell.mean_rounds,
                        cell.runs - cell.faults,
                    );
                }
            }
        }
    }

    fn head(&mut self, subject: &[&str]) {
        let columns = subject.iter().chain(&PLAYED).chain(&MEASUREMENT);
        self.rows.push(columns.map(|text| inert(text)).collect());
    }

    fn play(&mut self, setup: &Setup, faults: u64, round_limits: u64) {
        let start = json(&setup.start);
        self.played = [
            setup.pack.to_string(),
            key(start.as_object().and_then(|kinds| kinds.values().next())),
            setup.party.iter().map(|it| &**it).collect::<Vec<_>>().join(", "),
            setup.changes.join("; "),
            setup.bot.to_string(),
            key(setup.right_bot),
            setup.exact.to_string(),
            setup.seed.clone(),
            setup.caveats.len().to_string(),
            faults.to_string(),
            round_limits.to_string(),
        ];
    }

    fn figures(&mut self, subject: &[&str], summary: &Summary) {
        self.play(&summary.setup, summary.faults, summary.round_limits);
        for it in summary.all_measured() {
            let runs = if it.measure.is_rate { summary.runs } else { finished(summary) };
            self.row(subject, it.measure.id, it.estimate, runs);
        }
    }

    fn row(&mut self, subject: &[&str], figure: impl Display, estimate: Estimate, runs: u64) {
        // A spreadsheet would run `-inf` as a formula.
        let cell = |it: f64| if it.is_finite() { it.to_string() } else { String::new() };
        let [low, value, high] = extent(estimate).map(cell);
        let measurement =
            [figure.to_string(), value, low, high, runs.to_string(), self.partial.to_string()];
        let texts = subject.iter().copied().chain(self.played.iter().map(String::as_str));
        self.rows.push(texts.map(inert).chain(measurement).collect());
    }

    fn text(self) -> String {
        let mut writer = csv::Writer::from_writer(Vec::new());
        // The rows are all as long as the head, and writing to memory cannot fail.
        self.rows.iter().try_for_each(|row| writer.write_record(row)).unwrap_or_default();
        let bytes = writer.into_inner().unwrap_or_default();
        let mark = if bytes.is_ascii() { "" } else { "\u{feff}" };
        format!("{mark}{}", String::from_utf8_lossy(&bytes))
    }
}

/// Text that no spreadsheet takes for a formula. A negative number stays a number.
fn inert(text: &str) -> String {
    let is_formula = text.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠'])
        && !text.parse().is_ok_and(f64::is_finite);
    if is_formula { format!("'{text}") } else { text.to_owned() }
}

/// How the JSON of a finding spells `value`. Nothing is an empty cell.
fn key(value: impl Serialize) -> String {
    json(value).as_str().unwrap_or_default().to_owned()
}

fn kind_and_id(tagged: impl Serialize) -> [String; 2] {
    let tagged = json(tagged);
    ["kind", "id"].map(|field| key(tagged.get(field)))
}

fn json(value: impl Serialize) -> Value {
    serde_json::to_value(value).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn formulas_are_defused_and_numbers_are_left_alone() {
        let cells = ["=1+1", " @SUM(A1)", "-2+3", "-inf", "-2.5", "a=b"].map(inert);
        assert_eq!(cells, ["'=1+1", "' @SUM(A1)", "'-2+3", "'-inf", "-2.5", "a=b"]);
    }
}
