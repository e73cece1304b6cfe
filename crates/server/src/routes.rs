//! A router that takes no route without its description.

use std::convert::Infallible;

use axum::Router;
use axum::extract::Request;
use axum::handler::Handler;
use axum::response::IntoResponse;
use axum::routing::{MethodRouter, Route, any, delete, get, post};
use tower::{Layer, Service};

use crate::openapi::{Describable, Doc, Entry, Tag};

/// Routes, and what the OpenAPI document says of them.
pub(crate) struct Routes<S = ()> {
    router: Router<S>,
    entries: Vec<Entry>,
}

/// The routes of one part of the API, as they are being added.
pub(crate) struct Area<S> {
    tag: Tag,
    roots: &'static [&'static str],
    routes: Routes<S>,
}

impl<S: Clone + Send + Sync + 'static> Area<S> {
    pub(crate) fn new(tag: Tag) -> Self {
        Self::under(tag, &[""])
    }

    /// Each path is served under all of `roots`, and described under the first.
    pub(crate) fn under(tag: Tag, roots: &'static [&'static str]) -> Self {
        Self { tag, roots, routes: Routes { router: Router::new(), entries: Vec::new() } }
    }

    pub(crate) fn get<H, T: 'static, M>(self, path: &str, handler: H, doc: Doc) -> Self
    where
        H: Handler<T, S> + Describable<M>,
    {
        let entry = Entry::of::<H, M>("get", self.full(path), self.tag, doc);
        self.add(path, get(handler), entry)
    }

    pub(crate) fn post<H, T: 'static, M>(self, path: &str, handler: H, doc: Doc) -> Self
    where
        H: Handler<T, S> + Describable<M>,
    {
        let entry = Entry::of::<H, M>("post", self.full(path), self.tag, doc);
        self.add(path, post(handler), entry)
    }

    pub(crate) fn delete<H, T: 'static, M>(self, path: &str, handler: H, doc: Doc) -> Self
    where
        H: Handler<T, S> + Describable<M>,
    {
        let entry = Entry::of::<H, M>("delete", self.full(path), self.tag, doc);
        self.add(path, delete(handler), entry)
    }

    pub(crate) fn with_state(self, state: S) -> Routes {
        Routes { router: self.routes.router.with_state(state), entries: self.routes.entries }
    }

    fn full(&self, path: &str) -> String {
        [self.roots.first().unwrap_or(&""), path].concat()
    }

    fn add(mut self, path: &str, method: MethodRouter<S>, entry: Entry) -> Self {
        for root in self.roots {
            self.routes.router = self.routes.router.route(&[root, path].concat(), method.clone());
        }
        self.routes.entries.push(entry);
        self
    }
}

impl Routes {
    pub(crate) fn merge(mut self, other: Self) -> Self {
        self.entries.extend(other.entries);
        Self { router: self.router.merge(other.router), ..self }
    }

    /// Refuses every request to `paths`, which then have nothing to describe.
    pub(crate) fn refuse<E: IntoResponse + 'static>(self, paths: &[&str], why: fn() -> E) -> Self {
        let refuse = any(move || async move { why() });
        let add = |router: Router, path: &&str| router.route(path, refuse.clone());
        Self { router: paths.iter().fold(self.router, add), ..self }
    }

    /// Refuses the methods that the routes so far do not take.
    pub(crate) fn refuse_other_methods<E: IntoResponse + 'static>(self, why: fn() -> E) -> Self {
        Self {
            router: self.router.method_not_allowed_fallback(move || async move { why() }),
            ..self
        }
    }

    /// Puts the routes so far behind `layer`.
    pub(crate) fn behind<L>(self, layer: L) -> Self
    where
        L: Layer<Route> + Clone + Send + Sync + 'static,
        L::Service: Service<Request, Response: IntoResponse, Error = Infallible, Future: Send>,
        L::Service: Clone + Send + Sync + 'static,
    {
        Self { router: self.router.route_layer(layer), ..self }
    }

    #[cfg(feature = "schema")]
    pub(crate) fn entries(&self) -> &[Entry] {
        &self.entries
    }

    pub(crate) fn into_router(self) -> Router {
        self.router
    }
}
