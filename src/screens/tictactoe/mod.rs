//! Tic-tac-toe on screen.

mod layout;
mod listing;
mod round;
mod show;

pub(super) use listing::LISTING;

use super::dialog::Choice;
use super::{Context, Goto, Screen, page};
use crate::audio::Sound;
use crate::bots;
use crate::formats::link::Start;
use crate::platform::Input;
use crate::rules::random::Random;
use crate::rules::tictactoe::{Mark, Mode, Outcome};
use crate::store::{SavedGame, Verdict};
use crate::ui::keys::Action;
use crate::ui::{Cursor, Form, Icon, Look, Painter};
use layout::Layout;
use round::Round;
use show::cell_name;

const STROKE_MS: f64 = 260.0;
/// The computer waits for the player's mark to be written.
const REPLY_MS: f64 = 450.0;
/// The result waits for the last mark, and for the line through the three.
const RESULT_DELAY_MS: f64 = 3.5 * STROKE_MS;
const USUAL_LEVEL: u32 = 2;
const CENTRE: usize = 4;

#[derive(Clone, Copy)]
enum Target {
    Cell(usize),
    Button(Choice),
}

pub(super) struct TicTacToe {
    mode: Mode,
    level: u32,
    link: String,
    round: Round,
    is_paused: bool,
    /// When each cell was marked, and when the last thing happened.
    marked_at: [f64; 9],
    changed_at: f64,
    random: Random,
    cursor: Cursor,
    last_event: String,
}

/// The name of its tally, and of its saved round.
pub(super) fn link_of(start: &Start<Mode>) -> String {
    match start.mode {
        Mode::Computer => {
            format!("tictactoe/computer?level={}", start.level.unwrap_or(USUAL_LEVEL))
        }
        _ => "tictactoe/two-players".to_owned(),
    }
}

/// Takes up the round that was left, if there is one.
pub(super) fn open(start: Start<Mode>, context: &mut Context) -> Box<dyn Screen> {
    let mut game = TicTacToe {
        mode: start.mode,
        level: start.level.unwrap_or(USUAL_LEVEL),
        link: link_of(&start),
        round: Round::new(Mark::X),
        is_paused: false,
        marked_at: [f64::MIN; 9],
        changed_at: context.now,
        random: Random::new(context.seed(None)),
        cursor: Cursor::on(CENTRE),
        last_event: String::new(),
    };
    match context.store.saved_game(&game.link).map(|saved| Round::read(&saved.pgn)) {
        Some(Some(round)) => (game.round, game.last_event) = (round, "Game resumed. ".to_owned()),
        Some(None) => {
            context.notices.push("The saved round was damaged, so this one is new.".to_owned())
        }
        None => {}
    }
    Box::new(game)
}

impl TicTacToe {
    /// The computer is always O.
    fn is_computers_turn(&self) -> bool {
        let board = &self.round.board;
        self.mode == Mode::Computer && board.to_move() == Mark::O && board.outcome().is_none()
    }

    fn form(&self, context: &Context) -> Form<Target> {
        let layout = Layout::new(context.metrics);
        let mut form = Form::new(context.metrics);
        for cell in 0..9 {
            let mark =
                self.round.board.cell(cell).map_or("empty", |mark| ["X", "O"][mark as usize]);
            let label = format!("Cell {}, {}, {mark}", cell + 1, cell_name(cell));
            form.add(Target::Cell(cell), layout.cell(cell), &label, Look::Custom);
        }
        form.add(Target::Button(Choice::Menu), layout.back, "Back", Look::Icon(Icon::BACK));
        form.add(Target::Button(Choice::Pause), layout.pause, "Pause", Look::Icon(Icon::PAUSE));
        form
    }

    fn dialog_arrival(&self, context: &Context) -> f32 {
        match self.is_paused {
            true => 1.0,
            // The wait stays when motion is reduced, or the last mark would never be seen.
            false if context.now < self.changed_at + RESULT_DELAY_MS => 0.0,
            false => context.progress(self.changed_at + RESULT_DELAY_MS, STROKE_MS),
        }
    }

    fn mark(&mut self, cell: usize, context: &mut Context) {
        let mark = self.round.board.to_move();
        if !self.round.play(cell) {
            self.last_event = format!("Cell {} is taken. ", cell + 1);
            return context.sounds.push(Sound::Refuse);
        }
        (self.marked_at[cell], self.changed_at) = (context.now, context.now);
        self.last_event = format!("{} played {}, {}. ", mark.letter(), cell + 1, cell_name(cell));
        context.sounds.push(if mark == Mark::X { Sound::Cross } else { Sound::Nought });
        self.save(context);
        let (verdict, sound) = match self.round.board.outcome() {
            None => return,
            Some(Outcome::Draw) => (Verdict::Drawn, Sound::Draw),
            Some(Outcome::Win { mark: Mark::X, .. }) => (Verdict::Won, Sound::Win),
            Some(_) if self.mode == Mode::Computer => (Verdict::Lost, Sound::GameOver),
            Some(_) => (Verdict::Lost, Sound::Win),
        };
        context.sounds.push(sound);
        context.count_result(&self.link, verdict);
        self.cursor = Cursor::on(0);
    }

    fn save(&self, context: &mut Context) {
        let saved = |pgn| SavedGame { link: self.link.clone(), pgn, ..SavedGame::default() };
        context.store.keep_game(&self.link, self.round.unfinished().map(saved));
    }

    /// The first move alternates, once a round has been played out.
    fn next_round(&mut self, context: &mut Context) {
        let (first, is_over) = (self.round.first, self.round.board.outcome().is_some());
        self.round = Round::new(if is_over { first.other() } else { first });
        self.last_event = "New round. ".to_owned();
        self.save(context);
        self.resume(context);
    }

    fn resume(&mut self, context: &Context) {
        (self.is_paused, self.changed_at, self.cursor) = (false, context.now, Cursor::on(CENTRE));
    }

    fn target(&mut self, input: &Input, context: &mut Context) -> Option<Target> {
        let action = context.action(input);
        if let Some(dialog) = self.dialog() {
            // A press meant for a cell must not land on a button that can't be seen yet. After
            // one's own last mark, a key can only be meant for what comes next.
            let is_own_mark = self.mode != Mode::Computer || self.round.board.to_move() == Mark::O;
            let is_meant = is_own_mark && matches!(input, Input::KeyDown { .. })
                || action == Some(Action::Restart)
                || page::is_back_key(input);
            if self.dialog_arrival(context) == 0.0 && !is_meant {
                return None;
            }
            return dialog.handle(input, action, &mut self.cursor, context).map(Target::Button);
        }
        Some(match (cell_of(input), action) {
            (Some(cell), _) => Target::Cell(cell),
            _ if page::is_back_key(input) => Target::Button(Choice::Menu),
            (_, Some(Action::Pause)) => Target::Button(Choice::Pause),
            _ => match self.form(context).handle(input, &mut self.cursor) {
                Some((target, _)) => target,
                None if action == Some(Action::Restart) => Target::Button(Choice::Restart),
                None => return None,
            },
        })
    }
}

/// The cell that a digit marks.
fn cell_of(input: &Input) -> Option<usize> {
    let Input::KeyDown { key, repeat: false } = input else { return None };
    match key.strip_prefix("Digit").or(key.strip_prefix("Numpad"))?.as_bytes() {
        [digit @ b'1'..=b'9'] => Some(usize::from(digit - b'1')),
        _ => None,
    }
}

impl Screen for TicTacToe {
    fn advance(&mut self, context: &mut Context) {
        if self.is_computers_turn()
            && !self.is_paused
            && context.now >= self.changed_at + REPLY_MS
            && let Some(cell) =
                bots::tictactoe::choose(&self.round.board, self.level, &mut self.random)
        {
            self.mark(cell, context);
        }
    }

    fn handle(&mut self, input: &Input, context: &mut Context) -> Option<Goto> {
        match self.target(input, context)? {
            Target::Cell(_) if self.is_computers_turn() => {}
            Target::Cell(cell) => self.mark(cell, context),
            Target::Button(Choice::Pause) => (self.is_paused, self.cursor) = (true, Cursor::on(0)),
            Target::Button(Choice::Restart) => self.next_round(context),
            Target::Button(Choice::Sound(button)) => button.toggle(context),
            Target::Button(choice @ (Choice::Settings | Choice::Help)) => {
                return choice.page(&LISTING, context);
            }
            Target::Button(Choice::Menu) => return Some(Goto::Back),
            Target::Button(_) => self.resume(context),
        }
        None
    }

    fn return_to(&mut self, context: &mut Context) {
        context.show_link(self.link.clone());
    }

    fn draw(&self, painter: &mut Painter, context: &Context) {
        self.show(painter, context);
    }

    fn describe(&self, context: &Context) -> String {
        self.tell(context)
    }

    fn board(&self) -> String {
        let letter = |cell| self.round.board.cell(cell).map_or('.', Mark::letter);
        [0, 3, 6].map::<_, String>(|left| (left..left + 3).map(letter).collect()).join("\n")
    }

    fn is_moving(&self, context: &Context) -> bool {
        let is_ending = self.round.board.outcome().is_some() && self.dialog_arrival(context) < 1.0;
        let is_writing = context.progress(self.changed_at, STROKE_MS) < 1.0;
        !self.is_paused && (self.is_computers_turn() || is_writing || is_ending)
    }
}
