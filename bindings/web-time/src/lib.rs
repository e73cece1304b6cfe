//! The reader of `.xls` files wants a clock only to write them. In wasm the real crate would bring
//! js-sys for that, whose thousands of exports no linker can drop.

pub use std::time::*;
