//! Puyo on screen.

mod animation;
mod coach;
mod field_picture;
mod listing;
mod practice;
mod review;
mod side_view;
mod view;
mod wording;

use std::error::Error;

pub(super) use animation::Animation;

use super::falling::{self, Origin, Views};
use super::trophies;
use crate::bots::review::puyo::Dropped;
use crate::formats::link::{Link, LinkError, PuyoLink, table_of};
use crate::formats::puyo;
use crate::rules::puyo::Mode;
use crate::shell::{Achievement, Context, Game, Listing, Match, Opened, Screen};
use crate::store::{Damage, Save, SaveId};
use crate::ui::scenery::Scene;
use practice::Practice;

pub struct Puyo(pub Views);

impl Game for Puyo {
    fn listing(&self) -> &'static Listing {
        &listing::LISTING
    }

    fn scenes(&self) -> &'static [Scene] {
        &[
            Scene::Jelly,
            Scene::Forest,
            Scene::Deep,
            Scene::Dusk,
            Scene::Aurora,
            Scene::City,
            Scene::Orbit,
            Scene::Volcano,
        ]
    }

    fn achievements(&self) -> &'static [Achievement] {
        trophies::PUYO
    }

    fn medals(&self, table: &str) -> Option<[u64; 3]> {
        trophies::medals(table)
    }

    fn open(&self, link: &str, context: &Context) -> Result<Opened, LinkError> {
        Ok(match link.parse()? {
            Link::Puyo(link) if link.mode == Mode::Practice => {
                Opened::Match(Box::new(Practice::begin(link, context)))
            }
            Link::Puyo(link) => falling::begin(Origin::Start(link.setup()), self.0, context),
            Link::Replay(purpose, replay) => {
                falling::open_replay(purpose, *replay, self.0, context)
            }
            Link::Coach(link) => return coach::COACH.open(link, context),
            _ => unreachable!("the shell sends each link to its own game"),
        })
    }

    fn resumes(&self, link: &str, context: &Context) -> Option<SaveId> {
        match link.parse() {
            Ok(Link::Puyo(link)) if link.mode == Mode::Practice => {
                context.store.unfinished_with(link.practice_key()).map(|head| head.id)
            }
            _ => falling::resumes(link, context),
        }
    }

    fn restore(&self, save: &Save, context: &Context) -> Result<Box<dyn Match>, Damage> {
        if let Some(restored) = coach::COACH.restore(save, context) {
            return restored;
        }
        match save.head.mode.as_str() {
            "puyo/practice" => Ok(Box::new(Practice::restore(save)?)),
            _ => falling::restore(save, self.0, context),
        }
    }

    fn table(&self, link: &str) -> Option<String> {
        Some(table_of(Origin::of_link(link)?.setup()))
    }

    fn note(&self, mode: &str, context: &Context) -> Option<String> {
        coach::COACH.note(mode, context)
    }

    fn open_text(&self, text: &str, context: &Context) -> Option<Result<Opened, Box<dyn Error>>> {
        if !puyo::is_meant(text) {
            return falling::open_text(text, "puyo", self.0, context);
        }
        let practice = |field| {
            let mut link = PuyoLink::new(Mode::Practice);
            link.field = Some(field);
            Opened::Match(Box::new(Practice::begin(link, context)))
        };
        Some(puyo::read_field(text).map(practice).map_err(Into::into))
    }

    fn open_page(&self, data: &str, context: &Context) -> Option<Box<dyn Screen>> {
        falling::open_figures(data, context)
            .or_else(|| falling::open_review(data, Dropped::of, self.0, context))
    }
}
