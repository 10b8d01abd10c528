//! Blanks the file, line and column that Rust keeps for every possible panic. The page shows a
//! panic's message alone.

use std::collections::HashSet;
use std::convert::Infallible;
use std::ops::Range;

use wasm_encoder::Instruction::{Call, I32Const, Unreachable};
use wasm_encoder::reencode::{Error, Reencode};
use wasm_encoder::{CodeSection, ConstExpr, DataSection};
use wasmparser::{Data, DataKind, FunctionBody, Operator, Parser, Payload};

use crate::rewrite::rewrite;

/// A `Location` is four words: the address and length of a file's name, a line and a column.
const PLACE_BYTES: usize = 16;

pub fn blank(wasm: &[u8]) -> Result<Vec<u8>, Error> {
    let mut memory = Vec::new();
    for payload in Parser::new(0).parse_all(wasm) {
        if let Payload::DataSection(segments) = payload? {
            for segment in segments {
                let segment = segment?;
                let span = span(&segment)?;
                memory.resize(memory.len().max(span.end), 0);
                memory[span].copy_from_slice(segment.data);
            }
        }
    }
    let found: Vec<_> = (0..memory.len())
        .step_by(4)
        .filter_map(|address| Some((address, file_name_at(&memory, address)?)))
        .collect();
    let mut places = HashSet::new();
    for (address, file_name) in found {
        memory[address..address + PLACE_BYTES].fill(0);
        memory[file_name].fill(0);
        places.insert(address as i32);
    }
    rewrite(wasm, &mut Blanking { memory, places })
}

/// Where a segment lies in memory.
fn span(segment: &Data) -> Result<Range<usize>, Error> {
    if let DataKind::Active { offset_expr, .. } = &segment.kind
        && let Operator::I32Const { value } = offset_expr.get_operators_reader().read()?
    {
        return Ok(value as usize..value as usize + segment.data.len());
    }
    Err(Error::InvalidConstExpr)
}

/// Where the file's name lies, if there is a `Location` at `address`.
fn file_name_at(memory: &[u8], address: usize) -> Option<Range<usize>> {
    let (words, _) = memory.get(address..address + PLACE_BYTES)?.as_chunks();
    let [start, length, line, column] = [0, 1, 2, 3].map(|i| u32::from_le_bytes(words[i]) as usize);
    let name = memory.get(start..=start + length)?.strip_suffix(b".rs\0")?;
    let is_place =
        !name.contains(&0) && (1..100_000).contains(&line) && (1..1000).contains(&column);
    is_place.then_some(start..start + length)
}

struct Blanking {
    memory: Vec<u8>,
    places: HashSet<i32>,
}

impl Reencode for Blanking {
    type Error = Infallible;

    fn parse_data(&mut self, data: &mut DataSection, segment: Data) -> Result<(), Error> {
        let span = span(&segment)?;
        data.active(0, &ConstExpr::i32_const(span.start as i32), self.memory[span].iter().copied());
        Ok(())
    }

    fn parse_function_body(
        &mut self,
        code: &mut CodeSection,
        body: FunctionBody,
    ) -> Result<(), Error> {
        let mut function = self.new_function_with_parsed_locals(&body)?;
        let mut instructions = Vec::new();
        for operator in body.get_operators_reader()? {
            instructions.push(self.instruction(operator?)?);
            // Only in a call that never returns: elsewhere the number may be the end of an array.
            // Address 0 is the far end of the stack, and just as blank.
            if let [.., I32Const(address), Call(_), Unreachable] = &mut instructions[..]
                && self.places.contains(address)
            {
                *address = 0;
            }
        }
        instructions.iter().for_each(|instruction| _ = function.instruction(instruction));
        code.function(&function);
        Ok(())
    }
}
