//! Gamepads, through gilrs, on a thread that sleeps until one of them has something to say.

mod keys;

use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::Instant;

use gilrs::{Axis, Button, Gamepad, Gilrs, GilrsBuilder, MappingSource};

use super::system::Waker;
use crate::platform::Input;
use keys::{PadKeys, Reading};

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

pub struct Gamepads(Receiver<(Instant, Input)>);

impl Gamepads {
    pub fn watch(waker: Waker) -> Gamepads {
        let (sender, receiver) = mpsc::channel();
        thread::spawn(move || {
            // A system that gives no access to gamepads is one with none plugged in.
            if let Ok(gilrs) = GilrsBuilder::new().with_force_feedback(false).build() {
                relay(gilrs, &sender, waker);
            }
        });
        Gamepads(receiver)
    }

    /// What has happened since the last call.
    pub fn inputs(&self) -> impl Iterator<Item = (Instant, Input)> {
        self.0.try_iter()
    }
}

fn relay(mut gilrs: Gilrs, sender: &Sender<(Instant, Input)>, waker: Waker) {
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
        if inputs.into_iter().any(|input| sender.send((Instant::now(), input)).is_err()) {
            return;
        }
        waker.wake();
    }
}

fn read(gamepad: Gamepad) -> Reading {
    let id = gamepad.id().into();
    if gamepad.mapping_source() == MappingSource::None {
        let buttons = gamepad.state().buttons().filter(|(_, button)| button.is_pressed());
        let axes = gamepad.state().axes().filter(|(_, axis)| axis.value().abs() > 0.5);
        let axes = axes.map(|(code, axis)| {
            format!("#a{}{}", code.into_u32(), if axis.value() < 0.0 { '-' } else { '+' })
        });
        let pressed =
            buttons.map(|(code, _)| format!("#b{}", code.into_u32())).chain(axes).collect();
        return Reading {
            id,
            pressed,
            stick: (0.0, 0.0),
            unmapped_name: Some(gamepad.name().to_owned()),
        };
    }
    let pressed = BUTTONS.iter().filter(|(button, _)| gamepad.is_pressed(*button));
    Reading {
        id,
        pressed: pressed.map(|(_, name)| (*name).to_owned()).collect(),
        stick: (gamepad.value(Axis::LeftStickX), -gamepad.value(Axis::LeftStickY)),
        unmapped_name: None,
    }
}
