//! Which keys do what during a game.

use super::layout::{letter_at, place_of};
use super::{Action, Device, Tool, command, label, pad_button};
use crate::rules::{Button, Turn};
use crate::store::Names;
use crate::text::text;

/// An empty slot holds no key.
type Slots = [String; Bindings::SLOTS];

#[derive(Clone)]
pub struct Binding {
    pub action: Action,
    /// Its name in the stored settings.
    id: &'static str,
    pub name: &'static str,
    keys: Slots,
    pad_buttons: Slots,
}

impl Binding {
    pub fn slots(&self, device: Device) -> &Slots {
        if device == Device::Gamepad { &self.pad_buttons } else { &self.keys }
    }

    fn slots_mut(&mut self, device: Device) -> &mut Slots {
        if device == Device::Gamepad { &mut self.pad_buttons } else { &mut self.keys }
    }

    fn id(&self, device: Device) -> String {
        format!("{}{}", if device == Device::Gamepad { "pad_" } else { "" }, self.id)
    }

    /// Keys that steer go by their places. The others are remembered by their letters.
    fn initial(&self) -> Option<char> {
        let letter = self.keys[0].strip_prefix("Key")?.to_lowercase().parse().ok();
        letter.filter(|_| !self.action.steers())
    }
}

/// Why a key can't be given to an action.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    MovesInMenus,
    MarksACell,
}

/// Action, stored name, message, keys, gamepad buttons.
#[rustfmt::skip]
const DEFAULTS: [(Action, &str, &str, &str, &str); 37] = [
    (Action::Play(Button::Left), "left", "key-left", "KeyA ArrowLeft", "Left"),
    (Action::Play(Button::Right), "right", "key-right", "KeyD ArrowRight", "Right"),
    (Action::Play(Button::SoftDrop), "soft_drop", "key-soft-drop", "KeyS ArrowDown", "Down"),
    (Action::Play(Button::HardDrop), "hard_drop", "key-hard-drop", "Space", "Up North"),
    (Action::Play(Button::Turn(Turn::Clockwise)), "clockwise", "key-clockwise", "KeyW ArrowUp KeyX", "South"),
    (Action::Play(Button::Turn(Turn::Anticlockwise)), "anticlockwise", "key-anticlockwise", "KeyQ KeyZ", "East"),
    (Action::Play(Button::Turn(Turn::Half)), "half_turn", "key-half-turn", "KeyE", "West"),
    (Action::Play(Button::Hold), "hold", "key-hold", "KeyC Shift", "L1 R1"),
    (Action::Pause, "pause", "key-pause", "KeyP Escape", "Start"),
    (Action::Restart, "restart", "key-restart", "KeyR", "Select"),
    (Action::Mute, "mute", "key-mute", "KeyM", ""),
    (Action::Tool(Tool::Undo), "undo", "key-undo", "KeyU", ""),
    (Action::Tool(Tool::Redo), "redo", "key-redo", "KeyY", ""),
    (Action::Tool(Tool::Edit), "edit", "key-edit", "KeyB", ""),
    (Action::Tool(Tool::More), "tools", "key-tools", "KeyT", ""),
    (Action::Tool(Tool::Hint), "hint", "key-hint", "KeyH", ""),
    (Action::Tool(Tool::Show), "show", "key-show", "KeyV", ""),
    (Action::Tool(Tool::New), "new", "key-new", "KeyN", ""),
    (Action::Tool(Tool::Flip), "flip", "key-flip", "KeyF", ""),
    (Action::Tool(Tool::Previous), "previous", "key-previous", "Comma PageUp", ""),
    (Action::Tool(Tool::Next), "next", "key-next", "Period PageDown", ""),
    (Action::Tool(Tool::Garbage), "garbage", "key-garbage", "KeyG", ""),
    (Action::Tool(Tool::Solve), "solve", "clear-perfect", "KeyO", ""),
    (Action::Seat(0, Button::Left), "p1_left", "key-p1-left", "KeyA", ""),
    (Action::Seat(0, Button::Right), "p1_right", "key-p1-right", "KeyD", ""),
    (Action::Seat(0, Button::SoftDrop), "p1_soft_drop", "key-p1-soft-drop", "KeyS", ""),
    (Action::Seat(0, Button::HardDrop), "p1_hard_drop", "key-p1-hard-drop", "Space", ""),
    (Action::Seat(0, Button::Turn(Turn::Clockwise)), "p1_clockwise", "key-p1-clockwise", "KeyW KeyE", ""),
    (Action::Seat(0, Button::Turn(Turn::Anticlockwise)), "p1_anticlockwise", "key-p1-anticlockwise", "KeyQ", ""),
    (Action::Seat(0, Button::Hold), "p1_hold", "key-p1-hold", "KeyC", ""),
    (Action::Seat(1, Button::Left), "p2_left", "key-p2-left", "ArrowLeft", ""),
    (Action::Seat(1, Button::Right), "p2_right", "key-p2-right", "ArrowRight", ""),
    (Action::Seat(1, Button::SoftDrop), "p2_soft_drop", "key-p2-soft-drop", "ArrowDown", ""),
    (Action::Seat(1, Button::HardDrop), "p2_hard_drop", "key-p2-hard-drop", "Enter", ""),
    (Action::Seat(1, Button::Turn(Turn::Clockwise)), "p2_clockwise", "key-p2-clockwise", "ArrowUp", ""),
    (Action::Seat(1, Button::Turn(Turn::Anticlockwise)), "p2_anticlockwise", "key-p2-anticlockwise", "Slash Numpad0", ""),
    (Action::Seat(1, Button::Hold), "p2_hold", "key-p2-hold", "Period Numpad1", ""),
];

/// Every action with its keys. No key has two actions in one game.
#[derive(Clone)]
pub struct Bindings {
    rows: Vec<Binding>,
    letters: Names,
}

const DEVICES: [Device; 2] = [Device::Keyboard, Device::Gamepad];

/// Either Shift key is the one key `Shift`, and so with `Control`.
fn bindable(key: &str) -> &str {
    ["Shift", "Control"].into_iter().find(|pair| key.starts_with(pair)).unwrap_or(key)
}

fn is_key_name(key: &str) -> bool {
    key.len() <= 24
        && key.bytes().all(|byte| byte.is_ascii_alphanumeric())
        && pad_button(key).is_none()
}

impl Bindings {
    pub const SLOTS: usize = 3;

    /// The defaults on a keyboard that has `letters`, with the player's changes. A change that
    /// makes no sense is passed over.
    pub fn new(changes: &[(String, Vec<String>)], letters: &Names) -> Bindings {
        let slots = |keys: &str| {
            let mut keys = keys.split(' ');
            std::array::from_fn(|_| keys.next().unwrap_or_default().to_owned())
        };
        let rows = DEFAULTS.iter().map(|&(action, id, name, keys, buttons)| Binding {
            action,
            id,
            name: text!(name),
            keys: slots(keys),
            pad_buttons: slots(buttons),
        });
        let mut bindings = Bindings { rows: rows.collect(), letters: letters.clone() };
        bindings.place_initials();
        for (id, keys) in changes.iter().filter(|(_, keys)| keys.iter().all(|key| is_key_name(key)))
        {
            for device in DEVICES {
                let Some(row) = bindings.rows.iter().position(|it| it.id(device) == *id) else {
                    continue;
                };
                for slot in 0..Bindings::SLOTS {
                    bindings.bind(device, row, slot, keys.get(slot).map_or("", String::as_str));
                }
            }
        }
        bindings
    }

    /// Moves each initial to the key that has its letter. If that one steers, it takes a free one.
    fn place_initials(&mut self) {
        let initials = self.rows.iter_mut().enumerate().filter_map(|(row, binding)| {
            Some((row, binding.initial()?, std::mem::take(&mut binding.keys[0])))
        });
        let initials = Vec::from_iter(initials);
        let printed = initials.iter().filter_map(|it| Some((it.0, place_of(&self.letters, it.1)?)));
        let usual = initials.iter().map(|it| (it.0, it.2.clone()));
        let any = initials.iter().flat_map(|it| ('A'..='Z').map(|key| (it.0, format!("Key{key}"))));
        for (row, place) in Vec::from_iter(printed.chain(usual).chain(any)) {
            if self.rows[row].keys[0].is_empty() && self.actions(&place).next().is_none() {
                self.rows[row].keys[0] = place;
            }
        }
    }

    /// What differs from the defaults, to be stored.
    pub fn changes(&self) -> Vec<(String, Vec<String>)> {
        let pairs = self.rows.iter().zip(Bindings::new(&[], &self.letters).rows);
        let changes = pairs.flat_map(|(now, usual)| {
            let changed = DEVICES.into_iter().filter(move |&it| now.slots(it) != usual.slots(it));
            changed.map(|device| (now.id(device), now.slots(device).to_vec()))
        });
        changes.collect()
    }

    /// The actions that `device` can be given. A gamepad's tools and seats are fixed.
    pub fn rows(&self, device: Device) -> &[Binding] {
        let is_fixed =
            |it: &Binding| device == Device::Gamepad && matches!(it.action, Action::Tool(_));
        &self.rows[..self.rows.iter().position(is_fixed).unwrap_or(self.rows.len())]
    }

    pub fn reset(&mut self, device: Device) {
        for (row, usual) in self.rows.iter_mut().zip(Bindings::new(&[], &self.letters).rows) {
            row.slots_mut(device).clone_from(usual.slots(device));
        }
    }

    /// The small letter or the sign that is printed on `key`.
    pub fn letter(&self, key: &str) -> Option<char> {
        letter_at(&self.letters, key)
    }

    /// What is printed on `key`.
    pub fn label(&self, key: &str) -> String {
        self.letters.get(key).map_or_else(|| label(key), |it| it.to_uppercase().replace("SS", "ß"))
    }

    /// What `key` does for one player.
    pub fn action(&self, key: &str) -> Option<Action> {
        self.actions(key).find(|action| !matches!(action, Action::Seat(..)))
    }

    /// What `key` does when two play. Odd gamepads are the first player's, and even the second's.
    pub fn action_of_two(&self, key: &str) -> Option<Action> {
        match (pad_button(key), self.action(key)) {
            (Some((pad, _)), Some(Action::Play(button))) => {
                Some(Action::Seat(usize::from(pad % 2 == 0), button))
            }
            _ => self
                .actions(key)
                .find(|action| !matches!(action, Action::Play(_) | Action::Tool(_))),
        }
    }

    fn actions(&self, key: &str) -> impl Iterator<Item = Action> {
        let has_key = move |binding: &&Binding| match pad_button(key) {
            Some((_, button)) => binding.pad_buttons.iter().any(|known| known == button),
            None => binding.keys.iter().any(|known| known == bindable(key)),
        };
        self.rows.iter().filter(has_key).map(|binding| binding.action)
    }

    /// The label of an action's first key.
    pub fn first_key(&self, action: Action) -> Option<String> {
        let binding = self.rows.iter().find(|binding| binding.action == action)?;
        binding.keys.iter().find(|key| !key.is_empty()).map(|key| self.label(key))
    }

    /// An action that is wanted in menus and on boards can't have a key that those need.
    pub fn refusal(&self, row: usize, key: &str) -> Option<Refusal> {
        let action = self.rows[row].action;
        let digit = key.strip_prefix("Digit").or(key.strip_prefix("Numpad"));
        match key {
            _ if action.steers() => None,
            "Escape" | "Start" if action == Action::Pause => None,
            _ if command(key).is_some() => Some(Refusal::MovesInMenus),
            _ => digit
                .filter(|it| matches!(it.as_bytes(), [b'1'..=b'9']))
                .map(|_| Refusal::MarksACell),
        }
    }

    /// The names of the actions that have no key.
    pub fn without_keys(&self) -> Vec<&'static str> {
        self.rows
            .iter()
            .filter(|row| row.keys.iter().all(String::is_empty))
            .map(|row| row.name)
            .collect()
    }

    /// Gives `action` as many of `keys` as it can have, if any. Returns the labels of the rest.
    pub fn replace(&mut self, action: Action, keys: &[String]) -> Vec<String> {
        let row =
            self.rows.iter().position(|it| it.action == action).expect("each action has a row");
        let allowed = keys.iter().filter(|key| self.refusal(row, key).is_none());
        let taken = Vec::from_iter(allowed.take(Bindings::SLOTS));
        for slot in (0..Bindings::SLOTS).filter(|_| !taken.is_empty()) {
            self.bind(Device::Keyboard, row, slot, taken.get(slot).map_or("", |key| key));
        }
        keys.iter().filter(|key| !taken.contains(key)).map(|key| self.label(key)).collect()
    }

    /// Puts `key` in a slot, or empties it. Returns the row of another action that lost the key.
    pub fn bind(&mut self, device: Device, row: usize, slot: usize, key: &str) -> Option<usize> {
        let (key, action, mut loser) = (bindable(key), self.rows[row].action, None);
        let rivals =
            self.rows.iter_mut().enumerate().filter(|(_, other)| other.action.meets(action));
        for (index, binding) in rivals {
            for known in
                binding.slots_mut(device).iter_mut().filter(|it| *it == key && !key.is_empty())
            {
                known.clear();
                loser = Some(index).filter(|&index| index != row);
            }
        }
        self.rows[row].slots_mut(device)[slot] = key.to_owned();
        loser
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::keys::learn;

    fn change(id: &str, keys: &[&str]) -> (String, Vec<String>) {
        (id.to_owned(), keys.iter().map(|&key| key.to_owned()).collect())
    }

    fn with(changes: &[(String, Vec<String>)]) -> Bindings {
        Bindings::new(changes, &Names::new())
    }

    #[test]
    fn a_key_has_one_action_and_that_survives_being_stored() {
        let mut bindings = with(&[]);
        assert_eq!(bindings.bind(Device::Keyboard, 7, 0, "KeyA"), Some(0));
        assert_eq!(bindings.bind(Device::Keyboard, 0, 2, "ShiftRight"), Some(7));
        let bindings = with(&bindings.changes());
        let actions = ["KeyA", "ShiftLeft", "ArrowLeft", "KeyC"].map(|key| bindings.action(key));
        let [hold, left] = [Button::Hold, Button::Left].map(|button| Some(Action::Play(button)));
        assert_eq!(actions, [hold, left, left, None]);
    }

    #[test]
    fn two_players_keys_clash_with_each_other_but_not_with_one_players() {
        let mut bindings = with(&[]);
        let row = |id| bindings.rows.iter().position(|binding| binding.id == id).unwrap();
        let (first, second) = (row("p1_left"), row("p2_left"));
        assert_eq!(bindings.bind(Device::Keyboard, second, 0, "KeyA"), Some(first));
        assert_eq!(bindings.action_of_two("KeyA"), Some(Action::Seat(1, Button::Left)));
        assert_eq!(bindings.action("KeyA"), Some(Action::Play(Button::Left)));
    }

    #[test]
    fn a_stored_change_that_makes_no_sense_is_passed_over_alone() {
        let changes =
            [change("fly", &["KeyA"]), change("hold", &["<b>"]), change("mute", &["KeyK"])];
        assert_eq!(with(&changes).changes(), [change("mute", &["KeyK", "", ""])]);
    }

    #[test]
    fn on_every_layout_each_action_keeps_a_key_and_initials_follow_their_letters() {
        // The letters at the places of A to Z, then the first keys of Left, Pause, Undo and Redo.
        for (layout, labels) in [
            ("abcdefghijklmnopqrstuvwxzy", "A P U Z"),
            ("qbcdefghijkl,noparstuvzxyw", "Q P U Y"),
            ("axje.uidchtnmbrl'poygk,qf;", "A P U Y"),
            ("abcsftdhuneimky;qprglvwxjz", "A P U Y"),
            ("фисвуапршолдьтщзйкыегмцчня", "A P U Y"),
        ] {
            let mut letters = Names::new();
            for (place, letter) in ('A'..='Z').zip(layout.chars()) {
                learn(&mut letters, &format!("Key{place}"), letter);
            }
            let bindings = Bindings::new(&[], &letters);
            for row in &bindings.rows[..20] {
                assert_eq!(bindings.action(&row.keys[0]), Some(row.action), "{layout}");
            }
            let shown = [0, 8, 11, 12].map(|row| bindings.label(&bindings.rows[row].keys[0]));
            assert_eq!(shown.join(" "), labels, "{layout}");
        }
    }
}
