//! Loading packs that are written in a test.

use delvekit_pack::{Diagnostics, Pack, PackSource};

/// The least that loads.
pub(crate) const HEAD: &str = r#"pack = { id = "trial", format = 1 }
battle.vital = "life"
stat = { max_life.default = 10, might.default = 5 }
pool.life.max = "max_life"
attack.direct.damage = "amount"
"#;

pub(crate) fn source(text: &str) -> Result<PackSource, Diagnostics> {
    PackSource::from_files([("head.toml".into(), HEAD.into()), ("pack.toml".into(), text.into())])
}

pub(crate) fn load(text: &str) -> Result<Pack, Diagnostics> {
    Pack::load(source(text)?)
}

/// Runs a pack's scenario tests, of which there must be some.
pub(crate) fn assert_passes(pack: &Pack) {
    let results: Vec<_> = pack.run_tests().collect();
    let failures: Vec<_> =
        results.iter().filter_map(|it| Some(it.failure()?.to_string())).collect();
    assert!(!results.is_empty() && failures.is_empty(), "{}", failures.join("\n\n"));
}
