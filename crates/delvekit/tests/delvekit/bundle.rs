//! `delvekit bundle`, and its file as a pack.

use std::fs;
use std::path::Path;

use delvekit::{Pack, PackSource};
use tempfile::TempDir;

/// The exit status, and all that was printed.
fn run(desk: &Path, arguments: &str) -> (i32, String) {
    let mut command = crate::program();
    command.current_dir(desk).args(arguments.split(' ')).args(["--lang", "en"]);
    let output = command.output().unwrap();
    let printed = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    (output.status.code().unwrap(), printed)
}

/// It has `own`, with a sheet and an icon, which extends `core`, which extends `arena`.
fn desk() -> TempDir {
    let desk = TempDir::new().unwrap();
    for (name, text) in [
        ("core/pack.toml", "pack = { id = 'core', format = 1, extends = ['arena'] }"),
        (
            "own/pack.toml",
            "pack = { id = 'own', format = 1, extends = ['../core'], icon = 'o.svg' }",
        ),
        ("own/o.svg", "<svg/>"),
        ("own/dead.csv", "creature,max_life,notes\nghoul,77,SECRET"),
    ] {
        let path = desk.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    desk
}

#[test]
fn a_bundle_plays_as_its_folders_did_once_they_are_gone() {
    let desk = desk();
    let desk = desk.path();
    let sim = |pack| run(desk, &format!("sim {pack} --bot rules --seed 1 --runs 20 --json"));
    let before = sim("own --allow core");
    assert_eq!(run(desk, "bundle own --allow core"), (0, "wrote own.delvepack\n".into()));
    ["own", "core"].into_iter().for_each(|folder| fs::remove_dir_all(desk.join(folder)).unwrap());
    assert_eq!((sim("own.delvepack"), before.0), (before, 0));
    for line in [
        "check own.delvepack",
        "test own.delvepack",
        "export own.delvepack --to sheets",
        "compare own.delvepack own.delvepack --bot rules --seed 1 --runs 5",
        "bundle own.delvepack --to deep/again.delvepack",
    ] {
        let (status, printed) = run(desk, line);
        assert_eq!(status, 0, "{line}: {printed}");
    }
    let read = |name| fs::read_to_string(desk.join(name)).unwrap();
    assert_eq!(read("own.delvepack"), read("deep/again.delvepack"));
    assert!(!read("own.delvepack").contains("SECRET"));
}

#[test]
fn a_faulty_pack_is_not_bundled() {
    let desk = desk();
    let (status, printed) = run(desk.path(), "bundle arena --set creature.ghoul.stats.lief=1");
    assert!(status == 1 && printed.contains("lief"), "{printed}");
    assert!(!desk.path().join("arena.delvepack").exists());
}

#[test]
fn a_bundle_replaces_only_an_earlier_one_of_its_pack() {
    let desk = desk();
    let status = |line| run(desk.path(), &format!("bundle {line} --to a.delvepack")).0;
    assert_eq!(["arena", "arena", "core", "core --force"].map(status), [0, 0, 1, 0]);
    assert_eq!(run(desk.path(), "bundle core --to core/pack.toml --force").0, 1);
}

#[test]
fn a_bundle_is_not_extended() {
    let desk = desk();
    let text = "pack = { id = 'm', format = 1, extends = ['core.delvepack'] }";
    fs::write(desk.path().join("m.toml"), text).unwrap();
    run(desk.path(), "bundle core");
    assert!(run(desk.path(), "check m.toml").1.contains("a bundle cannot be extended"));
}

#[test]
fn damage_is_refused_and_other_line_endings_are_not() {
    let pack = Pack::load(PackSource::bundled("arena").unwrap()).unwrap();
    let bundle = pack.bundle().unwrap();
    let windows = format!("\u{feff}{}", bundle.replace('\n', "\r\n"));
    assert_eq!(&PackSource::from_bundle(windows).unwrap(), pack.source());
    for (bytes, words) in [
        (bundle.replacen("max_life", "max_lifE", 1).into_bytes(), "has been changed"),
        (bundle.as_bytes()[..bundle.len() - 2].to_vec(), "cut short"),
        (bundle.replacen("delvepack 1", "delvepack 2", 1).into_bytes(), "of format 2"),
        (b"[pack]".to_vec(), "not a bundle"),
        (vec![0; PackSource::MOST_BUNDLE_BYTES + 1], "limit of 72 MiB"),
    ] {
        let fault = PackSource::from_bundle(bytes).unwrap_err().to_string();
        assert!(fault.contains(words), "{fault}");
    }
}
