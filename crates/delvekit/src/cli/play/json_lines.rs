//! The game protocol on standard input and output, one line each way.

use std::io::{self, Write};

use delvekit::protocol::{Report, Response, Session};

use crate::cli::lines::read_line;

pub(super) fn serve(mut session: Session, opening: Report) -> io::Result<()> {
    let (mut input, mut output) = (io::stdin().lock(), io::stdout().lock());
    let mut send = |response: String| writeln!(output, "{response}").and_then(|()| output.flush());
    send(Response::Start(opening).to_json())?;
    while let Some(request) = read_line(&mut input, Session::MOST_REQUEST_BYTES)? {
        send(session.handle_json(request))?;
    }
    Ok(())
}
