//! An exercise as the shell has it: a match that may have to wait for its puzzle, and its log.

use super::board::Board;
use super::exercise::{Exercise, Tries};
use super::puzzle::Puzzle;
use super::tutor::Tutor;
use crate::audio::{Music, Tune};
use crate::bots::jobs::Job;
use crate::bots::puzzles::Setter;
use crate::formats::link::{CoachLink, Topic};
use crate::pages::today;
use crate::platform::Input;
use crate::shell::{Choice, Context, Dialog, Effects, Facts, Match, Stake};
use crate::store::SaveHead;
use crate::text::text;
use crate::ui::keys::Tool;
use crate::ui::words::sentences;
use crate::ui::{Painter, Style, TopBar};

pub type Boards = fn(&Exercise) -> Box<dyn Board>;

pub enum Source {
    Ready(Box<Exercise>),
    /// With its level.
    Asked(Job<Setter>, u32),
}

/// How an exercise stands, as one line of its log has it.
#[derive(Clone, Default, PartialEq)]
pub struct State {
    tries: Tries,
    is_solved: bool,
    moves: Vec<String>,
}

impl State {
    pub fn read(line: &str) -> Option<State> {
        let mut words = line.split(' ');
        let (misses, flags) = (words.next()?.parse::<u16>().ok()?.into(), words.next()?);
        let [has_hint, was_shown, is_repeat, is_solved] =
            ['h', 's', 'r', '!'].map(|it| flags.contains(it));
        let moves = words.filter(|word| !word.is_empty()).map(str::to_owned).collect();
        Some(State { tries: Tries { misses, has_hint, was_shown, is_repeat }, is_solved, moves })
    }

    fn write(&self) -> String {
        let Tries { misses, has_hint, was_shown, is_repeat } = self.tries;
        let flags = [(has_hint, 'h'), (was_shown, 's'), (is_repeat, 'r'), (self.is_solved, '!')];
        let flags = String::from_iter(flags.map(|(is_set, flag)| if is_set { flag } else { '-' }));
        format!("{} {flags} {}\n", misses.min(u16::MAX.into()), self.moves.join(" "))
    }
}

pub struct ExerciseMatch {
    link: CoachLink,
    boards: Boards,
    asked: Option<(Job<Setter>, u32)>,
    tutor: Option<Tutor>,
    /// As it was last logged. It is `None` until the link is.
    logged: Option<State>,
    is_running: bool,
}

impl ExerciseMatch {
    /// `saved` is from its log, if it has one.
    pub fn new(
        link: CoachLink,
        source: Source,
        boards: Boards,
        saved: Option<State>,
    ) -> ExerciseMatch {
        let mut play = ExerciseMatch {
            link,
            boards,
            asked: None,
            tutor: None,
            logged: saved,
            is_running: false,
        };
        match source {
            Source::Ready(exercise) => play.set(*exercise),
            Source::Asked(job, level) => play.asked = Some((job, level)),
        }
        play
    }

    fn set(&mut self, exercise: Exercise) {
        let board = (self.boards)(&exercise);
        let tutor = self.tutor.insert(Tutor::new(exercise, board));
        if let Some(State { tries, is_solved, moves }) = &self.logged {
            tutor.take_up(moves, *tries, *is_solved);
        }
    }

    fn state(&self) -> State {
        let state = |it: &Tutor| State {
            tries: it.tries,
            is_solved: it.is_solved(),
            moves: it.moves.clone(),
        };
        self.tutor.as_ref().map(state).or(self.logged.clone()).unwrap_or_default()
    }
}

impl Match for ExerciseMatch {
    fn facts(&self) -> Facts {
        let is_over = self.tutor.as_ref().is_some_and(Tutor::is_solved);
        Facts {
            mode: self.link.topic.mode(),
            is_begun: is_over,
            is_over,
            is_unfinished: false,
            is_timed: false,
            has_undo: !is_over,
            stake: Stake::Nothing,
            panel: None,
            result_delay_ms: 700.0,
        }
    }

    fn link(&self) -> String {
        self.link.write()
    }

    /// A drill is on this device alone.
    fn share_link(&self) -> String {
        if let Topic::Drills { .. } = self.link.topic { "drills".to_owned() } else { self.link() }
    }

    fn take_log(&mut self, _is_stopping: bool) -> Option<String> {
        let state = self.state();
        let head = if self.logged.is_none() { self.link() + "\n" } else { String::new() };
        (self.logged.replace(state.clone()).as_ref() != Some(&state)).then(|| head + &state.write())
    }

    fn restart(&mut self, _context: &Context) -> Option<Box<dyn Match>> {
        let tutor = self.tutor.as_mut()?;
        if tutor.is_solved() {
            tutor.tries = Tries { is_repeat: true, ..Tries::default() };
        }
        tutor.restart();
        None
    }

    fn set_running(&mut self, is_running: bool, context: &Context) {
        self.is_running = is_running;
        self.tutor.iter_mut().for_each(|it| it.board.set_running(is_running, context));
    }

    fn advance(&mut self, context: &Context, effects: &mut Effects) {
        self.tutor.iter_mut().for_each(|tutor| tutor.advance(context, effects));
    }

    fn think(&mut self, context: &Context, effects: &mut Effects) {
        if let Some((found, level)) =
            self.asked.as_ref().and_then(|(job, it)| Some((job.answer()?, *it)))
        {
            self.asked = None;
            let day = u32::try_from(context.today())
                .ok()
                .filter(|&it| today::puzzle_of(it.into()) == self.link);
            self.set(
                Puzzle { game: self.link.game, level, theme: found.theme(), day }
                    .exercise(found.task()),
            );
            self.set_running(self.is_running, context);
        }
        self.tutor.iter_mut().for_each(|tutor| tutor.think(context, effects));
    }

    fn watch(&mut self, input: &Input, context: &Context) -> bool {
        self.tutor.as_mut().is_some_and(|tutor| tutor.board.watch(input, context))
    }

    fn handle(
        &mut self,
        input: &Input,
        context: &Context,
        effects: &mut Effects,
    ) -> Option<Choice> {
        self.tutor.as_mut()?.board.handle(input, context, effects)
    }

    fn choose(&mut self, choice: Choice, context: &Context, effects: &mut Effects) -> bool {
        match (choice, &mut self.tutor) {
            (Choice::Tool(tool), Some(tutor)) => return tutor.use_tool(tool, context, effects),
            (Choice::PlayOn, Some(tutor)) => tutor.go_on(context, effects),
            _ => {}
        }
        false
    }

    fn paused(&self) -> Dialog {
        let choices = [Tool::Hint, Tool::Show, Tool::Undo].map(|it| (Choice::Tool(it), it.name()));
        Dialog { choices: choices.into(), ..Dialog::default() }
    }

    fn result(&self, _head: &SaveHead, context: &Context) -> Dialog {
        self.tutor.as_ref().map(|tutor| tutor.result(context)).unwrap_or_default()
    }

    fn top_bar(&self, context: &Context) -> TopBar {
        self.tutor.as_ref().map_or(TopBar::new(context.metrics), |it| it.board.top_bar(context))
    }

    fn draw(&self, painter: &mut Painter, context: &Context) {
        let style = Style::text(context.metrics.unit, painter.theme.dim_text).centered();
        match &self.tutor {
            Some(tutor) => tutor.board.draw(painter, context),
            None => painter.text(text!("finding-puzzle"), context.metrics.safe, style),
        }
    }

    fn describe(&self, _context: &Context) -> String {
        match &self.tutor {
            Some(_) if !self.is_running => String::new(),
            Some(tutor) => sentences([tutor.card.describe(), tutor.board.report()]),
            None => text!("finding-puzzle").to_owned(),
        }
    }

    fn reword(&mut self, context: &Context) {
        self.tutor.iter_mut().for_each(|tutor| tutor.reword(context));
    }

    fn board(&self) -> String {
        self.tutor.as_ref().map(|tutor| tutor.board.picture()).unwrap_or_default()
    }

    fn progress(&self) -> String {
        self.tutor.as_ref().map(|tutor| tutor.card.title.clone()).unwrap_or_default()
    }

    fn music(&self, _tunes: &[Tune]) -> Music {
        Music::Playing(Tune::Study)
    }

    fn is_moving(&self, context: &Context) -> bool {
        let is_moving = |it: &Tutor| self.is_running && it.is_busy() || it.board.is_moving(context);
        self.tutor.as_ref().is_some_and(is_moving)
    }
}
