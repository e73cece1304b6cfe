//! `delvekit check`

use std::io::Write;

use clap::Args;
use serde_json::json;

use super::options::PackOptions;
use super::{Failure, Output};

#[derive(Debug, Args)]
pub(super) struct Options {
    #[command(flatten)]
    pack: PackOptions,
}

/// The faults are this command's result, so they go to standard output.
pub(super) fn run(options: &Options, output: Output) -> Result<(), Failure> {
    let mut out = anstream::stdout();
    let loaded = options.pack.load();
    let faults = loaded.as_ref().err().map_or(&[][..], |faults| faults.as_slice());
    match &loaded {
        _ if output.json => {
            writeln!(out, "{}", json!({ "ok": faults.is_empty(), "faults": faults }))?
        }
        Ok(pack) => writeln!(out, "`{}` has no faults", pack.rules().id())?,
        Err(all) => {
            let plural = if faults.len() == 1 { "" } else { "s" };
            writeln!(out, "{}\n\n{} fault{plural}", all.styled(), faults.len())?;
        }
    }
    loaded.map(drop).map_err(|_| Failure::Reported)
}
