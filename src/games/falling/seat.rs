//! Who plays each field.

use std::rc::Rc;

use crate::bots::seat::Computer;
use crate::rules::play::{Play, Playback, Replay};

pub enum Seat {
    /// A person at this device.
    Local,
    Bot(Computer),
    /// A recorded game, which plays beside the others and never meets them.
    Replay(Box<Ghost>),
}

impl Seat {
    /// For the round that `play` shows.
    pub fn all(play: &Play) -> Vec<Seat> {
        let seat = |seat| match seat < play.setup().people() {
            true => Seat::Local,
            false => Seat::Bot(Computer::new(play, seat)),
        };
        (0..play.games().len()).map(seat).collect()
    }
}

pub struct Ghost {
    replay: Rc<Replay>,
    pub playback: Playback,
    /// How its game ends.
    pub end: Play,
}

impl Ghost {
    pub fn new(replay: Rc<Replay>, tick: u32) -> Ghost {
        let mut ghost = Ghost { playback: Playback::new(&replay), end: replay.simulate(), replay };
        ghost.run_to(tick);
        ghost.playback.take_events();
        ghost
    }

    /// It waits for the countdown too.
    pub fn run_to(&mut self, tick: u32) {
        if tick > 0 {
            self.playback.run_to(tick, &self.replay);
        }
    }
}
