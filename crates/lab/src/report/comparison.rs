//! The page for "did a change matter?".

use maud::{Markup, html};

use super::format::Format;
use super::page::{Content, faults, section, table, tiles, verdict_tone};
use super::plot::{Row, differences};
use super::words::Words;
use crate::finding::{Comparison, Difference, Estimate, Figure, Verdict};

pub(super) fn content(comparison: &Comparison, words: Words) -> Content {
    let Comparison { before, after, .. } = comparison;
    let wins = comparison.differences.first().filter(|_| comparison.pairs > 0);
    let body = html! {
        (faults([before, after], words))
        @if let Some(wins) = wins {
            (tiles([
                (words.word("win-rate-before"), Format::Rate, before.estimate(Figure::WinRate)),
                (words.word("win-rate-after"), Format::Rate, after.estimate(Figure::WinRate)),
                (words.word("change-in-points"), Format::Points, wins.change),
            ]))
            (section("differences", words, &rates(comparison, words)))
            (section("all-figures", words, &figures(comparison, words)))
        }
    };
    let answer = wins.map_or_else(|| words.word("answer-nothing"), |wins| answer(wins, words));
    Content { answer, runs: before.runs + after.runs, body }
}

fn answer(wins: &Difference, words: Words) -> String {
    let points = Format::Points.size(wins.change.value);
    let [low, high] = wins.change.ci95.map(|end| Format::Points.value(end));
    let id = format!("answer-{}", verdict_id(wins.verdict, wins.change));
    words.say(&id, &[("points", &points), ("low", &low), ("high", &high)])
}

/// Names a verdict's phrases. No change at all is not something for chance to explain.
pub(super) fn verdict_id(verdict: Verdict, change: Estimate) -> String {
    match verdict {
        Verdict::Unclear if change.value == 0.0 => "unseen".into(),
        verdict => verdict.to_string(),
    }
}

fn rates(comparison: &Comparison, words: Words) -> Markup {
    let row = |it: &Difference| {
        // Only of the win rate is it plain which way is up.
        let tone = match it.verdict {
            Verdict::Higher | Verdict::Lower if it.figure != Figure::WinRate => "",
            verdict => verdict_tone(verdict),
        };
        Row::new(words.figure(it.figure), it.change).toned(tone)
    };
    let rates = comparison.differences.iter().filter(|it| it.figure.is_rate());
    differences(&rates.map(row).collect::<Vec<_>>(), Format::Points, words)
}

fn figures(comparison: &Comparison, words: Words) -> Markup {
    let rows = html! {
        @for it in comparison.all_changes() {
            @let (format, verdict) = (Format::of(&it.measure), verdict_id(it.verdict, it.change));
            tr {
                th scope="row" {
                    (words.measure(&it.measure)) small { (words.word(&format!("verdict-{verdict}"))) }
                }
                @for summary in [&comparison.before, &comparison.after] {
                    td { (format.figure(summary.measured(&it.measure.id).unwrap_or_default())) }
                }
                td { (format.changed().figure(it.change)) }
            }
        }
    };
    table(&["figure", "before", "after", "change"].map(|id| words.word(id)), &rows)
}
