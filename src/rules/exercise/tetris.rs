//! A task of Tetris: a field, a few pieces, and no hurry.

use super::standing::{Miss, Standing};
use crate::rules::random::Seed;
use crate::rules::tetris::{
    Buffering, Clear, Event, Field, Game, Handling, Kind, Mode, Piece, Rules, Setup, Spin, Status,
};
use crate::rules::{Button, Change};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// In all.
    Lines(u32),
    Quad,
    /// A full T-spin that clears so many rows.
    Spin(u32),
    /// A mini T-spin that clears a row.
    Mini,
    BackToBack,
    /// So many clears in a row.
    Combo(u32),
    PerfectClear,
    /// Every row of garbage.
    Dig,
    /// Every piece placed, and no empty cell covered.
    NoHoles,
    /// As many pieces as the solution has.
    Build,
    /// The solution's pieces in their order, each on the task's own field.
    Finesse,
    /// One placement that a review finds no fault with.
    Sound,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Task {
    pub field: Field,
    pub rules: Rules,
    pub held: Option<Kind>,
    /// The falling piece first. No others come, and the held one is played last.
    pub queue: Vec<Kind>,
    pub goal: Goal,
    /// Whether each piece has to go where the solution has one, in any order.
    pub is_exact: bool,
    /// Whether a finesse fault misses the goal.
    pub needs_finesse: bool,
    /// Each piece at rest, on the field as it is by then.
    pub solution: Vec<Piece>,
}

impl Task {
    /// By the Guideline's rules, with hold.
    pub fn new(field: Field, queue: Vec<Kind>, goal: Goal, solution: Vec<Piece>) -> Task {
        let (rules, is_exact, needs_finesse) = (Rules::of(Mode::Practice), false, false);
        Task { field, rules, held: None, queue, goal, is_exact, needs_finesse, solution }
    }
}

/// A piece's kind and cells, in the rows of the task's field before any was cleared.
type Place = (Kind, [(i32, i32); 4]);

/// For each row of a field, its number before any was cleared.
#[derive(Clone, Debug)]
struct Rows(Vec<i32>);

impl Rows {
    fn new() -> Rows {
        Rows((0..Field::HEIGHT).collect())
    }

    fn place_of(&self, piece: Piece) -> Place {
        (piece.kind(), piece.cells().map(|(x, y)| (x, self.0[y as usize])))
    }

    /// `cleared` is lowest first.
    fn remove(&mut self, cleared: impl DoubleEndedIterator<Item = i32>) {
        for y in cleared.rev() {
            self.0.push(self.0[self.0.len() - 1] + 1);
            self.0.remove(y as usize);
        }
    }

    /// `piece`, moved to where `place` now is, unless a row that is yet to go still splits it.
    fn piece_at(&self, piece: Piece, place: Place) -> Option<Piece> {
        let bottom = self.0.iter().position(|&row| row == place.1[0].1)?;
        let piece = piece.moved(0, bottom as i32 - piece.bottom());
        (piece.cells()[3].1 < Field::HEIGHT && self.place_of(piece) == place).then_some(piece)
    }
}

/// One try at a [`Task`].
#[derive(Clone, Debug)]
pub struct Run {
    task: Task,
    game: Game,
    rows: Rows,
    /// The solution's pieces that are yet to be placed.
    unplaced: Vec<(Piece, Place)>,
    moves: Vec<Piece>,
    standing: Standing,
}

impl Run {
    pub fn new(task: Task) -> Run {
        let (mut field, mut rows) = (task.field.clone(), Rows::new());
        let mut run = Run::of_picture(task);
        for (piece, place) in run.unplaced.iter_mut().filter(|_| run.task.goal != Goal::Finesse) {
            *place = rows.place_of(*piece);
            field.place(*piece);
            rows.remove(field.clear_full_rows().into_iter().map(|(y, _)| y));
        }
        run
    }

    /// For a solution whose pieces lie as in one picture, with no row cleared.
    pub fn of_picture(task: Task) -> Run {
        let setup = Setup { rules: task.rules, ..Setup::new(Mode::Practice, Seed(0)) };
        let (mut game, rows) = (Game::on_field(setup, task.field.clone()), Rows::new());
        game.set_gravity(false);
        game.set_queue(&task.queue);
        game.set_held(task.held);
        game.take_events();
        let unplaced = task.solution.iter().map(|&piece| (piece, rows.place_of(piece))).collect();
        Run { task, game, rows, unplaced, moves: Vec::new(), standing: Standing::Open }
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

    pub fn moves(&self) -> &[Piece] {
        &self.moves
    }

    /// The task's pieces that are yet to enter, the next first.
    pub fn upcoming(&self) -> Vec<Kind> {
        self.game.chosen_queue().into_iter().skip(1).collect()
    }

    /// Whether every piece so far lies where the solution has one.
    pub fn follows_solution(&self) -> bool {
        self.moves.len() + self.unplaced.len() == self.task.solution.len()
    }

    /// What is left of the solution, in its order, on the field as it is now.
    pub fn rest_of_solution(&self) -> Vec<Piece> {
        self.unplaced.iter().filter_map(|&(piece, at)| self.rows.piece_at(piece, at)).collect()
    }

    pub fn set_handling(&mut self, handling: Handling) {
        // A hold that is buffered would draw a piece from beyond the task's.
        self.game.set_handling(Handling { ihs: Buffering::Off, ..handling });
    }

    /// Returns what happened.
    pub fn apply(&mut self, change: Change) -> Vec<Event> {
        let has_no_other = self.game.held().is_none() && self.upcoming().is_empty();
        if change == Change::Press(Button::Hold) && has_no_other {
            return Vec::new();
        }
        self.play(|game| game.apply(change))
    }

    pub fn tick(&mut self) -> Vec<Event> {
        self.play(Game::tick)
    }

    fn play(&mut self, act: impl FnOnce(&mut Game)) -> Vec<Event> {
        if self.standing != Standing::Open {
            return Vec::new();
        }
        let covered = covered_cells(self.game.field());
        act(&mut self.game);
        let events = self.game.take_events();
        let locked = |event: &Event| if let Event::Locked(it) = *event { Some(it) } else { None };
        if let Some(piece) = events.iter().find_map(locked) {
            self.standing = self.judge(piece, &events, covered);
        }
        events
    }

    /// `covered` is from before the piece.
    fn judge(&mut self, piece: Piece, events: &[Event], covered: usize) -> Standing {
        let place = self.rows.place_of(piece);
        let index = self.unplaced.iter().position(|it| it.1 == place);
        let index = index.filter(|&index| index == 0 || self.task.goal != Goal::Finesse);
        index.into_iter().for_each(|index| _ = self.unplaced.remove(index));
        self.moves.push(piece);
        let (mut clear, mut fault) = (&Clear::default(), None);
        for event in events {
            match *event {
                Event::Cleared(ref cleared) => clear = cleared,
                Event::Misplayed { pressed, needed } if self.task.needs_finesse => {
                    fault = Some(Miss::Misplayed { pressed, needed });
                }
                _ => {}
            }
        }
        self.rows.remove(clear.rows.iter().map(|&(y, _)| y));
        let has_piece = self.deal_held();
        let (goal, field, lines) = (self.task.goal, self.game.field(), clear.rows.len() as u32);
        let is_met = match goal {
            Goal::Lines(lines) => self.game.lines() >= lines,
            Goal::Quad => lines == 4,
            Goal::Spin(rows) => clear.spin == Spin::Full && lines == rows,
            Goal::Mini => clear.spin == Spin::Mini && lines > 0,
            Goal::BackToBack => clear.back_to_back,
            Goal::Combo(clears) => lines > 0 && clear.combo + 1 >= clears,
            Goal::PerfectClear => clear.perfect,
            Goal::Dig => field.garbage_rows() == 0,
            Goal::NoHoles => !has_piece,
            Goal::Build | Goal::Finesse => self.moves.len() == self.task.solution.len(),
            Goal::Sound => index == Some(0),
        };
        let standing = match fault {
            _ if self.task.is_exact && index.is_none() => Standing::Missed(Miss::Misplaced),
            _ if goal == Goal::NoHoles && covered_cells(field) > covered => {
                Standing::Missed(Miss::CoversCell)
            }
            Some(fault) => Standing::Missed(fault),
            _ if is_met => Standing::Met,
            _ if goal == Goal::Sound => Standing::Unjudged,
            _ if !has_piece => Standing::Missed(Miss::OutOfPieces),
            _ if self.game.status() == Status::Lost => Standing::Missed(Miss::ToppedOut),
            _ => Standing::Open,
        };
        if goal == Goal::Finesse && standing == Standing::Open {
            self.game.set_field(self.task.field.clone());
        }
        standing
    }

    /// Once the queue is spent, brings in the held piece. Says whether one of the task's is falling.
    fn deal_held(&mut self) -> bool {
        if !self.game.chosen_queue().is_empty() {
            return true;
        }
        let Some(kind) = self.game.held() else { return false };
        self.game.set_queue(&[kind]);
        self.game.set_held(None);
        true
    }
}

/// The empty cells with a block somewhere above them.
fn covered_cells(field: &Field) -> usize {
    let covered = |x| {
        let column = (0..field.height()).rev().skip_while(move |&y| field.is_free(x, y));
        column.filter(move |&y| field.is_free(x, y)).count()
    };
    (0..Field::WIDTH).map(covered).sum()
}
