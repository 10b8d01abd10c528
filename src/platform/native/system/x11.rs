//! X11, through a connection of our own beside miniquad's.
//!
//! miniquad ignores Expose, and takes no drop of the type that file managers send. So a thread
//! listens for both, with a hidden window as the proxy for drops (freedesktop.org's XDND). It
//! also notes when each key comes, which the window learns only at its next frame.

use std::error::Error;
use std::sync::mpsc::Sender;
use std::sync::{Arc, Condvar, Mutex};
use std::thread;
use std::time::{Duration, Instant};

use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::xproto::{
    AtomEnum, BUTTON_PRESS_EVENT, ButtonPressEvent, ChangeWindowAttributesAux, ClientMessageEvent,
    ConnectionExt, CreateWindowAux, EventMask, PropMode, Window, WindowClass,
};
use x11rb::rust_connection::RustConnection;
use x11rb::wrapper::ConnectionExt as _;

use crate::platform::Input;
use crate::platform::native::files;
use crate::platform::native::timing::KeyTime;
use crate::platform::window::WINDOW_CLASS;

const SCROLL_SIDEWAYS: u8 = 6;
const XDND_VERSION: u32 = 5;
const REMINDER_AFTER: Duration = Duration::from_millis(10);

x11rb::atom_manager! {
    Atoms: AtomsCookie {
        XdndAware,
        XdndProxy,
        XdndPosition,
        XdndStatus,
        XdndDrop,
        XdndFinished,
        XdndSelection,
        XdndActionCopy,
        UTF8_STRING,
        URI_LIST: b"text/uri-list",
    }
}

type Outcome<T> = Result<T, Box<dyn Error>>;

struct Display {
    connection: RustConnection,
    atoms: Atoms,
    window: Window,
    proxy: Window,
    keys: Mutex<Vec<KeyTime>>,
    /// Whether something has asked for a frame that has not yet begun.
    is_frame_due: Mutex<bool>,
    on_due: Condvar,
}

#[derive(Clone)]
pub struct Waker(Option<Arc<Display>>);

impl Waker {
    /// Call it on the window's thread, once the window is open. Dropped files go to `inputs`.
    pub fn new(inputs: Sender<Input>) -> Waker {
        let display = Display::connect().ok().map(Arc::new);
        if let Some(display) = display.clone() {
            let for_reminders = display.clone();
            thread::spawn(move || _ = display.listen(&inputs));
            thread::spawn(move || for_reminders.remind());
        }
        Waker(display)
    }

    /// Call it before a frame reads its inputs. Returns the times of the keys since the last.
    pub fn begin_frame(&self) -> Vec<KeyTime> {
        self.0.iter().for_each(|display| display.set_frame_due(false));
        self.0
            .as_ref()
            .and_then(|it| Some(std::mem::take(&mut *it.keys.lock().ok()?)))
            .unwrap_or_default()
    }

    pub fn window(&self) -> Option<Window> {
        self.0.as_ref().map(|display| display.window)
    }

    pub fn wake(&self) {
        _ = self.0.as_ref().map(|display| display.wake());
    }
}

impl Display {
    fn connect() -> Outcome<Display> {
        let (connection, screen) = x11rb::connect(None)?;
        let (atoms, root) =
            (Atoms::new(&connection)?.reply()?, connection.setup().roots[screen].root);
        let proxy = connection.generate_id()?;
        let plain = CreateWindowAux::new();
        connection.create_window(
            0,
            proxy,
            root,
            0,
            0,
            1,
            1,
            0,
            WindowClass::INPUT_ONLY,
            0,
            &plain,
        )?;
        let (keys, is_frame_due, on_due) = Default::default();
        let mut display =
            Display { connection, atoms, window: root, proxy, keys, is_frame_due, on_due };
        display.window = display.find_window(root).ok_or("the window is gone")?;
        let Display { connection, window, .. } = &display;
        connection.change_property32(
            PropMode::REPLACE,
            proxy,
            atoms.XdndAware,
            AtomEnum::ATOM,
            &[XDND_VERSION],
        )?;
        for owner in [proxy, *window] {
            connection.change_property32(
                PropMode::REPLACE,
                owner,
                atoms.XdndProxy,
                AtomEnum::WINDOW,
                &[proxy],
            )?;
        }
        let events = EventMask::EXPOSURE | EventMask::KEY_PRESS | EventMask::KEY_RELEASE;
        connection.change_window_attributes(
            *window,
            &ChangeWindowAttributesAux::new().event_mask(events),
        )?;
        connection.flush()?;
        Ok(display)
    }

    /// miniquad doesn't tell its window. It is the one of our class that no other arcade has marked.
    fn find_window(&self, within: Window) -> Option<Window> {
        let class = self.property(within, AtomEnum::WM_CLASS.into()).ok()?;
        if class.starts_with(format!("{WINDOW_CLASS}\0").as_bytes()) {
            return self.property(within, self.atoms.XdndProxy).ok()?.is_empty().then_some(within);
        }
        let children = self.connection.query_tree(within).ok()?.reply().ok()?.children;
        children.into_iter().rev().find_map(|child| self.find_window(child))
    }

    fn property(&self, window: Window, name: u32) -> Outcome<Vec<u8>> {
        Ok(self
            .connection
            .get_property(false, window, name, AtomEnum::ANY, 0, 1 << 20)?
            .reply()?
            .value)
    }

    fn set_frame_due(&self, is_due: bool) {
        _ = self.is_frame_due.lock().map(|mut due| *due = is_due);
        if is_due {
            self.on_due.notify_one();
        }
    }

    fn wake(&self) -> Outcome<()> {
        self.set_frame_due(true);
        self.nudge()
    }

    /// If events are waiting when miniquad's loop comes round, it sleeps for one more than those
    /// before it draws. So the window is nudged again until its frame begins.
    fn remind(&self) -> Option<()> {
        loop {
            drop(self.on_due.wait_while(self.is_frame_due.lock().ok()?, |is_due| !*is_due).ok()?);
            thread::sleep(REMINDER_AFTER);
            if *self.is_frame_due.lock().ok()? {
                self.nudge().ok()?;
            }
        }
    }

    /// With a sideways scroll, for which macroquad draws and the game does nothing.
    fn nudge(&self) -> Outcome<()> {
        let scroll = ButtonPressEvent {
            response_type: BUTTON_PRESS_EVENT,
            detail: SCROLL_SIDEWAYS,
            event: self.window,
            ..Default::default()
        };
        // With no mask, the event goes only to the program that made the window.
        self.connection.send_event(false, self.window, EventMask::NO_EVENT, scroll)?;
        Ok(self.connection.flush()?)
    }

    fn listen(&self, inputs: &Sender<Input>) -> Outcome<()> {
        let (Display { connection, atoms, proxy, .. }, mut source) = (self, x11rb::NONE);
        let ask = |kind, time| {
            connection.convert_selection(
                *proxy,
                atoms.XdndSelection,
                kind,
                atoms.XdndSelection,
                time,
            )
        };
        let mut released = None;
        loop {
            match connection.wait_for_event()? {
                // A repeat comes as a release and a press of one key at one time.
                Event::KeyPress(key) if released == Some((key.detail, key.time)) => {
                    _ = self.keys.lock().map(|mut keys| keys.pop_if(|last| !last.is_down));
                }
                Event::KeyPress(_) => {
                    self.note_key(true);
                    self.set_frame_due(true);
                }
                Event::KeyRelease(key) => {
                    released = Some((key.detail, key.time));
                    self.note_key(false);
                }
                Event::Expose(_) => self.wake()?,
                Event::ClientMessage(message) => {
                    let data = message.data.as_data32();
                    source = data[0];
                    if message.type_ == atoms.XdndPosition {
                        self.answer(source, atoms.XdndStatus, [1, 0, 0, atoms.XdndActionCopy])?;
                    } else if message.type_ == atoms.XdndDrop {
                        ask(atoms.URI_LIST, data[2])?;
                    }
                }
                // It is no file, but it may be text.
                Event::SelectionNotify(sent)
                    if sent.property == x11rb::NONE && sent.target == atoms.URI_LIST =>
                {
                    ask(atoms.UTF8_STRING, sent.time)?;
                }
                Event::SelectionNotify(sent) => {
                    if let Ok(bytes) = self.property(*proxy, sent.property) {
                        inputs.send(files::pasted(String::from_utf8_lossy(&bytes).into_owned()))?;
                    }
                    self.answer(source, atoms.XdndFinished, [1, atoms.XdndActionCopy, 0, 0])?;
                    self.wake()?;
                }
                _ => {}
            }
            connection.flush()?;
        }
    }

    fn note_key(&self, is_down: bool) {
        _ = self.keys.lock().map(|mut keys| keys.push(KeyTime { is_down, at: Instant::now() }));
    }

    fn answer(&self, source: Window, kind: u32, [a, b, c, d]: [u32; 4]) -> Outcome<()> {
        let message = ClientMessageEvent::new(32, source, kind, [self.window, a, b, c, d]);
        self.connection.send_event(false, source, EventMask::NO_EVENT, message)?;
        Ok(())
    }
}
