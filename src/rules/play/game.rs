//! One field, of either game.

use crate::rules::tetris::{Buffering, Handling, Status};
use crate::rules::versus::{AttackResult, Contender, Outcome, Tray};
use crate::rules::{Button, Change, puyo, tetris};

/// One seat's game.
#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
// There are few in a game, and a box would cost an allocation for every copy.
#[allow(clippy::large_enum_variant)]
pub enum Game {
    Tetris(tetris::Game),
    Puyo(puyo::Game),
}

/// Something that just happened at one seat.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// In a game of Tetris.
    Tetris(tetris::Event),
    /// In a game of Puyo.
    Puyo(puyo::Event),
    /// The seat attacked.
    Attacked(AttackResult),
    /// A match's round ended. It is told at the first seat.
    RoundEnded(Outcome),
    /// The next round's fields are in place. It is told at the first seat.
    RoundBegan,
}

impl Event {
    /// Whether a piece or a pair locked.
    pub fn is_lock(&self) -> bool {
        matches!(
            self,
            Event::Tetris(tetris::Event::Locked(_)) | Event::Puyo(puyo::Event::Locked(_))
        )
    }
}

impl Game {
    /// Points so far.
    pub fn score(&self) -> u64 {
        match self {
            Game::Tetris(game) => game.score(),
            Game::Puyo(game) => game.score(),
        }
    }

    /// The level that it has reached.
    pub fn level(&self) -> u32 {
        match self {
            Game::Tetris(game) => game.level(),
            Game::Puyo(game) => game.level(),
        }
    }

    /// Ticks played on this field.
    pub fn ticks(&self) -> u32 {
        match self {
            Game::Tetris(game) => game.ticks(),
            Game::Puyo(game) => game.ticks(),
        }
    }

    /// Whether it goes on. Puyo is never won.
    pub fn status(&self) -> Status {
        match self {
            Game::Tetris(game) => game.status(),
            Game::Puyo(game) if game.is_lost() => Status::Lost,
            Game::Puyo(_) => Status::Playing,
        }
    }

    /// Whether a piece or a pair is falling.
    pub fn has_piece(&self) -> bool {
        match self {
            Game::Tetris(game) => game.piece().is_some(),
            Game::Puyo(game) => game.piece().is_some(),
        }
    }

    /// Whether letting go of `button` can change anything.
    pub(crate) fn heeds_release(&self, button: Button) -> bool {
        match (button, self) {
            (Button::Left | Button::Right | Button::SoftDrop, _) => true,
            (Button::Turn(_), Game::Tetris(game)) => game.setup().handling.irs == Buffering::Held,
            (Button::Hold, Game::Tetris(game)) => game.setup().handling.ihs == Buffering::Held,
            _ => false,
        }
    }

    pub(crate) fn apply(&mut self, change: Change) {
        match self {
            Game::Tetris(game) => game.apply(change),
            Game::Puyo(game) => game.apply(change),
        }
    }

    pub(crate) fn set_handling(&mut self, handling: Handling) {
        match self {
            Game::Tetris(game) => game.set_handling(handling),
            Game::Puyo(game) => game.set_handling(handling),
        }
    }

    pub(crate) fn take_events(&mut self, mut take: impl FnMut(Event)) {
        match self {
            Game::Tetris(game) => game.take_events().into_iter().map(Event::Tetris).for_each(take),
            Game::Puyo(game) => game.take_events().into_iter().for_each(|it| take(Event::Puyo(it))),
        }
    }

    fn contender(&mut self) -> &mut dyn Contender {
        match self {
            Game::Tetris(game) => game,
            Game::Puyo(game) => game,
        }
    }
}

impl Contender for Game {
    fn tick(&mut self) {
        self.contender().tick();
    }

    fn take_attack(&mut self) -> u32 {
        self.contender().take_attack()
    }

    fn is_attacking(&self) -> bool {
        matches!(self, Game::Puyo(game) if game.is_attacking())
    }

    fn tray_mut(&mut self) -> &mut Tray {
        self.contender().tray_mut()
    }

    fn has_lost(&self) -> bool {
        self.status() == Status::Lost
    }
}
