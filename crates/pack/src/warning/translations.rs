//! Warnings of text that lacks one of the pack's two languages.

use super::Linter;
use crate::tree::{Node, Value};

impl Linter<'_, '_> {
    /// A pack in one language is whole as it is. One in two should have everything in both.
    pub(super) fn translations(&mut self) {
        let mut texts = Vec::new();
        let sections = self.tree.root.entries().filter(|(section, _)| *section != "test");
        sections.for_each(|(_, section)| find_texts(section, &mut texts));
        texts.retain(|(_, text)| text.origin.file >= self.tree.first_own_file);
        let has = |text: &Node, language| {
            text.get(language).is_some() || language == "en" && text.text().is_some()
        };
        // Plain text may be in any language.
        let is_used = |language| texts.iter().any(|(_, text)| text.get(language).is_some());
        if !(is_used("en") && is_used("ja")) {
            return;
        }
        for &(key, text) in &texts {
            for (code, language) in [("en", "English"), ("ja", "Japanese")] {
                if !has(text, code) {
                    let hint = "the pack is in two languages, so give both `en` and `ja`";
                    self.warn(text.origin, format!("this `{key}` has no {language}"), hint);
                }
            }
        }
    }
}

/// Adds each value that players read, with its key.
fn find_texts<'n>(node: &'n Node, texts: &mut Vec<(&'n str, &'n Node)>) {
    if let Value::List(items) = &node.value {
        items.iter().for_each(|item| find_texts(item, texts));
    }
    for (key, value) in node.entries() {
        let is_text = value.text().is_some() || value.get("en").or(value.get("ja")).is_some();
        match key {
            "name" | "about" | "text" if is_text => texts.push((key, value)),
            "stats" | "add" | "percent" | "scale" | "cost" => {}
            _ => find_texts(value, texts),
        }
    }
}
