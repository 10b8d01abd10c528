//! Practice: a game with undo and redo, an editor for its position, and fumens in and out.
//!
//! One [`Study`] is seen through three views. A tool that changes the position starts a fresh
//! session on it, so no held button, effect or result outlives the position that it belonged to.

mod editor;
mod hint;
mod history;
mod pages;
mod round;
mod study;
mod tools;
mod view;

use std::cell::RefCell;
use std::rc::Rc;

use crate::audio::Music;
use crate::formats::fumen;
use crate::formats::link::{Link, Start};
use crate::platform::Input;
use crate::rules::random::Seed;
use crate::rules::tetris::{Mode, Setup};
use crate::screens::place::Place;
use crate::screens::session::Session;
use crate::screens::{Context, Goto, Screen};
use crate::ui::Painter;
use crate::ui::keys::{self, Tool};
use editor::Editor;
use pages::Bookmark;
use round::PracticeRound;
use study::Study;
use tools::ToolsPage;

/// The pages of the way to a position that are stored with it.
const PAGES_KEPT: usize = 100;

enum View {
    Play(Box<Session>),
    Edit(Editor),
    Tools(ToolsPage),
}

pub struct Practice {
    /// Shared with the session's round.
    study: Rc<RefCell<Study>>,
    view: View,
    place: Place,
}

impl Practice {
    /// Opens where the same link was left. Its own position is then one undo away.
    pub fn new(start: Start<Mode>, context: &mut Context) -> Practice {
        let mut setup = Setup::new(Mode::Practice, context.seed(start.seed.as_deref()));
        setup.level = start.level.unwrap_or(setup.level);
        let place = Place::new(id_of(&start), context);
        let mut study = Study::new(setup, bookmark_of(start));
        if let Some(bookmark) = place.left_at(context).and_then(|link| read_link(&link)) {
            study.open(bookmark);
            study.note = "Where you left off".to_owned();
        }
        study.has_changed = false;
        let study = Rc::new(RefCell::new(study));
        Practice { view: play(&study, context), study, place }
    }

    fn save(&mut self, context: &mut Context) {
        let mut study = self.study.borrow_mut();
        if std::mem::take(&mut study.has_changed) {
            self.place.keep(study.link(PAGES_KEPT), context);
        }
    }

    fn use_tool(&mut self, tool: Tool, context: &mut Context) {
        match tool {
            Tool::Edit => self.view = View::Edit(Editor::new(&self.study.borrow(), context)),
            Tool::More => self.view = View::Tools(ToolsPage::new()),
            Tool::Copy | Tool::Paste | Tool::Hint => {
                self.study.borrow_mut().use_tool(tool, context)
            }
            _ => {
                self.study.borrow_mut().use_tool(tool, context);
                self.show_position(context);
            }
        }
    }

    fn show_position(&mut self, context: &Context) {
        match &mut self.view {
            View::Edit(editor) => editor.catch_up(&self.study.borrow()),
            _ => self.view = play(&self.study, context),
        }
    }

    fn paste(&mut self, text: &str, context: &mut Context) {
        match read_link(text)
            .map_or_else(|| fumen::read(text).map(|pages| Bookmark::new(pages, 0)), Ok)
        {
            Ok(bookmark) => {
                self.study.borrow_mut().open(bookmark);
                self.show_position(context);
            }
            Err(error) => context.notices.push(format!("Bad fumen: {error}.")),
        }
    }
}

fn id_of(start: &Start<Mode>) -> u32 {
    let pages = fumen::write(start.fumen.as_deref().unwrap_or_default());
    let text = pages + start.seed.as_deref().unwrap_or_default();
    Seed::from_text(&text).branch(start.page.unwrap_or(1).into()).0 as u32
}

/// The page that one of the arcade's own links opens on.
fn read_link(text: &str) -> Option<Bookmark> {
    let Ok(Link::Tetris(start)) = text.parse() else { return None };
    bookmark_of(start)
}

fn bookmark_of(start: Start<Mode>) -> Option<Bookmark> {
    Some(Bookmark::new(start.fumen?, start.page.unwrap_or(1) as usize - 1))
}

fn play(study: &Rc<RefCell<Study>>, context: &Context) -> View {
    View::Play(Box::new(Session::new(Box::new(PracticeRound::new(study.clone())), context)))
}

impl Screen for Practice {
    fn advance(&mut self, context: &mut Context) {
        match &mut self.view {
            View::Play(session) => session.advance(context),
            View::Edit(editor) if editor.is_painting() => return,
            _ => {}
        }
        self.save(context);
    }

    fn return_to(&mut self, context: &mut Context) {
        self.place.show_link(context);
    }

    fn think(&mut self, _context: &mut Context) {
        self.study.borrow_mut().think();
    }

    fn handle(&mut self, input: &Input, context: &mut Context) -> Option<Goto> {
        let mut goto = None;
        let (tool, is_done) = match (input, &mut self.view) {
            (Input::Paste(text), _) => {
                self.paste(text, context);
                (None, false)
            }
            (Input::Copy, _) => (Some(Tool::Copy), false),
            // As in chess. Restart is in the pause dialog.
            (Input::KeyDown { key, .. }, _)
                if matches!(keys::pad_button(key), Some((_, "Select"))) =>
            {
                (Some(Tool::Undo), false)
            }
            (_, View::Play(session)) => {
                goto = session.handle(input, context);
                (self.study.borrow_mut().wanted.take(), false)
            }
            (_, View::Edit(editor)) => {
                let tool = editor.handle(input, &mut self.study.borrow_mut(), context);
                (tool.filter(|&tool| tool != Tool::Edit), tool == Some(Tool::Edit))
            }
            (_, View::Tools(page)) => {
                let chosen = page.handle(input, &mut self.study.borrow_mut(), context);
                (chosen.flatten(), chosen.is_some())
            }
        };
        if is_done {
            self.view = play(&self.study, context);
        }
        if let Some(tool) = tool {
            self.use_tool(tool, context);
        }
        goto
    }

    fn draw(&self, painter: &mut Painter, context: &Context) {
        match &self.view {
            View::Play(session) => session.draw(painter, context),
            View::Edit(editor) => editor.draw(painter, &self.study.borrow(), context),
            View::Tools(page) => page.draw(painter, &self.study.borrow(), context),
        }
    }

    fn describe(&self, context: &Context) -> String {
        match &self.view {
            View::Play(session) => session.describe(context),
            View::Edit(editor) => editor.describe(&self.study.borrow(), context),
            View::Tools(page) => page.describe(&self.study.borrow(), context),
        }
    }

    fn board(&self) -> String {
        match &self.view {
            View::Play(session) => session.board(),
            View::Edit(_) => super::board(self.study.borrow().game().field(), None),
            View::Tools(_) => String::new(),
        }
    }

    fn music(&self, context: &Context) -> Music {
        match &self.view {
            View::Play(session) => session.music(context),
            _ => Music::Paused,
        }
    }

    fn is_moving(&self, context: &Context) -> bool {
        self.study.borrow().is_thinking()
            || matches!(&self.view, View::Play(session) if session.is_moving(context))
    }
}
