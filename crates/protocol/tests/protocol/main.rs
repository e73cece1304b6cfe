//! The protocol as a client meets it.

mod bad_requests;
mod bad_saves;
mod client;
mod endpoint;
mod hosting;
mod requests;
mod saga;
mod saves;
