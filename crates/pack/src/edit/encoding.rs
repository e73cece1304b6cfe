//! New text in the bytes of the file that it came from: its encoding, and each line's ending.

use delvekit_dice::encoding::{decode, guessed};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

/// `text` has plain line feeds. It becomes UTF-8 if the encoding of `old` cannot say it.
pub(crate) fn encode_like(old: &[u8], text: &str) -> Vec<u8> {
    let legacy = || Some((Encoding::for_label(guessed(old)?.as_bytes())?, 0));
    let (encoding, mark) = Encoding::for_bom(old).or_else(legacy).unwrap_or((UTF_8, 0));
    let ended = with_endings_of(&encoding.decode(old).0, text);
    let body: Vec<_> = match encoding {
        _ if encoding == UTF_16LE => ended.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        _ if encoding == UTF_16BE => ended.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        _ => encoding.encode(&ended).0.into_owned(),
    };
    let bytes = [&old[..mark], &body].concat();
    if decode(&bytes).is_ok_and(|read| read == text) { bytes } else { ended.into_bytes() }
}

/// The lines up to the first change keep their endings, and the others count from the end.
fn with_endings_of(old: &str, new: &str) -> String {
    if !old.contains('\r') {
        return new.to_owned();
    }
    let (mut lines, mut rest) = (Vec::new(), old);
    while let Some(end) = rest.find(['\r', '\n']) {
        let length = if rest[end..].starts_with("\r\n") { 2 } else { 1 };
        lines.push((&rest[..end], &rest[end..end + length]));
        rest = &rest[end + length..];
    }
    let (new_lines, mut ended): (Vec<_>, _) = (new.split('\n').collect(), String::new());
    let kept = lines.iter().zip(&new_lines).take_while(|(old, new)| old.0 == **new).count();
    for (at, line) in new_lines.iter().enumerate() {
        let to_come = new_lines.len() - 1 - at;
        let twin = if at < kept { at } else { lines.len().saturating_sub(to_come).max(kept) };
        let ending = lines.get(twin).or(lines.last()).filter(|_| to_come > 0);
        ended.extend([*line, ending.map_or("", |it| it.1)]);
    }
    ended
}
