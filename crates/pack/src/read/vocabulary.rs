//! The ids and the fixed words that a value can be.

use delvekit_engine::def::*;
use delvekit_engine::{Grid, Id, Lasts, Outcome, Role};

use super::{Decode, Reader};
use crate::tree::Node;

macro_rules! decode_ids {
    ($($kind:ty: $what:literal in $catalog:ident;)+) => {$(
        impl Decode for Id<$kind> {
            fn decode(reader: &mut Reader, node: &Node) -> Option<Self> {
                reader.id(node, $what, |defs| &defs.$catalog)
            }
        }
    )+};
}

decode_ids! {
    Tag: "tag" in tags;
    List: "list" in lists;
    Modifier: "modifier" in modifiers;
    Attack: "attack" in attacks;
    Routine: "routine" in routines;
    Table: "table" in tables;
    Skill: "skill" in skills;
    Pile: "pile" in piles;
    Item: "item" in items;
    Tile: "tile" in tiles;
    Place: "place" in places;
    Faction: "faction" in factions;
    Creature: "creature" in creatures;
    Encounter: "encounter" in encounters;
    Happening: "happening" in happenings;
    Terrain: "terrain" in terrains;
    Dungeon: "dungeon" in dungeons;
    Campaign: "campaign" in campaigns;
}

macro_rules! decode_words {
    ($($kind:ty, $what:literal { $($word:literal => $value:expr),+ $(,)? })+) => {$(
        impl Decode for $kind {
            fn decode(reader: &mut Reader, node: &Node) -> Option<Self> {
                reader.word(node, $what, &[$(($word, $value)),+])
            }
        }
    )+};
}

decode_words! {
    TurnOrder, "turn order" {
        "sides" => Self::Sides, "alternating" => Self::Alternating,
        "initiative" => Self::Initiative, "declared" => Self::Declared,
    }
    Retarget, "way to retarget" { "none" => Self::None, "first" => Self::First, "random" => Self::Random }
    Rolling, "moment" { "entry" => Self::Entry, "battle" => Self::Battle, "round" => Self::Round }
    Luck, "kind of luck" { "dice" => Self::Dice, "gauge" => Self::Gauge }
    Rounding, "rounding" {
        "toward_zero" => Self::TowardZero, "down" => Self::Down, "up" => Self::Up,
        "nearest" => Self::Nearest(0),
    }
    Bearer, "bearer" {
        "object" => Self::Object, "party" => Self::Party, "floor" => Self::Floor,
        "air" => Self::Air, "card" => Self::Card,
    }
    Condition, "condition" { "granted" => Self::Granted, "stance" => Self::Stance }
    Countdown, "moment" {
        "turn_end" => Self::TurnEnd, "turn_start" => Self::TurnStart, "round_end" => Self::RoundEnd,
    }
    Merge, "way to merge" { "larger" => Self::Larger, "add" => Self::Add, "newer" => Self::Newer }
    Role, "role" { "buff" => Self::Buff, "debuff" => Self::Debuff }
    Lasts, "end" {
        "battle_end" => Self::BattleEnd, "shuffle" => Self::Shuffle,
        "adventure_end" => Self::AdventureEnd, "never" => Self::Never,
    }
    Earshot, "listener" {
        "bearer" => Self::Bearer, "source" => Self::Source, "ally" => Self::Ally,
        "enemy" => Self::Enemy, "anyone" => Self::Anyone,
    }
    Usable, "place of use" {
        "battle" => Self::InBattle, "outside" => Self::OutsideBattle, "both" => Self::Anywhere,
    }
    Grid, "grid" {
        "square4" => Self::Square4, "square8" => Self::Square8, "hex" => Self::Hex,
        "hex_even" => Self::HexEven, "hex_columns" => Self::HexColumns,
        "hex_columns_even" => Self::HexColumnsEven,
    }
    Among, "zone" {
        "offered" => Self::Cards(Zone::Offered),
        "deck" => Self::Cards(Zone::Deck),
        "discards" => Self::Cards(Zone::Discards),
        "unresolved" => Self::Cards(Zone::Unresolved),
        "cards" => Self::Held(None),
    }
    Spot, "place" { "top" => Self::Top, "bottom" => Self::Bottom, "shuffled" => Self::Shuffled }
    Outcome, "outcome" { "victory" => Self::Victory, "defeat" => Self::Defeat, "draw" => Self::Draw }
}
