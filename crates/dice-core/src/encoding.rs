//! Text as editors really save it.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};

/// Bytes that are not text, or that break the encoding which they declare.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the encoding cannot be told, from line {line}")]
#[non_exhaustive]
pub struct UnknownEncoding {
    /// The first line that is not text, counted from 1.
    pub line: usize,
}

/// Reads Unicode or any legacy encoding, and makes every line end in a plain line feed.
pub fn decode(bytes: &[u8]) -> Result<String, UnknownEncoding> {
    let (text, _, is_damaged) = detect(bytes).decode(bytes);
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    match text.find(|letter| letter == '\0' || is_damaged && letter == '\u{fffd}') {
        Some(at) => Err(UnknownEncoding { line: text[..at].matches('\n').count() + 1 }),
        None => Ok(text),
    }
}

/// The encoding that [`decode`] guesses for bytes that are not Unicode, such as `windows-1252`.
pub fn guessed(bytes: &[u8]) -> Option<&'static str> {
    let encoding = detect(bytes);
    (encoding.output_encoding() != UTF_8).then(|| encoding.name())
}

fn detect(bytes: &[u8]) -> &'static Encoding {
    // The detector is for legacy encodings, and knows no byte order mark.
    let unicode = Encoding::for_bom(bytes).map(|(encoding, _)| encoding);
    unicode.or(str::from_utf8(bytes).ok().map(|_| UTF_8)).unwrap_or_else(|| {
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(bytes, true);
        detector.guess(None, Utf8Detection::Deny)
    })
}
