//! Makes edits to any file. The first three bytes pick a value and what is done to it.
#![no_main]

use delvekit::text::Language;
use delvekit_pack::PackSource;
use delvekit_pack::edit::{Duel, Edit, Manuscript};
use serde_json::{Value, json};

fn manuscript(file: &[u8]) -> Option<Manuscript> {
    PackSource::from_files([("pack.toml".into(), file.into())]).ok().map(Manuscript::new)
}

fn collect(value: &Value, path: Vec<String>, all: &mut Vec<(Vec<String>, Value)>) {
    let keys = value.as_object().into_iter().flatten().map(|(key, it)| (key.clone(), it));
    let items =
        value.as_array().into_iter().flatten().zip(0..).map(|(it, at)| (format!("{at}"), it));
    keys.chain(items).for_each(|(step, inner)| collect(inner, [&path[..], &[step]].concat(), all));
    all.push((path, value.clone()));
}

fn attempt([place, other, deed]: [u8; 3], file: &[u8]) -> Option<()> {
    let (before, mut all) = (manuscript(file)?, Vec::new());
    for section in before.contents(Language::En).ok()?.keys() {
        let pages = before.pages(section).ok()?.into_iter().filter(|it| !it.files.is_empty());
        pages.for_each(|page| collect(&page.value, page.path, &mut all));
    }
    let pick = |byte: u8| all.get(usize::from(byte).checked_rem(all.len())?);
    let ((path, _), (_, value)) = (pick(place)?, pick(other)?);
    let (head, text) = (&path[..2], value.as_str().unwrap_or("fresh"));
    let edit = match deed % 8 {
        0 => json!({ "do": "set", "path": path, "value": value }),
        1 => json!({ "do": "set", "path": ([path, &[text.into()][..]].concat()), "value": value }),
        2 => json!({ "do": "remove", "path": path }),
        3 => json!({ "do": "swap", "path": path, "places": [0, other % 4] }),
        4 => json!({ "do": "copy", "path": head, "to": text }),
        5 => json!({ "do": "rename", "path": head, "to": text }),
        6 => return before.completions(path, text).ok().and(before.keys(path).ok()).map(drop),
        _ => return before.trial(path, text, &Duel::default(), Some(&before)).ok().map(drop),
    };
    let edit: Edit = serde_json::from_value(edit).ok()?;
    let rewrite = before.revise(&[edit], &|_| Some(file.into())).ok()?.pop()?;
    let is_toml =
        |bytes: &[u8]| str::from_utf8(bytes).is_ok_and(|it| toml::de::DeTable::parse(it).is_ok());
    assert!(
        is_toml(&rewrite.after) || !is_toml(file),
        "{}",
        String::from_utf8_lossy(&rewrite.after)
    );
    manuscript(&rewrite.after).map(drop)
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    bytes.split_first_chunk().and_then(|(choice, file)| attempt(*choice, file));
});
