//! The first seat's placements in a replay, each with what its player could see.

use std::rc::Rc;

use crate::bots::tetris::{Placement, Situation};
use crate::rules::play::{self, Game, Playback, Timeline};
use crate::rules::tetris::{Event, Field, Spin, Status};

/// The last pieces of a game that is won, whose stack never has to be cleared.
const FINISH_PIECES: u32 = 6;

#[derive(Clone)]
pub struct Move {
    /// As the piece entered, but with the garbage that waited when it locked.
    pub situation: Situation,
    pub field: Field,
    pub placement: Placement,
    /// The [`Playback::moment`] at which the piece entered.
    pub moment: usize,
    pub is_in_the_finish: bool,
}

pub struct Moves {
    timeline: Rc<Timeline>,
    playback: Playback,
}

impl Moves {
    pub fn of(timeline: Rc<Timeline>) -> Moves {
        Moves { playback: timeline.at_piece(0), timeline }
    }

    fn game(&self) -> Option<&crate::rules::tetris::Game> {
        if let Game::Tetris(game) = &self.playback.play().games()[0] { Some(game) } else { None }
    }

    fn entry(&self) -> Option<(Situation, Field, usize)> {
        self.game().map(|game| (Situation::of(game), game.field().clone(), self.playback.moment()))
    }
}

impl Iterator for Moves {
    type Item = Move;

    fn next(&mut self) -> Option<Move> {
        let mut entry = self.entry()?;
        loop {
            entry.0.incoming = self.game()?.incoming();
            self.playback.advance(self.timeline.replay()).then_some(())?;
            let (mut locked, mut spin) = (None, Spin::None);
            for (_, event) in self.playback.take_events().into_iter().filter(|(seat, _)| *seat == 0)
            {
                match event {
                    play::Event::Tetris(Event::Locked(piece)) => locked = Some(piece),
                    play::Event::Tetris(Event::Cleared(clear)) => spin = clear.spin,
                    // In Survival the stack rises under the falling piece.
                    play::Event::Tetris(Event::Rose(_)) if locked.is_none() => {
                        let (situation, field, _) = self.entry()?;
                        (entry.0.board, entry.0.garbage, entry.1) =
                            (situation.board, situation.garbage, field);
                    }
                    play::Event::RoundBegan => entry = self.entry()?,
                    _ => {}
                }
            }
            let Some(piece) = locked else {
                // A won game that is played on has no piece until then.
                if entry.0.queue.len() <= self.game()?.rules().previews() {
                    entry = self.entry()?;
                }
                continue;
            };
            let (play, end) = (self.playback.play(), self.timeline.end().play());
            let is_won_alone = end.status() == Status::Won && end.games().len() == 1;
            let is_in_the_finish = is_won_alone && end.pieces() - play.pieces() < FINISH_PIECES;
            let (situation, field, moment) = entry;
            return Some(Move {
                situation,
                field,
                placement: Placement { piece, spin },
                moment,
                is_in_the_finish,
            });
        }
    }
}
