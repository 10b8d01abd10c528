//! Tic-tac-toe on screen.

mod layout;
mod listing;

pub(super) use listing::LISTING;

use super::sound_buttons::SoundButton;
use super::{Context, Goto, Screen, page};
use crate::audio::Sound;
use crate::bots;
use crate::formats::link::Start;
use crate::platform::Input;
use crate::rules::random::Random;
use crate::rules::tictactoe::{Board, Mark, Mode, Outcome};
use crate::store::Verdict;
use crate::ui::keys::{self, Action, Command, Device};
use crate::ui::{Cursor, Form, Icon, Look, Painter, Style};
use layout::Layout;

const STROKE_MS: f64 = 260.0;
/// The computer waits for the player's mark to be written.
const REPLY_MS: f64 = 450.0;
const NEXT_ROUND: usize = 9;

#[derive(Clone, Copy)]
enum Choice {
    Cell(usize),
    NextRound,
    Back,
    Sound,
}

pub(super) struct TicTacToe {
    mode: Mode,
    level: u32,
    first: Mark,
    board: Board,
    /// When each cell was marked, and when the last thing happened.
    marked_at: [f64; 9],
    changed_at: f64,
    random: Random,
    cursor: Cursor,
    last_event: String,
}

pub(super) fn open(start: Start<Mode>, context: &Context) -> Box<dyn Screen> {
    Box::new(TicTacToe {
        mode: start.mode,
        level: start.level.unwrap_or(2),
        first: Mark::X,
        board: Board::new(Mark::X),
        marked_at: [0.0; 9],
        changed_at: context.now,
        random: Random::new(context.seed(None)),
        cursor: Cursor::on(4),
        last_event: String::new(),
    })
}

fn cell_name(cell: usize) -> &'static str {
    [
        "top left",
        "top",
        "top right",
        "left",
        "centre",
        "right",
        "bottom left",
        "bottom",
        "bottom right",
    ][cell]
}

impl TicTacToe {
    /// The computer is always O.
    fn is_computers_turn(&self) -> bool {
        self.mode == Mode::Computer
            && self.board.to_move() == Mark::O
            && self.board.outcome().is_none()
    }

    fn tally_name(&self) -> String {
        match self.mode {
            Mode::Computer => format!("tictactoe/computer?level={}", self.level),
            _ => "tictactoe/two-players".to_owned(),
        }
    }

    fn headline(&self) -> String {
        match (self.board.outcome(), self.mode) {
            (Some(Outcome::Draw), _) => "Draw".to_owned(),
            (Some(Outcome::Win { mark: Mark::O, .. }), Mode::Computer) => "O wins".to_owned(),
            (Some(Outcome::Win { mark, .. }), _) => format!("{} wins!", mark.letter()),
            (None, _) => format!("{} to move", self.board.to_move().letter()),
        }
    }

    fn remark(&self) -> &'static str {
        match (self.board.outcome(), self.mode) {
            (Some(Outcome::Draw), _) => "Nobody gave an inch",
            (Some(Outcome::Win { mark: Mark::O, .. }), Mode::Computer) => {
                "Game over. The computer won"
            }
            (Some(_), _) => "Congratulations!",
            (None, Mode::Computer) if self.is_computers_turn() => "The computer's turn",
            (None, Mode::Computer) => "Your turn",
            (None, _) => "Three in a row wins",
        }
    }

    fn form(&self, context: &Context) -> Form<Choice> {
        let layout = Layout::new(context.metrics);
        let mut form = Form::new(context.metrics);
        for cell in 0..9 {
            let label = format!(
                "Cell {}, {}, {}",
                cell + 1,
                cell_name(cell),
                self.board.cell(cell).map_or("empty".into(), |mark| mark.letter().to_string())
            );
            form.add(Choice::Cell(cell), layout.cell(cell), &label, Look::Custom);
        }
        let label = if self.board.outcome().is_some() { "Next round" } else { "Start again" };
        form.add(Choice::NextRound, layout.button, label, Look::Button);
        form.add(Choice::Back, layout.back, "Back", Look::Icon(Icon::BACK));
        SoundButton::Effects.add_to(&mut form, Choice::Sound, layout.sound, context);
        form
    }

    fn mark(&mut self, cell: usize, context: &mut Context) {
        let mark = self.board.to_move();
        if self.board.outcome().is_some() {
            return;
        }
        if !self.board.play(cell) {
            self.last_event = format!("Cell {} is taken. ", cell + 1);
            return context.sounds.push(Sound::Refuse);
        }
        (self.marked_at[cell], self.changed_at) = (context.now, context.now);
        self.last_event = format!("{} played {}, {}. ", mark.letter(), cell + 1, cell_name(cell));
        context.sounds.push(if mark == Mark::X { Sound::Cross } else { Sound::Nought });
        let (verdict, sound) = match self.board.outcome() {
            None => return,
            Some(Outcome::Draw) => (Verdict::Drawn, Sound::Draw),
            Some(Outcome::Win { mark: Mark::X, .. }) => (Verdict::Won, Sound::Win),
            Some(_) => (
                Verdict::Lost,
                if self.mode == Mode::Computer { Sound::GameOver } else { Sound::Win },
            ),
        };
        context.sounds.push(sound);
        context.count_result(&self.tally_name(), verdict);
        self.cursor = Cursor::on(NEXT_ROUND);
    }

    /// The first move alternates, once a round has been played out.
    fn next_round(&mut self, context: &mut Context) {
        if self.board.outcome().is_some() {
            self.first = self.first.other();
        }
        (self.board, self.changed_at, self.cursor) =
            (Board::new(self.first), context.now, Cursor::on(4));
        self.last_event = "New round. ".to_owned();
        context.sounds.push(Sound::MenuChoose);
    }

    fn key_choice(key: &str, context: &Context) -> Option<Choice> {
        let digit = key
            .strip_prefix("Digit")
            .or(key.strip_prefix("Numpad"))
            .and_then(|digit| digit.parse().ok());
        match (digit, context.bindings.action(key)) {
            (Some(digit @ 1..=9_u8), _) => Some(Choice::Cell(usize::from(digit) - 1)),
            (_, Some(Action::Restart)) if keys::command(key) != Some(Command::Choose) => {
                Some(Choice::NextRound)
            }
            _ => None,
        }
    }
}

impl Screen for TicTacToe {
    fn advance(&mut self, context: &mut Context) {
        if self.is_computers_turn()
            && context.now >= self.changed_at + REPLY_MS
            && let Some(cell) = bots::tictactoe::choose(&self.board, self.level, &mut self.random)
        {
            self.mark(cell, context);
        }
    }

    fn handle(&mut self, input: &Input, context: &mut Context) -> Option<Goto> {
        let by_key = match input {
            _ if page::is_back_key(input) => Some(Choice::Back),
            Input::KeyDown { key, repeat: false } => Self::key_choice(key, context),
            _ => None,
        };
        match by_key.or_else(|| Some(self.form(context).handle(input, &mut self.cursor)?.0))? {
            Choice::Cell(_) if self.is_computers_turn() => {}
            // Only a press on the finished board, once its line is drawn, moves on.
            Choice::Cell(_)
                if self.board.outcome().is_some() && matches!(input, Input::Pointer(_)) =>
            {
                self.cursor = Cursor::on(NEXT_ROUND);
                if context.now >= self.changed_at + 3.0 * STROKE_MS {
                    self.next_round(context);
                }
            }
            Choice::Cell(cell) => self.mark(cell, context),
            Choice::NextRound => self.next_round(context),
            Choice::Sound => SoundButton::Effects.toggle(context),
            Choice::Back => return Some(Goto::Back),
        }
        None
    }

    fn draw(&self, painter: &mut Painter, context: &Context) {
        let (unit, theme, layout) =
            (context.metrics.unit, painter.theme, Layout::new(context.metrics));
        let outcome = self.board.outcome();
        painter.plate(layout.board.inset(-2 * unit), theme.cell, theme.edge);
        painter.hash_lines(layout.board);
        for cell in 0..9 {
            let square = layout.cell(cell);
            match self.board.cell(cell) {
                Some(mark) => painter.mark(
                    mark.letter(),
                    square,
                    context.progress(self.marked_at[cell] - 40.0, STROKE_MS),
                ),
                None if context.device == Device::Keyboard && outcome.is_none() => {
                    painter.text(
                        &(cell + 1).to_string(),
                        square,
                        Style::text(unit, theme.dim_text).centered(),
                    );
                }
                None => {}
            }
            if self.cursor.focus() == Some(cell)
                && outcome.is_none()
                && context.device != Device::Touch
            {
                painter.border(square.inset(square.w / 12), theme.accent);
            }
        }
        if let Some(Outcome::Win { line, .. }) = outcome {
            painter.strike(
                layout.cell(line[0]),
                layout.cell(line[2]),
                context.progress(self.changed_at + STROKE_MS, STROKE_MS),
            );
        }

        let mut words = layout.words;
        let color = if outcome.is_some() { theme.accent } else { theme.text };
        painter.raised_text(
            &self.headline(),
            words.cut_top(20 * unit),
            Style::display(2 * unit, color).centered(),
        );
        painter.text(self.remark(), words, Style::text(unit, theme.dim_text).centered());
        let computer = format!("CPU {}", self.level);
        let names = if self.mode == Mode::Computer {
            ["You", "Draws", &computer]
        } else {
            ["X", "Draws", "O"]
        };
        let counts = context.store.results().tally(&self.tally_name()).counts;
        for (index, color) in [theme.marks[0], theme.text, theme.marks[1]].into_iter().enumerate() {
            let area = layout.tally.column(index as i32, 3, 3 * unit);
            painter.panel(area);
            painter.figure(names[index], &counts[index].to_string(), area.inset(2 * unit), color);
        }
        self.form(context).draw(painter, &self.cursor);
    }

    fn describe(&self, context: &Context) -> String {
        let [x, draws, o] = context.store.results().tally(&self.tally_name()).counts;
        let tally = if self.board.outcome().is_some() {
            format!(" Tally: X {x}, O {o}, ties {draws}.")
        } else {
            String::new()
        };
        let (title, focus) =
            (LISTING.mode_title(self.mode.name()), self.form(context).describe(&self.cursor));
        let [headline, remark] = [&self.headline(), self.remark()].map(super::sentence);
        format!("{title}. {}{headline} {remark}{tally} {focus}.", self.last_event)
    }

    fn board(&self) -> String {
        let row = |row: usize| {
            (0..3)
                .map(|column| self.board.cell(3 * row + column).map_or('.', Mark::letter))
                .collect()
        };
        [0, 1, 2].map::<_, String>(row).join("\n")
    }

    fn is_moving(&self, context: &Context) -> bool {
        self.is_computers_turn() || context.progress(self.changed_at, 2.0 * STROKE_MS) < 1.0
    }
}
