//! One cell of the map.

use delvekit::engine::Cell;
use delvekit::engine::view::{Bearer, CellView, IntentView, PlaceView, TileView, UnitView};

use super::Board;
use crate::cli::layout::*;
use crate::cli::play::screen::faction_style;
use crate::cli::play::words::tag;

pub(super) const THREAT: char = '!';

/// What a menu or a question puts on a cell.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::cli::play) enum Mark {
    Number(usize),
    /// It can be chosen or reached.
    Open,
    /// The way there meets a hazard.
    Hazard,
    Threat,
    Seen,
}

impl Mark {
    pub(in crate::cli::play) fn sign(self) -> String {
        match self {
            Self::Number(number) => paint(NOTICE.bold(), format!("[{number}]")),
            Self::Open => paint(NOTICE.bold(), '*'),
            Self::Hazard => paint(BAD.bold(), '?'),
            Self::Threat => paint(BAD.bold(), THREAT),
            Self::Seen => paint(GOOD.bold(), '+'),
        }
    }
}

impl Board<'_> {
    pub(super) fn square(&self, cell: Cell) -> String {
        let mark = self.marks.iter().find(|it| it.0 == cell).map(|it| it.1);
        let is_threatened = self.intents().any(|(_, intent)| intent.cells.contains(&cell));
        let threat = (is_threatened && mark != Some(Mark::Threat)).then_some(Mark::Threat);
        let has = |layer: &Bearer| self.modifiers().any(|it| it.cell == cell && it.layer == *layer);
        let layers = [Bearer::Floor, Bearer::Air].into_iter().filter(has).map(layer_sign);
        let mut signs = mark.into_iter().chain(threat).map(Mark::sign).chain(layers);
        let unit = self.view.units.iter().find(|unit| unit.standing && unit.cells.contains(&cell));
        let is_numbered = matches!(mark, Some(Mark::Number(_)));
        if self.view.field.is_some() {
            return self.field_square(cell, unit, signs.collect(), is_numbered);
        }
        // There is room for only the most pressing sign.
        let sign = signs.next().unwrap_or(" ".into());
        match unit {
            _ if is_numbered => " ".repeat(self.room.saturating_sub(width(&sign))) + &sign,
            Some(unit) => sign + &self.painted(unit, &tag(unit.id)),
            None => sign + &self.ground(cell),
        }
    }

    fn field_square(
        &self,
        cell: Cell,
        unit: Option<&UnitView>,
        signs: String,
        is_numbered: bool,
    ) -> String {
        match unit {
            Some(unit) => {
                let is_named = !is_numbered && unit.cell == Some(cell);
                let name = if is_named { self.words.tagged(unit.id) } else { tag(unit.id) };
                let name = clip(&name, (self.room - 1).saturating_sub(width(&signs)));
                signs + &self.painted(unit, &name)
            }
            None => match self.map.tile(cell).map_or('.', glyph) {
                '.' if width(&signs) > 0 => signs,
                glyph => signs + &paint(DIM, glyph),
            },
        }
    }

    fn painted(&self, unit: &UnitView, name: &str) -> String {
        paint(if unit.object { PLAIN } else { faction_style(self.view, &unit.faction) }, name)
    }

    fn ground(&self, cell: Cell) -> String {
        let Some(tile) = self.map.tile(cell) else { return String::new() };
        let places = self.map.places.iter().filter(|place| place.cells.contains(&cell));
        match places.min_by_key(|place| place.role.is_none()) {
            Some(place) => framed(place, &paint(DIM, glyph(tile))),
            None if tile.blocks_move => tile_sign(tile),
            None => format!(" {}", tile_sign(tile)),
        }
    }

    pub(super) fn modifiers(&self) -> impl Iterator<Item = &CellView> {
        self.view.battle.iter().flat_map(|battle| &battle.cells)
    }

    pub(super) fn intents(&self) -> impl Iterator<Item = (&UnitView, &IntentView)> {
        self.view.units.iter().filter_map(|unit| Some((unit, unit.intent.as_ref()?)))
    }
}

fn glyph(tile: &TileView) -> char {
    let glyph = tile.glyph.or(tile.id.chars().next());
    glyph.filter(|it: &char| width(&it.to_string()) > 0).unwrap_or('?')
}

/// What cannot be entered fills its cell.
pub(super) fn tile_sign(tile: &TileView) -> String {
    match tile.blocks_move {
        true => clip(&glyph(tile).to_string().repeat(3), 3),
        false => paint(DIM, glyph(tile)),
    }
}

/// A wide glyph leaves no room to close the bracket.
pub(super) fn framed(place: &PlaceView, inside: &str) -> String {
    let (style, open, close) =
        if place.role.is_some() { (GOOD, '{', '}') } else { (DIM, '(', ')') };
    let close = if width(inside) > 1 { String::new() } else { paint(style, close) };
    format!("{}{inside}{close}", paint(style, open))
}

pub(super) fn layer_sign(layer: Bearer) -> String {
    paint(NOTICE, if layer == Bearer::Air { '^' } else { '~' })
}
