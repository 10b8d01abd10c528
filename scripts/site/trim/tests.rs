use wasm_encoder::Instruction::{Call, Drop, End, I32Const, Nop, Unreachable};
use wasm_encoder::{
    CodeSection, ConstExpr, DataSection, EntityType, ExportKind, ExportSection, Function,
    FunctionSection, ImportSection, Instruction, MemorySection, MemoryType, Module, NameMap,
    NameSection, TypeSection,
};

use super::{for_the_page, imports, needless};

const DATA_ADDRESS: i32 = 64;
const KEY_DOWN: &str = "_ZN66_$LT$macroquad..Stage$u20$as$u20$miniquad..event..EventHandler$GT$\
    14key_down_event17h0123456789abcdefE";

#[derive(Default)]
struct Source<'a> {
    imports: &'a [&'a str],
    bodies: &'a [&'a [Instruction<'a>]],
    exports: &'a [(&'a str, u32)],
    data: &'a [u8],
    symbol: Option<(u32, &'a str)>,
}

fn module(source: Source) -> Vec<u8> {
    let (mut types, mut imports) = (TypeSection::new(), ImportSection::new());
    types.ty().function([], []);
    source.imports.iter().for_each(|name| _ = imports.import("env", name, EntityType::Function(0)));
    let (mut functions, mut code) = (FunctionSection::new(), CodeSection::new());
    for body in source.bodies {
        let mut function = Function::new([]);
        body.iter().chain([&End]).for_each(|instruction| _ = function.instruction(instruction));
        functions.function(0);
        code.function(&function);
    }
    let mut exports = ExportSection::new();
    source.exports.iter().for_each(|(name, to)| _ = exports.export(name, ExportKind::Func, *to));
    let memory = MemoryType {
        minimum: 1,
        maximum: None,
        memory64: false,
        shared: false,
        page_size_log2: None,
    };
    let start = ConstExpr::i32_const(DATA_ADDRESS);
    let mut module = Module::new();
    module
        .section(&types)
        .section(&imports)
        .section(&functions)
        .section(MemorySection::new().memory(memory))
        .section(&exports)
        .section(&code)
        .section(DataSection::new().active(0, &start, source.data.iter().copied()));
    if let Some((index, symbol)) = source.symbol {
        let (mut names, mut symbols) = (NameSection::new(), NameMap::new());
        symbols.append(index, symbol);
        names.functions(&symbols);
        module.section(&names);
    }
    module.finish()
}

#[test]
fn an_export_that_the_page_never_calls_goes_with_all_that_only_it_reached() {
    let trimmed = for_the_page(&module(Source {
        imports: &["unused", "used"],
        bodies: &[&[Call(0), Call(4)], &[Call(4)], &[Call(1)]],
        exports: &[("touch", 2), ("main", 3)],
        ..Source::default()
    }))
    .unwrap();
    let rest = Source {
        imports: &["used"],
        bodies: &[&[Call(2)], &[Call(0)]],
        exports: &[("main", 1)],
        ..Source::default()
    };
    assert_eq!(trimmed, module(rest));
    assert_eq!(imports(&trimmed), ["used"].into());
}

#[test]
fn a_function_that_needlesss_becomes_a_trap_and_one_that_runs_to_no_end_is_emptied() {
    let update = KEY_DOWN.replace("14key_down_event", "6update");
    let long = [vec![Nop; 100], vec![Call(2)]].concat();
    let with = |bodies: &[&[Instruction]], symbol| {
        module(Source { bodies, exports: &[("main", 0)], symbol, ..Source::default() })
    };
    let trimmed = for_the_page(&with(&[&[Call(1)], &long, &[]], Some((1, KEY_DOWN))));
    assert_eq!(trimmed, Ok(with(&[&[Call(1)], &[Unreachable]], None)));
    let trimmed = for_the_page(&with(&[&[Call(1)], &long, &[]], Some((1, &update))));
    assert_eq!(trimmed, Ok(with(&[&[Call(1)], &[]], None)));
}

#[test]
fn a_namesake_or_a_short_function_is_not_on_the_list() {
    assert!(needless::stand_in(KEY_DOWN, 20).is_none());
    assert!(
        needless::stand_in("_ZN8quadcade2ui5Stage14key_down_event17h0123456789abcdefE", 200)
            .is_none()
    );
    assert!(needless::stand_in(&KEY_DOWN.replace("14key_down", "12resize"), 200).is_none());
}

#[test]
fn the_place_of_a_panic_is_blanked_and_other_data_and_numbers_stay() {
    const PLACE: i32 = DATA_ADDRESS + 8;
    let words = |words: [i32; 4]| words.map(i32::to_le_bytes).concat();
    let with = |name: &[u8], place, argument| {
        let data = [name, &words(place), &words([DATA_ADDRESS, 3, 7, 9])].concat();
        let body = [I32Const(PLACE), Drop, I32Const(argument), Call(0), Unreachable];
        let exports = &[("main", 0)];
        module(Source { bodies: &[&body], exports, data: &data, ..Source::default() })
    };
    let trimmed = for_the_page(&with(b"a.rs\0abc", [DATA_ADDRESS, 4, 7, 9], PLACE));
    assert_eq!(trimmed, Ok(with(b"\0\0\0\0\0abc", [0; 4], 0)));
}
