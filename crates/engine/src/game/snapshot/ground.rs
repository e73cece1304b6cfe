//! The map in a snapshot.

use serde::{Deserialize, Serialize};

use super::restore::{Restored, ensure, find};
use crate::base::{Cell, Key};
use crate::play::Resolver;
use crate::query::World;
use crate::state::Ground;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct SavedGround {
    /// Whose map it is, unless it is the fields.
    pub(super) encounter: Option<Key>,
    /// Where it is not as drawn.
    pub(super) tiles: Vec<(Cell, Key)>,
}

impl World<'_> {
    pub(super) fn saved_ground(&self) -> Option<SavedGround> {
        let (now, drawn) = self.map().zip(self.drawn_map())?;
        let changed = now.board.cells().filter(|&cell| now.tile(cell) != drawn.tile(cell));
        let saved = SavedGround {
            encounter: self.state.ground.encounter().map(|it| self.rules.encounters.key(it)),
            tiles: changed
                .filter_map(|cell| Some((cell, self.rules.tiles.key(now.tile(cell)?))))
                .collect(),
        };
        (saved != SavedGround::default()).then_some(saved)
    }
}

pub(super) fn restore_ground(play: &mut Resolver, saved: &SavedGround) -> Restored {
    let rules = play.rules;
    let encounter = saved.encounter.as_ref().map(|it| find(&rules.encounters, it)).transpose()?;
    let Some(map) = rules.map_of(encounter) else {
        return ensure(false, "it is on a map that the pack no longer has");
    };
    play.state.ground = Ground::new(encounter, map.board.grid);
    for (cell, tile) in &saved.tiles {
        play.state.ground.set_tile(map, *cell, find(&rules.tiles, tile)?);
    }
    Ok(())
}
