//! The language of errors and explanations, for the whole process. It follows the locale until
//! Python's `set_language` changes it.

use std::sync::LazyLock;
use std::sync::atomic::{AtomicBool, Ordering};

use pyo3::prelude::*;
use quadrille::message::Language;

static IS_CHINESE: LazyLock<AtomicBool> =
    LazyLock::new(|| sys_locale::get_locale().is_some_and(|it| it.starts_with("zh")).into());

pub fn current() -> Language {
    if IS_CHINESE.load(Ordering::Relaxed) { Language::Chinese } else { Language::English }
}

#[pyfunction]
pub fn speak_chinese(is_chinese: bool) {
    IS_CHINESE.store(is_chinese, Ordering::Relaxed);
}
