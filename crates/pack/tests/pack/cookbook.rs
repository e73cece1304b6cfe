//! What the cookbook promises its readers.

use std::fs;
use std::path::Path;

use delvekit_pack::{Pack, PackSource};

#[test]
fn each_recipe_passes_its_tests_without_the_others() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("packs/cookbook");
    let file = |name: &str| (name.to_owned(), fs::read(folder.join(name)).unwrap());
    for entry in fs::read_dir(&folder).unwrap() {
        let name = entry.unwrap().file_name().into_string().unwrap();
        if name.ends_with(".toml") && name != "pack.toml" && name != "encounter.toml" {
            let pack =
                PackSource::from_files([file("pack.toml"), file(&name)]).and_then(Pack::load);
            crate::support::assert_passes(&pack.unwrap_or_else(|faults| panic!("{faults}")));
        }
    }
}

#[test]
fn each_recipe_that_is_a_pack_of_its_own_passes_its_tests() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("packs/cookbook");
    let files = folder.read_dir().unwrap().map(|entry| entry.unwrap().path().join("pack.toml"));
    let recipes = Vec::from_iter(files.filter_map(|path| fs::read(path).ok()));
    assert_eq!(recipes.len(), 7);
    for recipe in recipes {
        let pack = PackSource::from_files([("pack.toml".into(), recipe)]).and_then(Pack::load);
        let pack = pack.unwrap_or_else(|faults| panic!("{faults}"));
        crate::support::assert_passes(&pack);
        assert_eq!(pack.warnings(), []);
    }
}

#[test]
fn the_cookbook_can_be_extended_under_gauge_luck() {
    let text = "pack = { id = 'own', format = 1, extends = ['cookbook'] }\nbattle.luck = 'gauge'";
    PackSource::from_files([("own.toml".into(), text.into())]).and_then(Pack::load).unwrap();
}
