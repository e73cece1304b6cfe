//! Editing a pack's files through forms.

mod bytes;
mod help;
mod layout;
mod naming;
mod sheets;

use std::collections::BTreeMap;

use delvekit_pack::PackSource;
use delvekit_pack::edit::{Edit, Manuscript, Refusal};
use serde_json::{Value, json};

const RULES: &str = r#"# The whole game.
[pack]
id = "duel"
format = 1

[battle]
vital = "life"

[stat]
max_life = { default = 20 }
might = { default = 3 }    # what a blow adds

[pool]
life = { max = "max_life" }

[attack.blow]
damage = "amount"

# The plain attack.
[skill.strike]
target = { side = "enemy" }
actions = [{ do = "damage", attack = "blow", amount = "user.might + 1d6" }]

[creature.knight]
stats = { max_life = 36, might = 4 }
skills = ["strike"]

[creature.squire]
like = "knight"

[encounter.bout]
left = ["knight"]
right = ["squire"]
"#;

/// A pack's files, by their names.
#[derive(Clone, Debug)]
struct Files(BTreeMap<String, Vec<u8>>);

fn path(dotted: &str) -> Vec<String> {
    dotted.split('.').map(str::to_owned).collect()
}

impl Files {
    fn of<T: Into<Vec<u8>>>(files: impl IntoIterator<Item = (&'static str, T)>) -> Self {
        Self(files.into_iter().map(|(name, bytes)| (name.to_owned(), bytes.into())).collect())
    }

    /// The duel, with `more` after it.
    fn duel(more: &str) -> Self {
        Self::of([("rules.toml", format!("{RULES}{more}"))])
    }

    fn manuscript(&self) -> Manuscript {
        Manuscript::new(PackSource::from_files(self.0.clone()).unwrap())
    }

    fn edit(&mut self, edit: Value) -> Result<&mut Self, Refusal> {
        let edit: Edit = serde_json::from_value(edit).unwrap();
        let rewrites = self.manuscript().revise(&[edit], &|name| self.0.get(name).cloned())?;
        self.0.extend(rewrites.into_iter().map(|it| (it.file, it.after)));
        Ok(self)
    }

    fn set(&mut self, at: &str, value: Value) -> &mut Self {
        self.edit(json!({ "do": "set", "path": path(at), "value": value })).unwrap()
    }

    fn remove(&mut self, at: &str) -> Result<&mut Self, Refusal> {
        self.edit(json!({ "do": "remove", "path": path(at) }))
    }

    fn rename(&mut self, at: &str, to: &str) -> Result<&mut Self, Refusal> {
        self.edit(json!({ "do": "rename", "path": path(at), "to": to }))
    }

    fn text(&self, name: &str) -> &str {
        str::from_utf8(&self.0[name]).unwrap()
    }

    #[track_caller]
    fn assert_has(&self, lines: &str) -> &Self {
        let all = self.0.keys().map(|name| self.text(name)).collect::<String>();
        assert!(all.contains(lines), "{lines}\nis not in\n{all}");
        self
    }

    #[track_caller]
    fn assert_loads(&self) -> &Self {
        self.manuscript().loaded().unwrap();
        self
    }
}
