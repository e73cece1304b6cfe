//! The strings that cross the edge of a library. Each library that uses this exports its calls.

use std::ffi::{CString, c_char};

/// JSON for the caller to read, and then to give to `delvekit_free`.
pub fn hand_over(json: String) -> *mut c_char {
    // JSON escapes a zero byte, so there is none to refuse.
    CString::new(json).unwrap_or_default().into_raw()
}

/// Frees an answer.
///
/// # Safety
///
/// `answer` is null, or came from `delvekit_request` and is unchanged and not yet freed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn delvekit_free(answer: *mut c_char) {
    if !answer.is_null() {
        // SAFETY: it came from `CString::into_raw`.
        drop(unsafe { CString::from_raw(answer) });
    }
}

/// A string of `length` spaces, for JavaScript to write a request over and then free.
///
/// cbindgen:ignore
#[cfg(target_family = "wasm")]
#[unsafe(no_mangle)]
extern "C" fn delvekit_blank(length: usize) -> *mut c_char {
    hand_over(" ".repeat(length))
}
