//! One game: presses and ticks in, events out.

mod editing;
mod progress;
mod versus;

use super::garbage::{self, Incoming};
use super::gravity::Gravity;
use super::lock::LockDelay;
use super::queue::Queue;
use super::score::Scoring;
use super::{Button, Event, Field, Figures, Handling, Kind, Mode, Piece, Setup, Spin, Turn};
use crate::rules::Change;
use crate::rules::shift::{AutoShift, Side};
use crate::rules::versus::Tray;

/// Whether the game goes on. Only a game in play heeds ticks and presses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// A piece is falling.
    Playing,
    /// The goal is reached, or the time is up. [`Game::play_on`] continues a Marathon.
    Won,
    /// The stack reached the top.
    Lost,
}

/// The falling piece, and what lasts as long as it does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Falling {
    piece: Piece,
    /// Set by a turn, and undone by any other move.
    spin: Spin,
    gravity: Gravity,
    lock: LockDelay,
    /// Presses that move or turn it, for judging finesse.
    steered: u32,
}

impl Falling {
    fn new(piece: Piece) -> Falling {
        Falling {
            piece,
            spin: Spin::None,
            gravity: Gravity::default(),
            lock: LockDelay::new(),
            steered: 0,
        }
    }
}

/// The whole state of a game. A clone plays on exactly as the original does.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    setup: Setup,
    status: Status,
    goal: Option<u32>,
    ticks: u32,
    field: Field,
    queue: Queue,
    falling: Falling,
    held: Option<Kind>,
    hold_used: bool,
    shift: AutoShift,
    soft_dropping: bool,
    has_gravity: bool,
    scoring: Scoring,
    figures: Figures,
    /// An attack lies here until it is whole, and then joins `incoming`.
    tray: Tray,
    incoming: Incoming,
    outgoing: u32,
    events: Vec<Event>,
}

impl Game {
    /// A game with its first piece falling.
    pub fn new(setup: Setup) -> Game {
        let mut field = Field::default();
        garbage::bury(&mut field, setup.mode.rows_to_dig(), setup.seed);
        Game::on_field(setup, field)
    }

    /// A game that starts on `field`.
    pub fn on_field(mut setup: Setup, field: Field) -> Game {
        let levels = setup.mode.start_levels();
        setup.level = setup.level.clamp(*levels.start(), *levels.end());
        let mut queue = Queue::new(setup.seed);
        let first = queue.deal();
        let mut game = Game {
            setup,
            status: Status::Playing,
            goal: setup.mode.goal(),
            ticks: 0,
            field,
            queue,
            falling: Falling::new(Piece::spawn(first)),
            held: None,
            hold_used: false,
            shift: AutoShift::default(),
            soft_dropping: false,
            has_gravity: true,
            scoring: Scoring::new(setup.mode, setup.level),
            figures: Figures::default(),
            tray: Tray::default(),
            incoming: Incoming::default(),
            outgoing: 0,
            events: Vec::new(),
        };
        game.spawn(first);
        game
    }

    /// Changes how held buttons act from here on, and what [`Game::setup`] says. A replay needs
    /// the first setup and the tick of each change.
    pub fn set_handling(&mut self, handling: Handling) {
        self.setup.handling = handling;
    }

    /// [`Game::press`] or [`Game::release`].
    pub fn apply(&mut self, change: Change) {
        match change {
            Change::Press(button) => self.press(button),
            Change::Release(button) => self.release(button),
        }
    }

    /// Acts on `button` at once, between two ticks.
    pub fn press(&mut self, button: Button) {
        if self.status != Status::Playing {
            return;
        }
        match button {
            Button::Left => self.start_shift(Side::Left),
            Button::Right => self.start_shift(Side::Right),
            Button::SoftDrop => self.start_soft_drop(),
            Button::HardDrop => self.hard_drop(),
            Button::Turn(turn) => self.turn(turn),
            Button::Hold => self.hold(),
        }
        self.lock_if_due();
    }

    /// Lets go of `button`.
    pub fn release(&mut self, button: Button) {
        match button {
            Button::Left => self.shift.release(Side::Left),
            Button::Right => self.shift.release(Side::Right),
            Button::SoftDrop => self.soft_dropping = false,
            Button::HardDrop | Button::Turn(_) | Button::Hold => {}
        }
    }

    /// Lets a sixtieth of a second pass: key repeat, then gravity, then the lock.
    pub fn tick(&mut self) {
        if self.status != Status::Playing {
            return;
        }
        self.queue_attack();
        self.ticks += 1;
        let Handling { das, arr, soft_drop } = self.setup.handling;
        if let Some(side) = self.shift.tick(das.into(), arr.into()) {
            self.slide(side, if arr == 0 { Field::WIDTH as u32 } else { 1 });
        }
        let rows = match if self.soft_dropping { soft_drop } else { 1 } {
            0 => Field::HEIGHT as u32,
            _ if !self.has_gravity && !self.soft_dropping => 0,
            factor => self.falling.gravity.tick(self.setup.mode, self.scoring.level(), factor),
        };
        self.fall(rows);
        self.lock_if_due();
        if let (Some(limit), Status::Playing) = (self.setup.mode.time_limit(), self.status) {
            self.take_splits();
            if self.ticks >= limit {
                self.end(Status::Won, Event::Won);
            }
        }
    }

    /// Continues a won Marathon, with no goal.
    pub fn play_on(&mut self) {
        if self.status == Status::Won && self.setup.mode == Mode::Marathon {
            self.status = Status::Playing;
            self.goal = None;
            self.spawn_next();
        }
    }

    /// What happened since the last call, in order.
    pub fn take_events(&mut self) -> Vec<Event> {
        std::mem::take(&mut self.events)
    }

    /// What the game is played with.
    pub fn setup(&self) -> Setup {
        self.setup
    }

    /// Whether it goes on.
    pub fn status(&self) -> Status {
        self.status
    }

    /// Ticks played.
    pub fn ticks(&self) -> u32 {
        self.ticks
    }

    /// The locked blocks.
    pub fn field(&self) -> &Field {
        &self.field
    }

    /// The falling piece, while the game is in play.
    pub fn piece(&self) -> Option<Piece> {
        (self.status == Status::Playing).then_some(self.falling.piece)
    }

    /// The spin that the falling piece would be if it locked where it is.
    pub fn spin(&self) -> Spin {
        self.falling.spin
    }

    /// The whole rows that gravity takes in `ticks`, with nothing in the way.
    pub fn rows_fallen_in(&self, ticks: u32) -> u32 {
        let mut gravity = Gravity::default();
        let rows = (0..ticks).map(|_| gravity.tick(self.setup.mode, self.scoring.level(), 1));
        if self.has_gravity { rows.sum() } else { 0 }
    }

    /// How much of its lock delay the falling piece has spent, in hundredths.
    pub fn lock_percent(&self) -> u32 {
        self.falling.lock.percent_spent(self.ticks)
    }

    /// The coming pieces that a player may see, the next first.
    pub fn previews(&self) -> impl Iterator<Item = Kind> {
        (0..self.setup.mode.previews()).map(|skipped| self.queue.peek(skipped))
    }

    /// What a player who counts pieces knows is left in the last preview's bag, in no telling order.
    pub fn bag_after_previews(&self) -> Vec<Kind> {
        self.queue.rest_of_bag(self.setup.mode.previews())
    }

    /// The piece that was put aside.
    pub fn held(&self) -> Option<Kind> {
        self.held
    }

    /// Whether [`Button::Hold`] would do anything.
    pub fn can_hold(&self) -> bool {
        self.status == Status::Playing && self.setup.mode.has_hold() && !self.hold_used
    }

    fn start_shift(&mut self, side: Side) {
        self.count_steering();
        self.shift.press(side);
        self.slide(side, 1);
    }

    /// The first row is taken at once, so that the very next frame shows the press.
    fn start_soft_drop(&mut self) {
        self.figures.presses += 1;
        self.soft_dropping = true;
        self.falling.gravity = Gravity::default();
        self.fall(if self.setup.handling.soft_drop == 0 { Field::HEIGHT as u32 } else { 1 });
    }

    /// A slide of any length is one move to the lock delay.
    fn slide(&mut self, side: Side, cells: u32) {
        if self.step(side.dx(), 0, cells) > 0 {
            self.falling.lock.restart();
            self.events.push(Event::Shifted);
        }
    }

    fn fall(&mut self, rows: u32) {
        let fallen = self.step(0, -1, rows);
        if self.soft_dropping {
            self.scoring.soft_drop(fallen);
        }
    }

    /// Moves the piece up to `most` steps, and returns how many fitted.
    fn step(&mut self, dx: i32, dy: i32, most: u32) -> u32 {
        let mut steps = 0;
        while steps < most && self.field.fits(self.falling.piece.moved(dx, dy)) {
            self.falling.piece = self.falling.piece.moved(dx, dy);
            self.falling.spin = Spin::None;
            steps += 1;
        }
        steps
    }

    fn turn(&mut self, turn: Turn) {
        if let Some(turned) = self.field.turn(self.falling.piece, turn) {
            let is_lift = turned.piece.y > self.falling.piece.y;
            if is_lift
                && self.setup.limits_lifts
                && self.has_gravity
                && !self.falling.lock.take_lift()
            {
                return;
            }
            self.count_steering();
            self.falling.piece = turned.piece;
            self.falling.spin = if self.setup.mode.has_spins() { turned.spin } else { Spin::None };
            self.falling.lock.restart();
            self.events.push(Event::Turned(self.falling.spin));
        }
    }

    fn hard_drop(&mut self) {
        let rows = self.step(0, -1, Field::HEIGHT as u32);
        self.figures.presses += 1;
        self.scoring.hard_drop(rows);
        self.events.push(Event::Dropped { piece: self.falling.piece, rows });
        self.lock();
    }

    fn hold(&mut self) {
        if self.can_hold() {
            let swapped = self.held.replace(self.falling.piece.kind());
            let kind = swapped.unwrap_or_else(|| self.queue.deal());
            self.figures.presses += 1;
            self.hold_used = true;
            self.events.push(Event::Held);
            self.spawn(kind);
        }
    }

    fn lock_if_due(&mut self) {
        let Some(piece) = self.piece().filter(|_| self.has_gravity) else { return };
        let grounded = !self.field.fits(piece.moved(0, -1));
        if self.falling.lock.expires(self.ticks, piece.bottom(), grounded) {
            self.lock();
        }
    }

    fn lock(&mut self) {
        let Falling { piece, spin, .. } = self.falling;
        let needed = self.field.finesse(piece).filter(|_| spin == Spin::None);
        self.field.place(piece);
        self.events.push(Event::Locked(piece));
        self.count_piece(needed);
        if piece.bottom() >= Field::VISIBLE {
            return self.end(Status::Lost, Event::Lost);
        }

        let level = self.level();
        let rows = self.field.clear_full_rows();
        let (height, has_cleared) = (self.field.height(), !rows.is_empty());
        if let Some(clear) = self.scoring.lock(rows, spin, height == 0) {
            let attack = clear.attack();
            self.figures.count(&clear);
            self.events.push(Event::Cleared(clear));
            self.send(attack);
            self.take_splits();
        }
        if self.level() > level {
            self.events.push(Event::LevelUp(self.level()));
        }

        let is_over_the_top = self.setup.mode == Mode::Classic && height >= Field::VISIBLE;
        if self.has_reached_goal() {
            self.end(Status::Won, Event::Won);
        } else if is_over_the_top || !(has_cleared || self.raise_garbage()) {
            self.end(Status::Lost, Event::Lost);
        } else {
            self.spawn_next();
        }
    }

    fn spawn_next(&mut self) {
        let kind = self.queue.deal();
        self.hold_used = false;
        self.spawn(kind);
    }

    fn spawn(&mut self, kind: Kind) {
        self.falling = Falling::new(Piece::spawn(kind));
        if !self.field.fits(self.falling.piece) {
            return self.end(Status::Lost, Event::Lost);
        }
        self.step(0, -1, 1);
        // Starts the delay of a piece that is born grounded; it can't be due yet.
        self.lock_if_due();
    }

    fn end(&mut self, status: Status, event: Event) {
        self.status = status;
        self.shift = AutoShift::default();
        self.soft_dropping = false;
        self.events.push(event);
    }
}
