//! The dice routes, over a real connection.

#![cfg(test)]

mod bcdice;
mod house;
mod page;
mod wire;
