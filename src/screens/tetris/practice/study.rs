//! The position under study, and all that can be done to it.

use super::hint::Hint;
use super::history::{History, Step};
use super::pages::{self, Bookmark};
use crate::audio::Sound;
use crate::formats::fumen::{self, MAX_PAGES};
use crate::rules::tetris::{Button, Event, Game, Piece, Setup};
use crate::screens::{Context, Request};
use crate::ui::keys::Tool;

pub struct Study {
    game: Game,
    history: History,
    has_gravity: bool,
    /// Whether a finesse fault takes its piece back.
    pub retries: bool,
    /// Where the piece that was taken back had gone, or where the bot would put this one.
    marked: Option<Piece>,
    hint: Option<Hint>,
    /// A few words on what just happened, until the next step.
    pub note: String,
    /// What the game has done that is yet to be seen and heard.
    pub events: Vec<Event>,
    /// Whether the step has changed since the position was stored.
    pub has_changed: bool,
    /// A tool that was chosen in play, and is yet to be used.
    pub wanted: Option<Tool>,
}

impl Study {
    pub fn new(setup: Setup, bookmark: Option<Bookmark>) -> Study {
        let game = bookmark.as_ref().map_or_else(|| Game::new(setup), |mark| mark.game(setup));
        let mut study = Study {
            history: History::new(Step::start(game.clone(), bookmark)),
            game,
            has_gravity: false,
            retries: false,
            marked: None,
            hint: None,
            note: String::new(),
            events: Vec::new(),
            has_changed: false,
            wanted: None,
        };
        study.restore("");
        study
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn bookmark(&self) -> Option<&Bookmark> {
        self.history.current().bookmark.as_ref()
    }

    /// Whether there are pages to step through.
    pub fn has_pages(&self) -> bool {
        self.bookmark().is_some_and(|mark| mark.pages.len() > 1)
    }

    /// The page's number and comment, if the position came from a fumen.
    pub fn page_words(&self) -> String {
        let Some(mark) = self.bookmark() else { return String::new() };
        format!("Page {} of {}. {}", mark.index + 1, mark.pages.len(), mark.comment())
    }

    /// A place to aim the piece at.
    pub fn goal(&self) -> Option<Piece> {
        self.marked.or_else(|| self.bookmark()?.goal())
    }

    pub fn is_thinking(&self) -> bool {
        self.hint.is_some()
    }

    /// Does one frame's share of a hint.
    pub fn think(&mut self) {
        let Some(best) = self.hint.as_mut().and_then(Hint::think) else { return };
        (self.marked, self.hint) = (best, None);
        self.note = match (best, self.game.piece()) {
            (Some(best), Some(falling)) => {
                let first = if best.kind() == falling.kind() { "" } else { "hold, then " };
                let column = 1 + best.cells().iter().map(|&(x, _)| x).min().unwrap_or(0);
                format!("Hint: {first}{} from column {column}", best.kind().letter())
            }
            _ => "No place is left".to_owned(),
        };
    }

    pub fn has_gravity(&self) -> bool {
        self.has_gravity
    }

    pub fn toggle_gravity(&mut self) {
        self.has_gravity ^= true;
        self.game.set_gravity(self.has_gravity);
    }

    /// Whether play has topped out. A page with no room for a piece can still be looked at.
    pub fn is_lost(&self) -> bool {
        let step = self.history.current();
        self.game.piece().is_none() && (step.placed.is_some() || step.game.piece().is_some())
    }

    /// Releases every button, for a session that never saw them go down.
    pub fn let_go(&mut self) {
        self.game = self.at_rest();
    }

    /// Lets the game take a press or a tick. A lock makes a step.
    pub fn play(&mut self, act: impl FnOnce(&mut Game)) {
        act(&mut self.game);
        let (events, mut placed) = (self.game.take_events(), None);
        for event in &events {
            match *event {
                Event::Locked(piece) => placed = Some(piece),
                Event::Misplayed { pressed, needed } if self.retries => {
                    let presses = if pressed == 1 { "press" } else { "presses" };
                    self.restore(&format!("{pressed} {presses}, but it needs {needed}. Again!"));
                    self.marked = placed;
                    self.events.push(event.clone());
                    return;
                }
                _ => {}
            }
        }
        if placed.is_some() {
            self.history.push(self.history.child(self.at_rest(), placed));
            (self.marked, self.note, self.has_changed) = (None, String::new(), true);
            self.hint = None;
        }
        self.events.extend(events);
    }

    /// Makes a step of `change`, or with `amends` adds it to the last. Says whether it changed
    /// anything.
    pub fn edit(&mut self, amends: bool, change: impl FnOnce(&mut Game)) -> bool {
        let mut game = self.at_rest();
        game.set_held(game.held());
        game.set_field(game.field().clone());
        let before = game.clone();
        change(&mut game);
        if game.field() == before.field()
            && game.held() == before.held()
            && game.known_queue() == before.known_queue()
        {
            return false;
        }
        let step = self.history.child(game, None);
        if amends {
            self.history.amend(step)
        } else {
            self.history.push(step)
        }
        self.restore("");
        true
    }

    /// Goes back to the position as it was last set up, with the same pieces to come.
    pub fn restart(&mut self) {
        let set_up = self.history.ancestry().find(|step| step.placed.is_none()).cloned();
        if let Some(step) = set_up.filter(|_| self.history.current().placed.is_some()) {
            self.history.push(step);
        }
        self.restore("");
    }

    pub fn open(&mut self, bookmark: Bookmark) {
        self.history.push(self.step_at(bookmark));
        self.restore("");
    }

    pub fn use_tool(&mut self, tool: Tool, context: &mut Context) {
        match tool {
            Tool::Undo => {
                // A swap with the hold is taken back before the last step is.
                let has_swapped = self.game.held() != self.history.current().game.held();
                let is_done = has_swapped || self.history.go(-1);
                self.restore(if is_done { "" } else { "Nothing to undo" });
                context.sounds.push(Sound::Undo);
            }
            Tool::Redo if self.history.go(1) => {
                self.restore("");
                context.sounds.push(Sound::Lock);
            }
            Tool::Redo => self.note = "Nothing to redo".to_owned(),
            Tool::New => {
                let mut setup = self.game.setup();
                setup.seed = context.seed(None);
                self.history.push(Step::start(Game::new(setup), None));
                self.restore("");
            }
            Tool::Previous | Tool::Next => self.turn_page(tool == Tool::Next),
            Tool::Copy => {
                let pages = pages::played(&self.history, &self.game, MAX_PAGES);
                context.hand_over(Request::Copy(fumen::write(&pages)), "Fumen copied.");
            }
            Tool::Hint => self.hint = self.game.piece().map(|_| Hint::new(&self.game)),
            Tool::Paste => context.requests.push(Request::Paste),
            _ => {}
        }
    }

    /// A link to the position, with up to `most` pages that lead there.
    pub fn link(&self, most: usize) -> String {
        pages::link(&self.history, &self.game, most)
    }

    /// Going back from a page that has been played on shows that page again.
    fn turn_page(&mut self, is_forward: bool) {
        let Some(mark) = self.bookmark() else { return };
        let index = match is_forward {
            true => mark.index + 1,
            false => mark.index.wrapping_sub(mark.is_on_page.into()),
        };
        if index >= mark.pages.len() {
            return;
        }
        let step = self.step_at(Bookmark { index, is_on_page: true, ..mark.clone() });
        // Leafing through is one step, so that one undo leaves the fumen.
        match self.history.current().parent {
            None => self.history.amend(step),
            Some(_) => self.history.push(step),
        }
        self.restore("");
    }

    fn step_at(&self, bookmark: Bookmark) -> Step {
        Step::start(bookmark.game(self.game.setup()), Some(bookmark))
    }

    fn at_rest(&self) -> Game {
        let mut game = self.game.clone();
        for button in [Button::Left, Button::Right, Button::SoftDrop] {
            game.release(button);
        }
        game
    }

    /// Takes up the current step.
    fn restore(&mut self, note: &str) {
        let handling = self.game.setup().handling;
        self.game = self.history.current().game.clone();
        self.game.set_handling(handling);
        self.game.set_gravity(self.has_gravity);
        self.game.take_events();
        self.events.clear();
        (self.marked, self.hint, self.has_changed) = (None, None, true);
        let is_blocked = self.game.piece().is_none() && !self.is_lost();
        self.note = if is_blocked { "No room for a piece" } else { note }.to_owned();
    }
}
