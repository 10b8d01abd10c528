//! Which keys do what during a game.

use serde::{Deserialize, Serialize};

use super::{label, pad_button};
use crate::rules::{Button, Turn};
use crate::text::text;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Play(Button),
    /// A button of one of two players.
    Seat(usize, Button),
    Tool(Tool),
    Pause,
    Restart,
    Mute,
}

impl Action {
    /// Whether both can be wanted in one game, so that they can't share a key.
    fn meets(self, other: Action) -> bool {
        let is_alone = |action| matches!(action, Action::Play(_) | Action::Tool(_));
        let is_seated = |action| matches!(action, Action::Seat(..));
        !(is_alone(self) && is_seated(other) || is_seated(self) && is_alone(other))
    }
}

/// What a practice mode or a board game offers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub enum Tool {
    Undo,
    Hint,
    New,
    Copy,
    Paste,
    Flip,
    Previous,
    Next,
    Redo,
    Edit,
    /// The page with all the other tools.
    More,
}

impl Tool {
    pub fn name(self) -> &'static str {
        match self {
            Tool::Undo => text!("key-undo"),
            Tool::Hint => text!("key-hint"),
            Tool::New => text!("tool-new"),
            Tool::Copy => text!("tool-copy"),
            Tool::Paste => text!("tool-paste"),
            Tool::Flip => text!("key-flip"),
            Tool::Previous => text!("tool-previous"),
            Tool::Next => text!("key-next"),
            Tool::Redo => text!("key-redo"),
            Tool::Edit => text!("key-edit"),
            Tool::More => text!("key-tools"),
        }
    }
}

pub struct Binding {
    pub action: Action,
    /// Its name in the stored settings.
    id: &'static str,
    pub name: &'static str,
    /// An empty slot holds no key.
    pub keys: [String; Bindings::SLOTS],
    pub(super) pad_buttons: &'static str,
}

/// Action, stored name, message, keys, gamepad buttons.
#[rustfmt::skip]
const DEFAULTS: [(Action, &str, &str, &str, &str); 34] = [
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
    (Action::Tool(Tool::New), "new", "key-new", "KeyN", ""),
    (Action::Tool(Tool::Flip), "flip", "key-flip", "KeyF", ""),
    (Action::Tool(Tool::Previous), "previous", "key-previous", "Comma PageUp", ""),
    (Action::Tool(Tool::Next), "next", "key-next", "Period PageDown", ""),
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
pub struct Bindings(Vec<Binding>);

/// Either Shift key is the one key `Shift`.
fn bindable(key: &str) -> &str {
    if key.starts_with("Shift") { "Shift" } else { key }
}

fn is_key_name(key: &str) -> bool {
    key.len() <= 24
        && key.bytes().all(|byte| byte.is_ascii_alphanumeric())
        && pad_button(key).is_none()
}

impl Bindings {
    pub const SLOTS: usize = 3;

    /// The defaults with the player's changes. A change that makes no sense is passed over.
    pub fn new(changes: &[(String, Vec<String>)]) -> Bindings {
        let default = |&(action, id, name, keys, pad_buttons): &(_, _, _, &str, _)| {
            let mut keys = keys.split(' ');
            let keys = std::array::from_fn(|_| keys.next().unwrap_or_default().to_owned());
            Binding { action, id, name: text!(name), keys, pad_buttons }
        };
        let mut bindings = Bindings(DEFAULTS.iter().map(default).collect());
        for (id, keys) in changes {
            let row = bindings.0.iter().position(|binding| binding.id == id);
            if let Some(row) = row.filter(|_| keys.iter().all(|key| is_key_name(key))) {
                for slot in 0..Bindings::SLOTS {
                    bindings.bind(row, slot, keys.get(slot).map_or("", String::as_str));
                }
            }
        }
        bindings
    }

    /// What differs from the defaults, to be stored.
    pub fn changes(&self) -> Vec<(String, Vec<String>)> {
        let changed =
            self.0.iter().zip(Bindings::new(&[]).0).filter(|(now, usual)| now.keys != usual.keys);
        changed.map(|(now, _)| (now.id.to_owned(), now.keys.to_vec())).collect()
    }

    pub fn all(&self) -> &[Binding] {
        &self.0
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
            Some((_, button)) => binding.pad_buttons.split(' ').any(|known| known == button),
            None => binding.keys.iter().any(|known| known == bindable(key)),
        };
        self.0.iter().filter(has_key).map(|binding| binding.action)
    }

    /// The label of an action's first key.
    pub fn first_key(&self, action: Action) -> Option<String> {
        let binding = self.0.iter().find(|binding| binding.action == action)?;
        binding.keys.iter().find(|key| !key.is_empty()).map(|key| label(key))
    }

    /// Puts `key` in a slot, or empties it. Returns the row of another action that lost the key.
    pub fn bind(&mut self, row: usize, slot: usize, key: &str) -> Option<usize> {
        let key = bindable(key);
        let (action, mut loser) = (self.0[row].action, None);
        for (index, binding) in
            self.0.iter_mut().enumerate().filter(|(_, other)| other.action.meets(action))
        {
            for known in binding.keys.iter_mut().filter(|known| *known == key && !key.is_empty()) {
                known.clear();
                loser = Some(index).filter(|&index| index != row);
            }
        }
        self.0[row].keys[slot] = key.to_owned();
        loser
    }
}

/// What a gamepad's spare buttons do on a board, or in a replay.
pub fn pad_tool(key: &str) -> Option<Action> {
    Some(Action::Tool(match pad_button(key)?.1 {
        "L1" => Tool::Previous,
        "R1" => Tool::Next,
        "West" => Tool::Hint,
        "North" => Tool::Flip,
        "Select" => Tool::Undo,
        _ => return None,
    }))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn change(id: &str, keys: &[&str]) -> (String, Vec<String>) {
        (id.to_owned(), keys.iter().map(|&key| key.to_owned()).collect())
    }

    #[test]
    fn a_key_has_one_action_and_that_survives_being_stored() {
        let mut bindings = Bindings::new(&[]);
        assert_eq!(bindings.bind(7, 0, "KeyA"), Some(0));
        assert_eq!(bindings.bind(0, 2, "ShiftRight"), Some(7));
        let bindings = Bindings::new(&bindings.changes());
        let actions = ["KeyA", "ShiftLeft", "ArrowLeft", "KeyC"].map(|key| bindings.action(key));
        let [hold, left] = [Button::Hold, Button::Left].map(|button| Some(Action::Play(button)));
        assert_eq!(actions, [hold, left, left, None]);
    }

    #[test]
    fn two_players_keys_clash_with_each_other_but_not_with_one_players() {
        let mut bindings = Bindings::new(&[]);
        let row = |id| bindings.0.iter().position(|binding| binding.id == id).unwrap();
        let (first, second) = (row("p1_left"), row("p2_left"));
        assert_eq!(bindings.bind(second, 0, "KeyA"), Some(first));
        assert_eq!(bindings.action_of_two("KeyA"), Some(Action::Seat(1, Button::Left)));
        assert_eq!(bindings.action("KeyA"), Some(Action::Play(Button::Left)));
    }

    #[test]
    fn a_stored_change_that_makes_no_sense_is_passed_over_alone() {
        let changes =
            [change("fly", &["KeyA"]), change("hold", &["<b>"]), change("mute", &["KeyO"])];
        assert_eq!(Bindings::new(&changes).changes(), [change("mute", &["KeyO", "", ""])]);
    }
}
