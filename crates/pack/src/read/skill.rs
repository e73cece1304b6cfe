//! `[skill]`, and the options of happenings.

use std::num::NonZeroU32;

use delvekit_engine::Fixed;
use delvekit_engine::SkillId;
use delvekit_engine::def::*;

use super::{Decode, Fields, Owner, Reader, item, pile};
use crate::tree::Node;

pub(super) fn skill(fields: &mut Fields, _: SkillId) -> Skill {
    let usable = fields.or_default("usable", "whether it works in battle, outside it or both");
    fields.scope(Scope::default().with(Who::User, Kind::Unit));
    let priority = fields
        .or_default("priority", "a number for `initiative` to read, where orders are declared");
    let reaction = fields.optional_with(
        "reaction",
        "the event that it answers, in place of being ordered",
        Reader::reaction,
    );
    let mut skill =
        choice(fields, Skill { usable, priority, reaction, ..Skill::default() }, Kind::Unit);
    if skill.reaction.is_some() && usable == Usable::OutsideBattle {
        fields.fault("usable", "a reaction is used only in battle");
    }
    skill.per_battle = fields
        .optional("per_battle", "how often it can be used in one battle")
        .map(NonZeroU32::get);
    skill.cooldown = fields.optional("cooldown", "the rounds that must pass between two uses");
    skill.imprint = pile::imprint(fields);
    skill
}

pub(super) fn option(fields: &mut Fields, id: SkillId) -> Skill {
    let mut option =
        choice(fields, Skill { usable: Usable::OutsideBattle, ..Skill::default() }, Kind::Party);
    if option.target.as_ref().is_some_and(|rule| rule.most_chosen.is_some() || rule.is_optional) {
        fields.fault(
            "target",
            "only a unit's skill can have several chosen targets, or an optional one",
        );
    }
    item::sell_through(fields, id, &mut option);
    let has_user = option
        .chosen_target()
        .is_some_and(|rule| matches!(rule.among, Among::Units { .. } | Among::Held(_)));
    let is_a_units = |it| matches!(it, Currency::Pool(PoolRef { of: Kind::Unit, .. }));
    if !has_user && option.cost.iter().any(|&(currency, _)| is_a_units(currency)) {
        fields
            .fault("cost", "nobody is there to pay from a unit's pool")
            .suggest("give the option a `target`, who then pays");
    }
    option
}

/// What skills and options share. With no `target`, it is aimed at `itself`.
fn choice(fields: &mut Fields, so_far: Skill, itself: Kind) -> Skill {
    fields.context().owner =
        if so_far.usable == Usable::OutsideBattle { Owner::Adventure } else { Owner::Battle };
    fields.scope(Scope::default().with(Who::User, Kind::Unit));
    let mut skill = Skill {
        cost: fields
            .optional_with("cost", "what it takes of each pool or item", Reader::cost)
            .unwrap_or_default(),
        when: fields.optional("when", "a condition that must hold"),
        per_turn: fields
            .optional("per_turn", "how often it can be used in one turn")
            .map(NonZeroU32::get),
        target: fields
            .optional_with("target", "whom it is used on", Reader::skill_target)
            .flatten(),
        ..so_far
    };
    let kind = skill.target.as_ref().map_or(itself, |rule| rule.among.kind());
    let aimed = |scope: Scope| scope.with(Who::Target, kind).with(Who::Aim, kind);
    if kind != Kind::Party {
        fields.widen_scope(aimed);
    }
    skill.score = fields.optional("score", "what using it on `target` is worth to a bot");
    fields.widen_scope(|scope| aimed(scope).rolling());
    fields.context().targets = Some(kind);
    skill.reaction.iter().for_each(|it| fields.context().answer(it));
    skill.lets = fields.lets();
    skill.actions = fields.or_default("actions", "what it does");
    skill
}

impl Decode for SkillEntry {
    fn decode(reader: &mut Reader, node: &Node) -> Option<Self> {
        if node.table().is_none() {
            return Some(Self { skill: SkillId::decode(reader, node)?, ..Self::default() });
        }
        reader.fields(node, "skill entry", |fields| {
            fields.scope(Scope::default().with(Who::User, Kind::Unit));
            let skill = fields.required("skill", "the skill to use");
            let when =
                fields.optional("when", "a condition without which the entry is passed over");
            let weight =
                fields.optional_with("weight", "its share of the random choice", |reader, node| {
                    reader.note_dice(node);
                    let weight = Formula::decode(reader, node)?;
                    match weight.as_constant().map(Fixed::millionths) {
                        Some(..0) => reader.refuse(node, "a weight cannot be negative"),
                        _ => Some(weight),
                    }
                });
            let known: Option<Formula> =
                fields.optional("known", "a condition without which it does not have the skill");
            if known.as_ref().is_some_and(Formula::reads_what_is_known) {
                fields.fault("known", "`knows` would depend on itself here");
                return None;
            }
            Some(Self { skill: skill?, when, weight, known })
        })?
    }
}
