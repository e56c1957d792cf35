//! The page's files, which are part of the binary.

use axum::Router;
use axum::http::header::CONTENT_TYPE;
use axum::routing::get;
use quadrille_web::{Dir, PAGE};

pub fn router<State: Clone + Send + Sync + 'static>() -> Router<State> {
    add_files(Router::new(), &PAGE)
}

fn add_files<State: Clone + Send + Sync + 'static>(
    mut router: Router<State>,
    folder: &'static Dir,
) -> Router<State> {
    for file in folder.files() {
        let name = file.path().to_string_lossy();
        let kind = match name.rsplit('.').next() {
            Some("html") => "text/html; charset=utf-8",
            Some("css") => "text/css; charset=utf-8",
            Some("js") => "text/javascript; charset=utf-8",
            Some("svg") => "image/svg+xml",
            _ => continue,
        };
        let path = format!("/{}", name.trim_end_matches("index.html"));
        router = router.route(&path, get(async move || ([(CONTENT_TYPE, kind)], file.contents())));
    }
    folder.dirs().fold(router, add_files)
}
