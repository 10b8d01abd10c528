//! Tetris on screen.

mod animation;
mod coach;
mod custom;
mod demo;
mod effects;
mod layout;
mod listing;
mod panel;
mod practice;
mod progress;
mod review;
mod sounds;
mod view;
mod wording;

use std::error::Error;

pub(super) use animation::Animation;

use super::falling::{self, Origin, Views, rule_words};
use super::trophies;
use crate::bots::review::tetris::Placed;
use crate::formats::link::{CoachLink, Link, LinkError, Topic, table_of};
use crate::rules::tetris::Mode;
use crate::shell::{Achievement, Context, Demo, Game, Listing, Match, Opened, Route, Screen};
use crate::store::{Damage, Save, SaveId, Settings};
use crate::ui::scenery::Scene;
use practice::Practice;

pub struct Tetris(pub Views);

impl Game for Tetris {
    fn listing(&self) -> &'static Listing {
        &listing::LISTING
    }

    fn scenes(&self) -> &'static [Scene] {
        &[
            Scene::Dusk,
            Scene::City,
            Scene::Deep,
            Scene::Aurora,
            Scene::Grid,
            Scene::Forest,
            Scene::Volcano,
            Scene::Orbit,
        ]
    }

    fn achievements(&self) -> &'static [Achievement] {
        trophies::TETRIS
    }

    fn medals(&self, table: &str) -> Option<[u64; 3]> {
        trophies::medals(table)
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
            Link::Coach(CoachLink { topic: Topic::Openers { opener: None, seed }, .. }) => {
                Opened::Page(Box::new(coach::OpenerPage::new(
                    seed.unwrap_or_else(|| context.fresh_seed_text()),
                )))
            }
            Link::Coach(link) => return coach::COACH.open(link, context),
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
        if let Some(restored) = coach::COACH.restore(save, context) {
            return restored;
        }
        match save.head.mode.as_str() {
            "tetris/practice" => Ok(Box::new(Practice::restore(save)?)),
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
        falling::open_text(text, "tetris", self.0, context)
    }

    fn variant(&self, table: &str, settings: &Settings) -> String {
        let Ok(Link::Tetris(link)) = table.parse() else { return String::new() };
        let saved =
            settings.customs.iter().find(|(_, saved)| self.table(saved).as_deref() == Some(table));
        saved.map_or_else(|| rule_words::changes(link.mode, &link.rules), |(name, _)| name.clone())
    }

    fn route(&self, link: String) -> Route {
        match link.parse() {
            Ok(Link::Tetris(it)) if it.mode == Mode::Custom => {
                Route::Page("tetris".to_owned(), it.mode.name().to_owned())
            }
            _ => Route::Link(link),
        }
    }

    fn first_lesson(&self) -> Option<&'static str> {
        Some("tetris/learn?lesson=first-steps")
    }

    fn pages(&self) -> &'static [(&'static str, &'static str)] {
        &[("progress", "progress")]
    }

    /// Besides those with names, a game's figures or the review of its replay.
    fn open_page(&self, data: &str, context: &Context) -> Option<Box<dyn Screen>> {
        match data {
            "custom" => Some(Box::new(custom::CustomPage::new(None))),
            _ if data.starts_with("tetris/custom") => {
                Some(Box::new(custom::CustomPage::new(Some(data.to_owned()))))
            }
            "progress" => Some(Box::new(progress::page(context.store.training()))),
            _ => falling::open_figures(data, context)
                .or_else(|| falling::open_review(data, Placed::of, self.0, context)),
        }
    }

    fn demo(&self, context: &Context) -> Option<Box<dyn Demo>> {
        Some(Box::new(demo::BotDemo::new(context)))
    }
}
