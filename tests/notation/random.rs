//! Seeded games written and read again.

use quadcade::formats::fen;
use quadcade::formats::link::chess_link;
use quadcade::formats::pgn::{self, Record};
use quadcade::rules::chess::{Ending, Game, Position, Side};
use quadcade::rules::random::{Random, Seed};

const BUSY: &str = "r3k2r/1P4p1/8/8/3pP3/8/1p6/RN2K1NR b KQkq e3 0 12";

#[test]
fn any_game_survives_export_and_a_link() {
    for seed in 0..60 {
        let mut random = Random::new(Seed(seed));
        let mut game = Game::new([Position::start(), fen::read(BUSY).unwrap()][seed as usize % 2]);
        while game.moves().len() <= 5 * seed as usize && game.ending().is_none() {
            let moves = game.position().legal_moves();
            game.play(moves[random.below(moves.len() as u32) as usize]);
        }
        match seed % 3 {
            0 => game.resign(Side::White),
            1 => game.agree_draw(),
            _ => {}
        }
        let text = pgn::write(&Record::of(game.clone()));
        assert!(text.lines().all(|line| line.len() < 80), "{text}");
        let again = pgn::read(&text).unwrap();
        assert_eq!(pgn::write(&again), text);
        assert_eq!(crate::links::chess(&chess_link(&game)).game.as_deref(), Some(&again.game));
        assert_eq!((again.game.start(), again.game.moves()), (game.start(), game.moves()));
        // Neither says that a player resigned or agreed: only the result.
        let ending = game.ending().map(|ending| match ending {
            Ending::Resignation { .. } | Ending::Agreement => {
                Ending::Recorded { winner: ending.winner() }
            }
            on_board => on_board,
        });
        assert_eq!(again.game.ending(), ending);
    }
}
