//! Wakes the window with a sideways scroll, for which macroquad draws and the game does nothing.

use std::cell::OnceCell;

use x11rb::connection::Connection;
use x11rb::errors::ReplyError;
use x11rb::protocol::xproto::{
    AtomEnum, BUTTON_PRESS_EVENT, ButtonPressEvent, ConnectionExt, EventMask, Window,
};
use x11rb::rust_connection::RustConnection;

use crate::platform::window::WINDOW_CLASS;

const SCROLL_SIDEWAYS: u8 = 6;

pub struct Waker(OnceCell<Option<(RustConnection, Vec<Window>)>>);

impl Waker {
    pub fn new() -> Waker {
        Waker(OnceCell::new())
    }

    pub fn wake(&self) {
        let Some((connection, windows)) = self.0.get_or_init(connect) else { return };
        for &window in windows {
            let scroll = ButtonPressEvent {
                response_type: BUTTON_PRESS_EVENT,
                detail: SCROLL_SIDEWAYS,
                event: window,
                ..Default::default()
            };
            // With no mask, the event goes only to the program that made the window.
            if let Ok(sent) = connection.send_event(false, window, EventMask::NO_EVENT, scroll) {
                sent.ignore_error();
            }
        }
        connection.flush().ok();
    }
}

/// miniquad doesn't tell its window, so it is found by class. Waking a second arcade does no harm.
fn connect() -> Option<(RustConnection, Vec<Window>)> {
    let (connection, screen) = x11rb::connect(None).ok()?;
    let (mut unseen, mut found) = (vec![connection.setup().roots[screen].root], Vec::new());
    let ours = format!("{WINDOW_CLASS}\0");
    while let Some(window) = unseen.pop() {
        match class_and_children(&connection, window) {
            Ok((class, _)) if class.starts_with(ours.as_bytes()) => found.push(window),
            Ok((_, children)) => unseen.extend(children),
            // It has closed meanwhile.
            Err(_) => {}
        }
    }
    Some((connection, found))
}

fn class_and_children(
    connection: &RustConnection,
    window: Window,
) -> Result<(Vec<u8>, Vec<Window>), ReplyError> {
    let class = connection.get_property(false, window, AtomEnum::WM_CLASS, AtomEnum::ANY, 0, 8)?;
    let tree = connection.query_tree(window)?;
    Ok((class.reply()?.value, tree.reply()?.children))
}
