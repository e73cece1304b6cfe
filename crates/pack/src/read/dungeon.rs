//! `[dungeon]`, and its cards.

use delvekit_engine::Fixed;
use delvekit_engine::def::*;

use super::{Fields, Reader};
use crate::tree::Node;

pub(super) fn dungeon(fields: &mut Fields, _: DungeonId) -> Dungeon {
    let before = fields.reader.faults.count();
    let [entrance, exit] =
        [("entrance", "the card that the party starts on"), ("exit", "the card that ends it")].map(
            |(key, meaning)| {
                let given = fields.optional_with(key, meaning, |reader, node| {
                    reader.fields(node, "entrance or exit", doorway)
                });
                given.unwrap_or_else(|| {
                    fields
                        .reader
                        .fields(&Node::empty_table(fields.node.key), "entrance or exit", doorway)
                        .unwrap_or_default()
                })
            },
        );
    let deck = fields.required_with("cards", "the deck", |it, node| {
        it.list(node, |it, card| it.fields(card, "card", deck_card))
    });
    let dungeon = Dungeon {
        party: fields
            .optional_with("party", "the party, when it is played on its own", Reader::party)
            .unwrap_or_default(),
        items: fields.kit("what the party carries, when it is played on its own"),
        goal: fields
            .required::<u32>("goal", "the progress at which the exit is offered")
            .unwrap_or_default()
            .into(),
        hidden: fields
            .optional_with("hidden", "how many cards are dealt hidden", |it, node| {
                it.whole(node, 0, 1_000)
            })
            .unwrap_or(0),
        faces: [entrance, exit].into_iter().chain(deck.unwrap_or_default()).collect(),
        stacked: false,
    };
    let exit = &dungeon.faces[1];
    let last = &fields.reader.defs.happenings[exit.happening];
    // Winning a battle runs its happening's actions, with nobody asked.
    let needs_a_choice = last.waits() || !last.actions.is_empty() && exit.battle.is_none();
    if needs_a_choice && !last.forced {
        fields
            .fault("exit", "the party leaves before it could use an optional happening here")
            .suggest("use a forced one");
    }
    if fields.reader.faults.count() == before && fields.has("cards") {
        check_deck(fields, &dungeon);
    }
    dungeon
}

fn check_deck(fields: &mut Fields, dungeon: &Dungeon) {
    let defs = &fields.reader.defs;
    let progress = |face: &Face| {
        let own = face
            .bases
            .iter()
            .find(|(stat, _)| *stat == defs.adventure.progress)
            .map(|(_, base)| base);
        let base = own.or_else(|| {
            Some(
                &defs.sheets[Kind::Card]
                    .stats
                    .iter()
                    .find(|it| it.0 == defs.adventure.progress)?
                    .1
                    .default,
            )
        });
        Some(i128::from(base?.as_constant()?.whole()) * i128::from(face.copies))
    };
    let total: Option<i128> = dungeon.deck().iter().map(progress).sum();
    let cards: usize = dungeon.deck().iter().map(|face| usize::from(face.copies)).sum();
    if cards > MOST_CARDS || dungeon.deck().len() > MOST_CARDS {
        fields.fault("cards", format!("a deck holds at most {MOST_CARDS} cards"));
    }
    if usize::from(dungeon.hidden) > cards {
        fields.fault("hidden", format!("this is more cards than the deck's {cards}"));
    }
    if let Some(total) = total.filter(|&total| total < dungeon.goal.whole().into()) {
        fields
            .fault("goal", "the goal cannot be reached")
            .suggest(format!("the cards' progress adds up to {total}"));
    }
}

/// The entrance or the exit, which adds no progress unless it says so.
fn doorway(fields: &mut Fields) -> Face {
    let (mut face, progress) = (face(fields), fields.reader.defs.adventure.progress);
    if face.bases.iter().all(|(stat, _)| *stat != progress) {
        face.bases.push((progress, Formula::default()));
    }
    face
}

fn deck_card(fields: &mut Fields) -> Face {
    let copies = fields.optional_with("count", "how many such cards there are", |it, node| {
        it.whole(node, 0, 1_000)
    });
    Face { copies: copies.unwrap_or(1), ..face(fields) }
}

fn face(fields: &mut Fields) -> Face {
    let before = fields.reader.faults.count();
    let terrain = fields.optional("terrain", "where it is");
    let battle = fields.optional("battle", "the encounter that is fought there");
    let (usual, key) =
        if fields.has("battle") { ("battle", "battle") } else { ("empty", "happening") };
    let happening =
        fields.optional("happening", "what happens there; with `battle`, what follows the win");
    let happening = happening.unwrap_or_else(|| fields.reader.defs.happenings.declare(usual));
    let name = fields.reader.defs.happenings.key(happening);
    if &*name == "battle" && !fields.has("battle") {
        fields
            .fault("happening", "a battle needs an encounter")
            .suggest("write `battle = \"…\"` in its place");
    }
    let fight = battle.map(|_| fields.reader.defs.happenings.declare("battle"));
    if let Some(terrain) = terrain.filter(|_| fields.reader.faults.count() == before)
        && let Some(allowed) = fields.reader.allowed.get(&terrain)
        && let Some(barred) = fight.into_iter().chain([happening]).find(|&it| {
            !fields.reader.defs.happenings.meta(it).tags.iter().any(|tag| allowed.contains(tag))
        })
    {
        let name = fields.reader.defs.happenings.key(barred);
        let defs = &fields.reader.defs;
        let allowed: Vec<_> =
            allowed.iter().map(|&it| format!("`{}`", defs.tags.key(it))).collect();
        let message = format!("`{}` does not allow `{name}`", defs.terrains.key(terrain));
        fields.fault(key, message).suggest(format!("it allows {}", allowed.join(", ")));
    }
    Face { terrain, happening, battle, bases: card_bases(fields), copies: 1 }
}

/// Any card stat can be a key of a card.
fn card_bases(fields: &mut Fields) -> Bases {
    let stats = &fields.reader.defs.sheets[Kind::Card].stats;
    let constant = |bound: &Option<Formula>| bound.as_ref()?.as_constant();
    let stats: Vec<_> = stats
        .iter()
        .map(|(id, it)| (id, stats.key(id), constant(&it.min), constant(&it.max)))
        .collect();
    let mut bases = Bases::new();
    for (stat, key, min, max) in stats {
        let Some(value) =
            fields.declared(&key, "a stat of the card", <Fixed as super::Decode>::decode)
        else {
            continue;
        };
        if let Some(min) = min.filter(|&min| value < min) {
            fields.fault(&key, format!("`{key}` is at least {min}"));
        } else if let Some(max) = max.filter(|&max| value > max) {
            fields.fault(&key, format!("`{key}` is at most {max}"));
        }
        bases.push((stat, Formula::constant(value)));
    }
    bases
}
