//! The page for "what should this value be?".

use maud::{Markup, html};

use super::format::{Format, count};
use super::page::{Content, section, section_about, table};
use super::plot::{Frame, extent};
use super::scale::Scale;
use super::words::Words;
use crate::finding::{Reach, Trial, Tuning};

pub(super) fn content(tuning: &Tuning, words: Words) -> Content {
    let body = html! {
        @if let Some(answer) = tuning.answer.as_ref().filter(|_| tuning.answered) {
            p {
                @if let Some(name) = &tuning.name { (name.of(words.narrator.language())) " · " }
                code.gold { (tuning.path) "=" (answer.value) }
            }
        }
        @if !tuning.trials.is_empty() {
            (section_about(&tuning.measure, "search", words, &search(tuning, words)))
            (section("trials", words, &trials(tuning, words)))
        }
    };
    let runs = tuning.trials.iter().chain(&tuning.answer).map(|it| it.runs).sum();
    Content { answer: answer(tuning, words), runs, body }
}

fn answer(tuning: &Tuning, words: Words) -> String {
    let Some(reach) = tuning.reach else { return words.word("answer-unfinished") };
    let format = Format::of(&tuning.measure);
    let rates = || tuning.trials.iter().map(|it| it.measured.value);
    let [least, most] = [rates().fold(f64::MAX, f64::min), rates().fold(f64::MIN, f64::max)];
    let (target, tried) = (format.tick(tuning.target), tuning.trials.len());
    let Some(answer) = tuning.answer.as_ref().filter(|_| least < most || tuning.answered) else {
        let id = if least < most { "answer-no_effect" } else { "answer-unmoved" };
        let [low, high] = [least, most].map(|it| format.value(it));
        return words.about(
            &tuning.measure,
            id,
            &[("tried", &tried), ("low", &low), ("high", &high)],
        );
    };
    let id = match reach {
        Reach::Nearest if !tuning.answered => "answer-leaps".into(),
        _ => format!("answer-{reach}"),
    };
    let [low, rate, high] = extent(answer.measured).map(|it| format.value(it));
    words.about(
        &tuning.measure,
        &id,
        &[
            ("value", &answer.value),
            ("target", &target),
            ("tried", &tried),
            ("rate", &rate),
            ("low", &low),
            ("high", &high),
        ],
    )
}

fn search(tuning: &Tuning, words: Words) -> Markup {
    let placed = |trial: &Trial| Some((trial.value.parse::<f64>().ok()?, trial.measured));
    let tried: Vec<_> = tuning.trials.iter().filter_map(placed).collect();
    let answer = tuning.answer.as_ref().and_then(placed);
    let rates = tried.iter().chain(&answer).flat_map(|it| extent(it.1)).chain([tuning.target]);
    let (x, y) = (Scale::over(tried.iter().map(|it| it.0)), Scale::over(rates).rounded());
    let frame = Frame { x, y, format: Format::of(&tuning.measure) };
    let marks = html! {
        (frame.level(tuning.target))
        @for &(value, rate) in &tried { (frame.probe(value, rate)) }
        @if let Some((value, rate)) = answer {
            g.gold { (frame.upright(value)) (frame.probe(value, rate)) }
        }
    };
    let caption = words.value_at(&tuning.path, tuning.name.as_ref());
    frame.around(&words.measure(&tuning.measure), &caption, &marks)
}

fn trials(tuning: &Tuning, words: Words) -> Markup {
    let row = |step: String, trial: &Trial| {
        html! {
            tr {
                th scope="row" { (step) }
                td { (trial.value) }
                td { (count(trial.runs)) }
                td { (Format::of(&tuning.measure).figure(trial.measured)) }
            }
        }
    };
    let rows = html! {
        @for (index, trial) in tuning.trials.iter().enumerate() {
            (row((index + 1).to_string(), trial))
        }
        @if let Some(answer) = &tuning.answer { (row(words.word("fresh-seeds"), answer)) }
    };
    let headings = ["trial", "value", "run-count"].map(|id| words.word(id));
    table(&[&headings[..], &[words.measure(&tuning.measure)]].concat(), &rows)
}
