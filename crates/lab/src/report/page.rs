//! What the pages of all findings have in common.

use delvekit_engine::Outcome;
use delvekit_text::Noun;
use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::caveats;
use super::format::{Format, count};
use super::heading::{conditions, headline, method, subject};
use super::words::Words;
use crate::finding::{Estimate, Figure, Finding, Measure, Summary, Verdict};

/// The page holds itself to this, wherever it is opened from.
const POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'";

/// What is particular to one finding.
pub(super) struct Content {
    /// In a sentence.
    pub(super) answer: String,
    pub(super) runs: u64,
    pub(super) body: Markup,
}

pub(super) fn around(content: &Content, finding: &Finding, words: Words) -> Markup {
    let setup = finding.setup();
    let pack = words.narrator.name(Noun::Pack, &setup.pack);
    let subject = format!("{pack} · {}", subject(finding, words));
    html! {
        (DOCTYPE)
        html lang=(words.narrator.language()) {
            head {
                meta charset="utf-8";
                meta http-equiv="Content-Security-Policy" content=(POLICY);
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { (subject) }
                style { (PreEscaped(include_str!("style.css"))) }
            }
            body {
                main {
                    header {
                        p.subject { (subject) }
                        h1 { (headline(finding, content, words)) }
                        ul.chips { @for it in method(setup, content, words) { li { (it) } } }
                        @for it in conditions(finding, words) { p.condition { (it) } }
                    }
                    @if finding.is_partial() { p.warning { (words.word("partial")) } }
                    (caveats::panel(finding, words))
                    (content.body)
                    footer { (words.word("footer")) }
                }
            }
        }
    }
}

pub(super) fn is_ours(page: &str) -> bool {
    let footer = page.trim_end().strip_suffix("</footer></main></body></html>");
    let footer = footer.and_then(|it| it.rsplit_once("<footer>"));
    page.contains(POLICY) && footer.is_some_and(|(_, text)| text.contains("delvekit"))
}

/// A panel under the phrase `id`, explained by the phrase `id-note`.
pub(super) fn section(id: &str, words: Words, body: &Markup) -> Markup {
    section_about(&Figure::WinRate.into(), id, words, body)
}

/// The same, for a panel that can show any measure.
pub(super) fn section_about(measure: &Measure, id: &str, words: Words, body: &Markup) -> Markup {
    html! {
        section {
            h2 { (words.about(measure, id, &[])) }
            p.note { (words.about(measure, &format!("{id}-note"), &[])) }
            (body)
        }
    }
}

/// Large figures, side by side.
pub(super) fn tiles(figures: impl IntoIterator<Item = (String, Format, Estimate)>) -> Markup {
    html! {
        dl.tiles {
            @for (label, format, estimate) in figures {
                div { dt { (label) } dd { (format.figure(estimate)) } }
            }
        }
    }
}

/// A table whose rows are `tr` elements. On a narrow screen it scrolls by itself.
pub(super) fn table(headings: &[String], rows: &Markup) -> Markup {
    html! {
        div.wide tabindex="0" {
            table.figures {
                thead { tr { @for heading in headings { th scope="col" { (heading) } } } }
                tbody { (rows) }
            }
        }
    }
}

/// A warning, if the pack cut any of these runs short.
pub(super) fn faults<'a>(all: impl IntoIterator<Item = &'a Summary>, words: Words) -> Markup {
    let faulty: Vec<_> = all.into_iter().filter(|summary| summary.faults > 0).collect();
    let runs = count(faulty.iter().map(|summary| summary.faults).sum());
    html! {
        @if let Some(first) = faulty.iter().find_map(|summary| summary.first_fault.as_ref()) {
            p.warning {
                (words.say("faults", &[("runs", &runs), ("seed", &first.seed)]))
                " " code { (first.cause) }
            }
        }
    }
}

/// Means rest on these runs, so with none they say nothing.
pub(super) fn finished(summary: &Summary) -> u64 {
    summary.runs.saturating_sub(summary.faults)
}

pub(super) fn outcome_tone(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Victory => "good",
        Outcome::Defeat => "bad",
        Outcome::Retreat => "gold",
        _ => "unsure",
    }
}

/// For a change in the win rate.
pub(super) fn verdict_tone(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Higher => "good",
        Verdict::Lower => "bad",
        Verdict::Unclear | Verdict::Identical => "unsure",
    }
}
