//! How strong an `apply` action is: fixed values, a buff formula, a debuff formula, or both.

use delvekit_engine::Lasts;
use delvekit_engine::def::*;

use super::{Decode, Fields, Reader};
use crate::tree::Node;

/// A debuff's explanation lists every band.
const MOST_STEPS: i32 = 1_000;

pub(super) fn strength(fields: &mut Fields, modifier: ModifierId) -> Strength {
    let buff =
        fields.optional_with("buff", "its strength on a friend, from a power", |reader, node| {
            reader.fields(node, "buff", |fields| {
                fields.require("power", "what its amount and duration are worked out from");
                values(fields, modifier)
            })
        });
    let debuff = fields.optional_with(
        "debuff",
        "its strength on a foe, from power against resistance",
        |reader, node| reader.fields(node, "debuff", |fields| debuff(fields, modifier)),
    );
    match (buff, debuff) {
        (Some(buff), Some(debuff)) => Strength::Either(buff, debuff),
        (Some(buff), None) => Strength::Buff(buff),
        (None, Some(debuff)) => Strength::Debuff(debuff),
        (None, None) => Strength::Fixed {
            role: fields.optional("role", "its role, if that is not to follow friend or foe"),
            values: values(fields, modifier),
        },
    }
}

fn values(fields: &mut Fields, modifier: ModifierId) -> Values {
    let power = fields.optional("power", "the power that it is made with");
    if fields.has("power") {
        fields.widen_scope(|scope| scope.with_locals(Locals::Power));
    }
    let amount: Option<Formula> = amount(fields, modifier);
    if amount.as_ref().and_then(Formula::as_constant).is_some_and(|it| !it.is_whole()) {
        fields
            .fault("amount", "an amount is a whole number")
            .suggest("give a percentage, and divide by 100 where it is read");
    }
    Values { power, amount, duration: duration(fields, modifier) }
}

fn debuff(fields: &mut Fields, modifier: ModifierId) -> Debuff {
    if fields.reader.defs.modifiers[modifier].bearer == Bearer::Object {
        fields.require("against", "the bearer's resistance");
    }
    Debuff {
        power: fields.required("power", "the source's debuff power").unwrap_or_default(),
        against: fields.or_default("against", "the bearer's resistance"),
        amount: amount(fields, modifier),
        duration: duration(fields, modifier),
    }
}

fn amount<T: Decode>(fields: &mut Fields, modifier: ModifierId) -> Option<T> {
    if !fields.has("amount") {
        fields.reader.ledger.without_amount.push((modifier, fields.node.key));
    }
    fields.optional("amount", "the modifier's amount")
}

fn duration<T: Decode>(fields: &mut Fields, modifier: ModifierId) -> Duration<T> {
    fields.at_most_one_of(&["turns", "adventure_turns", "until"]);
    let turns = fields.optional("turns", "how many of the bearer's turns in battle it lasts");
    let adventure_turns = fields.optional("adventure_turns", "how many adventure turns it lasts");
    let until = fields.optional("until", "when it ends");
    let given = turns
        .map(Duration::Turns)
        .or(adventure_turns.map(Duration::AdventureTurns))
        .or(until.map(Duration::Until));
    let is_battles = given
        .as_ref()
        .map(|it| matches!(it, Duration::Turns(_) | Duration::Until(Lasts::BattleEnd)));
    let key =
        ["turns", "adventure_turns"].into_iter().find(|key| fields.has(key)).unwrap_or("until");
    match (fields.reader.defs.modifiers[modifier].bearer.kind(), is_battles) {
        (Kind::Cell, None) => return Duration::Until(Lasts::BattleEnd),
        (Kind::Cell, Some(false)) => fields
            .fault(key, "floor and air are cleared when the battle ends")
            .suggest("use `turns`"),
        (Kind::Card, Some(true)) if fields.reader.defs.piles.is_empty() => {
            fields.fault(key, "a card takes no part in battle").suggest("use `adventure_turns`")
        }
        _ => {}
    }
    given.unwrap_or_default()
}

impl Decode for Bands {
    fn decode(reader: &mut Reader, node: &Node) -> Option<Self> {
        let whole =
            |reader: &mut Reader, node: &Node| reader.whole::<i32>(node, -1_000_000, 1_000_000);
        if node.table().is_none() {
            return whole(reader, node).map(|min| Self { min, ..Self::default() });
        }
        reader.fields(node, "bands", |fields| {
            let min = fields.required_with("min", "the result of a weak debuff", whole);
            let max =
                fields.required_with("max", "the result of more than twice the resistance", whole);
            let standard = fields.optional_with(
                "standard",
                "the result of just beating the resistance",
                whole,
            );
            let step = fields.optional_with("step", "the gap between results", |it, node| {
                it.whole(node, 1, 1_000_000)
            });
            let (min, max) = min.zip(max)?;
            let step = step.unwrap_or(1) * if max < min { -1 } else { 1 };
            let steps_to = |value: i32| {
                Some((value - min) / step)
                    .filter(|it| (value - min) % step == 0 && (0..=MOST_STEPS).contains(it))
            };
            let Some(top) = steps_to(max) else {
                fields.fault(
                    "max",
                    format!(
                        "`max` must be a whole number of steps from `min`, and at most {MOST_STEPS}"
                    ),
                );
                return None;
            };
            let Some(standard) =
                standard.map_or(Some((top + 1) / 2), steps_to).filter(|&it| it <= top)
            else {
                fields.fault("standard", "`standard` must be one of the steps from `min` to `max`");
                return None;
            };
            Some(Self { min, step, standard: standard.unsigned_abs(), top: top.unsigned_abs() })
        })?
    }
}
