//! Showing how far the work has come, and stopping it at Ctrl-C.

use std::sync::LazyLock;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use delvekit::lab::{LabError, Watch};
use indicatif::{HumanCount, HumanDuration, ProgressBar, ProgressStyle};

use crate::cli::Failure;

const REDRAW: Duration = Duration::from_millis(100);

/// A process has one Ctrl-C, and one experiment.
static WATCH: LazyLock<Watch> = LazyLock::new(Watch::default);

/// The first Ctrl-C cancels the watch. A second ends the program.
pub(super) fn catch_ctrl_c() -> Result<&'static Watch, Failure> {
    let stop = || if WATCH.is_cancelled() { std::process::exit(130) } else { WATCH.cancel() };
    ctrlc::set_handler(stop).map_err(Failure::of)?;
    Ok(&WATCH)
}

/// Draws a bar on a terminal while `work` goes on.
pub(super) fn with_bar<T>(work: impl FnOnce() -> Result<T, LabError>) -> Result<T, Failure> {
    let style = ProgressStyle::with_template("{bar:40} {msg}");
    let bar = ProgressBar::new(0).with_style(style.map_err(Failure::of)?);
    thread::scope(|scope| {
        let (_working, ended) = mpsc::channel::<()>();
        scope.spawn(move || {
            while ended.recv_timeout(REDRAW) == Err(RecvTimeoutError::Timeout) {
                draw(&bar);
            }
            bar.finish_and_clear();
        });
        Ok(work()?)
    })
}

fn draw(bar: &ProgressBar) {
    let (done, all) = match WATCH.learning() {
        Some(share) => ((share * 100.0) as u64, 100),
        None => (WATCH.played(), WATCH.planned()),
    };
    bar.set_length(all);
    bar.set_position(done);
    bar.set_message(match WATCH.learning() {
        Some(_) => format!("learning the game, {done}%"),
        None => format!(
            "{}/{} runs, {:#} left",
            HumanCount(done),
            HumanCount(all),
            HumanDuration(bar.eta())
        ),
    });
}
