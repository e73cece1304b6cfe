//! Reading what may be a formula, a text in each language, or a list of choices or verdicts.

use super::scope::Scope;
use crate::format::ending::{FLAGS, Verdict};
use crate::format::formula::{self, Formula, Operation, Text, Value};
use crate::format::tree::{Kind, Node, Read};
use crate::outcome::{self, Flags};
use crate::words::words;
use crate::{Language, Localized};

pub(super) const CHOICE_KEYS: &[&str] = &["when", "text", "ja", "en"];
pub(super) const VERDICT_KEYS: &[&str] = &["when", "text", "ja", "en", "is", "flags"];

const USUAL: [(&str, outcome::Verdict); 4] = [
    ("success", outcome::Verdict::SUCCESS),
    ("failure", outcome::Verdict::FAILURE),
    ("critical", outcome::Verdict(words("クリティカル", "Critical"), Flags::CRITICAL)),
    ("fumble", outcome::Verdict(words("ファンブル", "Fumble"), Flags::FUMBLE)),
];

/// A string, or a table of `ja` and `en`, as plain text.
pub(super) fn translations(node: &Node) -> Read<Localized<String>> {
    if let Kind::Table(_) = node.kind {
        node.with_keys(&["ja", "en"])?;
    }
    plain(node, "text")
}

/// The plain text of a string, or of a table that has `common`, `ja` or `en`.
pub(super) fn plain(node: &Node, common: &str) -> Read<Localized<String>> {
    let Localized { ja, en } = strings(node, common).ok_or_else(|| no_text(node, common))?;
    Ok(Localized { ja: ja.text()?.to_owned(), en: en.text()?.to_owned() })
}

fn no_text(node: &Node, common: &str) -> crate::SystemFault {
    node.fault(format!("expected a string, or a table with `{common}`, `ja` or `en`"))
}

fn strings<'a>(node: &'a Node, common: &str) -> Option<Localized<&'a Node>> {
    if let Kind::Text(_) = node.kind {
        return Some(Localized { ja: node, en: node });
    }
    let first = |keys: [&str; 3]| keys.into_iter().find_map(|key| node.get(key));
    Some(Localized { ja: first(["ja", common, "en"])?, en: first(["en", common, "ja"])? })
}

/// A `let` or a definition.
pub(super) fn named(node: &Node, scope: &mut Scope) -> Read<Formula> {
    match &node.kind {
        Kind::Text(text) => {
            scope.spend(text.len() + 1, &|why| node.fault(why))?;
            formula::formula(node, scope)
        }
        &Kind::Number(number) => Ok(Formula::constant(number)),
        &Kind::Truth(truth) => Ok(Formula::constant(truth)),
        Kind::List(_) | Kind::Table(_) => choices(node, scope),
    }
}

/// A formula outside a `let`.
pub(super) fn without_dice(node: &Node, scope: &mut Scope) -> Read<Formula> {
    named(node, scope).and_then(|formula| refuse_dice(node, formula))
}

fn refuse_dice(node: &Node, formula: Formula) -> Read<Formula> {
    if formula.rolls {
        Err(node.fault("only the formula of a `let` may roll dice"))
    } else {
        Ok(formula)
    }
}

fn condition(choice: &Node, scope: &mut Scope) -> Read<Formula> {
    let when = choice.optional("when", |when| {
        // A list or a table here would nest without any formula to count its depth.
        if let Kind::List(_) | Kind::Table(_) = when.kind {
            return Err(when.fault("expected a formula"));
        }
        without_dice(when, scope)
    })?;
    Ok(when.unwrap_or_else(|| Formula::constant(true)))
}

fn template(node: &Node, scope: &mut Scope) -> Read<Formula> {
    let Localized { ja, en } = strings(node, "text").ok_or_else(|| no_text(node, "text"))?;
    let mut one = |node: &Node| {
        scope.spend(node.text()?.len() + 1, &|why| node.fault(why))?;
        refuse_dice(node, formula::template(node, scope)?)
    };
    if std::ptr::eq(ja, en) {
        return one(ja);
    }
    Ok(match [one(ja)?, one(en)?] {
        [
            Formula { operation: Operation::Constant(Value::Text(ja)), .. },
            Formula { operation: Operation::Constant(Value::Text(en)), .. },
        ] => Formula::constant(Text::authored(ja.get(Language::Ja), en.get(Language::En))),
        both => Formula::new(Operation::Translated, both.into()),
    })
}

/// The text of the first whose `when` holds.
pub(super) fn choices(node: &Node, scope: &mut Scope) -> Read<Formula> {
    let mut arguments = Vec::new();
    for choice in node.items() {
        if let Kind::Table(_) = choice.kind {
            choice.with_keys(CHOICE_KEYS)?;
        }
        if node.items().len() == 1 && choice.get("when").is_none() {
            return template(choice, scope);
        }
        arguments.extend([condition(choice, scope)?, template(choice, scope)?]);
    }
    Ok(Formula::new(Operation::If, arguments))
}

/// A command's `text`.
pub(super) fn parts(node: &Node, scope: &mut Scope) -> Read<Formula> {
    let parts = node.items().iter().map(|part| choices(part, scope));
    Ok(Formula::new(Operation::Parts, parts.collect::<Read<_>>()?))
}

/// The place of the verdict that is taken, what is known of each, and the text of that one.
pub(super) fn verdicts(
    node: Option<&Node>,
    scope: &mut Scope,
) -> Read<(Formula, Vec<Verdict>, Formula)> {
    let (mut places, mut verdicts, mut texts) = (Vec::new(), Vec::new(), Vec::new());
    for (place, node) in (0..).zip(node.map_or(&[][..], Node::items)) {
        let usual = node.with_keys(VERDICT_KEYS)?.optional("is", |is| is.one_of(&USUAL))?;
        let usual_label = usual.map(|usual| Localized::from_fn(|it| usual.0[it].to_owned()));
        places.extend([condition(node, scope)?, Formula::constant(place)]);
        let (text, label) = match usual_label {
            Some(label) if strings(node, "text").is_none() => {
                (Formula::constant(Text::from(label.clone())), Some(label))
            }
            _ => {
                let text = template(node, scope)?;
                let label = Localized::from_fn(|language| label(&text, language));
                let says_little = label.ja.trim_matches('…').is_empty() && !label.ja.is_empty();
                let label = usual_label.filter(|_| says_little).unwrap_or(label);
                (text, Some(label).filter(|label| !label.ja.is_empty()))
            }
        };
        let meant = usual.map_or(Flags::NONE, |usual| usual.1);
        let flags = node.optional("flags", flags)?.unwrap_or(meant);
        // `flags = []` only keeps the flags from chat tools, as BCDice often does.
        let grade = if flags == Flags::NONE { meant } else { flags };
        verdicts.push(Verdict { label, flags, grade });
        texts.push(text);
    }
    let taken = scope.keep(Formula::new(Operation::If, places));
    texts.insert(0, taken.clone());
    Ok((taken, verdicts, Formula::new(Operation::Pick, texts)))
}

/// A text, with `…` for whatever varies.
fn label(text: &Formula, language: Language) -> String {
    match (&text.operation, &text.arguments[..]) {
        (Operation::Constant(Value::Text(text)), _) => text.get(language).to_owned(),
        (Operation::Constant(Value::Number(number)), _) => number.to_string(),
        (Operation::Translated, [ja, en]) => label(Localized { ja, en }[language], language),
        (Operation::Template, pieces) => {
            pieces.iter().map(|piece| label(piece, language)).collect()
        }
        _ => "…".to_owned(),
    }
}

pub(in crate::format) fn flags(node: &Node) -> Read<Flags> {
    let mut set = Flags::NONE;
    for flag in node.items() {
        *flag.one_of(&FLAGS)?(&mut set) = true;
    }
    Ok(set)
}
