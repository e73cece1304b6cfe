//! The `adjust` action.

use super::remove::{Batch, end_together};
use super::stacking::{rewrite, settle};
use crate::base::{Fixed, Flow};
use crate::def::{Adjust, Ending};
use crate::play::resolver::Resolver;
use crate::play::sheet::Headroom;
use crate::query::Frame;
use crate::state::{Instance, Origin};

/// Returns whether there was anything to adjust.
pub(crate) fn adjust(play: &mut Resolver, adjust: &Adjust, frame: &Frame) -> Flow<bool> {
    let amount = play.optional_amount(&adjust.amount, frame)?;
    let turns = play.optional_amount(&adjust.turns, frame)?;
    let uses = play.optional_amount(&adjust.uses, frame)?;
    let is_meant = |it: &&Instance| match (adjust.modifier, frame.origin) {
        (Some(modifier), _) => it.modifier == modifier,
        (None, origin) => origin == Origin::Modifier(it.modifier, it.id),
    };
    let bearer = frame.target().holder;
    let meant: Batch = play.state.modifiers.on(bearer).iter().filter(is_meant).copied().collect();
    for instance in &meant {
        if let Some(&live) = play.state.modifiers.get(bearer, instance.id) {
            shift_figures(play, live, amount, turns, uses)?;
        }
    }
    Ok(!meant.is_empty())
}

/// Adds to an instance's figures, and ends it if one reaches zero.
fn shift_figures(
    play: &mut Resolver,
    old: Instance,
    amount: Option<Fixed>,
    turns: Option<Fixed>,
    uses: Option<Fixed>,
) -> Flow {
    let definition = &play.rules.modifiers[old.modifier];
    let shift = |count: u32, by: Option<Fixed>| {
        Fixed::from(count).saturating_plus(by.unwrap_or_default()).to_count()
    };
    let unclamped = old.amount.saturating_plus(amount.unwrap_or_default());
    let new = Instance {
        amount: definition.clamp_amount(unclamped),
        lasts: definition.clamp_duration(old.lasts.map_turns(|count| shift(count, turns))),
        uses: definition.clamp_uses(old.uses.map(|count| shift(count, uses))),
        ..old
    };
    let ran_out = amount.is_some()
        && (!unclamped.is_true() || unclamped.is_negative() != old.amount.is_negative());
    if new.uses == Some(0) {
        end_together(play, &mut [old], Ending::LastUse)
    } else if ran_out || new.lasts.turns() == Some(0) {
        end_together(play, &mut [old], Ending::Expiry)
    } else {
        rewrite(play, new);
        settle(play, old.bearer, old.modifier, Headroom::LeftEmpty)
    }
}
