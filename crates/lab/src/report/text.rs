//! A finding as lines for a terminal.

use delvekit_text::Noun;
use unicode_width::UnicodeWidthStr;

use super::comparison::verdict_id;
use super::format::{Format, count};
use super::heading::{conditions, headline, method, subject};
use super::page::Content;
use super::sweep::{columns, estimate, has_mishaps};
use super::words::Words;
use super::{caveats, difficulty, heat, summary};
use crate::finding::{Breakdown, Comparison, Contribution, Estimate, Figure, Finding, Summary};
use crate::finding::{Favourite, Measured, Point, Sweep, Tuning, Worth};

/// The rest of a long list is left to the other reports.
const ROWS_SHOWN: usize = 8;

/// Its first row is the headings.
pub(super) type Table = Vec<Vec<String>>;

pub(super) fn of(finding: &Finding, content: &Content, words: Words) -> String {
    let setup = finding.setup();
    let method =
        format!("{} · {}", subject(finding, words), method(setup, content, words).join(" · "));
    let facts = [vec![method], conditions(finding, words)].concat();
    let mut paragraphs = vec![facts.join("\n"), headline(finding, content, words)];
    let simulated = if let Finding::Sim(summary) = finding { Some(summary) } else { None };
    if let Some(deadliness) = simulated.and_then(|it| summary::deadliness(it, words)) {
        paragraphs[1].extend(["\n", &deadliness]);
    }
    paragraphs.extend(finding.is_partial().then(|| words.word("partial")));
    paragraphs.extend(caveats::paragraph(finding, words));
    let tables = match finding {
        Finding::Sim(summary) => simulation(summary, words),
        Finding::Compare(it) => vec![comparison(it, words)],
        Finding::Sweep(it) => vec![sweep(it, words)],
        Finding::Tune(it) => vec![tuning(it, words)],
        Finding::Worth(it) => vec![worth(it, words)],
        Finding::Cards(it) => {
            paragraphs.extend(super::cards::paragraphs(it, words));
            Vec::new()
        }
        Finding::Difficulty(it) => {
            paragraphs.extend(difficulty::paragraphs(it, words));
            Vec::new()
        }
    };
    paragraphs.extend(tables.iter().filter(|table| table.len() > 1).map(align));
    let maps = simulated.iter().flat_map(|it| &it.breakdown).flat_map(|it| &it.maps);
    paragraphs.extend(maps.flat_map(|map| heat::paragraphs(map, words)));
    paragraphs.join("\n\n") + "\n"
}

fn simulation(summary: &Summary, words: Words) -> Vec<Table> {
    let Some(notable) = &summary.notable_runs else { return Vec::new() };
    let is_shown = |it: &Measured| {
        it.estimate.value != 0.0 || it.measure.figure().is_none_or(|it| it == Figure::WinRate)
    };
    let figures = summary.all_measured().filter(is_shown).map(|Measured { measure, estimate }| {
        vec![words.measure(&measure), cell(Format::of(&measure), estimate)]
    });
    let rungs = summary
        .ladder
        .iter()
        .map(|it| vec![words.word(&format!("rung-{}", it.bot)), cell(Format::Rate, it.win_rate)]);
    let lone = summary.lone_skills.iter().map(|it| {
        vec![words.narrator.name(Noun::Skill, &it.skill), cell(Format::Rate, it.win_rate)]
    });
    let runs = [("typical", &notable.typical), ("best", &notable.best), ("worst", &notable.worst)];
    let runs = runs.map(|(id, run)| {
        let (name, outcome) =
            (format!("{} {}", words.word(id), run.seed), words.narrator.outcome(run.outcome));
        vec![name, outcome, run.rounds.to_string(), run.reward.to_string()]
    });
    let mut tables = vec![
        table(&["ladder", "win_rate"], rungs, words),
        table(&["lone-skills", "win_rate"], lone, words),
        table(&["figure", "value"], figures, words),
    ];
    tables.extend(summary.breakdown.iter().flat_map(|it| breakdown(it, words)));
    tables.push(table(&["run-and-seed", "outcome", "rounds", "reward"], runs, words));
    tables
}

fn breakdown(breakdown: &Breakdown, words: Words) -> [Table; 7] {
    let ends = breakdown.ends_by_place.iter().map(|end| {
        vec![
            words.place(&end.at),
            words.narrator.outcome(end.outcome),
            cell(Format::Rate, end.share),
        ]
    });
    let modifiers = breakdown.modifiers.iter().map(|it| {
        let name =
            words.in_faction(Some(&it.faction), words.narrator.name(Noun::Modifier, &it.modifier));
        let resisted = it.resist_rate.map_or("–".into(), |rate| cell(Format::Rate, rate));
        vec![name, cell(Format::Rate, it.uptime), resisted]
    });
    let unused = breakdown.unused_skills.iter();
    let unused = unused
        .map(|it| vec![words.in_faction(Some(&it.faction), words.skill(&it.creature, &it.skill))]);
    let favourites = |id, all: &[Favourite], noun| {
        let rows = all
            .iter()
            .map(|it| vec![words.narrator.name(noun, &it.id), cell(Format::Rate, it.share)]);
        // Where there is only one, there was nothing to favour.
        table(&[id, "value"], rows.filter(|_| all.len() > 1), words)
    };
    let tables = [
        table(&["ends-where", "outcome", "value"], ends, words),
        favourites("openings", &breakdown.openings, Noun::Skill),
        favourites("targets", &breakdown.targets, Noun::Creature),
        deeds("unit", &breakdown.units, words),
        deeds("source", &breakdown.sources, words),
        table(&["modifier", "uptime", "resisted"], modifiers, words),
        table(&["unused"], unused, words),
    ];
    tables.map(|mut table| {
        if table.len() > ROWS_SHOWN + 2 {
            let more = table.split_off(ROWS_SHOWN + 1).len();
            table.push(vec![words.say("more-in-report", &[("count", &more)])]);
        }
        table
    })
}

/// It has a column for each amount that any of them has.
fn deeds(heading: &str, all: &[Contribution], words: Words) -> Table {
    let shown = |deeds: &Contribution| {
        let amounts = deeds.amounts().into_iter().enumerate();
        let is_had = |column: usize| all.iter().any(|it| it.amounts()[column].1.value > 0.0);
        amounts.filter(move |&(column, _)| is_had(column)).map(|(_, amount)| amount)
    };
    let ids = all.iter().take(1).flat_map(shown).map(|(id, _)| id);
    let rows = all.iter().map(|it| {
        let cells = shown(it).map(|(_, amount)| cell(Format::Number, amount));
        [words.doer(it)].into_iter().chain(cells).collect()
    });
    table(&[heading].into_iter().chain(ids).collect::<Vec<_>>(), rows, words)
}

fn comparison(comparison: &Comparison, words: Words) -> Table {
    let rows = comparison.all_changes().map(|it| {
        let format = Format::of(&it.measure);
        let [before, after] = [&comparison.before, &comparison.after].map(|summary| {
            format.value(summary.measured(&it.measure.id).unwrap_or_default().value)
        });
        let verdict = words.word(&format!("verdict-{}", verdict_id(it.verdict, it.change)));
        vec![words.measure(&it.measure), before, after, cell(format.changed(), it.change), verdict]
    });
    table(&["figure", "before", "after", "change"], rows, words)
}

fn sweep(sweep: &Sweep, words: Words) -> Table {
    let columns = columns(sweep, &[Figure::WinRate, Figure::MeanRounds]);
    let paths = sweep.axes.iter().map(|axis| axis.path.clone());
    let has_mishaps = has_mishaps(sweep);
    let rows = sweep.points.iter().map(|point @ Point { values, summary }| {
        let figures = columns.iter().map(|it| cell(Format::of(it), estimate(point, it)));
        let mishaps = [summary.faults, summary.round_limits].into_iter().filter(|_| has_mishaps);
        values.iter().cloned().chain(figures).chain(mishaps.map(count)).collect()
    });
    let mishaps = ["fault-count", "round-limit-count"].into_iter().filter(|_| has_mishaps);
    let head = paths
        .chain(columns.iter().map(|it| words.measure(it)))
        .chain(mishaps.map(|it| words.word(it)));
    [head.collect()].into_iter().chain(rows).collect()
}

fn tuning(tuning: &Tuning, words: Words) -> Table {
    let trials = (1..).map(|number: u32| number.to_string()).zip(&tuning.trials);
    let trials = trials.chain(tuning.answer.iter().map(|it| (words.word("fresh-seeds"), it)));
    let rows = trials.map(|(step, it)| {
        vec![step, it.value.clone(), cell(Format::of(&tuning.measure), it.measured)]
    });
    let mut table = table(&["trial", "value"], rows, words);
    table[0].push(words.measure(&tuning.measure));
    table
}

fn worth(worth: &Worth, words: Words) -> Table {
    let format = Format::of(&worth.measure);
    let rows = worth.ranking.iter().map(|it| {
        vec![
            words.part(&it.part),
            cell(format.changed(), it.worth),
            cell(format, it.measured_without),
        ]
    });
    let mut table = table(&["side-left"], rows, words);
    table[0].extend(["worth", "without"].map(|id| words.about(&worth.measure, id, &[])));
    table
}

fn table(headings: &[&str], rows: impl IntoIterator<Item = Vec<String>>, words: Words) -> Table {
    [headings.iter().map(|id| words.word(id)).collect()].into_iter().chain(rows).collect()
}

pub(super) fn cell(format: Format, estimate: Estimate) -> String {
    match estimate.margin() == 0.0 {
        true => format.value(estimate.value),
        false => format!("{} ({})", format.value(estimate.value), format.interval(estimate)),
    }
}

pub(super) fn align(table: &Table) -> String {
    let widest =
        |column| table.iter().filter_map(|row| row.get(column)).map(|it: &String| it.width()).max();
    let widths: Vec<_> = (0..).map_while(widest).collect();
    let line = |row: &Vec<String>| {
        let cells = row
            .iter()
            .zip(&widths)
            .map(|(cell, width)| format!("  {cell}{}", " ".repeat(width - cell.width())));
        cells.collect::<String>().trim_end().to_owned()
    };
    let rule = format!("  {}", "─".repeat(widths.iter().map(|it| it + 2).sum::<usize>() - 2));
    let mut lines: Vec<_> = table.iter().map(line).collect();
    lines.insert(1, rule);
    lines.join("\n")
}
