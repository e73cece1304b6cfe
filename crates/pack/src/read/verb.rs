//! What each action can `do`, and the keys that go with it.

use delvekit_engine::def::*;

use super::modifier::dispel_level;
use super::{Decode, Fields, Owner, Reader, card_action, check, item, strength, table};

/// What a verb works on.
#[derive(Clone, Copy)]
pub(super) enum Object {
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

/// Each with what it does, for the schema.
pub(super) const VERBS: [(&str, (Object, ReadVerb, &str)); 42] = [
    ("damage", (UNIT, damage, "deals damage through an attack")),
    ("heal", (UNIT, heal, "restores the vital pool of a standing unit")),
    ("change", (Object::PoolOwner, change, "adds to a pool, or takes from it")),
    ("set", (Object::PoolOwner, set, "brings a pool to a value")),
    ("resurrect", (UNIT, resurrect, "raises a fallen unit")),
    ("apply", (Object::Bearer, apply, "attaches a modifier")),
    ("dispel", (Object::Bearer, dispel, "removes modifiers")),
    ("adjust", (Object::Bearer, adjust, "changes a modifier that is already there")),
    ("skip_turn", (UNIT, |_| Some(Verb::SkipTurn), "makes a unit lose a turn")),
    ("move", (UNIT, move_toward, "moves a unit toward another, or toward a cell")),
    ("push", (UNIT, push, "pushes a unit away from the user")),
    ("switch", (UNIT, switch, "brings a unit out of reserve, in the user's place")),
    ("summon", (Object::Anything, summon, "brings a new unit into the battle")),
    ("change_faction", (UNIT, change_faction, "brings a unit over to another faction")),
    (
        "set_tile",
        (Object::Only(Kind::Cell), set_tile, "changes a cell's tile until the battle ends"),
    ),
    ("end_battle", (Object::Nothing, end_battle, "ends the battle at once")),
    ("cancel", (Object::Nothing, cancel, "in a `before` trigger, stops what was to happen")),
    ("amend", (Object::Nothing, amend, "in a `before` trigger, changes the amount")),
    ("redirect", (UNIT, redirect, "in a `before` trigger, sends it to another unit")),
    ("branch", (Object::Anything, branch, "runs one list of actions or another")),
    ("run", (UNIT, run, "runs a routine")),
    ("check", (Object::Anything, check::check, "rolls a D100, and runs the actions of its grade")),
    ("roll", (Object::Anything, table::roll, "rolls on a table, and runs the row's actions")),
    ("give", (Object::Anything, item::give, "gives items to a unit or the party")),
    ("take", (Object::Anything, item::take, "takes items from a unit or the party")),
    ("grow", (UNIT, item::grow, "changes a base stat for good")),
    ("teach", (UNIT, teach, "teaches a unit a skill")),
    ("plan", (Object::Anything, plan, "commits the user to a skill for its next turn")),
    ("reward", (Object::Nothing, reward, "adds to what the party will take home")),
    ("reveal", (CARD, |_| Some(Verb::Reveal), "turns a hidden card face up")),
    ("hide", (CARD, |_| Some(Verb::Hide), "turns a card face down")),
    (
        "draw",
        (
            Object::Nothing,
            card_action::draw,
            "draws cards into the hand, or offers more of the dungeon's",
        ),
    ),
    ("move_card", (CARD, card_action::move_card, "puts a card on another pile")),
    ("shuffle", (Object::Nothing, card_action::shuffle, "shuffles a pile, or the dungeon's cards")),
    ("create_card", (Object::Anything, card_action::create_card, "gives a unit new cards")),
    ("copy_card", (CARD, card_action::copy_card, "copies a unit's card, with its modifiers")),
    ("destroy_card", (CARD, card_action::destroy_card, "takes a unit's card out of the game")),
    ("offer", (Object::Anything, card_action::offer, "lets a unit take some of a set of cards")),
    ("recruit", (Object::Nothing, recruit, "hires a creature for the guild")),
    ("embark", (Object::Nothing, embark, "sends the party from the guild into a dungeon")),
    ("set_off", (Object::Nothing, |_| Some(Verb::SetOff), "runs the happening at hand")),
    (
        "resolve",
        (Object::Nothing, |_| Some(Verb::Resolve), "ends the happening without its actions"),
    ),
];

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
    let has_hook = parameters.iter().all(|it| &*it.key != "on_hit");
    let on_hit =
        has_hook.then(|| fields.or_default("on_hit", "the actions that run on whoever takes it"));
    Some(Verb::Damage {
        attack,
        arguments: fields.arguments(&parameters),
        on_hit: on_hit.unwrap_or_default(),
    })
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

fn set(fields: &mut Fields) -> Option<Verb> {
    let pool = fields.required("pool", "the pool to set");
    let amount = fields.required("amount", "what it is to hold");
    Some(Verb::Set { pool: pool?, amount: amount? })
}

fn switch(fields: &mut Fields) -> Option<Verb> {
    fields.needs_reserves("do");
    Some(Verb::Switch)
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
    let faction = fields.optional("side", "the faction that it joins, if not the user's");
    Some(Verb::Summon { creature: fields.required("creature", "what is summoned")?, faction })
}

fn change_faction(fields: &mut Fields) -> Option<Verb> {
    fields.at_most_one_of(&["faction", "back"]);
    let named = fields.optional("faction", "the faction that it joins, if not the user's");
    let goes_back =
        fields.or_default("back", "whether it returns to the faction that it entered with");
    let unnamed = if goes_back { Allegiance::Original } else { Allegiance::Users };
    Some(Verb::ChangeFaction(named.map_or(unnamed, Allegiance::Named)))
}

fn set_tile(fields: &mut Fields) -> Option<Verb> {
    Some(Verb::SetTile { tile: fields.required("tile", "what the cell becomes")? })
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

fn heal(fields: &mut Fields) -> Option<Verb> {
    Some(Verb::Heal { amount: fields.required("amount", "the life restored")? })
}

fn resurrect(fields: &mut Fields) -> Option<Verb> {
    Some(Verb::Resurrect { amount: fields.required("amount", "the life that it rises with")? })
}

fn push(fields: &mut Fields) -> Option<Verb> {
    Some(Verb::Push { cells: fields.required("cells", "how far; a negative number pulls")? })
}

fn end_battle(fields: &mut Fields) -> Option<Verb> {
    Some(Verb::EndBattle { outcome: fields.required("outcome", "the left side's outcome")? })
}

fn teach(fields: &mut Fields) -> Option<Verb> {
    Some(Verb::Teach { skill: fields.required("skill", "what is learned")? })
}

fn reward(fields: &mut Fields) -> Option<Verb> {
    Some(Verb::Reward { amount: fields.required("amount", "what is added to the reward")? })
}

fn recruit(fields: &mut Fields) -> Option<Verb> {
    Some(Verb::Recruit { creature: fields.required("creature", "who is hired")? })
}

fn embark(fields: &mut Fields) -> Option<Verb> {
    Some(Verb::Embark { dungeon: fields.required("dungeon", "where the party goes")? })
}

fn cancel(fields: &mut Fields) -> Option<Verb> {
    interfering(fields, Verb::Cancel)
}

fn amend(fields: &mut Fields) -> Option<Verb> {
    let amount = fields.required("amount", "the new amount")?;
    interfering(fields, Verb::Amend { amount })
}

fn redirect(fields: &mut Fields) -> Option<Verb> {
    interfering(fields, Verb::Redirect)
}

fn interfering(fields: &mut Fields, verb: Verb) -> Option<Verb> {
    if !fields.context().in_before_trigger {
        fields.fault("do", "only a `before` trigger has anything to cancel, amend or redirect");
    }
    Some(verb)
}
