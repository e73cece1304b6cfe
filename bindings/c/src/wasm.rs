//! What a wasm module lacks, and its JavaScript must give it.

#[link(wasm_import_module = "host")]
unsafe extern "C" {
    fn fill_random(bytes: *mut u8, length: usize);
}

pub(crate) fn entropy() -> [u8; 32] {
    let mut key = [0; 32];
    // SAFETY: the host writes just so many bytes there.
    unsafe { fill_random(key.as_mut_ptr(), key.len()) };
    key
}
