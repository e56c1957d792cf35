//! The server behind `quadrille serve`. It keeps no game: each request brings its own.

mod assets;
mod checks;
mod connections;
mod guard;
mod key;
mod pool;
mod refusal;

use std::io;
use std::net::TcpListener;
use std::sync::Arc;
use std::time::Duration;

use axum::body::Bytes;
use axum::extract::rejection::BytesRejection;
use axum::extract::{DefaultBodyLimit, RawQuery, State};
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Redirect};
use axum::routing::{get, post};
use axum::{Extension, Json, Router, middleware};
use quadrille::judge::Problem;
use quadrille::message;
use quadrille::message::Language;
use quadrille_api::record::Statement;
use quadrille_api::{DECODE, ROUTES, Route, Words};

use crate::flags::strength::Analysers;
use crate::io::language;
use checks::Checks;
use connections::IdleTimer;
use key::Ends;
pub use key::Key;
use pool::RequestPool;
use refusal::Refusal;

const LARGEST_BODY: usize = 1 << 20;

pub fn serve(
    listener: TcpListener,
    key: Key,
    analysers: Analysers,
    time_limit: Duration,
) -> io::Result<()> {
    let mut router = assets::router()
        .route("/api/problems", get(problems))
        .route("/api/words", get(async || Json(Words::new(language::chosen()))));
    for route in ROUTES.iter().chain([&DECODE]) {
        let path = format!("/api/{}", route.name);
        router =
            router.route(&path, post(move |pool, timer, body| answer(route, pool, timer, body)));
    }
    let app: Router = router
        .route("/api/check", post(check))
        .route("/open", get(open))
        .layer(Extension(Arc::new(key)))
        .layer(Extension(Arc::new(Checks::new())))
        .fallback(async || Refusal::NoSuchPage)
        .layer(DefaultBodyLimit::max(LARGEST_BODY))
        .layer(middleware::from_fn_with_state(listener.local_addr()?.port(), guard::check_origin))
        .with_state(Arc::new(RequestPool::new(analysers, time_limit)));
    listener.set_nonblocking(true)?;
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    runtime.block_on(async {
        connections::serve(tokio::net::TcpListener::from_std(listener)?, app).await
    })
}

async fn problems(RawQuery(query): RawQuery) -> Json<Vec<Statement>> {
    let language = match query.as_deref() {
        Some("lang=en") => Language::English,
        Some("lang=zh") => Language::Chinese,
        _ => language::current(),
    };
    Json(Problem::all().map(|problem| Statement::of(problem, language)).collect())
}

async fn answer(
    route: &'static Route,
    State(pool): State<Arc<RequestPool>>,
    Extension(timer): Extension<IdleTimer>,
    body: Result<Bytes, BytesRejection>,
) -> Result<impl IntoResponse, Refusal> {
    let _pause = timer.pause();
    Ok(([(header::CONTENT_TYPE, "application/json")], pool.run(route, whole(body)?).await?))
}

async fn check(
    Extension(key): Extension<Arc<Key>>,
    Extension(checks): Extension<Arc<Checks>>,
    Extension(timer): Extension<IdleTimer>,
    headers: HeaderMap,
    body: Result<Bytes, BytesRejection>,
) -> Result<impl IntoResponse, Refusal> {
    if !key.is_in(&headers) {
        return Err(Refusal::NoKey);
    }
    Ok((
        [(header::CONTENT_TYPE, "application/x-ndjson")],
        checks.start(&whole(body)?, &timer).await?,
    ))
}

async fn open(Extension(key): Extension<Arc<Key>>, Extension(ends): Extension<Ends>) -> Redirect {
    Redirect::to(&key.landing_place(ends))
}

fn whole(body: Result<Bytes, BytesRejection>) -> Result<Bytes, Refusal> {
    body.map_err(|rejection| match rejection.status() {
        StatusCode::PAYLOAD_TOO_LARGE => Refusal::TooLarge,
        _ => Refusal::Malformed(message!("api-malformed", cause = rejection.body_text())),
    })
}
