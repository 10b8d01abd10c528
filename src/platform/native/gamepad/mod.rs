//! Gamepads, through gilrs, on a thread that sleeps until one of them has something to say.

mod keys;
// miniquad's loop sleeps until the window has an event. Its `schedule_update` doesn't end that
// sleep, and from another thread can make it panic, so each system has its own way to wake it.
#[cfg_attr(target_os = "linux", path = "waker/x11.rs")]
#[cfg_attr(target_os = "macos", path = "waker/macos.rs")]
#[cfg_attr(windows, path = "waker/windows.rs")]
mod waker;

use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::Instant;

use gilrs::{Axis, Button, Gamepad, Gilrs, GilrsBuilder};

use crate::platform::Input;
use keys::{PadKeys, Reading};
use waker::Waker;

const BUTTONS: [(Button, &str); 14] = [
    (Button::South, "South"),
    (Button::East, "East"),
    (Button::West, "West"),
    (Button::North, "North"),
    (Button::LeftTrigger, "L1"),
    (Button::RightTrigger, "R1"),
    (Button::LeftTrigger2, "L1"),
    (Button::RightTrigger2, "R1"),
    (Button::Select, "Select"),
    (Button::Start, "Start"),
    (Button::DPadUp, "Up"),
    (Button::DPadDown, "Down"),
    (Button::DPadLeft, "Left"),
    (Button::DPadRight, "Right"),
];

pub struct Gamepads(Receiver<Input>);

impl Gamepads {
    /// Call it on the window's thread, once the window is open.
    pub fn watch() -> Gamepads {
        let (sender, receiver) = mpsc::channel();
        let waker = Waker::new();
        thread::spawn(move || {
            // A system that gives no access to gamepads is one with none plugged in.
            if let Ok(gilrs) = GilrsBuilder::new().with_force_feedback(false).build() {
                relay(gilrs, &sender, waker);
            }
        });
        Gamepads(receiver)
    }

    /// What has happened since the last call.
    pub fn inputs(&self) -> impl Iterator<Item = Input> {
        self.0.try_iter()
    }
}

fn relay(mut gilrs: Gilrs, sender: &Sender<Input>, waker: Waker) {
    let mut keys = PadKeys::default();
    loop {
        let wait = keys.next_repeat().map(|time| time.saturating_duration_since(Instant::now()));
        // One event at a time, so that a quick tap is seen down before it is seen up.
        gilrs.next_event_blocking(wait);
        let readings: Vec<Reading> = gilrs.gamepads().map(|(_, gamepad)| read(gamepad)).collect();
        let inputs = keys.follow(&readings, Instant::now());
        if inputs.is_empty() {
            continue;
        }
        if inputs.into_iter().any(|input| sender.send(input).is_err()) {
            return;
        }
        waker.wake();
    }
}

fn read(gamepad: Gamepad) -> Reading {
    let pressed = BUTTONS.iter().filter(|(button, _)| gamepad.is_pressed(*button));
    Reading {
        id: gamepad.id().into(),
        pressed: pressed.map(|(_, name)| *name).collect(),
        stick: (gamepad.value(Axis::LeftStickX), -gamepad.value(Axis::LeftStickY)),
    }
}
