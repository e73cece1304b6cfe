//! Imports any bytes as one file of an RPG Maker project, which the first byte picks, or as a
//! skill's damage formula. What comes out must be a pack that loads.
#![no_main]

use std::path::PathBuf;
use std::sync::LazyLock;
use std::{env, fs, process};

use delvekit::{Pack, PackSource};
use delvekit_import::rpgmaker::Project;
use serde_json::{Value, json};

const TABS: [&str; 10] = [
    "Actors", "Armors", "Classes", "Enemies", "Items", "Skills", "States", "System", "Troops",
    "Weapons",
];

/// The tests' project, with the first few entries of each tab.
static FILES: LazyLock<[Value; 10]> = LazyLock::new(|| {
    TABS.map(|tab| {
        let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/../crates/delvekit/tests/rpgmaker/data");
        let bytes = fs::read(format!("{folder}/{tab}.json")).unwrap();
        let mut file: Value = serde_json::from_slice(&bytes).unwrap();
        file.as_array_mut().into_iter().for_each(|entries| entries.truncate(4));
        file
    })
});

fn project_with(choice: usize, bytes: &[u8]) -> PathBuf {
    let folder = env::temp_dir().join(format!("delvekit-fuzz-{}", process::id()));
    fs::create_dir_all(&folder).unwrap();
    for (place, (tab, mut file)) in TABS.into_iter().zip(FILES.clone()).enumerate() {
        if choice >= TABS.len() && tab == "Skills" {
            file[1]["damage"]["formula"] = json!(String::from_utf8_lossy(bytes));
        }
        let contents = if place == choice { bytes.to_vec() } else { file.to_string().into_bytes() };
        fs::write(folder.join(format!("{tab}.json")), contents).unwrap();
    }
    folder
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some((&choice, bytes)) = bytes.split_first() else { return };
    let project = Project::open(&project_with(usize::from(choice % 16), bytes));
    let Ok(import) = project.and_then(|it| it.import(None)) else { return };
    let files = import.files.into_iter().map(|(name, text)| (name, text.into_bytes()));
    PackSource::from_files(files).and_then(Pack::load).unwrap();
});
