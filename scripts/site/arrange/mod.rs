//! Renumbers a wasm's locals and functions so that it compresses better. It runs the same
//! instructions afterwards.

mod functions;
mod locals;

use wasm_encoder::Module;
use wasm_encoder::reencode::{Error, Reencode};
use wasmparser::Parser;

pub fn for_compression(wasm: &[u8]) -> Result<Vec<u8>, String> {
    let arranged = locals::renumber(wasm).and_then(|wasm| functions::reorder(&wasm));
    arranged.and_then(|wasm| Ok(wasmparser::validate(&wasm).map(|_| wasm)?)).map_err(|error| {
        match error {
            // Its own words leave out the cause.
            Error::ParseError(cause) => format!("the wasm is not valid: {cause}"),
            error => format!("can't arrange the wasm: {error}"),
        }
    })
}

/// Writes the module again with `changes`, and without the linker's padding of its numbers.
fn rewrite<Changes>(wasm: &[u8], changes: &mut Changes) -> Result<Vec<u8>, Error>
where
    Changes: Reencode<Error = std::convert::Infallible>,
{
    let mut module = Module::new();
    changes.parse_core_module(&mut module, Parser::new(0), wasm)?;
    Ok(module.finish())
}

#[cfg(test)]
mod tests;
