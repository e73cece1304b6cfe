//! Text as editors really save it.

use encoding_rs::{Encoding, SHIFT_JIS, UTF_8, UTF_16BE, UTF_16LE};

/// Bytes that are not UTF-8, UTF-16 or Shift_JIS.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the encoding cannot be told, from line {line}")]
#[non_exhaustive]
pub struct UnknownEncoding {
    /// The first line that is not UTF-8, counted from 1.
    pub line: usize,
}

/// Reads UTF-8, UTF-16 or Shift_JIS, and makes every line end in a plain line feed.
pub fn decode(bytes: &[u8]) -> Result<String, UnknownEncoding> {
    let read = |encoding: &'static Encoding, bytes| {
        encoding.decode_without_bom_handling_and_without_replacement(bytes)
    };
    let text = match (Encoding::for_bom(bytes), bytes) {
        (Some((encoding, mark)), _) => read(encoding, &bytes[mark..]),
        (None, [1..=255, 0, ..]) => read(UTF_16LE, bytes),
        (None, [0, 1..=255, ..]) => read(UTF_16BE, bytes),
        (None, _) => {
            read(UTF_8, bytes).or_else(|| read(SHIFT_JIS, bytes).filter(|text| is_japanese(text)))
        }
    };
    let text = text.ok_or_else(|| {
        let valid = std::str::from_utf8(bytes).err().map_or(0, |error| error.valid_up_to());
        UnknownEncoding { line: bytes[..valid].iter().filter(|&&byte| byte == b'\n').count() + 1 }
    })?;
    Ok(text.replace("\r\n", "\n").replace('\r', "\n"))
}

/// Western text can pass for Shift_JIS by accident. It then yields no kana, and its kanji are
/// rare ones or stand among Latin letters.
fn is_japanese(text: &str) -> bool {
    let is_kana = |letter| ('ぁ'..='ヶ').contains(&letter);
    // Full-width signs and the first level of kanji.
    let is_everyday = |word: &&str| {
        SHIFT_JIS.encode(word).0.chunks(2).all(|pair| matches!(pair, [0x81..=0x98, _]))
    };
    let words = text
        .split(|letter: char| letter.is_ascii() && !letter.is_ascii_alphabetic())
        .filter(|word| !word.is_ascii());
    text.chars().any(is_kana) || 2 * words.clone().filter(is_everyday).count() >= words.count()
}
