//! `delvekit schema`

use std::io::Write;

use clap::Args;
use delvekit::pack::schema;

use super::Failure;

#[derive(Debug, Args)]
pub(super) struct Options {
    /// Print it as a page for people to read
    #[arg(long)]
    markdown: bool,
}

pub(super) fn run(options: &Options) -> Result<(), Failure> {
    let text = if options.markdown { schema::markdown() } else { schema::json() };
    Ok(write!(anstream::stdout(), "{text}")?)
}
