//! Every fight's difficulty, as heat maps.

use delvekit_bot::BotKind;
use maud::{Markup, html};

use super::{Chart, percent};
use crate::finding::{Cell, Fight};
use crate::report::caveats;
use crate::report::format::{Format, count};
use crate::report::page::{section, table};

pub(super) fn body(chart: &Chart) -> Markup {
    let words = chart.words;
    html! {
        @for fault in chart.faults() { p.warning { (fault) } }
        @for (place, bot) in chart.bots().enumerate() { (heat_map(chart, place, bot)) }
        section {
            h2 { (words.word("verdicts")) }
            @for line in chart.legend() { p.note { (line) } }
            (verdicts(chart))
        }
        @if let Some(names) = chart.mashed().filter(|it| !it.is_empty()) {
            (section("mashing", words, &html! { ul.chips { @for it in names { li { (it) } } } }))
        }
        (section("each-fight", words, &html! {
            @for fight in &chart.difficulty.fights { (particulars(chart, fight)) }
        }))
    }
}

/// That of the record at `place` in each fight. Figures and frames say all that the shades do.
fn heat_map(chart: &Chart, place: usize, bot: BotKind) -> Markup {
    let words = chart.words;
    let title =
        format!("{} · {}", words.word(&format!("map-{}", chart.scale())), chart.player(bot));
    let rate = Format::Rate.tick(chart.difficulty.safe_rate);
    html! {
        section {
            h2 { (title) }
            p.note { (words.say("map-note", &[("rate", &rate)])) }
            div.wide tabindex="0" role="group" aria-label=(title) {
                table.map {
                    thead {
                        tr {
                            th scope="col" { (words.word("fight")) }
                            @for value in chart.values() { th scope="col" { (value) } }
                            @if chart.values().is_empty() { th scope="col" { "%" } }
                        }
                    }
                    tbody {
                        @for fight in &chart.difficulty.fights {
                            tr {
                                th scope="row" { (chart.name(fight)) }
                                @for cell in &fight.records[place].cells { (square(cell)) }
                            }
                        }
                    }
                }
            }
        }
    }
}

fn square(cell: &Cell) -> Markup {
    let rate = cell.win_rate;
    let title = format!("{} ({})", Format::Rate.value(rate.value), Format::Rate.interval(rate));
    let danger = (!cell.is_safe).then(|| format!("--danger:{:.2}", 1.0 - rate.value));
    html! { td.safe[cell.is_safe] style=[danger] title=(title) { (percent(cell)) } }
}

fn verdicts(chart: &Chart) -> Markup {
    let rows = html! {
        @for fight in &chart.difficulty.fights {
            tr {
                th scope="row" { (chart.name(fight)) }
                @for (said, at) in fight.records.iter().map(|it| chart.verdict(it)) {
                    td {
                        b { (said) }
                        @if let Some(rate) = at.map(|it| it.win_rate) {
                            " " small { (Format::Rate.value(rate.value)) " (" (Format::Rate.interval(rate)) ")" }
                        }
                    }
                }
            }
        }
    };
    let players = chart.bots().map(|bot| chart.player(bot));
    table(&[chart.words.word("fight")].into_iter().chain(players).collect::<Vec<_>>(), &rows)
}

fn particulars<'a>(chart: &Chart<'a>, fight: &'a Fight) -> Markup {
    let words = chart.words;
    let party: Vec<_> = fight.setup.party.iter().map(|it| words.creature(it)).collect();
    let rows = html! {
        @for place in 0..chart.difficulty.width() {
            tr {
                th scope="row" { (chart.values().get(place).map_or("–", String::as_str)) }
                @for cell in fight.records.iter().map(|it| it.cells.get(place)) {
                    td { @if let Some(it) = cell { (Format::Rate.figure(it.win_rate)) } }
                    td { @if let Some(it) = cell.filter(|it| it.faults < it.runs) { (Format::Number.figure(it.mean_rounds)) } }
                    td { @if let Some(it) = cell { (count(it.runs)) } }
                }
            }
        }
    };
    let first = words.word(if chart.difficulty.by_level { "level" } else { "value" });
    let each = |bot| [chart.player(bot), words.word("rounds"), words.word("run-count")];
    let headings: Vec<_> = [first].into_iter().chain(chart.bots().flat_map(each)).collect();
    let caveats = caveats::lines(chart.own_caveats(fight), words);
    html! {
        details {
            summary { (chart.name(fight)) }
            p { (words.say("party", &[("list", &party.join(", "))])) }
            @if !caveats.is_empty() { (caveats::list(&caveats)) }
            (table(&headings, &rows))
        }
    }
}
