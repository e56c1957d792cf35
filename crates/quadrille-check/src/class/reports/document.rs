//! The HTML template that all report pages share.

use maud::{DOCTYPE, Markup, PreEscaped, html};
use quadrille::judge::Verdict;
use quadrille::message::Language;

pub(super) fn document(title: &str, language: Language, content: Markup) -> Markup {
    html! {
        (DOCTYPE)
        html lang=(language.code()) {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                meta http-equiv="Content-Security-Policy"
                    content="default-src 'none'; style-src 'unsafe-inline'";
                title { (title) }
                style { (PreEscaped(include_str!("style.css"))) }
            }
            body { main { h1 { (title) } (content) } }
        }
    }
}

pub(super) fn badge(verdict: Verdict, text: &str) -> Markup {
    html! { span.verdict.accepted[verdict == Verdict::Accepted] { (text) } }
}
