//! A dungeon played as a deck of cards.

mod deck;
mod happening;
mod redeal;
mod retry;
mod road;

pub(crate) use deck::{draw, hide, move_card, reveal, shuffle_all};
pub(crate) use happening::{avert, choose, reward, set_off, win_card};
pub(crate) use redeal::deal_secrets_afresh;
pub(crate) use retry::{put_deck_away, rest_party, retry};
pub(crate) use road::{advance_adventure, begin_adventure, end_adventure, pick, retreat};
