//! Chess on screen.

mod analysis;
mod arrows;
mod board;
mod board_view;
mod coach;
mod flourish;
mod hand;
mod layout;
mod listing;
mod live;
mod panel_view;
mod picker;
mod review;
mod screen;
mod session;
mod share;
mod wording;

use std::error::Error;

use super::trophies;
use crate::formats::chess_text::ChessText;
use crate::formats::link::{ANALYSIS, Link, LinkError};
use crate::shell::{Achievement, Context, Game, Listing, Match, Opened, Screen};
use crate::store::{Damage, Save, SaveId, Settings, id_of};
use crate::text::text;
use crate::ui::scenery::Scene;
use analysis::AnalysisScreen;
pub use live::LiveChess;
use screen::ChessScreen;
use session::{ChessSession, HELPED_TABLE};

pub struct Chess;

impl Game for Chess {
    fn listing(&self) -> &'static Listing {
        &listing::LISTING
    }

    fn scenes(&self) -> &'static [Scene] {
        &[Scene::Hall]
    }

    fn achievements(&self) -> &'static [Achievement] {
        trophies::CHESS
    }

    fn open(&self, link: &str, context: &Context) -> Result<Opened, LinkError> {
        Ok(Opened::Match(match link.parse()? {
            Link::Chess(link) => Box::new(ChessScreen::new(ChessSession::begin(link))),
            Link::Analysis(link) => Box::new(AnalysisScreen::begin(&link)),
            Link::Coach(link) => return coach::COACH.open(link, context),
            _ => unreachable!("the shell sends each link to its own game"),
        }))
    }

    /// A link with moves leads only to a game that has those moves, or to an earlier turn of it.
    fn resumes(&self, link: &str, context: &Context) -> Option<SaveId> {
        let (link, store) = match link.parse().ok()? {
            Link::Chess(link) => (link, &context.store),
            Link::Analysis(link) => return analysis::resumed_by(&link, &context.store),
            _ => return None,
        };
        if link.game.as_ref().is_none_or(|game| game.moves().is_empty() && game.ending().is_none())
        {
            return store.unfinished_with(id_of(&link.write())).map(|head| head.id);
        }
        let mode = format!("chess/{}", link.mode.name());
        let lacking = store.unfinished().filter(|head| head.mode == mode).filter_map(|head| {
            let session = ChessSession::restore(&store.open_save(head.id).ok()?.save).ok()?;
            Some((session.steps_to(&link)?.len(), head.id))
        });
        lacking.min_by_key(|(steps, _)| *steps).map(|(_, id)| id)
    }

    fn restore(&self, save: &Save, context: &Context) -> Result<Box<dyn Match>, Damage> {
        if let Some(restored) = coach::COACH.restore(save, context) {
            return restored;
        }
        if save.head.mode.ends_with(ANALYSIS) {
            return Ok(Box::new(AnalysisScreen::restore(save)?));
        }
        Ok(Box::new(ChessScreen::new(ChessSession::restore(save)?)))
    }

    fn variant(&self, table: &str, _settings: &Settings) -> String {
        if table == HELPED_TABLE { text!("table-with-help") } else { "" }.to_owned()
    }

    fn note(&self, mode: &str, context: &Context) -> Option<String> {
        coach::COACH.note(mode, context)
    }

    /// A FEN, a PGN game or a list to pick one from.
    fn open_text(&self, text: &str, _context: &Context) -> Option<Result<Opened, Box<dyn Error>>> {
        Some(Ok(match ChessText::is_meant(text).then(|| ChessText::read(text))? {
            Ok(ChessText::One(record)) => {
                Opened::Match(Box::new(ChessScreen::new(ChessSession::of_record(*record))))
            }
            Ok(ChessText::Many(games)) => {
                Opened::Page(Box::new(picker::Picker::new(text.to_owned(), games)))
            }
            Err(error) => return Some(Err(error.into())),
        }))
    }

    fn open_page(&self, data: &str, _context: &Context) -> Option<Box<dyn Screen>> {
        review::open(data).or_else(|| share::open(data))
    }
}
