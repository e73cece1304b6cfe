//! All that there is to know of a unit or the party.

use delvekit::engine::view::{Charge, ChargeKind, Figure, SheetView, SkillView, UnitView, View};
use delvekit::text::{Noun, Topic, say};

use super::about;
use super::items::item_text;
use super::roster::{balance, modifier_text, pool_text};
use crate::cli::layout::*;
use crate::cli::play::describe;
use crate::cli::play::words::Words;

pub(in crate::cli::play) fn unit_sheet(words: Words, unit: &UnitView) -> Vec<String> {
    let skills = unit.skills.iter().flat_map(|skill| {
        let label = format!("  {}", skill_label(words, skill));
        [label].into_iter().chain(describe::body(words, Topic::Skill, &skill.id))
    });
    [
        vec![heading(&words.tagged(unit.id))],
        about(words, Noun::Creature, &unit.creature),
        sheet(words, &unit.sheet, Noun::Stat, Noun::Pool),
        section(say!(words, "meters"), figures(words, Noun::Chance, &unit.meters)),
        section(say!(words, "skills"), skills.collect()),
    ]
    .concat()
}

pub(in crate::cli::play) fn party_sheet(words: Words, view: &View) -> Vec<String> {
    let title = vec![heading(&say!(words, "party"))];
    [title, sheet(words, &view.party, Noun::PartyStat, Noun::PartyPool)].concat()
}

fn sheet(words: Words, sheet: &SheetView, stat: Noun, pool: Noun) -> Vec<String> {
    let pools = sheet.pools.iter().map(|it| {
        let gauge = balance(it).map(|gauge| format!(" ({gauge})")).unwrap_or_default();
        format!("  {}{gauge}", pool_text(words, pool, it))
    });
    let modifiers = sheet.modifiers.iter().enumerate().flat_map(|(index, modifier)| {
        let label = format!("  {}", modifier_text(words, modifier));
        // Instances of one modifier share a description, which follows the last of them.
        let is_last =
            sheet.modifiers[index + 1..].iter().all(|it| it.modifier != modifier.modifier);
        let body = is_last.then(|| describe::body(words, Topic::Modifier, &modifier.modifier));
        [label].into_iter().chain(body.into_iter().flatten())
    });
    let items = sheet.items.iter().flat_map(|item| {
        let label = format!("  {}", item_text(words, item));
        [label].into_iter().chain(describe::body(words, Topic::Item, &item.item))
    });
    [
        flow(pools, "", SCREEN_WIDTH),
        section(say!(words, "stats"), figures(words, stat, &sheet.stats)),
        section(say!(words, "modifiers"), modifiers.collect()),
        section(say!(words, "items"), items.collect()),
    ]
    .concat()
}

fn section(title: String, lines: Vec<String>) -> Vec<String> {
    if lines.is_empty() { lines } else { [vec![paint(BOLD, title)], lines].concat() }
}

fn figures(words: Words, noun: Noun, figures: &[Figure]) -> Vec<String> {
    let names = widest(figures.iter().map(|figure| words.name(noun, &figure.id)));
    let digits = widest(figures.iter().map(|figure| figure.value.to_string()));
    let items = figures.iter().map(|Figure { id, value, .. }| {
        let style = if value.millionths() == 0 { DIM } else { PLAIN };
        paint(style, format!("  {} {value:>digits$}", pad(&words.name(noun, id), names)))
    });
    grid(&items.collect::<Vec<_>>())
}

/// A skill's name and cost, with how many are left of its uses and of each item that it spends.
pub(in crate::cli::play) fn skill_label(words: Words, skill: &SkillView) -> String {
    let uses = skill.uses_left.map(|uses| say!(words, "uses-left", uses = uses));
    priced(words, words.name(Noun::Skill, &skill.id), &skill.cost, uses)
}

pub(in crate::cli::play) fn priced(
    words: Words,
    name: String,
    cost: &[Charge],
    uses: Option<String>,
) -> String {
    let cost = cost.iter().map(|Charge { kind, id, value, held, .. }| {
        let of_pool = |noun| format!("{} {value}", words.name(noun, id));
        match kind {
            ChargeKind::Item => {
                let item = words.name(Noun::Item, id);
                say!(words, "item-cost", item = item, cost = value, left = held)
            }
            ChargeKind::PartyPool => of_pool(Noun::PartyPool),
            ChargeKind::GuildPool => of_pool(Noun::GuildPool),
            _ => of_pool(Noun::Pool),
        }
    });
    let terms = words.list(cost.chain(uses));
    if terms.is_empty() { name } else { format!("{name} [{terms}]") }
}
