//! A file's bytes as text, with plain line feeds.

#[cfg(feature = "encodings")]
pub(super) use delvekit_dice::encoding::guessed;

use crate::{Diagnostic, Diagnostics};

#[cfg(feature = "encodings")]
pub(super) fn decode(name: &str, bytes: &[u8]) -> Result<String, Diagnostics> {
    delvekit_dice::encoding::decode(bytes).map_err(|error| {
        let line = error.line;
        unreadable(format!("`{name}` is in an encoding that cannot be told, from line {line}"))
    })
}

#[cfg(not(feature = "encodings"))]
pub(super) fn decode(name: &str, bytes: &[u8]) -> Result<String, Diagnostics> {
    // UTF-16 with no byte order mark can pass for UTF-8, but for its zero bytes.
    let text = str::from_utf8(bytes).ok().filter(|text| !text.contains('\0')).ok_or_else(|| {
        unreadable(format!("`{name}` is not UTF-8, and this build has no `encodings` feature"))
    })?;
    Ok(text.strip_prefix('\u{feff}').unwrap_or(text).replace("\r\n", "\n").replace('\r', "\n"))
}

#[cfg(not(feature = "encodings"))]
pub(super) fn guessed(_: &[u8]) -> Option<&'static str> {
    None
}

fn unreadable(message: String) -> Diagnostics {
    let mut fault = Diagnostic::unlocated(message);
    fault.suggest("save it as UTF-8");
    fault.into()
}
