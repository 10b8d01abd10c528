//! How the review shows a placement: on its field, under the hold and the queue.

use crate::bots::review::tetris::Placed;
use crate::bots::review::{Remark, Review};
use crate::bots::solving::tetris::make;
use crate::bots::tetris::{Aim, Hold, Placement, Situation, Verdict};
use crate::formats::task::{self, rules_of_task, write_pieces};
use crate::games::review::{Frame, Shown};
use crate::rules::exercise;
use crate::rules::exercise::tetris::{Goal, Run, Task};
use crate::rules::tetris::{Block, Field, Kind, Piece};
use crate::text::text;
use crate::ui::{Grid, Painter, Rect};

const LEAST_ROWS: i32 = 10;
/// The falling piece and the previews that fit over a field.
const MOST_QUEUED: usize = 6;

struct Picture {
    situation: Situation,
    field: Field,
    piece: Piece,
    /// The rows that all pictures of the move have to show.
    rows: (i32, i32),
}

impl Picture {
    fn draw(&self, painter: &mut Painter, mut area: Rect) {
        let (unit, theme, (bottom, top)) = (painter.metrics.unit, painter.theme, self.rows);
        area = area.inset(2 * unit);
        // The foot of a tall stack is left out if that makes the rest larger.
        let rows_that_fit = (area.h * Field::WIDTH / area.w.max(1) - 2).min(Field::VISIBLE);
        let lowest = (top - rows_that_fit.max(LEAST_ROWS)).min(bottom - 3).max(0);
        let rows = (top - lowest).max(rows_that_fit).max(LEAST_ROWS);
        let cell = (area.w / Field::WIDTH).min(area.h / (rows + 2)).max(1);
        let mut field = Rect { y: area.y, ..area.centered(Field::WIDTH * cell, (rows + 2) * cell) };
        let strip = field.cut_top(2 * cell);
        self.draw_queue(painter, Rect { x: strip.x, h: strip.h - 4 * unit, ..strip });
        let grid = Grid { field, cell };
        painter.well(field, cell, theme.edge);
        // The stack is dimmed, so that the piece stands out.
        painter.opacity = 0.5;
        for (y, row) in (0..rows).zip(&self.field.rows()[lowest as usize..]) {
            for (x, block) in (0..).zip(row) {
                block.iter().for_each(|&block| painter.block(grid.square(x, y), block));
            }
        }
        painter.opacity = 1.0;
        for (x, y) in self.piece.cells() {
            painter.block(grid.square(x, y - lowest), Block::Piece(self.piece.kind()));
            painter.outline(grid.square(x, y - lowest), (cell / 12).max(1), theme.text);
        }
        let waiting = (self.situation.incoming.min(rows as u32) as i32) * cell;
        let meter = Rect::new(field.x - 2 * unit, field.bottom() - waiting, 2 * unit, waiting);
        painter.fill(meter, theme.danger);
    }

    /// The hold in a frame, and then the queue.
    fn draw_queue(&self, painter: &mut Painter, strip: Rect) {
        let (Situation { held, hold, queue, .. }, slots) =
            (&self.situation, 1 + MOST_QUEUED as i32);
        let cell = (strip.w / (5 * slots - 1)).max(1);
        if *hold != Hold::Never {
            painter.outline(strip.column(0, slots, 0), (cell / 4).max(1), painter.theme.dim_text);
        }
        let kinds = [*held].into_iter().chain(queue.iter().copied().map(Some));
        for (slot, kind) in (0..slots).zip(kinds) {
            kind.into_iter()
                .for_each(|kind| draw_small(painter, kind, strip.column(slot, slots, 0), cell));
        }
    }
}

fn draw_small(painter: &mut Painter, kind: Kind, slot: Rect, cell: i32) {
    let piece = Piece::spawn(kind);
    let (columns, cells) = (piece.cells().map(|(x, _)| x), piece.cells());
    let (left, right) =
        columns.iter().fold((i32::MAX, 0), |(low, high), &x| (low.min(x), high.max(x)));
    let field = slot.centered((right - left + 1) * cell, (cells[3].1 - piece.bottom() + 1) * cell);
    for (x, y) in cells {
        let square = Grid { field, cell }.square(x - left, y - piece.bottom());
        painter.fill(square, painter.theme.block(Block::Piece(kind)));
    }
}

/// As many of `line` as the player could see the pieces of.
fn pictures(played: &Placed, line: &[Placement]) -> Vec<Picture> {
    let (mut situation, mut field) = (played.situation.clone(), played.field.clone());
    let picture = |(step, &placement): (usize, &Placement)| {
        let (before, piece) = (situation.clone(), placement.piece);
        (situation.play(placement).is_ok() || step == 0).then_some(())?;
        let picture = Picture { situation: before, field: field.clone(), piece, rows: (0, 0) };
        field.place(piece);
        field.clear_full_rows();
        Some(picture)
    };
    line.iter().enumerate().map_while(picture).collect()
}

impl Shown for Placed {
    fn name(&self) -> String {
        text!("piece-number", number = self.place.number)
    }

    fn lines(&self, verdict: &Verdict, remark: &Remark) -> [Vec<Frame>; 2] {
        let better = if remark.is_fault() { &verdict.line[..] } else { &[] };
        let lines = [&[self.placement][..], better].map(|line| pictures(self, line));
        let all = || lines.iter().flatten();
        let top =
            all().map(|it| it.field.height().max(it.piece.cells()[3].1 + 1)).max().unwrap_or(0);
        let rows = (all().map(|it| it.piece.bottom()).min().unwrap_or(0), top + 1);
        let frame = |picture: Picture| {
            let (piece, picture) = (picture.piece, Picture { rows, ..picture });
            let column = piece.column();
            Frame {
                caption: text!(
                    "step-piece",
                    piece = piece.kind().letter().to_string(),
                    column = column
                ),
                board: picture.field.picture(Some(piece)),
                draw: Box::new(move |painter, area| picture.draw(painter, area)),
            }
        };
        lines.map(|line| line.into_iter().map(frame).collect())
    }

    fn drill(&self, verdict: &Verdict) -> Option<String> {
        let (better, played) = (verdict.line.first()?.piece, self.placement.piece);
        let Situation { conditions, queue, held, .. } = &self.situation;
        let task = Task::new(self.field.clone(), queue.clone(), Goal::Sound, vec![better]);
        let task = Task { rules: rules_of_task(&conditions.rules), held: *held, ..task };
        (better.cells() != played.cells() && make(&mut Run::new(task.clone()), better))
            .then_some(())?;
        let lines = task::write(&exercise::Task::Tetris(task));
        Some(format!("aim {}\nplayed {}\n{lines}", self.aim.name(), write_pieces(&[played])))
    }

    fn about(review: &Review<Placed>) -> Vec<String> {
        let heading = |first: &Placed| match first.aim {
            Aim::Attack => text!("review-attack"),
            Aim::Survival => text!("review-safety"),
            Aim::Speed => text!("review-speed"),
            Aim::Score => text!("review-score"),
        };
        review.moves.first().map(heading).into_iter().map(str::to_owned).collect()
    }
}
