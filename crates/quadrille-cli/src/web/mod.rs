//! The server behind `quadrille serve`. It keeps no game: each request brings its own.

mod api;
mod assets;
mod guard;
mod work;

use std::io;
use std::net::TcpListener;
use std::sync::Arc;
use std::time::Duration;

use axum::body::Bytes;
use axum::extract::rejection::BytesRejection;
use axum::extract::{DefaultBodyLimit, State};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Json, Router, middleware};
use serde_json::json;

use crate::strength::Coaches;
use api::{Failure, Route};
use work::Workshop;

const LARGEST_BODY: usize = 1 << 20;

pub fn serve(listener: TcpListener, coaches: Coaches, time_limit: Duration) -> io::Result<()> {
    let mut router = assets::router().route("/api/problems", get(async || Json(api::problems())));
    for route in &api::ROUTES {
        router = router.route(route.path, post(move |shop, body| answer(route, shop, body)));
    }
    let app: Router = router
        .fallback(async || Refusal::NoSuchPage)
        .layer(DefaultBodyLimit::max(LARGEST_BODY))
        .layer(middleware::from_fn_with_state(listener.local_addr()?.port(), guard::admit))
        .with_state(Arc::new(Workshop::new(coaches, time_limit)));
    listener.set_nonblocking(true)?;
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    runtime.block_on(async { axum::serve(tokio::net::TcpListener::from_std(listener)?, app).await })
}

async fn answer(
    route: &'static Route,
    State(workshop): State<Arc<Workshop>>,
    body: Result<Bytes, BytesRejection>,
) -> Result<Response, Refusal> {
    let body = body.map_err(|rejection| match rejection.status() {
        StatusCode::PAYLOAD_TOO_LARGE => Refusal::TooLarge,
        _ => Refusal::Malformed(rejection.body_text()),
    })?;
    match workshop.run(route, body).await? {
        Ok(answer) => Ok(Json(answer).into_response()),
        // A slip in what a person typed is an answer like any other.
        Err(Failure::Input(fault)) => Ok(Json(json!({"error": fault})).into_response()),
        Err(Failure::Malformed(cause)) => Err(Refusal::Malformed(cause)),
    }
}

/// Why a request is not worked on, or not to its end.
enum Refusal {
    Foreign(&'static str),
    NoSuchPage,
    Malformed(String),
    TooLarge,
    Busy,
    TooSlow(Duration),
}

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        let (status, code, cause) = match self {
            Self::Foreign(header) => (
                StatusCode::FORBIDDEN,
                "foreign",
                format!("the {header} header names another site"),
            ),
            Self::NoSuchPage => (StatusCode::NOT_FOUND, "absent", "there is no such page".into()),
            Self::Malformed(cause) => (StatusCode::BAD_REQUEST, "malformed", cause),
            Self::TooLarge => {
                let cause = "the request is past the limit of 1 MiB; the command line has none";
                (StatusCode::PAYLOAD_TOO_LARGE, "large", cause.into())
            }
            Self::Busy => {
                let cause = "too many solvers are at work; try again in a moment";
                (StatusCode::TOO_MANY_REQUESTS, "busy", cause.into())
            }
            Self::TooSlow(limit) => {
                let cause =
                    format!("the solver was stopped after {limit:?}; --time-limit allows more");
                (StatusCode::SERVICE_UNAVAILABLE, "slow", cause)
            }
        };
        (status, Json(json!({"error": {"code": code, "cause": cause}}))).into_response()
    }
}
