//! `[attack]` and `[routine]`.

use delvekit_engine::Id;
use delvekit_engine::def::*;

use super::{Decode, Fields, Owner, Reader, parameter};
use crate::tree::Node;

pub(super) fn attack(fields: &mut Fields, id: AttackId) -> Attack {
    let parameters = fields.reader.defs.attacks[id].parameters.clone();
    parameter::bring_into_scope(fields, Owner::Attack(id), &parameters);
    let lets = fields.lets();
    let unavoidable = fields
        .optional("unavoidable", "a condition under which neither `hits` nor `avoid` is tried");
    let hits = fields.optional("hits", "a condition without which it misses");
    let hits = hits.map(|it| (it, fields.reader.defs.chances.declare("missed")));
    let avoid = fields.or_default("avoid", "the chances of its doing nothing, tried in order");
    let critical = fields.optional("critical", "the percentage chance of a critical");
    let critical = critical.map(|percent| Percentage {
        name: fields.reader.defs.chances.declare("critical"),
        percent,
    });
    fields.widen_scope(|scope| scope.with_locals(Locals::Damage));
    let steps = fields.optional_with(
        "damage",
        "a formula, or a table of named steps; without it, the attack only lands or misses",
        steps,
    );
    let rounding = fields.optional(
        "rounding",
        "how the total is made whole, if the steps are to keep their fractions",
    );
    let absorb = fields.or_default("absorb", "the pools that pay before the vital one");
    fields.widen_scope(|scope| scope.with_locals(Locals::Lost));
    let after = fields.or_default("after", "the actions that follow a hit");
    let is_hit = fields
        .optional("is_hit", "whether it sets off `hit` and `was_hit` triggers")
        .unwrap_or(true);
    Attack {
        parameters,
        is_hit,
        lets,
        unavoidable,
        hits,
        avoid,
        critical,
        steps,
        rounding,
        absorb,
        after,
    }
}

pub(super) fn routine(fields: &mut Fields, id: Id<Routine>) -> Routine {
    let parameters = fields.reader.defs.routines[id].parameters.clone();
    parameter::bring_into_scope(fields, Owner::Routine(id), &parameters);
    Routine {
        parameters,
        lets: fields.lets(),
        actions: fields.required("actions", "what it does").unwrap_or_default(),
    }
}

/// Steps run in the order written, but for one that says which it comes `after`. That is how an
/// extending pack puts a step between two of its parent's.
fn steps(reader: &mut Reader, node: &Node) -> Option<Vec<Step>> {
    if node.table().is_none() {
        return Some(vec![Step {
            key: "damage".into(),
            name: Text::default(),
            value: Formula::decode(reader, node)?,
        }]);
    }
    let mut steps: Vec<Step> = Vec::new();

    reader.entries(node, |reader, key, node| {
        let mut step = Step { key: key.into(), ..Step::default() };
        let mut place = steps.len();
        if node.table().is_none() {
            step.value = Formula::decode(reader, node).unwrap_or_default();
        } else {
            reader.fields(node, "damage step", |fields| {
                step.name = fields.or_default("name", "what players call the step");
                step.value =
                    fields.required("value", "the damage after this step").unwrap_or_default();
                let written: Vec<_> = steps.iter().map(|step| &*step.key).zip(0..).collect();
                let earlier = fields.optional_with(
                    "after",
                    "the earlier step that it follows",
                    |it, node| it.text(node).and_then(|_| it.word(node, "step", &written)),
                );
                place = earlier.map_or(place, |earlier| earlier + 1);
            });
        }
        steps.insert(place, step);
        Some(())
    })?;
    Some(steps)
}

impl Decode for Percentage {
    fn decode(reader: &mut Reader, node: &Node) -> Option<Self> {
        reader.fields(node, "avoidance", |fields| {
            let name = fields.required::<String>("as", "what it is called, such as `blocked`");
            let percent = fields.required("chance", "the percentage chance");
            Some(Self { name: fields.reader.defs.chances.declare(&name?), percent: percent? })
        })?
    }
}

impl Decode for Absorb {
    fn decode(reader: &mut Reader, node: &Node) -> Option<Self> {
        reader.fields(node, "absorption", |fields| {
            let pool = fields.required_with("pool", "the pool that pays", Reader::unit_pool);
            let amount = fields.required("amount", "how much of `damage` it takes");
            Some(Self { pool: pool?, amount: amount? })
        })?
    }
}
