mod endings;
mod moves;
mod peer;

use quadcade::formats::{fen, san};
use quadcade::rules::chess::{Game, Position};

const START: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";

fn position(text: &str) -> Position {
    fen::read(text).unwrap()
}

#[track_caller]
fn played(start: &str, moves: &str) -> Game {
    let mut game = Game::new(position(start));
    for word in moves.split_whitespace() {
        assert!(game.play(san::read(game.position(), word).unwrap()));
    }
    game
}
