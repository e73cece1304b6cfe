//! The protocol as a client meets it.
#![cfg(test)]

mod bad_requests;
mod bad_saves;
mod client;
mod decisions;
mod endpoint;
mod hosting;
mod icons;
mod requests;
mod saga;
mod saves;
mod schema;
mod secret_orders;
mod shop;
