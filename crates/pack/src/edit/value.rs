//! Values by their paths, and as the JSON that forms take and give.

use serde_json::Value as Json;

use crate::tree::{Node, Origin, Value};

/// The keys and places that lead to a value. Places count from 0.
pub type Path = Vec<String>;

pub(crate) fn path(steps: &[&str]) -> Path {
    steps.iter().map(|&step| step.to_owned()).collect()
}

pub(super) fn node(value: Value) -> Node {
    Node { value, origin: Origin::default(), key: Origin::default() }
}

pub(super) fn text(text: &str) -> Node {
    node(Value::Text(text.to_owned()))
}

pub(super) fn list(items: Vec<Node>) -> Node {
    node(Value::List(items))
}

pub(super) fn table(entries: impl IntoIterator<Item = (String, Node)>) -> Node {
    node(Value::Table(entries.into_iter().collect()))
}

/// `value`, in a table for each of `keys`.
pub(super) fn nested(keys: &[String], value: Node) -> Node {
    keys.iter().rev().fold(value, |inner, key| table([(key.clone(), inner)]))
}

pub(super) fn is_list(node: &Node) -> bool {
    matches!(node.value, Value::List(_))
}

pub(super) fn child<'n>(node: &'n Node, step: &str) -> Option<&'n Node> {
    match &node.value {
        Value::List(items) => items.get(step.parse::<usize>().ok()?),
        _ => node.get(step),
    }
}

pub(super) fn get<'n>(node: &'n Node, path: &[String]) -> Option<&'n Node> {
    path.iter().try_fold(node, |node, step| child(node, step))
}

/// The place of `path` in `node`, with whatever is missing on the way made as a table.
fn make<'n>(node: &'n mut Node, path: &[String]) -> Option<&'n mut Node> {
    path.iter().try_fold(node, |node, step| match &mut node.value {
        Value::Table(entries) => Some(entries.entry(step.clone()).or_insert_with(|| table([]))),
        Value::List(items) => {
            let place = step.parse().ok()?;
            items.extend((place == items.len()).then(|| table([])));
            items.get_mut::<usize>(place)
        }
        _ => None,
    })
}

pub(super) fn put(node: &mut Node, path: &[String], value: Node) -> Option<()> {
    make(node, path).map(|place| *place = value)
}

pub(super) fn take(node: &mut Node, path: &[String]) -> Option<Node> {
    let (last, parent) = get(node, path).and(path.split_last())?;
    match &mut make(node, parent)?.value {
        Value::List(items) => Some(items.remove(last.parse().ok()?)),
        Value::Table(entries) => entries.shift_remove(last),
        _ => None,
    }
}

pub(super) fn swap(node: &mut Node, list: &[String], [one, other]: [usize; 2]) -> Option<()> {
    let Value::List(items) = &mut make(node, list)?.value else { return None };
    (one.max(other) < items.len()).then(|| items.swap(one, other))
}

/// Visits `node` and then, wherever `visit` says so, what is in it.
pub(super) fn walk<'n>(
    node: &'n Node,
    path: &mut Path,
    visit: &mut impl FnMut(&[String], &'n Node) -> bool,
) {
    if !visit(path, node) {
        return;
    }
    let keys = node.entries().map(|(key, _)| key.to_owned());
    for (step, inner) in keys.chain((0_usize..).map(|it| it.to_string())).zip(node.children()) {
        path.push(step);
        walk(inner, path, visit);
        path.pop();
    }
}

pub(super) fn same(one: &Node, other: &Node) -> bool {
    match (&one.value, &other.value) {
        (Value::Table(_), Value::Table(_)) | (Value::List(_), Value::List(_)) => {
            one.entries().map(|it| it.0).eq(other.entries().map(|it| it.0))
                && one.children().count() == other.children().count()
                && one.children().zip(other.children()).all(|(one, other)| same(one, other))
        }
        (Value::Text(one), Value::Text(other)) => one == other,
        (Value::Number(one), Value::Number(other)) => one == other,
        (Value::Truth(one), Value::Truth(other)) => one == other,
        _ => false,
    }
}

/// Nothing, if there is a null in it.
pub(super) fn from_json(json: &Json) -> Option<Node> {
    Some(match json {
        Json::Null => return None,
        Json::Bool(truth) => node(Value::Truth(*truth)),
        Json::Number(number) => node(Value::Number(number.to_string())),
        Json::String(words) => text(words),
        Json::Array(items) => list(items.iter().map(from_json).collect::<Option<_>>()?),
        Json::Object(entries) => {
            let entries = entries.iter().map(|(key, it)| Some((key.clone(), from_json(it)?)));
            table(entries.collect::<Option<Vec<_>>>()?)
        }
    })
}

pub(super) fn to_json(node: &Node) -> Json {
    match &node.value {
        Value::Table(_) => node.entries().map(|(key, it)| (key, to_json(it))).collect(),
        Value::List(items) => items.iter().map(to_json).collect(),
        Value::Text(text) => text.as_str().into(),
        Value::Number(digits) => {
            digits.trim_start_matches('+').parse().map_or(digits.as_str().into(), Json::Number)
        }
        Value::Truth(truth) => (*truth).into(),
    }
}
