//! One game: presses and ticks in, events out.

mod editing;
mod locking;
mod progress;
mod steering;
mod versus;

use super::garbage::{Incoming, MOST_BURIED, Ragged};
use super::gravity::Gravity;
use super::lock::LockDelay;
use super::queue::Queue;
use super::score::Scoring;
use super::{
    Button, Event, Field, Figures, Handling, Kind, Mode, Piece, Rule, Rules, Setup, Spin, Turn,
};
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
    /// During a delay, the tick on which the next piece enters.
    enters_at: Option<u32>,
    /// The turn and the hold that the next piece gets.
    buffered: (Option<Turn>, bool),
    /// A hard drop is ignored before this tick.
    guarded_until: u32,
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
    /// One leaves on each tick.
    outgoing: Vec<u32>,
    ragged: Ragged,
    /// Toward the next garbage that comes by itself.
    brewing: u32,
    events: Vec<Event>,
}

impl Game {
    /// A game with its first piece falling.
    pub fn new(setup: Setup) -> Game {
        let mut field = Field::default();
        let ragged = Ragged::under(&mut field, setup.rules[Rule::Dig].min(MOST_BURIED), setup.seed);
        Game { ragged, ..Game::on_field(setup, field) }
    }

    /// A game that starts on `field`.
    pub fn on_field(mut setup: Setup, field: Field) -> Game {
        let levels = setup.mode.start_levels();
        setup.level = setup.level.clamp(*levels.start(), *levels.end());
        let mut queue = Queue::new(setup.seed, &setup.rules);
        let first = queue.deal();
        let mut game = Game {
            setup,
            status: Status::Playing,
            goal: setup.rules.goal(),
            ticks: 0,
            field,
            queue,
            falling: Falling::new(Piece::spawn(first)),
            enters_at: None,
            buffered: (None, false),
            guarded_until: 0,
            held: None,
            hold_used: false,
            shift: AutoShift::default(),
            soft_dropping: false,
            has_gravity: true,
            scoring: Scoring::new(&setup),
            figures: Figures::default(),
            tray: Tray::default(),
            incoming: Incoming::default(),
            outgoing: Vec::new(),
            ragged: Ragged::default(),
            brewing: 0,
            events: Vec::new(),
        };
        game.spawn(first, None);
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
            Change::At(moment) => {
                let Handling { das, arr, .. } = self.setup.handling;
                let repeats = self.shift.run_to(moment.into(), das, arr);
                self.repeat(repeats);
                self.lock_if_due();
            }
        }
    }

    /// Acts on `button` at once, between two ticks.
    pub fn press(&mut self, button: Button) {
        if self.status != Status::Playing {
            return;
        }
        self.buffer(button, true);
        match button {
            Button::Left => self.start_shift(Side::Left),
            Button::Right => self.start_shift(Side::Right),
            Button::SoftDrop => self.start_soft_drop(),
            _ if self.enters_at.is_some() => {}
            Button::HardDrop if self.ticks < self.guarded_until => {}
            Button::HardDrop => self.hard_drop(),
            Button::Turn(turn) => self.turn(turn),
            Button::Hold => self.hold(),
        }
        self.lock_if_due();
    }

    /// Lets go of `button`.
    pub fn release(&mut self, button: Button) {
        let keeps_charge = self.setup.handling.keeps_charge;
        self.buffer(button, false);
        match button {
            Button::Left => self.shift.release(Side::Left, keeps_charge),
            Button::Right => self.shift.release(Side::Right, keeps_charge),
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
        if self.enters_at.take_if(|tick| *tick <= self.ticks).is_some() {
            self.spawn_next();
        }
        let Handling { das, arr, soft_drop, .. } = self.setup.handling;
        let repeats = self.shift.tick(das, arr);
        self.repeat(repeats);
        let rows = match self.soft_dropping.then_some(soft_drop) {
            Some(0) => Field::HEIGHT as u32,
            None if !self.has_gravity => 0,
            factor => self.falling.gravity.tick(&self.setup, self.gravity_level(), factor),
        };
        self.fall(rows);
        self.lock_if_due();
        self.brew_garbage();
        if let (Some(limit), Status::Playing) = (self.rules().time_limit(), self.status) {
            self.take_splits();
            match self.ticks >= limit {
                true if self.rules().is_timed() => self.end(Status::Lost, Event::Lost),
                true => self.end(Status::Won, Event::Won),
                false => {}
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

    /// Those of its setup.
    pub fn rules(&self) -> &Rules {
        &self.setup.rules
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

    /// The falling piece, unless the game has ended or is between two pieces.
    pub fn piece(&self) -> Option<Piece> {
        (self.status == Status::Playing && self.enters_at.is_none()).then_some(self.falling.piece)
    }

    /// The spin that the falling piece would be if it locked where it is.
    pub fn spin(&self) -> Spin {
        self.falling.spin
    }

    /// The whole rows that gravity takes in `ticks`, with nothing in the way.
    pub fn rows_fallen_in(&self, ticks: u32) -> u32 {
        let mut gravity = Gravity::default();
        let rows = (0..ticks).map(|_| gravity.tick(&self.setup, self.gravity_level(), None));
        match self.rules()[Rule::Gravity] {
            Rules::INSTANT => Field::HEIGHT as u32,
            _ if self.has_gravity => rows.sum(),
            _ => 0,
        }
    }

    /// How much of its lock delay the falling piece has spent, in hundredths.
    pub fn lock_percent(&self) -> u32 {
        self.piece().map_or(0, |_| self.falling.lock.percent_spent(self.ticks, self.lock_delay()))
    }

    /// The coming pieces that a player may see, the next first.
    pub fn previews(&self) -> impl Iterator<Item = Kind> {
        (0..self.rules().previews()).map(|skipped| self.queue.peek(skipped))
    }

    /// What a player who counts pieces knows is left in the last preview's bag, in no telling order.
    pub fn bag_after_previews(&self) -> Vec<Kind> {
        self.queue.rest_of_bag(self.rules().previews())
    }

    /// The piece that was put aside.
    pub fn held(&self) -> Option<Kind> {
        self.held
    }

    /// Whether [`Button::Hold`] would do anything.
    pub fn can_hold(&self) -> bool {
        self.piece().is_some() && self.rules().has_hold() && !self.hold_used
    }

    /// Zen's levels only mark its progress.
    fn gravity_level(&self) -> u32 {
        if self.setup.mode == Mode::Zen { self.setup.level } else { self.level() }
    }
}
