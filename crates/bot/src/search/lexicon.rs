//! Features go by a definition's id and not by its place in the pack, so that what is learned
//! of one version of a game holds for the next.

use delvekit_engine::Rules;
use delvekit_engine::def::{Catalog, Kind};

/// A number for each id, by its place in its catalogue.
#[derive(Debug)]
pub(crate) struct Lexicon {
    pub(super) creatures: Vec<u32>,
    pub(super) skills: Vec<u32>,
    pub(super) modifiers: Vec<u32>,
    pub(super) items: Vec<u32>,
    pub(super) stats: Vec<u32>,
    pub(super) card_stats: Vec<u32>,
    pub(super) pools: Vec<u32>,
    pub(super) party_pools: Vec<u32>,
    pub(super) encounters: Vec<u32>,
    pub(super) happenings: Vec<u32>,
    pub(super) tiles: Vec<u32>,
}

impl Lexicon {
    pub(crate) fn of(rules: &Rules) -> Self {
        Self {
            creatures: numbers(&rules.creatures),
            skills: numbers(&rules.skills),
            modifiers: numbers(&rules.modifiers),
            items: numbers(&rules.items),
            stats: numbers(&rules.sheets[Kind::Unit].stats),
            card_stats: numbers(&rules.sheets[Kind::Card].stats),
            pools: numbers(&rules.sheets[Kind::Unit].pools),
            party_pools: numbers(&rules.sheets[Kind::Party].pools),
            encounters: numbers(&rules.encounters),
            happenings: numbers(&rules.happenings),
            tiles: numbers(&rules.tiles),
        }
    }
}

fn numbers<T>(catalog: &Catalog<T>) -> Vec<u32> {
    let stir = |hash: u32, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
    catalog.iter().map(|(id, _)| catalog.key(id).bytes().fold(0x811C_9DC5, stir)).collect()
}
