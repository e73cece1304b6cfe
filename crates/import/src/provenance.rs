//! The header by which a generated file is known again, and an edit to it noticed.

const HEADER: &str = "# Written by `delvekit import`, which replaces it. Put your changes in ../pack.toml. Checksum: ";

/// Who last wrote a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Provenance {
    /// An import.
    Generated,
    /// Someone who changed what an import wrote.
    Edited,
    /// Nothing shows that an import ever did.
    Foreign,
}

impl Provenance {
    /// Goes by a file's contents. Line endings and a byte order mark are no edit.
    pub fn of(bytes: &[u8]) -> Self {
        let text = encoding_rs::UTF_8.decode(bytes).0;
        match text.strip_prefix(HEADER).and_then(|rest| rest.split_once('\n')) {
            Some((claimed, body)) if claimed.trim() == checksum(body) => Self::Generated,
            Some(_) => Self::Edited,
            None => Self::Foreign,
        }
    }
}

pub(crate) fn with_header(body: &str) -> String {
    format!("{HEADER}{}\n{body}", checksum(body))
}

fn checksum(body: &str) -> String {
    format!("{:08x}", crc32fast::hash(body.replace('\r', "").as_bytes()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_change_to_the_text_is_an_edit() {
        let file = with_header("\n[stat]\nluck.default = 3\n");
        let from_windows = format!("\u{feff}{}", file.replace('\n', "\r\n"));
        assert_eq!(Provenance::of(from_windows.as_bytes()), Provenance::Generated);
        assert_eq!(Provenance::of(file.replace("= 3", "= 4").as_bytes()), Provenance::Edited);
        assert_eq!(Provenance::of(b"[stat]\n"), Provenance::Foreign);
    }
}
