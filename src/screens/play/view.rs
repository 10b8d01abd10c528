//! One field of either game, as it is seen and heard.

use super::SeatLayout;
use crate::rules::play::{Event, Game};
use crate::screens::session::solo::Solo;
use crate::screens::{Context, puyo, tetris};
use crate::ui::{Painter, Stage};

/// It is always of the same game as the field that it is given.
pub enum View {
    Tetris(tetris::Animation),
    Puyo(Box<puyo::Animation>),
}

impl View {
    pub fn new(game: &Game) -> View {
        match game {
            Game::Tetris(game) => View::Tetris(tetris::Animation::new(game)),
            Game::Puyo(game) => View::Puyo(Box::new(puyo::Animation::new(game))),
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
        let (mut of_tetris, mut of_puyo, mut has_countered) = (Vec::new(), Vec::new(), false);
        for (_, event) in events.iter().filter(|(at, _)| *at == seat) {
            match event {
                Event::Tetris(event) => of_tetris.push(event.clone()),
                Event::Puyo(event) => of_puyo.push(event.clone()),
                Event::Attacked(blow) => has_countered |= blow.offset > 0 && blow.sent > 0,
                _ => {}
            }
        }
        match (self, game) {
            (View::Tetris(view), Game::Tetris(game)) => {
                view.follow(of_tetris, game, is_person, context)
            }
            (View::Puyo(view), Game::Puyo(game)) => {
                view.follow(&of_puyo, game, is_person, context);
                if has_countered {
                    view.say("Counter!".to_owned());
                }
            }
            _ => {}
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
        match (self, game) {
            (View::Tetris(view), Game::Tetris(game)) => {
                view.draw_solo(painter, game, stage, context, is_waiting)
            }
            (View::Puyo(view), Game::Puyo(game)) => {
                view.draw_solo(painter, game, stage, context, is_waiting)
            }
            _ => {}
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
        match (self, game) {
            (View::Tetris(view), Game::Tetris(game)) => {
                view.draw_seat(painter, game, seat, context, is_waiting)
            }
            (View::Puyo(view), Game::Puyo(game)) => {
                view.draw_seat(painter, game, seat, context, is_waiting)
            }
            _ => {}
        }
    }

    /// The last event, for a screen reader.
    pub fn report(&self) -> &str {
        match self {
            View::Tetris(view) => &view.report,
            View::Puyo(view) => &view.report,
        }
    }

    pub fn is_moving(&self) -> bool {
        match self {
            View::Tetris(view) => view.is_moving(),
            View::Puyo(view) => view.is_moving(),
        }
    }
}
