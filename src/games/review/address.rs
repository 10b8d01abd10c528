//! How a route names a review.

use crate::formats::replay;
use crate::rules::play::Replay;
use crate::shell::Route;

#[derive(Clone)]
pub struct Address {
    pub seat: usize,
    /// Whether that seat is the player's own.
    pub is_own: bool,
    /// The index of a move that is being tried again.
    pub tried: Option<usize>,
    /// The game, as a replay or as PGN.
    pub text: String,
}

impl Address {
    pub fn new(seat: usize, text: String) -> Address {
        Address { seat, is_own: false, tried: None, text }
    }

    /// The review of its first seat.
    pub fn of_replay(recorded: &Replay) -> Route {
        Address::new(0, replay::write(recorded)).route(recorded.setup().seat(0).0.names().0)
    }

    /// `game` is the one that the seat plays.
    pub fn route(&self, game: &str) -> Route {
        let tried = self.tried.map_or("-".to_owned(), |index| index.to_string());
        let own = if self.is_own { "!" } else { "" };
        Route::Page(game.to_owned(), format!("review {own}{} {tried} {}", self.seat, self.text))
    }

    pub fn read(data: &str) -> Option<Address> {
        let mut words = data.strip_prefix("review ")?.splitn(3, ' ');
        let (seat, tried) = (words.next()?, words.next()?.parse().ok());
        let (is_own, seat) = (seat.starts_with('!'), seat.trim_start_matches('!').parse().ok()?);
        Some(Address { seat, is_own, tried, text: words.next()?.to_owned() })
    }
}
