//! Warnings of icons that name no built-in picture.

use delvekit_engine::def::near_miss;

use super::Linter;
use crate::fault::MOST_SUGGESTIONS;
use crate::source::is_icon_name;
use crate::tree::{Node, SETTINGS};

/// The names of the web app's built-in pictures, in order. A test of the server keeps it true.
pub fn pictures() -> impl Iterator<Item = &'static str> {
    include_str!("pictures.txt").lines()
}

impl Linter<'_, '_> {
    pub(super) fn icons(&mut self) {
        let root = &self.tree.root;
        let sections = root.entries().filter(|(section, _)| !SETTINGS.contains(section));
        let definitions = sections.flat_map(|(_, section)| section.children());
        let labelled = definitions.flat_map(with_choices).chain(root.get("pack"));
        for icon in labelled.filter_map(|it| it.get("icon")) {
            let Some(name) = icon.text().filter(|it| is_icon_name(it) && !it.is_empty()) else {
                continue;
            };
            if pictures().all(|known| known != name) {
                let known = pictures().take_while(|_| self.faults.count() < MOST_SUGGESTIONS);
                let hint = match near_miss(name, known) {
                    Some(meant) => format!("did you mean `{meant}`?"),
                    None => {
                        "name a built-in picture, or a `.svg` or `.png` file of the pack".into()
                    }
                };
                self.warn(icon.origin, format!("unknown icon `{name}`"), hint);
            }
        }
    }
}

/// A definition, and its options or offers.
fn with_choices(definition: &Node) -> impl Iterator<Item = &Node> {
    let choices = ["options", "offers"].into_iter().filter_map(|key| definition.get(key));
    [definition].into_iter().chain(choices.flat_map(Node::children))
}
