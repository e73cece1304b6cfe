//! The game systems that do not fit in a file. Each is one module, listed in `SYSTEMS`.

mod battle_tech;
mod charts;
mod cthulhu_7th;
mod double_cross;
mod dungeons_and_dragons_5;
mod hollow_knight;
mod marvel_heroic;
mod odds;
mod plain_d100;
mod record_of_steam;
mod satasupe;
mod skynauts;
mod stellar_knights;
mod sword_world;
mod tactical_exorcist;
mod token;
mod tunnels_and_trolls;
mod two_d6;

use crate::system::{About, GameSystem};
use crate::words::words;

pub(crate) static SYSTEMS: &[&dyn GameSystem] = &[
    &battle_tech::BattleTech,
    &cthulhu_7th::Cthulhu7th,
    &double_cross::DoubleCross,
    &dungeons_and_dragons_5::DungeonsAndDragons5,
    &hollow_knight::HollowKnight,
    &marvel_heroic::MarvelHeroic,
    &record_of_steam::RecordOfSteam,
    &satasupe::Satasupe,
    &skynauts::Skynauts,
    &stellar_knights::StellarKnights,
    &sword_world::SwordWorld::First,
    &sword_world::SwordWorld::Second,
    &sword_world::SwordWorld::TwoPointFive,
    &tactical_exorcist::TacticalExorcist,
    &tunnels_and_trolls::TunnelsAndTrolls,
];

/// For commands that a file of the same id builds on. That file has the name and the help.
fn described_in_its_file(id: &'static str, prefixes: &'static [&'static str]) -> About {
    About { id, name: words(id, id), sort_key: id, prefixes, help: words("", "") }
}
