//! The crate as its users call it, in one binary so that it links once.

#![cfg(test)]

mod fixture;
mod labels;
mod locales;
mod log;
mod phrases;
mod played;
