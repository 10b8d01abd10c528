//! The position under study, and all that can be done to it.

use super::pages::{Bookmark, Step, ancestry};
use super::plan;
use crate::bots::jobs::{Job, Jobs};
use crate::bots::tetris::{Aim, Choice, Question, Situation};
use crate::formats::fumen;
use crate::games::falling;
use crate::games::falling::editor::Kit;
use crate::rules::Change;
use crate::rules::random::Seed;
use crate::rules::tetris::{Button, Event, Field, Game, Handling, Kind, Piece, Rule, Setup};
use crate::shell::History;
use crate::text::text;
use crate::ui::words::sentences;

const HINT_NODES: u32 = 60_000;

pub const KIT: Kit = Kit {
    size: (Field::WIDTH, Field::VISIBLE),
    letters: "IOTSZJL",
    letters_a_piece: 1,
    first_paint: '#',
    grey_key: "G",
    letters_name: "editor-pieces",
    grey_name: "editor-grey",
    queue_advice: "editor-queueing",
    steps_name: "editor-pages",
    has_hold: true,
};

pub struct Study {
    game: Game,
    history: History<Step>,
    has_gravity: bool,
    /// In rows a minute.
    garbage_rate: u32,
    /// Whether a finesse fault takes its piece back.
    pub retries: bool,
    /// Where the piece that was taken back had gone, or where the bot would put this one.
    marked: Option<Piece>,
    hint: Option<Job<Choice>>,
    /// A few words on what just happened, until the next step.
    pub note: String,
    /// What the game has done that is yet to be seen and heard.
    pub events: Vec<Event>,
}

impl Study {
    pub fn new(setup: Setup, bookmark: Option<Bookmark>) -> Study {
        let game = bookmark.as_ref().map_or_else(|| Game::new(setup), |mark| mark.game(setup));
        let mut study = Study {
            history: History::new(Step::start(game.clone(), bookmark)),
            game,
            has_gravity: false,
            garbage_rate: 0,
            retries: false,
            marked: None,
            hint: None,
            note: String::new(),
            events: Vec::new(),
        };
        study.restore("");
        study
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn history(&self) -> &History<Step> {
        &self.history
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
        sentences([
            text!("page-of", page = mark.index + 1, count = mark.pages.len()),
            mark.comment(),
        ])
    }

    /// A place to aim the piece at.
    pub fn goal(&self) -> Option<Piece> {
        let planned = self.history.current().plan.first().copied();
        self.marked.or(planned).or_else(|| self.bookmark()?.goal())
    }

    /// The last note, or else the next move of a perfect clear that is being followed.
    pub fn advice(&self) -> String {
        match self.note.is_empty() {
            true => plan::advice(&self.history.current().plan, &self.game),
            false => self.note.clone(),
        }
    }

    pub fn ask_for_hint(&mut self, jobs: &Jobs) {
        let question =
            Question { situation: Situation::of(&self.game), aim: Aim::Score, nodes: HINT_NODES };
        self.hint = self.game.piece().map(|_| jobs.ask(question));
    }

    /// Shows the hint, if it has come.
    pub fn take_hint(&mut self) {
        let Some(ranked) = self.hint.as_ref().and_then(Job::answer) else { return };
        let best = ranked.first().map(|best| best.piece);
        (self.marked, self.hint) = (best, None);
        self.note = match (best, self.game.piece()) {
            (Some(best), Some(falling)) => {
                let message =
                    if best.kind() == falling.kind() { "hint-place" } else { "hint-hold" };
                text!(
                    message,
                    piece = best.kind().letter().to_string(),
                    column = plan::column(best)
                )
            }
            _ => text!("hint-none").to_owned(),
        };
    }

    pub fn has_gravity(&self) -> bool {
        self.has_gravity
    }

    pub fn garbage_rate(&self) -> u32 {
        self.garbage_rate
    }

    /// Whether time changes anything while no button is down.
    pub fn is_timed(&self) -> bool {
        self.has_gravity || self.garbage_rate > 0
    }

    /// Whether play has topped out. A page with no room for a piece can still be looked at.
    pub fn is_lost(&self) -> bool {
        let step = self.history.current();
        self.game.piece().is_none() && (step.placed.is_some() || step.game.piece().is_some())
    }

    /// Lets the game take a press or a tick. A lock makes a step.
    fn play(&mut self, act: impl FnOnce(&mut Game)) {
        act(&mut self.game);
        let (events, mut placed) = (self.game.take_events(), None);
        for event in &events {
            match *event {
                Event::Locked(piece) => placed = Some(piece),
                Event::Misplayed { pressed, needed } if self.retries => {
                    self.restore(&text!("finesse-retry", pressed = pressed, needed = needed));
                    self.marked = placed;
                    self.events.push(event.clone());
                    return;
                }
                _ => {}
            }
        }
        if placed.is_some() {
            let step = self.child(self.at_rest(), placed);
            let has_strayed = step.plan.is_empty()
                && !self.history.current().plan.is_empty()
                && self.game.field().height() > 0;
            let note = if has_strayed { text!("plan-left") } else { "" };
            self.history.push(step);
            (self.marked, self.note, self.hint) = (None, note.to_owned(), None);
        }
        self.events.extend(events);
    }

    /// Makes a step of `change`, or with `amends` adds it to the last.
    fn edit(&mut self, amends: bool, change: impl FnOnce(&mut Game)) {
        let mut game = self.at_rest();
        game.set_held(game.held());
        game.set_field(game.field().clone());
        let before = game.clone();
        change(&mut game);
        if game.field() == before.field()
            && game.held() == before.held()
            && game.known_queue() == before.known_queue()
        {
            return;
        }
        let step = self.child(game, None);
        if amends {
            self.history.amend(Step { parent: self.history.current().parent, ..step })
        } else {
            self.history.push(step)
        }
        self.restore("");
    }

    /// Goes back to the position as it was last set up, with the same pieces to come.
    fn restart(&mut self) {
        let set_up = ancestry(&self.history).find(|step| step.placed.is_none()).cloned();
        if let Some(step) = set_up.filter(|_| self.history.current().placed.is_some()) {
            self.history.push(step);
        }
        self.restore("");
    }

    fn start_from(&mut self, step: Step) {
        self.history.push(step);
        self.restore("");
    }

    /// A swap with the hold is taken back before the last step is.
    fn undo(&mut self) {
        let step = &self.history.current().game;
        let has_swapped = self.game.held() != step.held()
            || self.game.piece().is_some() && step.can_hold() && !self.game.can_hold();
        let is_done = has_swapped || self.history.undo();
        self.restore(if is_done { "" } else { text!("nothing-to-undo") });
    }

    fn redo(&mut self) {
        if self.history.redo() {
            self.restore("");
        } else {
            self.game = self.at_rest();
            self.note = text!("nothing-to-redo").to_owned();
        }
    }

    fn paint(&mut self, amends: bool, letter: &str, cells: &[&str]) -> Option<()> {
        let block = Field::from_rows(&[&letter.repeat(Field::WIDTH as usize)]).ok()?.rows()[0][0];
        let mut field = self.game.field().clone();
        for cell in cells {
            let (x, y) = KIT.read_cell(cell)?;
            field.set(x, y, block);
        }
        self.edit(amends, |game| game.set_field(field));
        Some(())
    }

    /// Going back from a page that has been played on shows that page again.
    fn turn_page(&mut self, is_forward: bool) {
        self.game = self.at_rest();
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

    fn child(&self, game: Game, placed: Option<Piece>) -> Step {
        let bookmark = self.bookmark().map(|mark| mark.after(placed, &game));
        let last = self.history.current();
        let plan = plan::rest(
            if placed.is_some() { &last.plan } else { &[] },
            last.game.field(),
            game.field(),
        );
        Step { game, parent: Some(self.history.taken().len() - 1), placed, bookmark, plan }
    }

    fn step_at(&self, bookmark: Bookmark) -> Step {
        Step::start(bookmark.game(self.game.setup()), Some(bookmark))
    }

    fn at_rest(&self) -> Game {
        let mut game = self.game.clone();
        for button in Button::HELD {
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
        self.game.set_garbage_rate(self.garbage_rate);
        self.game.take_events();
        self.events.clear();
        (self.marked, self.hint) = (None, None);
        let is_blocked = self.game.piece().is_none() && !self.is_lost();
        self.note = if is_blocked { text!("no-room") } else { note }.to_owned();
    }
}

impl falling::Study for Study {
    fn apply(&mut self, change: Change) {
        self.play(|game| game.apply(change));
    }

    fn tick(&mut self) {
        self.play(Game::tick);
    }

    fn set_handling(&mut self, handling: Handling) {
        self.play(|game| game.set_handling(handling));
    }

    fn perform(&mut self, words: &[&str]) -> Option<()> {
        let kinds =
            |letters: &str| letters.chars().map(Kind::from_letter).collect::<Option<Vec<_>>>();
        match *words {
            ["undo"] => self.undo(),
            ["redo"] => self.redo(),
            ["restart"] => self.restart(),
            ["new", seed] => {
                let setup = Setup { seed: Seed(seed.parse().ok()?), ..self.game.setup() };
                self.start_from(Step::start(Game::new(setup), None));
            }
            ["open", index, data] => self.start_from(
                self.step_at(Bookmark::new(fumen::read(data).ok()?, index.parse().ok()?)),
            ),
            [turn @ ("previous" | "next")] => self.turn_page(turn == "next"),
            ["gravity"] => {
                self.has_gravity ^= true;
                self.game.set_gravity(self.has_gravity);
            }
            ["garbage"] => self.game.receive_attack(),
            ["rate", rows] => {
                self.garbage_rate =
                    rows.parse().ok().filter(|it| Rule::Garbage.values().range.contains(it))?;
                self.game.set_garbage_rate(self.garbage_rate);
            }
            ["follow", ref pieces @ ..] => {
                let plan = plan::read(pieces, self.game.field().clone())?;
                self.history.amend(Step { plan, ..self.history.current().clone() });
                (self.marked, self.note, self.hint) = (None, String::new(), None);
            }
            ["retry"] => self.retries ^= true,
            [stroke @ ("paint" | "drag"), letter, ref cells @ ..] => {
                self.paint(stroke == "drag", letter, cells)?
            }
            ["clear"] => self.edit(false, |game| game.set_field(Field::default())),
            ["hold", letter] => kinds(letter)
                .map(|kind| self.edit(false, |it| it.set_held(kind.first().copied())))?,
            ["queue", letters] => {
                kinds(letters).map(|queue| self.edit(false, |it| it.set_queue(&queue)))?
            }
            _ => return None,
        }
        Some(())
    }

    fn forget_events(&mut self) {
        self.events.clear();
    }
}
