//! Every fight's difficulty, for a terminal.

use super::{Chart, percent};
use crate::finding::{Difficulty, Fight};
use crate::report::format::Format;
use crate::report::text::{Table, align, cell};
use crate::report::words::Words;

/// With the names, about as many as fit in a terminal.
const COLUMNS_ABREAST: usize = 13;

pub(in crate::report) fn paragraphs(difficulty: &Difficulty, words: Words) -> Vec<String> {
    let chart = Chart::new(difficulty, words);
    let mut paragraphs = vec![chart.faults().join("\n"), align(&verdicts(&chart))];
    let mashed = chart.mashed().filter(|it| !it.is_empty());
    let mashed = mashed.map(|it| words.say("mashing-list", &[("list", &words.list(&it))]));
    paragraphs.push([chart.legend(), Vec::from_iter(mashed)].concat().join("\n"));
    if !chart.values().is_empty() {
        for (place, bot) in chart.bots().enumerate() {
            let title = format!("map-{}", chart.scale());
            paragraphs.push(format!("{} · {}", words.word(&title), chart.player(bot)));
            let firsts = (0..chart.values().len()).step_by(COLUMNS_ABREAST);
            paragraphs.extend(firsts.map(|first| align(&rates(&chart, place, first))));
        }
        paragraphs.push(format!("{}\n{}", chart.precision(), words.word("intervals-in-report")));
    }
    paragraphs.retain(|it| !it.is_empty());
    paragraphs
}

fn verdicts<'a>(chart: &Chart<'a>) -> Table {
    let players = chart.bots().flat_map(|bot| [chart.player(bot), chart.words.word("win_rate")]);
    let row = |fight: &'a Fight| {
        let verdicts = fight.records.iter().map(|it| chart.verdict(it)).flat_map(|(said, at)| {
            [said, at.map(|it| cell(Format::Rate, it.win_rate)).unwrap_or_default()]
        });
        [chart.name(fight)].into_iter().chain(verdicts).collect()
    };
    let head = [chart.words.word("fight")].into_iter().chain(players).collect();
    [head].into_iter().chain(chart.difficulty.fights.iter().map(row)).collect()
}

/// Some columns of the record at `place` in each fight.
fn rates<'a>(chart: &Chart<'a>, place: usize, first: usize) -> Table {
    let line = |name: String, all: Vec<String>| {
        let shown = all.into_iter().skip(first).take(COLUMNS_ABREAST);
        [name].into_iter().chain(shown.map(|it| format!("{it:>3}"))).collect()
    };
    let row = |fight: &'a Fight| {
        line(chart.name(fight), fight.records[place].cells.iter().map(percent).collect())
    };
    let head = line(chart.words.word("fight"), chart.values().to_vec());
    [head].into_iter().chain(chart.difficulty.fights.iter().map(row)).collect()
}
