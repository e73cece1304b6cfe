//! The page and the game routes, driven in process.

mod client;
mod damage;
mod editor;
mod limits;
mod page;
mod play;
mod safety;
mod storage;
mod workbench;
