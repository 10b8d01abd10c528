//! A perfect clear that the player is following: its pieces in a save, and the next one in words.

use crate::rules::tetris::{Field, Game, Kind, Piece, Turn};
use crate::text::text;

/// The step of the log that starts to follow `pieces`.
pub fn step(pieces: impl Iterator<Item = Piece>) -> String {
    pieces.fold("follow".to_owned(), |step, piece| {
        let (letter, turns) = (piece.kind().letter(), piece.facing() as u8);
        format!("{step} {letter},{turns},{},{}", piece.x, piece.y)
    })
}

/// The pieces that such a step's `words` name, if each fits on `field` in its turn.
pub fn read(words: &[&str], mut field: Field) -> Option<Vec<Piece>> {
    let mut pieces = Vec::new();
    for word in words {
        let (letter, numbers) = word.split_once(',')?;
        let mut numbers =
            numbers.split(',').map(|it| it.parse::<i32>().ok().filter(|it| (-9..99).contains(it)));
        let mut piece = Piece::spawn(Kind::from_letter(letter.chars().next()?)?);
        (0..numbers.next()??).for_each(|_| piece = piece.turned(Turn::Clockwise));
        (piece.x, piece.y) = (numbers.next()??, numbers.next()??);
        field = after(&field, piece)?;
        pieces.push(piece);
    }
    Some(pieces)
}

/// What is left of `plan` once a piece has turned `before` into `now`: nothing, if it went astray.
pub fn rest(plan: &[Piece], before: &Field, now: &Field) -> Vec<Piece> {
    match plan {
        [next, rest @ ..] if after(before, *next).as_ref() == Some(now) => rest.to_vec(),
        _ => Vec::new(),
    }
}

fn after(field: &Field, piece: Piece) -> Option<Field> {
    let mut field = field.fits(piece).then(|| field.clone())?;
    field.place(piece);
    field.clear_full_rows();
    Some(field)
}

/// The leftmost that a piece covers, from 1.
pub fn column(piece: Piece) -> i32 {
    1 + piece.cells().iter().map(|&(x, _)| x).min().unwrap_or(0)
}

/// What to do next.
pub fn advice(plan: &[Piece], game: &Game) -> String {
    let (Some(&next), Some(falling)) = (plan.first(), game.piece()) else { return String::new() };
    let message = match next.kind() == falling.kind() {
        true => "plan-place",
        false if game.can_hold() => "plan-hold",
        false => "plan-undo-hold",
    };
    text!(
        message,
        piece = next.kind().letter().to_string(),
        column = column(next),
        count = plan.len()
    )
}
