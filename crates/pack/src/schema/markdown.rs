//! The outline as a page to look things up in.

use super::{Form, Key, LABELS, Outline, Shape, sentence};

const OPENING: &str = "\
# Reference

Every key that a pack can have, as `delvekit schema --markdown` prints it. A key in **bold** must be given, by the pack or by one that it builds on. Where a key takes a list, one item needs no brackets. [Formulas](formulas.md) has the names and functions.
";
const KEYS: &str = "| Key | Takes | Meaning |\n|---|---|---|\n";

pub(super) fn page(outline: &Outline) -> String {
    let mut page = format!("{OPENING}\n## Sections\n\n{KEYS}{}", rows(&outline.sections));
    let labels = outline.forms.values().find_map(|form| labels(form)).unwrap_or_default();
    page += &format!("\n## Definition\n\n{KEYS}{}", rows(labels));
    let mut forms: Vec<_> = outline.forms.iter().collect();
    forms.sort_by_key(|&(name, _)| name);
    let mut told_cases = None;
    for (name, form) in forms {
        page += &format!("\n## {}\n\n{}", sentence(name), keys(form));
        match told_cases {
            _ if form.cases.is_empty() => {}
            Some(first) => {
                page += &format!("\nWith `{}`, it is any {}.\n", form.switch, link(first))
            }
            None => {
                page += &cases(form);
                told_cases = Some(name);
            }
        }
    }
    page
}

fn labels(form: &Form) -> Option<&[Key]> {
    form.common.keys.get(..LABELS.len()).filter(|keys| keys.iter().map(|key| key.name).eq(LABELS))
}

fn keys(form: &Form) -> String {
    let (opening, own) = match labels(form) {
        Some(_) => ("It has the keys of any [definition](#definition).\n", LABELS.len()),
        None => ("", 0),
    };
    let table = table(&form.common.keys[own..], form.common.others);
    let gap = if opening.is_empty() || table.is_empty() { "" } else { "\n" };
    [opening, gap, &table].concat()
}

fn cases(form: &Form) -> String {
    let case = |(word, part): (_, &super::Part)| {
        let table = table(&part.keys, part.others);
        let gap = if table.is_empty() { "" } else { "\n" };
        format!("\n### `{word}`\n\n{}.\n{gap}{table}", sentence(part.summary))
    };
    form.cases.iter().map(case).collect()
}

fn table(keys: &[Key], others: Option<&str>) -> String {
    let others = others.map(|meaning| format!("| Any other | | {} |\n", sentence(meaning)));
    let rows = rows(keys) + &others.unwrap_or_default();
    if rows.is_empty() { rows } else { format!("{KEYS}{rows}") }
}

fn rows(keys: &[Key]) -> String {
    let row = |Key { name, meaning, shapes, is_required }: &Key| {
        let bold = if *is_required { "**" } else { "" };
        format!("| {bold}`{name}`{bold} | {} | {} |\n", either(shapes), sentence(meaning))
    };
    keys.iter().map(row).collect()
}

fn either(shapes: &[Shape]) -> String {
    shapes.iter().map(shape).collect::<Vec<_>>().join(" or ")
}

fn shape(shape: &Shape) -> String {
    match shape {
        Shape::Text => "text".into(),
        Shape::Truth => "`true`, `false`".into(),
        Shape::Number => "number".into(),
        Shape::Whole(least, most) => format!("{least} to {most}"),
        Shape::Formula => "formula".into(),
        Shape::Cell => "`[column, row]`".into(),
        Shape::Word(words) => {
            words.iter().map(|it| format!("`{it}`")).collect::<Vec<_>>().join(", ")
        }
        Shape::Id(kind) => format!("{kind} id"),
        Shape::List(items) => format!("a list of: {}", either(items)),
        Shape::Entries(values) => format!("a table of: {}", either(values)),
        Shape::Table(name) => link(name),
    }
}

fn link(form: &str) -> String {
    format!("[{form}](#{})", form.replace(' ', "-"))
}
