//! The page for "how does it go as values change?".

use maud::{Markup, html};

use super::format::{Format, count};
use super::page::{Content, faults, finished, section, table};
use super::plot::{Frame, Row, bars, extent, heat};
use super::scale::Scale;
use super::words::Words;
use crate::finding::{Axis, Figure, Point, Sweep};

const TABULATED: [Figure; 3] = [Figure::WinRate, Figure::MeanRounds, Figure::MeanReward];

pub(super) fn content(sweep: &Sweep, words: Words) -> Content {
    let points: Vec<_> = sweep.points.iter().filter(|it| finished(&it.summary) > 0).collect();
    let plot = |figure| match sweep.axes.as_slice() {
        [rows, columns] => heat_map([rows, columns], &points, figure),
        [axis] => line(axis, &points, figure, words),
        _ => html! {},
    };
    let body = html! {
        (faults(sweep.points.iter().map(|it| &it.summary), words))
        @if !points.is_empty() {
            (section("sweep-wins", words, &plot(Figure::WinRate)))
            (section("sweep-length", words, &plot(Figure::MeanRounds)))
            (section("sweep-points", words, &figures(&sweep.points, words)))
        }
    };
    let runs = sweep.points.iter().map(|it| it.summary.runs).sum();
    Content { answer: answer(&points, words), runs, body }
}

fn answer(points: &[&Point], words: Words) -> String {
    let by_wins = |a: &&&Point, b: &&&Point| a.summary.win_rate.total_cmp(&b.summary.win_rate);
    let (Some(worst), Some(best)) = (points.iter().min_by(by_wins), points.iter().max_by(by_wins))
    else {
        return words.word("answer-nothing");
    };
    let [low, high] = [worst, best].map(|it| Format::Rate.value(it.summary.win_rate));
    let [worst, best] = [worst, best].map(|it| label(it));
    let id = if low == high { "answer-flat" } else { "answer-sweep" };
    words.say(id, &[("low", &low), ("high", &high), ("worst", &worst), ("best", &best)])
}

fn label(point: &Point) -> String {
    point.values.join(" × ")
}

/// Values that are not numbers have no order, so they get a bar each.
fn line(axis: &Axis, points: &[&Point], figure: Figure, words: Words) -> Markup {
    let format = Format::of(figure);
    let placed =
        points.iter().map(|it| Some((label(it).parse().ok()?, it.summary.estimate(figure))));
    let Some(mut placed) = placed.collect::<Option<Vec<(f64, _)>>>() else {
        let rows = points.iter().map(|it| Row::new(label(it), it.summary.estimate(figure)));
        return html! { code { (axis.path) } (bars(&rows.collect::<Vec<_>>(), format, words)) };
    };
    placed.sort_by(|a, b| a.0.total_cmp(&b.0));
    let x = Scale::over(placed.iter().map(|it| it.0));
    let y = Scale::over(placed.iter().flat_map(|it| extent(it.1))).rounded();
    let frame = Frame { x, y, format };
    frame.around(&words.figure(figure), &axis.path, &frame.curve(&placed))
}

fn heat_map([rows, columns]: [&Axis; 2], points: &[&Point], figure: Figure) -> Markup {
    let scale = Scale::over(points.iter().map(|it| it.summary.estimate(figure).value));
    html! {
        p { code { "↓ " (rows.path) } br; code { "→ " (columns.path) } }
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
                                    (heat(point.summary.estimate(figure), scale, Format::of(figure)))
                                }
                            }
                        }
                    }
                }
            }
        }
    }
}

fn figures(points: &[Point], words: Words) -> Markup {
    let has_mishaps = points.iter().any(|it| it.summary.faults + it.summary.round_limits > 0);
    let rows = html! {
        @for point in points {
            tr {
                th scope="row" { (label(point)) }
                @for figure in TABULATED {
                    td { (Format::of(figure).figure(point.summary.estimate(figure))) }
                }
                @if has_mishaps {
                    td { (count(point.summary.faults)) }
                    td { (count(point.summary.round_limits)) }
                }
            }
        }
    };
    let mishaps = ["fault-count", "round-limit-count"].into_iter().filter(|_| has_mishaps);
    let headings = [words.word("value")].into_iter().chain(TABULATED.map(|it| words.figure(it)));
    table(&headings.chain(mishaps.map(|it| words.word(it))).collect::<Vec<_>>(), &rows)
}
