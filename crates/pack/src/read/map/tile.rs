//! `[tile]` and `[tile_stat]`.

use delvekit_engine::def::*;
use delvekit_engine::{Fixed, Id};

use super::drawing::letter;
use crate::read::{Decode, Fields, Reader};
use crate::tree::Node;

/// The glyph of the ground, unless another tile takes it.
pub(super) const GROUND: char = '.';

impl Reader<'_, '_> {
    /// The tile that every pack has comes first.
    pub(in crate::read) fn declare_ground(&mut self) {
        let id = self.defs.tiles.declare(Tile::GROUND);
        self.defs.tiles[id].glyph = Some(GROUND);
        self.defs.tiles.meta_mut(id).name =
            Text { en: Some("Ground".into()), ja: Some("地面".into()) };
    }
}

pub(in crate::read) fn tile_stat(fields: &mut Fields, _: Id<TileStat>) -> TileStat {
    TileStat { default: fields.or_default("default", "its value, where a tile gives none") }
}

pub(in crate::read) fn tile(fields: &mut Fields, id: TileId) -> Tile {
    fields.scope(Scope::default().with(Who::User, Kind::Unit));
    let blocked = |reader: &mut Reader, node: &Node| {
        reader.list(node, |it, node| {
            it.word(node, "thing to block", &[("move", true), ("sight", false)])
        })
    };
    let blocks =
        fields.optional_with("blocks", "what cannot pass through it", blocked).unwrap_or_default();
    let glyph = fields.optional_with("glyph", "the letter that stands for it in a map", glyph);
    Tile {
        glyph: glyph.or(fields.reader.defs.tiles[id].glyph),
        cost: fields.optional_with(
            "cost",
            "how many of a move's cells it takes `user` to enter",
            cost,
        ),
        blocks_move: blocks.contains(&true),
        blocks_sight: blocks.contains(&false),
        admits: fields.optional("admits", "whether `user` can enter it"),
        cover: fields.or_default("cover", "the cover that it gives to whoever is behind it"),
        passives: fields.or_default("passives", "the modifiers of whoever stands on it"),
        stats: fields
            .optional_with("stats", "its tile stats, where they are not the defaults", stats)
            .unwrap_or_default(),
        color: fields.optional_with("color", "its colour, such as `\"#4f7942\"`", color),
    }
}

fn glyph(reader: &mut Reader, node: &Node) -> Option<char> {
    letter(reader.text(node)?)
        .or_else(|| reader.refuse(node, "a glyph is one letter, and not a space"))
}

fn cost(reader: &mut Reader, node: &Node) -> Option<Formula> {
    let cost = Formula::decode(reader, node)?;
    let is_fit = |it: Fixed| it.is_whole() && (1..=Tile::DEAREST.into()).contains(&it.whole());
    if cost.as_constant().is_none_or(is_fit) {
        return Some(cost);
    }
    let message = format!("a tile's cost is a whole number from 1 to {}", Tile::DEAREST);
    reader.faults.add(node.origin, message).suggest("for halves, double every cost and the `cells` of a move; to keep units out, use `blocks` or `admits`");
    None
}

fn stats(reader: &mut Reader, node: &Node) -> Option<Vec<(Id<TileStat>, Fixed)>> {
    reader.entries(node, |reader, key, node| {
        let stat = reader.named(key, |_| node.key, "tile stat", |defs| &defs.tile_stats);
        stat.zip(Fixed::decode(reader, node))
    })
}

/// As `#rrggbb`.
pub(in crate::read) fn color(reader: &mut Reader, node: &Node) -> Option<String> {
    let digits = reader
        .text(node)?
        .strip_prefix('#')
        .filter(|it| it.chars().all(|it| it.is_ascii_hexdigit()));
    match digits.map(str::to_ascii_lowercase) {
        Some(digits) if digits.len() == 6 => Some(format!("#{digits}")),
        Some(digits) if digits.len() == 3 => {
            Some(['#'].into_iter().chain(digits.chars().flat_map(|it| [it, it])).collect())
        }
        _ => reader.rewrite(node, "a colour in hex digits", "\"#4f7942\""),
    }
}
