//! What the analysis board gives the shell.

use super::state::{AnalysisScreen, Panel};
use super::tools::{Action, COMMENT};
use crate::formats::chess_text::ChessText;
use crate::formats::link::{ANALYSIS, AnalysisLink, Link, Parts, analysis_link};
use crate::formats::pgn::{self, Record};
use crate::games::chess::board_view::SLIDE_MS;
use crate::games::chess::wording;
use crate::games::review::Address;
use crate::platform::{Input, TextField};
use crate::rules::chess::{Game, Position};
use crate::shell::{Choice, Context, Dialog, Effects, Facts, Match, Route, Stake};
use crate::store::SaveHead;
use crate::text::text;
use crate::ui::keys::Tool;
use crate::ui::{Painter, TopBar};

impl Match for AnalysisScreen {
    fn facts(&self) -> Facts {
        let is_typed =
            matches!(&self.panel, Some(Panel::Comment(page)) if page.text != self.comment());
        let is_begun = self.is_begun || is_typed || !self.draft.is_empty();
        Facts {
            mode: ANALYSIS,
            is_begun,
            is_over: false,
            is_unfinished: is_begun,
            is_timed: false,
            has_undo: self.panel.is_none(),
            stake: if is_begun { Stake::Game } else { Stake::Nothing },
            panel: self.panel.as_ref().map(|panel| match panel {
                Panel::Tools(_) => Tool::More,
                Panel::Comment(_) => COMMENT,
                Panel::Editor(_) => Tool::Edit,
            }),
            result_delay_ms: 0.0,
        }
    }

    fn head(&self) -> SaveHead {
        SaveHead { key: self.key, ..SaveHead::default() }
    }

    fn link(&self) -> String {
        analysis_link(&self.study.main_line())
    }

    fn take_log(&mut self, _is_stopping: bool) -> Option<String> {
        let (lines, state) = (std::mem::take(&mut self.study.unsaved), self.state_text());
        let is_changed = state != self.saved_state || !lines.is_empty();
        self.saved_state = state;
        is_changed.then_some(lines)
    }

    fn state(&self) -> String {
        self.state_text()
    }

    fn follow_link(&mut self, link: &str, _context: &Context) {
        if let (Ok(Link::Analysis(AnalysisLink { ply: Some(ply), .. })), None) =
            (link.parse(), &self.panel)
        {
            self.go_to_ply(ply);
        }
    }

    fn restart(&mut self, _context: &Context) -> Option<Box<dyn Match>> {
        let blank = Record::of(Game::new(Position::start()));
        Some(Box::new(AnalysisScreen::begin(&AnalysisLink::new(blank))))
    }

    fn set_running(&mut self, is_running: bool, _context: &Context) {
        self.is_running = is_running;
        self.engine.pause();
        self.hand.let_go();
    }

    fn advance(&mut self, _context: &Context, _effects: &mut Effects) {}

    fn think(&mut self, context: &Context, _effects: &mut Effects) {
        if self.is_running {
            self.engine.think(&self.game, &context.jobs);
        }
    }

    fn watch(&mut self, _input: &Input, _context: &Context) -> bool {
        false
    }

    fn handle(
        &mut self,
        input: &Input,
        context: &Context,
        effects: &mut Effects,
    ) -> Option<Choice> {
        self.handle_anywhere(input, context, effects)
    }

    fn choose(&mut self, choice: Choice, context: &Context, effects: &mut Effects) -> bool {
        if choice == Choice::Review {
            effects.open(Address::new(0, pgn::write(&self.study.record())).route("chess"));
        }
        let Choice::Tool(tool) = choice else { return false };
        self.perform(Action::Tool(tool), 1, context, effects);
        true
    }

    fn close_panel(&mut self) {
        self.leave_panel(&mut Effects::default());
    }

    fn takes_every_key(&self) -> bool {
        matches!(self.panel, Some(Panel::Comment(_)))
    }

    fn text_field(&self, context: &Context) -> Option<TextField> {
        let Some(Panel::Comment(page)) = &self.panel else { return None };
        Some(page.text_field(context))
    }

    /// One game or position opens as an analysis of its own.
    fn paste(&mut self, text: &str, effects: &mut Effects) -> bool {
        if let Some(Panel::Comment(page)) = &mut self.panel {
            page.write(text, effects);
            return true;
        }
        let is_link = Parts::of(text).is_ok_and(|parts| parts.game == "chess");
        let read = (!is_link && ChessText::is_meant(text)).then(|| ChessText::read(text));
        let Some(Ok(ChessText::One(record))) = read else { return false };
        self.panel = None;
        effects.open(Route::Link(AnalysisLink::new(*record).write()));
        true
    }

    fn paused(&self) -> Dialog {
        let choices = vec![
            (Choice::Tool(Tool::More), Tool::More.name()),
            (Choice::Tool(Tool::Copy), text!("copy-pgn")),
            (Choice::Review, text!("review")),
        ];
        Dialog { choices, ..Dialog::default() }
    }

    fn result(&self, _head: &SaveHead, _context: &Context) -> Dialog {
        Dialog::default()
    }

    fn top_bar(&self, context: &Context) -> TopBar {
        if self.panel.is_some() { TopBar::new(context.metrics) } else { self.layout(context).top }
    }

    fn draw(&self, painter: &mut Painter, context: &Context) {
        match &self.panel {
            Some(Panel::Tools(cursor)) => {
                self.tools(context).draw(painter, Tool::More.name(), cursor)
            }
            Some(Panel::Comment(page)) => page.draw(painter, context),
            Some(Panel::Editor(editor)) => editor.draw(painter),
            None => self.show(painter, context),
        }
    }

    fn describe(&self, context: &Context) -> String {
        match &self.panel {
            Some(Panel::Tools(cursor)) => self.tools(context).describe(Tool::More.name(), cursor),
            Some(Panel::Comment(page)) => page.describe(context),
            Some(Panel::Editor(editor)) => editor.describe(context),
            None => self.tell(),
        }
    }

    fn board(&self) -> String {
        match &self.panel {
            Some(Panel::Editor(editor)) => editor.rows('.', "\n"),
            _ => wording::board(self.game.position()),
        }
    }

    fn progress(&self) -> String {
        wording::progress(self.game.position())
    }

    fn is_moving(&self, context: &Context) -> bool {
        context.progress(self.slid_at, SLIDE_MS) < 1.0
    }
}
