//! The sections of a pack, in the order in which they are read.

use delvekit_engine::Id;
use delvekit_engine::def::*;

use super::{
    Fields, Reader, adventure, attack, campaign, creature, dungeon, encounter, faction, item,
    lookup, map, measure, modifier, pile, skill, stat, table,
};
use crate::tree::{Node, SELF_TAGGED};

pub(super) type Shelf<T> = fn(&mut Definitions) -> &mut Catalog<T>;

/// A section of definitions.
struct Section<T> {
    key: &'static str,
    meaning: &'static str,
    /// What the schema calls one of them.
    form: &'static str,
    shelf: Shelf<T>,
    read: fn(&mut Fields, Id<T>) -> T,
}

/// A [`Section`] of any kind.
pub(super) trait Readable {
    fn key(&self) -> &'static str;
    fn meaning(&self) -> &'static str;
    fn declare(&self, reader: &mut Reader, id: &str, node: &Node);
    fn read(&self, reader: &mut Reader, id: &str, node: &Node);
}

impl<T: Default> Readable for Section<T> {
    fn key(&self) -> &'static str {
        self.key
    }

    fn meaning(&self) -> &'static str {
        self.meaning
    }

    fn declare(&self, reader: &mut Reader, id: &str, node: &Node) {
        let own = SELF_TAGGED.contains(&self.key).then(|| reader.defs.tags.declare(id));
        reader.declare(self.shelf, id, node, own);
    }

    fn read(&self, reader: &mut Reader, id: &str, node: &Node) {
        reader.define(self.shelf, self.form, id, node, self.read);
    }
}

/// Lookups come before any formula, terrains before the dungeons that are checked against them,
/// and piles and items before the actions that need them.
pub(super) const SECTIONS: [&dyn Readable; 28] = [
    &Section {
        key: "lookup",
        meaning: "numbers that formulas find by one key or two",
        form: "lookup",
        shelf: |it| &mut it.lookups,
        read: lookup::lookup,
    },
    &Section {
        key: "stat",
        meaning: "the numbers that every unit has",
        form: "stat",
        shelf: |it| &mut it.sheets[Kind::Unit].stats,
        read: |it, _| stat::stat(it, Kind::Unit),
    },
    &Section {
        key: "pool",
        meaning: "what units spend and regain, such as life",
        form: "pool",
        shelf: |it| &mut it.sheets[Kind::Unit].pools,
        read: |it, _| stat::pool(it, Kind::Unit),
    },
    &Section {
        key: "party_stat",
        meaning: "the numbers that the party has as a whole",
        form: "stat",
        shelf: |it| &mut it.sheets[Kind::Party].stats,
        read: |it, _| stat::stat(it, Kind::Party),
    },
    &Section {
        key: "party_pool",
        meaning: "what the party spends together",
        form: "pool",
        shelf: |it| &mut it.sheets[Kind::Party].pools,
        read: |it, _| stat::pool(it, Kind::Party),
    },
    &Section {
        key: "card_stat",
        meaning: "the numbers that cards have",
        form: "stat",
        shelf: |it| &mut it.sheets[Kind::Card].stats,
        read: |it, _| stat::stat(it, Kind::Card),
    },
    &Section {
        key: "pile",
        meaning: "where the cards of units lie",
        form: "pile",
        shelf: |it| &mut it.piles,
        read: pile::pile,
    },
    &Section {
        key: "chance",
        meaning: "the names of chances, such as `dodged`",
        form: "chance",
        shelf: |it| &mut it.chances,
        read: |_, _| NamedChance,
    },
    &Section {
        key: "word",
        meaning: "the names of tags, parameters and the members of lists",
        form: "word",
        shelf: |it| &mut it.words,
        read: |_, _| (),
    },
    &Section {
        key: "modifier",
        meaning: "what units, cells, cards and the party can bear",
        form: "modifier",
        shelf: |it| &mut it.modifiers,
        read: modifier::modifier,
    },
    &Section {
        key: "attack",
        meaning: "the ways that damage is worked out",
        form: "attack",
        shelf: |it| &mut it.attacks,
        read: attack::attack,
    },
    &Section {
        key: "routine",
        meaning: "lists of actions to run by name",
        form: "routine",
        shelf: |it| &mut it.routines,
        read: attack::routine,
    },
    &Section {
        key: "skill",
        meaning: "what units can do",
        form: "skill",
        shelf: |it| &mut it.skills,
        read: skill::skill,
    },
    &Section {
        key: "slot",
        meaning: "the names of the places where items are equipped",
        form: "slot",
        shelf: |it| &mut it.slots,
        read: |_, _| Slot,
    },
    &Section {
        key: "item",
        meaning: "equipment and consumables",
        form: "item",
        shelf: |it| &mut it.items,
        read: item::item,
    },
    &Section {
        key: "tile_stat",
        meaning: "the numbers that every tile has, such as height",
        form: "tile stat",
        shelf: |it| &mut it.tile_stats,
        read: map::tile_stat,
    },
    &Section {
        key: "tile",
        meaning: "what maps are made of",
        form: "tile",
        shelf: |it| &mut it.tiles,
        read: map::tile,
    },
    &Section {
        key: "place",
        meaning: "the names of places on maps",
        form: "place",
        shelf: |it| &mut it.places,
        read: |_, _| Place,
    },
    &Section {
        key: "faction",
        meaning: "who fights whom",
        form: "faction",
        shelf: |it| &mut it.factions,
        read: faction::faction,
    },
    &Section {
        key: "creature",
        meaning: "the kinds of unit",
        form: "creature",
        shelf: |it| &mut it.creatures,
        read: creature::creature,
    },
    &Section {
        key: "encounter",
        meaning: "the battles",
        form: "encounter",
        shelf: |it| &mut it.encounters,
        read: encounter::encounter,
    },
    &Section {
        key: "table",
        meaning: "tables to roll on",
        form: "table",
        shelf: |it| &mut it.tables,
        read: table::table,
    },
    &Section {
        key: "happening",
        meaning: "what can happen on a card",
        form: "happening",
        shelf: |it| &mut it.happenings,
        read: adventure::happening,
    },
    &Section {
        key: "terrain",
        meaning: "where a card can be",
        form: "terrain",
        shelf: |it| &mut it.terrains,
        read: adventure::terrain,
    },
    &Section {
        key: "dungeon",
        meaning: "the decks of cards",
        form: "dungeon",
        shelf: |it| &mut it.dungeons,
        read: dungeon::dungeon,
    },
    &Section {
        key: "guild_pool",
        meaning: "what the guild spends in a campaign",
        form: "pool",
        shelf: |it| &mut it.sheets[Kind::Guild].pools,
        read: |it, _| stat::pool(it, Kind::Guild),
    },
    &Section {
        key: "campaign",
        meaning: "games of many dungeons",
        form: "campaign",
        shelf: |it| &mut it.campaigns,
        read: campaign::campaign,
    },
    &Section {
        key: "measure",
        meaning: "what the lab measures besides winning",
        form: "measure",
        shelf: |it| &mut it.measures,
        read: measure::measure,
    },
];
