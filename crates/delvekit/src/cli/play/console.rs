//! Lines in and out, whether a person or a pipe is at the other end.

use std::io::{self, IsTerminal, Write};

use crate::cli::layout::{BOLD, paint};
use crate::cli::lines::read_line;

/// Enough for any file's path.
const LONGEST_LINE: usize = 4096;

/// Colours are dropped where the output is not a terminal.
pub(super) fn print(lines: &[String]) -> io::Result<()> {
    let mut output = anstream::stdout().lock();
    lines.iter().try_for_each(|line| writeln!(output, "{}", line.trim_end()))
}

/// Prompts for a line. It gives `None` at the end of input.
pub(super) fn ask() -> io::Result<Option<String>> {
    let mut output = anstream::stdout().lock();
    write!(output, "{} ", paint(BOLD, '>'))?;
    output.flush()?;
    let line = read_line(&mut io::stdin().lock(), LONGEST_LINE)?;
    let line = line.map(|bytes| String::from_utf8_lossy(&bytes).replace(char::is_control, " "));
    // A terminal has echoed the line already.
    if line.is_none() || !io::stdin().is_terminal() {
        writeln!(output, "{}", line.as_deref().unwrap_or_default())?;
    }
    Ok(line)
}
