//! From a picture of coloured blocks to the pieces that build it.

use crate::bots::solving::tetris::plan;
use crate::rules::exercise::tetris::{Goal, Run, Task};
use crate::rules::tetris::{Block, Field, Kind, Piece, Turn};

/// As many as a picture of twelve full rows has.
const MOST_PIECES: usize = 30;

#[derive(Clone)]
pub struct Shape {
    /// Its grey blocks.
    base: Field,
    /// Lowest first.
    pieces: Vec<Piece>,
}

/// Takes every coloured block off `field`, if they all make whole pieces.
fn take_pieces(field: &mut Field, pieces: &mut Vec<Piece>, tries: &mut u32) -> bool {
    let kind_at = |field: &Field, (x, y): (i32, i32)| {
        let block = field.rows().get(usize::try_from(y).ok()?)?.get(usize::try_from(x).ok()?)?;
        if let Some(Block::Piece(kind)) = *block { Some(kind) } else { None }
    };
    let mut cells = (0..field.height()).flat_map(|y| (0..Field::WIDTH).map(move |x| (x, y)));
    let Some((kind, (x, y))) = cells.find_map(|cell| Some((kind_at(field, cell)?, cell))) else {
        return true;
    };
    let mut turned = Piece::spawn(kind);
    for _ in 0..4 {
        let piece = turned.moved(x - turned.cells()[0].0, y - turned.cells()[0].1);
        if *tries > 0
            && pieces.len() < MOST_PIECES
            && piece.cells().iter().all(|&it| kind_at(field, it) == Some(kind))
        {
            *tries -= 1;
            piece.cells().into_iter().for_each(|(x, y)| field.set(x, y, None));
            pieces.push(piece);
            if take_pieces(field, pieces, tries) {
                return true;
            }
            pieces.pop();
            field.place(piece);
        }
        turned = turned.turned(Turn::Clockwise);
    }
    false
}

impl Shape {
    pub fn of(picture: &Field) -> Option<Shape> {
        let mut shape = Shape { base: picture.clone(), pieces: Vec::new() };
        (take_pieces(&mut shape.base, &mut shape.pieces, &mut 1000) && !shape.pieces.is_empty())
            .then_some(shape)
    }

    /// The task of building it from `queue` with hold, if that can be done.
    pub fn task(&self, queue: &[Kind], goal: Goal) -> Option<Task> {
        let task = Task {
            is_exact: true,
            ..Task::new(self.base.clone(), queue.to_vec(), goal, self.pieces.clone())
        };
        Some(Task { solution: plan(&Run::of_picture(task.clone()))?, ..task })
    }

    /// The task of building it from the bottom up. A T that can come last does, and may spin.
    pub fn own_task(&self) -> Option<Task> {
        let is_under = |low: &Piece, high: &Piece| {
            low.cells()
                .iter()
                .any(|low| high.cells().iter().any(|high| low.0 == high.0 && low.1 < high.1))
        };
        let (mut left, mut queue) = (self.pieces.clone(), Vec::new());
        while !left.is_empty() {
            let is_free = |high: &Piece| left.iter().all(|low| low == high || !is_under(low, high));
            queue.push(left.remove(left.iter().position(is_free).unwrap_or(0)).kind());
        }
        let mut late = queue.clone();
        late.retain(|&kind| kind != Kind::T);
        late.resize(queue.len(), Kind::T);
        self.task(&late, Goal::Build).or_else(|| self.task(&queue, Goal::Build))
    }
}
