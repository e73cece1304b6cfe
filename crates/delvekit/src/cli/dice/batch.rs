//! `delvekit roll --batch`: a line of JSON out for every line in.

use std::io;

use delvekit::dice::api::{self, Answer, Refused, Rolled};
use delvekit::dice::{Language, Scripted, Source, System, Systems};
use serde::Deserialize;

use super::console::print_json;
use crate::cli::lines::read_line;

/// Room for the longest command and a face for every die that it may draw.
const MOST_KIB: usize = 128;
const MOST_BYTES: usize = MOST_KIB * 1024;

/// An unknown key is refused, lest a misspelt `dice` be answered with a random roll.
#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "an object with `system` and `command`")]
struct Request {
    system: Option<String>,
    command: String,
    dice: Option<Vec<u32>>,
    lang: Option<Language>,
}

/// The arguments stand in for what a request leaves out.
pub(super) fn serve(
    systems: &Systems,
    system: System,
    language: Language,
    source: &mut dyn Source,
) -> io::Result<()> {
    let mut input = io::stdin().lock();
    while let Some(line) = read_line(&mut input, MOST_BYTES)? {
        print_json(&match Request::read(&line) {
            Ok(request) => request.answer(systems, system, language, source),
            Err(fault) => Answer::Refused(Refused::new(format!("malformed request: {fault}"))),
        })?;
    }
    Ok(())
}

impl Request {
    fn read(line: &[u8]) -> Result<Self, String> {
        if line.len() > MOST_BYTES {
            return Err(format!("a line holds at most {MOST_KIB} KiB"));
        }
        let line = str::from_utf8(line).map_err(|_| "the line is not UTF-8")?;
        serde_json::from_str(line.trim_start_matches('\u{FEFF}')).map_err(|fault| fault.to_string())
    }

    fn answer(
        self,
        systems: &Systems,
        system: System,
        language: Language,
        source: &mut dyn Source,
    ) -> Answer<Rolled> {
        let system = self.system.as_deref().unwrap_or(system.id());
        let language = self.lang.unwrap_or(language);
        match self.dice {
            Some(faces) => {
                api::roll_among(systems, system, &self.command, &mut Scripted::new(faces), language)
            }
            None => api::roll_among(systems, system, &self.command, source, language),
        }
    }
}
