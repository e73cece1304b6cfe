//! Text as editors really save it.

use encoding_rs::{Encoding, SHIFT_JIS, UTF_8, UTF_16BE, UTF_16LE};

use crate::{Diagnostic, Diagnostics};

/// Reads UTF-8, UTF-16 or Shift_JIS, and makes every line end in a plain line feed.
pub(super) fn decode(name: &str, bytes: &[u8]) -> Result<String, Diagnostics> {
    let read = |encoding: &'static Encoding, bytes| {
        encoding.decode_without_bom_handling_and_without_replacement(bytes)
    };
    let text = match (Encoding::for_bom(bytes), bytes) {
        (Some((encoding, mark)), _) => read(encoding, &bytes[mark..]),
        (None, [1..=255, 0, ..]) => read(UTF_16LE, bytes),
        (None, [0, 1..=255, ..]) => read(UTF_16BE, bytes),
        // Western text can pass for Shift_JIS by accident, but it never yields kana.
        (None, _) => read(UTF_8, bytes)
            .or_else(|| read(SHIFT_JIS, bytes).filter(|text| text.chars().any(is_kana))),
    };
    let text = text.ok_or_else(|| {
        let valid = std::str::from_utf8(bytes).err().map_or(0, |error| error.valid_up_to());
        let line = bytes[..valid].iter().filter(|&&byte| byte == b'\n').count() + 1;
        let mut fault = Diagnostic::unlocated(format!(
            "`{name}` is in an encoding that cannot be told, from line {line}"
        ));
        fault.suggest("save it as UTF-8");
        fault
    })?;
    Ok(text.replace("\r\n", "\n").replace('\r', "\n"))
}

fn is_kana(letter: char) -> bool {
    ('ぁ'..='ヶ').contains(&letter)
}
