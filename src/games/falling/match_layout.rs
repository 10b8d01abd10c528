//! Where the fields of a match go. Both games' fields are twice as high as wide, so one layout serves them.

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
    /// Whether it is the second of two, with nothing to the right of its foot.
    pub is_last: bool,
}

pub struct MatchLayout {
    pub seats: Vec<SeatLayout>,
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
    SeatLayout {
        grid: Grid { field, cell },
        next: none,
        hold: none,
        caption,
        is_a_persons: true,
        is_last: false,
    }
}

/// Equal fields, in as many rows as makes them largest. Each has so many blocks for its previews.
fn rows_of(games: &[&Game], area: Rect, previews: i32, unit: i32) -> Vec<SeatLayout> {
    let (count, gap) = (games.len() as i32, 4 * unit);
    let beside = if previews > 0 { gap } else { 0 };
    let fit = |rows: i32| {
        let across = (count + rows - 1) / rows;
        let width = (area.column(0, across, gap).w - beside) / (FIELD_BLOCKS + previews);
        (width.min((area.h / rows - CAPTION_UNITS * unit) / ROWS).max(1), -rows, across)
    };
    let (block, rows, across) = (2..=count).map(fit).fold(fit(1), Ord::max);
    let height = ROWS * block + CAPTION_UNITS * unit;
    let area = area.centered(area.w, -rows * height);
    let place = |(index, game): (i32, &&Game)| {
        let row = Rect { h: height, ..area.moved(0, index / across * height) };
        let column = row.column(index % across, across, gap);
        let mut cell = column.centered((FIELD_BLOCKS + previews) * block + beside, height);
        let seat = seat(cell.cut_left(FIELD_BLOCKS * block), block, game, unit);
        // A small field's name needs all the room that it can get.
        let width = column.w.min(50 * unit).max(seat.caption.w);
        let caption =
            if previews == 0 { seat.caption.centered(width, seat.caption.h) } else { seat.caption };
        SeatLayout {
            next: Rect { x: cell.x + gap, w: previews * block, ..seat.grid.field },
            caption,
            ..seat
        }
    };
    (0..).zip(games).map(place).collect()
}

impl MatchLayout {
    pub fn new(metrics: Metrics, stage: &Stage, games: &[&Game], people: usize) -> MatchLayout {
        let mut layout = match *games {
            [first, second] => Self::pair(metrics, stage, [first, second], people),
            _ if people == 1 => Self::crowd(stage, games, metrics.unit),
            _ => {
                let area = stage.below_bar().inset(4 * metrics.unit);
                MatchLayout { seats: rows_of(games, area, 2, metrics.unit), clock: stage.bar }
            }
        };
        if let [_, second] = &mut layout.seats[..] {
            second.is_last = true;
        }
        layout.seats.iter_mut().skip(people).for_each(|seat| seat.is_a_persons = false);
        layout
    }

    /// The player's field with its previews, and the others small beside it.
    fn crowd(stage: &Stage, games: &[&Game], unit: i32) -> MatchLayout {
        let (area, gap) = (stage.below_bar().inset_by(4 * unit, unit), 4 * unit);
        let block = ((area.h - CAPTION_UNITS * unit) / ROWS).min(area.w / 13).max(1);
        let mut rest = area.centered(area.w.min(24 * block), ROWS * block + CAPTION_UNITS * unit);
        let mut own = seat(rest.cut_left(FIELD_BLOCKS * block), block, games[0], unit);
        rest.cut_left(gap);
        own.next = Rect { y: own.grid.field.y, h: own.grid.field.h, ..rest.cut_left(2 * block) };
        if matches!(games[0], Game::Tetris(_)) {
            own.hold = own
                .next
                .cut_top(2 * block + gap + if 2 * block >= 25 * unit { 8 * unit } else { 0 });
        }
        rest.cut_left(gap + unit);
        let others = rows_of(&games[1..], Rect { y: area.y, h: area.h, ..rest }, 0, unit);
        MatchLayout { seats: [vec![own], others].concat(), clock: stage.bar }
    }

    /// Two equal fields, unless one person plays and a smaller rival leaves them a much larger one.
    fn pair(metrics: Metrics, stage: &Stage, games: [&Game; 2], people: usize) -> MatchLayout {
        let (unit, gap) = (metrics.unit, 4 * metrics.unit);
        let tallest = |area: Rect| (area.h - CAPTION_UNITS * unit) / ROWS;
        let center = stage.area.center_x();
        let between_buttons =
            2 * (stage.top.restart.x - center).min(center - stage.top.mute.right());
        let clears_buttons = 15 * tallest(stage.area) + 4 * gap <= between_buttons;
        let area = if clears_buttons { stage.area } else { stage.below_bar() }.inset_by(gap, unit);
        let equal = tallest(area).min((area.w - 2 * gap) * 2 / 29).max(1);
        let blocks_across = if matches!(games[0], Game::Tetris(_)) { 9 } else { 10 };
        let larger = tallest(area).min((area.w - 2 * gap) / blocks_across);
        if people == 1 && 5 * larger > 6 * equal {
            Self::uneven(area, larger, games, stage, unit)
        } else {
            Self::even(area, equal, games, stage, unit)
        }
    }

    fn even(area: Rect, block: i32, games: [&Game; 2], stage: &Stage, unit: i32) -> MatchLayout {
        let (gap, width) = (4 * unit, FIELD_BLOCKS * block);
        // Tetris pieces are wide, so their previews get more room where there is some.
        let is_roomy = matches!(games[0], Game::Tetris(_)) && area.w >= 21 * block + 6 * gap;
        let whole = if is_roomy { 16 * block + 3 * gap } else { 15 * block + 2 * gap };
        let mut middle = area.centered(whole.min(area.w), ROWS * block + CAPTION_UNITS * unit);
        let mut seats = vec![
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
        MatchLayout { seats, clock }
    }

    fn uneven(area: Rect, block: i32, games: [&Game; 2], stage: &Stage, unit: i32) -> MatchLayout {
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
        MatchLayout { seats: vec![own, rival], clock: stage.bar }
    }
}
