//! The games, as the menu lists them. The menu starts each by building its link.

use super::help::Lesson;
use super::play::Origin;
use super::{Context, Screen, chess, play, puyo, tetris, tictactoe};
use crate::audio::Tune;
use crate::formats::link::{Link, LinkError};
use crate::rules::Button;
use crate::rules::play::Mode;
use crate::ui::{Painter, Rect};

pub const GAMES: [&Listing; 4] =
    [&tetris::LISTING, &puyo::LISTING, &chess::LISTING, &tictactoe::LISTING];

pub struct Listing {
    /// Its name in links.
    pub name: &'static str,
    pub title: &'static str,
    pub modes: &'static [ModeListing],
    pub dials: &'static [Dial],
    /// Pictures of it in play, in different shapes.
    pub posters: &'static [&'static str],
    pub lessons: &'static [Lesson],
    /// Draws a poster, or a lesson's picture.
    pub diagram: fn(&mut Painter, &str, Rect),
    pub tune: Option<Tune>,
    /// None, for a board game.
    pub buttons: &'static [Button],
}

pub struct ModeListing {
    pub name: &'static str,
    pub title: &'static str,
    pub summary: &'static str,
    pub records: Records,
}

/// What a mode keeps of its finished games.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Records {
    None,
    /// The ten best, each with this figure beside its points.
    Scores {
        counted: &'static str,
    },
    /// Wins, draws and losses, for each of the computer's levels if there are any.
    Tallies {
        levels: u32,
    },
}

/// A link's option, as a stepper under the last of the modes that it is for.
pub struct Dial {
    pub label: &'static str,
    pub option: &'static str,
    pub modes: &'static [&'static str],
    /// With spaces between them. 0 shows as Off, and a game's name as its title.
    pub values: &'static str,
    /// The index of the value that it starts on.
    pub usual: usize,
}

impl Listing {
    pub fn mode_title(&self, name: &str) -> String {
        let mode = self.modes.iter().find(|mode| mode.name == name);
        format!("{} {}", self.title, mode.map_or(name, |mode| mode.title))
    }

    /// The poster that is nearest to `area` in shape, unless there is hardly room.
    pub fn draw_poster(&self, painter: &mut Painter, area: Rect) {
        let rows = |poster: &str| poster.split_ascii_whitespace().count() as i32;
        let columns =
            |poster: &str| poster.split_ascii_whitespace().next().map_or(1, str::len) as i32;
        let misfit = |poster: &&&str| (rows(poster) * area.w - columns(poster) * area.h).abs();
        if let Some(poster) =
            self.posters.iter().min_by_key(misfit).filter(|_| area.h > 24 * painter.metrics.unit)
        {
            (self.diagram)(painter, poster, area);
        }
    }
}

/// The screen that plays the link `text`, unless it asks for the menu.
pub(super) fn open(
    text: &str,
    context: &mut Context,
) -> Result<Option<Box<dyn Screen>>, LinkError> {
    let link = text.parse()?;
    if !matches!(link, Link::Menu) {
        // So that a reload comes back. A game that is stored under a tidier link then shows that.
        let fragment = text.rsplit('#').next().unwrap_or(text).trim_end_matches(['?', '&']);
        context.show_link(fragment.to_owned());
    }
    Ok(Some(match link {
        Link::Menu => return Ok(None),
        Link::Tetris(start) => tetris::open(start, context),
        Link::Puyo(start) => puyo::open(start, context),
        Link::Chess(start) => chess::open(start, context),
        Link::TicTacToe(start) => tictactoe::open(start, context),
        Link::Replay(purpose, replay) => play::open_replay(purpose, *replay, context),
    }))
}

/// For the link `text`: what its unfinished game is stored under, and its table of high scores.
/// Either may be empty.
pub(super) fn names_of(text: &str, context: &Context) -> (String, String) {
    let origin = match text.parse() {
        Ok(Link::Tetris(start)) => Origin::of(Mode::Tetris(start.mode), &start),
        Ok(Link::Puyo(start)) => Origin::of(Mode::Puyo(start.mode), &start),
        Ok(Link::Chess(start)) => return (chess::link_of(&start), String::new()),
        Ok(Link::TicTacToe(start)) => return (tictactoe::link_of(&start), String::new()),
        _ => return Default::default(),
    };
    (origin.key(context.today()), play::table(origin.setup()))
}

/// The title of `GAME/MODE`, whatever options follow it.
pub(super) fn title_of(link: &str) -> String {
    let (name, mode) =
        link.split('?').next().and_then(|path| path.split_once('/')).unwrap_or_default();
    let game = GAMES.iter().find(|game| game.name == name);
    game.map_or_else(|| link.to_owned(), |game| game.mode_title(mode))
}
