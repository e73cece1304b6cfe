//! Plots as inline SVG. Each one is either beside its figures or labelled for screen readers.

use maud::{Markup, html};

use super::format::Format;
use super::scale::Scale;
use super::words::Words;
use crate::finding::Estimate;

/// Of more rows than this, the smallest are folded away.
const ROWS_IN_SIGHT: usize = 10;

/// One line of [`bars`] or [`differences`].
pub(super) struct Row {
    label: String,
    estimate: Estimate,
    /// The class that colours it.
    tone: &'static str,
}

impl Row {
    pub(super) fn new(label: String, estimate: Estimate) -> Self {
        Self { label, estimate, tone: "" }
    }

    pub(super) fn toned(self, tone: &'static str) -> Self {
        Self { tone, ..self }
    }
}

/// The low end, the value and the high end.
pub(super) fn extent(Estimate { value, ci95: [low, high] }: Estimate) -> [f64; 3] {
    [low, value, high]
}

/// Bars from zero, each with a whisker for its interval.
pub(super) fn bars(rows: &[Row], format: Format, words: Words) -> Markup {
    bars_in_sight(rows, ROWS_IN_SIGHT, format, words)
}

/// The same, with so many rows before the rest are folded away.
pub(super) fn bars_in_sight(rows: &[Row], in_sight: usize, format: Format, words: Words) -> Markup {
    let scale = Scale::over(rows.iter().flat_map(|row| extent(row.estimate)).chain([0.0]));
    table(rows, in_sight, format, words, |estimate| {
        let [low, value, high] = extent(estimate).map(|it| scale.across(it));
        html! {
            rect.bar y="3" height="14" rx="2" width=(value) {}
            @if low != high {
                line.whisker x1=(low) x2=(high) y1="10" y2="10" {}
                @for end in [low, high] { line.whisker x1=(end) x2=(end) y1="6" y2="14" {} }
            }
        }
    })
}

/// Dots with their intervals, on one scale, against a line at zero.
pub(super) fn differences(rows: &[Row], format: Format, words: Words) -> Markup {
    differences_in_sight(rows, ROWS_IN_SIGHT, format, words)
}

/// The same, with so many rows before the rest are folded away.
pub(super) fn differences_in_sight(
    rows: &[Row],
    in_sight: usize,
    format: Format,
    words: Words,
) -> Markup {
    let extents = rows.iter().flat_map(|row| extent(row.estimate));
    let scale = Scale::over(extents.flat_map(|it| [it, -it / 4.0]));
    let zero = scale.across(0.0);
    table(rows, in_sight, format, words, |estimate| {
        let [low, value, high] = extent(estimate).map(|it| scale.across(it));
        html! {
            line.mark x1=(zero) x2=(zero) y1="-10" y2="30" {}
            line.reach x1=(low) x2=(high) y1="10" y2="10" {}
            circle.dot cx=(value) cy="10" r="4.5" {}
        }
    })
}

fn table(
    rows: &[Row],
    in_sight: usize,
    format: Format,
    words: Words,
    draw: impl Fn(Estimate) -> Markup,
) -> Markup {
    let lines = |rows: &[&Row]| {
        html! {
            table.bars {
                @for row in rows {
                    tr {
                        th scope="row" { (row.label) }
                        td {
                            svg class=(row.tone) width="100%" height="20" aria-hidden="true" {
                                (draw(row.estimate))
                            }
                        }
                        td { (format.figure(row.estimate)) }
                    }
                }
            }
        }
    };
    let (first, rest) = largest(rows, in_sight);
    html! {
        (lines(&first))
        @if !rest.is_empty() {
            details { summary { (words.say("more", &[("count", &rest.len())])) } (lines(&rest)) }
        }
    }
}

/// The `count` rows that are furthest from zero, and the others. Both keep their order.
fn largest(rows: &[Row], count: usize) -> (Vec<&Row>, Vec<&Row>) {
    let size = |place: usize| rows[place].estimate.value.abs();
    let mut places: Vec<_> = (0..rows.len()).collect();
    places.sort_by(|&a, &b| size(b).total_cmp(&size(a)));
    let (first, rest) = places.split_at_mut(count.min(rows.len()));
    let in_order = |places: &mut [usize]| {
        places.sort_unstable();
        places.iter().map(|&it| &rows[it]).collect()
    };
    (in_order(first), in_order(rest))
}

/// A pair of axes to draw on.
pub(super) struct Frame {
    pub(super) x: Scale,
    pub(super) y: Scale,
    /// Of what runs up the side.
    pub(super) format: Format,
}

impl Frame {
    /// `title` is for screen readers, and `caption` names what runs along the bottom.
    pub(super) fn around(&self, title: &str, caption: &str, marks: &Markup) -> Markup {
        html! {
            figure {
                svg width="100%" height="220" role="img" aria-label=(title) {
                    @for tick in self.y.ticks() {
                        @let y = self.y.down(tick);
                        line.grid x2="100%" y1=(y) y2=(y) {}
                        text x="-8" y=(y) dy="4" text-anchor="end" { (self.format.tick(tick)) }
                    }
                    @for tick in self.x.ticks() {
                        text x=(self.x.across(tick)) y="100%" dy="19" text-anchor="middle" {
                            (Format::Number.tick(tick))
                        }
                    }
                    (marks)
                }
                figcaption { (caption) }
            }
        }
    }

    /// A line through `points`, which are in order, within the band of their intervals.
    pub(super) fn curve(&self, points: &[(f64, Estimate)]) -> Markup {
        let at = |x, y| format!("{:.2},{:.2} ", self.x.across(x).0, self.y.down(y).0);
        let line: String = points.iter().map(|&(x, it)| at(x, it.value)).collect();
        let top = points.iter().map(|&(x, it)| at(x, it.ci95[1]));
        let band: String =
            top.chain(points.iter().rev().map(|&(x, it)| at(x, it.ci95[0]))).collect();
        html! {
            svg viewBox="0 0 100 100" preserveAspectRatio="none" {
                polygon.band points=(band) {}
                polyline.curve points=(line) {}
            }
            @for &(x, estimate) in points { (self.dot(x, estimate)) }
        }
    }

    /// One measurement, with its interval.
    pub(super) fn probe(&self, x: f64, estimate: Estimate) -> Markup {
        let (across, [low, _, high]) =
            (self.x.across(x), extent(estimate).map(|it| self.y.down(it)));
        html! {
            line.reach x1=(across) x2=(across) y1=(low) y2=(high) {}
            (self.dot(x, estimate))
        }
    }

    /// A dashed line across the plot.
    pub(super) fn level(&self, y: f64) -> Markup {
        html! { line.mark x2="100%" y1=(self.y.down(y)) y2=(self.y.down(y)) {} }
    }

    /// A dashed line down the plot.
    pub(super) fn upright(&self, x: f64) -> Markup {
        html! { line.mark y2="100%" x1=(self.x.across(x)) x2=(self.x.across(x)) {} }
    }

    fn dot(&self, x: f64, estimate: Estimate) -> Markup {
        html! {
            circle.dot cx=(self.x.across(x)) cy=(self.y.down(estimate.value)) r="3.5" {
                title { (self.format.value(estimate.value)) }
            }
        }
    }
}

/// One cell of a heat map: the higher on `scale`, the brighter.
pub(super) fn heat(estimate: Estimate, scale: Scale, format: Format) -> Markup {
    // Any brighter, and the figures would be hard to read.
    let opacity = 0.04 + scale.across(estimate.value).0 * 0.005;
    html! {
        svg width="100%" height="46" {
            rect width="100%" height="100%" rx="3" opacity=(format!("{opacity:.2}")) {}
            text.strong x="50%" y="20" text-anchor="middle" { (format.value(estimate.value)) }
            text x="50%" y="36" text-anchor="middle" { (format.interval(estimate)) }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_smallest_rows_are_folded_away() {
        let rows = [2.0, 0.1, 5.0, -0.2, -9.0]
            .map(|value| Row::new(value.to_string(), Estimate { value, ci95: [value; 2] }));
        let labels = |rows: Vec<&Row>| Vec::from_iter(rows.iter().map(|it| it.label.clone()));
        let (first, rest) = largest(&rows, 3);
        assert_eq!(labels(first), ["2", "5", "-9"]);
        assert_eq!(labels(rest), ["0.1", "-0.2"]);
    }
}
