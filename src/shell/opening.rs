//! What a route, a link or text from outside opens.

use super::context::Context;
use super::effects::Effects;
use super::game::{Game, Games, Opened, game_of};
use super::importing;
use super::room::{Entrance, LiveScreen, OpenRoom};
use super::route::Route;
use super::screen::Screen;
use super::session::Session;
use crate::formats::fumen;
use crate::formats::link::{Code, Link, LinkError, Parts};
use crate::text::text;

/// Makes the pages that are no game's own.
pub type OpenPage = fn(&Route, Games, &Context) -> Option<Box<dyn Screen>>;

pub enum Arrival {
    Page(Box<dyn Screen>),
    Match(Box<Session>),
    Room(Box<dyn LiveScreen>),
}

#[derive(Clone, Copy)]
pub struct Opener {
    pub games: Games,
    pub open_page: OpenPage,
    pub open_room: OpenRoom,
}

impl Opener {
    /// What can't be opened gets a notice.
    pub(super) fn open(
        self,
        route: &Route,
        context: &mut Context,
        effects: &mut Effects,
    ) -> Option<Arrival> {
        match route {
            Route::Link(link) | Route::Room(link, _)
                if Parts::of(link).is_ok_and(|it| it.is_live()) =>
            {
                match (self.open_room)(route, context).map_err(|cause| effects.warn(cause)).ok()? {
                    Entrance::Room(room) => Some(Arrival::Room(room)),
                    Entrance::Page(page) => Some(Arrival::Page(page)),
                }
            }
            Route::Link(link) => self
                .open_link(link, context, effects)
                .inspect_err(|cause| effects.warn(text!("bad-link", cause = cause.to_string())))
                .ok()?,
            Route::Text(text) => self.open_text(text, context, effects),
            Route::Save(id) => Session::load(self.games, *id, context)
                .inspect_err(|cause| {
                    effects.warn(text!("cant-open-game", cause = cause.to_string()))
                })
                .ok()
                .map(|session| Arrival::Match(Box::new(session))),
            Route::Page(game, data) => {
                game_of(self.games, game)?.open_page(data, context).map(Arrival::Page)
            }
            Route::TooLarge => {
                effects.warn(text!("too-large-to-keep"));
                None
            }
            _ => (self.open_page)(route, self.games, context).map(Arrival::Page),
        }
    }

    fn open_link(
        self,
        link: &str,
        context: &mut Context,
        effects: &mut Effects,
    ) -> Result<Option<Arrival>, LinkError> {
        let game = match game_of(self.games, &Parts::of(link)?.game) {
            Some(game) => Some(game),
            None => match link.parse()? {
                Link::Games => return Ok(self.open(&Route::Games, context, effects)),
                Link::Today => return Ok(self.open(&Route::Today, context, effects)),
                Link::Drills => return Ok(self.open(&Route::Drills, context, effects)),
                other => other.game().and_then(|name| game_of(self.games, name)),
            },
        };
        let Some(game) = game else { return Ok(None) };
        if let Some(id) = game.resumes(link, context)
            && let Some(Arrival::Match(mut session)) = self.open(&Route::Save(id), context, effects)
        {
            session.play.follow_link(link, context);
            return Ok(Some(Arrival::Match(session)));
        }
        Ok(Some(arrive(game, game.open(link, context)?, context)))
    }

    fn open_text(
        self,
        text: &str,
        context: &mut Context,
        effects: &mut Effects,
    ) -> Option<Arrival> {
        if text.contains('\0') {
            effects.warn(text!("not-text"));
            return None;
        }
        if importing::is_meant(text) {
            importing::import(text, context, effects);
            return None;
        }
        let line = text.trim_start_matches('\u{feff}').trim();
        if let Some(code) = Code::read(line) {
            return self.open(&Route::Link(format!("room/{code}")), context, effects);
        }
        // A PGN may have a link among its tags.
        let is_link = !line.contains("\"]")
            && Parts::of(line).is_ok_and(|parts| {
                ["games", "room", "drills", "today"].contains(&parts.game.as_str())
                    || game_of(self.games, &parts.game).is_some()
            });
        let read =
            || self.games.iter().find_map(|&game| Some((game, game.open_text(text, context)?)));
        match if is_link { None } else { read() } {
            Some((game, Ok(opened))) => return Some(arrive(game, opened, context)),
            Some((_, Err(cause))) => effects.warn(text!("cant-open", cause = cause.to_string())),
            None if is_link || fumen::is_meant(line) => {
                return self.open(&Route::Link(line.to_owned()), context, effects);
            }
            None => effects.warn(text!("unknown-text")),
        }
        None
    }
}

fn arrive(game: &'static dyn Game, opened: Opened, context: &mut Context) -> Arrival {
    match opened {
        Opened::Page(page) => Arrival::Page(page),
        Opened::Match(play) => Arrival::Match(Box::new(Session::begin(game, play, context))),
    }
}
