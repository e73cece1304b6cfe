//! The reports for "what does each card add?".

use delvekit_text::Noun;
use maud::{Markup, html};

use super::format::{Format, count};
use super::page::{Content, section, section_about, table, tiles, verdict_tone};
use super::plot::{Row, differences_in_sight};
use super::text::{align, cell};
use super::words::Words;
use crate::finding::{Advice, CardWorth, Cards, Estimate};

const USAGE: [&str; 7] = ["card", "offered", "taken", "take_rate", "drawn", "played", "play_rate"];

pub(super) fn content(cards: &Cards, words: Words) -> Content {
    let (measure, format) = (&cards.measure, Format::of(&cards.measure));
    let row = |it: &CardWorth| {
        let label = it.advice.map_or(name(it, words), |advice| {
            words
                .say("card-advised", &[("card", &name(it, words)), ("advice", &tag(advice, words))])
        });
        Row::new(label, it.worth).toned(verdict_tone(it.verdict))
    };
    let rows: Vec<_> = cards.ranking.iter().map(row).collect();
    let body = html! {
        @if !rows.is_empty() {
            (tiles([(words.about(measure, "own-deck", &[]), format, cards.measured)]))
            (section_about(measure, "card-worths", words, &html! {
                (differences_in_sight(&rows, rows.len(), format.changed(), words))
                p.note { (advice_note(cards, words)) }
            }))
            (section("card-usage", words, &usage_table(cards, words)))
        }
    };
    let runs = cards.ranking.iter().map(|it| it.runs).fold(cards.runs, u64::saturating_add);
    Content { answer: answer(cards, words), runs, body }
}

fn answer(cards: &Cards, words: Words) -> String {
    if cards.ranking.is_empty() {
        return words.word("answer-no-cards");
    }
    let [always, never] = [Advice::AlwaysTake, Advice::NeverTake].map(|advice| {
        let names = cards.advised(advice).map(|it| words.narrator.name(Noun::Skill, it));
        words.list(&names.collect::<Vec<_>>())
    });
    let id = match (always.is_empty(), never.is_empty()) {
        (true, true) if cards.negligible == 0.0 => {
            let rate = Format::Rate.value(cards.win_rate.value);
            return words.about(&cards.measure, "answer-cards-one-sided", &[("rate", &rate)]);
        }
        (true, true) => "answer-cards-neither",
        (false, true) => "answer-cards-always",
        (true, false) => "answer-cards-never",
        (false, false) => "answer-cards-both",
    };
    words.say(id, &[("always", &always), ("never", &never)])
}

fn advice_note(cards: &Cards, words: Words) -> String {
    let points = Format::Points.size(cards.negligible);
    words.say("advice-note", &[("points", &points)])
}

fn usage_table(cards: &Cards, words: Words) -> Markup {
    let rows = html! {
        @for it in &cards.ranking {
            tr {
                th scope="row" { (name(it, words)) }
                @for (format, estimate) in usage(it) {
                    td { @if let Some(it) = estimate { (format.figure(it)) } @else { "–" } }
                }
            }
        }
    };
    html! { (table(&usage_headings(words), &rows)) p.note { (followed(cards, words)) } }
}

/// For a terminal: the tables, each after what it shows.
pub(super) fn paragraphs(cards: &Cards, words: Words) -> Vec<String> {
    if cards.ranking.is_empty() {
        return Vec::new();
    }
    let (measure, format) = (&cards.measure, Format::of(&cards.measure));
    let head = vec![
        words.word("card-card"),
        words.about(measure, "worth", &[]),
        words.about(measure, "card-with", &[]),
    ];
    let worths = cards.ranking.iter().map(|it| {
        let figures = [cell(format.changed(), it.worth), cell(format, it.measured_with)];
        let advice = it.advice.map(|advice| tag(advice, words));
        [name(it, words)].into_iter().chain(figures).chain(advice).collect()
    });
    // Six intervals would not fit on a line.
    let usages = cards.ranking.iter().map(|it| {
        let plain = |(format, it): (Format, Option<Estimate>)| {
            it.map_or("–".into(), |it| format.value(it.value))
        };
        [name(it, words)].into_iter().chain(usage(it).map(plain)).collect()
    });
    let own =
        format!("{}: {}", words.about(measure, "own-deck", &[]), cell(format, cards.measured));
    let worth_notes =
        [own, words.about(measure, "card-worths-note", &[]), advice_note(cards, words)];
    let usage_notes = [words.word("card-usage-note"), followed(cards, words)];
    vec![
        worth_notes.join("\n"),
        align(&[head].into_iter().chain(worths).collect()),
        usage_notes.join("\n"),
        align(&[usage_headings(words)].into_iter().chain(usages).collect()),
    ]
}

fn usage_headings(words: Words) -> Vec<String> {
    USAGE.map(|id| words.word(&format!("card-{id}"))).into()
}

fn usage(card: &CardWorth) -> [(Format, Option<Estimate>); 6] {
    let [offered, taken, drawn, played] =
        card.usage.counts().map(|(_, times)| (Format::Number, Some(times)));
    let [take_rate, play_rate] =
        [card.usage.take_rate, card.play_rate].map(|it| (Format::Rate, it));
    [offered, taken, take_rate, drawn, played, play_rate]
}

fn followed(cards: &Cards, words: Words) -> String {
    let each = cards.ranking.first().map_or(0, |it| it.followed);
    words.say("card-followed", &[("runs", &count(cards.followed)), ("each", &count(each))])
}

fn name(card: &CardWorth, words: Words) -> String {
    words.narrator.name(Noun::Skill, &card.card)
}

fn tag(advice: Advice, words: Words) -> String {
    words.word(&format!("advice-{advice}"))
}
