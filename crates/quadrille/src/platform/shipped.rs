//! The weights of the 2048 networks, which are embedded in the program.

use std::borrow::Cow;

macro_rules! files {
    ($($name:literal),*) => {
        [$(($name, include_bytes!(concat!("../../data/", $name)))),*]
    };
}

static FILES: [(&str, &[u8]); 4] =
    files!["2048.weights", "2048-block.weights", "2048-3x3.weights", "2048-4x3.weights"];

pub(crate) fn weights(name: &str) -> Cow<'static, [u8]> {
    Cow::Borrowed(FILES.iter().find(|file| file.0 == name).expect("it is shipped").1)
}
