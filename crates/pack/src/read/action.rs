//! Actions: `{ do = "…", … }`.

use delvekit_engine::Id;
use delvekit_engine::def::*;

use super::verb::{Object, VERBS};
use super::{Decode, Fields, Reader};
use crate::tree::Node;

impl Decode for Action {
    fn decode(reader: &mut Reader, node: &Node) -> Option<Self> {
        reader.fields(node, "action", action)?
    }
}

impl Reader<'_, '_> {
    pub(super) fn actor(&mut self, node: &Node) -> Option<Who> {
        match self.subject(node)? {
            (who, Kind::Unit) => Some(who),
            _ => self.refuse(node, "only a unit can be an action's user"),
        }
    }
}

pub(super) fn action(fields: &mut Fields) -> Option<Action> {
    let verb = fields
        .required_with("do", "what the action does", |it, node| it.word(node, "action", &VERBS));
    let Some((object, read_verb, summary)) = verb else {
        fields.abandon();
        return None;
    };
    fields.summarise(summary);
    fields.widen_scope(|scope| scope.with_locals(Locals::Result));
    let by = fields.optional_with("by", "who does it, if not the user", Reader::actor);
    if by.is_some() {
        fields.widen_scope(|scope| scope.with(Who::User, Kind::Unit));
    }
    let times = fields.optional("times", "how often it is done");
    let (to, reaches) = recipients(fields, object);
    if !matches!(to, To::Nobody) {
        fields.widen_scope(|scope| scope.with(Who::Target, reaches));
        fields.context().targets = Some(reaches);
    }
    let when = fields.optional("when", "a condition that must hold for each target");
    let chance = chance(fields);
    Some(Action { verb: read_verb(fields)?, to, reaches, by, when, chance, times })
}

/// Whom the action goes to, and what kind of thing its verb then works on.
fn recipients(fields: &mut Fields, object: Object) -> (To, Kind) {
    let given = fields.optional_with("to", "whom it is done to", Reader::to);
    let is_faulty = given.is_none() && fields.has("to");
    let (defs, context) = (&fields.reader.defs, &fields.reader.context);
    let node = fields.node;
    let named = |key| node.get(key).and_then(Node::text);
    let own_bearer = context
        .scope
        .kind_of(Who::Bearer)
        .filter(|_| named("do") == Some("adjust") && !fields.has("modifier"));
    let wanted = match object {
        Object::Only(kind) => Some(kind),
        Object::Bearer => named("modifier")
            .and_then(|it| defs.modifiers.find(it))
            .map(|it| defs.modifiers[it].bearer.kind()),
        Object::PoolOwner => named("pool").and_then(|name| {
            Kind::ALL.into_iter().find(|&of| defs.sheets[of].pools.find(name).is_some())
        }),
        Object::Nothing | Object::Anything => None,
    };
    let usual = match (object, wanted, own_bearer) {
        (Object::Nothing, ..) => None,
        (_, _, Some(kind)) => Some((To::One(Who::Bearer), kind)),
        (_, Some(Kind::Guild), _) => Some((To::One(Who::Guild), Kind::Guild)),
        (_, Some(Kind::Party), _) => Some((To::One(Who::Party), Kind::Party)),
        _ => context.targets.map(|kind| (To::Targets, kind)),
    };
    let Some((to, kind)) = given.or(usual) else {
        if !matches!(object, Object::Nothing | Object::Anything) {
            fields.require("to", "whom it is done to");
            return (To::Targets, wanted.unwrap_or_default());
        }
        return (To::Nobody, Kind::Unit);
    };
    // The party stands for its members, unless it is the party itself that is wanted.
    let is_for_members =
        kind == Kind::Party && !matches!(object, Object::Anything) && own_bearer.is_none();
    let reaches = match wanted {
        Some(wanted) => wanted,
        None if named("do") == Some("dispel") && fields.has("bearer") => {
            fields.optional::<Bearer>("bearer", "what it dispels from").map_or(kind, Bearer::kind)
        }
        None if is_for_members => Kind::Unit,
        None => kind,
    };
    let converts = matches!(
        (kind, reaches),
        (Kind::Cell | Kind::Party, Kind::Unit) | (Kind::Unit, Kind::Cell)
    );
    if kind != reaches && !converts && !is_faulty {
        let message = format!(
            "this action works on a {}, but here it goes to a {}",
            reaches.noun(),
            kind.noun()
        );
        fields.fault("to", message).suggest("say whom it is for with `to`");
    }
    (to, reaches)
}

fn chance(fields: &mut Fields) -> Option<Percentage> {
    let percent = fields.optional("chance", "the percentage chance that it happens");
    let name = fields.optional::<String>("as", "the name of that chance's gauge");
    let name = name.unwrap_or_else(|| fields.reader.ledger.default_chance.to_string());
    Some(Percentage { percent: percent?, name: fields.chance_named(&name)? })
}

impl Fields<'_, '_, '_, '_> {
    /// Naming a chance makes it, except in a host's action, which can add nothing to the rules.
    pub(super) fn chance_named(&mut self, name: &str) -> Option<Id<NamedChance>> {
        let defs = &mut self.reader.defs;
        let id = if defs.is_sealed() {
            defs.chances.find(name)
        } else {
            Some(defs.chances.declare(name))
        };
        if id.is_none() {
            self.fault("as", format!("the pack has no chance `{name}`"));
        }
        id
    }
}
