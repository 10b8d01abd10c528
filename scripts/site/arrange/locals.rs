//! Gives every function's busiest locals the same numbers, so that like code has like bytes.

use std::cmp::Reverse;
use std::convert::Infallible;
use std::iter::repeat_n;

use wasm_encoder::reencode::{Error, Reencode};
use wasm_encoder::{CodeSection, Function, Instruction, ValType};
use wasmparser::FunctionBody;
use wasmparser::types::Types;

/// Parameters come first, and few functions have more. Unused locals fill the gap, at no cost.
const FIRST_LOCAL: usize = 8;

pub fn renumber(wasm: &[u8]) -> Result<Vec<u8>, Error> {
    super::rewrite(wasm, &mut Renumbering { types: wasmparser::validate(wasm)? })
}

struct Renumbering {
    types: Types,
}

impl Reencode for Renumbering {
    type Error = Infallible;

    fn parse_code_section(
        &mut self,
        code: &mut CodeSection,
        section: wasmparser::CodeSectionReader,
    ) -> Result<(), Error> {
        let imported = self.types.as_ref().function_count() - section.count();
        for (index, body) in (imported..).zip(section) {
            let signature = self.types[self.types.as_ref().core_function_at(index)].unwrap_func();
            code.function(&self.renumbered(&body?, signature.params().len())?);
        }
        Ok(())
    }
}

impl Renumbering {
    fn renumbered(&mut self, body: &FunctionBody, parameters: usize) -> Result<Function, Error> {
        let mut kinds = Vec::new();
        for group in body.get_locals_reader()? {
            let (count, kind) = group?;
            kinds.extend(repeat_n(self.val_type(kind)?, count as usize));
        }
        let mut instructions = Vec::new();
        for operator in body.get_operators_reader()? {
            instructions.push(self.instruction(operator?)?);
        }
        let mut uses = vec![0; parameters + kinds.len()];
        instructions.iter_mut().filter_map(local).for_each(|index| uses[*index as usize] += 1);

        let kind = |index: &usize| kinds[index - parameters];
        let mut order: Vec<usize> = (parameters..uses.len()).collect();
        order.sort_by_key(|index| (kind(index), Reverse(uses[*index])));
        let gap = if order.is_empty() { 0 } else { FIRST_LOCAL.saturating_sub(parameters) };
        let mut numbers: Vec<usize> = (0..uses.len()).collect();
        for (number, &index) in (parameters + gap..).zip(&order) {
            numbers[index] = number;
        }

        let declared = repeat_n(ValType::I32, gap).chain(order.iter().map(kind));
        let mut function = Function::new_with_locals_types(declared);
        for mut instruction in instructions {
            if let Some(index) = local(&mut instruction) {
                *index = numbers[*index as usize] as u32;
            }
            function.instruction(&instruction);
        }
        Ok(function)
    }
}

fn local<'a>(instruction: &'a mut Instruction) -> Option<&'a mut u32> {
    use Instruction::{LocalGet, LocalSet, LocalTee};
    match instruction {
        LocalGet(index) | LocalSet(index) | LocalTee(index) => Some(index),
        _ => None,
    }
}
