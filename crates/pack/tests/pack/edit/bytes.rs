//! Any edit changes its value and no other byte, however the file is laid out.

use std::ops::Range;

use delvekit_pack::edit::copy_of_bundled;
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};
use toml::de::{DeTable, DeValue};

use super::Files;

fn plain() -> impl Strategy<Value = Value> {
    prop_oneof![
        (-99..99).prop_map(Value::from),
        (1..9).prop_map(|it| json!(f64::from(it) + 0.25)),
        any::<bool>().prop_map(Value::from),
        "[ab#=,騎'\"\\\\\n \\]}]{0,6}".prop_map(Value::from),
    ]
}

fn table(inner: impl Strategy<Value = Value>) -> impl Strategy<Value = Value> {
    prop::collection::vec(("[a-e]|name|名|a\\.b|7", inner), 0..4).prop_map(Value::from_iter)
}

fn value() -> impl Strategy<Value = Value> {
    plain().prop_recursive(3, 12, 3, |inner| {
        prop_oneof![
            table(inner.clone()),
            prop::collection::vec(table(inner.clone()), 0..4).prop_map(Value::from),
            prop::collection::vec(inner, 0..4).prop_map(Value::from),
        ]
    })
}

/// Writes TOML in every way that it can be, as some throws of a die say.
struct Scribe {
    throws: std::iter::Cycle<std::vec::IntoIter<u8>>,
    text: String,
}

impl Scribe {
    fn pick<'w>(&mut self, ways: &[&'w str]) -> &'w str {
        ways[usize::from(self.throws.next().unwrap()) % ways.len()]
    }

    fn key(keys: &[&str]) -> String {
        let quoted = |key: &&str| if key.len() == 1 { key.to_string() } else { format!("'{key}'") };
        keys.iter().map(quoted).collect::<Vec<_>>().join(".")
    }

    fn inline(&mut self, value: &Value) -> String {
        let (brackets, members): (_, Vec<_>) = match value {
            Value::Array(items) => (['[', ']'], items.iter().map(|it| self.inline(it)).collect()),
            Value::Object(keys) => {
                (['{', '}'], keys.iter().flat_map(|(key, it)| self.pairs(&[key], it)).collect())
            }
            plain => return plain.to_string(),
        };
        let gap = self.pick(&["", " ", "\n  ", " # note, ]\n  "]);
        let comma = if members.is_empty() { "" } else { self.pick(&["", ","]) };
        format!(
            "{}{gap}{}{comma}{gap}{}",
            brackets[0],
            members.join(&format!(",{gap}")),
            brackets[1]
        )
    }

    /// One pair, or one with dotted keys for each value in a table.
    fn pairs(&mut self, keys: &[&str], value: &Value) -> Vec<String> {
        match value
            .as_object()
            .filter(|it| !it.is_empty() && self.pick(&["dots", "", ""]) == "dots")
        {
            Some(table) => table
                .iter()
                .flat_map(|(key, it)| self.pairs(&[keys, &[key]].concat(), it))
                .collect(),
            None => vec![format!(
                "{}{}{}",
                Self::key(keys),
                self.pick(&[" = ", "="]),
                self.inline(value)
            )],
        }
    }

    fn block(&mut self, keys: &[&str], table: &Value) {
        let (mut lines, mut later) = (Vec::new(), Vec::new());
        for (key, value) in table.as_object().unwrap() {
            let has_tables = value
                .as_array()
                .is_some_and(|it| !it.is_empty() && it.iter().all(Value::is_object));
            match (value.is_object() || has_tables)
                && self.pick(&["header", "header", ""]) == "header"
            {
                true => later.push(([keys, &[key]].concat(), value)),
                false => lines.extend(self.pairs(&[key], value)),
            }
        }
        // This parts the lines of a dotted table.
        if self.pick(&["shuffle", ""]) == "shuffle" && !lines.is_empty() {
            lines.rotate_left(1);
        }
        for line in lines {
            let [before, after] = [&["", "", "  ", "# above\n"], &["", "", " # beside", "\n"]]
                .map(|it| self.pick(it));
            self.text += &format!("{before}{line}{after}\n");
        }
        for (keys, value) in later {
            let (header, above) = (Self::key(&keys), self.pick(&["", "\n", "\n# about it\n"]));
            for table in value.as_array().map_or(std::slice::from_ref(value), |it| it) {
                let is_implied = value.is_object() && self.pick(&["implied", ""]) == "implied";
                let (start, length) =
                    (self.text.len(), self.text.len() + above.len() + header.len() + 3);
                let header = if value.is_array() { format!("[{header}]") } else { header.clone() };
                self.text += &format!("{above}[{header}]\n");
                self.block(&keys, table);
                if is_implied && self.text[length..].trim_start().starts_with('[') {
                    self.text.replace_range(start..length, "");
                }
            }
        }
    }
}

/// As the loader does, it takes either line ending for a line feed.
fn read(text: &str) -> Value {
    let text = text.replace("\r\n", "\n");
    json!(text.parse::<toml::Table>().unwrap_or_else(|error| panic!("{error}\n{text}")))
}

/// The path of each value below the definitions, with that of each definition.
fn paths(value: &Value, path: Vec<String>, all: &mut Vec<Vec<String>>) {
    let keys = value.as_object().into_iter().flatten().map(|(key, it)| (key.clone(), it));
    let items =
        value.as_array().into_iter().flatten().zip(0..).map(|(it, at)| (format!("{at}"), it));
    keys.chain(items).for_each(|(step, inner)| paths(inner, [&path[..], &[step]].concat(), all));
    all.extend((path.len() >= 2 && path[0] != "pack").then_some(path));
}

fn at<'v>(root: &'v mut Value, path: &[String]) -> &'v mut Value {
    root.pointer_mut(&path.iter().map(|step| format!("/{step}")).collect::<String>()).unwrap()
}

/// The bytes of the value at `path`, as the TOML library has them.
fn span(text: &str, path: &[String]) -> Range<usize> {
    let root = DeTable::parse(text).unwrap();
    let inner = |value: &'_ toml::Spanned<DeValue<'_>>, step: &String| match value.get_ref() {
        DeValue::Array(_) => Err(step.parse::<usize>().unwrap()),
        _ => Ok(()),
    };
    let walk =
        path[1..].iter().fold(&root.get_ref()[&*path[0]], |value, step| match inner(value, step) {
            Err(place) => &value.get_ref()[place],
            Ok(()) => &value.get_ref()[step.as_str()],
        });
    walk.span()
}

/// Whether `short` is `long` with one run of bytes left out.
fn lacks_one_run(short: &str, long: &str) -> bool {
    let alike = |(one, other): &(u8, u8)| one == other;
    let start = short.bytes().zip(long.bytes()).take_while(alike).count();
    start + short.bytes().rev().zip(long.bytes().rev()).take_while(alike).count() >= short.len()
}

/// Makes one edit to the file `name`, and checks what it did to the values and to the bytes.
fn check(mut files: Files, name: &str, (place, deed, new): (Index, u8, Value)) {
    let old = files.text(name).to_owned();
    let (mut wanted, mut all) = (read(&old), Vec::new());
    paths(&wanted, Vec::new(), &mut all);
    let Some(mut path) = (!all.is_empty()).then(|| place.get(&all).clone()) else { return };
    let (there, bytes) = (at(&mut wanted, &path), span(&old, &path));
    let is_one_piece =
        old[bytes.clone()].parse::<toml::Value>().is_ok_and(|it| json!(it) == *there);
    let stays_within = |text: &str| {
        is_one_piece && text.starts_with(&old[..bytes.start]) && text.ends_with(&old[bytes.end..])
    };
    let keeps_the_rest: Box<dyn Fn(&str) -> bool> = match (deed, there) {
        (0, Value::Array(items)) if items.len() > 1 => {
            let places = [place.index(items.len() - 1) + 1, 0];
            items.swap(places[0], places[1]);
            files.edit(json!({ "do": "swap", "path": path, "places": places })).unwrap();
            let sorted = |text: &str| {
                Vec::from_iter(
                    std::collections::BinaryHeap::from_iter(text.bytes()).into_sorted_vec(),
                )
            };
            Box::new({
                let old = sorted(&old);
                move |text| sorted(text) == old
            })
        }
        (1, there @ (Value::Array(_) | Value::Object(_))) => {
            // What is not a table cannot join those under headers, so such a list is written anew.
            let is_rewritten = there.is_array() && !is_one_piece && !new.is_object();
            match there {
                Value::Array(items) => {
                    (path.push(items.len().to_string()), items.push(new.clone()))
                }
                table => (path.push("fresh".into()), table["fresh"] = new.clone()),
            };
            files.edit(json!({ "do": "set", "path": path, "value": new })).unwrap();
            let old = &old;
            Box::new(move |text| lacks_one_run(old, text) || stays_within(text) || is_rewritten)
        }
        (2, _) if path.len() > 2 => {
            let (last, parent) = path.split_last().unwrap();
            let left = match at(&mut wanted, parent) {
                Value::Array(items) => (items.remove(last.parse().unwrap()), items.len()).1,
                table => table.as_object_mut().map(|it| (it.remove(last), it.len()).1).unwrap(),
            };
            files.edit(json!({ "do": "remove", "path": path })).unwrap();
            let old = &old;
            Box::new(move |text| lacks_one_run(text, old) || !is_one_piece || left == 0)
        }
        (_, there) => {
            *there = new.clone();
            files.edit(json!({ "do": "set", "path": path, "value": new })).unwrap();
            Box::new(move |text| stays_within(text) || !is_one_piece)
        }
    };
    let text = files.text(name);
    assert_eq!(read(text), wanted, "at {path:?} of\n{old}\nwhich became\n{text}");
    assert!(keeps_the_rest(text), "at {path:?} of\n{old}\nwhich became\n{text}");
}

fn config(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(22);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

proptest! {
    #![proptest_config(config(1500))]

    #[test]
    fn an_edit_changes_its_value_and_no_other_byte_in_any_layout(
        sections in [table(table(value())), table(table(value()))],
        throws in prop::collection::vec(any::<u8>(), 61),
        ending in prop::sample::select(&["\n", "\r\n"][..]),
        edit in (any::<Index>(), 0..5_u8, value()),
    ) {
        let mut scribe = Scribe { throws: throws.into_iter().cycle(), text: String::new() };
        scribe.block(&[], &json!({ "skill": sections[0], "item": sections[1] }));
        let text = scribe.text.replace('\n', ending);
        check(Files::of([("a.toml", text), ("pack.toml", "[pack]".into())]), "a.toml", edit);
    }
}

proptest! {
    #![proptest_config(config(100))]

    #[test]
    fn an_edit_changes_its_value_and_no_other_byte_in_a_bundled_pack(
        pack in prop::sample::select(&["arena", "cookbook", "percentile", "skirmish", "saga"][..]),
        file in any::<Index>(),
        edit in (any::<Index>(), 0..5_u8, plain()),
    ) {
        let files = copy_of_bundled(pack, "mine").unwrap();
        let name = file.get(&files).0.clone();
        check(Files(files.into_iter().map(|(name, text)| (name, text.into())).collect()), &name, edit);
    }
}
