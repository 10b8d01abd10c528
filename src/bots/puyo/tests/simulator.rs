//! The bitboards against the rules, on random fields.

use crate::bots::puyo::beam::{MOVES, placement};
use crate::bots::puyo::board::Board;
use crate::bots::puyo::triggers;
use crate::rules::puyo::{Colour, Field, Pair, Piece, Puyo};
use crate::rules::random::{Random, Seed};

/// Columns of any height up to the hidden row, in two to five colours, with rocks.
fn random_fields(count: u64) -> impl Iterator<Item = Field> {
    (0..count).map(|index| {
        let (mut random, mut field) = (Random::new(Seed(1).branch(index)), Field::default());
        let colours = 2 + random.below(4);
        for x in 0..Field::WIDTH {
            for _ in 0..random.below(18) {
                let colour = Colour::ALL[random.below(colours) as usize];
                field.drop(
                    x,
                    if random.below(8) == 0 { Puyo::Rock } else { Puyo::Coloured(colour) },
                );
            }
        }
        field
    })
}

#[test]
fn chains_match_the_rules() {
    for mut field in random_fields(10_000) {
        let (rows, mut scored, mut counted) =
            (field.to_rows(), Board::new(&field), Board::new(&field));
        let (chain, shot) = (field.resolve(), scored.resolve_scored(0));
        assert_eq!((shot.links, u64::from(shot.score)), (chain.links, chain.score), "{rows:?}");
        assert_eq!(counted.resolve(), chain.links, "{rows:?}");
        assert_eq!([scored, counted], [Board::new(&field); 2], "{rows:?}");
    }
}

#[test]
fn pairs_land_as_in_the_rules() {
    let pair = Pair { pivot: Colour::Purple, partner: Colour::Green };
    for field in random_fields(200) {
        for placement in (0..MOVES).map(placement) {
            let piece = Piece { pair, x: placement.x, y: 15, facing: placement.facing };
            if piece.cells().iter().all(|&(x, y, _)| field.is_free(x, y)) {
                let (mut board, mut field) = (Board::new(&field), field);
                board.place(pair, placement);
                field.place(piece);
                assert_eq!(board, Board::new(&field));
            }
        }
    }
}

#[test]
fn triggers_are_the_fewest_puyos_that_pop() {
    for mut field in random_fields(500) {
        field.resolve();
        let mut found = Vec::new();
        triggers::for_each(&Board::new(&field), (0, 5), |trigger| found.push(trigger.board));
        let fewest = |x, colour| {
            let mut field = field;
            (0..3).find_map(|_| {
                field.drop(x, Puyo::Coloured(colour));
                field.link(1).map(|_| Board::new(&field))
            })
        };
        let expected: Vec<_> = (0..Field::WIDTH)
            .flat_map(|x| Colour::ALL.into_iter().filter_map(move |colour| fewest(x, colour)))
            .collect();
        assert_eq!(found.len(), expected.len(), "{:?}", field.to_rows());
        assert!(expected.iter().all(|board| found.contains(board)), "{:?}", field.to_rows());
    }
}
