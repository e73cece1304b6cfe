//! Finding, listing and explaining game systems.

use delvekit::dice::System;
use delvekit::dice::api::{Refused, SystemDetails, SystemList};
use delvekit::text::say;

use super::console::Console;
use super::near_miss::{near_misses, quoted};
use crate::cli::Failure;
use crate::cli::layout::{BOLD, SCREEN_WIDTH, pad, paint, widest, wrap};

/// With no `id`, the common commands alone.
pub(super) fn find(id: Option<&str>, console: &Console) -> Result<System, Failure> {
    let Some(id) = id else { return Ok(System::common()) };
    System::find(id).ok_or_else(|| {
        let known: Vec<_> = System::all().into_iter().map(System::id).collect();
        let message = match &near_misses(id, &known)[..] {
            [] => say!(console, "unknown-system", id = id),
            near => say!(console, "misspelt-system", id = id, near = quoted(near)),
        };
        console.fail_with(&Refused::unsupported_system(), &message)
    })
}

pub(super) fn list(console: &Console) -> Result<(), Failure> {
    console.show(&SystemList::new(console.language), || {
        let mut systems = System::all();
        systems.sort_by_key(|system| (!is_common(*system), system.id()));
        let columns = widest(systems.iter().map(|system| system.id()));
        let line = |system: System| {
            format!("{}  {}", pad(&paint(BOLD, system.id()), columns), title(system, console))
        };
        systems.into_iter().map(line).collect()
    })
}

pub(super) fn explain(system: System, console: &Console) -> Result<(), Failure> {
    console.show(&SystemDetails::new(system, console.language), || help(system, console))
}

pub(super) fn help(system: System, console: &Console) -> Vec<String> {
    let lines = system.help().get(console.language).lines().flat_map(|line| {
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
        system.name().get(console.language).to_owned()
    }
}
