//! What is noted of a route as it is added.

#![cfg_attr(not(feature = "schema"), allow(dead_code, reason = "only `derive` reads these"))]

#[cfg(feature = "schema")]
pub(crate) use super::derive::Describable;

/// A part of the API.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Tag {
    pub(crate) name: &'static str,
    pub(crate) about: &'static str,
}

/// What a handler's types cannot tell of its route.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Doc {
    pub(super) id: &'static str,
    pub(super) summary: &'static str,
    pub(super) note: Option<&'static str>,
    pub(super) gives: &'static str,
    pub(super) example: Option<&'static str>,
}

impl Doc {
    /// Generated clients name a method by the `id`.
    pub(crate) fn new(id: &'static str, summary: &'static str) -> Self {
        Self { id, summary, ..Self::default() }
    }

    /// What a caller must know beyond the summary.
    pub(crate) fn note(self, note: &'static str) -> Self {
        Self { note: Some(note), ..self }
    }

    /// What the answer is, on success.
    pub(crate) fn gives(self, gives: &'static str) -> Self {
        Self { gives, ..self }
    }

    /// A body that the route takes. A test sends it.
    pub(crate) fn example(self, body: &'static str) -> Self {
        Self { example: Some(body), ..self }
    }
}

/// One operation of the document.
pub(crate) struct Entry {
    pub(super) method: &'static str,
    pub(super) path: String,
    pub(super) tag: Tag,
    pub(super) doc: Doc,
    #[cfg(feature = "schema")]
    pub(super) signature: super::derive::Signature,
}

impl Entry {
    pub(crate) fn of<H: Describable<M>, M>(
        method: &'static str,
        path: String,
        tag: Tag,
        doc: Doc,
    ) -> Self {
        Self {
            method,
            path,
            tag,
            doc,
            #[cfg(feature = "schema")]
            signature: H::SIGNATURE,
        }
    }
}

/// With nothing to derive, any handler will do.
#[cfg(not(feature = "schema"))]
pub(crate) trait Describable<Types> {}

#[cfg(not(feature = "schema"))]
impl<H> Describable<()> for H {}
