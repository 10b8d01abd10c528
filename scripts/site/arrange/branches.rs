//! Writes `if` and `else` where the compiler jumps out of blocks. The paths stay the same.

use wasm_encoder::BlockType::Empty;
use wasm_encoder::Instruction::{self, *};

/// Names a scope, whatever its depth.
type Label = usize;

enum Node<'a> {
    /// A block, loop or `if`. An `else` is a step of its body.
    Scope(Instruction<'a>, Label, Vec<Node<'a>>),
    /// An instruction, and the scopes that it may jump to.
    Step(Instruction<'a>, Vec<Label>),
}
use Node::{Scope, Step};

/// `body` is a valid function's, with its last `end`.
pub fn as_ifs(body: Vec<Instruction>) -> Vec<Instruction> {
    let function = Label::MAX;
    let nodes = read(&mut body.into_iter().enumerate(), &mut vec![function]);
    let mut body = Vec::new();
    write(nodes, &mut vec![function], &mut body);
    body
}

/// Reads to the end of the innermost of the `open` scopes.
fn read<'a>(
    source: &mut impl Iterator<Item = (Label, Instruction<'a>)>,
    open: &mut Vec<Label>,
) -> Vec<Node<'a>> {
    let mut nodes = Vec::new();
    while let Some((label, mut instruction)) = source.next() {
        match instruction {
            End => break,
            Block(_) | Loop(_) | If(_) => {
                open.push(label);
                let mut body = read(source, open);
                open.pop();
                if matches!(instruction, Block(Empty)) && make_if(label, &mut body) {
                    nodes.append(&mut body);
                } else {
                    nodes.push(Scope(instruction, label, body));
                }
            }
            _ => {
                let label_at = |depth: &mut u32| open[open.len() - 1 - *depth as usize];
                let targets = depths(&mut instruction).into_iter().map(label_at).collect();
                nodes.push(Step(instruction, targets));
            }
        }
    }
    nodes
}

/// Turns the body of a block into code that needs no block, if its first way out allows.
fn make_if(block: Label, body: &mut Vec<Node>) -> bool {
    let Some(exit) = body.iter().position(|node| jumps_to(node, block)) else { return false };
    let mut rest = body.split_off(exit + 1);
    match &mut body[exit] {
        Step(BrIf(_), _) => {
            body.pop();
            negate(body);
            body.push(Scope(If(Empty), block, rest));
        }
        Scope(If(Empty), label, then)
            if matches!(then.last(), Some(Step(Br(_), to)) if *to == [block])
                && !then
                    .iter()
                    .any(|node| jumps_to(node, *label) || matches!(node, Step(Else, _))) =>
        {
            *label = block;
            then.pop();
            then.push(Step(Else, Vec::new()));
            then.append(&mut rest);
        }
        _ => {
            body.append(&mut rest);
            return false;
        }
    }
    true
}

fn jumps_to(node: &Node, label: Label) -> bool {
    match node {
        Scope(_, _, body) => body.iter().any(|node| jumps_to(node, label)),
        Step(_, targets) => targets.contains(&label),
    }
}

/// Negates the condition that `nodes` end with.
fn negate(nodes: &mut Vec<Node>) {
    match nodes.last_mut() {
        Some(Step(I32Eqz, _)) => _ = nodes.pop(),
        Some(Step(test, _)) if opposite(test).is_some() => *test = opposite(test).unwrap(),
        _ => nodes.push(Step(I32Eqz, Vec::new())),
    }
}

/// Comparisons of floats have none, because of NaN.
fn opposite(test: &Instruction) -> Option<Instruction<'static>> {
    Some(match test {
        I32Eq => I32Ne,
        I32Ne => I32Eq,
        I32LtU => I32GeU,
        I32GeU => I32LtU,
        I32GtU => I32LeU,
        I32LeU => I32GtU,
        I32LtS => I32GeS,
        I32GeS => I32LtS,
        I32GtS => I32LeS,
        I32LeS => I32GtS,
        I64Eq => I64Ne,
        I64Ne => I64Eq,
        _ => return None,
    })
}

fn write<'a>(nodes: Vec<Node<'a>>, open: &mut Vec<Label>, code: &mut Vec<Instruction<'a>>) {
    for node in nodes {
        match node {
            Scope(opening, label, body) => {
                code.push(opening);
                open.push(label);
                write(body, open, code);
                open.pop();
            }
            Step(mut instruction, targets) => {
                for (depth, target) in depths(&mut instruction).into_iter().zip(targets) {
                    *depth = open.iter().rev().take_while(|label| **label != target).count() as u32;
                }
                code.push(instruction);
            }
        }
    }
    code.push(End);
}

/// How many scopes each jump of an instruction leaves.
fn depths<'a>(instruction: &'a mut Instruction) -> Vec<&'a mut u32> {
    match instruction {
        Br(depth) | BrIf(depth) => vec![depth],
        BrTable(cases, default) => cases.to_mut().iter_mut().chain([default]).collect(),
        _ => Vec::new(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn assert_becomes(before: &[Instruction], after: &[Instruction]) {
        assert_eq!(format!("{:?}", as_ifs(before.to_vec())), format!("{after:?}"));
    }

    #[test]
    fn a_jump_over_code_becomes_an_if_with_the_opposite_test() {
        let before = |test| [Block(Empty), test, BrIf(0), Call(1), End, End];
        assert_becomes(&before(I32LtU), &[I32GeU, If(Empty), Call(1), End, End]);
        assert_becomes(&before(I32Eqz), &[If(Empty), Call(1), End, End]);
        assert_becomes(&before(F32Lt), &[F32Lt, I32Eqz, If(Empty), Call(1), End, End]);
    }

    #[test]
    fn two_blocks_become_if_and_else_and_other_jumps_keep_their_targets() {
        let block = || Block(Empty);
        assert_becomes(
            &[block(), block(), I32Eq, BrIf(0), BrIf(2), Br(1), End, BrIf(1), End, End],
            &[I32Ne, If(Empty), BrIf(1), Else, BrIf(1), End, End],
        );
    }

    #[test]
    fn a_first_branch_that_can_go_on_to_the_second_gets_no_else() {
        let block = || Block(Empty);
        assert_becomes(
            &[block(), block(), I32Eq, BrIf(0), BrIf(0), Br(1), End, Call(1), End, End],
            &[block(), I32Ne, If(Empty), BrIf(0), Br(1), End, Call(1), End, End],
        );
    }
}
