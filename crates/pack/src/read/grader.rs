//! The keys of a `check` that have a game system roll and grade it.

use std::sync::Arc;

use delvekit_dice::Grader;

use super::Fields;

const USUAL_COMMAND: &str = "1D100<={rating}";

pub(super) fn read(fields: &mut Fields) -> Option<Arc<dyn Grader>> {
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
