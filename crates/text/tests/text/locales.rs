//! The Fluent files agree with each other and with the source.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use delvekit_text::{Locales, Localized, locales};

static LOCALES: Locales = locales!(
    "../../locales",
    "../../locales/describe",
    "../../locales/formula",
    "../../locales/cards"
);

/// Every message id has a hyphen, and no other string in the source looks like one.
fn ids_in_source(path: &Path) -> BTreeSet<String> {
    if path.is_dir() {
        let entries = fs::read_dir(path).unwrap();
        return entries.flat_map(|entry| ids_in_source(&entry.unwrap().path())).collect();
    }
    let is_word = |word: &str| !word.is_empty() && word.bytes().all(|it| it.is_ascii_lowercase());
    let is_id = |text: &&str| text.contains('-') && text.split('-').all(is_word);
    fs::read_to_string(path).unwrap().split('"').filter(is_id).map(String::from).collect()
}

#[test]
fn both_languages_parse_and_have_the_same_messages_and_variables() {
    assert_eq!(LOCALES.faults(), [""; 0]);
}

#[test]
fn a_missing_message_or_variable_is_a_fault_and_so_is_a_broken_entry() {
    let faults = |ja, en| Locales::new(Localized { ja, en }).faults();
    assert_eq!(faults("a = {$n}個", "a = { $n ->\n  *[other] some\n}"), [""; 0]);
    assert_eq!(faults("a = あ", "a = A\nb = B"), ["the languages disagree about `b`"]);
    assert_eq!(faults("a = { $x }", "a = { $y }"), ["the languages disagree about `a`"]);
    assert!(faults("a = {", "a = A")[0].starts_with("ja: "));
}

#[test]
fn the_source_uses_exactly_the_messages_that_exist() {
    let used = ids_in_source(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
    let defined: BTreeSet<_> = LOCALES.ids().into_iter().map(String::from).collect();
    let strays: Vec<_> = used.symmetric_difference(&defined).collect();
    assert!(strays.is_empty(), "missing or unused: {strays:?}");
}
