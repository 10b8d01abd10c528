//! The computer against a rival who plays Tetris.

use super::game_on;
use crate::bots::jobs::Jobs;
use crate::bots::seat::Computer;
use crate::rules::puyo::{Colour, Mode, Pair, Piece};
use crate::rules::random::Seed;
use crate::rules::{play, tetris};

/// A red beside the reds sets off six links.
const SIX_LINKS: [&str; 6] = ["...G..", "...GG.", ".GBYRG", ".RGBYR", ".RGBYR", ".RGBYR"];

#[test]
fn level_5_fires_early_only_once_the_stack_is_high() {
    let fires = |rows: usize| {
        let field = tetris::Field::from_rows(&vec!["#########."; rows]).unwrap();
        let setup = tetris::Setup::new(tetris::Mode::Computer, Seed(1));
        let rival = play::Game::Tetris(tetris::Game::on_field(setup, field));
        let mut own = game_on(Mode::Computer, 5, 1, &SIX_LINKS);
        own.set_piece(Piece::spawn(Pair { pivot: Colour::Red, partner: Colour::Red }));
        let mut computer = Computer::at(&play::Game::Puyo(own.clone()), 5, Seed(1));
        for _ in 0..200 {
            if own.piece().is_none() {
                break;
            }
            let seat = play::Game::Puyo(own.clone());
            let changes = computer.act_on(&seat, Some(&rival), &Jobs::answered_at_once());
            changes.into_iter().for_each(|change| own.apply(change));
            own.tick();
        }
        { *own.field() }.resolve().links >= 6
    };
    assert_eq!([9, 10].map(fires), [false, true]);
}
