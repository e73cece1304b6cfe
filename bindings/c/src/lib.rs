//! delvekit for C: four calls, with JSON in and out.

/// cbindgen:ignore
#[cfg(target_family = "wasm")]
mod wasm;

use std::ffi::{CStr, c_char};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::ptr;

use delvekit_protocol::Endpoint;

/// One pack, and at most one game of it. Any thread may use it, but only one at a time.
pub struct Delvekit(Endpoint);

/// Opens a handle, with no pack yet. It is null only if the system has no entropy for the dice.
#[unsafe(no_mangle)]
pub extern "C" fn delvekit_open() -> *mut Delvekit {
    let handle = catch_unwind(|| endpoint().map(|it| Box::new(Delvekit(it))));
    handle.ok().flatten().map_or(ptr::null_mut(), Box::into_raw)
}

/// Answers one request of the protocol, in UTF-8. The answer is never null, since any failure is
/// an `error` response. Give it to `delvekit_free`.
///
/// # Safety
///
/// `handle` is null or open, and `request` is null or ends in a zero byte.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn delvekit_request(
    handle: *mut Delvekit,
    request: *const c_char,
) -> *mut c_char {
    // SAFETY: the caller vouches for both.
    let given = unsafe { (handle.as_mut(), (!request.is_null()).then(|| CStr::from_ptr(request))) };
    let answer = match given {
        (Some(Delvekit(endpoint)), Some(request)) => {
            contained(|| endpoint.handle_json(request.to_bytes()))
        }
        _ => error("invalid_request", "the handle or the request is null"),
    };
    delvekit_strings::hand_over(answer)
}

/// Closes a handle. The answers that it gave stay valid.
///
/// # Safety
///
/// `handle` is null or open, and is not used again.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn delvekit_close(handle: *mut Delvekit) {
    if !handle.is_null() {
        // SAFETY: it came from `Box::into_raw`.
        drop(unsafe { Box::from_raw(handle) });
    }
}

/// A panic must not unwind into the caller, nor end its program.
fn contained(answer: impl FnOnce() -> String) -> String {
    catch_unwind(AssertUnwindSafe(answer))
        .unwrap_or_else(|_| error("internal", "a fault in delvekit itself; load the game again"))
}

fn error(code: &str, message: &str) -> String {
    format!(r#"{{"response":"error","error":{{"code":"{code}","message":"{message}"}}}}"#)
}

#[cfg(not(target_family = "wasm"))]
fn endpoint() -> Option<Endpoint> {
    delvekit_native::endpoint().ok()
}

#[cfg(target_family = "wasm")]
fn endpoint() -> Option<Endpoint> {
    Some(Endpoint::new(wasm::entropy()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_panic_becomes_an_error_response() {
        assert!(
            contained(|| panic!()).starts_with(r#"{"response":"error","error":{"code":"internal""#)
        );
    }
}
