//! The dice routes, over a real connection.

mod bcdice;
mod house;
mod page;
mod wire;
