//! The Fluent files agree with each other and with the source.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use delvekit_text::{Language, Phrases};

fn ftl(language: Language) -> String {
    let locales = Path::new(env!("CARGO_MANIFEST_DIR")).join("locales");
    let read = |part| fs::read_to_string(locales.join(part).join(format!("{language}.ftl")));
    ["", "describe", "formula"].map(|part| read(part).unwrap()).concat()
}

fn variables_by_message(language: Language) -> BTreeMap<String, BTreeSet<String>> {
    let (mut messages, mut id) = (BTreeMap::<_, BTreeSet<_>>::new(), String::new());
    for line in ftl(language).lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
        if line.starts_with(|first: char| first.is_ascii_lowercase()) {
            id = line.split(' ').next().unwrap().into();
        }
        let variables = line.split('$').skip(1).map(|rest| rest.split(' ').next().unwrap().into());
        messages.entry(id.clone()).or_default().extend(variables);
    }
    messages
}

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
fn every_file_parses() {
    for &language in Language::ALL {
        let phrases = Phrases::new(language, &ftl(language));
        assert_eq!(phrases.faults(), [""; 0], "{language}");
        assert!(variables_by_message(language).keys().all(|id| phrases.has(id)), "{language}");
    }
}

#[test]
fn both_languages_have_the_same_messages_and_variables() {
    let [english, japanese] = [Language::En, Language::Ja].map(variables_by_message);
    for id in english.keys().chain(japanese.keys()) {
        assert_eq!(english.get(id), japanese.get(id), "{id}");
    }
}

#[test]
fn the_source_uses_exactly_the_messages_that_exist() {
    let used = ids_in_source(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
    let defined: BTreeSet<_> = variables_by_message(Language::En).into_keys().collect();
    let strays: Vec<_> = used.symmetric_difference(&defined).collect();
    assert!(strays.is_empty(), "missing or unused: {strays:?}");
}
