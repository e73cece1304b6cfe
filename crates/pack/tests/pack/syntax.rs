//! A slip in TOML is one fault, where it was made.

use std::ops::Range;

use delvekit_pack::{Diagnostics, Pack, PackSource};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::japanese::assert_has_japanese;
use crate::support::load;

fn faults(text: &str) -> Vec<String> {
    let faults = load(text).unwrap_err();
    let shown = faults.as_slice().iter().map(|it| {
        let (_, line, column) = it.location().unwrap();
        format!("{line}:{column} {}", it.message().trim_start_matches("not valid TOML: "))
    });
    shown.collect()
}

const REST: &str = "\n[creature.rat]\nskills = [\"bite\"]\n\n[encounter.den]\nright = [\"rat\"]\n";

#[test]
fn what_is_never_closed_is_one_fault_where_it_opens() {
    let cases = [
        ("[skill.bite\ncooldown = 1", "1:1", "["),
        ("[skill.bite]\ntags = [\"a\"\ncooldown = 1", "2:8", "["),
        ("[skill.bite]\ntarget = { side = \"enemy\"\ncooldown = 1", "2:10", "{"),
        ("[skill.bite]\ntarget = { side = \"enemy\",", "2:10", "{"),
        ("[skill.bite]\nactions = [\n  { do = \"hide\" },\ncooldown = 1", "2:11", "["),
        ("[skill.bite]\nactions = [\n  { do = \"hide\",\n  { do = \"hide\" },\n]", "3:3", "{"),
        ("[skill.bite]\nx = [\n  [1, 2,\n  [3, 4],\n]", "3:3", "["),
        ("[skill.bite]\nactions = [\n  { do = \"heal, to = \"user\" },\n]", "3:10", "\""),
        ("[skill.bite]\nname = 'Bite", "2:8", "'"),
        ("[skill.bite]\nabout = \"\"\"\nOw\nname = \"\"\"\nBite\n\"\"\"", "2:9", "\"\"\""),
        ("[[skill.bite.actions]\ndo = \"hide\"", "1:1", "["),
        ("skill = { bite = {}", "1:9", "{"),
    ];
    for (text, place, mark) in cases {
        let expected = format!("{place} this `{mark}` is never closed");
        assert_eq!(faults(&format!("{text}{REST}")), [expected], "{text}");
    }
}

#[test]
fn a_bracket_that_closes_nothing_is_one_fault() {
    let cases = [
        ("skill.bite]\ncooldown = 1", "1:11", "]"),
        ("[skill.bite]]\ncooldown = 1", "1:13", "]"),
        ("[skill.bite]\nname = en = 'Bite' }", "2:20", "}"),
        ("[skill.bite]\nactions = [\n  { do = 'hide' },\n  do = 'hide' },\n]", "4:15", "}"),
    ];
    for (text, place, mark) in cases {
        let expected = format!("{place} this `{mark}` closes nothing");
        assert_eq!(faults(&format!("{text}{REST}")), [expected], "{text}");
    }
}

#[test]
fn a_full_width_sign_is_blamed_only_outside_a_string() {
    let hint = |text| load(text).unwrap_err().as_slice()[0].hint().map(str::to_owned);
    assert_eq!(hint("a = { en = \"Box\" ja = \"箱（小）\" }"), None);
    assert_eq!(hint("a = [\"箱\"、\"袋\"]").unwrap(), "`、` (U+3001) should be `,`");
}

#[test]
fn two_slips_are_two_faults_and_an_unrelated_one_still_shows() {
    let text =
        "[skill.bite]\ntags = [\"a\"\n[skill.claw\n[creature.rat]\nskills = [\"claw\", \"howl\"]";
    let unclosed = |place| format!("{place} this `[` is never closed");
    assert_eq!(
        faults(text),
        [unclosed("2:8"), unclosed("3:1"), "5:20 unknown skill `howl`".into()]
    );
}

#[test]
fn a_slip_in_extends_is_not_also_a_missing_pack_and_all_that_it_defines() {
    let text = "[pack]\nid = 'a'\nextends = ['base'\nformat = 1\n[creature.a]\nstats.max_life = 3";
    let loaded = PackSource::from_files([("a.toml".into(), text.into())]).and_then(Pack::load);
    assert_eq!(loaded.unwrap_err().as_slice().len(), 1);
}

/// The files of a bundled pack, of which one is changed.
fn load_changed(
    files: &[String],
    file: usize,
    bytes: Range<usize>,
    new: &str,
) -> Option<Diagnostics> {
    let mut files = files.to_vec();
    files[file].replace_range(bytes, new);
    let named = files.into_iter().enumerate().map(|(it, text)| (format!("{it}.toml"), text.into()));
    PackSource::from_files(named).and_then(Pack::load).err()
}

fn files_of(id: &str) -> Vec<String> {
    let folder = std::fs::read_dir(format!("{}/packs/{id}", env!("CARGO_MANIFEST_DIR"))).unwrap();
    let mut paths = Vec::from_iter(folder.map(|entry| entry.unwrap().path()));
    paths.sort();
    paths.iter().map(|path| std::fs::read_to_string(path).unwrap()).collect()
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 200, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default()
    })]

    #[test]
    fn a_bundled_pack_without_any_one_bracket_or_quote_has_one_fault(
        id in prop::sample::select(&["saga", "skirmish", "gambit", "percentile"][..]),
        [file, place] in any::<[prop::sample::Index; 2]>(),
    ) {
        let files = files_of(id);
        let file = file.index(files.len());
        let marks = Vec::from_iter(files[file].match_indices(['[', ']', '{', '}', '"']));
        let &(at, mark) = place.get(&marks);
        let mut text = files[file].clone();
        text.remove(at);
        // It may have stood in a comment or a text.
        prop_assume!(text.parse::<toml::Table>().is_err());
        let faults = load_changed(&files, file, at..at + 1, "").unwrap();
        let [fault] = faults.as_slice() else { panic!("without {mark} at {at}: {faults}") };
        assert_has_japanese(fault);
        let (line, rest) = (text[..at].split('\n').count(), text[..at].rsplit('\n').next().unwrap());
        // A bracket that starts its line closes one that is further up.
        let is_of_one_line = mark == "}" && rest.matches('{').count() > rest.matches('}').count();
        prop_assert!(!is_of_one_line || fault.location().unwrap().1 == line, "{line}: {fault}");
    }

    #[test]
    fn whatever_a_wrong_key_or_value_brings_is_in_japanese(
        id in prop::sample::select(&["saga", "skirmish", "gambit", "percentile"][..]),
        [file, place] in any::<[prop::sample::Index; 2]>(),
        new in prop::sample::select(&["zz", "-1", "true", "[]", "{}", "a b", "0x", "\\", ",", ""][..]),
    ) {
        let files = files_of(id);
        let file = file.index(files.len());
        let text = &files[file];
        let words = text.split(|it: char| !it.is_ascii_alphanumeric()).filter(|it| !it.is_empty());
        let word = *place.get(&Vec::from_iter(words));
        let start = word.as_ptr().addr() - text.as_ptr().addr();
        let faults = load_changed(&files, file, start..start + word.len(), new);
        // What a list of the pack is called stands in a message as a noun.
        let is_of_a_list = |message: &str| message.starts_with("unknown element");
        let faults = faults.iter().flat_map(Diagnostics::as_slice);
        faults.filter(|it| !is_of_a_list(it.message())).for_each(assert_has_japanese);
    }
}
