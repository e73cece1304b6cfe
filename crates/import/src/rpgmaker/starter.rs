//! The `pack.toml` that belongs to the user.

use serde_json::{Value, json};

use super::{GENERATED, Import};
use crate::Text;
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
    /// `worded` picks their language.
    pub fn starter(&self, id: &str, worded: impl Fn(Text) -> String) -> String {
        let Examples { title, party, item, gear, enemy, variable } = &self.examples;
        let (mut head, name) = (Document::default(), unless_empty(title.as_str()));
        head.table(
            &["pack"],
            &json!({ "id": id, "format": 1, "extends": [GENERATED], "name": name }),
        );
        let preface = worded(text!(
            "# This file is yours: importing again keeps it. What it says overrides `{GENERATED}/`.\n\
             # To try an example, take the `#` off its lines.",
            "# このファイルは自由に編集できます。再インポートしても残り、`{GENERATED}/` より優先されます。\n\
             # 例を試すには、その行の先頭の `#` を消してください。",
        ));
        let mut text = format!("{preface}\n{}", head.text());
        let mut example = |about: Text, path: &[&str], body: Value| {
            let mut example = Document::default();
            example.table(path, &body);
            text += &format!("\n## {}\n", worded(about));
            text.extend(example.text().lines().skip(1).map(|line| format!("# {line}\n")));
        };
        example(
            text!("The party's level.", "パーティのレベル。"),
            &["stat", "party_level"],
            json!({ "default": 10 }),
        );
        let bag = item.as_ref().map(|item| json!([{ "item": item, "count": 3 }]));
        let troop = json!({ "left": party, "items": bag });
        example(
            text!(
                "Who fights every troop, and their items.",
                "すべての敵グループと戦うメンバーと、所持アイテム。"
            ),
            &["encounter", "troop"],
            troop,
        );
        if let Some(actor) = party.first() {
            example(
                text!("An actor's equipment.", "アクターの装備。"),
                &["creature", actor],
                json!({ "items": gear }),
            );
        }
        if let Some(enemy) = enemy {
            example(
                text!("A change to an enemy.", "敵キャラの変更。"),
                &["creature", enemy],
                json!({ "stats": { "mhp": 300 } }),
            );
        }
        if let Some(variable) = variable {
            example(
                text!("A variable or a switch.", "変数やスイッチ。"),
                &["party_stat", variable],
                json!({ "default": 1 }),
            );
        }
        text
    }
}
