//! Drives the whole arcade as a player does, with no window, for tests and for fuzzing.
// Fuzzing needs only a part of it.
#![cfg_attr(not(test), allow(dead_code))]

use crate::net::simulation::BROKERS;
use crate::platform::{
    Input, MemoryStorage, Picture, Pointer, PointerPhase, Preferences, Report, Storage, TimedInput,
    Viewport,
};
use crate::rules::tetris::{Field, Kind, Piece, Turn};
use crate::shell::{App, Games, Opener, Request, Route, Site};
use crate::store::Store;
use crate::ui::{Line, Metrics, Rect};
use crate::{games, pages};

pub const FRAME_MS: f64 = 1000.0 / 60.0;

pub struct Rig {
    pub app: App,
    pub now: f64,
    pub metrics: Metrics,
    pub storage: MemoryStorage,
    /// What a browser would have in its history, and in its address.
    pub path: Vec<Route>,
    pub address: String,
    /// And as the language of its page.
    pub language: &'static str,
    pub can_copy: bool,
    games: Games,
    requests: Vec<Request>,
}

pub fn down(key: &str) -> Input {
    Input::KeyDown { key: key.to_owned(), repeat: false }
}

pub fn up(key: &str) -> Input {
    Input::KeyUp { key: key.to_owned() }
}

impl Rig {
    pub fn new() -> Rig {
        Rig::with(MemoryStorage::default())
    }

    pub fn with(storage: MemoryStorage) -> Rig {
        Rig { storage: storage.clone(), ..Rig::on(Box::new(storage)) }
    }

    /// On storage that the test keeps track of by itself.
    pub fn on(storage: Box<dyn Storage>) -> Rig {
        Rig::of(games::GAMES, storage)
    }

    pub fn of(games: Games, storage: Box<dyn Storage>) -> Rig {
        let metrics =
            Metrics::of(Viewport { width: 1280, height: 720, density: 1.0, insets: [0; 4] });
        let mut rig = Rig {
            app: App::new(
                Opener { games, open_page: pages::open, open_room: games::open_room },
                Store::open(storage),
                Site { address: "https://example.org/".to_owned(), brokers: BROKERS.join(" ") },
                metrics,
                Preferences { can_fill_screen: true, ..Preferences::default() },
            ),
            now: 0.0,
            metrics,
            storage: MemoryStorage::default(),
            path: vec![Route::Home],
            address: String::new(),
            language: "",
            can_copy: true,
            games,
            requests: Vec::new(),
        };
        // With no worker, the bots do the same in every frame of every run.
        rig.send([Input::WorkerFailed]);
        rig
    }

    /// A link's game, just after its countdown.
    pub fn playing(link: &str) -> Rig {
        let mut rig = Rig::new();
        rig.start(link);
        rig
    }

    pub fn start(&mut self, link: &str) {
        self.send([Input::Link(link.to_owned())]);
        self.count_down();
    }

    pub fn count_down(&mut self) {
        self.wait(1501.0);
    }

    pub fn resize(&mut self, width: i32, height: i32, density: f32) {
        self.metrics = Metrics::of(Viewport { width, height, density, insets: [0; 4] });
        self.send([]);
    }

    /// One frame, with no time passing.
    pub fn send(&mut self, inputs: impl IntoIterator<Item = Input>) {
        let inputs: Vec<_> =
            inputs.into_iter().map(|input| TimedInput { time: self.now, input }).collect();
        self.app.update(self.now, &inputs, self.metrics);
        let before = self.requests.len();
        for request in self.app.take_requests() {
            match request {
                Request::ShowPath { path, link } => {
                    (self.path, self.address) = (serde_json::from_str(&path).unwrap(), link)
                }
                Request::Language(tag) => self.language = tag,
                other => self.requests.push(other),
            }
        }
        let is_copy = |it: &Request| matches!(it, Request::Copy(_) | Request::CopyLink(_));
        if self.can_copy && self.requests[before..].iter().any(is_copy) {
            self.send([Input::Report(Report::Copied)]);
        }
    }

    pub fn take_requests(&mut self) -> Vec<Request> {
        std::mem::take(&mut self.requests)
    }

    /// Another window at the same place in the same history. This one is not told.
    pub fn duplicate(&self) -> Rig {
        let mut rig = Rig {
            storage: self.storage.clone(),
            ..Rig::of(self.games, Box::new(self.storage.clone()))
        };
        rig.go_to(&self.path, &self.address);
        rig
    }

    pub fn reload(&mut self) {
        self.send([Input::FocusLost]);
        *self = self.duplicate();
    }

    /// The browser's Back.
    pub fn go_back(&mut self) {
        let path = self.path[..self.path.len() - 1].to_vec();
        self.go_to(&path, "");
    }

    pub fn go_to(&mut self, path: &[Route], link: &str) {
        self.send([Input::Path(serde_json::json!({ "path": path, "link": link }).to_string())]);
    }

    /// Answers a question, once there has been time to read it.
    pub fn confirm(&mut self, answer: &str) {
        self.wait(600.0);
        self.click(answer);
    }

    pub fn hold(&mut self, key: &str, milliseconds: f64) {
        self.send([down(key)]);
        self.wait(milliseconds);
        self.send([up(key)]);
    }

    /// The number of unfinished games that storage holds.
    pub fn unfinished(&self) -> usize {
        Store::open(Box::new(self.storage.clone())).unfinished().count()
    }

    pub fn wait(&mut self, milliseconds: f64) {
        let end = self.now + milliseconds;
        while self.now < end {
            self.now = end.min(self.now + FRAME_MS);
            self.send([]);
        }
    }

    /// Taps each of the keys, all inside one frame.
    pub fn tap(&mut self, keys: &str) {
        self.send(keys.split_whitespace().flat_map(|key| [down(key), up(key)]));
    }

    pub fn write(&mut self, text: &str) {
        self.send(text.chars().map(Input::Typed));
    }

    pub fn point(&mut self, phase: PointerPhase, x: i32, y: i32) {
        self.send([Input::Pointer(Pointer { id: 0, phase, x, y, is_touch: false })]);
    }

    pub fn finger(&mut self, id: u32, phase: PointerPhase, (x, y): (i32, i32)) {
        self.send([Input::Pointer(Pointer { id, phase, x, y, is_touch: true })]);
    }

    pub fn touch(&mut self, place: (i32, i32)) {
        self.finger(1, PointerPhase::Down, place);
        self.finger(1, PointerPhase::Up, place);
    }

    /// Walks the focus down to `label`.
    pub fn focus(&mut self, label: &str) {
        for _ in 0..40 {
            if self.app.status().contains(&format!(". {label}")) {
                return;
            }
            self.tap("ArrowDown");
        }
        panic!("the focus never reaches {label}");
    }

    pub fn picture(&self) -> Picture {
        let mut picture = Picture::default();
        self.app.draw(&mut picture);
        picture
    }

    /// Makes a frame, its picture and the page's text, and checks only that they can be made.
    pub fn look(&mut self) {
        self.send([]);
        let _ = (self.picture(), self.app.status(), self.app.board());
    }

    pub fn click_at(&mut self, x: i32, y: i32) {
        self.point(PointerPhase::Down, x, y);
        self.point(PointerPhase::Up, x, y);
    }

    /// It scrolls down to one that is out of sight.
    pub fn click(&mut self, text: &str) {
        let bottom = self.app.context.metrics.safe.bottom();
        for _ in 0..40 {
            if self.find(text).is_none_or(|rect| rect.y >= bottom) {
                self.send([Input::Wheel(100)]);
            }
        }
        let rect = self.find(text).unwrap_or_else(|| panic!("no {text} in {:?}", self.written()));
        self.click_at(rect.x, rect.y);
    }

    /// Every line of text that can be seen.
    pub fn lines(&self) -> Vec<Line> {
        let mut picture = Picture::default();
        let mut painter = self.app.painter(&mut picture);
        self.app.paint(&mut painter);
        painter.written.into_iter().filter(|line| !line.text.is_empty()).collect()
    }

    pub fn written(&self) -> Vec<(String, Rect)> {
        self.lines().into_iter().map(|line| (line.text, line.rect)).collect()
    }

    /// The system's language changes.
    pub fn speak(&mut self, tag: &str) {
        let languages = tag.to_owned();
        self.send([Input::Preferences(Preferences {
            languages,
            ..self.app.context.preferences.clone()
        })]);
    }

    pub fn find(&self, text: &str) -> Option<Rect> {
        self.written().into_iter().find(|(line, _)| line == text).map(|(_, rect)| rect)
    }

    #[track_caller]
    pub fn expect(&self, words: &str) {
        assert!(self.app.status().contains(words), "no {words:?} in {:?}", self.app.status());
    }

    /// The leftmost column of the falling piece.
    pub fn column(&self) -> Option<usize> {
        self.app.board().lines().filter_map(|row| row.find(char::is_lowercase)).min()
    }

    pub fn lose(&mut self) {
        for _ in 0..1000 {
            if self.app.status().contains("Game over") {
                return;
            }
            let before = self.app.board();
            self.tap("Space");
            if (self.column().is_none() || self.app.board() == before)
                && !self.app.status().contains("Game over")
            {
                self.wait(200.0);
            }
        }
        panic!("the game does not end");
    }

    /// Plays one Tetris piece tidily, knowing only the page's board.
    pub fn place_tetris_piece(&mut self) {
        let board = self.app.board();
        let kind =
            board.chars().find(char::is_ascii_lowercase).and_then(Kind::from_letter).unwrap();
        let stack = board.replace(|letter: char| letter.is_lowercase(), ".");
        let field = Field::from_rows(&stack.lines().collect::<Vec<_>>()).unwrap();
        let moves = (0..4).flat_map(|turns| (-5..=5_i32).map(move |shift| (turns, shift)));
        let cost = |&(turns, shift): &(usize, i32)| {
            let piece = (0..turns)
                .fold(Piece::spawn(kind), |piece, _| piece.turned(Turn::Clockwise))
                .moved(shift, 0);
            if field.fits(piece) {
                untidiness(field.clone(), field.landing(piece))
            } else {
                i32::MAX
            }
        };
        let (turns, shift) = moves.min_by_key(cost).unwrap();
        let side = if shift < 0 { "KeyA " } else { "KeyD " };
        self.tap(&("KeyW ".repeat(turns) + &side.repeat(shift.unsigned_abs() as usize) + "Space"));
    }

    /// Plays the Tetris game on screen to its end, a piece every `milliseconds`.
    pub fn finish_tetris(&mut self, milliseconds: f64) {
        while self.column().is_some() {
            self.place_tetris_piece();
            self.wait(milliseconds);
        }
        self.wait(1000.0);
    }

    /// The stack, with no falling piece.
    pub fn stack(&self) -> String {
        self.app.board().replace(char::is_lowercase, ".")
    }

    pub fn copied_link(&mut self) -> String {
        let copied =
            |request| if let Request::CopyLink(link) = request { Some(link) } else { None };
        self.take_requests().into_iter().filter_map(copied).next_back().expect("no link was copied")
    }

    pub fn win_marathon(&mut self) {
        self.start("tetris/marathon?seed=1");
        while !self.app.status().contains("You win") {
            self.place_tetris_piece();
        }
    }
}

fn untidiness(mut field: Field, piece: Piece) -> i32 {
    field.place(piece);
    field.clear_full_rows();
    let mut cost = piece.bottom();
    for (x, y) in (0..=10).flat_map(|x| (0..20).map(move |y| (x, y))) {
        let differs = |dx, dy| i32::from(field.is_free(x, y) != field.is_free(x + dx, y + dy));
        cost += differs(-1, 0) + 4 * differs(0, -1);
    }
    cost
}
