//! The page for "how hard is it?".

use delvekit_engine::{Outcome, Start};
use delvekit_text::Noun;
use maud::{Markup, html};

use super::breakdown;
use super::format::Format;
use super::page::{Content, faults, finished, outcome_tone, section, table, tiles};
use super::plot::{Row, bars};
use super::words::Words;
use crate::finding::{Estimate, Figure, NotableRuns, Summary};

const OUTCOMES: [(Outcome, Figure); 4] = [
    (Outcome::Victory, Figure::WinRate),
    (Outcome::Defeat, Figure::DefeatRate),
    (Outcome::Retreat, Figure::RetreatRate),
    (Outcome::Draw, Figure::DrawRate),
];

pub(super) fn content(summary: &Summary, words: Words) -> Content {
    let body = html! {
        (faults([summary], words))
        @if let Some(notable) = &summary.notable_runs {
            @if let Some(deadliness) = deadliness(summary, words) { p.deadliness { (deadliness) } }
            (headline_figures(summary, words))
            div.pair { (ladder(summary, words)) (lone_skills(summary, words)) }
            (section("measures", words, &measures(summary, words)))
            div.pair {
                (section("outcomes", words, &outcomes(summary, words)))
                (section("notable", words, &notable_runs(notable, words)))
            }
        }
        @if let Some(breakdown) = &summary.breakdown {
            (breakdown::sections(breakdown, &summary.setup.start, words))
        }
    };
    Content { answer: answer(summary, words), runs: summary.runs, body }
}

fn answer(summary: &Summary, words: Words) -> String {
    if finished(summary) == 0 {
        return words.word("answer-nothing");
    }
    let rate = Format::Rate.value(summary.win_rate);
    let [low, high] = summary.win_rate_ci95.map(|end| Format::Rate.value(end));
    words.say("answer-sim", &[("rate", &rate), ("low", &low), ("high", &high)])
}

/// The answer to "how deadly is it?".
pub(super) fn deadliness(summary: &Summary, words: Words) -> Option<String> {
    let mut measures = summary.measures.iter().filter(|_| finished(summary) > 0);
    let Estimate { value, ci95 } = measures.find(|it| words.is_anyone_falls(&it.measure))?.estimate;
    let [rate, low, high] = [value, ci95[0], ci95[1]].map(|it| Format::Rate.value(it));
    Some(words.say("answer-deadly", &[("rate", &rate), ("low", &low), ("high", &high)]))
}

fn headline_figures(summary: &Summary, words: Words) -> Markup {
    use Figure::{MeanBattles, MeanCommands, MeanReward, MeanRounds, MeanUnitTurns, WinRate};
    let figures = match summary.setup.start {
        Start::Dungeon(_) | Start::Campaign(_) => [WinRate, MeanBattles, MeanRounds, MeanReward],
        _ => [WinRate, MeanRounds, MeanUnitTurns, MeanCommands],
    };
    tiles(figures.map(|it| (words.figure(it), Format::of(&it.into()), summary.estimate(it))))
}

fn ladder(summary: &Summary, words: Words) -> Markup {
    let rows = summary
        .ladder
        .iter()
        .map(|it| Row::new(words.word(&format!("rung-{}", it.bot)), it.win_rate));
    breakdown::panel("ladder", &rows.collect::<Vec<_>>(), Format::Rate, words)
}

fn lone_skills(summary: &Summary, words: Words) -> Markup {
    let rows = summary
        .lone_skills
        .iter()
        .map(|it| Row::new(words.narrator.name(Noun::Skill, &it.skill), it.win_rate));
    breakdown::panel("lone-skills", &rows.collect::<Vec<_>>(), Format::Rate, words)
}

fn measures(summary: &Summary, words: Words) -> Markup {
    let beyond_winning = summary.all_measured().skip(Figure::MeanLifeLeft as usize);
    tiles(
        beyond_winning.map(|it| (words.measure(&it.measure), Format::of(&it.measure), it.estimate)),
    )
}

fn outcomes(summary: &Summary, words: Words) -> Markup {
    let rows = OUTCOMES.map(|(outcome, figure)| {
        Row::new(words.narrator.outcome(outcome), summary.estimate(figure))
            .toned(outcome_tone(outcome))
    });
    bars(&rows, Format::Rate, words)
}

fn notable_runs(runs: &NotableRuns, words: Words) -> Markup {
    let all = [("typical", &runs.typical), ("best", &runs.best), ("worst", &runs.worst)];
    let rows = html! {
        @for (id, run) in all {
            tr {
                th scope="row" { (words.word(id)) small { (run.seed) } }
                td class=(outcome_tone(run.outcome)) { (words.narrator.outcome(run.outcome)) }
                td { (run.rounds) }
                td { (run.reward) }
            }
        }
    };
    table(&["run-and-seed", "outcome", "rounds", "reward"].map(|id| words.word(id)), &rows)
}
