//! What each button does to the falling piece.

use super::Game;
use crate::rules::shift::Side;
use crate::rules::tetris::gravity::Gravity;
use crate::rules::tetris::{Buffering, Button, Event, Field, Handling, Rule, Rules, Spin, Turn};

impl Game {
    pub(super) fn start_shift(&mut self, side: Side) {
        self.count_steering();
        self.shift.press(side);
        self.repeat(Some((side, 1)));
    }

    /// The first row is taken at once, so that the very next frame shows the press.
    pub(super) fn start_soft_drop(&mut self) {
        self.figures.presses += 1;
        self.soft_dropping = true;
        self.falling.gravity = Gravity::default();
        self.fall(if self.setup.handling.soft_drop == 0 { Field::HEIGHT as u32 } else { 1 });
    }

    /// A slide of any length is one move to the lock delay.
    pub(super) fn repeat(&mut self, repeats: Option<(Side, u32)>) {
        if repeats.is_some_and(|(side, cells)| self.step(side.dx(), 0, cells) > 0) {
            self.falling.lock.restart();
            self.events.push(Event::Shifted);
            self.sink();
        }
    }

    pub(super) fn fall(&mut self, rows: u32) {
        let fallen = self.step(0, -1, rows);
        if self.soft_dropping {
            self.scoring.soft_drop(fallen);
        }
    }

    /// Instant gravity leaves no moment in the air.
    pub(super) fn sink(&mut self) {
        if self.rules()[Rule::Gravity] == Rules::INSTANT {
            self.step(0, -1, Field::HEIGHT as u32);
        }
    }

    /// Moves the piece up to `most` steps, and returns how many fitted.
    pub(super) fn step(&mut self, dx: i32, dy: i32, most: u32) -> u32 {
        let mut steps = 0;
        while steps < most && self.piece().is_some_and(|it| self.field.fits(it.moved(dx, dy))) {
            self.falling.piece = self.falling.piece.moved(dx, dy);
            self.falling.spin = Spin::None;
            steps += 1;
        }
        steps
    }

    pub(super) fn turn(&mut self, turn: Turn) {
        let before = self.falling.piece;
        let Some(turned) = self.field.turn_by(self.rules().kicks(), before, turn) else { return };
        let is_lift = turned.piece.y > before.y;
        if is_lift && self.setup.limits_lifts && self.has_gravity && !self.falling.lock.take_lift()
        {
            return;
        }
        if self.shift.side().is_some_and(|side| !self.field.fits(before.moved(side.dx(), 0))) {
            self.cut_charge();
        }
        self.count_steering();
        self.falling.piece = turned.piece;
        self.falling.spin = self.rules().spin_of(turned, &self.field);
        self.falling.lock.restart();
        self.events.push(Event::Turned(self.falling.spin));
        self.sink();
    }

    /// DCD.
    pub(super) fn cut_charge(&mut self) {
        if let Handling { das, dcd: dcd @ 1.., .. } = self.setup.handling {
            self.shift.limit(das.saturating_sub(dcd));
        }
    }

    pub(super) fn hard_drop(&mut self) {
        let rows = self.step(0, -1, Field::HEIGHT as u32);
        self.figures.presses += 1;
        self.scoring.hard_drop(rows);
        self.events.push(Event::Dropped { piece: self.falling.piece, rows });
        self.lock();
    }

    pub(super) fn hold(&mut self) {
        if self.can_hold() {
            let kind = self.swap(self.falling.piece.kind());
            self.spawn(kind, None);
        }
    }

    /// Notes a turn or a hold for the next piece: IRS and IHS.
    pub(super) fn buffer(&mut self, button: Button, is_down: bool) {
        let (Handling { irs, ihs, .. }, is_between) =
            (self.setup.handling, self.enters_at.is_some());
        let counts =
            |how| how == Buffering::Held || how == Buffering::Tapped && is_down && is_between;
        match button {
            Button::Turn(turn) if counts(irs) && is_down => self.buffered.0 = Some(turn),
            Button::Turn(turn) if counts(irs) => _ = self.buffered.0.take_if(|held| *held == turn),
            Button::Hold if counts(ihs) => self.buffered.1 = is_down,
            _ => {}
        }
    }
}
