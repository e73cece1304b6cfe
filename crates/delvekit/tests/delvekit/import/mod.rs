//! `delvekit import rpgmaker`, on copies of the project in `tests/rpgmaker`.

mod battles;
mod files;
mod formulas;
mod mz;
mod summary;

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::Value;
use tempfile::TempDir;

const IMPORT: &str = "import rpgmaker game --to pack";

fn fixture() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/rpgmaker")
}

/// A folder that holds the project as `game`.
struct Desk(TempDir);

impl Desk {
    fn new() -> Self {
        let desk = Self(TempDir::new().unwrap());
        for file in fixture().join("data").read_dir().unwrap().map(Result::unwrap) {
            desk.write(
                &format!("game/data/{}", file.file_name().display()),
                fs::read(file.path()).unwrap(),
            );
        }
        desk
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), contents).unwrap();
    }

    /// Changes one tab of the database.
    fn edit(&self, tab: &str, change: impl FnOnce(&mut Value)) {
        let name = format!("game/data/{tab}.json");
        let mut data = serde_json::from_str(&self.read(&name)).unwrap();
        change(&mut data);
        self.write(&name, data.to_string());
    }

    fn run(&self, arguments: &str) -> Result<String, String> {
        let mut command = crate::program();
        let command = command.current_dir(self.0.path());
        let output = command.args(arguments.split(' ')).output().unwrap();
        let [out, error] = [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap());
        if output.status.success() { Ok(out) } else { Err(out + &error) }
    }

    fn json(&self, arguments: &str) -> Value {
        let out = self.run(&format!("{arguments} --json")).unwrap_or_else(|it| panic!("{it}"));
        serde_json::from_str(&out).unwrap()
    }

    fn assert_refuses(&self, arguments: &str, cause: &str) {
        let message = self.run(arguments).unwrap_err();
        assert!(message.contains(cause), "{message}");
    }

    /// Runs scenario tests on the imported pack.
    fn assert_passes(&self, tests: &str) {
        self.write("pack/tests.toml", tests);
        self.run("test pack").unwrap_or_else(|it| panic!("{it}"));
    }
}
