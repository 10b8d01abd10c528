//! Respells a wasm's instructions and renumbers its locals and functions, so that it compresses
//! better. It does the same afterwards.

mod branches;
mod functions;
mod instructions;
mod locals;

use crate::rewrite::{checked, rewrite};

pub fn for_compression(wasm: &[u8]) -> Result<Vec<u8>, String> {
    let respelled = instructions::respell(wasm).and_then(|wasm| locals::renumber(&wasm));
    checked(respelled.and_then(|wasm| functions::reorder(&wasm)))
}

#[cfg(test)]
mod tests;
