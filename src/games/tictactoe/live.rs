//! A room's match of tic-tac-toe.

use super::cells::{CENTRE, chosen_cell};
use super::layout::Layout;
use super::view;
use crate::audio::Sound;
use crate::games::match_view::{MatchView, sound_of, table_of, verdict};
use crate::games::turns;
use crate::net::Contest;
use crate::platform::Input;
use crate::rules::live::BoardGame;
use crate::rules::tictactoe::{Board, Mark};
use crate::rules::versus::Outcome;
use crate::shell::{Choice, Context, Effects, Place};
use crate::text::text;
use crate::ui::keys::{self, Command};
use crate::ui::words::sentences;
use crate::ui::{Cursor, Painter, TopBar};

pub struct LiveTicTacToe {
    board: Board,
    cells: Vec<usize>,
    /// When each cell was marked.
    marked_at: [f64; 9],
    cursor: Cursor,
}

fn cells_of(contest: &Contest) -> &[usize] {
    let BoardGame::TicTacToe(cells) = &table_of(contest).game else {
        unreachable!("it is a match of tic-tac-toe")
    };
    cells
}

impl LiveTicTacToe {
    pub fn new(contest: &Contest) -> LiveTicTacToe {
        let cells = cells_of(contest).to_vec();
        LiveTicTacToe {
            board: BoardGame::marks(&cells),
            cells,
            marked_at: [f64::MIN; 9],
            cursor: Cursor::on(CENTRE),
        }
    }

    fn words(&self, contest: &Contest) -> (&'static str, String) {
        let table = table_of(contest);
        match table.outcome {
            Some(Outcome::Draw) => (text!("draw"), verdict(Outcome::Draw, contest)),
            Some(outcome @ Outcome::Winner(seat)) => (
                [text!("winner-x"), text!("winner-o")][table.side_of(seat)],
                verdict(outcome, contest),
            ),
            None => {
                let whose = match contest.seat == Some(table.to_move()) {
                    true => text!("your-turn").to_owned(),
                    false => text!("waiting-for", name = contest.name(table.to_move())),
                };
                ([text!("x-to-move"), text!("o-to-move")][self.board.to_move() as usize], whose)
            }
        }
    }
}

impl MatchView for LiveTicTacToe {
    fn follow(
        &mut self,
        contest: &mut Contest,
        _is_on_top: bool,
        context: &Context,
        effects: &mut Effects,
    ) {
        let cells = cells_of(contest);
        if cells != self.cells {
            for (ply, &cell) in cells.iter().enumerate().skip(self.cells.len()) {
                self.marked_at[cell] = context.now;
                effects.sounds.push([Sound::Cross, Sound::Nought][ply % 2]);
            }
            effects
                .sounds
                .extend(table_of(contest).outcome.map(|outcome| sound_of(outcome, contest)));
            (self.board, self.cells) = (BoardGame::marks(cells), cells.to_vec());
        }
    }

    fn watch(&mut self, input: &Input, _contest: &mut Contest, _context: &Context) -> bool {
        turns::is_move_key(input)
    }

    fn handle(
        &mut self,
        input: &Input,
        contest: &mut Contest,
        context: &Context,
        effects: &mut Effects,
    ) -> Option<Choice> {
        match chosen_cell(input, &mut self.cursor, context.metrics) {
            Some(cell) if self.board.cell(cell).is_none() => contest.play(cell as u16, context.now),
            Some(_) => effects.sounds.push(Sound::Refuse),
            None if matches!(input, Input::KeyDown { key, .. } if matches!(keys::command(key), Some(Command::Move { .. }))) =>
                {}
            None => return None,
        }
        Some(Choice::Stay)
    }

    fn result_place(&self, context: &Context) -> Place {
        Place::Row(Layout::new(context.metrics).choices)
    }

    fn top_bar(&self, context: &Context) -> TopBar {
        Layout::new(context.metrics).top
    }

    fn draw(&self, painter: &mut Painter, contest: &Contest, notes: &[&str], context: &Context) {
        let ((headline, mut remark), wins) = (self.words(contest), contest.game.wins());
        let [x, o] = [0, 1].map(|side| (table_of(contest).first + side) % 2);
        for seat in [x, o].into_iter().filter(|&seat| !notes[seat].is_empty()) {
            remark = text!("seat-note", name = contest.name(seat), note = notes[seat]);
        }
        let counts = [wins[x], contest.game.ends.len() as u32 - wins[x] - wins[o], wins[o]];
        let focus = self.cursor.focus().filter(|_| contest.can_act(context.now));
        view::draw_board(painter, &self.board, &self.marked_at, focus, context);
        view::draw_words(
            painter,
            &self.board,
            [headline, &remark],
            [contest.name(x), text!("draws"), contest.name(o)],
            counts,
        );
    }

    fn describe(&self, contest: &Contest, _context: &Context) -> String {
        let (headline, remark) = self.words(contest);
        let last = self
            .cells
            .last()
            .map(|&cell| view::describe_move(self.board.cell(cell).unwrap_or(Mark::X), cell));
        let focus = view::describe_cell(&self.board, self.cursor.focus().unwrap_or(CENTRE));
        sentences([&last.unwrap_or_default(), headline, &remark, &focus])
    }

    fn board(&self) -> String {
        view::rows(&self.board)
    }

    fn is_moving(&self, context: &Context) -> bool {
        view::is_writing(&self.marked_at, context)
    }
}
