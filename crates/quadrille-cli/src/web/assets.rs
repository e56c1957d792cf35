//! The page's files, which are part of the binary.

use axum::Router;
use axum::http::header::CONTENT_TYPE;
use axum::routing::get;

macro_rules! files {
    ($($path:literal),* $(,)?) => {
        [$((concat!("/", $path), include_str!(concat!("../../page/", $path)))),*]
    };
}

const FILES: &[(&str, &str)] = &files![
    "index.html",
    "icon.svg",
    "style/base.css",
    "style/boards.css",
    "style/judge.css",
    "style/table.css",
    "api.js",
    "dom.js",
    "editor.js",
    "gestures.js",
    "judge.js",
    "main.js",
    "panel.js",
    "store.js",
    "table.js",
    "timeline.js",
    "words.js",
    "chinese.js",
    "boards/maze.js",
    "boards/maze-editor.js",
    "boards/search.js",
    "boards/sliding.js",
    "boards/sliding-editor.js",
    "boards/tiles.js",
    "boards/twenty48.js",
    "boards/twenty48-editor.js",
];

pub fn router<State: Clone + Send + Sync + 'static>() -> Router<State> {
    FILES.iter().fold(Router::new(), |router, &(path, text)| {
        let kind = match path.rsplit('.').next() {
            Some("html") => "text/html; charset=utf-8",
            Some("css") => "text/css; charset=utf-8",
            Some("svg") => "image/svg+xml",
            _ => "text/javascript; charset=utf-8",
        };
        let path = if path == "/index.html" { "/" } else { path };
        router.route(path, get(async move || ([(CONTENT_TYPE, kind)], text)))
    })
}
