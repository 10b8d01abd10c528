//! The taps that take a pair to each placement, found by rehearsing them on a copy of the game.

use crate::rules::puyo::{Game, Piece, Placement};
use crate::rules::{Button, Facing, Turn};

const CLOCKWISE: Button = Button::Turn(Turn::Clockwise);
/// The last is the quick turn.
const STEPS: [&[Button]; 5] = [
    &[CLOCKWISE],
    &[Button::Turn(Turn::Anticlockwise)],
    &[Button::Left],
    &[Button::Right],
    &[CLOCKWISE, CLOCKWISE],
];

pub struct Routes(Vec<(Piece, Vec<Button>)>);

impl Routes {
    /// For a first tap now, and one every `tap_ticks` after it.
    pub fn new(game: &Game, tap_ticks: u32) -> Routes {
        let Some(piece) = game.piece() else { return Routes(Vec::new()) };
        let (mut routes, mut games) = (vec![(piece, Vec::new())], vec![game.clone()]);
        games[0].take_events();
        let mut next = 0;
        while next < games.len() {
            for step in STEPS {
                let mut game = games[next].clone();
                let Some(piece) = rehearse(&mut game, step, tap_ticks) else { continue };
                if routes.iter().all(|(found, _)| found.placement() != piece.placement()) {
                    routes.push((piece, [&routes[next].1, step].concat()));
                    games.push(game);
                }
            }
            next += 1;
        }
        Routes(routes)
    }

    /// The fewest taps that put the same colours in the same cells as `target` does.
    pub fn to(&self, target: Placement) -> Option<&[Button]> {
        let twin = Placement {
            x: target.x + target.facing.step().0,
            facing: Facing::turned(target.facing, Turn::Half),
        };
        let arrives = |piece: &Piece| {
            piece.placement() == target
                || (piece.placement() == twin && piece.pair.pivot == piece.pair.partner)
        };
        self.0.iter().find(|(piece, _)| arrives(piece)).map(|(_, taps)| taps.as_slice())
    }
}

/// Where the pair is just after the last tap, unless it has locked by then.
fn rehearse(game: &mut Game, taps: &[Button], tap_ticks: u32) -> Option<Piece> {
    let mut piece = None;
    for &button in taps {
        for change in button.tap() {
            game.apply(change);
        }
        piece = Some(game.piece()?);
        for _ in 0..tap_ticks {
            // It stops at the lock, and so never comes to a pair that the player can't see.
            if game.piece().is_some() {
                game.tick();
            }
        }
    }
    game.take_events();
    piece
}
