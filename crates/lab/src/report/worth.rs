//! The page for "what does the party owe to each job and skill?".

use maud::{Markup, html};

use super::format::Format;
use super::page::{Content, section_about, tiles, verdict_tone};
use super::plot::{Row, differences};
use super::words::Words;
use crate::finding::{Measure, Omission, Part, Verdict, Worth};

pub(super) fn content(worth: &Worth, words: Words) -> Content {
    let (jobs, skills): (Vec<_>, Vec<_>) =
        worth.ranking.iter().partition(|it| matches!(it.part, Part::Job { .. }));
    let body = html! {
        @if !worth.ranking.is_empty() {
            (tiles([(words.about(&worth.measure, "whole-party", &[]), Format::of(&worth.measure), worth.measured)]))
        }
        (ranking("worth-jobs", &jobs, &worth.measure, words))
        (ranking("worth-skills", &skills, &worth.measure, words))
    };
    let runs = worth.runs.saturating_mul(worth.ranking.len() as u64 + 1);
    Content { answer: answer(worth, words), runs, body }
}

fn answer(worth: &Worth, words: Words) -> String {
    let Some(first) = worth.ranking.iter().find(|it| it.verdict == Verdict::Higher) else {
        let is_empty = worth.ranking.is_empty();
        return if is_empty {
            words.word("answer-unranked")
        } else {
            words.about(&worth.measure, "answer-no-worth", &[])
        };
    };
    let [with, without] = [worth.measured, first.measured_without]
        .map(|it| Format::of(&worth.measure).value(it.value));
    let part = words.part(&first.part);
    words.about(
        &worth.measure,
        "answer-worth",
        &[("part", &part), ("with", &with), ("without", &without)],
    )
}

fn ranking(id: &str, parts: &[&Omission], measure: &Measure, words: Words) -> Markup {
    let row =
        |it: &&Omission| Row::new(words.part(&it.part), it.worth).toned(verdict_tone(it.verdict));
    let rows: Vec<_> = parts.iter().map(row).collect();
    html! {
        @if !rows.is_empty() { (section_about(measure, id, words, &differences(&rows, Format::of(measure).changed(), words))) }
    }
}
