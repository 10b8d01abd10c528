//! A round of tic-tac-toe as a match.

use super::cells::{CENTRE, cell_of, chosen_cell};
use super::layout::Layout;
use super::round::Round;
use super::view::{self, View};
use crate::audio::Sound;
use crate::bots::jobs::Job;
use crate::bots::tictactoe;
use crate::formats::link::{Link, TicTacToeLink};
use crate::games::turns::{self, Board, Turns};
use crate::platform::Input;
use crate::rules::tictactoe::{self as rules, Mark, Mode};
use crate::shell::{Choice, Context, Dialog, Effects, Facts, Match, Outcome, Place};
use crate::store::{Damage, Save, SaveHead};
use crate::text::text;
use crate::ui::keys::{self, Tool};
use crate::ui::words::sentences;
use crate::ui::{Cursor, Painter, TopBar};

pub struct TicTacToeScreen {
    link: TicTacToeLink,
    turns: Turns<Round>,
    /// Whether it began on an empty board, and so is tallied.
    is_whole: bool,
    /// When each cell was marked.
    marked_at: [f64; 9],
    /// With the board that it is about.
    job: Option<(rules::Board, Job<tictactoe::Choice>)>,
    cursor: Cursor,
    last_event: String,
}

impl TicTacToeScreen {
    /// The computer is always O.
    pub fn begin(mut link: TicTacToeLink, first: Mark) -> TicTacToeScreen {
        let computer = (link.mode == Mode::Computer).then_some(Mark::O as usize);
        let (opening, mut round) =
            (format!("{}\n{}", link.write(), first.letter()), Round::new(first));
        let given = Vec::from_iter(link.moves.drain(..).map(|cell| (cell + 1).to_string()));
        given.iter().for_each(|line| _ = round.play(line));
        let is_whole = given.is_empty();
        let mut turns = Turns::new(round, computer, given);
        turns.note(&opening);

        TicTacToeScreen {
            link,
            turns,
            is_whole,
            marked_at: [f64::MIN; 9],
            job: None,
            cursor: Cursor::on(CENTRE),
            last_event: String::new(),
        }
    }

    /// The log has the link, the mark that went first, and the steps.
    pub fn restore(save: &Save) -> Result<TicTacToeScreen, Damage> {
        let mut lines = save.log.lines();
        let Ok(Link::TicTacToe(link)) = lines.next().unwrap_or_default().parse() else {
            return Err(Damage::Log(1));
        };
        let first = match lines.next() {
            Some("X") => Mark::X,
            Some("O") => Mark::O,
            _ => return Err(Damage::Log(2)),
        };
        let mut screen = TicTacToeScreen::begin(link, first);
        screen.turns.restore(save, 2)?;
        screen.last_event = if save.head.is_listed { text!("game-resumed") } else { "" }.to_owned();
        Ok(screen)
    }

    fn view(&self) -> View<'_> {
        View { link: &self.link, board: &self.turns.board().board, marked_at: &self.marked_at }
    }

    fn mark(&mut self, cell: usize, context: &Context, effects: &mut Effects) {
        let (mark, is_free) = (self.view().board.to_move(), self.view().board.cell(cell).is_none());
        effects.sounds.push(if is_free {
            [Sound::Cross, Sound::Nought][mark as usize]
        } else {
            Sound::Refuse
        });
        self.last_event = text!("cell-taken", number = cell + 1);
        if self.turns.play(&(cell + 1).to_string(), effects) {
            self.marked_at[cell] = context.now;
            self.last_event = view::describe_move(mark, cell);
        }
    }
}

impl Match for TicTacToeScreen {
    fn facts(&self) -> Facts {
        self.turns.facts(self.link.mode.name())
    }

    fn link(&self) -> String {
        self.link.write()
    }

    fn take_log(&mut self, is_stopping: bool) -> Option<String> {
        self.turns.take_log(is_stopping)
    }

    fn outcome(&self, _context: &Context) -> Outcome<'_> {
        Outcome {
            tally: self
                .turns
                .verdict()
                .filter(|_| self.is_whole)
                .map(|verdict| (self.link.write(), verdict)),
            ..Outcome::default()
        }
    }

    /// The first move alternates, once a round has been played out.
    fn restart(&mut self, _context: &Context) -> Option<Box<dyn Match>> {
        let first = self.turns.board().first;
        let next = TicTacToeScreen::begin(
            self.link.clone(),
            if self.turns.is_over() { first.other() } else { first },
        );
        Some(Box::new(TicTacToeScreen { last_event: text!("new-round").to_owned(), ..next }))
    }

    fn set_running(&mut self, is_running: bool, context: &Context) {
        self.turns.set_running(is_running, context);
    }

    fn advance(&mut self, context: &Context, _effects: &mut Effects) {
        self.turns.advance(context);
    }

    fn think(&mut self, context: &Context, effects: &mut Effects) {
        let board = self.turns.board().board;
        self.job.take_if(|(asked, _)| *asked != board);
        if self.turns.is_computers_turn() {
            let ask = || (board, context.jobs.ask((board, self.link.level, context.seed(None))));
            if let Some(cell) = self
                .job
                .get_or_insert_with(ask)
                .1
                .answer()
                .flatten()
                .filter(|_| self.turns.may_reply())
            {
                self.mark(cell, context, effects);
            }
        }
    }

    fn watch(&mut self, input: &Input, _context: &Context) -> bool {
        turns::is_move_key(input)
    }

    fn handle(
        &mut self,
        input: &Input,
        context: &Context,
        effects: &mut Effects,
    ) -> Option<Choice> {
        let key =
            if let Input::KeyDown { key, repeat } = input { Some((key, *repeat)) } else { None };
        let choice = key
            .filter(|_| cell_of(input).is_none())
            .and_then(|(key, repeat)| turns::choice_of(key, repeat, context));
        if choice.is_some() {
            return choice;
        }
        let cell = chosen_cell(input, &mut self.cursor, context.metrics);
        if let Some(cell) =
            cell.filter(|_| !self.turns.is_computers_turn() && !self.turns.is_over())
        {
            self.mark(cell, context, effects);
        }
        (cell.is_some() || key.is_some_and(|(key, _)| keys::command(key).is_some()))
            .then_some(Choice::Stay)
    }

    fn choose(&mut self, choice: Choice, _context: &Context, effects: &mut Effects) -> bool {
        let Choice::Tool(tool @ (Tool::Undo | Tool::Redo)) = choice else { return false };
        let has_travelled = self.turns.travel(tool, effects);
        self.last_event =
            if has_travelled && tool == Tool::Undo { text!("taken-back") } else { "" }.to_owned();
        has_travelled
    }

    fn paused(&self) -> Dialog {
        Dialog { choices: vec![(Choice::Tool(Tool::Undo), Tool::Undo.name())], ..Dialog::default() }
    }

    fn result(&self, _head: &SaveHead, context: &Context) -> Dialog {
        Dialog {
            title: self.view().headline(),
            remark: self.view().remark().to_owned(),
            place: Place::Row(Layout::new(context.metrics).choices),
            ..Dialog::default()
        }
    }

    fn top_bar(&self, context: &Context) -> TopBar {
        Layout::new(context.metrics).top
    }

    fn draw(&self, painter: &mut Painter, context: &Context) {
        self.view().draw(painter, context, self.cursor.focus().filter(|_| self.turns.is_running()));
    }

    fn describe(&self, context: &Context) -> String {
        let focus = self.cursor.focus().filter(|_| self.turns.is_running());
        sentences([self.last_event.clone(), self.view().describe(context, focus)])
    }

    fn board(&self) -> String {
        view::rows(self.view().board)
    }

    fn progress(&self) -> String {
        text!("move-count", count = self.turns.moves())
    }

    fn is_moving(&self, context: &Context) -> bool {
        view::is_writing(&self.marked_at, context) || self.turns.is_waiting()
    }
}
