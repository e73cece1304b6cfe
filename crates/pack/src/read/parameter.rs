//! The parameters of attacks, routines and tables, and the arguments that actions give them.

use delvekit_engine::def::*;
use delvekit_engine::{Fixed, Id};

use super::{Decode, Fields, Owner, Reader};
use crate::schema::Shape;
use crate::tree::Node;

/// A parameter is given beside these keys, so it cannot be called any of them.
const RESERVED: [&str; 11] =
    ["do", "to", "by", "when", "chance", "as", "times", "attack", "routine", "table", "plus"];

pub(super) fn bring_into_scope(fields: &mut Fields, owner: Owner, parameters: &[Parameter]) {
    // They were read with the signatures, so only a survey needs to look.
    fields.optional_with(
        "parameters",
        "the values that it is given, with their defaults",
        |it, node| it.survey.is_some().then(|| it.entries(node, Reader::parameter)),
    );
    fields.scope(Scope::of_units().with_parameters(parameters).rolling());
    fields.context().owner = owner;
    fields.context().targets = Some(Kind::Unit);
}

impl Reader<'_, '_> {
    /// A definition's `parameters`. An attack always has `amount`, and has it first.
    pub(super) fn parameters(&mut self, definition: &Node, with_amount: bool) -> Vec<Parameter> {
        let declared = definition.get("parameters");
        let mut parameters =
            declared.and_then(|node| self.entries(node, Self::parameter)).unwrap_or_default();
        if with_amount {
            let amount = parameters
                .iter()
                .position(|it| &*it.key == "amount")
                .map(|index| parameters.remove(index));
            let needs_none =
                definition.get("damage").is_none() || parameters.iter().any(|it| it.is_dice);
            let default = needs_none.then_some(Fixed::ZERO);
            parameters.insert(
                0,
                amount.unwrap_or(Parameter {
                    key: "amount".into(),
                    list: None,
                    is_dice: false,
                    default,
                }),
            );
        }
        if let Some(node) = declared.filter(|_| parameters.len() > Local::MOST_PARAMETERS) {
            self.faults.add(
                node.key,
                format!("there can be at most {} parameters", Local::MOST_PARAMETERS),
            );
            parameters.truncate(Local::MOST_PARAMETERS);
        }
        parameters
    }

    fn parameter(&mut self, key: &str, node: &Node) -> Option<Parameter> {
        self.check_id(key, node);
        if RESERVED.contains(&key) {
            self.faults.add(
                node.key,
                format!("`{key}` is a key of every action, so no parameter can have that name"),
            );
        }
        if node.table().is_none() {
            return Some(Parameter {
                key: key.into(),
                list: None,
                is_dice: false,
                default: Some(Fixed::decode(self, node)?),
            });
        }
        self.fields(node, "parameter", |fields| {
            fields.at_most_one_of(&["list", "dice"]);
            let is_dice =
                fields.or_default("dice", "whether its value is dice, for `roll` to roll");
            let list = fields.optional("list", "the list that its value is a member of");
            let default =
                fields.optional_with("default", "its value where none is given", |reader, node| {
                    // A survey names no list, and so would hear only of the number.
                    reader.unless_surveying(|_| Shape::Text);
                    match list {
                        Some(list) => reader.member(node, list),
                        None if is_dice => reader
                            .dice(node)?
                            .as_constant()
                            .or_else(|| reader.expected(node, "plain dice, such as `1d6`")),
                        None => Fixed::decode(reader, node),
                    }
                });
            Parameter { key: key.into(), list, is_dice, default }
        })
    }

    fn dice(&mut self, node: &Node) -> Option<Formula> {
        self.unless_surveying(|_| Shape::Text)?;
        let text =
            node.text().or_else(|| self.expected(node, "dice in quotes, such as `\"1d8\"`"))?;
        self.bound(node, Formula::bind_dice(text, &self.context.scope, &self.defs))
    }

    /// A member of a list, which formulas know by its place.
    fn member(&mut self, node: &Node, list: Id<List>) -> Option<Fixed> {
        let (what, members) = (self.defs.lists.key(list), self.defs.lists[list].members.clone());
        let places: Vec<_> =
            members.iter().zip(0_u32..).map(|(member, place)| (&**member, place.into())).collect();
        self.word(node, &what, &places)
    }
}

impl Fields<'_, '_, '_, '_> {
    pub(super) fn arguments(&mut self, parameters: &[Parameter]) -> Arguments {
        let argument = |parameter: &Parameter| {
            if parameter.default.is_none() {
                self.require(&parameter.key, "a parameter that has no default");
            }
            let given =
                self.declared(&parameter.key, "a parameter of what it names", |reader, node| {
                    // A list parameter takes a member's name, or passes on one that is in scope.
                    let passes_on = node
                        .text()
                        .is_some_and(|name| reader.context.scope.list_of(name) == parameter.list);
                    match parameter.list.filter(|_| !passes_on) {
                        Some(list) => reader.member(node, list).map(Formula::constant),
                        None if parameter.is_dice => reader.dice(node),
                        None => Formula::decode(reader, node),
                    }
                });
            given.or(parameter.default.map(Formula::constant)).unwrap_or_default()
        };
        parameters.iter().map(argument).collect()
    }
}
