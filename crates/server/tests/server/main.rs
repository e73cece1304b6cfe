//! The server, through its public names and its routes.
#![cfg(test)]

mod dice;
mod games;
mod openapi;
mod pictures;
