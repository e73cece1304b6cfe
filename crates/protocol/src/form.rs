//! The ways in which a field of a request can be written.

use std::fmt::Display;
use std::marker::PhantomData;
use std::str::FromStr;

use delvekit_engine::{Command, Key};
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

use crate::fields::Fields;
use crate::step::action_text;
use crate::{Error, Save};

/// A way to write a `T` in JSON.
pub(crate) trait Form<T> {
    /// A type whose schema is that of what is read.
    #[cfg(feature = "schema")]
    type Json;

    /// Takes the field `name` out of `fields`.
    fn read(fields: &mut Fields, name: &str) -> Result<T, Error>;
}

/// The form that a declaration names, if it names one.
pub(crate) type OrPlain<F = Plain> = F;

/// An object whose insides are no part of the protocol.
pub(crate) type Opaque = Map<String, Value>;

/// As serde reads it.
pub(crate) enum Plain {}

impl<T: DeserializeOwned> Form<T> for Plain {
    #[cfg(feature = "schema")]
    type Json = T;

    fn read(fields: &mut Fields, name: &str) -> Result<T, Error> {
        fields.required(name)
    }
}

/// As serde reads it, for a type that has no schema and is written as a `J` is.
pub(crate) struct Like<J>(PhantomData<J>);

impl<T: DeserializeOwned, J> Form<T> for Like<J> {
    #[cfg(feature = "schema")]
    type Json = J;

    fn read(fields: &mut Fields, name: &str) -> Result<T, Error> {
        fields.required(name)
    }
}

/// In the form `F`, or else absent or `null` for the default.
pub(crate) struct Optional<F = Plain>(PhantomData<F>);

impl<T: Default, F: Form<T>> Form<T> for Optional<F> {
    #[cfg(feature = "schema")]
    type Json = Option<F::Json>;

    fn read(fields: &mut Fields, name: &str) -> Result<T, Error> {
        if fields.skip_if_null(name) { Ok(T::default()) } else { F::read(fields, name) }
    }
}

/// A name, of a type that has its own words for a wrong one.
pub(crate) enum Named {}

impl<T: FromStr<Err: Display>> Form<T> for Named {
    #[cfg(feature = "schema")]
    type Json = T;

    fn read(fields: &mut Fields, name: &str) -> Result<T, Error> {
        fields.required::<String>(name)?.parse().map_err(|problem| fields.fault(name, problem))
    }
}

/// A string of digits.
pub(crate) enum Digits {}

impl<T: From<u64>> Form<T> for Digits {
    #[cfg(feature = "schema")]
    type Json = crate::schema::Seed;

    /// The message does not quote the value, since no error may carry the seed.
    fn read(fields: &mut Fields, name: &str) -> Result<T, Error> {
        let number = fields.raw(name)?.as_str().and_then(|digits| digits.parse::<u64>().ok());
        let fault = || fields.fault(name, "expected a string of digits, below 2^64");
        number.map(T::from).ok_or_else(fault)
    }
}

/// An object whose `do` says what other fields it has.
pub(crate) enum Tagged {}

impl Form<Command<Key>> for Tagged {
    #[cfg(feature = "schema")]
    type Json = Command<Key>;

    fn read(fields: &mut Fields, name: &str) -> Result<Command<Key>, Error> {
        let command = fields.raw(name)?;
        fields.command(name, &command)
    }
}

/// A save as an object, or as the text of one. Its faults have a save's own codes.
pub(crate) enum Document {}

impl Form<Box<Save>> for Document {
    #[cfg(feature = "schema")]
    type Json = crate::schema::ObjectOrText<Save>;

    fn read(fields: &mut Fields, name: &str) -> Result<Box<Save>, Error> {
        Ok(Box::new(match fields.raw(name)? {
            Value::String(text) => Save::from_json(text)?,
            document => Save::read(document)?,
        }))
    }
}

/// TOML, or an object that says the same.
pub(crate) enum Toml {}

impl Form<String> for Toml {
    #[cfg(feature = "schema")]
    type Json = crate::schema::ObjectOrText<Opaque>;

    fn read(fields: &mut Fields, name: &str) -> Result<String, Error> {
        Ok(action_text(&fields.raw(name)?))
    }
}
