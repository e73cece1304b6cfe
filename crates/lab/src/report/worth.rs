//! The page for "what does the party owe to each job and skill?".

use maud::{Markup, html};

use super::format::Format;
use super::page::{Content, section, tiles, verdict_tone};
use super::plot::{Row, differences};
use super::words::Words;
use crate::finding::{Omission, Part, Verdict, Worth};

pub(super) fn content(worth: &Worth, words: Words) -> Content {
    let (jobs, skills): (Vec<_>, Vec<_>) =
        worth.ranking.iter().partition(|it| matches!(it.part, Part::Job { .. }));
    let body = html! {
        @if !worth.ranking.is_empty() {
            (tiles([(words.word("whole-party"), Format::Rate, worth.win_rate)]))
        }
        (ranking("worth-jobs", &jobs, words))
        (ranking("worth-skills", &skills, words))
    };
    let runs = worth.runs.saturating_mul(worth.ranking.len() as u64 + 1);
    Content { answer: answer(worth, words), runs, body }
}

fn answer(worth: &Worth, words: Words) -> String {
    let Some(first) = worth.ranking.iter().find(|it| it.verdict == Verdict::Higher) else {
        let is_empty = worth.ranking.is_empty();
        return words.word(if is_empty { "answer-unranked" } else { "answer-no-worth" });
    };
    let [with, without] =
        [worth.win_rate, first.win_rate_without].map(|it| Format::Rate.value(it.value));
    let part = words.part(&first.part);
    words.say("answer-worth", &[("part", &part), ("with", &with), ("without", &without)])
}

fn ranking(id: &str, parts: &[&Omission], words: Words) -> Markup {
    let row =
        |it: &&Omission| Row::new(words.part(&it.part), it.worth).toned(verdict_tone(it.verdict));
    let rows: Vec<_> = parts.iter().map(row).collect();
    html! {
        @if !rows.is_empty() { (section(id, words, &differences(&rows, Format::Points, words))) }
    }
}
