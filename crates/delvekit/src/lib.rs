//! A rules engine for turn-based RPGs. Write the rules as data, play them, see why every number
//! is what it is, and measure the balance.
//!
//! ```
//! use delvekit::bot::BotKind;
//! use delvekit::engine::{Game, Start};
//! use delvekit::pack::{Pack, PackSource};
//!
//! let pack = Pack::load(PackSource::bundled("guild")?)?;
//! let start: &Start = pack.rules().default_start().ok_or("nothing to play")?;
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

pub use delvekit_bot as bot;
pub use delvekit_dice as dice;
pub use delvekit_engine as engine;
pub use delvekit_lab as lab;
pub use delvekit_pack as pack;
pub use delvekit_protocol as protocol;
pub use delvekit_text as text;
