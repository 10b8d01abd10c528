//! The names by which screens open each other, and by which a reload opens them again.

use serde::{Deserialize, Serialize};

use crate::store::SaveId;
use crate::ui::keys::Tool;

/// A `String` that is not explained is a game's name.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub enum Route {
    Home,
    Modes(String),
    Help(String),
    Seed,
    /// The player's name in rooms.
    Name,
    /// A room's code, to be typed.
    Code,
    Brokers,
    /// That game's list of the games on a board that were played in rooms.
    PastGames(String),
    /// The unfinished games.
    Games,
    Drills,
    Today,
    Trophies,
    Ladder(String),
    /// The table whose name starts with this.
    Scores(String),
    Settings(Option<String>),
    Keys,
    Gamepad,
    /// For the gamepad of this name.
    PadSetup(String),
    TouchButtons,
    Handling,
    /// Those beside the field.
    Figures,
    /// The name to save the custom game under.
    CustomName,
    /// The question whether to take an imported file's settings.
    OfferedSettings,
    /// A link. It resumes the unfinished game that it began.
    Link(String),
    /// Text as it is pasted or dropped. Unless it is a game's link, it never resumes a game.
    Text(String),
    /// One of a game's own pages, with whatever that game needs to open it.
    Page(String, String),
    Save(SaveId),
    /// The room of a link whose brokers the player has accepted, with the id of their ticket if
    /// they have one.
    Room(String, Option<String>),
    /// One of the room's own pages.
    InRoom(String),
    /// The page of this tool, within a match.
    Panel(Tool),
    /// A screen that holds too much for the browser's history.
    TooLarge,
}

impl Route {
    const MAX_BYTES: usize = 1 << 20;

    /// As the browser's history holds it.
    pub fn for_history(&self) -> Route {
        match self {
            Route::Text(text) | Route::Page(_, text) if text.len() > Route::MAX_BYTES => {
                Route::TooLarge
            }
            _ => self.clone(),
        }
    }
}
