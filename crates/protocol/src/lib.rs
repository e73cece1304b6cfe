//! One JSON protocol over a game of delvekit, and the format of its saves.
//!
//! A [`Session`] answers each request with one response. It has no threads, clock, entropy or
//! files, so any transport can carry it. `docs/protocol.md` is the reference.
//!
//! ```
//! use delvekit_pack::{Pack, PackSource};
//! use delvekit_protocol::Session;
//! use delvekit_text::Language;
//!
//! let pack = Pack::load(PackSource::bundled("guild")?)?;
//! let start = pack.rules().default_start().ok_or("nothing to play")?.clone();
//! let (mut session, _opening) = Session::new(pack, start, 7, Language::default())?;
//! let answer = session.handle_json(r#"{"id": 1, "request": "commands"}"#);
//! assert!(answer.starts_with(r#"{"id":1,"response":"commands""#));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod contents;
mod declare;
mod divergence;
mod endpoint;
mod error;
mod fields;
mod form;
mod json;
mod misread;
mod names;
mod preview;
mod reading;
mod replay;
mod request;
mod response;
mod save;
#[cfg(feature = "schema")]
mod schema;
mod screen;
mod session;
mod step;
mod wire;

pub use contents::{Contents, Playable};
pub use divergence::{Divergence, Replayed};
pub use endpoint::Endpoint;
pub use error::{Error, ErrorCode};
#[doc(hidden)]
pub use misread::Misread;
pub use names::{Name, Names};
#[doc(hidden)]
pub use reading::read;
pub use request::Request;
pub use response::{Choice, Report, Response};
pub use save::Save;
#[cfg(feature = "schema")]
pub use schema::derive_schema;
pub use screen::Screen;
pub use session::Session;

/// The JSON Schema (draft 2020-12) of every request and response.
pub const SCHEMA: &str = include_str!("../protocol.schema.json");
