//! Reads any text as a system's file, which runs its cases, and then rolls the first of them.
//! A system that is read is never freed, so run it with `-fork=1 -ignore_ooms=1 -detect_leaks=0`.
#![no_main]

use delvekit::dice::{Language, Rng, Systems};

libfuzzer_sys::fuzz_target!(|text: &str| {
    match Systems::with_files([("Own.toml".to_owned(), text.to_owned())]) {
        Err(faults) => faults.iter().for_each(|it| assert!(it.to_string().starts_with("error"))),
        Ok(systems) => {
            let system = systems.find("Own").expect("it was just read");
            delvekit::dice::api::SystemDetails::new(system, Language::Ja);
            if let Some(Ok(Some(command))) = system.example().map(|it| system.parse(it))
                && let Ok(roll) = command.roll(&mut Rng::new(1))
            {
                roll.text(Language::En);
            }
        }
    }
});
