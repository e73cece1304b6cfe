//! What opens every report: the answer, and what it rests on.

use delvekit_bot::BotKind;

use super::format::{Format, count};
use super::page::Content;
use super::words::Words;
use crate::finding::{Finding, Setup};

/// Of the differences between two packs, the rest are left to the JSON.
const DIFFERENCES_SHOWN: usize = 8;

/// The answer, after whatever kept runs from a proper end.
pub(super) fn headline(finding: &Finding, content: &Content, words: Words) -> String {
    let mishaps =
        [("lead-faults", finding.faults()), ("lead-round-limits", finding.round_limits())];
    let mishaps = mishaps.into_iter().filter(|&(_, runs)| runs > 0);
    mishaps.rfold(content.answer.clone(), |rest, (id, runs)| {
        let share = Format::Rate.value(runs as f64 / content.runs as f64);
        let (runs, all) = (count(runs), count(content.runs));
        words.say(id, &[("runs", &runs), ("all", &all), ("share", &share), ("rest", &rest)])
    })
}

/// What was played.
pub(super) fn subject(finding: &Finding, words: Words) -> String {
    match finding {
        Finding::Difficulty(it) => words.say("fight-count", &[("count", &it.fights.len())]),
        _ => words.start(&finding.setup().start),
    }
}

/// How it was played.
pub(super) fn method(setup: &Setup, content: &Content, words: Words) -> Vec<String> {
    let rival = setup.right_bot.map(|bot| words.say("right-bot", &[("bot", &bot)]));
    let mut facts = vec![
        words.say("runs", &[("runs", &count(content.runs))]),
        words.say("bot", &[("bot", &setup.bot)]),
        words.say("seed", &[("seed", &setup.seed)]),
    ];
    facts.splice(2..2, rival);
    facts
}

/// The party, the changes and what was varied, a line for each.
pub(super) fn conditions(finding: &Finding, words: Words) -> Vec<String> {
    let line = |id: &str, items: &[String], separator: &str| {
        let list = if items.is_empty() { words.word("none") } else { items.join(separator) };
        words.say(id, &[("list", &list)])
    };
    let party = |id: &str, setup: &Setup| {
        let names: Vec<_> = setup.party.iter().map(|it| words.creature(it)).collect();
        (!names.is_empty()).then(|| line(id, &names, ", "))
    };
    let changes = |id: &str, items: &[String]| Some(line(id, items, "; "));
    let setup = finding.setup();
    let mut lines = vec![party("party", setup), changes("changes", &setup.changes)];
    match finding {
        Finding::Compare(comparison) => {
            let after = &comparison.after.setup;
            lines = match setup.party == after.party {
                true => vec![party("party", setup)],
                false => vec![party("party-before", setup), party("party-after", after)],
            };
            if !setup.changes.is_empty() {
                lines.push(changes("changes-before", &setup.changes));
            }
            if !after.changes.is_empty() {
                lines.push(changes("changes-after", &after.changes));
            }
            if comparison.differing != after.changes || after.changes.is_empty() {
                lines.push(changes("differing", &abridged(&comparison.differing, words)));
            }
        }
        Finding::Sweep(sweep) => {
            let paths: Vec<_> = sweep.axes.iter().map(|it| words.axis(it)).collect();
            lines.push(changes("varied", &paths));
        }
        Finding::Tune(tuning) => {
            lines.push(changes("varied", &[words.value_at(&tuning.path, tuning.name.as_ref())]));
        }
        Finding::Difficulty(difficulty) => {
            lines[0].take_if(|_| difficulty.fights.iter().any(|it| it.setup.party != setup.party));
            lines.extend(difficulty.axis.iter().map(|it| changes("varied", &[words.axis(it)])));
        }
        Finding::Sim(_) | Finding::Worth(_) | Finding::Cards(_) => {}
    }
    if setup.bot == BotKind::Search {
        let is_exact = finding.setups().iter().all(|it| it.exact);
        lines.push(Some(words.word(if is_exact { "play-exact" } else { "play-best-found" })));
    }
    if let Finding::Compare(it) = finding
        && it.learning_noise > 0.0
    {
        let points = Format::Points.size(it.learning_noise);
        lines.push(Some(words.say("learning-noise", &[("points", &points)])));
    }
    lines.into_iter().flatten().collect()
}

fn abridged(all: &[String], words: Words) -> Vec<String> {
    let (shown, rest) = all.split_at(all.len().min(DIFFERENCES_SHOWN));
    let more = (!rest.is_empty()).then(|| words.say("more", &[("count", &rest.len())]));
    shown.iter().cloned().chain(more).collect()
}
