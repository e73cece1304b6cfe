//! From the text of a file to its system.

mod rule;
mod scope;
mod settings;
mod table;
mod text;

use std::cell::Cell;
use std::sync::{Arc, OnceLock};

pub(super) use text::flags;

use self::scope::Shared;
use super::cases::Case;
use super::fault::{SystemFault, SystemFile, unknown};
use super::system::FileSystem;
use super::tree::{Entry, Kind, Node, Read};
use crate::Localized;
use crate::system::GameSystem;

const MOST_BYTES: usize = 256 << 10;
const MOST_ENTRIES: usize = 500;
/// Of a system or a command that is like another, which is like another.
const MOST_ANCESTORS: usize = 8;

const KEYS: &[&str] = &[
    "name", "help", "sort_key", "like", "partial", "command", "table", "grade", "define",
    "settings", "cases",
];

/// What a system is like.
pub(crate) enum Parent {
    File(Arc<SystemFile>),
    Coded(&'static dyn GameSystem),
}

/// The system that a file means by an id, or else the ids that it could have meant.
type Find<'a> = &'a dyn Fn(&SystemFile, &str) -> Result<Parent, Vec<String>>;

/// Gives a fault for each command, table, grade and case that has any.
pub(crate) fn read(file: &Arc<SystemFile>, find: Find) -> Result<FileSystem, Vec<SystemFault>> {
    let mut faults = Vec::new();
    match system(file, find, &mut faults) {
        Ok(system) if faults.is_empty() => Ok(system),
        other => {
            faults.extend(other.err());
            faults.dedup_by(|one, next| {
                one.place() == next.place() && one.message() == next.message()
            });
            Err(faults)
        }
    }
}

fn system(file: &Arc<SystemFile>, find: Find, faults: &mut Vec<SystemFault>) -> Read<FileSystem> {
    let (root, base) = whole(file, find, 0)?;
    let own_base = base.map(|base| base.about()).filter(|about| about.id == file.id);
    let owned = |words: crate::Words| Localized::from_fn(|it| words[it].to_owned());
    let name = match own_base {
        Some(about) if root.get("name").is_none() => owned(about.name),
        _ => name(root.required("name")?)?,
    };
    let help = root.optional("help", text::translations)?;
    let sort_key = root.optional("sort_key", Node::text)?.or(own_base.map(|about| about.sort_key));
    let settings = settings::read(root.get("settings"), base)?;

    let tables = each(&root, "table", faults, |entry| Ok((table::read(entry)?, entry.clone())))?;
    let shared = Shared {
        definitions: scope::definitions(root.section("define")?)?,
        tables: tables.iter().map(|(table, _)| Arc::clone(table)).collect(),
        rounding: settings.rounding,
        size: Cell::new(0),
    };
    if let Some(last) = faults.pop() {
        // Whatever names a table that could not be read would seem to be at fault too.
        return Err(last);
    }
    let commands = each(&root, "command", faults, |entry| {
        let node = inherited(entry, root.section("command")?, 0)?;
        Ok((node.get("becomes").is_some(), rule::command(&node, &shared)?))
    })?;
    let (aliases, commands): (Vec<_>, Vec<_>) = commands.into_iter().partition(|(is, _)| *is);
    let mut commands = Vec::from_iter(commands.into_iter().map(|(_, rule)| rule));
    for (_, entry) in &tables {
        commands.extend(table::command(entry)?.map(|it| rule::command(&it, &shared)).transpose()?);
    }
    let grades = each(&root, "grade", faults, |entry| {
        rule::grade(&inherited(entry, root.section("grade")?, 0)?, &shared)
    })?;
    let remarks = root.get("settings").and_then(|settings| settings.get("remarks"));
    let cases = root.get("cases").map_or(&[][..], Node::items).iter().map(Case::read);
    Ok(FileSystem {
        id: file.id.clone(),
        name,
        sort_key: sort_key.unwrap_or(&file.id).to_owned(),
        help: help.or(base.map(|base| owned(base.about().help))).unwrap_or_default(),
        is_partial: root.optional("partial", Node::truth)?.unwrap_or(false),
        settings,
        commands,
        aliases: aliases.into_iter().map(|(_, rule)| rule).collect(),
        grades,
        remarks: remarks.map(|remarks| rule::remarks(remarks, &shared)).transpose()?,
        base,
        cases: cases.filter_map(|case| case.map_err(|fault| faults.push(fault)).ok()).collect(),
        prefixes: OnceLock::new(),
    })
}

fn name(node: &Node) -> Read<Localized<String>> {
    let name = text::translations(node)?;
    let is_blank = name.ja.trim().is_empty() || name.en.trim().is_empty();
    if is_blank { Err(node.fault("a name cannot be blank")) } else { Ok(name) }
}

/// The file over those that it is like, and the system in Rust that the last of them is like.
fn whole(
    file: &Arc<SystemFile>,
    find: Find,
    ancestors: usize,
) -> Read<(Node, Option<&'static dyn GameSystem>)> {
    if file.text.len() > MOST_BYTES {
        return Err(SystemFault::new(file, 0..0, "a system's file is at most 256 KiB".into()));
    }
    let own = Node::parse(file)?;
    let Some(like) = own.with_keys(KEYS)?.get("like") else { return Ok((own, None)) };
    if ancestors == MOST_ANCESTORS {
        return Err(too_many_ancestors(like));
    }
    match find(file, like.text()?) {
        Ok(Parent::Coded(base)) => Ok((own, Some(base))),
        Ok(Parent::File(parent)) => {
            let (inherited, base) = whole(&parent, find, ancestors + 1)?;
            let own_keys =
                if parent.id == file.id { &["cases"][..] } else { &["cases", "name", "sort_key"] };
            Ok((own.over(&inherited.without(own_keys)), base))
        }
        Err(ids) => {
            Err(like.fault(unknown("system", like.text()?, ids.iter().map(String::as_str))))
        }
    }
}

/// A command or a grade over those of its `section` that it is like.
fn inherited(entry: &Entry, section: &[Entry], ancestors: usize) -> Read<Node> {
    let Some(like) = entry.value.get("like") else { return Ok(entry.value.clone()) };
    let name = like.text()?;
    match section.iter().find(|other| &*other.name == name) {
        _ if ancestors == MOST_ANCESTORS => Err(too_many_ancestors(like)),
        Some(parent) => Ok(entry.value.over(&inherited(parent, section, ancestors + 1)?)),
        None => Err(like.fault(unknown("name", name, section.iter().map(|it| &*it.name)))),
    }
}

fn too_many_ancestors(like: &Node) -> SystemFault {
    like.fault(format!(
        "`like` goes round in a circle, or through more than {MOST_ANCESTORS} others"
    ))
}

/// What `read` makes of each entry of a section that is not `false`.
fn each<T>(
    root: &Node,
    key: &str,
    faults: &mut Vec<SystemFault>,
    read: impl Fn(&Entry) -> Read<T>,
) -> Read<Vec<T>> {
    let section = root.section(key)?;
    if let Some(entry) = section.get(MOST_ENTRIES) {
        return Err(entry.key.fault(format!("a system has at most {MOST_ENTRIES} of these")));
    }
    let kept = section.iter().filter(|entry| !matches!(entry.value.kind, Kind::Truth(false)));
    Ok(kept.filter_map(|entry| read(entry).map_err(|fault| faults.push(fault)).ok()).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_schema_has_the_keys_that_are_read() {
        let schema: serde_json::Value = serde_json::from_str(crate::Systems::SCHEMA).unwrap();
        for (pointer, keys) in [
            ("", KEYS),
            ("/$defs/command", rule::COMMAND_KEYS),
            ("/$defs/grade", rule::GRADE_KEYS),
            ("/$defs/table", table::KEYS),
            ("/$defs/row", table::ROW_KEYS),
            ("/$defs/choice", text::CHOICE_KEYS),
            ("/$defs/verdict", text::VERDICT_KEYS),
            ("/$defs/settings", settings::KEYS),
            ("/$defs/case", crate::format::cases::KEYS),
        ] {
            let listed = schema.pointer(pointer).unwrap()["properties"].as_object().unwrap();
            assert_eq!(Vec::from_iter(listed.keys()), keys, "{pointer}");
        }
    }
}
