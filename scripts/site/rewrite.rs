//! What every pass over the wasm shares.

use std::convert::Infallible;

use wasm_encoder::Module;
use wasm_encoder::reencode::{Error, Reencode};
use wasmparser::Parser;

/// Writes the module again with `changes`, and without the linker's padding of its numbers.
pub fn rewrite<Changes>(wasm: &[u8], changes: &mut Changes) -> Result<Vec<u8>, Error>
where
    Changes: Reencode<Error = Infallible>,
{
    let mut module = Module::new();
    changes.parse_core_module(&mut module, Parser::new(0), wasm)?;
    Ok(module.finish())
}

/// The outcome of a pass, if it is a valid module.
pub fn checked(outcome: Result<Vec<u8>, Error>) -> Result<Vec<u8>, String> {
    let valid = outcome.and_then(|wasm| Ok(wasmparser::validate(&wasm).map(|_| wasm)?));
    valid.map_err(|error| match error {
        // Its own words leave out the cause.
        Error::ParseError(cause) => format!("the wasm is not valid: {cause}"),
        error => format!("can't rewrite the wasm: {error}"),
    })
}
