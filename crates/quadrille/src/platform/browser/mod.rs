//! The platform of the static site: WebAssembly, with a worker as its host.

pub(crate) mod cache;
pub(crate) mod clock;
mod host;
pub(crate) mod memory;

pub(crate) mod entropy {
    /// A seed that differs from call to call, and is short enough to type.
    pub fn fresh_seed() -> u64 {
        (super::host::random() * 1e9) as u64
    }
}

pub(crate) mod shipped {
    /// The weights of a 2048 network. The host fetches the file before it passes on a request that
    /// needs it.
    pub(crate) fn weights(name: &str) -> Vec<u8> {
        let mut bytes = vec![0; super::host::length_of(name)];
        super::host::read(name, &mut bytes);
        bytes
    }
}
