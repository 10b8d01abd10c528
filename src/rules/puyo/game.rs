//! One field's game: presses and ticks in, events and attacks out.

use super::attack::target_points;
use super::control::{Control, ROW};
use super::earnings::Earnings;
use super::rocks::{MOST_IN_A_TURN, Showers};
use super::{Colour, Event, Fall, Field, Link, Mode, Pair, Piece, Queue, Setup};
use crate::rules::shift::{AutoShift, Side};
use crate::rules::tetris::Handling;
use crate::rules::versus::{Contender, Tray};
use crate::rules::{Button, Change, Turn};

const SOFT_DROP_ROW_TICKS: u32 = 2;
const POP_TICKS: u32 = 50;
const FALL_AFTER_POP_TICKS: u32 = 20;

/// A turn runs through these in order, going back from `Popping` for each link.
#[derive(Clone, Debug, PartialEq, Eq)]
enum Phase {
    Falling(Control),
    Settling { until: u32 },
    Popping { until: u32, link: Link },
    RocksFalling { until: u32 },
    Lost,
}

/// The whole state of a game. A clone plays on exactly as the original does.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    setup: Setup,
    ticks: u32,
    phase: Phase,
    field: Field,
    queue: Queue,
    dealt: u32,
    shift: AutoShift,
    keeps_charge: bool,
    soft_dropping: bool,
    earnings: Earnings,
    tray: Tray,
    showers: Showers,
    rock_falls: u64,
    events: Vec<Event>,
}

/// Time for the longest of `falls`, and a bounce.
fn ticks_to_land(falls: &[Fall]) -> u32 {
    let rows = falls.iter().map(|fall| (fall.from - fall.to).max(0) as u32).max().unwrap_or(0);
    10 + (36 * rows).isqrt()
}

impl Game {
    /// A game with its first pair entering.
    pub fn new(setup: Setup) -> Game {
        Game::taken_up(setup, setup.field, 0)
    }

    /// `setup`'s game from where `placed` pairs have made `field`, with no score.
    pub(crate) fn taken_up(setup: Setup, field: Field, placed: u16) -> Game {
        let mut game = Game {
            setup,
            ticks: 0,
            phase: Phase::Lost,
            field,
            queue: Queue::new(setup.seed, setup.colours),
            dealt: placed.into(),
            shift: AutoShift::default(),
            keeps_charge: false,
            soft_dropping: false,
            earnings: Earnings::default(),
            tray: Tray::default(),
            showers: Showers::new(),
            rock_falls: 0,
            events: Vec::new(),
        };
        game.begin();
        game
    }

    fn begin(&mut self) {
        self.field.settle();
        if self.field.is_free(Field::ENTRY.0, Field::ENTRY.1) {
            self.spawn();
        } else {
            // A chain that is ready may yet make room.
            self.seek_groups();
        }
    }

    /// Goes on from `field`, with the falling pair back at the entry. `chosen` are the colours to
    /// come, from its pivot on; after them the seed deals as before.
    pub(crate) fn set_position(&mut self, field: Field, chosen: &[Colour]) {
        self.dealt = self.pairs_placed();
        self.queue.choose(self.dealt, chosen);
        (self.field, self.setup.field, self.earnings.links) = (field, field, 0);
        self.begin();
    }

    /// What is left of the colours that [`Game::set_position`] was given.
    pub(crate) fn chosen_queue(&self) -> &[Colour] {
        self.queue.chosen(self.pairs_placed())
    }

    fn pairs_placed(&self) -> u32 {
        self.dealt - u32::from(self.piece().is_some())
    }

    /// Replaces the falling pair, to set up a position. Refuses one that does not fit.
    pub fn set_piece(&mut self, piece: Piece) -> bool {
        let Phase::Falling(control) = &mut self.phase else { return false };
        let fits = self.field.fits(piece);
        if fits {
            *control = Control::new(piece.pair, false);
            control.piece = piece;
            self.lock_if_due();
        }
        fits
    }

    /// Changes key repeat from here on, and in [`Game::setup`].
    pub fn set_repeat(&mut self, das: u16, arr: u16) {
        (self.setup.das, self.setup.arr) = (das, arr);
    }

    /// Follows a player's handling, with a fifth off the delay, since the field is narrower.
    pub fn set_handling(&mut self, Handling { das, arr, keeps_charge, .. }: Handling) {
        self.set_repeat(das - das / Handling::TICK / 5 * Handling::TICK, arr);
        self.keeps_charge = keeps_charge;
    }

    /// Acts on a press or a release at once, between two ticks.
    pub fn apply(&mut self, change: Change) {
        match change {
            Change::Press(Button::Left) => self.start_shift(Side::Left),
            Change::Press(Button::Right) => self.start_shift(Side::Right),
            Change::Press(Button::SoftDrop) => {
                // The first row is taken at once, so that the very next frame shows the press.
                self.soft_dropping = true;
                self.drop_at_once(1);
            }
            Change::Press(Button::HardDrop) => {
                self.drop_at_once(Field::HEIGHT as u32);
                self.lock();
            }
            Change::Press(Button::Turn(turn @ (Turn::Clockwise | Turn::Anticlockwise))) => {
                self.turn(turn)
            }
            Change::Release(Button::Left) => self.shift.release(Side::Left, self.keeps_charge),
            Change::Release(Button::Right) => self.shift.release(Side::Right, self.keeps_charge),
            Change::Release(Button::SoftDrop) => self.soft_dropping = false,
            Change::At(moment) => {
                if let Some((side, cells)) =
                    self.shift.run_to(moment.into(), self.setup.das, self.setup.arr)
                {
                    self.slide(side, cells);
                }
            }
            Change::Press(_) | Change::Release(_) => {}
        }
        self.lock_if_due();
    }

    /// Lets a sixtieth of a second pass.
    pub fn tick(&mut self) {
        if self.is_lost() {
            return;
        }
        let level = self.level();
        self.ticks += 1;
        self.events.extend((self.level() > level).then_some(Event::LevelUp(level + 1)));
        if self.setup.mode == Mode::Rocks {
            self.tray.gather(self.showers.due(self.ticks));
            self.tray.release();
        }
        // Key repeat charges between pairs too.
        if let Some((side, cells)) = self.shift.tick(self.setup.das, self.setup.arr) {
            self.slide(side, cells);
        }
        match &self.phase {
            Phase::Falling(_) => self.fall(),
            Phase::Settling { until } if self.ticks >= *until => self.seek_groups(),
            Phase::Popping { until, link } if self.ticks >= *until => self.burst(link.clone()),
            Phase::RocksFalling { until } if self.ticks >= *until => self.spawn(),
            _ => {}
        }
    }

    /// What happened since the last call, in order.
    pub fn take_events(&mut self) -> Vec<Event> {
        std::mem::take(&mut self.events)
    }

    /// What the game is played with.
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// Ticks played.
    pub fn ticks(&self) -> u32 {
        self.ticks
    }

    /// Whether it has ended.
    pub fn is_lost(&self) -> bool {
        self.phase == Phase::Lost
    }

    /// The puyos that have locked. None is ever in the air.
    pub fn field(&self) -> &Field {
        &self.field
    }

    /// The pair, while it obeys presses.
    pub fn piece(&self) -> Option<Piece> {
        self.control().map(|control| control.piece)
    }

    /// How far above its row the pair still is, in hundredths of a row.
    pub fn percent_above(&self) -> u32 {
        self.control().map_or(0, |control| control.above * 100 / ROW)
    }

    /// The next two pairs.
    pub fn previews(&self) -> [Pair; 2] {
        [self.queue.pair(self.dealt), self.queue.pair(self.dealt + 1)]
    }

    /// Pairs that have entered.
    pub fn pairs_dealt(&self) -> u32 {
        self.dealt
    }

    /// The link that is popping.
    pub fn popping(&self) -> Option<&Link> {
        if let Phase::Popping { link, .. } = &self.phase { Some(link) } else { None }
    }

    /// Links so far in a chain that has not ended.
    pub fn links(&self) -> u32 {
        self.earnings.links
    }

    /// The longest chain so far.
    pub fn best_chain(&self) -> u32 {
        self.earnings.best_chain
    }

    /// Coloured puyos popped.
    pub fn popped(&self) -> u32 {
        self.earnings.popped
    }

    /// Points so far.
    pub fn score(&self) -> u64 {
        self.earnings.score
    }

    /// The level of speed, or of the computer's skill.
    pub fn level(&self) -> u32 {
        self.setup.level_at(self.ticks)
    }

    /// Whether an all clear waits to be paid with the next chain.
    pub fn has_all_clear(&self) -> bool {
        self.earnings.has_all_clear
    }

    /// The rocks that wait to fall here.
    pub fn tray(&self) -> Tray {
        self.tray
    }

    fn control(&self) -> Option<&Control> {
        if let Phase::Falling(control) = &self.phase { Some(control) } else { None }
    }

    fn start_shift(&mut self, side: Side) {
        self.shift.press(side);
        self.slide(side, 1);
    }

    fn slide(&mut self, side: Side, cells: u32) {
        if let Phase::Falling(control) = &mut self.phase
            && control.step(&self.field, side.dx(), 0, cells) > 0
        {
            self.events.push(Event::Shifted);
        }
    }

    fn turn(&mut self, turn: Turn) {
        if let Phase::Falling(control) = &mut self.phase
            && control.turn(&self.field, turn, self.ticks)
        {
            self.events.push(Event::Turned);
        }
    }

    fn drop_at_once(&mut self, rows: u32) {
        let Phase::Falling(control) = &mut self.phase else { return };
        let fallen = control.step(&self.field, 0, -1, rows);
        control.above = 0;
        self.earnings.earn(fallen.into());
    }

    fn fall(&mut self) {
        let gravity = self.setup.row_ticks(self.level());
        let row_ticks = if self.soft_dropping { Some(SOFT_DROP_ROW_TICKS) } else { gravity };
        let Phase::Falling(control) = &mut self.phase else { return };
        match row_ticks {
            Some(row_ticks) => {
                let entered = control.sink(&self.field, row_ticks);
                self.earnings.earn(if self.soft_dropping { entered.into() } else { 0 });
            }
            None => control.above = 0,
        }
        self.lock_if_due();
    }

    /// With no gravity, only a drop locks a pair.
    fn lock_if_due(&mut self) {
        let Phase::Falling(control) = &mut self.phase else { return };
        let is_pushed_home = self.soft_dropping && control.is_resting(&self.field);
        if is_pushed_home
            || (self.setup.mode != Mode::Practice && control.must_lock(&self.field, self.ticks))
        {
            self.lock();
        }
    }

    fn lock(&mut self) {
        let Some(piece) = self.piece() else { return };
        let falls = self.field.place(piece);
        self.phase = Phase::Settling { until: self.ticks + ticks_to_land(&falls) };
        self.events.push(Event::Locked(falls));
    }

    fn seek_groups(&mut self) {
        let Some(link) = self.field.link(self.earnings.links + 1) else { return self.end_chain() };
        let target = self.setup.mode.is_versus().then(|| target_points(self.ticks));
        self.earnings.count_link(&link, target);
        self.events.push(Event::Linked(link.clone()));
        self.phase = Phase::Popping { until: self.ticks + POP_TICKS, link };
    }

    fn burst(&mut self, link: Link) {
        self.field.remove(&link);
        self.events.push(Event::Burst(link, self.field.settle()));
        self.phase = Phase::Settling { until: self.ticks + FALL_AFTER_POP_TICKS };
    }

    fn end_chain(&mut self) {
        if self.earnings.end_chain(self.field.is_empty()) {
            self.events.push(Event::AllClear);
        }
        let count = self.tray.take(MOST_IN_A_TURN);
        if count == 0 {
            return self.spawn();
        }
        // Rocks have a stream of their own, so that they never change the pairs.
        let falls = self.field.drop_rocks(count, self.setup.seed.branch(self.rock_falls));
        self.rock_falls += 1;
        self.phase = Phase::RocksFalling { until: self.ticks + ticks_to_land(&falls) };
        self.events.push(Event::RocksFell { count, falls });
    }

    fn spawn(&mut self) {
        if !self.field.is_free(Field::ENTRY.0, Field::ENTRY.1) {
            self.phase = Phase::Lost;
            return self.events.push(Event::Lost);
        }
        self.phase = Phase::Falling(Control::new(
            self.queue.pair(self.dealt),
            self.setup.mode != Mode::Practice,
        ));
        self.dealt += 1;
        self.events.push(Event::Entered);
    }
}

impl Contender for Game {
    fn tick(&mut self) {
        Game::tick(self);
    }

    fn take_attack(&mut self) -> u32 {
        std::mem::take(&mut self.earnings.attack)
    }

    fn is_attacking(&self) -> bool {
        self.earnings.links > 0
    }

    fn tray_mut(&mut self) -> &mut Tray {
        &mut self.tray
    }

    fn has_lost(&self) -> bool {
        self.is_lost()
    }
}
