//! The position editor: pieces are set out freely, and checked only when the player is done.

use super::layout::Layout;
use crate::formats::fen;
use crate::games::chess::board_view::Squares;
use crate::games::chess::layout::BoardPlace;
use crate::games::chess::wording;
use crate::platform::{Input, Pointer, PointerPhase};
use crate::rules::chess::{Castling, Piece, Position, Role, Side, Square};
use crate::shell::{Context, Effect, Effects};
use crate::text::text;
use crate::ui::words::{sentences, switch};
use crate::ui::{Cursor, Form, Icon, Look, Metrics, Painter, Rect, page};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Item {
    Back,
    Cancel,
    Done,
    Square(Square),
    /// With none, it erases.
    Brush(Option<Piece>),
    Castling(usize),
    Side,
    Clear,
    Start,
}

pub enum Exit {
    /// What was set out is kept for the next time.
    Back,
    Cancel,
    Done(Position),
}

pub struct Editor {
    board: [Option<Piece>; 64],
    side: Side,
    /// In the order of [`Castling::ALL`].
    castling: [bool; 4],
    brush: Option<Piece>,
    /// Where a drag began, and the square that it is over.
    drag: Option<(Square, Square)>,
    is_flipped: bool,
    /// What was wrong with it at the last try.
    refusal: String,
    cursor: Cursor,
}

fn piece_name(piece: Option<Piece>) -> String {
    piece.map_or(text!("editor-eraser").to_owned(), |Piece { side, role }| {
        text!("editor-piece", side = wording::side(side), role = wording::role(role))
    })
}

/// The board, and six rows of controls. Beside the board they are level with its ranks, so that the
/// arrows lead from one to the other.
fn places(metrics: Metrics, is_flipped: bool) -> (BoardPlace, [Rect; 6]) {
    let (Metrics { unit, target, safe, .. }, gap) = (metrics, 2 * metrics.unit);
    let Layout { mut board, buttons, .. } = Layout::new(metrics, is_flipped, true);
    let rows = [0, 1, 2, 3, 4, 5];
    if safe.w > safe.h {
        // In a low window, a tick over its caption needs two ranks.
        let ranks =
            if board.cell() < target { [0, 1, 2, 3, 5, 7, 8] } else { [0, 1, 2, 3, 4, 5, 6] };
        let place = |row: i32| {
            let [top, bottom] =
                [row, row + 1].map(|row| board.rect.y + ranks[row as usize] * board.cell());
            Rect { y: top, h: (bottom - top - gap).min(target * 3 / 2), ..buttons }
        };
        return (board, rows.map(place));
    }
    let side =
        (safe.w - 2 * gap).min(safe.h - 6 * (target + gap) - 2 * gap - board.margin).max(8) / 8 * 8;
    board.rect = Rect { y: safe.y + target + 2 * gap, ..safe.centered(side, side) };
    let first = Rect { y: safe.y + gap, h: target, ..safe.centered(side.max(150 * unit), 0) };
    let below = side + board.margin + gap;
    (board, rows.map(|row| first.moved(0, row * (target + gap) + row.min(1) * below)))
}

impl Editor {
    /// From a FEN, which need not be of a legal position.
    pub fn new(fen: &str, is_flipped: bool) -> Editor {
        let (mut board, mut fields, mut index) = ([None; 64], fen.split(' '), 0);
        for letter in fields.next().unwrap_or_default().chars().filter(|&it| it != '/') {
            board[(index % 64) ^ 56] = Piece::from_letter(letter);
            index += letter.to_digit(10).unwrap_or(1) as usize;
        }
        let side = if fields.next() == Some("b") { Side::Black } else { Side::White };
        let rights = fields.next().unwrap_or_default();
        Editor {
            board,
            side,
            castling: Castling::ALL.map(|it| rights.contains(it.letter())),
            brush: Piece::from_letter('P'),
            drag: None,
            is_flipped,
            refusal: String::new(),
            cursor: Cursor::on(Square::new(4, 3).index()),
        }
    }

    /// FEN letters, rank 8 first.
    pub fn rows(&self, empty: char, between: &str) -> String {
        let row = |rank: &[Option<Piece>]| {
            rank.iter().map(|it| it.map_or(empty, Piece::letter)).collect()
        };
        self.board.chunks(8).rev().map(row).collect::<Vec<String>>().join(between)
    }

    pub fn fen(&self) -> String {
        let rights = Castling::ALL.into_iter().zip(self.castling).filter(|it| it.1);
        let rights = String::from_iter(rights.map(|it| it.0.letter()));
        format!("{} {} {rights}", self.rows('1', "/"), ["w", "b"][self.side as usize])
    }

    /// Each control with its place, in the form's order.
    fn items(&self, metrics: Metrics) -> Vec<(Item, Rect)> {
        let ((board, [mut top, white, black, first, second, mut last]), gap) =
            (places(metrics, self.is_flipped), 2 * metrics.unit);
        let mut items =
            Vec::from_iter(Square::each(!0).map(|it| (Item::Square(it), board.square(it))));
        let back = Rect { w: metrics.target, ..top.cut_left(metrics.target + gap) };
        items.extend([
            (Item::Back, back),
            (Item::Cancel, top.column(0, 2, gap)),
            (Item::Done, top.column(1, 2, gap)),
        ]);
        for (side, row) in [(Side::White, white), (Side::Black, black)] {
            let brushes = Role::ALL.into_iter().map(|role| Some(Piece { side, role }));
            items.extend(
                (0..)
                    .zip(brushes)
                    .map(|(index, it)| (Item::Brush(it), row.column(index, 7, metrics.unit))),
            );
        }
        let eraser = white.column(6, 7, metrics.unit);
        items.push((Item::Brush(None), Rect { h: black.bottom() - white.y, ..eraser }));
        items.extend(
            (0..4).map(|it| {
                (Item::Castling(it), [first, second][it / 2].column(it as i32 % 2, 2, gap))
            }),
        );
        let pair = last.cut_right((last.w / 2).min(last.w - 68 * metrics.unit));
        last.cut_right(gap);
        items.extend([
            (Item::Side, last),
            (Item::Clear, pair.column(0, 2, gap)),
            (Item::Start, pair.column(1, 2, gap)),
        ]);
        items
    }

    fn form(&self, metrics: Metrics) -> Form<Item> {
        let mut form = Form::new(metrics);
        for (item, place) in self.items(metrics) {
            let button = |label: &str| (label.to_owned(), Look::Button);
            let (label, look) = match item {
                Item::Back => (text!("back").to_owned(), Look::Icon(Icon::BACK)),
                Item::Cancel => button(text!("cancel")),
                Item::Done => button(text!("done")),
                Item::Clear => button(text!("editor-clear")),
                Item::Start => button(text!("analysis-start")),
                Item::Side => button(&text!("side-to-move", side = wording::side(self.side))),
                Item::Square(square) => {
                    (wording::piece_on(square, self.board[square.index()]), Look::Custom)
                }
                Item::Brush(piece) => (piece_name(piece), Look::Slot(String::new())),
                Item::Castling(index) => {
                    let Castling { side, is_short } = Castling::ALL[index];
                    let castling = if is_short { "O-O" } else { "O-O-O" };
                    (
                        text!("editor-castling", side = wording::side(side), castling = castling),
                        Look::Captioned(if self.castling[index] {
                            Icon::TICK
                        } else {
                            Icon::CROSS
                        }),
                    )
                }
            };
            form.add(item, place, &label, look);
        }
        form
    }

    /// A side has one king, so setting it down moves it.
    fn put(&mut self, square: Square, piece: Option<Piece>) {
        if piece.is_some_and(|piece| piece.role == Role::King) {
            self.board = self.board.map(|other| other.filter(|_| other != piece));
        }
        self.board[square.index()] = piece;
    }

    /// A piece that is dropped off the board is removed. A press that stays on its square is the form's.
    fn follow_drag(&mut self, Pointer { phase, x, y, .. }: Pointer, metrics: Metrics) {
        let under = places(metrics, self.is_flipped).0.square_at(x, y);
        match (phase, self.drag.take()) {
            (PointerPhase::Down, _) => {
                self.drag = under.filter(|it| self.board[it.index()].is_some()).zip(under)
            }
            (PointerPhase::Move, Some((from, over))) => {
                self.drag = Some((from, under.unwrap_or(over)))
            }
            (PointerPhase::Up, Some((from, _))) => {
                let piece = self.board[from.index()].take();
                under.into_iter().for_each(|to| self.board[to.index()] = piece);
            }
            _ => {}
        }
    }

    pub fn handle(
        &mut self,
        input: &Input,
        context: &Context,
        effects: &mut Effects,
    ) -> Option<Exit> {
        let form = self.form(context.metrics);
        match (input, form.focused(&self.cursor)) {
            (Input::Typed(letter), Some(Item::Square(square))) => {
                self.put(square, Some(Piece::from_letter(*letter)?))
            }
            (Input::KeyDown { key, .. }, Some(Item::Square(square)))
                if key == "Delete" || key == "Backspace" =>
            {
                self.put(square, None)
            }
            (Input::Pointer(pointer), _) => self.follow_drag(*pointer, context.metrics),
            _ => {}
        }
        let item = match page::is_back_key(input) {
            true => Item::Back,
            false => effects.operate(&form, input, &mut self.cursor)?.0,
        };
        effects.push(Effect::Withdraw(std::mem::take(&mut self.refusal)));
        match item {
            Item::Back => return Some(Exit::Back),
            Item::Cancel => return Some(Exit::Cancel),
            Item::Done => match fen::read(&self.fen()) {
                Ok(position) => return Some(Exit::Done(position)),
                Err(cause) => {
                    self.refusal = text!("editor-refused", cause = cause.to_string());
                    effects.warn(self.refusal.clone());
                }
            },
            Item::Square(square) => {
                self.put(square, self.brush.filter(|_| self.board[square.index()] != self.brush))
            }
            Item::Brush(piece) => self.brush = piece,
            Item::Castling(index) => self.castling[index] ^= true,
            Item::Side => self.side = self.side.other(),
            Item::Clear => (self.board, self.castling) = ([None; 64], [false; 4]),
            Item::Start => {
                *self = Editor {
                    cursor: self.cursor,
                    ..Editor::new(&fen::write(&Position::start()), self.is_flipped)
                }
            }
        }
        None
    }

    pub fn draw(&self, painter: &mut Painter) {
        let (metrics, theme, unit) = (painter.metrics, painter.theme, painter.metrics.unit);
        let (form, squares) = (
            self.form(metrics),
            Squares { place: places(metrics, self.is_flipped).0, last_move: None },
        );
        squares.draw(painter);
        form.draw(painter, &self.cursor);
        for (item, place) in self.items(metrics) {
            let piece = match item {
                Item::Square(square) => match self.drag {
                    Some((from, over)) if square == over => self.board[from.index()],
                    Some((from, _)) if square == from => None,
                    _ => self.board[square.index()],
                },
                Item::Brush(piece) => {
                    let mut face = place.inset(unit);
                    face.cut_bottom(2 * unit);
                    painter.fill(face, theme.squares[usize::from(piece != self.brush)]);
                    if piece == self.brush {
                        painter.outline(place, 2 * unit, theme.accent);
                    }
                    if piece.is_none() {
                        painter.icon(Icon::ERASE, face, unit, theme.shade);
                    }
                    piece
                }
                _ => None,
            };
            piece.into_iter().for_each(|piece| painter.board_piece(piece.letter(), place));
        }
        squares.draw_coordinates(painter);
        if let Some(Item::Square(square)) = form.focused(&self.cursor) {
            squares.draw_focus(painter, square);
        }
    }

    pub fn describe(&self, context: &Context) -> String {
        let form = self.form(context.metrics);
        let state = match form.focused(&self.cursor) {
            Some(Item::Castling(index)) => switch(self.castling[index]),
            _ => String::new(),
        };
        sentences([
            text!("edit-position"),
            &piece_name(self.brush),
            &form.describe(&self.cursor),
            &state,
        ])
    }
}
