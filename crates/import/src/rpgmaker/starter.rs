//! The `pack.toml` that belongs to the user.

use serde_json::{Value, json};

use super::{GENERATED, Import};
use crate::document::{Document, unless_empty};

/// Ids from the project, for changes that work as they are written.
#[derive(Debug, Default)]
pub(super) struct Examples {
    pub(super) title: String,
    pub(super) party: Vec<String>,
    pub(super) item: Option<String>,
    pub(super) gear: Vec<String>,
    pub(super) enemy: Option<String>,
    pub(super) variable: Option<String>,
}

impl Import {
    /// A `pack.toml` with this id that extends the generated pack, with examples as comments.
    pub fn starter(&self, id: &str) -> String {
        let Examples { title, party, item, gear, enemy, variable } = &self.examples;
        let (mut head, name) = (Document::default(), unless_empty(title.as_str()));
        head.table(
            &["pack"],
            &json!({ "id": id, "format": 1, "extends": [GENERATED], "name": name }),
        );
        let mut text = format!(
            "# This file is yours: importing again keeps it. What it says overrides `{GENERATED}/`.\n\
             # To try an example, take the `#` off its lines.\n{}",
            head.text()
        );
        let mut example = |about: &str, path: &[&str], body: Value| {
            let mut example = Document::default();
            example.table(path, &body);
            text += &format!("\n## {about}\n");
            text.extend(example.text().lines().skip(1).map(|line| format!("# {line}\n")));
        };
        example("The party's level.", &["stat", "party_level"], json!({ "default": 10 }));
        let bag = item.as_ref().map(|item| json!([{ "item": item, "count": 3 }]));
        let troop = json!({ "left": party, "items": bag });
        example("Who fights every troop, and their items.", &["encounter", "troop"], troop);
        if let Some(actor) = party.first() {
            example("An actor's equipment.", &["creature", actor], json!({ "items": gear }));
        }
        if let Some(enemy) = enemy {
            example(
                "A change to an enemy.",
                &["creature", enemy],
                json!({ "stats": { "mhp": 300 } }),
            );
        }
        if let Some(variable) = variable {
            example("A variable or a switch.", &["party_stat", variable], json!({ "default": 1 }));
        }
        text
    }
}
