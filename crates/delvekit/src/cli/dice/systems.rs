//! Finding, listing and explaining game systems.

use std::path::{Path, PathBuf};
use std::{fs, io};

use clap::Args;
use delvekit::dice::api::{Refused, SystemDetails, SystemList};
use delvekit::dice::table::file::Purpose;
use delvekit::dice::{System, Systems, encoding};
use delvekit::text::say;
use delvekit_disk::read_up_to;

use super::console::{Console, printable, printable_line};
use super::near_miss::{near_misses, quoted};
use crate::cli::Failure;
use crate::cli::layout::{BOLD, SCREEN_WIDTH, pad, paint, widest, wrap};

/// Well past the longest file, in any encoding.
const MOST_BYTES: usize = 1 << 20;

#[derive(Debug, Args)]
pub(in crate::cli) struct OwnSystems {
    /// A folder of your own game systems, each a TOML file
    #[arg(long = "systems", value_name = "DIR")]
    folder: Option<PathBuf>,
}

impl OwnSystems {
    /// The bundled systems and these, or else every fault.
    pub(in crate::cli) fn load(&self) -> Result<Systems, String> {
        let Some(folder) = &self.folder else { return Ok(Systems::default()) };
        let unreadable =
            |path: &Path, cause: io::Error| format!("cannot read {}: {cause}", path.display());
        let paths = fs::read_dir(folder).and_then(|it| it.map(|entry| Ok(entry?.path())).collect());
        let mut paths: Vec<_> = paths.map_err(|cause| unreadable(folder, cause))?;
        let is_toml =
            |path: &Path| path.extension().is_some_and(|it| it.eq_ignore_ascii_case("toml"));
        paths.retain(|path| is_toml(path) && Purpose::of(path) != Purpose::Stray && path.is_file());
        paths.sort();
        if paths.is_empty() {
            return Err(format!("{} has no file that ends in `.toml`", folder.display()));
        }
        let file = |path: &PathBuf| {
            let bytes = read_up_to(path, MOST_BYTES).map_err(|cause| unreadable(path, cause))?;
            let text = encoding::decode(&bytes)
                .map_err(|cause| unreadable(path, io::Error::other(cause)))?;
            Ok::<_, String>((path.display().to_string(), text))
        };
        Systems::with_files(paths.iter().map(file).collect::<Result<Vec<_>, _>>()?).map_err(
            |faults| {
                let faults = Vec::from_iter(faults.iter().map(ToString::to_string)).join("\n\n");
                faults.trim_start_matches("error: ").to_owned()
            },
        )
    }
}

/// With no `id`, the common commands alone.
pub(super) fn find(id: Option<&str>, console: &Console) -> Result<System, Failure> {
    let Some(id) = id else { return Ok(System::common()) };
    console.systems.find(id).ok_or_else(|| {
        let known = console.systems.ids();
        let message = match &near_misses(id, &known)[..] {
            [] => say!(console, "unknown-system", id = id),
            near => say!(console, "misspelt-system", id = id, near = quoted(near)),
        };
        console.fail_with(&Refused::unsupported_system(), &message)
    })
}

pub(super) fn list(console: &Console) -> Result<(), Failure> {
    console.show(&SystemList::of(&console.systems, console.language), || {
        let mut systems = console.systems.all();
        systems.sort_by_key(|system| (!is_common(*system), system.id()));
        let columns = widest(systems.iter().map(|system| system.id()));
        let line = |system: System| {
            format!(
                "{}  {}",
                pad(&paint(BOLD, printable_line(system.id())), columns),
                title(system, console)
            )
        };
        systems.into_iter().map(line).collect()
    })
}

pub(super) fn explain(system: System, console: &Console) -> Result<(), Failure> {
    console.show(&SystemDetails::new(system, console.language), || help(system, console))
}

pub(super) fn help(system: System, console: &Console) -> Vec<String> {
    let help = printable(system.help().get(console.language));
    let lines = help.lines().flat_map(|line| {
        let mut wrapped = wrap(line, SCREEN_WIDTH - 2).into_iter();
        wrapped.next().into_iter().chain(wrapped.map(|more| format!("  {more}")))
    });
    [paint(BOLD, title(system, console))].into_iter().chain(lines).collect()
}

pub(super) fn is_common(system: System) -> bool {
    system.id() == System::common().id()
}

fn title(system: System, console: &Console) -> String {
    if is_common(system) {
        say!(console, "common-commands")
    } else {
        printable_line(system.name().get(console.language))
    }
}
