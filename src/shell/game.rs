//! What a game gives the shell: one [`Game`] that opens and restores its [`Match`]es.

use std::error::Error;

use super::achievement::Achievement;
use super::context::Context;
use super::dialog::{Choice, Dialog};
use super::effects::Effects;
use super::listing::Listing;
use super::route::Route;
use super::screen::Screen;
use crate::audio::{Music, Tune};
use crate::formats::link::LinkError;
use crate::platform::{Input, TextField};
use crate::rules::play::Replay;
use crate::rules::tetris::Totals;
use crate::store::{Damage, Finished, Save, SaveHead, SaveId, Settings, Verdict, id_of};
use crate::ui::keys::Tool;
use crate::ui::scenery::{Mood, Scene};
use crate::ui::{Painter, Rect, TopBar};

pub type Games = &'static [&'static dyn Game];

pub trait Game {
    fn listing(&self) -> &'static Listing;

    /// A new match, or a page, for one of its links.
    fn open(&self, link: &str, context: &Context) -> Result<Opened, LinkError>;

    /// The unfinished game that `link` leads back to.
    fn resumes(&self, link: &str, context: &Context) -> Option<SaveId>;

    /// The match exactly as it was saved.
    fn restore(&self, save: &Save, context: &Context) -> Result<Box<dyn Match>, Damage>;

    /// The table of high scores that `link` plays for.
    fn table(&self, _link: &str) -> Option<String> {
        None
    }

    /// Opens pasted text or a file, if it is meant for this game.
    fn open_text(&self, _text: &str, _context: &Context) -> Option<Result<Opened, Box<dyn Error>>> {
        None
    }

    /// What sets `table` apart from its mode's usual one, by options that only this game has.
    fn variant(&self, _table: &str, _settings: &Settings) -> String {
        String::new()
    }

    /// What stands beside the name of one of its modes, in place of the best result.
    fn note(&self, _mode: &str, _context: &Context) -> Option<String> {
        None
    }

    /// In the order that play goes through them. Its pages have the first.
    fn scenes(&self) -> &'static [Scene] {
        &[Scene::Arcade]
    }

    fn achievements(&self) -> &'static [Achievement] {
        &[]
    }

    /// The results that earn bronze, silver and gold in `table`.
    fn medals(&self, _table: &str) -> Option<[u64; 3]> {
        None
    }

    /// Whether that level of the computer plays perfectly.
    fn is_unbeatable(&self, _level: u32) -> bool {
        false
    }

    /// The link of the lesson that a newcomer is offered.
    fn first_lesson(&self) -> Option<&'static str> {
        None
    }

    /// Where the menu's choice of `link` leads.
    fn route(&self, link: String) -> Route {
        Route::Link(link)
    }

    /// Those of its own pages that its menu offers: the id of each one's title, and its data.
    fn pages(&self) -> &'static [(&'static str, &'static str)] {
        &[]
    }

    /// One of the pages that it names in a [`Route::Page`].
    fn open_page(&self, _data: &str, _context: &Context) -> Option<Box<dyn Screen>> {
        None
    }

    /// What plays in its tile of the menu, in place of a poster.
    fn demo(&self, _context: &Context) -> Option<Box<dyn Demo>> {
        None
    }
}

/// The game of `GAME` or `GAME/MODE`.
pub fn game_of(games: Games, link: &str) -> Option<&'static dyn Game> {
    games.iter().copied().find(|game| link.split('/').next() == Some(game.listing().name))
}

/// The title of `GAME/MODE`, whatever options follow it.
pub fn title_of(games: Games, link: &str) -> String {
    let mode = link.split(['/', '?']).nth(1).unwrap_or_default();
    game_of(games, link).map_or_else(|| link.to_owned(), |game| game.listing().mode_title(mode))
}

pub enum Opened {
    Match(Box<dyn Match>),
    Page(Box<dyn Screen>),
}

pub trait Demo {
    fn advance(&mut self, now: f64);
    fn is_playing(&self) -> bool;
    fn draw(&self, painter: &mut Painter, area: Rect);
}

/// What a restart would cost.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stake {
    Nothing,
    /// So little that a key restarts at once. A thumb slips more easily, and is asked.
    Little,
    Game,
}

/// How a match stands.
pub struct Facts {
    /// The mode's name in links.
    pub mode: &'static str,
    /// Whether a person has made a move.
    pub is_begun: bool,
    pub is_over: bool,
    /// Whether it belongs in the list of unfinished games.
    pub is_unfinished: bool,
    /// Whether time counts, so that it pauses when it is left and comes back paused.
    pub is_timed: bool,
    pub has_undo: bool,
    pub stake: Stake,
    /// The tool whose own page covers it.
    pub panel: Option<Tool>,
    /// How long the end is left in sight before the result comes.
    pub result_delay_ms: f64,
}

/// What is to be recorded of a match, as it stands.
#[derive(Default)]
pub struct Outcome<'a> {
    /// The tally's name, and how it went for the first player.
    pub tally: Option<(String, Verdict)>,
    pub recording: Option<(Finished, &'a Replay)>,
    /// Whether the recording's entry is for the high scores.
    pub is_scored: bool,
    /// The day whose Daily it is.
    pub daily: Option<i64>,
}

/// One game being played. Its session gives it a top bar, a pause, a result and saving.
pub trait Match {
    fn facts(&self) -> Facts;

    /// The `key` and `record_until` of its saves.
    fn head(&self) -> SaveHead {
        SaveHead { key: id_of(&self.link()), ..SaveHead::default() }
    }

    /// For the address.
    fn link(&self) -> String;

    /// What its result passes on to a friend.
    fn share_link(&self) -> String {
        self.link()
    }

    /// The lines to add to its log, if it is time to save. That is always so at the start, and
    /// whenever it `is_stopping` with anything unsaved.
    fn take_log(&mut self, is_stopping: bool) -> Option<String>;

    /// What the player has added to their totals since they were last taken, and whether in versus.
    fn take_totals(&mut self, _is_stopping: bool) -> Option<(Totals, bool)> {
        None
    }

    /// Whether a game with no end has grown so long that it goes on in a new record, by a restart.
    fn is_spent(&self) -> bool {
        false
    }

    /// See [`SaveHead::state`].
    fn state(&self) -> String {
        String::new()
    }

    /// It has just been resumed by this link.
    fn follow_link(&mut self, _link: &str, _context: &Context) {}

    fn outcome(&self, _context: &Context) -> Outcome<'_> {
        Outcome::default()
    }

    /// Whether its outcome is tallied apart for the help that it had. Such a one takes the place of
    /// a worse end that was counted earlier.
    fn is_helped(&self) -> bool {
        false
    }

    /// The next match, or `None` if it restarts in place and can undo that.
    fn restart(&mut self, context: &Context) -> Option<Box<dyn Match>>;

    /// It runs unless it is paused, over or covered.
    fn set_running(&mut self, is_running: bool, context: &Context);

    /// Lets time pass until `context.now`, and turns what has happened into sound and motion.
    fn advance(&mut self, context: &Context, effects: &mut Effects);

    /// Does one frame's share of long work.
    fn think(&mut self, _context: &Context, _effects: &mut Effects) {}

    /// Sees every input, also under a dialog. Says whether it is a press that a player who had not
    /// noticed the end would make, and that the result must not take for a choice.
    fn watch(&mut self, input: &Input, context: &Context) -> bool;

    /// An input in play or on its panel. With no choice, the session looks for its own keys.
    fn handle(&mut self, input: &Input, context: &Context, effects: &mut Effects)
    -> Option<Choice>;

    /// Acts on a choice of its own, and says whether play goes on.
    fn choose(&mut self, choice: Choice, context: &Context, effects: &mut Effects) -> bool;

    /// What to ask before `choice`, and the answer that confirms it.
    fn question(&self, _choice: Choice) -> Option<(&'static str, &'static str)> {
        None
    }

    fn close_panel(&mut self) {}

    /// Whether even the key for mute is its own just now.
    fn takes_every_key(&self) -> bool {
        false
    }

    /// The text that is being typed, if it may be in any script.
    fn text_field(&self, _context: &Context) -> Option<TextField> {
        None
    }

    /// The language has changed, so any words that it keeps are out of date.
    fn reword(&mut self, _context: &Context) {}

    /// Takes in pasted text, if it has a use for any.
    fn paste(&mut self, _text: &str, _effects: &mut Effects) -> bool {
        false
    }

    /// Its own part of the pause.
    fn paused(&self) -> Dialog;

    /// Its own part of the result.
    fn result(&self, head: &SaveHead, context: &Context) -> Dialog;

    fn top_bar(&self, context: &Context) -> TopBar {
        TopBar::new(context.metrics)
    }

    fn draw(&self, painter: &mut Painter, context: &Context);

    /// For `#status`. While it is not running, a dialog's words follow.
    fn describe(&self, context: &Context) -> String;

    /// For `#board`, and for its picture in the list.
    fn board(&self) -> String;

    /// How far it has come, in a few words.
    fn progress(&self) -> String;

    fn mood(&self) -> Mood {
        Mood::default()
    }

    /// While it runs. `tunes` are its game's.
    fn music(&self, tunes: &[Tune]) -> Music {
        tunes.first().copied().map_or(Music::Off, Music::Playing)
    }

    /// Whether the next frame would differ from this one with no input.
    fn is_moving(&self, context: &Context) -> bool;

    /// For a match that moves in steps, the time of the next one.
    fn still_until(&self) -> f64 {
        0.0
    }
}
