//! The `check` action, and the game system that may roll and grade it.

use std::sync::Arc;

use delvekit_dice::{Grade, Grader};
use delvekit_engine::def::{Check, Verb, Who};

use super::{Fields, Reader};

const USUAL_COMMAND: &str = "1D100<={rating}";

const GRADES: [(Grade, &str, &str); 5] = [
    (Grade::Critical, "critical", "the actions on a critical, if not those of a special"),
    (Grade::Special, "special", "the actions on a special, if not those of a success"),
    (Grade::Success, "success", "the actions on a success"),
    (Grade::Failure, "failure", "the actions on a failure"),
    (Grade::Fumble, "fumble", "the actions on a fumble, if not those of a failure"),
];

pub(super) fn check(fields: &mut Fields) -> Option<Verb> {
    fields.reader.note_dice(fields.node);
    let rating = fields.required(
        "rating",
        "the percentage that the d100 is rolled against, or the number for a system's `command`",
    );
    let grader = grader(fields);
    let of = fields.optional_with("of", "who makes the check, if not the user", Reader::actor);
    let name = fields.optional::<String>("as", "what the check is called");
    let branches = GRADES
        .into_iter()
        .filter_map(|(grade, key, meaning)| Some((grade, fields.optional(key, meaning)?)))
        .collect();
    let name = name.and_then(|name| fields.chance_named(&name));
    Some(Verb::Check(Box::new(Check {
        rating: rating?,
        grader,
        of: of.unwrap_or(Who::User),
        name,
        branches,
    })))
}

fn grader(fields: &mut Fields) -> Option<Arc<dyn Grader>> {
    let id = fields.optional::<String>("system", "the id of the game system that grades it");
    let file = fields
        .optional::<String>("system_file", "the text of a system's file, in place of `system`");
    let command = fields.optional::<String>(
        "command",
        "the system's command, with `{rating}` in it; `1D100<={rating}` by default",
    );
    let specials =
        fields.optional::<Vec<String>>("specials", "the system's verdicts that count as `special`");
    fields.at_most_one_of(&["system", "system_file"]);
    if id.is_none() && file.is_none() && command.is_none() && specials.is_none() {
        return None;
    }
    let command = command.as_deref().unwrap_or(USUAL_COMMAND);
    let found = by_system(id.as_deref(), file.as_deref(), command, specials);
    let written = |key| {
        ["system", "system_file", "command", "specials"]
            .into_iter()
            .find(|it| fields.has(it))
            .filter(|_| !fields.has(key))
            .unwrap_or(key)
    };
    found
        .map_err(|(key, message)| (written(key), message))
        .map_err(|(key, message)| fields.fault(key, message))
        .ok()
}

/// The key at fault, and why.
type Found = Result<Arc<dyn Grader>, (&'static str, String)>;

#[cfg(not(feature = "systems"))]
fn by_system(_: Option<&str>, _: Option<&str>, _: &str, _: Option<Vec<String>>) -> Found {
    Err((
        "system",
        "this check needs a game system, and this build has no `systems` feature".into(),
    ))
}

#[cfg(feature = "systems")]
fn by_system(
    id: Option<&str>,
    file: Option<&str>,
    command: &str,
    specials: Option<Vec<String>>,
) -> Found {
    use std::collections::BTreeMap;
    use std::sync::{Mutex, PoisonError};

    use delvekit_dice::{System, SystemCheck, Systems};

    // A system that is read stays in memory, and a pack is loaded many times.
    static READ: Mutex<BTreeMap<String, Result<Systems, String>>> = Mutex::new(BTreeMap::new());

    let system = match file {
        None => System::find(id.unwrap_or("DiceBot")),
        Some(text) => {
            let mut read = READ.lock().unwrap_or_else(PoisonError::into_inner);
            let systems = read.entry(text.to_owned()).or_insert_with(|| {
                Systems::with_files([("Own.toml".to_owned(), text.to_owned())]).map_err(|faults| {
                    let line = |it: &delvekit_dice::SystemFault| {
                        format!("line {}: {}", it.place().0, it.message())
                    };
                    faults.iter().map(line).collect::<Vec<_>>().join("; ")
                })
            });
            systems.as_ref().map_err(|faults| ("system_file", faults.clone()))?.find("Own")
        }
    };
    let unknown = "there is no such game system; `delvekit roll --list` lists them";
    let system = system.ok_or(("system", unknown.to_owned()))?;
    let check = SystemCheck::new(system, command, specials).map_err(|why| ("command", why))?;
    Ok(Arc::new(check))
}
