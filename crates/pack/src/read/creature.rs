//! `[creature]`.

use delvekit_engine::Fixed;
use delvekit_engine::def::*;

use super::{Decode, Fields, stat};

pub(super) fn creature(fields: &mut Fields, _: CreatureId) -> Creature {
    fields.optional_with(
        "is",
        "the members of lists that it holds, such as its types",
        |reader, node| {
            reader.list(node, |reader, node| {
                reader
                    .text(node)
                    .and_then(|word| reader.known_member(word, reader.inside_quotes(node)))
            })
        },
    );
    fields.scope(stat::base_scope(Kind::Unit));
    let bases = fields.optional_with(
        "stats",
        "its base stats, where they are not the defaults",
        |reader, node| {
            reader.entries(node, |reader, key, node| {
                if reader.defs.sheets[Kind::Unit].stats.find(key).is_none()
                    && let Some(list) = list_of_such(key)
                {
                    let hint = format!("declare it in `[stat]`, or write `{list}` for the list");
                    let what = Kind::Unit.stat_noun();
                    reader.faults.add(node.key, format!("unknown {what} `{key}`")).suggest(hint);
                    return None;
                }
                let stat = reader.stat_key(key, node, &[Kind::Unit]).map(|(_, stat)| stat);
                stat.zip(Formula::decode(reader, node))
            })
        },
    );
    let mut creature = Creature {
        bases: bases.unwrap_or_default(),
        column: fields
            .optional_with(
                "column",
                "the column, from the front, that it takes on joining a party",
                |it, node| it.whole(node, 0, 63),
            )
            .unwrap_or(0),
        girth: fields
            .optional_with("size", "how many cells across it is", |it, node| {
                it.whole(node, 1, Body::LARGEST.into())
            })
            .map_or(0, |size: u8| size - 1),
        skills: fields.or_default("skills", "its skills, in the order that it tries them"),
        weight_window: fields.optional_with(
            "weight_window",
            "how far below the highest its weights count from",
            |it, node| it.whole(node, 1, 1_000_000).map(Fixed::new),
        ),
        cycles: fields.or_default("cycle", "whether its list goes on from the skill last used"),
        passives: fields.or_default("passives", "the modifiers that it is born with"),
        items: fields.kit("what it starts with; the first for each slot is equipped"),
        cards: fields.starting_cards(),
        plans: fields.or_default("plans", "whether it commits to each skill a turn ahead"),
        object: fields
            .or_default("object", "whether it only stands on the board, and takes no turns"),
    };
    fields.refuse_loose_stats("stats");
    if !creature.object {
        let defaults = &fields.reader.defaults;
        creature.skills.extend(
            defaults.skills.iter().map(|&skill| SkillEntry { skill, ..SkillEntry::default() }),
        );
        creature.passives.extend(&defaults.passives);
    }
    creature
}

/// A sheet's column `Skill` or `Skill 2` is taken for a stat, and may have meant `skills`.
fn list_of_such(key: &str) -> Option<&'static str> {
    let one = key.trim_end_matches(|it: char| it.is_numeric() || it == '_');
    ["skills", "passives", "items", "tags"].into_iter().find(|it| it.strip_suffix('s') == Some(one))
}
