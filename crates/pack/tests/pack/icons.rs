//! The pictures that a pack brings.

use crate::support::HEAD;
use delvekit_pack::{Diagnostics, Pack, PackSource};
use delvekit_text::{Language, Narrator, Noun};
use serde_json::json;

const SVG: &[u8] = b"<svg/>";
const SVG_URL: &str = "data:image/svg+xml;base64,PHN2Zy8+";

fn source(text: &str, pictures: &[(&str, &[u8])]) -> PackSource {
    let files = [("head.toml", HEAD.as_bytes()), ("pack.toml", text.as_bytes())];
    let files = files.iter().chain(pictures).map(|&(name, bytes)| (name.into(), bytes.into()));
    PackSource::from_files(files).unwrap()
}

fn rat(icon: &str) -> String {
    format!("creature.rat.icon = '{icon}'")
}

fn icon_of_rat(source: PackSource) -> Result<String, Diagnostics> {
    let narrator = Narrator::new(Pack::load(source)?.rules().clone(), Language::En);
    Ok(narrator.icon(Noun::Creature, "rat").unwrap().to_owned())
}

fn fault(source: PackSource) -> String {
    icon_of_rat(source).unwrap_err().as_slice()[0].message().to_owned()
}

fn svg_of(length: usize) -> Vec<u8> {
    let mut bytes = SVG.to_vec();
    bytes.resize(length, b' ');
    bytes
}

#[test]
fn a_file_becomes_a_data_url_and_a_name_passes_through() {
    let pictures = [("icons/rat.svg", SVG), ("rat.png", b"\x89PNG\r\n\x1a\n")];
    let icon = |icon| icon_of_rat(source(&rat(icon), &pictures)).unwrap();
    assert_eq!(icon("icons/rat.svg"), SVG_URL);
    assert_eq!(icon("rat.png"), "data:image/png;base64,iVBORw0KGgo=");
    assert_eq!(icon("wolf"), "wolf");
}

#[test]
fn a_missing_or_wrong_file_is_a_fault_at_its_name() {
    let large = svg_of(256 * 1024 + 1);
    let pictures = [("rat.png", SVG), ("large.svg", &large), ("../rat.svg", SVG)];
    for (icon, expected) in [
        ("absent.svg", "no such file"),
        ("rat.png", "not a picture of the type"),
        ("large.svg", "256 KiB"),
        ("../rat.svg", "goes down from the pack's folder"),
        ("/rat.svg", "goes down from the pack's folder"),
        ("https://example.com/rat.svg", "goes down from the pack's folder"),
        ("data:text/html,rat", "`.svg` or `.png`"),
        ("rat.jpg", "`.svg` or `.png`"),
    ] {
        let faults = Pack::load(source(&rat(icon), &pictures)).unwrap_err();
        let [fault] = faults.as_slice() else { panic!("{faults}") };
        assert!(fault.message().contains(expected), "{icon}: {faults}");
        assert_eq!(fault.location(), Some(("pack.toml", 1, 21)));
    }
}

#[test]
fn an_icon_counts_toward_the_limit_each_time_it_is_used() {
    // 256 KiB is 349,528 bytes of base64, and 32 MiB holds 95 of those.
    let load = |uses| {
        let text: String = (0..uses).map(|n| format!("creature.c{n}.icon = 'a.svg'\n")).collect();
        Pack::load(source(&text, &[("a.svg", &svg_of(256 * 1024))]))
    };
    assert!(load(95).is_ok());
    assert!(load(96).unwrap_err().to_string().contains("32 MiB"));
}

#[test]
fn a_source_carries_just_the_icons_that_are_named() {
    let stored = json!(source(&rat("rat.svg"), &[("rat.svg", SVG), ("spare.svg", SVG)]));
    assert_eq!(stored["layers"][1]["icons"], json!({ "rat.svg": "PHN2Zy8+" }));
    assert_eq!(icon_of_rat(serde_json::from_value(stored).unwrap()).unwrap(), SVG_URL);
}

#[test]
fn a_stored_source_is_checked_again() {
    let edited = |icon: String| {
        let mut stored = json!(source(&rat("rat.svg"), &[]));
        stored["layers"][1]["icons"] = json!({ "rat.svg": icon });
        serde_json::from_value(stored).unwrap()
    };
    assert!(fault(edited("PHN2Zy8+\" onload=\"".into())).contains("not a picture"));
    assert!(fault(edited("A".repeat(64 << 20))).contains("64 MiB"));
}

#[cfg(feature = "folders")]
mod in_folders {
    use std::fs;

    use super::*;

    /// `base` has a rat with an icon, and `child` extends it with `text`.
    fn family(text: &str) -> tempfile::TempDir {
        let root = tempfile::tempdir().unwrap();
        let child = format!("pack = {{ id = 'child', format = 1, extends = ['../base'] }}\n{text}");
        for (name, text) in [
            ("base/pack.toml", format!("{HEAD}{}", rat("icons/rat.svg"))),
            ("base/icons/rat.svg", "<svg/>".into()),
            ("child/pack.toml", child),
            ("child/icons/rat.svg", "<svg></svg>".into()),
        ] {
            let path = root.path().join(name);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, text).unwrap();
        }
        root
    }

    fn child(root: &tempfile::TempDir) -> PackSource {
        PackSource::open_allowing(
            root.path().join("child").to_str().unwrap(),
            &[root.path().into()],
        )
        .unwrap()
    }

    #[test]
    fn a_path_starts_from_the_pack_that_wrote_it() {
        let inheriting = family("creature.vole.icon = 'icons/rat.svg'");
        assert_eq!(icon_of_rat(child(&inheriting)).unwrap(), SVG_URL);
        let replaced = icon_of_rat(child(&family(&rat("icons/rat.svg")))).unwrap();
        assert_eq!(replaced, "data:image/svg+xml;base64,PHN2Zz48L3N2Zz4=");
    }

    #[cfg(unix)]
    #[test]
    fn a_link_is_followed_only_within_the_folder() {
        let linked_to = |target| {
            let root = family(&rat("art/rat.svg"));
            std::os::unix::fs::symlink(target, root.path().join("child/art")).unwrap();
            child(&root)
        };
        assert!(icon_of_rat(linked_to("icons")).is_ok());
        assert!(fault(linked_to("../base/icons")).contains("no such file"));
    }
}

#[test]
fn an_icon_that_names_no_built_in_picture_is_warned_of() {
    let text = "creature.a.icon = 'celar_rat'\ncreature.b.like = 'a'\nskill.c.icon = 'cellar_rat'
        happening.d.options.e.icon = 'zzzzzz'";
    let warnings = crate::support::load(text).unwrap().warnings();
    assert_eq!(
        Vec::from_iter(warnings.iter().map(|it| (it.message(), it.hint().unwrap()))),
        [
            ("unknown icon `celar_rat`", "did you mean `cellar_rat`?"),
            (
                "unknown icon `zzzzzz`",
                "name a built-in picture, or a `.svg` or `.png` file of the pack"
            ),
        ]
    );
}
