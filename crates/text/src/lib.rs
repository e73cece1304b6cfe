//! What delvekit's engine reports, as English and Japanese sentences.
//!
//! A [`Narrator`] turns events into a log, words refusals, commands and explanations, and
//! [describes](Narrator::describe) skills, modifiers and happenings. The sentences are
//! [Fluent](https://projectfluent.org) messages in `locales/`; the names in them come from the pack.
//!
//! ```
//! use std::sync::Arc;
//!
//! use delvekit_engine::{Event, Lasts, Rules};
//! use delvekit_text::{Language, Narrator};
//!
//! # let rules = Arc::new(Rules::new(Default::default()).unwrap());
//! let mut narrator = Narrator::new(rules, Language::Ja);
//! assert_eq!(narrator.lasts(Lasts::Turns(2)), "2ターン");
//! assert_eq!(narrator.tell(&[Event::Shuffled])[0].text, "山札がシャッフルされた。");
//! ```
//!
//! [`Locales`] gives a program's own Fluent files the same handling.

#![warn(missing_docs)]

#[macro_use]
mod locales;

mod cards;
mod contrast;
mod describe;
mod dice;
mod explain;
mod label;
mod log;
mod names;
mod narrator;
mod phrases;
mod refusal;
mod roster;

pub use delvekit_dice::{Language, Localized, UnknownLanguage};
pub use describe::Topic;
pub use locales::Locales;
pub use log::Line;
pub use names::Noun;
pub use narrator::Narrator;
pub use phrases::Phrases;
