//! What the shell knows of live play: one screen, which goes on whatever lies over it.

use super::context::Context;
use super::effects::Effects;
use super::route::Route;
use super::screen::Screen;
use crate::net::{Order, SocketEvent};
use crate::platform::{Input, Sockets};

/// Opens a [`Route::Room`] or a link of live play, or says why it can't.
pub type OpenRoom = fn(&Route, &mut Context) -> Result<Entrance, String>;

pub enum Entrance {
    Room(Box<dyn LiveScreen>),
    /// A question to be answered first.
    Page(Box<dyn Screen>),
}

pub trait LiveScreen: Screen {
    /// By which a reload comes back to its seat.
    fn route(&self) -> Route;

    /// Whether `text` is its own link or code.
    fn is_named_by(&self, text: &str) -> bool;

    /// Lets time pass until `context.now`.
    fn run(&mut self, is_covered: bool, context: &Context, effects: &mut Effects);

    fn hear(&mut self, socket: u32, event: &SocketEvent);

    /// Thinks, stores and sends. Says whether its route has changed.
    fn end_frame(&mut self, is_covered: bool, context: &mut Context, effects: &mut Effects)
    -> bool;

    fn close(&mut self, context: &mut Context, effects: &mut Effects);

    /// One of the pages that it names in a [`Route::InRoom`].
    fn open_page(&self, name: &str) -> Box<dyn Screen>;

    /// Whether keys are moving a piece just now.
    fn is_steered(&self) -> bool;
}

/// What a socket has heard, if that is what `input` is.
pub fn socket_event(input: &Input) -> Option<(u32, SocketEvent)> {
    match input {
        Input::SocketOpened(socket) => Some((*socket, SocketEvent::Opened)),
        Input::SocketReceived(socket, bytes) => {
            Some((*socket, SocketEvent::Received(bytes.clone())))
        }
        Input::SocketClosed(socket) => Some((*socket, SocketEvent::Closed)),
        _ => None,
    }
}

pub fn obey(order: Order, sockets: &mut Sockets) {
    match order {
        Order::Open(socket, address) => sockets.open(socket, address),
        Order::Send(socket, bytes) => sockets.send(socket, bytes),
        Order::Close(socket) => sockets.close(socket),
    }
}
