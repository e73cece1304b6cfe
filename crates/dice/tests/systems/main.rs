//! The commands of each game system, a file a system.
#![cfg(test)]

mod harness;
