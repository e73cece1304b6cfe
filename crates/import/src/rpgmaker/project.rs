//! Finding a project's files and reading them.

use std::fs::File;
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};

use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::data::{
    Actor, Class, Enemy, Entry, Equipment, State, System, Table, Trait, Troop, Usable,
};
use crate::Text;
use crate::text::one_line;

const MOST_MEBIBYTES: u64 = 64;
/// Two bytes of a file make a value, which takes a hundred in memory.
const MOST_VALUES: usize = 4_000_000;
/// The editor stops at 9,999, and plugins go further.
const MOST_ENTRIES: usize = 20_000;
/// Where the database can be, from the folder that the user names. The last is a game for macOS.
const DATA_FOLDERS: [&str; 4] = ["data", "www/data", "", "Contents/Resources/app.nw/data"];
const TEXT_FIELDS: &str = "name description note formula gameTitle elements skillTypes \
    weaponTypes equipTypes variables switches";

/// The database of an RPG Maker MV or MZ project.
#[derive(Debug)]
pub struct Project {
    folder: PathBuf,
    pub(super) system: System,
    pub(super) actors: Table<Actor>,
    pub(super) classes: Table<Class>,
    pub(super) skills: Table<Usable>,
    pub(super) items: Table<Usable>,
    pub(super) weapons: Table<Equipment>,
    pub(super) armors: Table<Equipment>,
    pub(super) enemies: Table<Enemy>,
    pub(super) troops: Table<Troop>,
    pub(super) states: Table<State>,
    /// The names of those that are on.
    pub(super) plugins: Vec<String>,
}

impl Project {
    /// Reads the project at `path`: its folder, its `www` or `data`, or a file in one of those.
    pub fn open(path: &Path) -> Result<Self, Text> {
        let whole = path.canonicalize().map_err(|cause| unreadable(path, &cause))?;
        let named = whole.parent().filter(|_| whole.is_file()).unwrap_or(&whole);
        let mut places = DATA_FOLDERS.iter().map(|place| named.join(place));
        let data = places.find(|it| it.join("System.json").is_file());
        let data = data.ok_or_else(|| no_database(path, named))?;
        let game = data.parent().filter(|game| game.join("js").is_dir());
        let system = data.join("System.json");
        Ok(Self {
            system: typed(json(&system)?).map_err(|cause| damaged(&system, &cause))?,
            actors: table(&data, "Actors")?,
            classes: table(&data, "Classes")?,
            skills: table(&data, "Skills")?,
            items: table(&data, "Items")?,
            weapons: table(&data, "Weapons")?,
            armors: table(&data, "Armors")?,
            enemies: table(&data, "Enemies")?,
            troops: table(&data, "Troops")?,
            states: table(&data, "States")?,
            plugins: game.map(plugins).unwrap_or_default(),
            folder: game.filter(|game| named.starts_with(game)).unwrap_or(named).to_owned(),
        })
    }

    /// The canonical path of the project's own folder, in which nothing is to be written.
    pub fn folder(&self) -> &Path {
        &self.folder
    }

    /// The game's title.
    pub fn title(&self) -> String {
        one_line(&self.system.game_title)
    }

    /// `MV` or `MZ`.
    pub fn edition(&self) -> &'static str {
        if self.system.advanced.is_some() { "MZ" } else { "MV" }
    }

    pub(super) fn traits(&self) -> impl Iterator<Item = &Trait> {
        let of_battlers = self.actors.traits().chain(self.classes.traits());
        let of_equipment = self.weapons.traits().chain(self.armors.traits());
        of_battlers.chain(self.enemies.traits()).chain(of_equipment).chain(self.states.traits())
    }

    pub(super) fn usables(&self) -> impl Iterator<Item = &Entry<Usable>> {
        self.skills.iter().chain(self.items.iter())
    }
}

fn table<T: DeserializeOwned>(data: &Path, tab: &'static str) -> Result<Table<T>, Text> {
    let path = data.join(format!("{tab}.json"));
    let Value::Array(entries) = json(&path)? else {
        return Err(damaged(&path, "it is not a list"));
    };
    if entries.len() > MOST_ENTRIES + 1 {
        return Err(too_large(&path, &text!("20,000 entries", "2万項目")));
    }
    let entries = (0..).zip(entries).map(|(id, entry)| {
        let entry: Option<Entry<T>> = typed(if id == 0 { Value::Null } else { entry })
            .map_err(|cause| damaged(&path, &format!("{tab} {id:04}: {cause}")))?;
        Ok(entry.map(|mut entry| {
            (entry.tab, entry.id, entry.name) = (tab, id, one_line(&entry.name));
            entry
        }))
    });
    Ok(Table { tab, entries: entries.collect::<Result<_, Text>>()? })
}

fn typed<T: DeserializeOwned>(mut value: Value) -> Result<T, String> {
    tidy(&mut value, false);
    T::deserialize(value).map_err(|cause| cause.to_string())
}

/// JavaScript does not mind `"3"` or `3.0` for 3, or null for nothing, and other tools write them.
fn tidy(value: &mut Value, is_text: bool) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(|item| tidy(item, is_text)),
        Value::Object(fields) => fields.retain(|key, field| {
            tidy(field, TEXT_FIELDS.split(' ').any(|it| it == key));
            !field.is_null()
        }),
        Value::Number(number) if is_text => *value = number.to_string().into(),
        Value::Number(number)
            if let Some(whole) = number.as_f64().filter(|it| it.fract() == 0.0) =>
        {
            *value = (whole as i64).into();
        }
        Value::String(text) if !is_text && text.is_empty() => *value = Value::Null,
        Value::String(text) if !is_text && let Ok(meant) = text.parse() => *value = meant,
        _ => {}
    }
}

fn json(path: &Path) -> Result<Value, Text> {
    let (bytes, shown) = (bytes(path).map_err(|cause| unreadable(path, &cause))?, path.display());
    if bytes.iter().filter(|byte| b",[{".contains(byte)).count() > MOST_VALUES {
        return Err(too_large(path, &text!("4,000,000 values", "400万個の値")));
    }
    let (text, _, is_garbled) = encoding_rs::UTF_8.decode(&bytes);
    match text.trim_start().chars().next() {
        // A crash in the middle of saving leaves a file of zeros.
        None | Some('\0') => Err(damaged(path, "it is empty")),
        Some('[' | '{') if is_garbled => Err(damaged(path, "it is not UTF-8")),
        Some('[' | '{') => serde_json::from_str(&text).map_err(|it| damaged(path, &it.to_string())),
        Some(_) => Err(text!(
            "`{shown}` is not JSON, so it is encrypted, compressed or damaged; import the project that the editor opens",
            "`{shown}` はJSONではありません。暗号化・圧縮されているか、壊れています。エディターで開くプロジェクトを指定してください",
        )),
    }
}

fn bytes(path: &Path) -> io::Result<Vec<u8>> {
    // Opening a pipe would wait for ever.
    if !path.metadata()?.is_file() {
        return Err(io::Error::other("it is not a plain file"));
    }
    let (mut bytes, most) = (Vec::new(), MOST_MEBIBYTES << 20);
    if File::open(path)?.take(most + 1).read_to_end(&mut bytes)? as u64 > most {
        return Err(io::Error::other(format!("it is larger than {MOST_MEBIBYTES} MiB")));
    }
    Ok(bytes)
}

/// A list that cannot be read stands for whatever it has.
fn plugins(game: &Path) -> Vec<String> {
    const LIST: &str = "js/plugins.js";
    #[derive(Deserialize)]
    struct Plugin {
        name: String,
        status: bool,
    }
    let read = |bytes: Vec<u8>| {
        let text = encoding_rs::UTF_8.decode(&bytes).0;
        let list = text.split_once("$plugins")?.1.split_once('=')?.1;
        Vec::<Plugin>::deserialize(&mut serde_json::Deserializer::from_str(list)).ok()
    };
    match bytes(&game.join(LIST)).map(read) {
        Ok(Some(all)) => all.iter().filter(|it| it.status).map(|it| one_line(&it.name)).collect(),
        Err(cause) if cause.kind() == ErrorKind::NotFound => Vec::new(),
        _ => vec![LIST.to_owned()],
    }
}

fn no_database(path: &Path, folder: &Path) -> Text {
    let files = DATA_FOLDERS.iter().chain(&["Data"]).flat_map(|it| folder.join(it).read_dir());
    let files: Vec<_> = files.flatten().flatten().map(|entry| entry.path()).collect();
    let has = |endings: &[&str]| {
        files.iter().filter_map(|it| it.extension()?.to_str()).any(|it| endings.contains(&it))
    };
    let is_renamed = files.iter().any(|it| it.file_stem().is_some_and(|stem| stem == "Troops"));
    let shown = path.display();
    if has(&["rvdata2", "rvdata", "rxdata", "rgss3a", "rgss2a", "rgssad", "ldb"]) {
        text!(
            "`{shown}` was made with an RPG Maker older than MV; only MV and MZ can be imported",
            "`{shown}` はMVより前のツクールの作品です。インポートできるのはMVとMZだけです",
        )
    } else if is_renamed || has(&["nw", "asar", "exe", "zip"]) {
        text!(
            "`{shown}` has no System.json, so its data is packed, encrypted or incomplete; import the project that the editor opens",
            "`{shown}` にSystem.jsonがありません。データがパック・暗号化されているか、欠けています。エディターで開くプロジェクトを指定してください",
        )
    } else {
        text!(
            "`{shown}` is not an RPG Maker MV or MZ project: it has no data/System.json",
            "`{shown}` はRPGツクールMV・MZのプロジェクトではありません。data/System.jsonがありません",
        )
    }
}

fn unreadable(path: &Path, cause: &io::Error) -> Text {
    let shown = path.display();
    text!("cannot read `{shown}`: {cause}", "`{shown}` を読めません: {cause}")
}

fn too_large(path: &Path, Text { en, ja }: &Text) -> Text {
    let shown = path.display();
    text!("`{shown}` is over the limit of {en}", "`{shown}` が上限（{ja}）を超えています")
}

fn damaged(path: &Path, cause: &str) -> Text {
    let (shown, cause) = (path.display(), one_line(cause));
    text!(
        "`{shown}` is damaged ({cause}); save the project again in the editor, or restore the file",
        "`{shown}` は壊れています ({cause})。エディターで保存し直すか、ファイルを復元してください",
    )
}
