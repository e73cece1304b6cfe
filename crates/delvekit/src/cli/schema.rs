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

    /// Print the schema of a dice system's file, in place of a pack's
    #[arg(long, conflicts_with = "markdown")]
    system: bool,
}

pub(super) fn run(options: &Options) -> Result<(), Failure> {
    if options.system {
        return Ok(write!(anstream::stdout(), "{}", delvekit::dice::Systems::SCHEMA)?);
    }
    let text = if options.markdown { schema::markdown() } else { schema::json() };
    Ok(write!(anstream::stdout(), "{text}")?)
}
