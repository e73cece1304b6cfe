//! Every fault has its Japanese.

use std::collections::BTreeSet;
use std::path::Path;

use delvekit_pack::{Diagnostic, translated};
use delvekit_text::Language;
use proc_macro2::{TokenStream, TokenTree};

use crate::support::load;

/// Where a pack's faults are worded, from this crate's folder.
const SOURCES: [&str; 6] = [
    "src",
    "../engine/src/def/formula",
    "../engine/src/base/number.rs",
    "../dice-core/src/notation/dice.rs",
    "../dice-core/src/table/coverage.rs",
    "../dice/src/system/check.rs",
];
/// These word no faults of a pack.
const OTHER_SOURCES: [&str; 2] = ["src/schema", "src/edit"];
/// Nothing in the statement, field or item that one of these begins is an English fault.
const OTHER_ITEMS: [&str; 6] =
    ["FUNCTIONS", "SPELLINGS", "SPECIMEN", "Localized", "Deserialize", "JsonSchema"];
const NOT_SHOWN: [&str; 5] = ["Object Layer", "on {}", " to ", "do", "expected a number"];
/// The first string that these are given is a noun for `unknown {what}`.
const TAKE_NOUNS: [&str; 4] = ["unknown", "word", "named", "miss"];

/// With nothing in its holes, so that their names are free to change.
fn outline(format: &str) -> String {
    let mut parts = format.split('{');
    let first = parts.next().unwrap().to_owned();
    parts.fold(first, |all, part| match part.split_once('}') {
        Some((hole, rest)) if !hole.contains(' ') => format!("{all}{{}}{rest}"),
        _ => format!("{all}{{{part}"),
    })
}

fn has_english(text: &str) -> bool {
    let mut unquoted = text.split('`').step_by(2);
    unquoted.any(|it| it.as_bytes().windows(2).any(|it| it.iter().all(u8::is_ascii_lowercase)))
}

fn string(token: &TokenTree) -> Option<String> {
    let written = token.to_string();
    let text = written.strip_prefix('"')?.strip_suffix('"')?.replace("\\\"", "\"");
    Some(outline(&text.replace("{{", "{").replace("}}", "}")))
}

fn gather(tokens: TokenStream, found: &mut BTreeSet<String>) {
    let (mut tokens, mut name) = (tokens.into_iter(), String::new());
    let is_end = |it: &TokenTree| it.to_string().starts_with([';', '{']);
    while let Some(token) = tokens.next() {
        match &token {
            TokenTree::Ident(it) if name == "mod" && it == "tests" => return,
            TokenTree::Ident(it) if it == "doc" => return,
            TokenTree::Ident(it) if OTHER_ITEMS.iter().any(|other| it == other) => {
                let is_named_only = |next: TokenTree| next.to_string().starts_with([',', '<', ':']);
                if name == "const" || !tokens.clone().next().is_none_or(is_named_only) {
                    tokens.find(is_end);
                }
            }
            TokenTree::Ident(it) => name = it.to_string(),
            TokenTree::Group(group) => {
                let strings = group.stream().into_iter().filter_map(|it| string(&it));
                match name.as_str() {
                    "decode_ids" | "decode_words" => found.extend(strings),
                    name if TAKE_NOUNS.contains(&name) => found.extend(strings.take(1)),
                    _ => {}
                }
                name.clear();
                gather(group.stream(), found);
            }
            TokenTree::Literal(_) => {
                found.extend(string(&token).filter(|it| it.contains(' ') && has_english(it)));
            }
            TokenTree::Punct(_) => {}
        }
    }
}

fn gather_in(path: &Path, found: &mut BTreeSet<String>) {
    if OTHER_SOURCES.iter().any(|it| path.ends_with(it)) {
    } else if path.is_dir() {
        path.read_dir().unwrap().for_each(|it| gather_in(&it.unwrap().path(), found));
    } else if path.extension().is_some_and(|it| it == "rs") {
        gather(std::fs::read_to_string(path).unwrap().parse().unwrap(), found);
    }
}

/// The group, English and Japanese of each entry.
fn catalogue() -> Vec<(String, String, String)> {
    let files =
        [include_str!("../../locales/ja.toml"), include_str!("../../locales/ja_meanings.toml")];
    let groups: toml::Table = files.concat().parse().unwrap();
    let entries = groups.iter().flat_map(|(group, entries)| {
        let entries = entries.as_table().unwrap().iter();
        entries.map(move |(en, ja)| (group.clone(), en.clone(), ja.as_str().unwrap().to_owned()))
    });
    entries.collect()
}

#[test]
fn the_catalogue_has_every_message_of_the_source_and_no_other() {
    let mut written = BTreeSet::new();
    for source in SOURCES {
        gather_in(&Path::new(env!("CARGO_MANIFEST_DIR")).join(source), &mut written);
    }
    // What starts with a brace is TOML for the user to write.
    written
        .retain(|it| has_english(it) && !it.starts_with("{ ") && !NOT_SHOWN.contains(&it.as_str()));
    let catalogue = catalogue();
    let known = BTreeSet::from_iter(catalogue.iter().map(|it| outline(&it.1)));
    let missing = Vec::from_iter(written.difference(&known));
    assert!(missing.is_empty(), "add these to crates/pack/locales/ja.toml: {missing:#?}");
    let own = catalogue.iter().filter(|it| !["words", "toml"].contains(&it.0.as_str()));
    let stale = Vec::from_iter(own.map(|it| &it.1).filter(|it| !written.contains(&outline(it))));
    assert!(stale.is_empty(), "remove these from crates/pack/locales/ja.toml: {stale:#?}");
}

#[test]
fn each_message_comes_out_in_japanese_with_all_its_values() {
    for (group, english, japanese) in catalogue() {
        let words = Vec::from_iter(outline(&english).split("{}").map(str::to_owned));
        // A meaning is no format string, whatever braces it shows.
        if words.len() == 1 || english.contains("{rating}") {
            assert_eq!(translated(&english, Language::Ja), japanese);
            continue;
        }
        let values = Vec::from_iter((1..words.len()).map(|it| format!("7{it}7")));
        let filled = words.iter().zip(values.iter().map(String::as_str).chain([""]));
        let message = String::from_iter(filled.flat_map(|(words, value)| [words, value]));
        let shown = translated(&message, Language::Ja);
        let mut rest = shown.clone();
        values.iter().for_each(|value| rest = rest.replace(value, "{}"));
        assert_eq!(rest, outline(&japanese), "{english}");
        let is_repeated = english.contains("{0}") || english.matches("{by}").count() == 2;
        let has_all = values.iter().all(|it| shown.contains(it));
        assert!(has_all || is_repeated || group == "toml", "{english}: {shown}");
    }
}

#[test]
fn what_the_forms_say_is_in_japanese_and_apart_from_the_faults() {
    let forms = delvekit_pack::schema::forms(Language::Ja);
    let (mut waiting, mut said) = (vec![&forms], BTreeSet::new());
    while let Some(json) = waiting.pop() {
        said.extend(["meaning", "summary", "others"].iter().filter_map(|key| json[key].as_str()));
        waiting.extend(json.as_array().into_iter().flatten());
        waiting.extend(json.as_object().into_iter().flat_map(|it| it.values()));
    }
    said.remove("");
    assert_eq!(
        Vec::from_iter(
            said.iter().filter(|it| it.is_ascii() || has_english(&it.replace("Tiled", "")))
        ),
        [&""; 0]
    );
    let meanings = catalogue().into_iter().filter(|it| it.0 == "meanings").map(|it| it.2);
    let meanings = BTreeSet::from_iter(meanings);
    said.retain(|&it| !meanings.contains(it));
    assert!(said.is_empty(), "move these to crates/pack/locales/ja_meanings.toml: {said:#?}");
}

/// Names that Japanese keeps as they are.
const KEPT: [&str; 6] = ["delvekit", "Tiled", "Unicode", "--allow", "Base64", "zlib、gzip、zstd"];

#[track_caller]
pub(crate) fn assert_has_japanese(fault: &Diagnostic) {
    let japanese = fault.in_language(Language::Ja);
    for text in [japanese.message()].into_iter().chain(japanese.hint()) {
        let rest = KEPT.iter().fold(text.to_owned(), |rest, name| rest.replace(name, ""));
        assert!(!has_english(&rest), "{fault}\n{japanese}");
    }
}

#[test]
fn a_fault_is_shown_in_japanese_with_the_names_of_the_pack_untouched() {
    let faults = load("skill.sill = {}\ncreature.rat.skills = ['skill']").unwrap_err();
    let japanese = faults.in_language(Language::Ja);
    let shown = japanese.to_string();
    assert!(
        shown.starts_with("エラー: `skill` というスキルはありません\n --> pack.toml:2:25"),
        "{shown}"
    );
    assert!(shown.ends_with("^^^^^ `sill` の間違いではありませんか？"), "{shown}");
    assert_eq!(japanese.in_language(Language::En).to_string(), faults.to_string());
}

#[test]
fn phrases_within_phrases_are_translated_too() {
    let cases = [
        ("skill.a.cooldown = -1", "0～1000000の整数が必要ですが、-1が書かれています"),
        ("skill.a.when = '1 +'", "数値、名前、`(` のいずれかが必要です"),
        ("item = { a.like = 'b', b.like = 'a' }", "`like` が循環しています: `a` → `b` → `a`"),
        ("a = [1 2]", "TOMLとして読めません: 文字列は引用符で囲んでください（書けるもの: 文字列）"),
        ("table.a = { dice = '1D6', rows = [{ roll = 1 }] }", "出目2～6に当たる行がありません"),
    ];
    for (text, message) in cases {
        assert_eq!(
            load(text).unwrap_err().as_slice()[0].in_language(Language::Ja).message(),
            message
        );
    }
}

#[test]
fn a_failed_test_tells_its_refusal_and_its_log_in_japanese() {
    let pack = load(
        "creature.a = {}\nskill.b = {}
        test.t = { left = ['a'], right = ['a'], steps = [{ use = 'b' }, { expect = 'true' }] }",
    );
    let result = pack.unwrap().run_tests().next().unwrap();
    assert_has_japanese(result.failure().unwrap());
    assert!(result.failure().unwrap().in_language(Language::Ja).notes()[0].starts_with("経過:\n"));
}
