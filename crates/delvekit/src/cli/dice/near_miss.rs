//! Guessing which name was meant.

/// A name longer than this is no slip of the fingers, and would be slow to compare.
const LONGEST: usize = 100;

/// How what was typed resembles a name, the closest first. Case and punctuation never count.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Likeness {
    Same,
    Part,
    Slips(usize),
    /// As `sw25` is of `swordworld25`.
    Abbreviation,
}

impl Likeness {
    fn of(typed: &str, name: &str) -> Option<Self> {
        let first = typed.chars().next().filter(|_| typed.len().max(name.len()) <= LONGEST)?;
        let mut letters = name.chars();
        let is_in_order = typed.chars().all(|letter| letters.any(|it| it == letter));
        match strsim::osa_distance(typed, name) {
            0 => Some(Self::Same),
            _ if name.contains(typed) => Some(Self::Part),
            slips if slips <= typed.chars().count().div_ceil(3).min(4) => Some(Self::Slips(slips)),
            _ => (is_in_order && name.starts_with(first)).then_some(Self::Abbreviation),
        }
    }
}

/// The names in `known` that are the most like `typed`, if any is like it at all.
pub(super) fn near_misses<'k>(typed: &str, known: &[&'k str]) -> Vec<&'k str> {
    let typed = plain(typed);
    let rated = |&name| Some((Likeness::of(&typed, &plain(name))?, name));
    let near: Vec<(_, &str)> = known.iter().filter_map(rated).collect();
    let closest = near.iter().map(|&(likeness, _)| likeness).min();
    near.into_iter().filter(|it| Some(it.0) == closest).map(|(_, name)| name).collect()
}

/// Names as a sentence has them.
pub(super) fn quoted(names: &[&str]) -> String {
    names.iter().map(|name| format!("`{name}`")).collect::<Vec<_>>().join(", ")
}

fn plain(name: &str) -> String {
    name.to_lowercase().replace(|letter: char| !letter.is_alphanumeric(), "")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_same_letters_beat_a_part_which_beats_a_slip() {
        let known = ["Marsh", "Marsh Night", "Harsh"];
        assert_eq!(near_misses("marsh", &known), ["Marsh"]);
        assert_eq!(near_misses("mars", &known), ["Marsh", "Marsh Night"]);
        assert_eq!(near_misses("hrash", &known), ["Harsh"]);
        assert!(near_misses("desert", &known).is_empty() && near_misses("?", &known).is_empty());
    }
}
