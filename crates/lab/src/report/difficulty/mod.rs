//! The report for "how hard is every fight, at every level?".

mod page;
mod text;

use std::collections::HashSet;

use delvekit_bot::BotKind;

pub(super) use text::paragraphs;

use super::format::{Format, count};
use super::page::Content;
use super::words::Words;
use crate::finding::{Caveat, Cell, Difficulty, FaultedRun, Fight, Record};

/// Marks a fight that has caveats which the others do not all have.
const HAS_CAVEATS: &str = "†";
/// Marks a cell in which a fault cut a run short.
const HAS_FAULTS: &str = "!";

pub(super) fn content(difficulty: &Difficulty, words: Words) -> Content {
    let chart = Chart::new(difficulty, words);
    let runs = difficulty.cells().map(|it| it.runs).sum();
    Content { answer: chart.answer(), runs, body: page::body(&chart) }
}

/// What the page and the terminal both say.
struct Chart<'a> {
    difficulty: &'a Difficulty,
    words: Words<'a>,
    /// The caveats that every fight has.
    shared: HashSet<&'a Caveat>,
}

impl<'a> Chart<'a> {
    fn new(difficulty: &'a Difficulty, words: Words<'a>) -> Self {
        let each = difficulty.fights.iter().map(|it| HashSet::from_iter(&it.setup.caveats));
        let shared = each.reduce(|all, own| &all & &own).unwrap_or_default();
        Self { difficulty, words, shared }
    }

    fn answer(&self) -> String {
        let Difficulty { fights, partial, .. } = self.difficulty;
        if *partial {
            return self.words.word("answer-unsurveyed");
        }
        let is_safe =
            |fight: &&Fight| fight.records.iter().flat_map(|it| &it.cells).any(|it| it.is_safe);
        let (safe, all) = (fights.iter().filter(is_safe).count(), fights.len());
        let id = format!("answer-{}", self.scale());
        let answer = self.words.say(&id, &[("safe", &safe), ("all", &all)]);
        match self.mashed() {
            Some(it) => {
                self.words.say("answer-mashing", &[("rest", &answer), ("count", &it.len())])
            }
            None => answer,
        }
    }

    /// Names the phrases that depend on what is varied.
    fn scale(&self) -> &'static str {
        match self.difficulty.axis {
            Some(_) if self.difficulty.by_level => "levels",
            Some(_) => "values",
            None => "fights",
        }
    }

    fn bots(&self) -> impl Iterator<Item = BotKind> {
        self.difficulty.fights.iter().take(1).flat_map(|it| &it.records).map(|it| it.bot)
    }

    fn player(&self, bot: BotKind) -> String {
        match bot == BotKind::Simple && self.bots().count() > 1 {
            true => self.words.word("player-mashing"),
            false => self.words.say("bot", &[("bot", &bot)]),
        }
    }

    fn values(&self) -> &'a [String] {
        self.difficulty.axis.as_ref().map_or(&[], |it| &it.values)
    }

    fn own_caveats(&self, fight: &'a Fight) -> impl Iterator<Item = &'a Caveat> {
        fight.setup.caveats.iter().filter(|it| !self.shared.contains(it))
    }

    fn name(&self, fight: &'a Fight) -> String {
        let name = self.words.start(&fight.setup.start);
        match self.own_caveats(fight).next() {
            Some(_) => format!("{name} {HAS_CAVEATS}"),
            None => name,
        }
    }

    /// The fights that mashing wins, if it was tried in any.
    fn mashed(&self) -> Option<Vec<String>> {
        let fights = &self.difficulty.fights;
        let won = fights.iter().filter(|it| it.mashing_wins == Some(true));
        let was_tried = fights.iter().any(|it| it.mashing_wins.is_some());
        was_tried.then(|| won.map(|it| self.words.start(&it.setup.start)).collect())
    }

    /// Where a record is safe, and the cell at the edge of that or else its best.
    fn verdict(&self, record: &'a Record) -> (String, Option<&'a Cell>) {
        let Record { cells, safe_from, safe_up_to, .. } = record;
        let at = |id: &str, value: &String| {
            let said = self.words.say(&format!("{id}-{}", self.scale()), &[("value", value)]);
            (said, cells.iter().find(|it| it.value.as_ref() == Some(value)))
        };
        let best = cells.iter().max_by(|a, b| a.win_rate.value.total_cmp(&b.win_rate.value));
        match (safe_from, safe_up_to, best.is_some_and(|it| it.is_safe)) {
            _ if cells.len() < self.difficulty.width() => ("?".into(), None),
            (Some(value), ..) => at("safe-from", value),
            (_, Some(value), _) => at("safe-up-to", value),
            (.., true) if cells.len() > 1 => (self.words.word("safe-in-places"), best),
            (.., true) => (self.words.word("safe-yes"), best),
            (.., false) => (self.words.word("safe-no"), best),
        }
    }

    /// What "safe" means, and what the marks that are in use do.
    fn legend(&self) -> Vec<String> {
        let rate = Format::Rate.tick(self.difficulty.safe_rate);
        let id = if self.values().is_empty() { "safe-means" } else { "safe-means-along" };
        let mut lines = vec![self.words.say(id, &[("rate", &rate)])];
        if self.difficulty.fights.iter().any(|it| self.own_caveats(it).next().is_some()) {
            lines.push(self.words.say("has-caveats", &[("mark", &HAS_CAVEATS)]));
        }
        lines
    }

    /// How well the cells are known.
    fn precision(&self) -> String {
        let runs = || self.difficulty.cells().map(|it| it.runs);
        let [least, most] = [runs().min(), runs().max()].map(|it| count(it.unwrap_or(0)));
        let widest = self.difficulty.cells().map(|it| it.win_rate.margin()).fold(0.0, f64::max);
        let (id, margin) =
            (if least == most { "precision" } else { "precision-varies" }, (widest * 100.0).ceil());
        self.words.say(id, &[("least", &least), ("most", &most), ("margin", &margin)])
    }

    /// The first fault of each fight that has one.
    fn faults(&self) -> Vec<String> {
        let of_fight = |fight: &'a Fight| {
            let mut cells =
                fight.records.iter().flat_map(|it| it.cells.iter().map(move |cell| (it.bot, cell)));
            let (bot, cell) = cells.find(|(_, cell)| cell.faults > 0)?;
            let FaultedRun { seed, cause } = cell.first_fault.as_ref()?;
            let place =
                [self.words.start(&fight.setup.start)].into_iter().chain(cell.value.clone());
            let place = place.collect::<Vec<_>>().join(" × ");
            let args: [(_, &dyn std::fmt::Display); 5] = [
                ("mark", &HAS_FAULTS),
                ("place", &place),
                ("bot", &bot),
                ("seed", seed),
                ("cause", cause),
            ];
            Some(self.words.say("fight-fault", &args))
        };
        self.difficulty.fights.iter().filter_map(of_fight).collect()
    }
}

/// A whole percentage. It rounds down, so that only a safe cell reads as safe, but not to none.
fn percent(cell: &Cell) -> String {
    let rate = cell.win_rate.value;
    let percent = (rate * 100.0 + 1e-9).floor().max(if rate > 0.0 { 1.0 } else { 0.0 });
    format!("{percent}{}", if cell.faults > 0 { HAS_FAULTS } else { "" })
}
