//! The triggers of modifiers, and what they share with reactions.

use delvekit_engine::def::*;

use super::{Context, Decode, Fields, Owner, Reader};
use crate::tree::Node;

const EVENTS: [(&str, Moment); 29] = [
    ("battle_start", Moment::BattleStart),
    ("battle_end", Moment::BattleEnd),
    ("round_start", Moment::RoundStart),
    ("round_end", Moment::RoundEnd),
    ("turn_start", Moment::TurnStart),
    ("turn_end", Moment::TurnEnd),
    ("switch_out", Moment::SwitchOut),
    ("switch_in", Moment::SwitchIn),
    ("act", Moment::Act),
    ("acted_on", Moment::ActedOn),
    ("hit", Moment::Hit),
    ("was_hit", Moment::WasHit),
    ("avoided", Moment::Avoided),
    ("healed", Moment::Healed),
    ("applied", Moment::Applied),
    ("kill", Moment::Kill),
    ("death", Moment::Death),
    ("revived", Moment::Revived),
    ("pool_change", Moment::PoolChange),
    ("grow", Moment::Grow),
    ("enter", Moment::Enter),
    ("push_blocked", Moment::PushBlocked),
    ("draw", Moment::Draw),
    ("pick", Moment::Pick),
    ("shuffle", Moment::Shuffle),
    ("card_drawn", Moment::CardDrawn),
    ("card_played", Moment::CardPlayed),
    ("card_moved", Moment::CardMoved),
    ("pile_shuffled", Moment::PileShuffled),
];

const IMPENDING: [(&str, Moment); 7] = [
    ("attack", Moment::BeforeAttack),
    ("damage", Moment::BeforeDamage),
    ("heal", Moment::BeforeHeal),
    ("apply", Moment::BeforeApply),
    ("push", Moment::BeforePush),
    ("leave", Moment::BeforeLeave),
    ("death", Moment::BeforeDeath),
];

impl Decode for Trigger {
    fn decode(reader: &mut Reader, node: &Node) -> Option<Self> {
        reader.fields(node, "trigger", |fields| {
            let mut trigger = hearing(fields);
            trigger.spends_use =
                fields.or_default("spend", "whether it spends one of the modifier's uses");
            *fields.context() = trigger_context(fields.reader, &trigger);

            trigger.lets = fields.lets();
            trigger.when = fields.optional("when", "a condition that must hold");
            trigger.actions = fields.or_default("actions", "what it does");
            trigger
        })
    }
}

/// The keys that say what a trigger or a reaction hears.
pub(super) fn hearing(fields: &mut Fields) -> Trigger {
    fields.at_most_one_of(&["on", "before"]);
    if !fields.has("before") {
        fields.require("on", "the event that sets it off, or `before` for one that it may change");
    }
    let on = fields.optional_with("on", "the event that sets it off", |it, node| {
        it.word(node, "event", &EVENTS)
    });
    let before = fields.optional_with("before", "what it may change", |it, node| {
        it.word(node, "event", &IMPENDING)
    });
    Trigger {
        moment: on.or(before).unwrap_or(if fields.has("before") {
            Moment::BeforeDamage
        } else {
            Moment::Hit
        }),
        of: fields.or_default("of", "whose events it hears"),
        filter: filter(fields),
        ..Trigger::default()
    }
}

fn filter(fields: &mut Fields) -> Filter {
    Filter {
        tag: fields.optional("tag", "a tag that the skill, attack or modifier must have"),
        skill: fields.optional("skill", "the skill that must be involved"),
        attack: fields.optional("attack", "the attack that must be involved"),
        modifier: fields.optional("modifier", "the modifier that must be involved"),
        pool: fields.optional("pool", "the pool that must have changed"),
        stat: fields.optional_with("stat", "the stat that must have grown", Reader::unit_stat),
        role: fields.optional("role", "the role of the modifier being applied"),
        pile: fields.optional("pile", "the pile that the card has gone to, or that was shuffled"),
    }
}

pub(super) fn trigger_context(reader: &Reader, trigger: &Trigger) -> Context {
    let hook = reader.context.clone();
    let is_adventuring = matches!(trigger.moment, Moment::Draw | Moment::Pick | Moment::Shuffle);
    let owner = match hook.owner {
        Owner::Modifier(id) if is_adventuring => Owner::AdventureTrigger(id),
        owner => owner,
    };
    if trigger.moment.is_general() {
        return Context { owner, ..hook };
    }
    let target = trigger.target_kind(&reader.defs);
    let scope =
        with_event(hook.scope.with(Who::Target, target).with(Who::Aim, target), trigger.moment);
    Context {
        scope,
        targets: Some(target),
        owner,
        in_before_trigger: trigger.moment.is_before(),
        ..Context::default()
    }
}

/// Adds `other` and `event`, where the moment has them.
pub(super) fn with_event(scope: Scope, moment: Moment) -> Scope {
    let other = match moment {
        Moment::BeforeLeave => Kind::Cell,
        _ if moment.is_of_a_card() => Kind::Card,
        _ => Kind::Unit,
    };
    if moment.is_general() {
        scope
    } else {
        scope.with(Who::Other, other).with_locals(Locals::Event)
    }
}
