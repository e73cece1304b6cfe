//! What an import says that it did, and did not do.

use std::io::{self, Write};
use std::path::Path;

use delvekit::text::say;
use delvekit_import::rpgmaker::{Import, Omission, Project};
use serde_json::{Value, json};

use super::{LOCALES, worded};
use crate::cli::Output;
use crate::cli::new::as_argument;

/// How many entries are shown for each cause.
const MOST_SHOWN: usize = 8;

pub(super) fn print(
    project: &Project,
    import: &Import,
    folder: &Path,
    files: &[String],
    output: Output,
) -> io::Result<()> {
    let (mut out, phrases) = (anstream::stdout(), &LOCALES[output.language]);
    let (title, edition) = (project.title(), project.edition());
    if output.json {
        let counts = Value::Object(
            import.counts.iter().map(|&(tab, count)| (tab.to_lowercase(), count.into())).collect(),
        );
        let left_out = Value::from_iter(import.omissions.iter().map(|it| {
            let mut entry = json!(it);
            entry["message"] = worded(it.caveat(), output.language).into();
            entry
        }));
        let result = json!({
            "title": title,
            "edition": edition,
            "counts": counts,
            "files": files,
            "left_out": left_out,
        });
        return writeln!(out, "{result}");
    }
    writeln!(
        out,
        "{}",
        say!(phrases, "imported", title = title, edition = edition, folder = folder.display())
    )?;
    let counts = import
        .counts
        .iter()
        .map(|&(tab, count)| format!("{} {count}", say!(phrases, &tab.to_lowercase())));
    writeln!(out, "  {}\n", Vec::from_iter(counts).join(", "))?;
    writeln!(
        out,
        "{}",
        say!(phrases, if import.omissions.is_empty() { "nothing-left-out" } else { "left-out" })
    )?;
    for alike in import.omissions.chunk_by(|this, next| this.cause == next.cause) {
        writeln!(out, "  {}", worded(alike[0].cause.sentence(), output.language))?;
        for Omission { origin, name, detail, .. } in alike.iter().take(MOST_SHOWN) {
            let (entry, colon) =
                (format!("{origin} {name}"), if detail.is_empty() { "" } else { ": " });
            writeln!(out, "    {}{colon}{detail}", entry.trim_end())?;
        }
        if alike.len() > MOST_SHOWN {
            writeln!(out, "    {}", say!(phrases, "more", count = alike.len() - MOST_SHOWN))?;
        }
    }
    let (Some(troop), pack) = (&import.first_troop, as_argument(folder)) else {
        return writeln!(out, "\n{}", say!(phrases, "no-troops"));
    };
    writeln!(out, "\n{}", say!(phrases, "next"))?;
    writeln!(out, "  delvekit difficulty {pack} --levels 1..30")?;
    writeln!(out, "  delvekit sim {pack} --encounter {troop}")?;
    writeln!(out, "  delvekit serve {pack}")
}
