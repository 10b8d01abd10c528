use std::borrow::Cow;

use wasm_encoder::Instruction::{Call, Drop, End, I32Const, LocalGet, LocalSet};
use wasm_encoder::ValType::{F32, I32};
use wasm_encoder::{
    CodeSection, ConstExpr, ElementSection, Elements, EntityType, ExportKind, ExportSection,
    Function, FunctionSection, ImportSection, Instruction, Module, RefType, TableSection,
    TableType, TypeSection, ValType,
};

use super::for_compression;

/// A function with one parameter, or with none.
type Source = (bool, Function);

fn function(locals: &[ValType], instructions: &[Instruction]) -> Function {
    let mut function = Function::new_with_locals_types(locals.iter().copied());
    instructions.iter().chain([&End]).for_each(|instruction| _ = function.instruction(instruction));
    function
}

/// Function 0 is imported. Function `public` is exported, and in the table.
fn module(sources: &[Source], public: u32) -> Vec<u8> {
    let mut types = TypeSection::new();
    types.ty().function([], []);
    types.ty().function([I32], []);
    let (mut functions, mut code) = (FunctionSection::new(), CodeSection::new());
    for (has_parameter, function) in sources {
        functions.function(u32::from(*has_parameter));
        code.function(function);
    }
    let element_type = RefType::FUNCREF;
    let table =
        TableType { element_type, table64: false, minimum: 1, maximum: None, shared: false };
    let entries = Elements::Functions(Cow::Owned(vec![public]));
    let mut module = Module::new();
    module
        .section(&types)
        .section(ImportSection::new().import("env", "page", EntityType::Function(0)))
        .section(&functions)
        .section(TableSection::new().table(table))
        .section(ExportSection::new().export("main", ExportKind::Func, public))
        .section(ElementSection::new().active(None, &ConstExpr::i32_const(0), entries))
        .section(&code);
    module.finish()
}

#[test]
fn like_functions_come_together_and_all_that_names_them_follows() {
    let like = |callee| (false, function(&[], &[I32Const(123_456_789), Drop, Call(callee)]));
    let unlike = |callee| (true, function(&[], &[Call(callee), Call(0)]));
    let arranged = for_compression(&module(&[like(3), unlike(1), like(0)], 2));
    assert_eq!(arranged, Ok(module(&[like(2), like(0), unlike(1)], 3)));
}

#[test]
fn the_busiest_local_comes_first_and_parameters_stay() {
    let with = |locals: &[ValType], [real, rare, busy]: [u32; 3]| {
        let copies = [(0, busy), (busy, rare), (real, real)];
        let instructions = copies.map(|(from, to)| [LocalGet(from), LocalSet(to)]).concat();
        module(&[(true, function(locals, &instructions))], 1)
    };
    let padded = [[I32; 9].as_slice(), &[F32]].concat();
    assert_eq!(for_compression(&with(&[F32, I32, I32], [1, 2, 3])), Ok(with(&padded, [10, 9, 8])));
}

#[test]
fn a_damaged_module_is_refused() {
    let calls_nothing = module(&[(false, function(&[], &[Call(7)]))], 1);
    assert!(for_compression(&calls_nothing).unwrap_err().contains("unknown function 7"));
}
