//! What the board games share: turns, the computer's seat, clocks, undo, and the log of moves.

use crate::audio::Sound;
use crate::platform::Input;
use crate::rules::versus::Outcome;
use crate::shell::{Choice, Context, Effects, Facts, History, Stake};
use crate::store::{Damage, Save, Verdict};
use crate::ui::keys::{self, Action, Command, Tool};

/// An instant reply is hard to follow.
const REPLY_MS: f64 = 450.0;
/// A game that is killed gets no last frame, so running clocks are stored this often.
const CLOCK_SAVE_MS: f64 = 1000.0;
/// In pixels: less than a notch of any mouse.
const WHEEL_STEP: u32 = 40;

/// A board game's rules. Its two seats are 0 and 1.
pub trait Board {
    /// Makes a move that is written as one line, and says whether it was legal.
    fn play(&mut self, line: &str) -> bool;
    /// Takes back the last one.
    fn undo(&mut self);
    fn to_move(&self) -> usize;
    fn outcome(&self) -> Option<Outcome>;
}

pub struct Turns<B> {
    board: B,
    pub computer: Option<usize>,
    /// Milliseconds left for each seat.
    pub clocks: Option<[f64; 2]>,
    /// Each move's line, after an empty one for the start.
    history: History<String>,
    /// What is yet to be saved, if it is time to.
    unsaved: Option<String>,
    is_begun: bool,
    /// Whether anything was ever taken back.
    pub has_undone: bool,
    /// When the time was last read, while it runs.
    read_at: Option<f64>,
    /// Time since the last move, pauses aside.
    pub waited_ms: f64,
    unsaved_ms: f64,
}

impl<B: Board> Turns<B> {
    /// `given` are the moves that `board` has had already.
    pub fn new(board: B, computer: Option<usize>, given: Vec<String>) -> Turns<B> {
        let mut history = History::new(String::new());
        given.into_iter().for_each(|line| history.push(line));
        Turns {
            board,
            computer,
            clocks: None,
            history,
            unsaved: None,
            is_begun: false,
            has_undone: false,
            read_at: None,
            waited_ms: 0.0,
            unsaved_ms: 0.0,
        }
    }

    pub fn board(&self) -> &B {
        &self.board
    }

    pub fn moves(&self) -> usize {
        self.history.taken().len() - 1
    }

    pub fn is_over(&self) -> bool {
        self.board.outcome().is_some()
    }

    pub fn is_running(&self) -> bool {
        self.read_at.is_some()
    }

    pub fn is_computers_turn(&self) -> bool {
        self.computer == Some(self.board.to_move()) && !self.is_over()
    }

    pub fn may_reply(&self) -> bool {
        self.is_running() && self.is_computers_turn() && self.waited_ms >= REPLY_MS
    }

    /// Whether the computer is letting time pass before it replies. A late answer brings its own frame.
    pub fn is_waiting(&self) -> bool {
        self.is_running() && self.is_computers_turn() && !self.may_reply()
    }

    /// See [`Match::still_until`](crate::shell::Match::still_until).
    pub fn still_until(&self, animated_until: f64) -> f64 {
        let is_still =
            |&now: &f64| now >= animated_until && self.is_waiting() && !self.is_clock_running();
        self.read_at.filter(is_still).map_or(0.0, |now| now + REPLY_MS - self.waited_ms)
    }

    /// The clocks start with the first move.
    pub fn is_clock_running(&self) -> bool {
        self.clocks.is_some() && self.moves() > 0 && !self.is_over()
    }

    /// For the person, or else for seat 0.
    pub fn verdict(&self) -> Option<Verdict> {
        Some(match self.board.outcome()? {
            Outcome::Draw => Verdict::Drawn,
            Outcome::Winner(seat) if seat == self.computer.unwrap_or(1) => Verdict::Lost,
            Outcome::Winner(_) => Verdict::Won,
        })
    }

    /// Adds a line to the log that is no move.
    pub fn note(&mut self, line: &str) {
        self.unsaved.get_or_insert_default().extend([line, "\n"]);
    }

    /// Makes a move, `undo` or `redo`, and says whether it could be made.
    pub fn step(&mut self, line: &str) -> bool {
        let is_persons = self.computer != Some(self.board.to_move());
        let is_made = match line {
            "undo" => self.history.undo().then(|| self.board.undo()).is_some(),
            "redo" => self.history.redo() && self.board.play(self.history.current()),
            _ => self.board.play(line).then(|| self.history.push(line.to_owned())).is_some(),
        };
        if is_made {
            self.note(line);
            self.has_undone |= line == "undo";
            (self.is_begun, self.waited_ms) = (self.is_begun || is_persons || self.is_over(), 0.0);
        }
        is_made
    }

    /// Makes the steps that follow the first `skipped` lines of a save's log.
    pub fn restore(&mut self, save: &Save, skipped: usize) -> Result<(), Damage> {
        let bad = save.log.lines().skip(skipped).position(|line| !self.step(line));
        self.mark_restored(save.head.is_listed);
        bad.map_or(Ok(()), |index| Err(Damage::Log(skipped + index + 1)))
    }

    /// Its steps so far are from a save, and need not be saved again.
    pub fn mark_restored(&mut self, is_listed: bool) {
        (self.unsaved, self.is_begun) = (None, self.is_begun || is_listed);
    }

    /// [`Turns::step`], with the sound of the end if it brings one.
    pub fn play(&mut self, line: &str, effects: &mut Effects) -> bool {
        let is_made = self.step(line);
        effects.sounds.extend(self.verdict().filter(|_| is_made).map(|verdict| match verdict {
            Verdict::Drawn => Sound::Draw,
            Verdict::Lost if self.computer.is_some() => Sound::GameOver,
            _ => Sound::Win,
        }));
        is_made
    }

    /// Undoes or redoes as far as a person's turn, and says whether it could.
    pub fn travel(&mut self, tool: Tool, effects: &mut Effects) -> bool {
        let (line, mover) =
            (if tool == Tool::Undo { "undo" } else { "redo" }, self.board.to_move());
        let is_only_the_computers =
            self.moves() == 1 && self.computer == Some(1 - mover) && !self.is_over();
        let is_made = !(tool == Tool::Undo && is_only_the_computers) && self.step(line);
        if is_made && self.is_computers_turn() && self.board.to_move() != mover {
            self.step(line);
        }
        // A flag that has fallen would only fall again.
        self.clocks = self
            .clocks
            .map(|clocks| clocks.map(|left| if left > 0.0 || !is_made { left } else { 10_000.0 }));
        effects.sounds.push(if is_made { Sound::Undo } else { Sound::Refuse });
        is_made
    }

    pub fn set_running(&mut self, is_running: bool, context: &Context) {
        self.read_at = is_running.then_some(context.now);
    }

    /// Lets time pass, and says whether the seat to move has run out of it.
    pub fn advance(&mut self, context: &Context) -> bool {
        let Some(read_at) = &mut self.read_at else { return false };
        // A stall, or a wall clock that jumps, costs a player a second at most.
        let passed = (context.now - std::mem::replace(read_at, context.now)).min(1000.0);
        self.waited_ms += passed;
        let (seat, is_running) = (self.board.to_move(), self.is_clock_running());
        let Some(clocks) = self.clocks.as_mut().filter(|_| is_running) else { return false };
        clocks[seat] = (clocks[seat] - passed).max(0.0);
        self.unsaved_ms += passed;
        clocks[seat] == 0.0
    }

    /// See [`Match::take_log`](crate::shell::Match::take_log).
    pub fn take_log(&mut self, is_stopping: bool) -> Option<String> {
        let is_due = self.unsaved_ms >= CLOCK_SAVE_MS || is_stopping && self.unsaved_ms > 0.0;
        let lines = self.unsaved.take().or(is_due.then(String::new))?;
        self.unsaved_ms = 0.0;
        Some(lines)
    }

    pub fn facts(&self, mode: &'static str) -> Facts {
        let (is_over, is_unfinished) = (self.is_over(), self.is_begun && !self.is_over());
        Facts {
            mode,
            is_begun: self.is_begun,
            is_over,
            is_unfinished,
            is_timed: self.is_clock_running(),
            has_undo: true,
            stake: if is_unfinished { Stake::Game } else { Stake::Nothing },
            panel: None,
            result_delay_ms: 800.0,
        }
    }
}

/// Whether `input` would make a move, and so is not yet meant for the result.
pub fn is_move_key(input: &Input) -> bool {
    matches!(input, Input::KeyDown { key, .. } if keys::command(key) == Some(Command::Choose))
}

/// The step through the moves that the wheel has come to. A trackpad sends many small turns, which
/// add up in `wheeled`.
pub fn wheel_step(wheeled: &mut i32, pixels: i32) -> Option<Tool> {
    *wheeled = wheeled.saturating_add(pixels);
    let is_back = (wheeled.unsigned_abs() >= WHEEL_STEP).then(|| std::mem::take(wheeled) < 0)?;
    Some(if is_back { Tool::Previous } else { Tool::Next })
}

/// What a key asks for that is not the board's own. Moving about the board comes before any action.
pub fn choice_of(key: &str, is_repeat: bool, context: &Context) -> Option<Choice> {
    match (keys::pad_tool(key).or(context.bindings.action(key)), keys::command(key)) {
        (_, Some(Command::Move { .. })) => None,
        (Some(Action::Tool(tool)), None)
            if !is_repeat || matches!(tool, Tool::Previous | Tool::Next) =>
        {
            Some(Choice::Tool(tool))
        }
        (Some(Action::Pause), _) | (_, Some(Command::Back)) if !is_repeat => Some(Choice::Pause),
        _ => None,
    }
}
