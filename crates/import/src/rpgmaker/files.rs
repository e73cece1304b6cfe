//! Finding a project's files on disk, and saying what is wrong with one.

use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};

use crate::Text;
use crate::text::one_line;

const MOST_MEBIBYTES: u64 = 64;
/// Where the database can be, from the folder that the user names. The last is a game for macOS.
const DATA_FOLDERS: [&str; 4] = ["data", "www/data", "", "Contents/Resources/app.nw/data"];

pub(super) struct Folders {
    /// All of the project, as a canonical path.
    pub(super) project: PathBuf,
    data: PathBuf,
    /// The one that has `js`, unless the database was copied alone.
    game: Option<PathBuf>,
}

impl Folders {
    pub(super) fn find(path: &Path) -> Result<Self, Text> {
        let whole = path.canonicalize().map_err(|cause| unreadable(path, &cause))?;
        let named = whole.parent().filter(|_| whole.is_file()).unwrap_or(&whole);
        let data = data_folder(named).ok_or_else(|| no_database(path, named))?;
        let game = data.parent().filter(|game| game.join("js").is_dir());
        let project = game.filter(|game| named.starts_with(game)).unwrap_or(named);
        Ok(Self { project: project.to_owned(), game: game.map(Path::to_owned), data })
    }

    pub(super) fn read(&self, name: &'static str) -> File {
        let path = match (name.strip_prefix("data/"), &self.game) {
            (Some(within), _) => self.data.join(within),
            (None, Some(game)) => game.join(name),
            (None, None) => return File::given(name, None),
        };
        File { name, bytes: bytes(&path), path }
    }
}

/// One of [`Project::FILES`](super::Project::FILES).
pub(super) struct File {
    pub(super) name: &'static str,
    /// What messages call it.
    pub(super) path: PathBuf,
    pub(super) bytes: io::Result<Vec<u8>>,
}

impl File {
    pub(super) fn given(name: &'static str, text: Option<&str>) -> Self {
        let missing = || io::Error::new(ErrorKind::NotFound, "there is no such file");
        Self { name, path: name.into(), bytes: text.map(Vec::from).ok_or_else(missing) }
    }

    pub(super) fn contents(&self) -> Result<&[u8], Text> {
        self.bytes.as_deref().map_err(|cause| unreadable(&self.path, cause))
    }

    pub(super) fn too_large(&self, Text { en, ja }: &Text) -> Text {
        let shown = self.path.display();
        text!("`{shown}` is over the limit of {en}", "`{shown}` が上限（{ja}）を超えています")
    }

    pub(super) fn damaged(&self, cause: &str) -> Text {
        let (shown, cause) = (self.path.display(), one_line(cause));
        text!(
            "`{shown}` is damaged ({cause}); save the project again in the editor, or restore the file",
            "`{shown}` は壊れています ({cause})。エディターで保存し直すか、ファイルを復元してください",
        )
    }
}

fn data_folder(folder: &Path) -> Option<PathBuf> {
    DATA_FOLDERS.iter().map(|place| folder.join(place)).find(|it| it.join("System.json").is_file())
}

fn bytes(path: &Path) -> io::Result<Vec<u8>> {
    // Opening a pipe would wait for ever.
    if !path.metadata()?.is_file() {
        return Err(io::Error::other("it is not a plain file"));
    }
    let (mut bytes, most) = (Vec::new(), MOST_MEBIBYTES << 20);
    if std::fs::File::open(path)?.take(most + 1).read_to_end(&mut bytes)? as u64 > most {
        return Err(io::Error::other(format!("it is larger than {MOST_MEBIBYTES} MiB")));
    }
    Ok(bytes)
}

fn no_database(path: &Path, folder: &Path) -> Text {
    let files = DATA_FOLDERS.iter().chain(&["Data"]).flat_map(|it| folder.join(it).read_dir());
    let files: Vec<_> = files.flatten().flatten().map(|entry| entry.path()).collect();
    let has = |endings: &[&str]| {
        files.iter().filter_map(|it| it.extension()?.to_str()).any(|it| endings.contains(&it))
    };
    let is_renamed = files.iter().any(|it| it.file_stem().is_some_and(|stem| stem == "Troops"));
    let shown = path.display();
    let within = folder.read_dir().into_iter().flatten().flatten();
    let within = within.filter(|it| data_folder(&it.path()).is_some()).map(|it| it.file_name());
    if let Some(project) = within.min().map(|name| path.join(name)) {
        let project = project.display();
        text!(
            "`{shown}` is not itself an RPG Maker project; did you mean `{project}`?",
            "`{shown}` 自体はRPGツクールのプロジェクトではありません。`{project}` ではありませんか？",
        )
    } else if has(&["rvdata2", "rvdata", "rxdata", "rgss3a", "rgss2a", "rgssad", "ldb"]) {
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
