//! Where two fields go.

use super::field_view::HEADROOM;
use crate::rules::puyo::Field;
use crate::screens::session::solo::Grid;
use crate::ui::{Metrics, Rect, Stage};

const ROWS: i32 = Field::VISIBLE + HEADROOM;
/// The strip under a field, for its player's name, wins and score.
const CAPTION_UNITS: i32 = 16;

#[derive(Clone, Copy)]
pub struct SeatLayout {
    pub grid: Grid,
    pub next: Rect,
    pub caption: Rect,
}

pub struct ContestLayout {
    pub seats: [SeatLayout; 2],
    pub clock: Rect,
}

/// A field as wide as `column`, standing on its caption at the column's foot.
fn seat(mut column: Rect, cell: i32, unit: i32) -> SeatLayout {
    let caption = column.cut_bottom(CAPTION_UNITS * unit).inset_by(0, 2 * unit).moved(0, 2 * unit);
    let field = column
        .cut_bottom(Field::VISIBLE * cell)
        .centered(Field::WIDTH * cell, Field::VISIBLE * cell);
    SeatLayout { grid: Grid { field, cell }, next: Rect::default(), caption }
}

impl ContestLayout {
    /// Two equal fields, unless the second is the computer's and a smaller one leaves the player
    /// a much larger one.
    pub fn new(metrics: Metrics, stage: &Stage, may_shrink_rival: bool) -> ContestLayout {
        let (unit, gap) = (metrics.unit, 4 * metrics.unit);
        let tallest = |area: Rect| (area.h - CAPTION_UNITS * unit) / ROWS;
        let clears_buttons =
            15 * tallest(stage.area) + 4 * gap <= stage.restart.x - stage.effects.right();
        let area = if clears_buttons { stage.area } else { stage.below_bar() }.inset_by(gap, unit);
        let equal = tallest(area).min((area.w - 2 * gap) * 2 / 29).max(1);
        let larger = tallest(area).min((area.w - 2 * gap) / 10);
        if may_shrink_rival && 5 * larger > 6 * equal {
            Self::uneven(area, larger, stage, unit)
        } else {
            Self::even(area, equal, unit)
        }
    }

    fn even(area: Rect, cell: i32, unit: i32) -> ContestLayout {
        let (gap, width) = (4 * unit, Field::WIDTH * cell);
        let mut middle =
            area.centered((15 * cell + 2 * gap).min(area.w), ROWS * cell + CAPTION_UNITS * unit);
        let mut seats = [middle.cut_left(width), middle.cut_right(width)]
            .map(|column| seat(column, cell, unit));
        middle = Rect { y: seats[0].grid.field.y - 2 * unit, ..middle.inset_by(gap, 0) };
        let previews = middle.cut_top(4 * cell + 2 * unit);
        for (index, seat) in (0..).zip(&mut seats) {
            seat.next = previews.column(index, 2, unit);
        }
        ContestLayout { seats, clock: middle.cut_top(30 * unit).moved(0, gap) }
    }

    fn uneven(area: Rect, cell: i32, stage: &Stage, unit: i32) -> ContestLayout {
        let mut side = area.centered(area.w.min(11 * cell), ROWS * cell + CAPTION_UNITS * unit);
        let mut own = seat(side.cut_left(Field::WIDTH * cell), cell, unit);
        side.cut_left(7 * unit);
        side.cut_top(cell);
        let mut previews = side.cut_top(3 * cell + 2 * unit);
        own.next = previews.cut_left(previews.w / 2);
        let small = (side.w / Field::WIDTH).min((side.h - CAPTION_UNITS * unit) / ROWS).max(1);
        let mut rival = seat(side, small, unit);
        rival.next = previews.cut_right(previews.w * 2 / 3).cut_bottom(4 * small + 2 * unit);
        ContestLayout { seats: [own, rival], clock: stage.bar }
    }
}
