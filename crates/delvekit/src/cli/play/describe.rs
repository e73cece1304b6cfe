//! What a pack's definitions do, for `?` and for sheets.

use std::collections::BTreeSet;

use delvekit::engine::Key;
use delvekit::engine::view::OfferView;
use delvekit::text::{Topic, say};

use super::inspect::fold;
use super::screen::makeup;
use super::words::Words;
use crate::cli::layout::{DIM, PLAIN, heading, paragraph};

const INDENT: &str = "    ";

/// Everything with that very name, or else with the only name that begins so. A skill and the
/// modifier that it applies often share one. The error is the sentence to show.
pub(super) fn named(words: Words, typed: &str) -> Result<Vec<String>, String> {
    let rules = words.rules;
    let skills = rules.skills.iter().map(|(id, _)| (Topic::Skill, rules.skills.key(id)));
    let modifiers =
        rules.modifiers.iter().map(|(id, _)| (Topic::Modifier, rules.modifiers.key(id)));
    let happenings = rules.happenings.keys().map(|key| (Topic::Happening, key.clone()));
    let creatures = rules.creatures.keys().map(|key| (Topic::Creature, key.clone()));
    let campaigns = rules.campaigns.keys().map(|key| (Topic::Campaign, key.clone()));
    let items = rules.items.keys().map(|key| (Topic::Item, key.clone()));
    let all = items.chain(skills).chain(modifiers).chain(happenings).chain(creatures);
    let tiles = rules.tiles.keys().map(|key| (Topic::Tile, key.clone()));
    let all: Vec<_> = all.chain(campaigns).chain(tiles).collect();

    let wanted = fold(typed);
    let name = |(topic, key): &(Topic, Key)| words.name(topic.noun(), key);
    let with = |fits: &dyn Fn(&str) -> bool| -> Vec<_> {
        all.iter().filter(|it| fits(&fold(&it.1)) || fits(&fold(&name(it)))).collect()
    };
    let mut found = with(&|name| name == wanted);
    if found.is_empty() {
        found = with(&|name| name.starts_with(&wanted));
        let names: BTreeSet<_> = found.iter().map(|it| name(it)).collect();
        match names.len() {
            0 => return Err(say!(words, "no-such-name", name = typed.escape_debug())),
            1 => {}
            _ => return Err(say!(words, "which-name", names = words.list(names))),
        }
    }
    Ok(found.iter().flat_map(|(topic, key)| page(words, *topic, key)).collect())
}

/// A description under its own heading.
pub(super) fn page(words: Words, topic: Topic, key: &str) -> Vec<String> {
    let id = match topic {
        Topic::Skill if words.is_offer(key) => "title-offer".into(),
        _ => format!("title-{}", topic.code()),
    };
    let title = say!(words, &id, name = words.name(topic.noun(), key));
    [vec![heading(&title)], body(words, topic, key)].concat()
}

/// Whom an offer hires, what it sells and where it leads, which the player weighs before taking it.
pub(super) fn offer(words: Words, offer: &OfferView) -> Vec<String> {
    let recruit = offer.recruit.iter().flat_map(|creature| page(words, Topic::Creature, creature));
    let item = offer.item.iter().flat_map(|item| page(words, Topic::Item, item));
    recruit.chain(item).chain(offer.quest.iter().flat_map(|quest| makeup(words, quest))).collect()
}

/// What the pack says of a definition, and then its rules, indented.
pub(super) fn body(words: Words, topic: Topic, key: &str) -> Vec<String> {
    let about = words.about(topic.noun(), key).map(|text| paragraph(INDENT, DIM, &text));
    let rules = words.describe(topic, key).into_iter().flatten().flat_map(|line| {
        let (nesting, text) = line.split_at(line.len() - line.trim_start().len());
        paragraph(&format!("{INDENT}{nesting}"), PLAIN, text)
    });
    about.into_iter().flatten().chain(rules).collect()
}
