//! The stack of screens, with the menu at the bottom, and beside it the matches that they show.

use std::collections::BTreeMap;

use super::context::Context;
use super::dialog::Choice;
use super::effects::Effects;
use super::game::{Game, game_of};
use super::opening::{Arrival, Opener};
use super::room::LiveScreen;
use super::route::Route;
use super::screen::Screen;
use super::session::Session;

enum Layer {
    Page(Route, Box<dyn Screen>),
    /// The match in this place of the stack.
    Match,
    /// There is one at most.
    Room(Box<dyn LiveScreen>),
}

pub enum Top<Page, Match> {
    Page(Page),
    Match(Match),
}

pub struct Stack {
    pub opener: Opener,
    layers: Vec<Layer>,
    /// By their places in the stack. They all advance, whatever is on top.
    pub matches: BTreeMap<usize, Box<Session>>,
}

impl Stack {
    pub fn new(opener: Opener, context: &Context) -> Stack {
        let home =
            (opener.open_page)(&Route::Home, opener.games, context).expect("there is a menu");
        Stack { opener, layers: vec![Layer::Page(Route::Home, home)], matches: BTreeMap::new() }
    }

    pub fn top(&self) -> Top<&dyn Screen, &Session> {
        let place = self.layers.len() - 1;
        match &self.layers[place] {
            Layer::Page(_, page) => Top::Page(page.as_ref()),
            Layer::Room(room) => Top::Page(room.as_ref()),
            Layer::Match => Top::Match(&self.matches[&place]),
        }
    }

    pub fn top_mut(&mut self) -> Top<&mut dyn Screen, &mut Session> {
        let place = self.layers.len() - 1;
        match &mut self.layers[place] {
            Layer::Page(_, page) => Top::Page(page.as_mut()),
            Layer::Room(room) => Top::Page(room.as_mut()),
            Layer::Match => Top::Match(self.matches.get_mut(&place).expect("it has a layer")),
        }
    }

    /// The place of the room, if there is one.
    pub fn room_place(&self) -> Option<usize> {
        self.layers.iter().position(|layer| matches!(layer, Layer::Room(_)))
    }

    pub fn room(&mut self) -> Option<&mut dyn LiveScreen> {
        let place = self.room_place()?;
        if let Layer::Room(room) = &mut self.layers[place] { Some(room.as_mut()) } else { None }
    }

    pub fn room_on_top(&self) -> Option<&dyn LiveScreen> {
        if let Layer::Room(room) = self.layers.last()? { Some(room.as_ref()) } else { None }
    }

    /// That of the highest screen that has one.
    pub fn game(&self) -> Option<&'static dyn Game> {
        let games = self.opener.games;
        self.layers.iter().enumerate().rev().find_map(|(place, layer)| match layer {
            Layer::Match => Some(self.matches[&place].game()),
            Layer::Page(Route::Modes(name) | Route::Page(name, _) | Route::Link(name), page) => {
                game_of(games, name).or_else(|| game_of(games, page.game()?))
            }
            Layer::Page(_, page) => game_of(games, page.game()?),
            Layer::Room(room) => game_of(games, room.game()?),
        })
    }

    pub fn depth(&self) -> usize {
        self.layers.len()
    }

    pub fn holds_play(&self) -> bool {
        !self.matches.is_empty() || self.room_place().is_some()
    }

    pub fn is_home(&self) -> bool {
        self.layers.len() == 1
    }

    pub fn shows_menu(&self) -> bool {
        matches!(self.layers.last(), Some(Layer::Page(Route::Home | Route::Modes(_), _)))
    }

    pub fn shows_pad_setup(&self) -> bool {
        matches!(self.layers.last(), Some(Layer::Page(Route::PadSetup(_), _)))
    }

    /// The screens from the menu up.
    pub fn path(&self) -> Vec<Route> {
        (0..self.layers.len()).flat_map(|place| self.routes_at(place)).collect()
    }

    /// That of the highest screen that has one.
    pub fn link(&self) -> String {
        let link = |(place, layer): (usize, &Layer)| match layer {
            Layer::Page(_, page) => page.link(),
            Layer::Room(room) => room.link(),
            Layer::Match => Some(self.matches[&place].play.link()),
        };
        self.layers.iter().enumerate().rev().find_map(link).unwrap_or_default()
    }

    /// Says whether `route` opened.
    pub fn open(&mut self, route: Route, context: &mut Context, effects: &mut Effects) -> bool {
        if let (Route::Panel(tool), Top::Match(session)) = (&route, self.top_mut()) {
            session.choose(Choice::Tool(*tool), context, effects);
            return true;
        }
        if let (Route::Link(text) | Route::Text(text), Some(place)) = (&route, self.room_place())
            && self.room().is_some_and(|room| room.is_named_by(text))
        {
            self.truncate(place + 1, context, effects);
            return true;
        }
        self.cover(true, context, effects);
        context.store.refresh();
        let arrival = match &route {
            Route::InRoom(name) => self.room().map(|room| Arrival::Page(room.open_page(name))),
            _ => self.opener.open(&route, context, effects),
        };
        match arrival {
            Some(Arrival::Room(room)) => {
                if let Some(place) = self.room_place() {
                    self.truncate(place, context, effects);
                    self.cover(true, context, effects);
                }
                self.layers.push(Layer::Room(room));
            }
            Some(Arrival::Page(page)) => {
                self.layers.push(Layer::Page(page.own_route().unwrap_or(route), page));
            }
            Some(Arrival::Match(mut session)) => {
                // One window never holds a game twice.
                if let Some((&place, _)) =
                    self.matches.iter().find(|(_, it)| it.id() == session.id())
                {
                    self.truncate(place, context, effects);
                    self.cover(true, context, effects);
                }
                session.is_over_menu = self.shows_menu();
                self.matches.insert(self.layers.len(), session);
                self.layers.push(Layer::Match);
                self.cover(false, context, effects);
            }
            None => {
                self.cover(false, context, effects);
                return false;
            }
        }
        true
    }

    pub fn back(&mut self, context: &mut Context, effects: &mut Effects) {
        self.truncate(self.layers.len() - 1, context, effects);
    }

    /// Closes all but so many screens. The menu always stays.
    pub fn truncate(&mut self, kept: usize, context: &mut Context, effects: &mut Effects) {
        if kept.max(1) < self.layers.len() {
            self.cover(true, context, effects);
            for layer in self.layers.drain(kept.max(1)..) {
                if let Layer::Room(mut room) = layer {
                    room.close(context, effects);
                }
            }
            self.matches.retain(|&place, _| place < kept);
            context.store.refresh();
            self.cover(false, context, effects);
        }
    }

    /// Goes to `path`, keeping the screens that it shares with this one. If the game at its end is
    /// no longer stored, `link` stands in for it.
    pub fn follow(
        &mut self,
        path: &[Route],
        link: &str,
        context: &mut Context,
        effects: &mut Effects,
    ) {
        let (mut kept, mut shared) = (0, 0);
        while kept < self.layers.len() && path.get(shared) == self.routes_at(kept).first() {
            let has_panel = self.routes_at(kept).len() > 1
                && matches!(path.get(shared + 1), Some(Route::Panel(_)));
            (kept, shared) = (kept + 1, shared + 1 + usize::from(has_panel));
        }
        self.truncate(kept, context, effects);
        if let Top::Match(session) = self.top_mut()
            && !matches!(path[..shared].last(), Some(Route::Panel(_)))
        {
            session.play.close_panel();
        }
        for (place, route) in path.iter().enumerate().skip(shared.max(1)) {
            let is_gone = matches!(route, Route::Save(id) if !context.store.has_save(*id));
            if is_gone && place + 1 == path.len() {
                self.open(Route::Link(link.to_owned()), context, effects);
            } else if !is_gone {
                self.open(route.clone(), context, effects);
            }
        }
    }

    /// After a change of language. Pages keep their words, so those under the top are opened again.
    pub fn reword(&mut self, context: &mut Context) {
        self.matches.values_mut().for_each(|session| session.play.reword(context));
        for layer in self.layers.iter_mut().rev().skip(1) {
            if let Layer::Page(route, page) = layer
                && let Some(Arrival::Page(anew)) =
                    self.opener.open(route, context, &mut Effects::default())
            {
                *page = anew;
            }
        }
    }

    fn routes_at(&self, place: usize) -> Vec<Route> {
        match &self.layers[place] {
            Layer::Page(route, _) => vec![route.for_history()],
            Layer::Room(room) => vec![room.route()],
            Layer::Match => {
                let session = &self.matches[&place];
                let panel = session.play.facts().panel.map(Route::Panel);
                [Route::Save(session.id())].into_iter().chain(panel).collect()
            }
        }
    }

    fn cover(&mut self, is_covered: bool, context: &mut Context, effects: &mut Effects) {
        if let Top::Match(session) = self.top_mut() {
            session.set_covered(is_covered, context, effects);
        }
    }
}
