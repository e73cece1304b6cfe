//! The outline as JSON, for an editor to make its forms from.

use delvekit_text::Language;
use serde_json::{Map, Value, json};

use super::{Key, Outline, Part, Shape, sentence};
use crate::translated;

pub(super) fn outline(outline: &Outline, language: Language) -> Value {
    let forms = outline.forms.iter().map(|(&name, form)| {
        let cases = form.cases.iter().map(|(word, case)| (word.clone(), part(case, language)));
        let mut json = part(&form.common, language);
        (json["switch"], json["cases"]) = (form.switch.into(), Map::from_iter(cases).into());
        (name.to_owned(), json)
    });
    json!({ "sections": keys(&outline.sections, language), "forms": Map::from_iter(forms) })
}

fn part(part: &Part, language: Language) -> Value {
    let told = |meaning| sentence(&translated(meaning, language));
    let (summary, others) = (told(part.summary), part.others.map(told));
    json!({ "summary": summary, "keys": keys(&part.keys, language), "others": others })
}

fn keys(keys: &[Key], language: Language) -> Value {
    let key = |Key { name, meaning, shapes: taken, is_required }: &Key| {
        let (meaning, shapes) = (sentence(&translated(meaning, language)), shapes(taken));
        json!({ "name": name, "meaning": meaning, "shapes": shapes, "is_required": is_required })
    };
    keys.iter().map(key).collect()
}

fn shapes(taken: &[Shape]) -> Value {
    let shape = |shape: &Shape| match shape {
        Shape::Text => json!({ "is": "text" }),
        Shape::Truth => json!({ "is": "truth" }),
        Shape::Number => json!({ "is": "number" }),
        Shape::Whole(least, most) => json!({ "is": "whole", "least": least, "most": most }),
        Shape::Formula => json!({ "is": "formula" }),
        Shape::Cell => json!({ "is": "cell" }),
        Shape::Word(words) => json!({ "is": "word", "words": words }),
        Shape::Id(kind) => json!({ "is": "id", "of": kind.replace(' ', "_") }),
        Shape::List(items) => json!({ "is": "list", "shapes": shapes(items) }),
        Shape::Entries(values) => json!({ "is": "entries", "shapes": shapes(values) }),
        Shape::Table(form) => json!({ "is": "table", "form": form }),
    };
    taken.iter().map(shape).collect()
}
