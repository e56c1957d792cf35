//! The server's own errors, each with its HTTP status and its code.

use std::time::Duration;

use axum::Json;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use quadrille::message;
use quadrille::message::Message;

use crate::io::language;

pub enum Refusal {
    /// The header that names another site.
    Foreign(&'static str),
    NoKey,
    NoSuchPage,
    Malformed(Message),
    TooLarge,
    Busy,
    TooSlow(Duration),
}

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        let (status, code, cause) = match self {
            Self::Foreign(header) => {
                (StatusCode::FORBIDDEN, "foreign", message!("api-foreign", header))
            }
            Self::NoKey => (StatusCode::FORBIDDEN, "key", message!("api-no-key")),
            Self::NoSuchPage => (StatusCode::NOT_FOUND, "absent", message!("api-absent")),
            Self::Malformed(cause) => (StatusCode::BAD_REQUEST, "malformed", cause),
            Self::TooLarge => (StatusCode::PAYLOAD_TOO_LARGE, "large", message!("api-large")),
            Self::Busy => (StatusCode::TOO_MANY_REQUESTS, "busy", message!("api-busy")),
            Self::TooSlow(limit) => {
                let cause = message!("api-slow", limit = format!("{limit:?}"));
                (StatusCode::SERVICE_UNAVAILABLE, "slow", cause)
            }
        };
        let body = quadrille_api::Refusal::new(code, &cause, language::current());
        (status, Json(body)).into_response()
    }
}
