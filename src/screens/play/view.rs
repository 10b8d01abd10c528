//! One field of either game, as it is seen and heard.

use super::SeatLayout;
use crate::rules::play::{Event, Game};
use crate::screens::session::solo::Solo;
use crate::screens::{Context, puyo, tetris};
use crate::ui::{Painter, Stage};

/// Only the half for the field's own game is ever used.
#[derive(Default)]
pub struct View {
    tetris: tetris::Animation,
    puyo: puyo::Animation,
}

impl View {
    pub fn new(game: &Game) -> View {
        match game {
            Game::Tetris(game) => View { tetris: tetris::Animation::new(game), ..View::default() },
            Game::Puyo(game) => View { puyo: puyo::Animation::new(game), ..View::default() },
        }
    }

    /// Takes in those of `events` that are `seat`'s.
    pub fn follow(
        &mut self,
        game: &Game,
        events: &[(usize, Event)],
        seat: usize,
        is_person: bool,
        context: &mut Context,
    ) {
        let (mut of_tetris, mut of_puyo) = (Vec::new(), Vec::new());
        for (_, event) in events.iter().filter(|(at, _)| *at == seat) {
            match event {
                Event::Tetris(event) => of_tetris.push(event.clone()),
                Event::Puyo(event) => of_puyo.push(event.clone()),
                Event::Attacked(blow) if blow.offset > 0 && blow.sent > 0 => {
                    self.puyo.say("Counter!".to_owned())
                }
                _ => {}
            }
        }
        match game {
            Game::Tetris(game) => self.tetris.follow(of_tetris, game, is_person, context),
            Game::Puyo(game) => self.puyo.follow(&of_puyo, game, is_person, context),
        }
    }

    pub fn solo_layout(game: &Game, stage: &Stage, context: &Context) -> Solo {
        match game {
            Game::Tetris(game) => tetris::Layout::of(game.setup().mode, stage, context).solo,
            Game::Puyo(_) => puyo::view::layout(stage, context).0,
        }
    }

    pub fn draw_solo(
        &self,
        painter: &mut Painter,
        game: &Game,
        stage: &Stage,
        context: &Context,
        is_waiting: bool,
    ) {
        match game {
            Game::Tetris(game) => self.tetris.draw_solo(painter, game, stage, context, is_waiting),
            Game::Puyo(game) => self.puyo.draw_solo(painter, game, stage, context, is_waiting),
        }
    }

    pub fn draw_seat(
        &self,
        painter: &mut Painter,
        game: &Game,
        seat: &SeatLayout,
        context: &Context,
        is_waiting: bool,
    ) {
        match game {
            Game::Tetris(game) => self.tetris.draw_seat(painter, game, seat, context, is_waiting),
            Game::Puyo(game) => self.puyo.draw_seat(painter, game, seat, context, is_waiting),
        }
    }

    /// The last event, for a screen reader.
    pub fn report(&self, game: &Game) -> &str {
        if matches!(game, Game::Tetris(_)) { &self.tetris.report } else { &self.puyo.report }
    }

    pub fn is_moving(&self, game: &Game) -> bool {
        if matches!(game, Game::Tetris(_)) {
            self.tetris.is_moving()
        } else {
            self.puyo.is_moving()
        }
    }
}
