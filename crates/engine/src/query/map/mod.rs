//! Questions about the map: room, sight, areas, paths, and where a unit would like to be.

/// Runs `$body` with the [`Footing`](footing::Footing) of a unit, in sets of the size that its
/// map needs. It comes to nothing for a unit that is on no map.
macro_rules! with_footing {
    ($world:expr, $unit:expr, |$footing:ident| $body:expr) => {
        match $world.map().zip($world.state[$unit].body()) {
            None => None,
            Some((map, body)) if map.words() == crate::base::SMALL => {
                let $footing = &$world.footing::<{ crate::base::SMALL }>(map, $unit, body)?;
                Some($body)
            }
            Some((map, body)) if map.words() == crate::base::MEDIUM => {
                crate::query::map::apart(|| {
                    let $footing = &$world.footing::<{ crate::base::MEDIUM }>(map, $unit, body)?;
                    Ok(Some($body))
                })?
            }
            Some((map, body)) => crate::query::map::apart(|| {
                let $footing = &$world.footing::<{ crate::base::LARGE }>(map, $unit, body)?;
                Ok(Some($body))
            })?,
        }
    };
}

mod approach;
mod area;
mod chart;
mod footing;
mod hazard;
mod moves;
mod objective;
mod obstacles;
mod room;
mod sight;
mod survey;

pub use chart::{MapView, PlaceRole, PlaceView, TileView};
pub(crate) use objective::Objectives;
pub use survey::{Route, Survey};

/// Keeps the large sets off the stack of a small map's questions, which can nest deeply.
#[inline(never)]
fn apart<T>(ask: impl FnOnce() -> crate::base::Flow<T>) -> crate::base::Flow<T> {
    ask()
}
