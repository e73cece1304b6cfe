//! A dungeon played as a deck of cards.

mod card;
mod deck;
pub(crate) mod def;
mod happening;
mod retry;
mod secrets;
mod turn;

pub(crate) use card::{Card, CardId, Deck, Place};
pub(crate) use retry::Record;
pub(crate) use turn::{Adventure, Stage};
