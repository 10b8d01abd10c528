//! Tetris on screen.

mod animation;
mod demo;
mod effects;
mod layout;
mod listing;
mod panel;
mod practice;
mod review;
mod sounds;
mod view;
mod wording;

use std::error::Error;

pub(super) use animation::Animation;

use super::falling::{self, Origin, Views};
use crate::formats::link::{Link, LinkError, table_of};
use crate::rules::tetris::Mode;
use crate::shell::{Context, Demo, Game, Listing, Match, Opened, Screen};
use crate::store::{Damage, Save, SaveId};
use practice::Practice;

pub struct Tetris(pub Views);

impl Game for Tetris {
    fn listing(&self) -> &'static Listing {
        &listing::LISTING
    }

    fn open(&self, link: &str, context: &Context) -> Result<Opened, LinkError> {
        Ok(match link.parse()? {
            Link::Tetris(link) if link.mode == Mode::Practice => {
                Opened::Match(Box::new(Practice::begin(link, context)))
            }
            Link::Tetris(link) => falling::begin(Origin::Start(link.setup()), self.0, context),
            Link::Replay(purpose, replay) => {
                falling::open_replay(purpose, *replay, self.0, context)
            }
            _ => unreachable!("the shell sends each link to its own game"),
        })
    }

    fn resumes(&self, link: &str, context: &Context) -> Option<SaveId> {
        match link.parse() {
            Ok(Link::Tetris(link)) if link.mode == Mode::Practice => {
                context.store.unfinished_with(link.practice_key()).map(|head| head.id)
            }
            _ => falling::resumes(link, context),
        }
    }

    fn restore(&self, save: &Save, context: &Context) -> Result<Box<dyn Match>, Damage> {
        match save.head.mode.as_str() {
            "tetris/practice" => Ok(Box::new(Practice::restore(save)?)),
            _ => falling::restore(save, self.0, context),
        }
    }

    fn table(&self, link: &str) -> Option<String> {
        Some(table_of(Origin::of_link(link)?.setup()))
    }

    fn open_text(&self, text: &str, context: &Context) -> Option<Result<Opened, Box<dyn Error>>> {
        falling::open_text(text, "tetris", self.0, context)
    }

    /// Its figures, or else the review of a replay.
    fn open_page(&self, data: &str) -> Option<Box<dyn Screen>> {
        falling::open_figures(data).or_else(|| review::open(data))
    }

    fn demo(&self, context: &Context) -> Option<Box<dyn Demo>> {
        Some(Box::new(demo::BotDemo::new(context)))
    }
}
