//! How the latest rolled values, blows and resistance checks were worked out.

use delvekit::engine::Event;
use delvekit::protocol::Report;
use delvekit::text::say;

use super::words::Words;
use crate::cli::layout::{BOLD, DIM, PLAIN, paragraph};

/// The workings of the latest command that had any, of each kind.
#[derive(Default)]
pub(super) struct Workings {
    values: Vec<Vec<String>>,
    damage: Vec<Vec<String>>,
    checks: Vec<Vec<String>>,
}

impl Workings {
    pub(super) fn note(&mut self, report: &Report) {
        let mut new = Self::default();
        for line in &report.lines {
            let kind = match report.events.get(line.event) {
                _ if line.working.is_empty() => continue,
                Some(Event::Damaged { .. } | Event::Avoided { .. }) => &mut new.damage,
                Some(Event::Named { .. } | Event::StatRolled { .. }) => &mut new.values,
                _ => &mut new.checks,
            };
            let steps = line.working.iter().flat_map(|step| paragraph("    ", PLAIN, step));
            kind.push(paragraph("", BOLD, &line.text).into_iter().chain(steps).collect());
        }
        let kept = [&mut self.values, &mut self.damage, &mut self.checks];
        for (kept, new) in kept.into_iter().zip([new.values, new.damage, new.checks]) {
            if !new.is_empty() {
                *kept = new;
            }
        }
    }

    /// The last working of each kind, or all that are kept.
    pub(super) fn show(&self, words: Words, all: bool) -> Vec<String> {
        let kinds = [&self.values, &self.damage, &self.checks];
        let earlier = |kind: &[Vec<String>]| if all { 0 } else { kind.len().saturating_sub(1) };
        let mut lines: Vec<_> = kinds.iter().flat_map(|it| it[earlier(it)..].concat()).collect();
        match kinds.iter().map(|kind| earlier(kind)).sum::<usize>() {
            _ if lines.is_empty() => lines.push(say!(words, "no-workings")),
            0 => {}
            more => lines.extend(paragraph("", DIM, &say!(words, "more-workings", more = more))),
        }
        lines
    }
}
