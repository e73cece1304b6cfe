//! The files of the web app.

use std::borrow::Cow;
use std::path::{Path, PathBuf};

use axum::extract::State;
use axum::http::{HeaderMap, Method, StatusCode, Uri, header};
use axum::response::{IntoResponse, Response};
use include_dir::{Dir, include_dir};

use crate::error::ApiError;
use crate::hash::hash;

const PAGE: &str = "index.html";

/// All that a browser needs beside the page. Types and tooling stay out of the binary.
static FOLDERS: [(&str, Dir); 3] = [
    ("art", include_dir!("$CARGO_MANIFEST_DIR/web/art")),
    ("css", include_dir!("$CARGO_MANIFEST_DIR/web/css")),
    ("js", include_dir!("$CARGO_MANIFEST_DIR/web/js")),
];

/// Where the files come from.
#[derive(Clone, Debug)]
pub(crate) enum Files {
    Embedded,
    /// A canonical path, read anew for each request.
    Folder(PathBuf),
}

impl Files {
    fn read(&self, path: &str) -> Option<Cow<'static, [u8]>> {
        let embedded = if path == PAGE {
            Some(&include_bytes!("../web/index.html")[..])
        } else {
            let (top, rest) = path.split_once('/').filter(|_| path.split('/').all(is_plain))?;
            let (_, folder) = FOLDERS.iter().find(|(name, _)| *name == top)?;
            folder.get_file(rest).map(|file| file.contents())
        };
        match self {
            Self::Embedded => embedded.map(Cow::Borrowed),
            Self::Folder(root) => read_within(root, path).map(Cow::Owned),
        }
    }
}

/// Answers whatever no other route took.
pub(crate) async fn serve(
    State(files): State<Files>,
    method: Method,
    uri: Uri,
    headers: HeaderMap,
) -> Result<Response, ApiError> {
    let path = uri.path().strip_prefix('/').filter(|path| !path.is_empty()).unwrap_or(PAGE);
    let (content_type, bytes) = content_type(path)
        .filter(|_| method == Method::GET || method == Method::HEAD)
        .and_then(|content_type| Some((content_type, files.read(path)?)))
        .ok_or_else(|| ApiError::not_found("there is nothing at this address"))?;
    let tag = format!("\"{}\"", hash(&bytes));
    let known = headers.get(header::IF_NONE_MATCH).and_then(|tags| tags.to_str().ok());
    let caching = [(header::ETAG, &*tag), (header::CACHE_CONTROL, "no-cache")];
    Ok(if known.is_some_and(|tags| tags.contains(&tag)) {
        (StatusCode::NOT_MODIFIED, caching).into_response()
    } else {
        (caching, [(header::CONTENT_TYPE, content_type)], bytes).into_response()
    })
}

fn content_type(path: &str) -> Option<&'static str> {
    Some(match path.rsplit_once('.')?.1 {
        "html" => "text/html; charset=utf-8",
        "css" => "text/css; charset=utf-8",
        "js" => "text/javascript; charset=utf-8",
        "json" => "application/json",
        "svg" => "image/svg+xml",
        "png" => "image/png",
        _ => return None,
    })
}

/// Rules out `..`, hidden files, and the separators and drives of every platform.
fn is_plain(name: &str) -> bool {
    name.starts_with(|first| first != '.')
        && name.chars().all(|it| it.is_ascii_alphanumeric() || "-_.".contains(it))
}

/// A link that leads out of `root` is not followed.
fn read_within(root: &Path, path: &str) -> Option<Vec<u8>> {
    let file = root.join(path).canonicalize().ok().filter(|file| file.starts_with(root))?;
    std::fs::read(file).ok()
}
