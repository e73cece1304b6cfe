//! Reading lines of a bounded length.

use std::io::{self, BufRead, Read};

/// The next line without its ending, or `None` at the end of input. Of a line longer than
/// `most` bytes, just enough is kept to show that it is, and the rest is passed over.
pub(super) fn read_line(input: &mut impl BufRead, most: usize) -> io::Result<Option<Vec<u8>>> {
    let mut line = Vec::new();
    if input.take(most as u64 + 1).read_until(b'\n', &mut line)? == 0 {
        return Ok(None);
    }
    if line.pop_if(|last| *last == b'\n').is_none() && line.len() > most {
        input.skip_until(b'\n')?;
    }
    Ok(Some(line))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_overlong_line_is_cut_and_does_not_spill_into_the_next() {
        let mut input = &b"abc\nabcdefgh\nlast"[..];
        let lines: Vec<_> = std::iter::from_fn(|| read_line(&mut input, 3).unwrap()).collect();
        assert_eq!(lines, [&b"abc"[..], b"abcd", b"last"]);
    }
}
