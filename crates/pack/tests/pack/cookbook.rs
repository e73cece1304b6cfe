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
        if name != "pack.toml" && name != "encounter.toml" {
            let pack =
                PackSource::from_files([file("pack.toml"), file(&name)]).and_then(Pack::load);
            crate::support::assert_passes(&pack.unwrap_or_else(|faults| panic!("{faults}")));
        }
    }
}
