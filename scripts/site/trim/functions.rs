//! Drops the exports that the page never calls, and then every function and import out of reach.

use std::collections::{BTreeSet, HashMap};
use std::convert::Infallible;

use wasm_encoder::reencode::{Error, Reencode};
use wasm_encoder::{
    CodeSection, ExportSection, Function, FunctionSection, ImportSection, Instruction, Module,
};
use wasmparser::{
    ElementItems, ExternalKind, FunctionBody, KnownCustom, Name, Operator, Parser, Payload,
};

use super::{EXPORTS, needless};
use crate::rewrite::rewrite;

pub fn keep_reachable(wasm: &[u8]) -> Result<Vec<u8>, Error> {
    let Outline { bodies, mut roots, symbols } = Outline::read(wasm)?;
    let imported = wasmparser::validate(wasm)?.as_ref().function_count() - bodies.len() as u32;
    let body = |index: u32| Some(&bodies[index.checked_sub(imported)? as usize]);
    let stand_in = |(index, symbol): (u32, &str)| {
        Some((index, needless::stand_in(symbol, body(index)?.as_bytes().len())?))
    };
    let emptied: HashMap<_, _> = symbols.into_iter().filter_map(stand_in).collect();

    let mut reached = BTreeSet::new();
    while let Some(index) = roots.pop() {
        if reached.insert(index)
            && !emptied.contains_key(&index)
            && let Some(body) = body(index)
        {
            for operator in body.get_operators_reader()? {
                if let Operator::Call { function_index } = operator? {
                    roots.push(function_index);
                }
            }
        }
    }
    rewrite(wasm, &mut Trimming { imported, kept: reached.into_iter().collect(), emptied })
}

#[derive(Default)]
struct Outline<'a> {
    bodies: Vec<FunctionBody<'a>>,
    /// The functions that the page or a pointer can call.
    roots: Vec<u32>,
    symbols: Vec<(u32, &'a str)>,
}

impl Outline<'_> {
    fn read(wasm: &[u8]) -> Result<Outline<'_>, Error> {
        let mut outline = Outline::default();
        for payload in Parser::new(0).parse_all(wasm) {
            match payload? {
                Payload::CodeSectionEntry(body) => outline.bodies.push(body),
                Payload::ExportSection(exports) => {
                    for export in exports {
                        let export = export?;
                        if export.kind == ExternalKind::Func && EXPORTS.contains(&export.name) {
                            outline.roots.push(export.index);
                        }
                    }
                }
                Payload::ElementSection(elements) => {
                    for element in elements {
                        if let ElementItems::Functions(indices) = element?.items {
                            outline.roots.extend(indices.into_iter().flatten());
                        }
                    }
                }
                Payload::CustomSection(section) => {
                    let KnownCustom::Name(names) = section.as_known() else { continue };
                    for names in names {
                        if let Name::Function(map) = names? {
                            let namings = map.into_iter().flatten();
                            outline.symbols.extend(namings.map(|it| (it.index, it.name)));
                        }
                    }
                }
                _ => {}
            }
        }
        Ok(outline)
    }
}

struct Trimming {
    imported: u32,
    /// The old numbers of the functions that stay, in order. Rust imports nothing but functions.
    kept: Vec<u32>,
    emptied: HashMap<u32, &'static [Instruction<'static>]>,
}

impl Trimming {
    fn keeps(&self, index: u32) -> bool {
        self.kept.binary_search(&index).is_ok()
    }
}

impl Reencode for Trimming {
    type Error = Infallible;

    fn function_index(&mut self, index: u32) -> Result<u32, Error> {
        Ok(self.kept.binary_search(&index).expect("what a kept function names is kept") as u32)
    }

    fn parse_import_section(
        &mut self,
        imports: &mut ImportSection,
        section: wasmparser::ImportSectionReader,
    ) -> Result<(), Error> {
        for (index, import) in (0..).zip(section.into_imports()) {
            if self.keeps(index) {
                self.parse_import(imports, import?)?;
            }
        }
        Ok(())
    }

    fn parse_function_section(
        &mut self,
        functions: &mut FunctionSection,
        section: wasmparser::FunctionSectionReader,
    ) -> Result<(), Error> {
        for (index, signature) in (self.imported..).zip(section) {
            if self.keeps(index) {
                functions.function(signature?);
            }
        }
        Ok(())
    }

    fn parse_export_section(
        &mut self,
        exports: &mut ExportSection,
        section: wasmparser::ExportSectionReader,
    ) -> Result<(), Error> {
        for export in section {
            let export = export?;
            if EXPORTS.contains(&export.name) {
                self.parse_export(exports, export)?;
            }
        }
        Ok(())
    }

    fn parse_code_section(
        &mut self,
        code: &mut CodeSection,
        section: wasmparser::CodeSectionReader,
    ) -> Result<(), Error> {
        for (index, body) in (self.imported..).zip(section) {
            match (self.keeps(index), self.emptied.get(&index)) {
                (true, None) => self.parse_function_body(code, body?)?,
                (true, Some(stand_in)) => {
                    let mut function = Function::new([]);
                    stand_in.iter().for_each(|instruction| _ = function.instruction(instruction));
                    code.function(&function);
                }
                (false, _) => {}
            }
        }
        Ok(())
    }

    /// The names have done their work.
    fn parse_custom_section(
        &mut self,
        _: &mut Module,
        _: wasmparser::CustomSectionReader,
    ) -> Result<(), Error> {
        Ok(())
    }
}
