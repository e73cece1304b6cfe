//! Ids made from names.

use std::collections::HashSet;

const MOST_LETTERS: usize = 40;

/// Ids that must differ from each other.
#[derive(Debug)]
pub(crate) struct Namespace(HashSet<String>);

impl Namespace {
    pub(crate) fn without(reserved: impl IntoIterator<Item = String>) -> Self {
        Self(reserved.into_iter().collect())
    }

    /// An id as near to `name` as is free. `kind` and `number` make up for what the name lacks.
    pub(crate) fn claim(&mut self, name: &str, kind: &str, number: usize) -> String {
        let mut id = match slug(name) {
            slug if slug.is_empty() => format!("{kind}_{number}"),
            slug if slug.starts_with(char::is_numeric) => format!("{kind}_{slug}"),
            slug => slug,
        };
        while !self.0.insert(id.clone()) {
            id = format!("{id}_{number}");
        }
        id
    }
}

fn slug(name: &str) -> String {
    let name: String = name.chars().filter(|it| !"'’".contains(*it)).take(MOST_LETTERS).collect();
    let name = name.to_lowercase();
    let words = name.split(|letter: char| !letter.is_alphanumeric()).filter(|it| !it.is_empty());
    words.collect::<Vec<_>>().join("_")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_name_gives_an_id_of_its_own() {
        let mut ids = Namespace::without(["not".to_owned()]);
        let names = ["Ogre's Club +1", "ファイアー", "", "2nd Wind", "Not", "ogres club 1", "---"];
        let claimed = (1..).zip(names).map(|(number, name)| ids.claim(name, "skill", number));
        assert_eq!(
            claimed.collect::<Vec<_>>().join(" "),
            "ogres_club_1 ファイアー skill_3 skill_2nd_wind not_5 ogres_club_1_6 skill_7"
        );
    }
}
