//! `let`: values that are worked out once and read by name.

use delvekit_engine::def::{Formula, Let, Local};

use super::{Decode, Fields, Owner};
use crate::tree::is_id;

impl Fields<'_, '_, '_, '_> {
    /// Each name is in scope for those after it, and for the keys that are read next.
    pub(super) fn lets(&mut self) -> Vec<Let> {
        let lets = self.optional_with(
            "let",
            "values that are worked out once, by name",
            |reader, node| {
                reader.entries(node, |reader, key, node| {
                    reader.check_id(key, node);
                    let value = Formula::decode(reader, node);
                    if reader.survey.is_some() {
                        return None;
                    }
                    let is_of_an_attack = matches!(reader.context.owner, Owner::Attack(_))
                        && ["damage", "critical", "lost"].contains(&key);
                    let scope = &reader.context.scope;
                    let has_a_value = is_id(key) && Formula::bind(key, scope, &reader.defs).is_ok();
                    if is_of_an_attack || has_a_value || scope.is_taken(key) {
                        reader
                            .faults
                            .add(node.key, format!("`{key}` means something else here"))
                            .suggest("give it another name");
                    }
                    let Some(name) = reader.context.scope.name(key) else {
                        let message = format!("there is no room for `{key}`");
                        let hint = format!(
                            "parameters, `let` values and a trigger's own three number {} at most",
                            Local::MOST_PARAMETERS
                        );
                        reader.faults.add(node.key, message).suggest(hint);
                        return None;
                    };
                    Some(Let { name, value: value? })
                })
            },
        );
        lets.unwrap_or_default()
    }
}
