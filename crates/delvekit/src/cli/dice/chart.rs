//! Odds as a histogram.

use anstyle::{AnsiColor, Style};
use delvekit::dice::odds::{Fraction, Odds};
use delvekit::text::say;

use super::bands;
use super::chance::Chance;
use super::console::{Console, printable_line};
use crate::cli::layout::{
    BOLD, DIM, PLAIN, SCREEN_WIDTH, abridge, pad, paint, paragraph, widest, width,
};

const BAR: Style = AnsiColor::Cyan.on_default();
const BAR_COLUMNS: std::ops::RangeInclusive<usize> = 10..=40;
const EIGHTHS: [&str; 8] = ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"];
const LABEL_COLUMNS: usize = 40;
/// A longer fraction tells a reader nothing.
const LONGEST_FRACTION: usize = 13;

pub(super) struct Chart<'a> {
    pub(super) title: &'a str,
    pub(super) odds: &'a Odds,
    /// Whether every outcome has a row of its own.
    pub(super) in_full: bool,
    pub(super) console: &'a Console,
}

/// What a full bar stands for.
#[derive(Clone, Copy)]
enum Scale {
    ToTheLikeliest,
    ToCertainty,
}

impl Chart<'_> {
    pub(super) fn lines(&self) -> Vec<String> {
        let Self { odds, console, .. } = *self;
        let entries = odds.entries().iter().map(|(text, chance)| (&**text, chance));
        let verdicts = odds.verdicts().iter().map(|(words, it)| (words.get(console.language), it));
        let sections = [
            vec![paint(BOLD, abridge(&printable_line(self.title), SCREEN_WIDTH))],
            if odds.entries().is_empty() {
                self.histogram()
            } else {
                self.named(entries, Scale::ToTheLikeliest)
            },
            self.named(verdicts, Scale::ToCertainty),
            self.remarks().iter().flat_map(|remark| paragraph("", PLAIN, remark)).collect(),
        ];
        let sections: Vec<_> = sections.into_iter().filter(|lines| !lines.is_empty()).collect();
        sections.join(&String::new())
    }

    fn histogram(&self) -> Vec<String> {
        let outcomes = self.odds.outcomes();
        let bands =
            if self.in_full { bands::one_each(outcomes) } else { bands::gathered(outcomes) };
        let chances: Vec<_> = bands.iter().map(|band| band.chance).collect();
        let at_most = self.running_totals(chances.iter().copied());
        let at_least = self.running_totals(chances.iter().copied().rev());
        let rows = bands.into_iter().zip(at_least.into_iter().rev()).zip(at_most);
        let rows = rows.map(|((band, at_least), at_most)| {
            let figures = [band.chance, at_least, at_most].map(|chance| chance.to_string());
            (band.chance, [vec![band.label], figures.into()].concat())
        });
        let heads = ["value", "chance", "at-least", "at-most"].map(|id| say!(self.console, id));
        tabulate(&heads, &rows.collect::<Vec<_>>(), Scale::ToTheLikeliest)
    }

    fn running_totals(&self, chances: impl Iterator<Item = Chance>) -> Vec<Chance> {
        let mut totals: Vec<Chance> = Vec::new();
        for chance in chances {
            totals.push(totals.last().copied().into_iter().chain([chance]).sum());
        }
        if let Some(all) = totals.last_mut()
            && all.is_nearly_certain()
            && self.odds.cut_off().is_zero()
        {
            *all = Chance::CERTAIN;
        }
        totals
    }

    /// Verdicts, or the entries of a table.
    fn named<'n>(
        &self,
        chances: impl Iterator<Item = (&'n str, &'n Fraction)>,
        scale: Scale,
    ) -> Vec<String> {
        let label = |name| abridge(&printable_line(name), LABEL_COLUMNS);
        let chances: Vec<_> = chances.map(|(name, exact)| (label(name), exact)).collect();
        let columns = widest(chances.iter().map(|(label, _)| label));
        let shows_fractions = self.odds.sample_size().is_none()
            && chances.iter().all(|(_, exact)| exact.to_string().len() <= LONGEST_FRACTION);
        let rows = chances.iter().map(|(label, exact)| {
            let chance = Chance::of(exact);
            let mut cells = vec![pad(label, columns), chance.to_string()];
            cells.extend(shows_fractions.then(|| paint(DIM, exact)));
            (chance, cells)
        });
        tabulate(&[], &rows.collect::<Vec<_>>(), scale)
    }

    fn remarks(&self) -> Vec<String> {
        let Self { odds, console, .. } = *self;
        let mean = odds.mean().filter(|_| odds.entries().is_empty());
        let mean = mean.map(|mean| say!(console, "mean", mean = decimal(&mean)));
        let note = odds.note().map(|note| note.get(console.language).to_owned());
        let cut_off = Some(odds.cut_off()).filter(|mass| !mass.is_zero()).map(|mass| {
            say!(console, "cut-off", mass = format!("{:.1e}", Chance::of(mass).share()))
        });
        let sampled = odds.sample_size().map(|rolls| {
            // The 95% interval is widest for a chance of a half.
            let margin = 98.0 / f64::from(rolls).sqrt();
            say!(console, "sampled", rolls = rolls, margin = format!("{margin:.2}"))
        });
        let is_blank = odds.outcomes().len() + odds.entries().len() + odds.verdicts().len() == 0;
        let blank = is_blank.then(|| say!(console, "nothing-to-count"));
        [self.flags(), mean, note, blank, cut_off, sampled].into_iter().flatten().collect()
    }

    /// The totals of the flags, unless the verdicts are just those.
    fn flags(&self) -> Option<String> {
        let Self { odds, console, .. } = *self;
        let flags = [
            ("any-success", odds.success()),
            ("any-failure", odds.failure()),
            ("any-critical", odds.critical()),
            ("any-fumble", odds.fumble()),
        ];
        let totals: Vec<_> = flags.into_iter().filter(|(_, exact)| !exact.is_zero()).collect();
        let is_a_verdict = |total| odds.verdicts().iter().any(|(_, chance)| chance == total);
        if totals.iter().all(|(_, total)| is_a_verdict(*total)) {
            return None;
        }
        let totals = totals.iter().map(|(id, exact)| say!(console, id, chance = Chance::of(exact)));
        let totals = totals.collect::<Vec<_>>().join(&say!(console, "comma"));
        Some(say!(console, "in-all", totals = totals))
    }
}

/// Right-aligned cells under `heads`, each row ending in a bar for its chance.
fn tabulate(heads: &[String], rows: &[(Chance, Vec<String>)], scale: Scale) -> Vec<String> {
    let Some((_, first)) = rows.first() else { return Vec::new() };
    let widest_at = |column| {
        widest(rows.iter().filter_map(|(_, cells)| cells.get(column)).chain(heads.get(column)))
    };
    let widths: Vec<_> = (0..first.len()).map(widest_at).collect();
    let line = |cells: &[String]| -> String {
        let cell = |(cell, columns): (&String, _)| " ".repeat(2 + columns - width(cell)) + cell;
        cells.iter().zip(widths.iter().copied()).map(cell).collect()
    };
    let room = SCREEN_WIDTH.saturating_sub(width(&line(first)) + 2);
    let room = room.clamp(*BAR_COLUMNS.start(), *BAR_COLUMNS.end());
    let shares = rows.iter().map(|(chance, _)| chance.share());
    let full = match scale {
        Scale::ToTheLikeliest => shares.fold(f64::MIN_POSITIVE, f64::max),
        Scale::ToCertainty => 1.0,
    };
    let head = (!heads.is_empty()).then(|| paint(DIM, line(heads)));
    let body = rows.iter().map(|(it, cells)| line(cells) + &bar(it.share() / full, room));
    head.into_iter().chain(body).collect()
}

/// Whatever is possible has at least a sliver.
fn bar(share: f64, columns: usize) -> String {
    let eighths = ((share * columns as f64 * 8.0).round() as usize).max((share > 0.0).into());
    format!("  {}", paint(BAR, "█".repeat(eighths / 8) + EIGHTHS[eighths % 8]))
}

/// To three decimals, with no trailing zeros. A float would misprint a large mean.
fn decimal(exact: &Fraction) -> String {
    let (above, below) = (exact.numerator().magnitude(), exact.denominator().magnitude());
    let thousandths = (above * 2000_u32 + below) / (below * 2_u32);
    let sign = if exact.to_f64() <= -0.0005 { "-" } else { "" };
    let digits = format!("{sign}{}.{:03}", &thousandths / 1000_u32, &thousandths % 1000_u32);
    digits.trim_end_matches('0').trim_end_matches('.').to_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_mean_has_only_the_decimals_that_it_needs() {
        let means = [(350, 1), (7, 2), (-2, 3), (-1, 9999), (1, 20)];
        let shown = means.map(|(above, below)| decimal(&Fraction::new(above, below).unwrap()));
        assert_eq!(shown, ["350", "3.5", "-0.667", "0", "0.05"]);
    }
}
