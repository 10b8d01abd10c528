//! The stack of screens, with the menu at the bottom.

use std::rc::Rc;

use super::menu::Menu;
use super::notices::Notices;
use super::{Context, Goto, Screen, backdrop, tetris};
use crate::formats::link::Link;
use crate::platform::{self, Bitmap, Input, Quad, TimedInput};
use crate::store::Store;
use crate::ui::{Atlas, Metrics, Painter, Theme};

/// The whole arcade as inputs in and quads out. It needs no window.
pub struct App {
    pub(super) context: Context,
    stack: Vec<Box<dyn Screen>>,
    notices: Notices,
}

impl App {
    pub fn new(store: Store, metrics: Metrics) -> App {
        let context = Context { now: 0.0, metrics, atlas: Rc::new(Atlas::new()), store };
        App { context, stack: vec![Box::new(Menu::new())], notices: Notices::default() }
    }

    pub fn texture(&self) -> &Bitmap {
        &self.context.atlas.bitmap
    }

    /// Each input acts at its own time, so the frame rate makes no difference to a game.
    pub fn update(&mut self, now: f64, inputs: &[TimedInput], metrics: Metrics) {
        self.context.metrics = metrics;
        for TimedInput { time, input } in inputs {
            self.advance_to(time.min(now));
            self.handle(input);
        }
        self.advance_to(now);
        for notice in self.context.store.take_notices() {
            self.notices.add(notice);
        }
        self.notices.advance(self.context.now);
    }

    pub fn draw(&self, quads: &mut Vec<Quad>) {
        self.paint(&mut self.painter(quads));
    }

    pub fn status(&self) -> String {
        self.top().describe(&self.context) + &self.notices.describe()
    }

    pub fn board(&self) -> String {
        self.top().board()
    }

    pub fn is_moving(&self) -> bool {
        self.top().is_moving(&self.context) || self.notices.is_showing()
    }

    pub(super) fn painter<'a>(&'a self, quads: &'a mut Vec<Quad>) -> Painter<'a> {
        Painter::new(&self.context.atlas, &Theme::MIDNIGHT, self.context.metrics, quads)
    }

    pub(super) fn paint(&self, painter: &mut Painter) {
        backdrop::draw(painter);
        self.top().draw(painter, &self.context);
        self.notices.draw(painter, &self.context);
    }

    fn top(&self) -> &dyn Screen {
        self.stack[self.stack.len() - 1].as_ref()
    }

    fn advance_to(&mut self, time: f64) {
        self.context.now = self.context.now.max(time);
        if let Some(screen) = self.stack.last_mut() {
            screen.advance(&mut self.context);
        }
    }

    fn handle(&mut self, input: &Input) {
        let goto = match input {
            Input::Link(link) => self.follow(link),
            _ if self.notices.is_dismissed_by(input, &self.context) => None,
            _ => self.stack.last_mut().and_then(|screen| screen.handle(input, &mut self.context)),
        };
        match goto {
            Some(Goto::Open(screen)) => self.stack.push(screen),
            Some(Goto::Back) => {
                self.stack.truncate(1.max(self.stack.len() - 1));
                if self.stack.len() == 1 {
                    platform::clear_link();
                }
            }
            None => {}
        }
    }

    fn follow(&mut self, link: &str) -> Option<Goto> {
        self.stack.truncate(1);
        match link.parse() {
            Ok(Link::Menu) => None,
            Ok(Link::Tetris(start)) => {
                Some(Goto::Open(Box::new(tetris::Play::new(start, &self.context))))
            }
            Err(error) => {
                self.notices.add(format!("Bad link: {error}."));
                None
            }
        }
    }
}
