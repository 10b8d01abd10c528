//! Puts like functions next to each other, since gzip looks back only 32 KB for a match.

use std::collections::{BTreeSet, HashMap};
use std::convert::Infallible;

use wasm_encoder::reencode::{Error, Reencode};
use wasm_encoder::{CodeSection, FunctionSection};
use wasmparser::{CodeSectionReader, FunctionSectionReader, Parser, Payload};

/// Functions are compared by the runs of this many bytes that they hold.
const RUN_BYTES: usize = 4;
/// A run counts half as much once it is this far behind.
const HALF_LIFE_BYTES: f64 = 12_000.0;

pub fn reorder(wasm: &[u8]) -> Result<Vec<u8>, Error> {
    let mut bodies = Vec::new();
    for payload in Parser::new(0).parse_all(wasm) {
        if let Payload::CodeSectionEntry(body) = payload? {
            bodies.push(body.as_bytes());
        }
    }
    let imported = wasmparser::validate(wasm)?.as_ref().function_count() - bodies.len() as u32;
    let order = by_likeness(&bodies);
    let mut numbers: Vec<u32> = (0..imported + bodies.len() as u32).collect();
    for (number, &index) in (imported..).zip(&order) {
        numbers[imported as usize + index] = number;
    }
    super::rewrite(wasm, &mut Reordering { order, numbers })
}

/// Always takes next the function that has the largest share of its runs in those just before it.
fn by_likeness(bodies: &[&[u8]]) -> Vec<usize> {
    let runs: Vec<BTreeSet<&[u8]>> =
        bodies.iter().map(|body| body.windows(RUN_BYTES).collect()).collect();
    let mut holders: HashMap<&[u8], Vec<usize>> = HashMap::new();
    for (index, runs) in runs.iter().enumerate() {
        runs.iter().for_each(|run| holders.entry(run).or_default().push(index));
    }

    let mut waiting: Vec<usize> = (0..bodies.len()).rev().collect();
    let mut likeness = vec![0.0_f64; bodies.len()];
    let mut last_weights = HashMap::new();
    let (mut order, mut weight) = (Vec::new(), 1.0);
    while let Some((place, &next)) =
        waiting.iter().enumerate().max_by(|(_, a), (_, b)| likeness[**a].total_cmp(&likeness[**b]))
    {
        order.push(waiting.remove(place));
        // New runs weigh ever more, which saves fading all the old ones.
        weight *= (bodies[next].len() as f64 / HALF_LIFE_BYTES).exp2();
        for run in &runs[next] {
            let gain = weight - last_weights.insert(run, weight).unwrap_or(0.0);
            // A common run will be within reach wherever a function goes.
            let gain = gain / (holders[run].len() as f64).sqrt();
            holders[run]
                .iter()
                .for_each(|&index| likeness[index] += gain / runs[index].len() as f64);
        }
    }
    order
}

struct Reordering {
    /// The old places of the module's own functions, in their new order.
    order: Vec<usize>,
    /// The new number of each function, imported ones included.
    numbers: Vec<u32>,
}

impl Reencode for Reordering {
    type Error = Infallible;

    fn function_index(&mut self, index: u32) -> Result<u32, Error> {
        Ok(self.numbers[index as usize])
    }

    fn parse_function_section(
        &mut self,
        functions: &mut FunctionSection,
        section: FunctionSectionReader,
    ) -> Result<(), Error> {
        let signatures = section.into_iter().collect::<Result<Vec<_>, _>>()?;
        for &index in &self.order {
            functions.function(signatures[index]);
        }
        Ok(())
    }

    fn parse_code_section(
        &mut self,
        code: &mut CodeSection,
        section: CodeSectionReader,
    ) -> Result<(), Error> {
        let bodies = section.into_iter().collect::<Result<Vec<_>, _>>()?;
        let order = self.order.clone();
        order
            .into_iter()
            .try_for_each(|index| self.parse_function_body(code, bodies[index].clone()))
    }
}
