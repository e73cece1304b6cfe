//! The page for "how does it go as values change?".

use maud::{Markup, html};

use super::format::{Format, count};
use super::page::{Content, faults, finished, section, section_about, table};
use super::plot::{Frame, Row, bars_in_sight, extent, heat};
use super::scale::Scale;
use super::words::Words;
use crate::finding::{Axis, Estimate, Figure, Measure, Point, Sweep};

pub(super) fn content(sweep: &Sweep, words: Words) -> Content {
    let points: Vec<_> = sweep.points.iter().filter(|it| finished(&it.summary) > 0).collect();
    let plot = |measure: &Measure| match sweep.axes.as_slice() {
        [rows, columns] => heat_map([rows, columns], &points, measure, words),
        [axis] => line(axis, &points, measure, words),
        _ => html! {},
    };
    let body = html! {
        (faults(sweep.points.iter().map(|it| &it.summary), words))
        @if !points.is_empty() {
            (section_about(&sweep.measure, "sweep-wins", words, &plot(&sweep.measure)))
            (section("sweep-length", words, &plot(&Figure::MeanRounds.into())))
            (section("sweep-points", words, &figures(sweep, words)))
        }
    };
    let runs = sweep.points.iter().map(|it| it.summary.runs).sum();
    Content { answer: answer(&sweep.measure, &points, words), runs, body }
}

/// The sweep's own measure, and then those of `figures` that it is not.
pub(super) fn columns(sweep: &Sweep, figures: &[Figure]) -> Vec<Measure> {
    let others = figures.iter().map(|&it| it.into()).filter(|it| *it != sweep.measure);
    [sweep.measure.clone()].into_iter().chain(others).collect()
}

/// Whether a fault or the round limit ended any run, so that tables need columns for those.
pub(super) fn has_mishaps(sweep: &Sweep) -> bool {
    sweep.points.iter().any(|it| it.summary.faults + it.summary.round_limits > 0)
}

pub(super) fn estimate(point: &Point, measure: &Measure) -> Estimate {
    point.summary.measured(&measure.id).unwrap_or_default()
}

fn answer(measure: &Measure, points: &[&Point], words: Words) -> String {
    let value = |point: &Point| estimate(point, measure).value;
    let by_value = |a: &&&Point, b: &&&Point| value(a).total_cmp(&value(b));
    let (Some(worst), Some(best)) =
        (points.iter().min_by(by_value), points.iter().max_by(by_value))
    else {
        return words.word("answer-nothing");
    };
    let [low, high] = [worst, best].map(|it| Format::of(measure).value(value(it)));
    let [worst, best] = [worst, best].map(|it| label(it));
    let id = if low == high { "answer-flat" } else { "answer-sweep" };
    words.about(measure, id, &[("low", &low), ("high", &high), ("worst", &worst), ("best", &best)])
}

fn label(point: &Point) -> String {
    point.values.join(" × ")
}

/// Values that are not numbers have no order, so they get a bar each.
fn line(axis: &Axis, points: &[&Point], measure: &Measure, words: Words) -> Markup {
    let format = Format::of(measure);
    let placed = points.iter().map(|it| Some((label(it).parse().ok()?, estimate(it, measure))));
    let Some(mut placed) = placed.collect::<Option<Vec<(f64, _)>>>() else {
        let rows = points.iter().map(|it| Row::new(label(it), estimate(it, measure)));
        return html! { code { (words.axis(axis)) } (bars_in_sight(&rows.collect::<Vec<_>>(), points.len(), format, words)) };
    };
    placed.sort_by(|a, b| a.0.total_cmp(&b.0));
    let x = Scale::over(placed.iter().map(|it| it.0));
    let y = Scale::over(placed.iter().flat_map(|it| extent(it.1))).rounded();
    let frame = Frame { x, y, format };
    frame.around(&words.measure(measure), &words.axis(axis), &frame.curve(&placed))
}

fn heat_map(
    [rows, columns]: [&Axis; 2],
    points: &[&Point],
    measure: &Measure,
    words: Words,
) -> Markup {
    let scale = Scale::over(points.iter().map(|it| estimate(it, measure).value));
    html! {
        p { code { "↓ " (words.axis(rows)) } br; code { "→ " (words.axis(columns)) } }
        div.wide tabindex="0" {
            table.heat {
                thead { tr { td {} @for value in &columns.values { th scope="col" { (value) } } } }
                @for row in &rows.values {
                    tr {
                        th scope="row" { (row) }
                        @for column in &columns.values {
                            @let point = points.iter().find(|it| it.values.iter().eq([row, column]));
                            td {
                                @if let Some(point) = point {
                                    (heat(estimate(point, measure), scale, Format::of(measure)))
                                }
                            }
                        }
                    }
                }
            }
        }
    }
}

fn figures(sweep: &Sweep, words: Words) -> Markup {
    let (points, columns) =
        (&sweep.points, columns(sweep, &[Figure::WinRate, Figure::MeanRounds, Figure::MeanReward]));
    let has_mishaps = has_mishaps(sweep);
    let rows = html! {
        @for point in points {
            tr {
                th scope="row" { (label(point)) }
                @for measure in &columns {
                    td { (Format::of(measure).figure(estimate(point, measure))) }
                }
                @if has_mishaps {
                    td { (count(point.summary.faults)) }
                    td { (count(point.summary.round_limits)) }
                }
            }
        }
    };
    let mishaps = ["fault-count", "round-limit-count"].into_iter().filter(|_| has_mishaps);
    let headings =
        [words.word("value")].into_iter().chain(columns.iter().map(|it| words.measure(it)));
    table(&headings.chain(mishaps.map(|it| words.word(it))).collect::<Vec<_>>(), &rows)
}
