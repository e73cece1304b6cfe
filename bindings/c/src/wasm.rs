//! What a wasm module lacks and its JavaScript must be given, or must give.

use std::ffi::{CString, c_char};

#[link(wasm_import_module = "host")]
unsafe extern "C" {
    fn fill_random(bytes: *mut u8, length: usize);
}

pub(crate) fn entropy() -> Option<[u8; 32]> {
    let mut key = [0; 32];
    // SAFETY: the host writes just so many bytes there.
    unsafe { fill_random(key.as_mut_ptr(), key.len()) };
    Some(key)
}

/// A string of `length` spaces, to write a request over. Give it to `delvekit_free`.
#[unsafe(no_mangle)]
extern "C" fn delvekit_blank(length: usize) -> *mut c_char {
    CString::new(vec![b' '; length]).unwrap_or_default().into_raw()
}
