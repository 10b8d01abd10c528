//! The entry point: joins the screens to the window, the clock and the page.

use std::ops::ControlFlow;
use std::process::ExitCode;

use crate::audio::Audio;
use crate::platform::{self, Graphics, Input, InputSource, Picture, TimedInput};
use crate::shell::{self, App, Opener, Request, Site};
use crate::store::Store;
use crate::text::text;
use crate::ui::Metrics;
use crate::{audio, cli, games, pages};

/// Reads the arguments. Runs a command if they name one, or else opens the window and runs `play`.
pub fn launch<Play>(play: fn(Arcade) -> Play) -> ExitCode
where
    Play: Future<Output = ()> + 'static,
{
    if platform::serve_if_worker(shell::new_worker, audio::new_band) {
        return ExitCode::SUCCESS;
    }
    let opening = match platform::arguments().map(cli::run) {
        Some(ControlFlow::Break(status)) => return status,
        Some(ControlFlow::Continue(opening)) => opening,
        None => None,
    };
    platform::open_window(async move { play(Arcade::new(opening)).await });
    ExitCode::SUCCESS
}

/// The running arcade. Each frame reads input, updates and draws, in that order.
pub struct Arcade {
    app: App,
    source: InputSource,
    now: f64,
    inputs: Vec<TimedInput>,
    audio: Audio,
    graphics: Graphics,
    picture: Picture,
    status: PageText,
    board: PageText,
}

impl Arcade {
    /// `opening` is the link or file that the command line named.
    fn new(opening: Option<Input>) -> Arcade {
        let store = Store::open(platform::open_storage());
        if store.settings().full_screen {
            platform::set_full_screen(true);
        }
        let app = App::new(
            Opener { games: games::GAMES, open_page: pages::open, open_room: games::open_room },
            store,
            Site::read(),
            Metrics::of(platform::viewport()),
            platform::preferences(),
        );
        let inputs = Vec::from_iter(opening.map(|input| TimedInput { time: 0.0, input }));
        Arcade {
            source: InputSource::new(),
            now: 0.0,
            inputs,
            audio: Audio::new(),
            graphics: Graphics::new(app.texture()),
            picture: Picture::default(),
            status: PageText { element: "status", shown: String::new() },
            board: PageText { element: "board", shown: String::new() },
            app,
        }
    }

    /// Collects what the player did since the last frame.
    pub fn read_input(&mut self) {
        let (now, inputs) = self.source.poll();
        self.now = now;
        self.inputs.extend(inputs);
    }

    /// Brings the game up to now, acting on each input at its own time, and sounds it.
    pub fn update(&mut self) {
        self.app.update(self.now, &self.inputs, Metrics::of(platform::viewport()));

        for request in self.app.take_requests() {
            match request {
                Request::Copy(text) => self.source.copy(&text, false),
                Request::ShowText { advice, text } => {
                    platform::show_text(advice, &text, text!("done"))
                }
                Request::Socket(order) => shell::obey(order, &mut self.source.sockets),
                Request::KeepAwake(is_on) => self.source.keep_awake(is_on),
                Request::ToWorker(orders) => self.source.worker.send(orders, shell::new_worker),
                Request::Language(tag) => platform::set_language(tag),
                Request::Field(field) => self.source.show_field(field),
                Request::Vibrate => platform::vibrate(),
                Request::ClaimControl(is_claimed) => self.source.claim_control(is_claimed),
                Request::Paste => self.source.request_paste(),
                Request::OpenFile => self.source.request_file(),
                Request::FullScreen(is_on) => platform::set_full_screen(is_on),
                Request::ShowPath { path, link } => platform::show_path(&path, &link),
                Request::Persist => platform::ask_to_persist(),
                Request::CopyLink(link) => {
                    self.source.copy(&self.app.context.site.address_of(&link), true)
                }
                Request::Save { name, text } => self.source.save_file(&name, &text),
            }
        }
        self.audio.play(self.app.take_cues());
    }

    /// Shows the game on the screen and in the page's text.
    pub fn draw(&mut self) {
        self.app.draw(&mut self.picture);
        self.graphics.draw(&self.picture);
        self.inputs.clear();
        if platform::HAS_PAGE {
            self.status.show(self.app.status());
            self.board.show(self.app.board());
        }
        if self.audio.is_preparing() {
            platform::request_frame(0.0);
        } else if self.app.is_moving() {
            platform::request_frame(self.app.still_for());
        }
    }
}

/// An element that is rewritten only when it changes, or a screen reader would never stop.
struct PageText {
    element: &'static str,
    shown: String,
}

impl PageText {
    fn show(&mut self, text: String) {
        if text != self.shown {
            platform::show_page_text(self.element, &text);
            self.shown = text;
        }
    }
}
