//! How far a game has come: its score, its goal, its figures and its splits.

use super::Game;
use crate::rules::TICKS_PER_SECOND;
use crate::rules::tetris::{Event, Figures, Mode};

impl Game {
    /// Points so far.
    pub fn score(&self) -> u64 {
        self.scoring.points
    }

    /// Lines cleared.
    pub fn lines(&self) -> u32 {
        self.scoring.lines
    }

    /// The starting level, and one more for every ten lines in a mode that has levels.
    pub fn level(&self) -> u32 {
        self.scoring.level()
    }

    /// The lines that win, unless the game is endless or has been played on.
    pub fn goal(&self) -> Option<u32> {
        self.goal
    }

    /// What [`Game::progress`] has to reach, unless the game is endless or has been played on.
    pub fn target(&self) -> Option<u32> {
        self.goal.or(Some(self.setup.mode.rows_to_dig()).filter(|&rows| rows > 0))
    }

    /// The ticks to show on a clock: in a mode with a limit, those left, rounded up to a second.
    pub fn clock(&self) -> u32 {
        let left = |limit: u32| (limit - self.ticks).next_multiple_of(TICKS_PER_SECOND);
        self.setup.mode.time_limit().map_or(self.ticks, left)
    }

    /// The lines that count toward the goal: in Dig only those of garbage.
    pub fn progress(&self) -> u32 {
        match self.setup.mode.rows_to_dig() {
            0 => self.lines(),
            rows => rows.saturating_sub(self.field.garbage_rows()),
        }
    }

    /// What it has counted besides its score.
    pub fn figures(&self) -> &Figures {
        &self.figures
    }

    /// Locks in a row that have cleared something, which is the next clear's combo.
    pub fn combo(&self) -> u32 {
        self.scoring.streak
    }

    /// Whether a four or a spin clear would now be back to back.
    pub fn is_back_to_back(&self) -> bool {
        self.scoring.last_clear_was_difficult
    }

    /// Pieces that have come out of the bags, the falling one and the held one included.
    pub fn pieces_dealt(&self) -> u64 {
        self.queue.dealt()
    }

    pub(super) fn has_reached_goal(&self) -> bool {
        self.target().is_some_and(|target| self.progress() >= target)
    }

    pub(super) fn count_steering(&mut self) {
        self.figures.presses += 1;
        self.falling.steered += 1;
    }

    /// `needed` is the fewest presses to the place of the piece that locked, if it is judged.
    pub(super) fn count_piece(&mut self, needed: Option<u32>) {
        self.figures.pieces += 1;
        self.figures.last_lock_at = self.ticks;
        let pressed = self.falling.steered;
        if let Some(needed) = needed.filter(|&needed| needed < pressed) {
            self.figures.faults += 1;
            self.events.push(Event::Misplayed { pressed, needed });
        }
    }

    pub(super) fn take_splits(&mut self) {
        let mode = self.setup.mode;
        let marks = match mode {
            Mode::Practice | Mode::Computer | Mode::TwoPlayers => 0,
            Mode::Ultra => self.ticks / TICKS_PER_SECOND / mode.split_every(),
            _ => self.progress() / mode.split_every(),
        };
        while self.figures.splits.len() < marks.min(Figures::MOST_SPLITS) as usize {
            self.figures.splits.push(if mode.is_timed() {
                self.ticks.into()
            } else {
                self.score()
            });
            self.events.push(Event::Split);
        }
    }
}
