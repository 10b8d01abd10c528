//! Spells instructions in the way that compresses best.

use std::convert::Infallible;

use wasm_encoder::Instruction::{self, F32Load, I32Add, I32Const, I32Load, I32Load8U, I64Load};
use wasm_encoder::reencode::{Error, Reencode, utils};
use wasm_encoder::{CodeSection, MemArg};
use wasmparser::FunctionBody;

use super::branches;

/// No address is lower than this, so adding less to reach one can't have wrapped around.
const LOWEST_ADDRESS: i32 = 1024;

pub fn respell(wasm: &[u8]) -> Result<Vec<u8>, Error> {
    super::rewrite(wasm, &mut Respelling)
}

struct Respelling;

impl Reencode for Respelling {
    type Error = Infallible;

    /// Alignment is only a hint, so each instruction can always give the same one.
    fn mem_arg(&mut self, arg: wasmparser::MemArg) -> Result<MemArg, Error> {
        Ok(MemArg { align: arg.max_align.into(), ..utils::mem_arg(self, arg)? })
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
            fold_offset(&mut instructions);
        }
        for instruction in branches::as_ifs(instructions) {
            function.instruction(&instruction);
        }
        code.function(&function);
        Ok(())
    }
}

/// Lets a load at the end do the addition before it.
fn fold_offset(instructions: &mut Vec<Instruction>) {
    if let [.., I32Const(step @ 0..LOWEST_ADDRESS), I32Add, load] = &mut instructions[..]
        && let I32Load(from) | I32Load8U(from) | I64Load(from) | F32Load(from) = load
    {
        from.offset += *step as u64;
        let load = instructions.len() - 1;
        instructions.drain(load - 2..load);
    }
}
