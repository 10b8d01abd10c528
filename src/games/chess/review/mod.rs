//! Chess's part of the review.

mod frames;
mod trial;

use crate::bots::review::Review;
use crate::bots::review::chess::Ply;
use crate::formats::pgn;
use crate::games::chess::wording;
use crate::games::review::{Address, Attempt, ReviewPage};
use crate::rules::chess::Side;
use crate::shell::Screen;

/// The page of an [`Address`].
pub fn open(data: &str) -> Option<Box<dyn Screen>> {
    let address = Address::read(data).filter(|it| it.seat < Side::ALL.len())?;
    let moves = Ply::all(pgn::read(&address.text).ok()?.game);
    if let Some(index) = address.tried {
        return Some(Box::new(Attempt::new(Box::new(trial::BoardTrial::new(
            moves.get(index)?.clone(),
        )))));
    }
    let seats = Side::ALL.map(|side| (wording::side(side).to_owned(), "chess")).to_vec();
    Some(Box::new(ReviewPage::new(address, seats, Box::new(Review::new(moves)))))
}
