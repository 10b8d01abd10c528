//! One game at the table: its moves, players and clocks.

mod keeping;

use crate::audio::Sound;
use crate::bots::chess::Thinker;
use crate::formats::link::Start;
use crate::formats::pgn::Record;
use crate::formats::san;
use crate::rules::chess::{Game, Mode, Move, Piece, Position, Role, Side};
use crate::screens::Context;
use crate::store::{SavedGame, Verdict};
use crate::ui::words;
pub use keeping::link_of;

const USUAL_LEVEL: u32 = 2;
const HINT_LEVEL: u32 = 6;
/// An instant reply is hard to follow.
const REPLY_MS: f64 = 450.0;

/// A move as the screen lists it.
pub struct Played {
    pub m: Move,
    pub san: String,
    pub taken: Option<Piece>,
}

pub struct Sitting {
    pub start: Start<Mode>,
    link: String,
    pub record: Record,
    pub played: Vec<Played>,
    /// Milliseconds left for each side.
    pub clocks: Option<[f64; 2]>,
    /// Working out the computer's move, or a hint on a person's turn.
    thinker: Option<Thinker>,
    pub hint: Option<Move>,
    pub changed_at: f64,
    /// Time at the board since then, pauses aside.
    spent_ms: f64,
    is_counted: bool,
    /// What storage held for this game when it was last read or written.
    stored_pgn: Option<String>,
}

/// How far ahead `side` is on the board, in pawns.
pub fn material_lead(position: &Position, side: Side) -> i32 {
    let count = |side, role| position.pieces(side, role).count_ones() as i32;
    let lead = |(role, worth)| (count(side, role) - count(side.other(), role)) * worth;
    Role::ALL.into_iter().zip([1, 3, 3, 5, 9]).map(lead).sum()
}

fn played(before: &Position, m: Move) -> Played {
    let taken =
        before.captured_by(m).map(|role| Piece { side: before.side_to_move().other(), role });
    Played { m, san: san::write(before, m), taken }
}

impl Sitting {
    pub fn new(
        start: Start<Mode>,
        tags: Vec<(String, String)>,
        saved: Option<(SavedGame, Record)>,
        context: &mut Context,
    ) -> Sitting {
        let full_time =
            start.clock.filter(|&minutes| minutes > 0).map(|minutes| [60_000 * minutes; 2]);
        let fresh = || Record {
            tags,
            game: start.game.as_deref().cloned().unwrap_or_else(|| Game::new(Position::start())),
        };
        let (saved, record) = saved.unzip();
        let record = record.unwrap_or_else(fresh);
        let game = &record.game;
        let sitting = Sitting {
            link: link_of(&start),
            played: game
                .moves()
                .iter()
                .enumerate()
                .map(|(ply, &m)| played(game.position_at(ply), m))
                .collect(),
            clocks: full_time
                .map(|full| saved.as_ref().map_or(full, |saved| saved.clocks).map(f64::from)),
            is_counted: saved.as_ref().is_some_and(|saved| saved.is_counted),
            stored_pgn: saved.map(|saved| saved.pgn),
            thinker: None,
            hint: None,
            changed_at: context.now,
            spent_ms: 0.0,
            start,
            record,
        };
        sitting.show_link(context);
        sitting
    }

    pub fn game(&self) -> &Game {
        &self.record.game
    }

    pub fn level(&self) -> u32 {
        self.start.level.unwrap_or(USUAL_LEVEL)
    }

    pub fn computer(&self) -> Option<Side> {
        (self.start.mode == Mode::Computer).then(|| self.start.side.unwrap_or(Side::White).other())
    }

    pub fn name(&self, side: Side) -> String {
        let tag = self.record.tags.iter().find(|(name, value)| name == side.name() && value != "?");
        match self.computer() {
            Some(computer) if computer == side => words::computer(self.level()),
            Some(_) => "You".to_owned(),
            None => tag.map_or(side.name(), |(_, name)| name).to_owned(),
        }
    }

    pub fn is_over(&self) -> bool {
        self.game().ending().is_some()
    }

    pub fn is_computers_turn(&self) -> bool {
        self.computer() == Some(self.game().position().side_to_move()) && !self.is_over()
    }

    pub fn is_thinking(&self) -> bool {
        self.is_computers_turn() || self.thinker.is_some()
    }

    /// The clocks start with the first move.
    pub fn is_clock_running(&self) -> bool {
        self.clocks.is_some() && !self.played.is_empty() && !self.is_over()
    }

    pub fn play(&mut self, m: Move, context: &mut Context) {
        let before = self.game().position().to_owned();
        if self.record.game.play(m) {
            self.played.push(played(&before, m));
            context.sounds.push(if before.captured_by(m).is_some() {
                Sound::Capture
            } else {
                Sound::Place
            });
            context.sounds.extend(before.play(m).is_check().then_some(Sound::Check));
            self.after_change(context);
        }
    }

    /// Back to a person's last turn, or to before a resignation.
    pub fn undo(&mut self, context: &mut Context) {
        let is_only_the_computers = self.played.len() == 1
            && self.computer() == Some(self.game().start().side_to_move())
            && !self.is_over();
        if is_only_the_computers || !self.record.game.undo() {
            return context.sounds.push(Sound::Refuse);
        }
        if self.is_computers_turn() && self.game().moves().len() < self.played.len() {
            self.record.game.undo();
        }
        self.played.truncate(self.game().moves().len());
        // A flag that has fallen would only fall again.
        self.clocks =
            self.clocks.map(|clocks| clocks.map(|left| if left > 0.0 { left } else { 10_000.0 }));
        context.sounds.push(Sound::Undo);
        self.after_change(context);
    }

    /// Against the computer it is the person who resigns, and otherwise the side to move.
    pub fn resign(&mut self, context: &mut Context) {
        let side = self.computer().map_or(self.game().position().side_to_move(), Side::other);
        self.record.game.resign(side);
        self.after_change(context);
    }

    /// Says whether it was agreed. The computer agrees when it is behind, or level in a long game.
    pub fn offer_draw(&mut self, context: &mut Context) -> bool {
        let position = self.game().position();
        let agrees = self.computer().is_none_or(|side| {
            let lead = material_lead(position, side);
            lead < -2 || (lead <= 0 && position.fullmove_number() >= 30)
        });
        if agrees {
            self.record.game.agree_draw();
            self.after_change(context);
        }
        agrees
    }

    pub fn ask_for_hint(&mut self, context: &Context) {
        if !self.is_thinking() && !self.is_over() && self.hint.is_none() {
            self.thinker = Some(Thinker::new(self.game(), HINT_LEVEL, context.seed(None)));
        }
    }

    pub fn spend_time(&mut self, milliseconds: f64, context: &mut Context) {
        self.spent_ms += milliseconds;
        let (side, is_running) = (self.game().position().side_to_move(), self.is_clock_running());
        let Some(clocks) = self.clocks.as_mut().filter(|_| is_running) else { return };
        clocks[side as usize] = (clocks[side as usize] - milliseconds).max(0.0);
        if clocks[side as usize] == 0.0 {
            self.record.game.flag(side);
            self.after_change(context);
        }
    }

    /// One slice of the computer's thinking.
    pub fn think(&mut self, context: &mut Context) {
        let is_reply = self.is_computers_turn();
        let Some(thinker) = &mut self.thinker else {
            let seed = || context.seed(None).branch(self.played.len() as u64);
            self.thinker = is_reply.then(|| Thinker::new(self.game(), self.level(), seed()));
            return;
        };
        let spent = self.spent_ms;
        let time_left = self
            .clocks
            .map_or(f64::MAX, |clocks| clocks[self.record.game.position().side_to_move() as usize]);
        let is_short_of_time = is_reply && spent > time_left / 30.0;
        let is_done = thinker.think() && (!is_reply || spent >= REPLY_MS);
        match thinker.best().filter(|_| is_done || is_short_of_time) {
            Some(m) if is_reply => self.play(m, context),
            Some(m) => (self.hint, self.thinker) = (Some(m), None),
            None => {}
        }
    }

    fn after_change(&mut self, context: &mut Context) {
        (self.thinker, self.hint, self.changed_at, self.spent_ms) = (None, None, context.now, 0.0);
        self.save(context);
        self.show_link(context);
        let Some(ending) = self.game().ending() else { return };
        let (verdict, sound) = match ending.winner() {
            None => (Verdict::Drawn, Sound::Draw),
            winner if winner == self.computer() => (Verdict::Lost, Sound::GameOver),
            Some(_) => (Verdict::Won, Sound::Win),
        };
        context.sounds.push(sound);
        let is_whole_game =
            self.computer().is_some() && self.start.game.is_none() && self.played.len() >= 2;
        if is_whole_game && !std::mem::replace(&mut self.is_counted, true) {
            context.count_result(&format!("chess/computer?level={}", self.level()), verdict);
        }
    }
}
