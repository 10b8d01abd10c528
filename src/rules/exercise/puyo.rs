//! A task of Puyo: a field, a few pairs, and no hurry.

use super::standing::{Miss, Standing};
use crate::rules::Change;
use crate::rules::puyo::{
    Event, Field, Game, Mode, Pair, Piece, Placement, Purse, Puyo, Setup, target_points,
};
use crate::rules::random::Seed;
use crate::rules::tetris::Handling;
use crate::rules::versus::Contender;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// Of at least so many links.
    Chain(u32),
    AllClear,
    /// Every rock on the field.
    Dig,
    /// Every rock in the tray is offset.
    Answer,
    /// One placement that a review finds no fault with.
    Sound,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Task {
    pub field: Field,
    /// The falling pair first. No others come.
    pub pairs: Vec<Pair>,
    /// In the tray. They fall after the last pair.
    pub rocks: u32,
    pub goal: Goal,
    pub solution: Vec<Placement>,
}

/// One try at a [`Task`].
#[derive(Clone, Debug)]
pub struct Run {
    task: Task,
    game: Game,
    purse: Purse,
    moves: Vec<Placement>,
    /// How many of them were the solution's.
    followed: usize,
    has_rocks_fallen: bool,
    standing: Standing,
}

impl Run {
    pub fn new(task: Task) -> Run {
        let mut game = Game::new(Setup::new(Mode::Practice, Seed(0)));
        let colours = Vec::from_iter(task.pairs.iter().flat_map(|it| [it.pivot, it.partner]));
        game.set_position(task.field, &colours);
        game.tray_mut().gather(task.rocks);
        game.take_events();
        let (purse, moves, followed, has_rocks_fallen) = Default::default();
        Run { task, game, purse, moves, followed, has_rocks_fallen, standing: Standing::Open }
    }

    pub fn task(&self) -> &Task {
        &self.task
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn standing(&self) -> Standing {
        self.standing
    }

    pub fn moves(&self) -> &[Placement] {
        &self.moves
    }

    /// The task's pairs that are yet to enter, the next first.
    pub fn upcoming(&self) -> &[Pair] {
        let is_falling = self.standing == Standing::Open && self.game.piece().is_some();
        self.task.pairs.get(self.moves.len() + usize::from(is_falling)..).unwrap_or_default()
    }

    /// Whether every pair so far went where the solution has it.
    pub fn follows_solution(&self) -> bool {
        self.followed == self.moves.len()
    }

    pub fn set_handling(&mut self, handling: Handling) {
        self.game.set_handling(handling);
    }

    /// Returns what happened.
    pub fn apply(&mut self, change: Change) -> Vec<Event> {
        self.play(|game| game.apply(change))
    }

    pub fn tick(&mut self) -> Vec<Event> {
        self.play(Game::tick)
    }

    fn play(&mut self, act: impl FnOnce(&mut Game)) -> Vec<Event> {
        if self.standing != Standing::Open {
            return Vec::new();
        }
        let (before, piece) = (*self.game.field(), self.game.piece());
        act(&mut self.game);
        let events = self.game.take_events();
        for event in &events {
            match (event, piece) {
                (Event::Locked(_), Some(piece)) => self.count_pair(before, piece),
                (Event::Linked(link), _) => {
                    self.purse.earn(link.score());
                    self.game.tray_mut().offset(self.purse.spend(target_points(0)));
                }
                (Event::RocksFell { .. }, _) => self.has_rocks_fallen = true,
                (Event::Entered | Event::Lost, _) => self.standing = self.judge(),
                _ => {}
            }
        }
        events
    }

    fn count_pair(&mut self, before: Field, piece: Piece) {
        let leads_here = |&Placement { x, facing }: &Placement| {
            let mut field = before;
            field.place(Piece { x, facing, ..Piece::spawn(piece.pair) });
            field == *self.game.field()
        };
        let is_followed = self.task.solution.get(self.moves.len()).is_some_and(leads_here);
        let placement = Placement::all().find(leads_here).unwrap_or(piece.placement());
        self.followed += usize::from(self.follows_solution() && is_followed);
        self.moves.push(placement);
        if self.is_spent() {
            self.game.tray_mut().release();
        }
    }

    fn is_spent(&self) -> bool {
        self.moves.len() >= if self.task.goal == Goal::Sound { 1 } else { self.task.pairs.len() }
    }

    fn judge(&self) -> Standing {
        let (goal, field, best) = (self.task.goal, self.game.field(), self.game.best_chain());
        let mut cells = (0..Field::WIDTH).flat_map(|x| (0..Field::HEIGHT).map(move |y| (x, y)));
        let is_met = match goal {
            Goal::Chain(links) => best >= links,
            Goal::AllClear => field.is_empty(),
            Goal::Dig => cells.all(|(x, y)| field.get(x, y) != Some(Puyo::Rock)),
            Goal::Answer => self.game.tray().total() == 0 && !self.has_rocks_fallen,
            Goal::Sound => self.follows_solution(),
        };
        Standing::Missed(match goal {
            _ if is_met => return Standing::Met,
            Goal::Sound => return Standing::Unjudged,
            _ if self.game.is_lost() => Miss::ToppedOut,
            _ if !self.is_spent() => return Standing::Open,
            Goal::Chain(_) if best > 0 => Miss::ShortChain(best),
            Goal::Answer => Miss::RocksFell,
            _ => Miss::OutOfPairs,
        })
    }
}
