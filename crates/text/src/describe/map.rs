//! Tiles, and what a battle is fought for.

use delvekit_engine::Fixed;
use delvekit_engine::def::{Allegiance, EncounterId, TileId};

use super::Describer;

impl Describer<'_> {
    pub(super) fn tile(&self, id: TileId) -> Vec<String> {
        let tile = &self.rules.tiles[id];
        let mover =
            Self { user: Some(say!(self, "who-mover")), ..self.aimed_at(say!(self, "who-mover")) };
        let stats = self.narrator.list(tile.stats.iter().map(|&(stat, value)| {
            say!(
                self,
                "named-figure",
                name = self.name(&self.rules.tile_stats, stat),
                value = value
            )
        }));
        let cost = tile.cost.as_ref().map_or_else(|| Fixed::ONE.to_string(), |it| mover.amount(it));
        let terms = [
            Some(if tile.blocks_move {
                say!(self, "tile-blocks-move")
            } else {
                say!(self, "tile-cost", cost = cost)
            }),
            tile.admits
                .as_ref()
                .map(|it| say!(self, "tile-admits", condition = mover.condition(it))),
            tile.blocks_sight.then(|| say!(self, "tile-blocks-sight")),
            (tile.cover != Fixed::ZERO).then(|| say!(self, "tile-cover", cover = tile.cover)),
            (!stats.is_empty()).then_some(stats),
        ];
        let passives = tile.passives.iter().flat_map(|it| {
            let heading = say!(self, "tile-passive", modifier = self.passive(it));
            let lines = self.block(&heading, self.effects(it.modifier));
            if lines.is_empty() { vec![heading] } else { lines }
        });
        terms.into_iter().flatten().chain(passives).collect()
    }

    pub(super) fn objective(&self, id: EncounterId) -> Vec<String> {
        let encounter = &self.rules.encounters[id];
        if let Some(own) = self.narrator.translation(&encounter.objective) {
            return vec![own];
        }
        let rout = if encounter.win.is_some() { "objective-or-rout" } else { "objective-rout" };
        let lines = [
            encounter
                .win
                .as_ref()
                .map(|it| say!(self, "campaign-win", condition = self.condition(it))),
            (!encounter.outlasts_enemies).then(|| say!(self, rout)),
            encounter
                .lose
                .as_ref()
                .map(|it| say!(self, "campaign-lose", condition = self.condition(it))),
        ];
        lines.into_iter().flatten().collect()
    }

    pub(super) fn change_of_faction(&self, to: Allegiance, whom: &str) -> String {
        match to {
            Allegiance::Users => say!(self, "do-win-over", whom = whom),
            Allegiance::Original => say!(self, "do-send-back", whom = whom),
            Allegiance::Named(it) => say!(
                self,
                "do-change-faction",
                whom = whom,
                faction = self.name(&self.rules.factions, it)
            ),
        }
    }
}
