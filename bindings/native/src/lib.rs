//! What the C, Python and Godot libraries have in common. Each gets delvekit's crates with the
//! same features through this one, so those are built once for all three.

#![forbid(unsafe_code)]

use delvekit_protocol::Endpoint;

/// An endpoint whose dice come from the system's entropy.
pub fn endpoint() -> Result<Endpoint, getrandom::Error> {
    let mut key = [0; 32];
    getrandom::fill(&mut key).map(|()| Endpoint::new(key))
}
