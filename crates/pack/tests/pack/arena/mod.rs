//! The `arena` pack against figures from the engine whose rules it follows.

mod figures;
mod stats;

use delvekit_pack::{Pack, PackSource};

/// A pack that extends `arena` with `text`.
fn load(text: &str) -> Pack {
    let text = format!("pack = {{ id = \"trial\", format = 1, extends = [\"arena\"] }}\n{text}");
    Pack::load(PackSource::from_files([("trial.toml".into(), text.into())]).unwrap()).unwrap()
}

fn assert_passes(pack: &Pack, tests: usize) {
    let results: Vec<_> = pack.run_tests().collect();
    let failures: Vec<_> =
        results.iter().filter_map(|it| Some(it.failure()?.to_string())).collect();
    assert!(failures.is_empty(), "{}", failures.join("\n\n"));
    assert_eq!(results.len(), tests);
}
