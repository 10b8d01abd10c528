//! Where two fields go. Both games' fields are twice as high as wide, so one layout serves them.

use crate::rules::play::Game;
use crate::rules::{puyo, tetris};
use crate::ui::{Grid, Metrics, Rect, Stage};

/// Lengths here are in blocks: sixths of a field's width, which is one puyo.
const FIELD_BLOCKS: i32 = 6;
/// With the room above the field.
const ROWS: i32 = 14;
/// The strip under a field, for its player's name, wins and score.
const CAPTION_UNITS: i32 = 16;

#[derive(Clone, Copy)]
pub struct SeatLayout {
    pub grid: Grid,
    /// The most room that each may take. One with no width is not shown.
    pub next: Rect,
    pub hold: Rect,
    pub caption: Rect,
    pub is_a_persons: bool,
}

pub struct PairLayout {
    pub seats: [SeatLayout; 2],
    pub clock: Rect,
}

/// A field in the middle of `column`, standing on its caption at the column's foot.
fn seat(mut column: Rect, block: i32, game: &Game, unit: i32) -> SeatLayout {
    let columns =
        if matches!(game, Game::Tetris(_)) { tetris::Field::WIDTH } else { puyo::Field::WIDTH };
    let cell = (FIELD_BLOCKS * block / columns).max(1);
    let caption = column.cut_bottom(CAPTION_UNITS * unit).inset_by(0, 2 * unit).moved(0, 2 * unit);
    let field = column.cut_bottom(2 * columns * cell).centered(columns * cell, 2 * columns * cell);
    let none = Rect::default();
    SeatLayout { grid: Grid { field, cell }, next: none, hold: none, caption, is_a_persons: true }
}

impl PairLayout {
    /// Two equal fields, unless one person plays and a smaller rival leaves them a much larger one.
    pub fn new(metrics: Metrics, stage: &Stage, games: [&Game; 2], people: usize) -> PairLayout {
        let (unit, gap) = (metrics.unit, 4 * metrics.unit);
        let tallest = |area: Rect| (area.h - CAPTION_UNITS * unit) / ROWS;
        let center = stage.area.center_x();
        let between_buttons = 2 * (stage.restart.x - center).min(center - stage.effects.right());
        let clears_buttons = 15 * tallest(stage.area) + 4 * gap <= between_buttons;
        let area = if clears_buttons { stage.area } else { stage.below_bar() }.inset_by(gap, unit);
        let equal = tallest(area).min((area.w - 2 * gap) * 2 / 29).max(1);
        let blocks_across = if matches!(games[0], Game::Tetris(_)) { 9 } else { 10 };
        let larger = tallest(area).min((area.w - 2 * gap) / blocks_across);
        let mut layout = if people == 1 && 5 * larger > 6 * equal {
            Self::uneven(area, larger, games, stage, unit)
        } else {
            Self::even(area, equal, games, stage, unit)
        };
        layout.seats[1].is_a_persons = people == 2;
        layout
    }

    fn even(area: Rect, block: i32, games: [&Game; 2], stage: &Stage, unit: i32) -> PairLayout {
        let (gap, width) = (4 * unit, FIELD_BLOCKS * block);
        // Tetris pieces are wide, so their previews get more room where there is some.
        let is_roomy = matches!(games[0], Game::Tetris(_)) && area.w >= 21 * block + 6 * gap;
        let whole = if is_roomy { 16 * block + 3 * gap } else { 15 * block + 2 * gap };
        let mut middle = area.centered(whole.min(area.w), ROWS * block + CAPTION_UNITS * unit);
        let mut seats = [
            seat(middle.cut_left(width), block, games[0], unit),
            seat(middle.cut_right(width), block, games[1], unit),
        ];
        middle = Rect {
            y: seats[0].grid.field.y - 2 * unit,
            h: 12 * block,
            ..middle.inset_by(gap + unit, 0)
        };
        let clock = middle.cut_bottom(30 * unit);
        for (index, (seat, game)) in (0..).zip(seats.iter_mut().zip(games)) {
            seat.next = middle.column(index, 2, if is_roomy { gap } else { unit });
            let (field, side) = (seat.grid.field, seat.next.w);
            let outside =
                if index == 0 { field.x - side - gap - unit } else { field.right() + gap };
            seat.hold = match game {
                Game::Puyo(_) => Rect::default(),
                _ if is_roomy => stage.clear_of_buttons(Rect { x: outside, ..seat.next }, gap),
                _ => seat.next.cut_top(side + gap + if side >= 25 * unit { 8 * unit } else { 0 }),
            };
        }
        PairLayout { seats, clock }
    }

    fn uneven(area: Rect, block: i32, games: [&Game; 2], stage: &Stage, unit: i32) -> PairLayout {
        let mut side = area.centered(area.w.min(11 * block), ROWS * block + CAPTION_UNITS * unit);
        let mut own = seat(side.cut_left(FIELD_BLOCKS * block), block, games[0], unit);
        side.cut_left(7 * unit);
        side.cut_top(block);
        let is_tetris = matches!(games[0], Game::Tetris(_));
        let mut previews = side.cut_top(if is_tetris { 6 * block } else { 3 * block } + 2 * unit);
        own.next = previews.cut_left(previews.w / 2);
        let small = (side.w / FIELD_BLOCKS).min((side.h - CAPTION_UNITS * unit) / ROWS).max(1);
        let mut rival = seat(side, small, games[1], unit);
        if is_tetris {
            own.hold = Rect { w: previews.w - 2 * unit, ..previews.moved(2 * unit, 0) };
        } else {
            rival.next = previews.cut_right(previews.w * 2 / 3).cut_bottom(4 * small + 2 * unit);
        }
        PairLayout { seats: [own, rival], clock: stage.bar }
    }
}
