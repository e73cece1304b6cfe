//! The ids that a sheet's words stand for, however they are capitalised and spaced.

use std::collections::HashMap;

use delvekit_dice::table::spelling;

use super::subject::Subject;
use crate::tree::Node;

/// The sections whose ids are the keys of tables in other definitions.
const KEYED: [&str; 8] =
    ["stat", "party_stat", "card_stat", "pool", "party_pool", "guild_pool", "item", "pile"];

/// The TOML and sheets that a sheet's headings and name are matched against.
#[derive(Clone, Copy, Default)]
pub(crate) struct Known<'n> {
    /// Its own pack so far, and then those that it extends.
    pub(crate) earlier: &'n [&'n Node],
    /// The packs that extend its own, which may declare a stat that it gives.
    pub(crate) later: &'n [Node],
}

impl<'n> Known<'n> {
    pub(super) fn roots(self) -> impl Iterator<Item = &'n Node> {
        self.earlier.iter().copied().chain(self.later)
    }
}

/// The id that a sheet's name stands for.
pub(super) fn id_like(name: &str, subject: Subject, known: Known) -> String {
    Ids::of(subject.section(), known.earlier).matching(name)
}

/// Some ids, by how they [`fold`].
#[derive(Default)]
pub(super) struct Ids<'n>(HashMap<String, Vec<&'n str>>);

impl<'n> Ids<'n> {
    pub(super) fn of(section: &str, known: &[&'n Node]) -> Self {
        let sections = known.iter().filter_map(|root| root.get(section));
        Self::new(sections.flat_map(Node::entries).map(|(id, _)| id))
    }

    /// What the keys of a table such as `cost` or `add` can be, and the parameters of actions.
    pub(super) fn of_keys(known: Known<'n>) -> Self {
        let sections = |names: &'static [&str]| {
            known.roots().flat_map(move |root| names.iter().filter_map(|name| root.get(name)))
        };
        let definitions = sections(&["attack", "routine", "table"]).flat_map(Node::children);
        let parameters = definitions.filter_map(|it| it.get("parameters"));
        Self::new(sections(&KEYED).chain(parameters).flat_map(Node::entries).map(|(id, _)| id))
    }

    /// The members of every list.
    pub(super) fn of_members(known: Known<'n>) -> Self {
        Self::new(known.roots().flat_map(members))
    }

    fn new(all: impl Iterator<Item = &'n str>) -> Self {
        let mut ids = HashMap::<_, Vec<_>>::new();
        all.for_each(|id| ids.entry(fold(id)).or_default().push(id));
        Self(ids)
    }

    pub(super) fn has(&self, text: &str) -> bool {
        self.0.contains_key(&fold(text))
    }

    /// The one that `text` means, or else `text` made into an id.
    pub(super) fn matching(&self, text: &str) -> String {
        match self.0.get(&fold(text)).map_or(&[][..], Vec::as_slice) {
            [] => words(text).join("_"),
            [first, others @ ..] if others.iter().all(|other| other == first) => {
                (*first).to_owned()
            }
            _ => text.to_owned(),
        }
    }
}

/// The members of a pack's lists.
pub(crate) fn members(root: &Node) -> impl Iterator<Item = &str> {
    let lists = root.get("list").into_iter().flat_map(Node::children);
    lists.flat_map(Node::items).filter_map(Node::text)
}

/// What is left of a heading without its case, width, spaces and signs: `Max Life (%)` is `maxlife`.
pub(super) fn fold(text: &str) -> String {
    words(text).concat()
}

pub(super) fn words(text: &str) -> Vec<String> {
    let plain = spelling::plain(text).to_lowercase();
    let words = plain.split(|letter: char| !letter.is_alphanumeric());
    words.filter(|word| !word.is_empty()).map(str::to_owned).collect()
}
