//! A game's moves and ending as lines of its log: `e2e4`, `resign White`, `flag Black`, `draw`, or
//! `result 1-0`. In a timed game, a move is followed by the seconds that it left: `e2e4 297`.

use nanoserde::SerJson;

use crate::audio::Sound;
use crate::formats::pgn::{self, Record};
use crate::formats::san;
use crate::games::turns::Board;
use crate::rules::chess::{Ending, Game, Move, Piece, Position, Role, Side};
use crate::rules::versus::Outcome;

/// A move as the screen lists it.
pub struct Played {
    pub m: Move,
    pub san: String,
    pub taken: Option<Piece>,
    /// The seconds that were left after it, if it was made against a clock here.
    pub clock: Option<u32>,
}

pub struct ChessBoard {
    pub record: Record,
    pub played: Vec<Played>,
}

/// How far ahead `side` is on the board, in pawns.
pub fn material_lead(position: &Position, side: Side) -> i32 {
    let count = |side, role| position.pieces(side, role).count_ones() as i32;
    let lead = |(role, worth)| (count(side, role) - count(side.other(), role)) * worth;
    Role::ALL.into_iter().zip([1, 3, 3, 5, 9]).map(lead).sum()
}

pub fn sounds_of(before: &Position, m: Move) -> impl Iterator<Item = Sound> + use<> {
    let placed = if before.captured_by(m).is_some() { Sound::Capture } else { Sound::Place };
    [placed].into_iter().chain(before.play(m).is_check().then_some(Sound::Check))
}

fn played(before: &Position, m: Move) -> Played {
    let taken = before.captured_by(m).filter(|_| m != Move::NULL);
    let taken = taken.map(|role| Piece { side: before.side_to_move().other(), role });
    Played { m, san: san::write(before, m), taken, clock: None }
}

/// The lines that lead from its start to `game`.
pub fn lines_of(game: &Game) -> Vec<String> {
    let result =
        (game.ending() != game.ending_on_board()).then(|| format!("result {}", pgn::result(game)));
    game.moves().iter().map(Move::to_string).chain(result).collect()
}

/// The line of a log that holds a whole game, with its tags and annotations.
pub fn record_line(record: &Record) -> String {
    format!("pgn {}", pgn::write(record).serialize_json())
}

/// The game of a [`record_line`].
pub fn record_in(line: &str) -> Option<Record> {
    pgn::read(&serde_json::from_str::<String>(line.strip_prefix("pgn ")?).ok()?).ok()
}

impl ChessBoard {
    pub fn new(record: Record) -> ChessBoard {
        let moves = record.game.moves().iter().enumerate();
        ChessBoard {
            played: moves.map(|(ply, &m)| played(record.game.position_at(ply), m)).collect(),
            record,
        }
    }
}

impl Board for ChessBoard {
    fn play(&mut self, line: &str) -> bool {
        let (game, (verb, object)) =
            (&mut self.record.game, line.split_once(' ').unwrap_or((line, "")));
        let (before, side) =
            (game.ending(), Side::ALL.into_iter().find(|side| side.name() == object));
        match (verb, side) {
            ("resign", Some(side)) => game.resign(side),
            ("flag", Some(side)) => game.flag(side),
            ("draw", _) => game.agree_draw(),
            ("result", _) if before == game.ending_on_board() => {
                let winner = [("1-0", Side::White), ("0-1", Side::Black)]
                    .into_iter()
                    .find(|it| it.0 == object);
                game.record_ending(Ending::Recorded { winner: winner.map(|it| it.1) });
            }
            _ => {
                let (position, clock) = (game.position().to_owned(), object.parse().ok());
                if clock.is_none() && !object.is_empty() {
                    return false;
                }
                let made =
                    san::read_recorded(&position, verb).ok().filter(|&m| game.play_recorded(m));
                self.played.extend(made.map(|m| Played { clock, ..played(&position, m) }));
                return made.is_some();
            }
        }
        game.ending() != before
    }

    fn undo(&mut self) {
        self.record.game.undo();
        self.played.truncate(self.record.game.moves().len());
    }

    fn to_move(&self) -> usize {
        self.record.game.position().side_to_move() as usize
    }

    fn outcome(&self) -> Option<Outcome> {
        Some(
            self.record
                .game
                .ending()?
                .winner()
                .map_or(Outcome::Draw, |side| Outcome::Winner(side as usize)),
        )
    }
}
