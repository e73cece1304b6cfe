//! The manual is true: each snippet loads, and each `delvekit` command prints what the page shows.
//!
//! A block marked `file=PATH` is saved as that file, and one marked `append=PATH` or `diff
//! patch=PATH` changes it. All other TOML blocks, across the pages, make up the one pack `crypt`.
//! In what a command prints, `…` stands for anything.
#![cfg(unix)]

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use delvekit::engine::def::FUNCTIONS;
use tempfile::TempDir;

struct Block {
    info: String,
    text: String,
}

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

fn pages() -> Vec<PathBuf> {
    let docs = fs::read_dir(root().join("docs")).unwrap().map(|entry| entry.unwrap().path());
    let docs = docs.filter(|path| path.extension().is_some_and(|it| it == "md"));
    docs.chain(["README.md", "CHANGELOG.md"].map(|name| root().join(name))).collect()
}

fn blocks(page: &Path) -> Vec<Block> {
    let text = fs::read_to_string(page).unwrap();
    let fenced = text.split("\n```").skip(1).step_by(2).map(|it| it.split_once('\n').unwrap());
    fenced.map(|(info, text)| Block { info: info.into(), text: format!("{text}\n") }).collect()
}

/// A folder that holds the pack `crypt`.
fn desk() -> TempDir {
    let desk = TempDir::new().unwrap();
    fs::create_dir(desk.path().join("crypt")).unwrap();
    for page in pages() {
        let name = page.file_stem().unwrap().display();
        for (index, block) in blocks(&page).iter().enumerate().filter(|(_, it)| it.info == "toml") {
            fs::write(desk.path().join(format!("crypt/{name}_{index}.toml")), &block.text).unwrap();
        }
    }
    desk
}

/// Returns whether it succeeded, and all that it printed.
fn shell(desk: &Path, line: &str) -> (bool, String) {
    let binaries = Path::new(env!("CARGO_BIN_EXE_delvekit")).parent().unwrap().display();
    let mut command = Command::new("sh");
    command
        .current_dir(desk)
        .env("PATH", format!("{binaries}:{}", env!("PATH")))
        .envs(crate::ENGLISH);
    let output = command.args(["-c", &format!("exec 2>&1; {line}")]).stdin(Stdio::null()).output();
    output.map(|it| (it.status.success(), String::from_utf8(it.stdout).unwrap())).unwrap()
}

/// A server would never end, and other programs are not ours to test.
fn is_ours(line: &str) -> bool {
    let mut words = line.split_whitespace().skip_while(|word| *word != "delvekit").skip(1);
    (line.starts_with("delvekit ") || line.contains("| delvekit "))
        && words.next().is_some_and(|word| !["serve", "#"].contains(&word))
}

fn fits(printed: &str, shown: &str) -> bool {
    let squeezed = |text: &str| text.split_whitespace().collect::<Vec<_>>().join(" ");
    let (printed, parts) = (squeezed(printed), Vec::from_iter(shown.split('…').map(squeezed)));
    let rest = parts.iter().try_fold(&*printed, |rest, part| Some(rest.split_once(part)?.1));
    rest.is_some() && printed.starts_with(&parts[0]) && printed.ends_with(parts.last().unwrap())
}

fn follow(block: &Block, desk: &Path) {
    let Block { info, text } = block;
    let edit = |path, change: &dyn Fn(String) -> String| {
        let path = desk.join::<&str>(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, change(fs::read_to_string(&path).unwrap_or_default())).unwrap();
    };
    let side = |sign| {
        String::from_iter(text.split_inclusive('\n').filter_map(|it| it.strip_prefix([sign, ' '])))
    };
    match info.split([' ', '=']).collect::<Vec<_>>()[..] {
        [_, "file", path] => edit(path, &|_| text.clone()),
        [_, "append", path] => edit(path, &|old| format!("{old}\n{text}")),
        ["diff", "patch", path] => edit(path, &|old| {
            assert!(old.contains(&side('-')), "{path} has no\n{text}");
            old.replacen(&side('-'), &side('+'), 1)
        }),
        ["sh"] => text.lines().filter(|line| is_ours(line)).for_each(|line| {
            let (succeeded, printed) = shell(desk, line);
            assert!(succeeded, "$ {line}\n{printed}");
        }),
        ["console"] => {
            for exchange in format!("\n{text}").split("\n$ ").skip(1).filter(|it| is_ours(it)) {
                let (line, shown) = exchange.split_once('\n').unwrap_or((exchange, ""));
                let (_, printed) = shell(desk, line);
                assert!(fits(&printed, shown), "$ {line}\n{printed}\nThe page shows:\n{shown}");
            }
        }
        _ => {}
    }
}

#[test]
fn the_snippets_make_one_pack_that_passes_its_tests_and_plays() {
    let desk = desk();
    for line in [
        "check crypt",
        "test crypt",
        "sim crypt --bot casual --runs 50",
        "sim crypt --bot rules --campaign --runs 9",
    ] {
        let (succeeded, printed) = shell(desk.path(), &format!("delvekit {line}"));
        assert!(succeeded, "{printed}");
    }
}

#[test]
fn each_page_can_be_followed_from_top_to_bottom() {
    std::thread::scope(|scope| {
        for page in pages() {
            scope.spawn(move || {
                let desk = desk();
                blocks(&page).iter().for_each(|block| follow(block, desk.path()));
            });
        }
    });
}

#[test]
fn the_reference_is_that_of_this_version() {
    let page = fs::read_to_string(root().join("docs/reference.md")).unwrap();
    let is_current = page == delvekit::pack::schema::markdown();
    assert!(is_current, "run `delvekit schema --markdown > docs/reference.md`");
}

#[test]
fn the_protocol_schema_is_that_of_this_version() {
    let file = fs::read_to_string(root().join("crates/protocol/protocol.schema.json")).unwrap();
    let is_current = file == format!("{:#}\n", delvekit::protocol::derive_schema());
    assert!(is_current, "run `npm run generate` in crates/server");
}

#[test]
fn every_formula_function_is_in_the_manual() {
    let page = fs::read_to_string(root().join("docs/formulas.md")).unwrap();
    for (name, _) in FUNCTIONS.map(|usage| usage.split_once('(').unwrap()) {
        assert!(
            ["`", "\n"].iter().any(|start| page.contains(&format!("{start}{name}("))),
            "{name}"
        );
    }
}

#[test]
fn every_link_leads_to_a_file_and_a_heading() {
    let anchor = |heading: &str| {
        let kept = heading.trim_start_matches('#').trim().chars();
        let kept = kept.filter(|it| it.is_alphanumeric() || " -_".contains(*it));
        String::from_iter(kept).to_lowercase().replace(' ', "-")
    };
    for page in pages() {
        let text = fs::read_to_string(&page).unwrap();
        let links = text.split("](").skip(1).filter_map(|rest| Some(rest.split_once(')')?.0));
        for link in links.filter(|link| !link.starts_with("http")) {
            let (file, wanted) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { page.clone() } else { page.with_file_name(file) };
            let has_heading = || {
                let text = fs::read_to_string(&target).unwrap();
                text.lines().any(|line| line.starts_with('#') && anchor(line) == wanted)
            };
            assert!(target.exists() && (wanted.is_empty() || has_heading()), "{page:?}: {link}");
        }
    }
}
