//! Reads, rolls and prints any text in every system.
#![no_main]

use delvekit::dice::{Language, Rng, System};

libfuzzer_sys::fuzz_target!(|input: &str| {
    for system in System::all() {
        if let Ok(Some(command)) = system.parse(input)
            && let Ok(roll) = command.roll(&mut Rng::new(1))
        {
            assert!(!roll.text(Language::Ja).is_empty() && !roll.text(Language::En).is_empty());
        }
    }
});
