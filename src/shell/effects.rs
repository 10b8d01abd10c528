//! What a screen wants done. It changes nothing outside itself.

use super::route::Route;
use crate::audio::Sound;
use crate::net::Order;
use crate::platform::{Input, TextField};
use crate::store::{Finished, Progress, SaveId, Settings};
use crate::ui::{Cursor, Form};

/// What only the window or the page can do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Request {
    Copy(String),
    /// Copies a link, as a whole address if there is one. A phone offers its share sheet instead.
    CopyLink(String),
    Save {
        name: String,
        text: String,
    },
    /// The clipboard's text comes later, as an input.
    Paste,
    /// Lets the player choose a file, which comes later as `Input::File`, like a dropped one.
    OpenFile,
    /// Shows text that can be selected and copied by hand, or with none, a place to paste into.
    ShowText {
        advice: &'static str,
        text: String,
    },
    FullScreen(bool),
    Vibrate,
    /// The text that is being typed, if any.
    Field(Option<TextField>),
    /// The tag of the language that is now spoken.
    Language(&'static str),
    /// Whether keys that are pressed with Ctrl are the game's, and not the system's shortcuts.
    ClaimControl(bool),
    /// Gives the browser the open screens, as JSON, and the link for its address.
    ShowPath {
        path: String,
        link: String,
    },
    /// Asks the browser never to delete what is stored.
    Persist,
    Socket(Order),
    /// Whether frames must go on while the page is hidden.
    KeepAwake(bool),
    /// Orders for the bots.
    ToWorker(Vec<u8>),
}

pub enum Effect {
    /// Opens a screen that leads back to this one.
    Open(Route),
    /// Opens a screen in place of this one.
    Replace(Route),
    Back,
    /// Closes the screens that lie over the room.
    ShowRoom,
    Request(Request),
    /// Tells the player of trouble.
    Warn(String),
    Tell(String),
    /// This notice no longer holds.
    Withdraw(String),
    /// To be told once the platform says that the copy was made.
    TellIfCopied(&'static str),
    ChangeSettings(Box<dyn Fn(&mut Settings)>),
    ChangeProgress(Box<dyn Fn(&mut Progress)>),
    /// The seed of the games that the menu starts. An empty one is new for each.
    SetSeed(String),
    Export,
    /// The player has confirmed it.
    Delete(SaveId),
    DeleteReplay(Finished),
}

#[derive(Default)]
pub struct Effects {
    pub sounds: Vec<Sound>,
    pub(super) list: Vec<Effect>,
}

impl Effects {
    pub fn push(&mut self, effect: Effect) {
        self.list.push(effect);
    }

    pub fn open(&mut self, route: Route) {
        self.push(Effect::Open(route));
    }

    pub fn back(&mut self) {
        self.push(Effect::Back);
    }

    pub fn request(&mut self, request: Request) {
        self.push(Effect::Request(request));
    }

    pub fn warn(&mut self, words: impl Into<String>) {
        self.push(Effect::Warn(words.into()));
    }

    /// Copies something, and says so if that works.
    pub fn copy(&mut self, request: Request, news: &'static str) {
        self.request(request);
        self.push(Effect::TellIfCopied(news));
    }

    pub fn change_settings(&mut self, change: impl Fn(&mut Settings) + 'static) {
        self.push(Effect::ChangeSettings(Box::new(change)));
    }

    pub fn change_progress(&mut self, change: impl Fn(&mut Progress) + 'static) {
        self.push(Effect::ChangeProgress(Box::new(change)));
    }

    /// [`Form::handle`], with its sounds.
    pub fn operate<A: Copy>(
        &mut self,
        form: &Form<A>,
        input: &Input,
        cursor: &mut Cursor,
    ) -> Option<(A, i32)> {
        let focus = cursor.focus();
        let chosen = form.handle(input, cursor);
        if chosen.is_some() {
            self.sounds.push(Sound::MenuChoose);
        } else if cursor.focus() != focus && matches!(input, Input::KeyDown { .. }) {
            self.sounds.push(Sound::MenuMove);
        }
        chosen
    }
}
