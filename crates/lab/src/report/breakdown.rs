//! The sections that say why the runs went as they did.

use delvekit_engine::{Key, Side, Start};
use delvekit_text::Noun;
use maud::{Markup, html};

use super::format::{Format, count};
use super::heat;
use super::page::{outcome_tone, section, table};
use super::plot::{Row, bars};
use super::words::Words;
use crate::finding::{Breakdown, Contribution, Downfall, Estimate, Favourite};

pub(super) fn sections(breakdown: &Breakdown, start: &Start, words: Words) -> Markup {
    let Breakdown { units, sources, .. } = breakdown;
    let clock = if matches!(start, Start::Encounter(_)) { "at-round" } else { "at-turn" };
    let moment = |turn: &u32| words.say(clock, &[("number", turn)]);
    html! {
        p.note { (words.say("detail", &[("runs", &count(breakdown.runs))])) }
        @for (number, map) in breakdown.maps.iter().enumerate() { (heat::section(map, number, words)) }
        div.pair {
            (ends("ends-where", &breakdown.ends_by_place, |at| words.place(at), words))
            (ends("ends-when", &breakdown.ends_by_turn, moment, words))
        }
        div.pair {
            (favourites("openings", &breakdown.openings, Noun::Skill, words))
            (favourites("targets", &breakdown.targets, Noun::Creature, words))
        }
        div.pair {
            (amounts("damage-by-unit", units, |it| it.damage, words))
            (amounts("damage-by-source", sources, |it| it.damage, words))
        }
        div.pair {
            (amounts("absorbed-by-source", sources, |it| it.absorbed, words))
            (amounts("overkill-by-source", sources, |it| it.overkill, words))
        }
        (amounts("friendly-by-source", sources, |it| it.friendly_damage, words))
        div.pair {
            (amounts("healing-by-unit", units, |it| it.healing, words))
            (amounts("healing-by-source", sources, |it| it.healing, words))
        }
        div.pair {
            @for faction in in_order(breakdown.modifiers.iter().map(|it| &it.faction)) {
                (modifiers(breakdown, faction, words))
            }
        }
        (unused_skills(breakdown, words))
    }
}

fn ends<At>(id: &str, ends: &[Downfall<At>], name: impl Fn(&At) -> String, words: Words) -> Markup {
    let row = |end: &Downfall<At>| {
        let label = format!("{} · {}", name(&end.at), words.narrator.outcome(end.outcome));
        Row::new(label, end.share).toned(outcome_tone(end.outcome))
    };
    panel(id, &ends.iter().map(row).collect::<Vec<_>>(), Format::Rate, words)
}

fn favourites(id: &str, all: &[Favourite], noun: Noun, words: Words) -> Markup {
    let rows = all.iter().map(|it| Row::new(words.narrator.name(noun, &it.id), it.share));
    panel(id, &rows.collect::<Vec<_>>(), Format::Rate, words)
}

fn amounts(
    id: &str,
    all: &[Contribution],
    amount: fn(&Contribution) -> Estimate,
    words: Words,
) -> Markup {
    let mut some: Vec<_> = all.iter().filter(|it| amount(it).value > 0.0).collect();
    some.sort_by(|a, b| amount(b).value.total_cmp(&amount(a).value));
    let row = |it: &Contribution| {
        let tone = it.side.map_or("unsure", |side| if side == Side::Left { "" } else { "bad" });
        Row::new(words.doer(it), amount(it)).toned(tone)
    };
    panel(id, &some.into_iter().map(row).collect::<Vec<_>>(), Format::Number, words)
}

pub(super) fn panel(id: &str, rows: &[Row], format: Format, words: Words) -> Markup {
    html! {
        @if !rows.is_empty() {
            (section(id, words, &bars(rows, format, words)))
        }
    }
}

/// Each once, `left` and `right` first.
fn in_order<'a>(factions: impl Iterator<Item = &'a Key>) -> Vec<&'a str> {
    let mut all: Vec<_> = factions.map(|it| &**it).collect();
    all.sort_by_key(|&it| (it != "left", it != "right", it));
    all.dedup();
    all
}

fn modifiers(breakdown: &Breakdown, faction: &str, words: Words) -> Markup {
    let borne: Vec<_> = breakdown.modifiers.iter().filter(|it| &*it.faction == faction).collect();
    let rows = html! {
        @for it in &borne {
            tr {
                th scope="row" { (words.narrator.name(Noun::Modifier, &it.modifier)) }
                td { (Format::Number.figure(it.applied)) }
                td { (Format::Rate.figure(it.uptime)) }
                td { @if let Some(rate) = it.resist_rate { (Format::Rate.figure(rate)) } @else { "–" } }
            }
        }
    };
    let headings = ["modifier", "applied", "uptime", "resisted"].map(|id| words.word(id));
    match faction {
        "left" | "right" => {
            section(&format!("modifiers-{faction}"), words, &table(&headings, &rows))
        }
        _ => html! {
            section {
                h2 { (words.say("modifiers-third", &[("faction", &words.faction(faction))])) }
                p.note { (words.word("modifiers-third-note")) }
                (table(&headings, &rows))
            }
        },
    }
}

fn unused_skills(breakdown: &Breakdown, words: Words) -> Markup {
    let lists = html! {
        @for faction in in_order(breakdown.unused_skills.iter().map(|it| &it.faction)) {
            @let unused = breakdown.unused_skills.iter().filter(|it| &*it.faction == faction);
            p { (words.faction(faction)) }
            ul.chips { @for it in unused { li { (words.skill(&it.creature, &it.skill)) } } }
        }
    };
    html! { @if !breakdown.unused_skills.is_empty() { (section("unused", words, &lists)) } }
}
