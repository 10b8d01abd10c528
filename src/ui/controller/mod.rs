//! Turns keys, gamepad buttons and fingers into the one kind of press that the rules know.

mod gestures;
mod touch_pad;

pub use touch_pad::TouchPad;

use crate::platform::{Pointer, PointerPhase};
use crate::rules::{Button, Change};
use gestures::Stroke;

#[derive(Clone, Debug, PartialEq, Eq)]
enum Holder {
    Key(String),
    Finger(u32),
}

/// One player's hands.
#[derive(Default)]
pub struct Controller {
    held: Vec<(Holder, Button)>,
    /// One for each finger, so that one thumb can tap while the other drags.
    strokes: Vec<Stroke>,
    changes: Vec<Change>,
    /// Whether a direction was held when the changes were last taken.
    was_shifting: bool,
}

impl Controller {
    pub fn key_down(&mut self, key: &str, button: Button) {
        self.hold(Holder::Key(key.to_owned()), button);
    }

    pub fn key_up(&mut self, key: &str) {
        self.let_go(&Holder::Key(key.to_owned()));
    }

    /// A finger, or the mouse, on the on-screen buttons.
    pub fn touch_pad(&mut self, pointer: Pointer, pad: &TouchPad) {
        let finger = Holder::Finger(pointer.id);
        let holding =
            self.held.iter().find(|(holder, _)| *holder == finger).map(|(_, button)| *button);
        match (pointer.phase, holding, pad.button_at(pointer.x, pointer.y)) {
            (PointerPhase::Down, _, Some(button)) => self.hold(finger, button),
            // A thumb rolls from one direction to another, but never into a drop or a turn.
            (PointerPhase::Move, Some(old), Some(new))
                if old != new && repeats(old) && repeats(new) =>
            {
                self.hold(finger, new)
            }
            (PointerPhase::Up | PointerPhase::Cancel, ..) => self.let_go(&finger),
            _ => {}
        }
    }

    /// A finger that drags, taps or flicks anywhere. `cell` is the drag that moves one cell, and
    /// a tap turns toward its side of `middle`.
    pub fn gesture(&mut self, pointer: Pointer, now: f64, cell: i32, middle: i32) {
        let own = self.strokes.iter_mut().find(|stroke| stroke.finger == pointer.id);
        let taps = own.map(|stroke| stroke.follow(pointer, now, cell, middle)).unwrap_or_default();
        self.changes.extend(taps.into_iter().flat_map(Button::tap));
        self.strokes
            .retain(|stroke| stroke.finger != pointer.id || pointer.phase == PointerPhase::Move);
        self.strokes
            .extend((pointer.phase == PointerPhase::Down).then(|| Stroke::begin(pointer, now)));
    }

    /// The piece has locked, and the stroke that moved it must not move the next.
    pub fn end_stroke(&mut self) {
        self.strokes.clear();
    }

    /// Presses again what is held and repeats, as when a countdown ends.
    pub fn press_held(&mut self) {
        let held = self.held.iter().map(|(_, button)| *button).filter(|button| repeats(*button));
        self.changes.extend(held.map(Change::Press));
    }

    pub fn release_all(&mut self) {
        self.changes.extend(self.held.drain(..).map(|(_, button)| Change::Release(button)));
        self.end_stroke();
    }

    pub fn is_idle(&self) -> bool {
        self.held.is_empty()
    }

    pub fn is_down(&self, button: Button) -> bool {
        self.held.iter().any(|(_, held)| *held == button)
    }

    pub fn has_new_press(&self) -> bool {
        self.changes.iter().any(|change| matches!(change, Change::Press(_)))
    }

    /// `moment` is how far the tick has come. It is told only while key repeat runs.
    pub fn take_changes(&mut self, moment: u8) -> Vec<Change> {
        let is_shifting = self.is_down(Button::Left) || self.is_down(Button::Right);
        let is_timed = std::mem::replace(&mut self.was_shifting, is_shifting) || is_shifting;
        if is_timed && moment > 0 && !self.changes.is_empty() {
            self.changes.insert(0, Change::At(moment));
        }
        std::mem::take(&mut self.changes)
    }

    fn hold(&mut self, holder: Holder, button: Button) {
        self.let_go(&holder);
        self.held.push((holder, button));
        self.changes.push(Change::Press(button));
    }

    /// A button stays down while anything holds it.
    fn let_go(&mut self, holder: &Holder) {
        let Some(index) = self.held.iter().position(|(known, _)| known == holder) else { return };
        let (_, button) = self.held.remove(index);
        if !self.is_down(button) {
            self.changes.push(Change::Release(button));
        }
    }
}

fn repeats(button: Button) -> bool {
    matches!(button, Button::Left | Button::Right | Button::SoftDrop)
}
