//! The window's events, through macroquad's subscriber: `is_key_pressed` loses their order and
//! merges double taps.

use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use macroquad::input::utils::{register_input_subscriber, repeat_all_miniquad_input};
use macroquad::input::{clear_input_queue, get_dropped_files, simulate_mouse_with_touch};
use macroquad::miniquad::{EventHandler, KeyCode, KeyMods, MouseButton, TouchPhase, window};

use super::clock::LeapGuard;
use super::files;
use super::gamepad::Gamepads;
use super::input_method::InputMethod;
use super::sockets::Sockets;
use super::system::Waker;
use super::timing::Timing;
use super::worker::Worker;
use crate::platform::{Input, Pointer, PointerPhase, Report, TextField, TimedInput};

const MOUSE: u32 = u32::MAX;
const PIXELS_PER_NOTCH: f32 = 48.0;

pub struct InputSource {
    pub sockets: Sockets,
    pub worker: Worker,
    subscriber: usize,
    started: Instant,
    timing: Timing,
    leaps: LeapGuard,
    collector: Collector,
    gamepads: Gamepads,
    waker: Waker,
    /// For what other threads have to say.
    channel: (Sender<Input>, Receiver<Input>),
    chooser: Option<JoinHandle<()>>,
    /// While a text is typed.
    input_method: Option<InputMethod>,
}

impl InputSource {
    pub fn new() -> InputSource {
        simulate_mouse_with_touch(false);
        let channel = mpsc::channel();
        let waker = Waker::new(channel.0.clone());
        let for_sockets = waker.clone();
        InputSource {
            sockets: Sockets::waking(move || for_sockets.wake()),
            worker: Worker::new(channel.0.clone(), waker.clone()),
            subscriber: register_input_subscriber(),
            started: Instant::now(),
            timing: Timing::new(Instant::now()),
            leaps: LeapGuard::new(),
            collector: Collector::default(),
            gamepads: Gamepads::watch(waker.clone()),
            waker,
            channel,
            chooser: None,
            input_method: None,
        }
    }

    /// Asks for the clipboard's text, which comes as an input.
    pub fn request_paste(&mut self) {
        self.collector.wants_paste = true;
        window::schedule_update();
    }

    pub fn copy(&mut self, text: &str, _is_link: bool) {
        window::clipboard_set(text);
        self.collector.inputs.push(Input::Report(Report::Copied));
        window::schedule_update();
    }

    /// A window gets the frames that it asks for, seen or not.
    pub fn keep_awake(&mut self, _is_on: bool) {}

    pub fn claim_control(&mut self, is_claimed: bool) {
        self.collector.is_control_claimed = is_claimed;
    }

    pub fn show_field(&mut self, field: Option<TextField>) {
        match (field, &self.input_method) {
            (Some(_), Some(_)) => return,
            (Some(field), None) => self.input_method = InputMethod::open(&self.waker, &field),
            (None, _) => self.input_method.take().into_iter().for_each(InputMethod::close),
        }
        self.collector.held_over.clone_from(&self.collector.held);
        self.collector.is_typing_elsewhere = InputMethod::READS_KEYS && self.input_method.is_some();
        window::schedule_update();
    }

    /// Opens the system's file chooser, unless it is open. The file comes as an input.
    pub fn request_file(&mut self) {
        let (inputs, waker) = (self.channel.0.clone(), self.waker.clone());
        self.chooser.take_if(|chooser| chooser.is_finished());
        self.chooser.get_or_insert_with(|| {
            thread::spawn(move || {
                _ = inputs.send(files::choose());
                waker.wake();
            })
        });
    }

    /// Hands the player a file. Where it went, or why it didn't, comes as an input.
    pub fn save_file(&mut self, name: &str, text: &str) {
        self.collector.inputs.push(match super::downloads::save(name, text) {
            Ok(path) => Input::Report(Report::Saved(path.display().to_string())),
            Err(error) => Input::Report(Report::NotSaved(name.to_owned(), error.to_string())),
        });
        window::schedule_update();
    }

    fn hear_input_method(&mut self, is_held_over: bool) {
        let Some(method) = self.input_method.as_mut().filter(|_| InputMethod::READS_KEYS) else {
            return;
        };
        let Some(mut typed) = method.poll(is_held_over) else { return self.show_field(None) };
        let is_press =
            |it: &Input| matches!(it, Input::Pointer(it) if it.phase == PointerPhase::Down);
        if self.collector.inputs.iter().any(is_press) {
            typed.extend(method.finish());
        }
        self.collector.inputs.splice(..0, typed);
        // Its letters can come with no event of the window's.
        window::schedule_update();
    }

    /// The time now, and the inputs since the last call.
    pub fn poll(&mut self) -> (f64, Vec<TimedInput>) {
        self.leaps.check();
        let (key_times, now) = (self.waker.begin_frame(), Instant::now());
        let is_held_over = !self.collector.held_over.is_empty();
        repeat_all_miniquad_input(&mut self.collector, self.subscriber);
        if std::mem::take(&mut self.collector.wants_paste) {
            let no_text = || Input::Report(Report::EmptyClipboard);
            self.collector.inputs.push(window::clipboard_get().map_or_else(no_text, files::pasted));
        }
        self.collector.tell_letter();
        self.hear_input_method(is_held_over);
        self.collector.inputs.extend(self.channel.1.try_iter());
        self.collector.inputs.extend(self.sockets.wait(Duration::ZERO));
        let mut times = self.timing.of_keys(&self.collector.inputs, key_times, now);
        for (at, input) in self.gamepads.inputs() {
            self.collector.gamepad(input);
            times.resize(self.collector.inputs.len(), Some(at));
        }
        let dropped = get_dropped_files().into_iter().next().and_then(|file| file.bytes);
        self.collector.inputs.extend(dropped.map(Input::File));
        // macroquad keeps every typed character until it is told not to.
        clear_input_queue();
        times.resize(self.collector.inputs.len(), None);
        let milliseconds = |at: Instant| (at - self.started).as_secs_f64() * 1000.0;
        // One with no time of its own must not hold back those after it.
        let mut next = now;
        let timed = self.collector.inputs.drain(..).zip(times).rev().map(|(input, at)| {
            next = at.unwrap_or(next);
            TimedInput { time: milliseconds(next), input }
        });
        let mut inputs = Vec::from_iter(timed);
        inputs.reverse();
        (milliseconds(now), inputs)
    }
}

#[derive(Default)]
struct Collector {
    inputs: Vec<Input>,
    /// X11 flags the next press of a key released while away as a repeat, so its flag is not used.
    held: Vec<KeyCode>,
    wants_paste: bool,
    is_away: bool,
    is_control_claimed: bool,
    /// The input method tells of all keys but the shortcuts.
    is_typing_elsewhere: bool,
    /// The keys that have been down since before the typing began.
    held_over: Vec<KeyCode>,
    /// This frame's keys and characters, of those that came with no modifier.
    plain: (Vec<KeyCode>, Vec<char>),
}

impl Collector {
    /// A gamepad is heard by every program, so a press counts only while the window has the focus.
    fn gamepad(&mut self, input: Input) {
        if !(self.is_away && matches!(input, Input::KeyDown { .. })) {
            self.inputs.push(input);
        }
    }

    /// Systems differ in the order of a key and its character, so only a lone pair is trusted.
    fn tell_letter(&mut self) {
        let (codes, letters) = std::mem::take(&mut self.plain);
        if let ([code], [letter]) = (&codes[..], &letters[..]) {
            self.inputs.insert(0, Input::Letters(vec![(key_name(*code), *letter)]));
        }
    }

    fn pointer(&mut self, id: u32, phase: PointerPhase, x: f32, y: f32) {
        let pointer = Pointer { id, phase, x: x as i32, y: y as i32, is_touch: id != MOUSE };
        self.inputs.push(Input::Pointer(pointer));
    }
}

impl EventHandler for Collector {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn key_down_event(&mut self, code: KeyCode, modifiers: KeyMods, _repeat: bool) {
        use KeyCode::{
            LeftAlt, LeftControl, LeftSuper, RightAlt, RightControl, RightSuper, Unknown,
        };
        let is_claimed = self.is_control_claimed || matches!(code, LeftControl | RightControl);
        let is_shortcut = modifiers.ctrl && !is_claimed || modifiers.logo;
        let is_systems =
            modifiers.alt || matches!(code, LeftAlt | RightAlt | LeftSuper | RightSuper | Unknown);
        if self.is_typing_elsewhere {
            self.held.push(code);
        } else if !is_shortcut && !is_systems {
            let repeat = self.held.contains(&code);
            self.held.extend((!repeat).then_some(code));
            self.inputs.push(Input::KeyDown { key: key_name(code), repeat });
            self.plain.0.extend((!modifiers.shift && !modifiers.ctrl).then_some(code));
        }
        let has_command_key = (modifiers.ctrl || modifiers.logo) && !modifiers.alt;
        match code {
            KeyCode::C if is_shortcut && has_command_key => self.inputs.push(Input::Copy),
            KeyCode::V if is_shortcut && has_command_key => self.wants_paste = true,
            _ if has_command_key => self
                .inputs
                .push(Input::Shortcut { key: key_name(code), is_shifted: modifiers.shift }),
            _ => {}
        }
    }

    fn char_event(&mut self, letter: char, modifiers: KeyMods, _repeat: bool) {
        if !(modifiers.ctrl || modifiers.alt || modifiers.logo || self.is_typing_elsewhere) {
            self.inputs.extend(Input::typed(letter));
            self.plain.1.push(letter);
        }
    }

    fn key_up_event(&mut self, code: KeyCode, _modifiers: KeyMods) {
        self.held.retain(|&held| held != code);
        self.held_over.retain(|&held| held != code);
        self.inputs.push(Input::KeyUp { key: key_name(code) });
    }

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        // On macOS miniquad reports a move of the window as a loss of focus, and no return.
        self.is_away &= !cfg!(target_os = "macos");
        self.pointer(MOUSE, PointerPhase::Move, x, y);
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        if button == MouseButton::Left {
            self.pointer(MOUSE, PointerPhase::Down, x, y);
        }
    }

    fn mouse_button_up_event(&mut self, button: MouseButton, x: f32, y: f32) {
        if button == MouseButton::Left {
            self.pointer(MOUSE, PointerPhase::Up, x, y);
        }
    }

    /// macOS sends points, a few at a time from a trackpad. Windows sends 120 for a notch, X11 1.
    fn mouse_wheel_event(&mut self, _x: f32, y: f32) {
        if y != 0.0 {
            let notch = if cfg!(windows) { 120.0 } else { 1.0 };
            let scale = if cfg!(target_os = "macos") {
                window::dpi_scale()
            } else {
                PIXELS_PER_NOTCH / notch
            };
            self.inputs.push(Input::Wheel((-y * scale).round() as i32));
        }
    }

    fn touch_event(&mut self, phase: TouchPhase, id: u64, x: f32, y: f32) {
        let phase = match phase {
            TouchPhase::Started => PointerPhase::Down,
            TouchPhase::Moved => PointerPhase::Move,
            TouchPhase::Ended => PointerPhase::Up,
            TouchPhase::Cancelled => PointerPhase::Cancel,
        };
        self.pointer(id as u32, phase, x, y);
    }

    /// miniquad reports every loss of focus under this name.
    fn window_minimized_event(&mut self) {
        for code in std::mem::take(&mut self.held) {
            self.key_up_event(code, KeyMods::default());
        }
        self.is_away = true;
        self.inputs.push(Input::FocusLost);
    }

    /// X11 can take the focus away in the very act of giving it, which is no reason to pause.
    fn window_restored_event(&mut self) {
        self.is_away = false;
        self.inputs.pop_if(|input| *input == Input::FocusLost);
    }
}

/// The browser's name for a key.
fn key_name(code: KeyCode) -> String {
    let name = format!("{code:?}");
    match name.as_str() {
        "Left" | "Right" | "Up" | "Down" => format!("Arrow{name}"),
        "Apostrophe" => "Quote".to_owned(),
        "GraveAccent" => "Backquote".to_owned(),
        _ if name.len() == 1 => format!("Key{name}"),
        _ if name.starts_with("Key") => name.replace("Key", "Digit"),
        _ if name.starts_with("Kp") => name.replace("Kp", "Numpad"),
        _ => ["Left", "Right"]
            .into_iter()
            .find_map(|side| Some(format!("{}{side}", name.strip_prefix(side)?)))
            .map_or(name, |sided| sided.replace("Super", "Meta")),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keys_have_the_names_that_browsers_give_them() {
        use KeyCode::*;
        let names = [A, Key7, Kp0, Left, LeftShift, RightBracket, LeftSuper, Apostrophe, Space];
        assert_eq!(
            names.map(key_name).join(" "),
            "KeyA Digit7 Numpad0 ArrowLeft ShiftLeft BracketRight MetaLeft Quote Space"
        );
    }

    #[test]
    fn a_gamepad_is_not_heard_while_the_player_is_in_another_window() {
        let down = |key: &str| Input::KeyDown { key: key.to_owned(), repeat: false };
        let mut collector = Collector::default();
        collector.window_minimized_event();
        collector.gamepad(down("Pad1South"));
        assert_eq!(std::mem::take(&mut collector.inputs), [Input::FocusLost]);
        collector.window_restored_event();
        collector.gamepad(down("Pad1East"));
        assert_eq!(collector.inputs, [down("Pad1East")]);
    }

    #[test]
    fn a_key_released_while_away_is_not_a_repeat_on_its_return() {
        let mut collector = Collector::default();
        collector.key_down_event(KeyCode::A, KeyMods::default(), false);
        collector.key_down_event(KeyCode::A, KeyMods::default(), true);
        collector.window_minimized_event();
        collector.key_down_event(KeyCode::A, KeyMods::default(), true);
        let down = |repeat| Input::KeyDown { key: "KeyA".to_owned(), repeat };
        let up = Input::KeyUp { key: "KeyA".to_owned() };
        assert_eq!(collector.inputs, [down(false), down(true), up, Input::FocusLost, down(false)]);
    }

    #[test]
    fn focus_that_is_back_within_the_frame_was_never_lost() {
        let mut collector = Collector::default();
        collector.window_minimized_event();
        collector.window_restored_event();
        assert_eq!(collector.inputs, []);
    }
}
