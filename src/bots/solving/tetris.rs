//! Plays the pieces of a task of Tetris, and finds an order for them.

use super::press::Press;
use crate::bots::tetris::{Placement, TURNS, buttons_by};
use crate::rules::exercise::Standing;
use crate::rules::exercise::tetris::Run;
use crate::rules::tetris::{Kind, Piece, Spin, Stroke, Turn};
use crate::rules::{Button, Change};

/// Of placements that are tried in search of an order.
const MOST_TRIES: u32 = 400;

fn press_of(stroke: &Stroke) -> Press {
    let button = match stroke {
        Stroke::Left | Stroke::LeftWall => Button::Left,
        Stroke::Right | Stroke::RightWall => Button::Right,
        Stroke::Clockwise => Button::Turn(Turn::Clockwise),
        Stroke::Anticlockwise => Button::Turn(Turn::Anticlockwise),
    };
    Press { button, is_held: matches!(stroke, Stroke::LeftWall | Stroke::RightWall) }
}

/// The fewest that bring a new piece over its place.
pub fn finesse(piece: Piece) -> Vec<Press> {
    piece.shortest_strokes().unwrap_or_default().iter().map(press_of).collect()
}

/// From where the piece is now, the hard drop included. A T spins if it can. With finesse, they
/// are for a piece that has not moved.
pub fn presses(run: &Run, piece: Piece) -> Option<Vec<Press>> {
    let game = run.game();
    if run.task().needs_finesse && game.field().finesse(piece).is_some() {
        let swap = (game.piece()?.kind() != piece.kind()).then_some(Press::tap(Button::Hold));
        return Some([swap.as_slice(), &finesse(piece), &[Press::tap(Button::HardDrop)]].concat());
    }
    // Where every kind can spin, a piece that is stuck has.
    let spins = match piece.kind() {
        Kind::T => &[Spin::Full, Spin::Mini, Spin::None][..],
        _ => &[Spin::None, Spin::Mini],
    };
    let by =
        |turns| spins.iter().find_map(|&spin| buttons_by(turns, game, Placement { piece, spin }));
    // Fingers have no half turn, and a newcomer does not know its key.
    let buttons = by(&TURNS[..2]).or_else(|| by(&TURNS))?;
    Some(buttons.into_iter().map(Press::tap).collect())
}

/// Plays `piece` at once, and says whether it went there.
pub fn make(run: &mut Run, piece: Piece) -> bool {
    let made = run.moves().len();
    for press in presses(run, piece).unwrap_or_default() {
        run.apply(Change::Press(press.button));
        (0..press.ticks()).for_each(|_| _ = run.tick());
        run.apply(Change::Release(press.button));
    }
    run.moves().get(made).is_some_and(|it| it.cells() == piece.cells())
}

/// An order of the solution's remaining pieces that meets the goal from here, if there is one.
pub fn plan(run: &Run) -> Option<Vec<Piece>> {
    let (made, mut tries) = (run.moves().len(), MOST_TRIES);
    run.follows_solution().then(|| finish(run, &mut tries))?.map(|moves| moves[made..].to_vec())
}

fn finish(run: &Run, tries: &mut u32) -> Option<Vec<Piece>> {
    if run.standing() != Standing::Open {
        return (run.standing() == Standing::Met).then(|| run.moves().to_vec());
    }
    let (game, field) = (run.game(), run.game().field());
    let spare = game.held().or(run.upcoming().first().copied()).filter(|_| game.can_hold());
    let is_ready = |piece: &Piece| {
        [game.piece().map(Piece::kind), spare].contains(&Some(piece.kind()))
            && field.fits(*piece)
            && field.landing(*piece) == *piece
    };
    run.rest_of_solution().into_iter().filter(is_ready).find_map(|piece| {
        *tries = tries.checked_sub(1)?;
        let mut next = run.clone();
        make(&mut next, piece).then(|| finish(&next, tries))?
    })
}
