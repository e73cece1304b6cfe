//! delvekit over HTTP: the web app, saved games and the BCDice API.
//!
//! `docs/server.md` lists the routes, the safety rules and the limits.
//!
//! ```no_run
//! use delvekit_pack::{Pack, PackSource};
//! use delvekit_server::{Config, Server};
//!
//! let config = Config::new("saves").pack(Pack::load(PackSource::bundled("guild")?)?);
//! let server = Server::bind(([127, 0, 0, 1], 7420).into(), &config)?;
//! println!("{}", server.url());
//! server.run();
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod config;
mod connections;
mod dice;
mod error;
mod extract;
mod games;
mod guard;
mod hash;
mod heavy;
mod lab;
mod openapi;
mod reply;
mod routes;
mod server;
mod start_error;
mod web;
mod workbench;

pub use config::Config;
pub use dice::{HouseTables, HouseTablesError};
pub use server::Server;
pub use start_error::StartError;
pub use workbench::{Founder, Location, Stock};

/// Everything here changes whole or not at all, so a panic elsewhere leaves it sound.
fn lock<T>(mutex: &std::sync::Mutex<T>) -> std::sync::MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(std::sync::PoisonError::into_inner)
}
