//! Each room of the engine uses only those before it, and says which.

use std::fs;
use std::path::{Path, PathBuf};

const ROOMS: [&str; 6] = ["base", "def", "state", "query", "play", "game"];

fn source() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../engine/src")
}

fn files(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    entries.flat_map(|path| if path.is_dir() { files(&path) } else { vec![path] }).collect()
}

/// What is wrong with a file that lies `depth` folders below that of the room at `place`.
fn trespasses(text: &str, place: usize, depth: usize, is_mod: bool) -> Vec<String> {
    let code = text.lines().filter(|line| !line.trim_start().starts_with("//"));
    let way_out = "super::".repeat(depth + if is_mod { 1 } else { 2 });
    let is_allowed =
        |path: &str| ROOMS[..=place].iter().any(|it| path.starts_with(&format!("{it}::")));
    let wrong =
        |line: &&str| line.contains(&way_out) || !line.split("crate::").skip(1).all(is_allowed);
    code.filter(wrong).map(String::from).collect()
}

#[test]
fn the_engine_is_six_rooms_and_a_door() {
    let entries = fs::read_dir(source()).unwrap().map(|entry| entry.unwrap().file_name());
    let mut found: Vec<_> = entries.map(|name| name.into_string().unwrap()).collect();
    found.retain(|name| !ROOMS.contains(&&**name) && !name.starts_with('.'));
    assert_eq!(found, ["lib.rs"]);
}

#[test]
fn a_room_imports_only_from_earlier_ones_and_by_their_names() {
    for (place, room) in ROOMS.iter().enumerate() {
        let folder = source().join(room);
        for file in files(&folder) {
            let depth = file.strip_prefix(&folder).unwrap().components().count() - 1;
            let text = fs::read_to_string(&file).unwrap();
            assert_eq!(
                trespasses(&text, place, depth, file.ends_with("mod.rs")),
                [""; 0],
                "{file:?}"
            );
        }
    }
}

#[test]
fn a_later_room_and_the_door_are_both_out_of_bounds() {
    for line in ["use crate::play::Event;", "use crate::{Fixed, Key};", "use super::super::Event;"]
    {
        assert_eq!(trespasses(line, 3, 0, false), [line]);
    }
    assert!(trespasses("use crate::state::State;", 3, 0, false).is_empty());
}
