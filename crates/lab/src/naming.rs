//! A pack's own words for what a finding is about.

use std::sync::Arc;

use delvekit_engine::def::{Catalog, Kind, Meta, Reachable, Text};
use delvekit_engine::{Rules, Start};
use delvekit_text::{Language, Narrator, Noun};

use crate::finding::{Axis, Caveat, Wording};
use crate::report::Words;

/// Those of `[battle]`, and then those of everything that `start` can come to use.
pub(crate) fn caveats(rules: &Arc<Rules>, start: &Start) -> Vec<Caveat> {
    let caveat = |(meta, text): (Option<&Meta>, &Text)| Caveat {
        id: meta.map(|it| it.key.clone()),
        name: meta
            .map(|it| wording(rules, |words| with_origin(words.narrator.name_of(it), it, words))),
        text: wording(rules, |words| words.narrator.translation(text).unwrap_or_default()),
    };
    Reachable::of(rules, [start.clone()]).caveats().into_iter().map(caveat).collect()
}

/// The same axis, with the name of its value.
pub(crate) fn named(axis: &Axis, rules: &Arc<Rules>) -> Axis {
    Axis { name: value_at(&axis.path, rules), ..axis.clone() }
}

/// "Orc: Max HP (Enemies 0003)", for a path into a definition that says where it came from.
pub(crate) fn value_at(path: &str, rules: &Arc<Rules>) -> Option<Wording> {
    let steps: Vec<_> = path.split(['.', '[', ']']).filter(|it| !it.is_empty()).collect();
    let [section, id, keys @ ..] = &steps[..] else { return None };
    let meta = definition(rules, section, id).filter(|it| it.origin.is_some())?;
    Some(wording(rules, |words| {
        let owner = words.narrator.name_of(meta);
        let value = match keys {
            [] => owner,
            _ => words.say("owned", &[("owner", &owner), ("thing", &key_name(keys, words))]),
        };
        with_origin(value, meta, words)
    }))
}

pub(crate) fn key_name(keys: &[&str], words: Words) -> String {
    match keys {
        ["stats" | "add" | "percent" | "scale", stat] => words.narrator.name(Noun::Stat, stat),
        ["cost", pool] => words.say("cost-in", &[("pool", &words.narrator.name(Noun::Pool, pool))]),
        _ => keys.join("."),
    }
}

pub(crate) fn definition<'r>(rules: &'r Rules, section: &str, id: &str) -> Option<&'r Meta> {
    fn among<'r, T>(catalog: &'r Catalog<T>, id: &str) -> Option<&'r Meta> {
        catalog.find(id).map(|it| catalog.meta(it))
    }
    match section {
        "stat" => among(&rules.sheets[Kind::Unit].stats, id),
        "pool" => among(&rules.sheets[Kind::Unit].pools, id),
        "party_stat" => among(&rules.sheets[Kind::Party].stats, id),
        "party_pool" => among(&rules.sheets[Kind::Party].pools, id),
        "card_stat" => among(&rules.sheets[Kind::Card].stats, id),
        "guild_pool" => among(&rules.sheets[Kind::Guild].pools, id),
        "tile_stat" => among(&rules.tile_stats, id),
        "tile" => among(&rules.tiles, id),
        "pile" => among(&rules.piles, id),
        "chance" => among(&rules.chances, id),
        "lookup" => among(&rules.lookups, id),
        "modifier" => among(&rules.modifiers, id),
        "attack" => among(&rules.attacks, id),
        "routine" => among(&rules.routines, id),
        "skill" => among(&rules.skills, id),
        "item" => among(&rules.items, id),
        "creature" => among(&rules.creatures, id),
        "encounter" => among(&rules.encounters, id),
        "table" => among(&rules.tables, id),
        "happening" => among(&rules.happenings, id),
        "terrain" => among(&rules.terrains, id),
        "dungeon" => among(&rules.dungeons, id),
        "campaign" => among(&rules.campaigns, id),
        "measure" => among(&rules.measures, id),
        _ => None,
    }
}

fn with_origin(name: String, meta: &Meta, words: Words) -> String {
    match words.narrator.translation(&Text::from_fn(|_| meta.origin.clone())) {
        Some(origin) => words.say("from-origin", &[("name", &name), ("origin", &origin)]),
        None => name,
    }
}

fn wording(rules: &Arc<Rules>, say: impl Fn(Words) -> String) -> Wording {
    let [en, ja] = [Language::En, Language::Ja]
        .map(|language| say(Words { narrator: &Narrator::new(Arc::clone(rules), language) }));
    Wording { en, ja }
}
