//! A pack as one file: a line such as `delvepack 1 CHECKSUM`, and its portable source as JSON.
//!
//! It is text, so that it passes through anything that carries a string.

use std::path::Path;

use super::PackSource;
use crate::{Diagnostic, Diagnostics, Pack};

const MARK: &str = "delvepack";
/// The format that this version writes, and the latest that it reads.
const FORMAT: u32 = 1;

impl Pack {
    /// The text of a `.delvepack` file, which has all that the pack reads and extends. The same
    /// pack gives the same bytes on every computer.
    pub fn bundle(&self) -> Result<String, Diagnostics> {
        let body = serde_json::to_string(self.source()).map_err(|_| damaged())?;
        let bundle = format!("{MARK} {FORMAT} {}\n{body}\n", checksum(&body));
        require_fit(bundle.as_bytes())?;
        Ok(bundle)
    }
}

impl PackSource {
    /// A longer bundle is refused. A save has room for this much beside its game.
    pub const MOST_BUNDLE_BYTES: usize = 72 << 20;

    /// Whether a file's name ends in `.delvepack`.
    pub fn is_bundle(path: impl AsRef<Path>) -> bool {
        path.as_ref().extension().is_some_and(|it| it.eq_ignore_ascii_case(MARK))
    }

    /// Reads what [`Pack::bundle`] wrote.
    pub fn from_bundle(bundle: impl AsRef<[u8]>) -> Result<Self, Diagnostics> {
        Self::from_bundle_with(bundle.as_ref(), |body| serde_json::from_str(body).ok())
    }

    /// For a caller that reads JSON its own way, and would not link a second.
    #[doc(hidden)]
    pub fn from_bundle_with(
        bundle: &[u8],
        parse: impl FnOnce(&str) -> Option<Self>,
    ) -> Result<Self, Diagnostics> {
        require_fit(bundle)?;
        // Version control and editors may add a byte order mark, and change the ends of lines.
        let bundle = bundle.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bundle);
        let rest = bundle
            .strip_prefix(MARK.as_bytes())
            .ok_or_else(|| fault("this is not a bundle", "make one with `delvekit bundle`"))?;
        let text = str::from_utf8(rest).map_err(|_| damaged())?;
        let (header, body) = text.split_once('\n').ok_or_else(damaged)?;
        let mut words = header.split_whitespace();
        match words.next().and_then(|it| it.parse::<u32>().ok()) {
            Some(FORMAT) if words.eq([checksum(body.trim_end())]) => {
                parse(body).ok_or_else(damaged)
            }
            Some(later) if later > FORMAT => Err(fault(
                &format!("the bundle is of format {later}, and this delvekit reads up to {FORMAT}"),
                "open it with a newer one",
            )),
            _ => Err(damaged()),
        }
    }
}

/// FNV-1a. It tells of damage, and not of forgery, so a bundle is checked as any pack is.
fn checksum(body: &str) -> String {
    let step = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    format!("{:016x}", body.bytes().fold(0xcbf2_9ce4_8422_2325, step))
}

fn require_fit(bundle: &[u8]) -> Result<(), Diagnostics> {
    if bundle.len() > PackSource::MOST_BUNDLE_BYTES {
        return Err(Diagnostic::unlocated("the bundle is over the limit of 72 MiB").into());
    }
    Ok(())
}

fn damaged() -> Diagnostics {
    fault("the bundle is cut short or has been changed", "make it again with `delvekit bundle`")
}

fn fault(message: &str, hint: &str) -> Diagnostics {
    let mut fault = Diagnostic::unlocated(message);
    fault.suggest(hint);
    fault.into()
}
