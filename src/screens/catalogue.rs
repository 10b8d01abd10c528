//! The games, as the menu lists them. The menu starts each by building its link.

use std::ops::RangeInclusive;

use super::help::Lesson;
use super::{Context, Screen, puyo, tetris};
use crate::audio::Tune;
use crate::formats::link::Link;
use crate::rules::Button;
use crate::ui::{Painter, Rect};

pub const GAMES: [&Listing; 2] = [&tetris::LISTING, &puyo::LISTING];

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
    pub tune: Tune,
    pub buttons: &'static [Button],
    /// What its high scores count, beside points.
    pub count: &'static str,
}

pub struct ModeListing {
    pub name: &'static str,
    pub title: &'static str,
    pub summary: &'static str,
    pub keeps_scores: bool,
}

/// A link's option, as a stepper under the last of the modes that it is for.
pub struct Dial {
    pub label: &'static str,
    pub option: &'static str,
    pub modes: &'static [&'static str],
    pub range: RangeInclusive<u32>,
    pub usual: u32,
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

/// The screen that plays `link`, unless it asks for the menu.
pub(super) fn open(link: Link, context: &Context) -> Option<Box<dyn Screen>> {
    match link {
        Link::Menu => None,
        Link::Chess(_) | Link::TicTacToe(_) => None,
        Link::Tetris(start) => Some(tetris::open(start, context)),
        Link::Puyo(start) => Some(puyo::open(start, context)),
    }
}
