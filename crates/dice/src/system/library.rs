//! Where systems come from: the bundled files, Rust, and the user's files.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::{Arc, LazyLock, OnceLock};

use include_dir::{Dir, File, include_dir};

use super::{GameSystem, System};
use crate::format::{self, FileSystem, Parent, SystemFile};
use crate::{SystemFault, coded};

static FOLDER: Dir = include_dir!("$CARGO_MANIFEST_DIR/systems");

/// A file, and its system once that is read.
type Bundled = (&'static File<'static>, OnceLock<Option<System>>);

static FILES: LazyLock<BTreeMap<&str, Bundled>> = LazyLock::new(|| {
    let entry = |file: &'static File| {
        Some((file.path().to_str()?.strip_suffix(".toml")?, (file, OnceLock::new())))
    };
    FOLDER.files().filter_map(entry).collect()
});

pub(super) fn ids() -> impl Iterator<Item = &'static str> {
    FILES.keys().copied().chain(coded::SYSTEMS.iter().map(|it| it.about().id))
}

/// A test reads every bundled file, so none has a fault.
pub(super) fn bundled(id: &str) -> Option<System> {
    match FILES.get(id) {
        Some((_, system)) => *system.get_or_init(|| read(&bundled_file(id)?, &[]).ok().map(handle)),
        None => coded(id).map(System::of),
    }
}

pub(super) fn own(
    files: impl IntoIterator<Item = (String, String)>,
) -> Result<Vec<System>, Vec<SystemFault>> {
    let file = |(path, text): (String, String)| {
        let id = Path::new(&path).file_stem().unwrap_or_default().to_string_lossy().into_owned();
        Arc::new(SystemFile { id, path, text, is_bundled: false })
    };
    let files = Vec::from_iter(files.into_iter().map(file));
    let (mut systems, mut faults) = (Vec::new(), Vec::new());
    for (place, file) in files.iter().enumerate() {
        let fault = |message: &str| vec![SystemFault::new(file, 0..0, message.to_owned())];
        let is_odd = |it: char| it == ':' || it == '/' || it.is_control();
        let system = if file.id.is_empty() || file.id.contains(is_odd) {
            Err(fault("a system's id is its file's name, and cannot have `:` in it"))
        } else if files[..place].iter().any(|other| other.id == file.id) {
            Err(fault("another file has this id"))
        } else {
            read(file, &files)
        };
        match system {
            Ok(system) => {
                faults.extend(system.failing_cases());
                systems.push(handle(system));
            }
            Err(found) => faults.extend(found),
        }
    }
    if faults.is_empty() { Ok(systems) } else { Err(faults) }
}

fn coded(id: &str) -> Option<&'static dyn GameSystem> {
    let common: &dyn GameSystem = &super::Common;
    coded::SYSTEMS.iter().copied().chain([common]).find(|it| it.about().id == id)
}

fn bundled_file(id: &str) -> Option<Arc<SystemFile>> {
    let text = FILES.get(id)?.0.contents_utf8()?.to_owned();
    Some(Arc::new(SystemFile { id: id.into(), path: format!("{id}.toml"), text, is_bundled: true }))
}

/// A file that is like its own id means the system whose place it takes.
fn read(
    file: &Arc<SystemFile>,
    own: &[Arc<SystemFile>],
) -> Result<&'static FileSystem, Vec<SystemFault>> {
    let find = |child: &SystemFile, id: &str| {
        let beside =
            own.iter().find(|it| it.id == id && !child.is_bundled && child.id != id).cloned();
        let file =
            beside.or_else(|| bundled_file(id).filter(|_| !child.is_bundled || child.id != id));
        let known = || ids().map(str::to_owned).chain(own.iter().map(|it| it.id.clone())).collect();
        file.map(Parent::File).or_else(|| coded(id).map(Parent::Coded)).ok_or_else(known)
    };
    Ok(Box::leak(Box::new(format::read(file, &find)?)))
}

fn handle(system: &'static FileSystem) -> System {
    System { is_partial: system.is_partial, example: system.example(), ..System::of(system) }
}
