//! Saying where the pack falls short of its game.

use std::collections::HashMap;

use maud::{Markup, html};

use super::words::Words;
use crate::finding::{Caveat, Finding};

/// Any more lines than this are folded away, or left to the other reports.
const LINES_IN_SIGHT: usize = 8;

/// A line for each thing that is said, with all that it is said of.
pub(super) fn lines<'a>(all: impl IntoIterator<Item = &'a Caveat>, words: Words) -> Vec<String> {
    let language = words.narrator.language();
    let (mut said, mut places) = (Vec::<(&str, Vec<&str>)>::new(), HashMap::new());
    for Caveat { name, text, .. } in all {
        let text = text.of(language);
        let place = *places.entry((text, name.is_some())).or_insert_with(|| {
            said.push((text, Vec::new()));
            said.len() - 1
        });
        said[place].1.extend(name.iter().map(|it| it.of(language)));
    }
    let line = |(text, names): (&str, Vec<&str>)| match names.is_empty() {
        true => text.to_owned(),
        false => words.say("owned", &[("owner", &words.list(&names)), ("thing", &text)]),
    };
    said.into_iter().map(line).collect()
}

pub(super) fn panel(finding: &Finding, words: Words) -> Markup {
    let lines = lines(finding.caveats(), words);
    let (first, rest) = lines.split_at(lines.len().min(LINES_IN_SIGHT));
    html! {
        @if !lines.is_empty() {
            aside.warning {
                p { (words.word("caveats")) }
                (list(first))
                @if !rest.is_empty() {
                    details { summary { (words.say("more", &[("count", &rest.len())])) } (list(rest)) }
                }
            }
        }
    }
}

pub(super) fn list(lines: &[String]) -> Markup {
    html! { ul.caveats { @for line in lines { li { (line) } } } }
}

pub(super) fn paragraph(finding: &Finding, words: Words) -> Option<String> {
    let mut lines = lines(finding.caveats(), words);
    if lines.len() > LINES_IN_SIGHT + 1 {
        let more = lines.split_off(LINES_IN_SIGHT).len();
        lines.push(words.say("more-in-report", &[("count", &more)]));
    }
    let items: String = lines.iter().map(|line| format!("\n  - {line}")).collect();
    (!lines.is_empty()).then(|| words.word("caveats") + &items)
}
