//! A rules engine for turn-based RPGs. Write the rules as data, play them, see why every number
//! is what it is, and measure the balance.
//!
//! ```
//! use delvekit::bot::BotKind;
//! use delvekit::{Game, Pack, PackSource};
//!
//! let pack = Pack::load(PackSource::bundled("guild")?)?;
//! let start = pack.rules().default_start().ok_or("nothing to play")?;
//! let (mut game, _opening) = Game::new(pack.rules().clone(), start, 7)?;
//! let mut bot = BotKind::Rules.build(7);
//! while game.outcome().is_none() {
//!     let command = bot.choose(&game.seen());
//!     for event in game.apply(&command)? {
//!         println!("{event:?}");
//!     }
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A game depends on it with `default-features = false`, which leaves out the command line, the
//! server and SQLite. What is left has no threads, clock or files, and builds for wasm.
//!
//! | Feature | Adds |
//! |---|---|
//! | `folders` | `PackSource::open`, which reads a pack from the file system |
//! | `sheets` | Packs and roll tables in spreadsheets, Markdown and text |
//! | `systems` | Packs whose checks a game system of the dice grades |
//! | `lab` | Simulation on every core |
//!
//! The crate's `examples` roll dice, drive a game from its events, and write a bot.

pub use delvekit_bot as bot;
pub use delvekit_dice as dice;
pub use delvekit_engine as engine;
#[cfg(feature = "lab")]
pub use delvekit_lab as lab;
pub use delvekit_pack as pack;
pub use delvekit_protocol as protocol;
pub use delvekit_text as text;
pub use engine::{Command, Event, Game, Outcome, Refusal, Start};
pub use pack::{Pack, PackSource};

/// The manual's Rust is run with the examples here.
#[cfg(doctest)]
#[doc = include_str!("../../../docs/hosting.md")]
#[doc = include_str!("../../../docs/tables.md")]
mod manual {}
