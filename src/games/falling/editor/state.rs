//! What each input does in the editor.

use super::brush::{Brush, Hand};
use super::edited::{EMPTY, Edited, GREY, Kit};
use super::layout::{EditorLayout, Item, Tab};
use crate::audio::Sound;
use crate::platform::{Input, Pointer, PointerPhase};
use crate::shell::{Context, Effects};
use crate::ui::Cursor;
use crate::ui::keys::{self, Action, Command, Device, Tool};

pub struct Editor {
    pub(super) tab: Tab,
    pub(super) brush: Brush,
    /// The letters that were asked for, from the falling piece on.
    pub(super) queue: String,
    /// The cell that keys paint. They work the buttons instead while one has the focus.
    pub(super) pen: (i32, i32),
    shows_pen: bool,
    pub(super) cursor: Cursor,
}

impl Editor {
    pub fn new(edited: &dyn Edited, context: &Context) -> Editor {
        Editor {
            tab: Tab::Paint,
            brush: Brush::new(edited.kit().first_paint),
            queue: edited.queue(),
            pen: (0, 0),
            shows_pen: context.device != Device::Touch,
            cursor: Cursor::default(),
        }
    }

    /// Follows a change that was made from outside, such as an undo.
    pub fn catch_up(&mut self, edited: &dyn Edited) {
        self.brush.lift();
        self.queue = edited.queue();
    }

    /// Returns a tool that the player asked for.
    pub fn handle(
        &mut self,
        input: &Input,
        edited: &mut dyn Edited,
        context: &Context,
        effects: &mut Effects,
    ) -> Option<Tool> {
        let parts = EditorLayout::new(self.tab, edited, context);
        let mut item = None;
        match input {
            Input::KeyDown { key, repeat } => {
                item = shortcut(key, edited.kit(), context);
                self.shows_pen = true;
                if item.is_none() && self.has_pen() {
                    self.steer_pen(key, *repeat, edited);
                    return None;
                }
                if *repeat && item.is_some_and(|item| item != Item::Pick(EMPTY)) {
                    return None;
                }
            }
            Input::KeyUp { key } if keys::command(key) == Some(Command::Choose) => {
                self.brush.lift()
            }
            Input::FocusLost => self.brush.lift(),
            Input::Pointer(pointer) => self.point(*pointer, &parts, edited),
            _ => {}
        }
        let item = item.or_else(|| Some(effects.operate(&parts.form, input, &mut self.cursor)?.0));
        if matches!(input, Input::Pointer(_)) {
            self.cursor.unfocus_unless_pressed();
        }
        self.choose(item?, edited, effects)
    }

    pub(super) fn has_pen(&self) -> bool {
        self.shows_pen && self.tab == Tab::Paint && self.cursor.focus().is_none()
    }

    fn steer_pen(&mut self, key: &str, is_repeat: bool, edited: &mut dyn Edited) {
        let (x, y) = self.pen;
        match keys::command(key) {
            Some(Command::Choose) if !is_repeat => self.brush.press(Hand::Keys, self.pen, edited),
            Some(Command::Move { dx, dy }) if edited.kit().reaches((x + dx, y - dy)) => {
                self.pen = (x + dx, y - dy);
                self.brush.drag(Hand::Keys, self.pen, edited);
            }
            // A held key stops at the edge, and a new press goes over it to the buttons.
            Some(Command::Move { .. }) if !is_repeat => self.cursor = Cursor::on(0),
            _ => {}
        }
    }

    fn point(&mut self, pointer: Pointer, parts: &EditorLayout, edited: &mut dyn Edited) {
        let (Pointer { id, phase, x, y, .. }, frame) = (pointer, &parts.frame);
        let (field, cell) = (frame.solo.grid.field, frame.solo.grid.cell);
        let place = ((x - field.x).div_euclid(cell), (field.bottom() - 1 - y).div_euclid(cell));
        match phase {
            PointerPhase::Down => {
                self.shows_pen = false;
                if edited.kit().reaches(place) {
                    (self.tab, self.pen) = (Tab::Paint, place);
                    self.brush.press(Hand::Pointer(id), place, edited);
                }
                for (tab, area) in [(Tab::Hold, frame.hold), (Tab::Queue, frame.next)] {
                    if area.is_some_and(|area| area.contains(x, y)) {
                        self.tab = tab;
                    }
                }
            }
            PointerPhase::Move => self.brush.drag(Hand::Pointer(id), place, edited),
            PointerPhase::Up | PointerPhase::Cancel => self.brush.lift(),
        }
    }

    fn choose(
        &mut self,
        item: Item,
        edited: &mut dyn Edited,
        effects: &mut Effects,
    ) -> Option<Tool> {
        self.brush.lift();
        let dealt = match item {
            Item::Pick(letter) if letter != EMPTY => Some(letter),
            _ => None,
        };
        match (item, self.tab) {
            (Item::Use(tool), _) => return Some(tool),
            (Item::Tab(tab), _) => self.tab = tab,
            (Item::Pick(letter), Tab::Paint) => self.brush.letter = letter,
            (Item::Clear, Tab::Paint) => edited.edit("clear"),
            (Item::Pick(GREY), _) => {}
            (_, Tab::Hold) => edited.edit(&format!("hold {}", String::from_iter(dealt))),
            (_, Tab::Queue) if dealt.is_none() && self.queue.is_empty() => {}
            (_, Tab::Queue) => {
                match item {
                    Item::Pick(EMPTY) => _ = self.queue.pop(),
                    Item::Clear => self.queue.clear(),
                    _ => self.queue.extend(dealt),
                }
                edited.edit(&format!("queue {}", self.queue));
                effects.sounds.push(Sound::Move);
            }
        }
        if self.tab == Tab::Paint {
            self.cursor = Cursor::default();
        }
        None
    }
}

/// What a key does wherever the focus is. A paint's letter comes before any action that it has.
fn shortcut(key: &str, kit: &Kit, context: &Context) -> Option<Item> {
    let letter = context.bindings.letter(key).map(|letter| letter.to_ascii_uppercase());
    if let Some(letter) = letter.filter(|&it| kit.letters.contains(it)) {
        return Some(Item::Pick(letter));
    }
    Some(match keys::pad_button(key).map_or(key, |(_, button)| button) {
        _ if letter == kit.grey_key.chars().next() => Item::Pick(GREY),
        "Backspace" => Item::Pick(EMPTY),
        "Delete" => Item::Clear,
        "Digit1" => Item::Tab(Tab::Paint),
        "Digit2" => Item::Tab(Tab::Queue),
        "Digit3" if kit.has_hold => Item::Tab(Tab::Hold),
        "Escape" | "East" | "Start" => Item::Use(Tool::Edit),
        "L1" => Item::Use(Tool::Previous),
        "R1" => Item::Use(Tool::Next),
        "Select" => Item::Use(Tool::Undo),
        _ => match context.bindings.action(key)? {
            Action::Tool(tool) if keys::command(key).is_none() => Item::Use(tool),
            _ => return None,
        },
    })
}
