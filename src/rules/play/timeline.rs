//! A replay that can be entered at any point.

use super::{Playback, Replay};

/// The most ticks and steps that a seek simulates.
const MOMENTS_APART: usize = 1024;

/// A replay, with copies of its game at even distances and the place of every piece.
#[derive(Clone, Debug)]
pub struct Timeline {
    replay: Replay,
    copies: Vec<Playback>,
    /// The [`Playback::moment`] by which 0, 1, 2 ... pieces had locked.
    pieces: Vec<usize>,
    end: Playback,
}

impl Timeline {
    /// Simulates `replay` once.
    pub fn new(replay: Replay) -> Timeline {
        let mut end = Playback::new(&replay);
        let (mut copies, mut pieces) = (vec![end.clone()], vec![0]);
        while end.advance(&replay) {
            end.play.forget_events();
            pieces.resize(end.play.pieces() as usize + 1, end.moment());
            if end.moment().is_multiple_of(MOMENTS_APART) {
                copies.push(end.clone());
            }
        }
        Timeline { replay, copies, pieces, end }
    }

    /// The record itself.
    pub fn replay(&self) -> &Replay {
        &self.replay
    }

    /// About the memory that it holds.
    pub(crate) fn bytes(&self) -> usize {
        let copy = size_of::<Playback>() + size_of_val(self.end.play.games());
        self.copies.len() * copy + size_of_val(self.replay.steps()) + size_of_val(&self.pieces[..])
    }

    /// Where it ends.
    pub fn end(&self) -> &Playback {
        &self.end
    }

    /// The game after `tick` ticks and their steps, or at its end.
    pub fn at_tick(&self, tick: u32) -> Playback {
        let later = self.copies.partition_point(|copy| copy.play.ticks() <= tick);
        let mut playback = self.copies[later.saturating_sub(1)].clone();
        playback.run_to(tick, &self.replay);
        playback.play.forget_events();
        playback
    }

    /// The game just as the first seat had locked `count` pieces, or at its end.
    pub fn at_piece(&self, count: u32) -> Playback {
        self.at_moment(self.pieces.get(count as usize).copied().unwrap_or(usize::MAX))
    }

    /// The game at a [`Playback::moment`], or at its end.
    pub fn at_moment(&self, moment: usize) -> Playback {
        let mut playback = self.copies[(moment / MOMENTS_APART).min(self.copies.len() - 1)].clone();
        while playback.moment() < moment && playback.advance(&self.replay) {}
        playback.play.forget_events();
        playback
    }
}
