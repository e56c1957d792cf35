//! Defends against cross-site requests and DNS rebinding, and sets a content security policy that
//! allows only the page's own files.

use axum::extract::{Request, State};
use axum::http::{HeaderMap, HeaderName, HeaderValue, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};

use super::refusal::Refusal;

const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; \
    img-src 'self' blob:; connect-src 'self'; base-uri 'none'; form-action 'none'; \
    frame-ancestors 'none'; require-trusted-types-for 'script'";

const HEADERS: [(HeaderName, &str); 5] = [
    (header::CONTENT_SECURITY_POLICY, POLICY),
    (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    (header::REFERRER_POLICY, "same-origin"),
    (header::CACHE_CONTROL, "no-store"),
    (HeaderName::from_static("cross-origin-resource-policy"), "same-origin"),
];

pub async fn check_origin(State(port): State<u16>, request: Request, next: Next) -> Response {
    let mut response = match foreign_header(request.headers(), port) {
        Some(name) => Refusal::Foreign(name).into_response(),
        None => next.run(request).await,
    };
    response
        .headers_mut()
        .extend(HEADERS.map(|(name, text)| (name, HeaderValue::from_static(text))));
    response
}

/// The header that shows a request to come from another site, if any. That is `Origin` for a
/// cross-site request, and `Host` for a site that has pointed its own name at 127.0.0.1.
fn foreign_header(headers: &HeaderMap, port: u16) -> Option<&'static str> {
    let is_ours = |value: &HeaderValue, scheme: &str| {
        let authority = value.to_str().ok().and_then(|text| text.strip_prefix(scheme));
        let authority = authority.unwrap_or_default();
        let (host, given) = authority.split_once(':').unwrap_or((authority, "80"));
        (host == "127.0.0.1" || host.eq_ignore_ascii_case("localhost")) && given == port.to_string()
    };
    let all_ours = |name, scheme| headers.get_all(name).iter().all(|value| is_ours(value, scheme));
    if !headers.contains_key(header::HOST) || !all_ours(header::HOST, "") {
        return Some("Host");
    }
    (!all_ours(header::ORIGIN, "http://")).then_some("Origin")
}
