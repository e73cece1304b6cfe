//! What keeps other sites away from a player's games.

use std::net::IpAddr;

use axum::extract::Request;
use axum::http::uri::Authority;
use axum::http::{HeaderName, HeaderValue, Method, StatusCode, header};
use axum::middleware::map_request;
use axum::response::Response;

use crate::error::ApiError;
use crate::routes::Routes;

const POLICY: &str = "default-src 'self'; img-src 'self' data:; object-src 'none'; \
                      base-uri 'none'; form-action 'self'; frame-ancestors 'none'";

const HEADERS: [(&str, &str); 7] = [
    ("content-security-policy", POLICY),
    ("x-content-type-options", "nosniff"),
    ("x-frame-options", "DENY"),
    ("referrer-policy", "same-origin"),
    ("cross-origin-opener-policy", "same-origin"),
    ("cross-origin-resource-policy", "same-origin"),
    ("cache-control", "no-store"),
];

/// Adds each of the usual headers that a response does not set itself.
pub(crate) async fn harden(mut response: Response) -> Response {
    for (name, value) in HEADERS {
        let entry = response.headers_mut().entry(HeaderName::from_static(name));
        entry.or_insert(HeaderValue::from_static(value));
    }
    response
}

/// Keeps `routes` to the app's own page, and to programs on this computer.
pub(crate) fn local(routes: Routes) -> Routes {
    let wrong_method = || {
        let message = "this address does not take that method";
        ApiError::new(StatusCode::METHOD_NOT_ALLOWED, "invalid_request", message)
    };
    routes.refuse_other_methods(wrong_method).behind(map_request(only_local))
}

async fn only_local(request: Request) -> Result<Request, ApiError> {
    let text = |name| request.headers().get(name).map(|it| it.to_str().unwrap_or_default());
    // A site can point its own name at 127.0.0.1, but that name then shows here.
    let Some(host) = text(header::HOST).filter(|host| names_loopback(host)) else {
        return Err(ApiError::forbidden("games are served only at localhost or 127.0.0.1"));
    };
    if text(header::ORIGIN).is_some_and(|origin| origin.strip_prefix("http://") != Some(host)) {
        return Err(ApiError::forbidden("games are not served to pages of other sites"));
    }
    // No form can send this type, and no script from elsewhere can without our leave.
    if request.method() == Method::POST && !text(header::CONTENT_TYPE).is_some_and(is_json) {
        let message = "send the header `Content-Type: application/json`";
        return Err(ApiError::new(StatusCode::UNSUPPORTED_MEDIA_TYPE, "invalid_request", message));
    }
    Ok(request)
}

fn names_loopback(host: &str) -> bool {
    host.parse::<Authority>().is_ok_and(|authority| {
        let name = authority.host();
        name.eq_ignore_ascii_case("localhost")
            || name.trim_matches(['[', ']']).parse().is_ok_and(|ip: IpAddr| ip.is_loopback())
    })
}

fn is_json(content_type: &str) -> bool {
    let essence = content_type.split(';').next().unwrap_or_default();
    essence.trim().eq_ignore_ascii_case("application/json")
}
