//! `[measure]`: what the lab measures besides winning.

use delvekit_engine::Id;
use delvekit_engine::def::{MOST_MEASURES, Measure};

use super::Fields;

pub(super) fn measure(fields: &mut Fields, id: Id<Measure>) -> Measure {
    let at_end = fields.optional("at_end", "a formula, whose mean at the end of a run is measured");
    let ever = fields
        .optional("ever", "a condition; the share of runs in which it ever holds is measured");
    if fields.has("at_end") && fields.has("ever") {
        fields.fault("ever", "a measure has `at_end` or `ever`, not both");
    } else if !fields.has("ever") {
        fields.require("at_end", "a formula for the end of a run, or else `ever` with a condition");
    }
    if id.index() == MOST_MEASURES {
        fields.fault("at_end", format!("a pack has at most {MOST_MEASURES} measures"));
    }
    Measure { is_ever: ever.is_some(), formula: ever.or(at_end).unwrap_or_default() }
}
