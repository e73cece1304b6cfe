//! Answers that are worked out on another thread.

use std::sync::{Arc, Mutex, OnceLock, PoisonError};
use std::thread::{self, JoinHandle};

use godot::prelude::*;

use crate::answer;

/// As much as a main thread has, for rules that nest deeply.
const STACK_BYTES: usize = 8 << 20;

/// A task that is dropped does not wait for its thread, which would block a frame. The library
/// does, before it is unloaded.
static THREADS: Mutex<Vec<JoinHandle<()>>> = Mutex::new(Vec::new());

#[derive(GodotClass)]
#[class(tool, no_init)]
pub(crate) struct DelvekitTask {
    answer: Arc<OnceLock<String>>,
}

impl DelvekitTask {
    pub(crate) fn begin(work: impl FnOnce() -> String + Send + 'static) -> Option<Gd<Self>> {
        let answer = Arc::<OnceLock<String>>::default();
        let shared = answer.clone();
        let run = move || drop(shared.set(work()));
        let thread = thread::Builder::new().stack_size(STACK_BYTES).spawn(run).ok()?;
        let mut threads = THREADS.lock().unwrap_or_else(PoisonError::into_inner);
        threads.retain(|it| !it.is_finished());
        threads.push(thread);
        Some(Gd::from_object(Self { answer }))
    }
}

#[godot_api]
impl DelvekitTask {
    /// The thread lets go of the answer as it ends, even by a panic.
    #[func]
    fn is_done(&self) -> bool {
        Arc::strong_count(&self.answer) == 1
    }

    #[func]
    fn answer(&self) -> Variant {
        answer::from_json(self.answer.get().map_or("", String::as_str))
    }
}

pub(crate) fn wait_for_all() {
    let mut threads = THREADS.lock().unwrap_or_else(PoisonError::into_inner);
    threads.drain(..).for_each(|thread| drop(thread.join()));
}
