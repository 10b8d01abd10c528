//! Renumbers a wasm's locals and functions so that it compresses better. It runs the same
//! instructions afterwards.

mod functions;
mod locals;

use crate::rewrite::{checked, rewrite};

pub fn for_compression(wasm: &[u8]) -> Result<Vec<u8>, String> {
    checked(locals::renumber(wasm).and_then(|wasm| functions::reorder(&wasm)))
}

#[cfg(test)]
mod tests;
