//! What a key can be asked to do.

use serde::{Deserialize, Serialize};

use super::pad_button;
use crate::rules::Button;
use crate::text::text;
use crate::ui::{Atlas, Icon, Look, Metrics, Rect};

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
    /// Whether it moves a piece, and so is wanted only while no menu is.
    pub(super) fn steers(self) -> bool {
        matches!(self, Action::Play(_) | Action::Seat(..))
    }

    /// Whether both can be wanted in one game, so that they can't share a key.
    pub(super) fn meets(self, other: Action) -> bool {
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
    Garbage,
    /// The page that steps through a chain.
    Steps,
    /// Plays an exercise's solution.
    Show,
    /// The page of perfect clears.
    Solve,
}

impl Tool {
    /// A button with `label`, or with the tool's picture if the language's word is too long.
    pub fn look(
        self,
        label: &str,
        place: Rect,
        atlas: &Atlas,
        Metrics { unit, .. }: Metrics,
    ) -> Look {
        let is_too_long = atlas.button_width(label, unit) > place.w;
        match self {
            Tool::Undo if is_too_long => Look::Icon(Icon::UNDO),
            Tool::More if is_too_long => Look::Icon(Icon::MENU),
            Tool::Hint if is_too_long => Look::Icon(Icon::HINT),
            _ => Look::Button,
        }
    }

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
            Tool::Garbage => text!("key-garbage"),
            Tool::Steps => text!("tool-steps"),
            Tool::Show => text!("key-show"),
            Tool::Solve => text!("clear-perfect"),
            Tool::More => text!("key-tools"),
        }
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
