//! The lines under the map, which say what its signs stand for.

use delvekit::engine::Cell;
use delvekit::engine::view::{Bearer, CellView, PlaceRole, TileView};
use delvekit::text::{Noun, say};

use super::Board;
use super::square::{Mark, framed, layer_sign, tile_sign};
use crate::cli::layout::*;

const INDENT: &str = "    ";
/// More cells than these are counted, and not listed.
const MOST_LISTED: usize = 24;
const MOST_LISTED_OF_A_PLACE: usize = 4;

impl Board<'_> {
    pub(super) fn key(&self) -> Vec<String> {
        [self.tiles(), self.places(), self.cell_modifiers(), self.threats()].concat()
    }

    fn tiles(&self) -> Vec<String> {
        let entries = self.map.tiles.iter().filter_map(|tile| {
            let (name, traits) = (self.words.name(Noun::Tile, &tile.id), self.traits(tile));
            let text = match traits.is_empty() {
                true if &*tile.id == "ground" => return None,
                true => name,
                false => {
                    say!(self.words, "tile-with", tile = name, traits = self.words.list(traits))
                }
            };
            Some(format!("{} {}", tile_sign(tile), abridge(&text, room_after(INDENT) - 4)))
        });
        flow(entries, "   ", room_after(INDENT))
            .iter()
            .map(|line| format!("{INDENT}{line}"))
            .collect()
    }

    /// What its sign does not show.
    fn traits(&self, tile: &TileView) -> Vec<String> {
        let words = self.words;
        let cost = match tile.cost {
            _ if tile.blocks_move => None,
            Some(1) => None,
            Some(cost) => Some(say!(words, "tile-cost", cost = cost)),
            None => Some(say!(words, "tile-cost-varies")),
        };
        let restricted = tile.is_restricted.then(|| say!(words, "tile-restricted"));
        let sight = tile.blocks_sight.then(|| say!(words, "tile-blocks-sight"));
        let has_cover = tile.cover.millionths() > 0;
        let cover = has_cover.then(|| say!(words, "tile-cover", cover = tile.cover));
        let passives = tile.passives.iter().map(|id| words.name(Noun::Modifier, id));
        [cost, restricted, sight, cover].into_iter().flatten().chain(passives).collect()
    }

    fn places(&self) -> Vec<String> {
        let lines = self.map.places.iter().flat_map(|place| {
            let phrase = match place.role {
                Some(PlaceRole::Goal) => "place-goal",
                Some(PlaceRole::Guard) => "place-guard",
                Some(PlaceRole::Deploy) => "place-deploy",
                _ => "place",
            };
            let name = self.words.name(Noun::Place, &place.id);
            let cells = self.listed(&place.cells, MOST_LISTED_OF_A_PLACE);
            keyed(&framed(place, " "), &say!(self.words, phrase, place = name, cells = cells))
        });
        lines.collect()
    }

    /// Each modifier of a floor or the air, once, with the cells that have it.
    fn cell_modifiers(&self) -> Vec<String> {
        let mut groups: Vec<(&CellView, Vec<Cell>)> = Vec::new();
        for found in self.modifiers() {
            match groups.iter_mut().find(|(first, _)| first.modifier == found.modifier) {
                Some((_, cells)) => cells.push(found.cell),
                None => groups.push((found, vec![found.cell])),
            }
        }
        let lines = groups.into_iter().flat_map(|(first, cells)| {
            let phrase = if first.layer == Bearer::Air { "in-air" } else { "on-floor" };
            let (modifier, cells) =
                (self.words.modifier(&first.modifier), self.listed(&cells, MOST_LISTED));
            keyed(
                &layer_sign(first.layer),
                &say!(self.words, phrase, modifier = modifier, cells = cells),
            )
        });
        lines.collect()
    }

    /// Each intent that is aimed at the board, with the cells that it will reach.
    fn threats(&self) -> Vec<String> {
        let words = self.words;
        let lines =
            self.intents().filter(|(_, it)| !it.cells.is_empty()).flat_map(|(unit, intent)| {
                let (unit, skill) = (words.tagged(unit.id), words.name(Noun::Skill, &intent.skill));
                let cells = self.listed(&intent.cells, MOST_LISTED);
                keyed(
                    &Mark::Threat.sign(),
                    &say!(words, "threat", unit = unit, skill = skill, cells = cells),
                )
            });
        lines.collect()
    }

    fn listed(&self, cells: &[Cell], most: usize) -> String {
        let name = |cell: &Cell| self.words.cell(*cell);
        match cells {
            [first, .., last] if cells.len() > most => {
                say!(
                    self.words,
                    "many-cells",
                    count = cells.len(),
                    first = name(first),
                    last = name(last)
                )
            }
            _ => cells.iter().map(name).collect::<Vec<_>>().join(" "),
        }
    }
}

fn keyed(sign: &str, text: &str) -> Vec<String> {
    paragraph(&format!("{INDENT}{sign} "), PLAIN, text)
}
