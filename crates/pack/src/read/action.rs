//! Actions: `{ do = "…", … }`.

use delvekit_engine::Id;
use delvekit_engine::def::*;

use super::modifier::dispel_level;
use super::{Decode, Fields, Owner, Reader, item, strength, table};
use crate::tree::Node;

/// What a verb works on.
#[derive(Clone, Copy)]
enum Object {
    /// It runs once, unless it is given a `to`.
    Nothing,
    /// Whatever it is sent to.
    Anything,
    Only(Kind),
    /// The bearer of the modifier that it names, or else whatever it is sent to.
    Bearer,
    /// The owner of the pool that it names.
    PoolOwner,
}

type ReadVerb = fn(&mut Fields) -> Option<Verb>;

const UNIT: Object = Object::Only(Kind::Unit);
const CARD: Object = Object::Only(Kind::Card);

const VERBS: [(&str, (Object, ReadVerb)); 34] = [
    ("damage", (UNIT, damage)),
    ("heal", (UNIT, |it| Some(Verb::Heal { amount: it.required("amount", "the life restored")? }))),
    ("change", (Object::PoolOwner, change)),
    (
        "resurrect",
        (UNIT, |it| {
            Some(Verb::Resurrect { amount: it.required("amount", "the life that it rises with")? })
        }),
    ),
    ("apply", (Object::Bearer, apply)),
    ("dispel", (Object::Bearer, dispel)),
    ("adjust", (Object::Bearer, adjust)),
    ("skip_turn", (UNIT, |_| Some(Verb::SkipTurn))),
    ("move", (UNIT, move_toward)),
    (
        "push",
        (UNIT, |it| {
            Some(Verb::Push { cells: it.required("cells", "how far; a negative number pulls")? })
        }),
    ),
    ("summon", (Object::Anything, summon)),
    (
        "end_battle",
        (Object::Nothing, |it| {
            Some(Verb::EndBattle { outcome: it.required("outcome", "the left side's outcome")? })
        }),
    ),
    ("cancel", (Object::Nothing, |it| interfering(it, Verb::Cancel))),
    (
        "amend",
        (Object::Nothing, |it| {
            it.required("amount", "the new amount")
                .and_then(|amount| interfering(it, Verb::Amend { amount }))
        }),
    ),
    ("redirect", (UNIT, |it| interfering(it, Verb::Redirect))),
    ("branch", (Object::Anything, branch)),
    ("run", (UNIT, run)),
    ("check", (Object::Anything, table::check)),
    ("roll", (Object::Anything, table::roll)),
    ("give", (Object::Anything, item::give)),
    ("take", (Object::Anything, item::take)),
    ("grow", (UNIT, item::grow)),
    ("teach", (UNIT, |it| Some(Verb::Teach { skill: it.required("skill", "what is learned")? }))),
    ("plan", (Object::Anything, plan)),
    (
        "reward",
        (Object::Nothing, |it| {
            Some(Verb::Reward { amount: it.required("amount", "what is added to the reward")? })
        }),
    ),
    ("reveal", (CARD, |_| Some(Verb::Reveal))),
    ("hide", (CARD, |_| Some(Verb::Hide))),
    (
        "draw",
        (Object::Nothing, |it| {
            Some(Verb::Draw { count: it.required("count", "how many more cards are offered")? })
        }),
    ),
    (
        "move_card",
        (CARD, |it| Some(Verb::MoveCard { pile: it.required("pile", "where the card goes")? })),
    ),
    ("shuffle", (Object::Nothing, |_| Some(Verb::Shuffle))),
    (
        "recruit",
        (Object::Nothing, |it| {
            Some(Verb::Recruit { creature: it.required("creature", "who is hired")? })
        }),
    ),
    (
        "embark",
        (Object::Nothing, |it| {
            Some(Verb::Embark { dungeon: it.required("dungeon", "where the party goes")? })
        }),
    ),
    ("set_off", (Object::Nothing, |_| Some(Verb::SetOff))),
    ("resolve", (Object::Nothing, |_| Some(Verb::Resolve))),
];

impl Decode for Action {
    fn decode(reader: &mut Reader, node: &Node) -> Option<Self> {
        reader.fields(node, action)?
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
    let Some((object, read_verb)) = verb else {
        fields.abandon();
        return None;
    };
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

/// Reads the id that decides which other keys there are.
pub(super) fn keystone<T: Decode>(
    fields: &mut Fields,
    key: &'static str,
    meaning: &'static str,
) -> Option<T> {
    let id = fields.required(key, meaning);
    if id.is_none() {
        fields.abandon();
    }
    id
}

fn damage(fields: &mut Fields) -> Option<Verb> {
    let attack: AttackId = keystone(fields, "attack", "the attack that works the damage out")?;
    fields.reader.note_call(Owner::Attack(attack));
    let parameters = fields.reader.defs.attacks[attack].parameters.clone();
    Some(Verb::Damage { attack, arguments: fields.arguments(&parameters) })
}

fn run(fields: &mut Fields) -> Option<Verb> {
    let routine = keystone(fields, "routine", "the named list of actions to run")?;
    fields.reader.note_call(Owner::Routine(routine));
    let parameters = fields.reader.defs.routines[routine].parameters.clone();
    Some(Verb::Run { routine, arguments: fields.arguments(&parameters) })
}

fn change(fields: &mut Fields) -> Option<Verb> {
    let pool = fields.required("pool", "the pool to change");
    let amount = fields.required("amount", "what is added; a negative number takes away");
    Some(Verb::Change { pool: pool?, amount: amount? })
}

fn apply(fields: &mut Fields) -> Option<Verb> {
    let modifier = keystone(fields, "modifier", "the modifier to attach")?;
    let uses = fields.optional("uses", "its uses, if not the modifier's own");
    Some(Verb::Apply { modifier, uses, strength: Box::new(strength::strength(fields, modifier)) })
}

fn dispel(fields: &mut Fields) -> Option<Verb> {
    Some(Verb::Dispel(Dispel {
        bearer: fields.optional("bearer", "what it dispels from"),
        role: fields.optional("role", "the role of the modifiers to remove"),
        condition: fields.optional("condition", "their condition"),
        tag: fields.optional("tag", "a tag that they must have"),
        modifier: fields.optional("modifier", "the one modifier to remove"),
        kinds: fields.optional("kinds", "how many kinds are removed, if not all"),
        level: fields
            .optional_with("level", "the highest dispel level that it removes", dispel_level)
            .unwrap_or(1),
    }))
}

fn adjust(fields: &mut Fields) -> Option<Verb> {
    if fields.context().scope.kind_of(Who::Bearer).is_none() {
        fields.require("modifier", "the modifier to adjust");
    }
    Some(Verb::Adjust(Adjust {
        modifier: fields.optional("modifier", "the modifier to adjust, if not this one"),
        amount: fields.optional("amount", "what is added to its amount"),
        turns: fields.optional("turns", "what is added to its duration"),
        uses: fields.optional("uses", "what is added to its uses"),
    }))
}

fn move_toward(fields: &mut Fields) -> Option<Verb> {
    let toward = fields.required_with("toward", "the unit or cell to go to", Reader::subject);
    let cells = fields.optional("cells", "the most steps that it walks; without this it jumps");
    Some(Verb::Move { toward: toward?.0, cells })
}

fn summon(fields: &mut Fields) -> Option<Verb> {
    let side = fields.optional("side", "the side that it joins, if not the user's");
    Some(Verb::Summon { creature: fields.required("creature", "what is summoned")?, side })
}

fn plan(fields: &mut Fields) -> Option<Verb> {
    Some(Verb::Plan { skill: fields.required("skill", "what the user commits to")? })
}

fn branch(fields: &mut Fields) -> Option<Verb> {
    let condition = fields.required("if", "the condition that decides");
    let then = fields.or_default("then", "the actions if it holds");
    let otherwise = fields.or_default("else", "the actions if it does not");
    Some(Verb::Branch { condition: condition?, then, otherwise })
}

fn interfering(fields: &mut Fields, verb: Verb) -> Option<Verb> {
    if !fields.context().in_before_trigger {
        fields.fault("do", "only a `before` trigger has anything to cancel, amend or redirect");
    }
    Some(verb)
}
