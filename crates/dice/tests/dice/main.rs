//! Dice, tables and odds, through the crate's public names.
#![cfg(test)]

mod api;
mod commands;
mod files;
mod harness;
mod odds;
mod robustness;
mod systems;
mod table_files;
mod tables;
