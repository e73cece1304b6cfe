//! `[modifier]`.

use std::num::NonZeroU32;

use delvekit_engine::def::*;
use delvekit_engine::{Fixed, Operation};

use super::{Decode, Fields, Owner, Reader};
use crate::tree::Node;

pub(super) fn modifier(fields: &mut Fields, id: ModifierId) -> Modifier {
    let bearer: Bearer = fields.or_default("bearer", "what it attaches to");
    let group = fields
        .optional::<String>("group", "the overlap group that it stacks in, if not its own id");
    let group = group.unwrap_or_else(|| fields.reader.defs.modifiers.key(id).to_string());
    let (min_amount, max_amount) =
        fields.optional_with("amount", "the range of its amount", amount_range).unwrap_or_default();
    let mut limit = |key, meaning| fields.optional(key, meaning).map(NonZeroU32::get);
    let mut modifier = Modifier {
        bearer,
        min_amount,
        max_amount,
        max_turns: limit("max_turns", "the longest that it can last"),
        uses: limit("uses", "how often its triggers can spend a use before it ends"),
        max_uses: limit("max_uses", "the most uses that it can have"),
        group: fields.reader.defs.groups.declare(&group),
        condition: fields
            .or_default("condition", "whether it is given to the bearer or is a stance"),
        stacking: fields.or_default("stacking", "what a second application does"),
        dispel_level: fields
            .optional_with("dispel_level", "the level that a dispel needs", dispel_level)
            .unwrap_or(1),
        defence_trait: fields.optional_with("trait", "the stat that weakens it", Reader::unit_stat),
        counts_down: fields.or_default("counts_down", "when its duration in turns falls"),
        is_awake: fields.or_default("awake", "whether it goes on acting while its bearer is down"),
        ends_in_reserve: fields
            .or_default("ends_in_reserve", "whether it expires when its bearer goes into reserve"),
        forbids: fields.or_default("forbids", "the tags of skills that the bearer cannot use"),
        ..Modifier::default()
    };
    if bearer != Bearer::Object && modifier.stacking != Stacking::Independent {
        let hint = "a party's and a card's are always independent, and a cell's overwrite";
        fields.fault("stacking", "only a modifier on an object has a stacking rule").suggest(hint);
    }
    fields.context().owner = Owner::Modifier(id);
    modifier.changes = stat_changes(fields, bearer);
    modifier.prefer = preference(fields, bearer);
    fields.scope(Scope::default().with(Who::User, Kind::Unit));
    modifier.hazard = fields
        .optional("hazard", "whether `user` keeps off a cell that has it, if its actions mislead");
    read_hooks(fields, &mut modifier);
    fields.refuse_loose_stats("add");
    modifier
}

fn preference(fields: &mut Fields, bearer: Bearer) -> Option<Formula> {
    let scope = Scope::of_units().with(Who::Bearer, Kind::Unit).with(Who::Source, Kind::Unit);
    fields.scope(scope.with_locals(Locals::Strength).with_locals(Locals::Remaining));
    let prefer = fields.optional("prefer", "whom the bearer's skills must aim at, if they can");
    if prefer.is_some() && bearer != Bearer::Object {
        fields.fault("prefer", "only a modifier on a unit can `prefer` a target");
    }
    prefer
}

pub(super) fn dispel_level(reader: &mut Reader, node: &Node) -> Option<u8> {
    reader.whole(node, 1, 3)
}

fn amount_range(reader: &mut Reader, node: &Node) -> Option<(Option<Fixed>, Option<Fixed>)> {
    reader.fields(node, "amount range", |fields| {
        let (min, max) = (
            fields.optional("min", "the least amount"),
            fields.optional("max", "the largest amount"),
        );
        if min.zip(max).is_some_and(|(min, max): (Fixed, Fixed)| min > max) {
            fields.fault("max", "`max` is below `min`");
        }
        (min, max)
    })
}

pub(super) fn stat_changes(fields: &mut Fields, bearer: Bearer) -> Vec<StatChange> {
    let kinds: &[Kind] = match bearer {
        Bearer::Party => &[Kind::Party, Kind::Unit],
        _ => &[bearer.kind()],
    };
    let operations = [
        ("add", "what it adds to each stat", Operation::Add),
        ("percent", "the percentage that it adds to each stat", Operation::Percent),
        ("scale", "what it multiplies each stat by", Operation::Scale),
    ];
    let mut changes = Vec::new();
    for (key, meaning, operation) in operations {
        let read = fields.optional_with(key, meaning, |reader, node| {
            if bearer.kind() == Kind::Cell {
                return reader.refuse(
                    node,
                    "floor and air have no stats; let a hook apply a modifier to the occupant",
                );
            }
            reader.entries(node, |reader, key, node| {
                let (of, stat) = reader.stat_key(key, node, kinds)?;
                reader.context.scope =
                    Scope::sheet(of).with(Who::Source, Kind::Unit).with_locals(Locals::Strength);
                Some(StatChange { of, stat, operation, value: Formula::decode(reader, node)? })
            })
        });
        changes.extend(read.into_iter().flatten());
    }
    changes
}

fn read_hooks(fields: &mut Fields, modifier: &mut Modifier) {
    let kind = modifier.bearer.kind();
    let target = if kind == Kind::Cell { Kind::Unit } else { kind };
    let scope = Scope::of_units()
        .with(Who::Target, target)
        .with(Who::Bearer, kind)
        .with(Who::Source, Kind::Unit);
    fields.scope(scope.with_locals(Locals::Strength).with_locals(Locals::Remaining).rolling());
    fields.context().targets = Some(target);
    modifier.on_apply = fields.or_default("on_apply", "the actions that run when it attaches");
    modifier.on_turn =
        fields.or_default("on_turn", "the actions that run at the start of the bearer's turn");
    modifier.triggers = fields.or_default("triggers", "the events that it answers");
    fields.widen_scope(|scope| scope.with_locals(Locals::Ending));
    modifier.on_remove = fields.or_default("on_remove", "the actions that run when it ends");
    if kind == Kind::Card && !modifier.on_turn.is_empty() {
        fields
            .fault("on_turn", "a card has no turns")
            .suggest("use a trigger, such as one on `pick` or `turn_start`");
    }
}

impl Decode for Stacking {
    fn decode(reader: &mut Reader, node: &Node) -> Option<Self> {
        let keep_larger =
            Self::Update { amount: Merge::Larger, duration: Merge::Larger, uses: Merge::Larger };
        if node.table().is_none() {
            let plain = [
                ("independent", Self::Independent),
                ("strongest", Self::Strongest),
                ("net", Self::Net),
                ("update", keep_larger),
            ];
            return reader.word(node, "stacking rule", &plain);
        }
        reader.fields(node, "stacking", |fields| {
            fields.at_most_one_of(&["promote", "update"]);
            let promote =
                fields.optional("promote", "the modifier that a second application turns it into");
            let update = fields.optional_with("update", "which figures add up", |reader, node| {
                reader.fields(node, "update", |fields| Self::Update {
                    amount: fields.or_default("amount", "how two amounts merge"),
                    duration: fields.or_default("duration", "how two durations merge"),
                    uses: fields.or_default("uses", "how two counts of uses merge"),
                })
            });
            promote.map(Self::Promote).or(update)
        })?
    }
}

impl Decode for Passive {
    fn decode(reader: &mut Reader, node: &Node) -> Option<Self> {
        reader.passive(node, Bearer::Object)
    }
}

impl Reader<'_, '_> {
    pub(super) fn passive(&mut self, node: &Node, bearer: Bearer) -> Option<Passive> {
        let (modifier, amount) = match node.table() {
            None => (ModifierId::decode(self, node)?, None),
            Some(_) => self.fields(node, "passive", |fields| {
                let modifier = fields.required("modifier", "the modifier to have");
                let amount = fields.optional("amount", "its amount");
                Some((modifier?, amount))
            })??,
        };
        if self.defs.modifiers[modifier].bearer != bearer {
            let bearer = if bearer == Bearer::Card { "a card" } else { "an object" };
            return self.refuse(node, format!("only a modifier that {bearer} bears can go here"));
        }
        if amount.is_none() {
            self.ledger.without_amount.push((modifier, node.origin));
        }
        Some(Passive { modifier, amount: amount.unwrap_or_default() })
    }
}
