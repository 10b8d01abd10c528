//! Takes out of the wasm what the linker must keep, but the page has no use for.

mod functions;
mod needless;
mod places;

use std::collections::HashSet;

use wasmparser::{Parser, Payload};

use crate::rewrite::checked;

/// All that the page's scripts call or read. miniquad's other exports take input, which the page
/// queues by itself.
pub const EXPORTS: [&str; 5] = ["memory", "main", "frame", "resize", "allocate_vec_u8"];

pub fn for_the_page(wasm: &[u8]) -> Result<Vec<u8>, String> {
    checked(functions::keep_reachable(wasm).and_then(|wasm| places::blank(&wasm)))
}

/// The names of all that a valid module imports.
pub fn imports(wasm: &[u8]) -> HashSet<&str> {
    let mut names = HashSet::new();
    for payload in Parser::new(0).parse_all(wasm).flatten() {
        if let Payload::ImportSection(section) = payload {
            names.extend(section.into_imports().flatten().map(|import| import.name));
        }
    }
    names
}

#[cfg(test)]
mod tests;
