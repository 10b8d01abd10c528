//! How far a game has come: its score, its goal, its figures and its splits.

use super::Game;
use crate::rules::TICKS_PER_SECOND;
use crate::rules::tetris::{Event, Figures, Mode, Rule, Rules, Totals};

impl Game {
    /// Points so far. Against garbage that never ends they are the rows dug, or the seconds survived.
    pub fn score(&self) -> u64 {
        match (self.rules()[Rule::Dig], self.setup.mode) {
            (Rules::ENDLESS, _) => self.figures.garbage.into(),
            (_, Mode::Survival) => (self.ticks / TICKS_PER_SECOND).into(),
            _ => self.scoring.points,
        }
    }

    /// What it adds to a match's figures, or a lifetime's.
    pub fn totals(&self) -> Totals {
        let Figures { pieces, presses, faults, attack, garbage, .. } = self.figures;
        let lines = self.lines() - self.rules()[Rule::Carried];
        Totals { ticks: self.ticks, pieces, lines, presses, faults, attack, garbage }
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
        self.goal.or(self.rules().rows_to_dig())
    }

    /// The ticks to show on a clock: in a mode with a limit, those left, rounded up to a second.
    pub fn clock(&self) -> u32 {
        let left = |limit: u32| (limit - self.ticks).next_multiple_of(TICKS_PER_SECOND);
        self.rules().time_limit().map_or(self.ticks, left)
    }

    /// The lines that count toward the goal: in Dig only those of garbage.
    pub fn progress(&self) -> u32 {
        if self.rules()[Rule::Dig] > 0 { self.figures.garbage } else { self.lines() }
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

    /// Back-to-back bonuses in a row, which the league's surge is made of.
    pub(crate) fn back_to_back_run(&self) -> u32 {
        self.scoring.run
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
        let rules = self.setup.rules;
        let marks = match self.setup.mode {
            Mode::Practice | Mode::Computer | Mode::TwoPlayers | Mode::Zen => 0,
            _ if rules.splits_by_time() => self.ticks / TICKS_PER_SECOND / rules.split_every(),
            _ => self.progress() / rules.split_every(),
        };
        while self.figures.splits.len() < marks.min(Figures::MOST_SPLITS) as usize {
            self.figures.splits.push(if rules.is_timed() {
                self.ticks.into()
            } else {
                self.score()
            });
            self.events.push(Event::Split);
        }
    }
}
