//! What each input does in the editor.

use super::brush::{Brush, Hand};
use super::layout::{EditorLayout, Item, Tab};
use crate::audio::Sound;
use crate::games::falling::PracticeLog;
use crate::games::tetris::practice::study::{Study, is_in_reach};
use crate::platform::{Input, Pointer, PointerPhase};
use crate::rules::tetris::{Block, Kind};
use crate::shell::{Context, Effects};
use crate::ui::Cursor;
use crate::ui::keys::{self, Action, Command, Device, Tool};

pub struct Editor {
    pub(super) tab: Tab,
    pub(super) brush: Brush,
    /// The pieces that were asked for, the falling one first.
    pub(super) queue: Vec<Kind>,
    /// The cell that keys paint. They work the buttons instead while one has the focus.
    pub(super) pen: (i32, i32),
    shows_pen: bool,
    pub(super) cursor: Cursor,
}

impl Editor {
    pub fn new(study: &Study, context: &Context) -> Editor {
        Editor {
            tab: Tab::Paint,
            brush: Brush::new(),
            queue: study.game().chosen_queue(),
            pen: (0, 0),
            shows_pen: context.device != Device::Touch,
            cursor: Cursor::default(),
        }
    }

    /// Follows a change that was made from outside, such as an undo.
    pub fn catch_up(&mut self, study: &Study) {
        self.brush.lift();
        self.queue = study.game().chosen_queue();
    }

    /// Returns a tool that the player asked for.
    pub fn handle(
        &mut self,
        input: &Input,
        log: &mut PracticeLog<Study>,
        context: &Context,
        effects: &mut Effects,
    ) -> Option<Tool> {
        let parts = EditorLayout::new(self.tab, context);
        let mut item = None;
        match input {
            Input::KeyDown { key, repeat } => {
                item = shortcut(key, context);
                self.shows_pen = true;
                if item.is_none() && self.has_pen() {
                    self.steer_pen(key, *repeat, log);
                    return None;
                }
                if *repeat && item.is_some_and(|item| item != Item::Pick(None)) {
                    return None;
                }
            }
            Input::KeyUp { key } if keys::command(key) == Some(Command::Choose) => {
                self.brush.lift()
            }
            Input::FocusLost => self.brush.lift(),
            Input::Pointer(pointer) => self.point(*pointer, &parts, log),
            _ => {}
        }
        let item = item.or_else(|| Some(effects.operate(&parts.form, input, &mut self.cursor)?.0));
        if matches!(input, Input::Pointer(_)) {
            self.cursor.unfocus_unless_pressed();
        }
        self.choose(item?, log, effects)
    }

    pub(super) fn has_pen(&self) -> bool {
        self.shows_pen && self.tab == Tab::Paint && self.cursor.focus().is_none()
    }

    fn steer_pen(&mut self, key: &str, is_repeat: bool, log: &mut PracticeLog<Study>) {
        let (x, y) = self.pen;
        match keys::command(key) {
            Some(Command::Choose) if !is_repeat => self.brush.press(Hand::Keys, self.pen, log),
            Some(Command::Move { dx, dy }) if is_in_reach((x + dx, y - dy)) => {
                self.pen = (x + dx, y - dy);
                self.brush.drag(Hand::Keys, self.pen, log);
            }
            // A held key stops at the edge, and a new press goes over it to the buttons.
            Some(Command::Move { .. }) if !is_repeat => self.cursor = Cursor::on(0),
            _ => {}
        }
    }

    fn point(&mut self, pointer: Pointer, parts: &EditorLayout, log: &mut PracticeLog<Study>) {
        let (Pointer { id, phase, x, y, .. }, layout) = (pointer, &parts.layout);
        let (field, cell) = (layout.solo.grid.field, layout.solo.grid.cell);
        let place = ((x - field.x).div_euclid(cell), (field.bottom() - 1 - y).div_euclid(cell));
        match phase {
            PointerPhase::Down => {
                self.shows_pen = false;
                if is_in_reach(place) {
                    (self.tab, self.pen) = (Tab::Paint, place);
                    self.brush.press(Hand::Pointer(id), place, log);
                }
                for (tab, area) in [(Tab::Hold, layout.hold), (Tab::Queue, layout.next)] {
                    if area.is_some_and(|area| area.contains(x, y)) {
                        self.tab = tab;
                    }
                }
            }
            PointerPhase::Move => self.brush.drag(Hand::Pointer(id), place, log),
            PointerPhase::Up | PointerPhase::Cancel => self.brush.lift(),
        }
    }

    fn choose(
        &mut self,
        item: Item,
        log: &mut PracticeLog<Study>,
        effects: &mut Effects,
    ) -> Option<Tool> {
        self.brush.lift();
        let kind = if let Item::Pick(Some(Block::Piece(kind))) = item { Some(kind) } else { None };
        match (item, self.tab) {
            (Item::Use(tool), _) => return Some(tool),
            (Item::Tab(tab), _) => self.tab = tab,
            (Item::Pick(block), Tab::Paint) => self.brush.block = block,
            (Item::Clear, Tab::Paint) => log.perform("clear"),
            (Item::Pick(Some(Block::Garbage)), _) => {}
            (_, Tab::Hold) => log.perform(&format!("hold {}", letters(kind.as_slice()))),
            (_, Tab::Queue) if kind.is_none() && self.queue.is_empty() => {}
            (_, Tab::Queue) => {
                match item {
                    Item::Pick(None) => _ = self.queue.pop(),
                    Item::Clear => self.queue.clear(),
                    _ => self.queue.extend(kind),
                }
                log.perform(&format!("queue {}", letters(&self.queue)));
                effects.sounds.push(Sound::Move);
            }
        }
        if self.tab == Tab::Paint {
            self.cursor = Cursor::default();
        }
        None
    }
}

fn letters(kinds: &[Kind]) -> String {
    kinds.iter().map(|kind| kind.letter()).collect()
}

/// What a key does wherever the focus is. A piece's letter comes before any action that it has.
fn shortcut(key: &str, context: &Context) -> Option<Item> {
    let letter = context.bindings.letter(key).map(|letter| letter.to_ascii_uppercase());
    if let Some(kind) = letter.and_then(Kind::from_letter) {
        return Some(Item::Pick(Some(Block::Piece(kind))));
    }
    Some(match keys::pad_button(key).map_or(key, |(_, button)| button) {
        _ if letter == Some('G') => Item::Pick(Some(Block::Garbage)),
        "Backspace" => Item::Pick(None),
        "Delete" => Item::Clear,
        "Digit1" => Item::Tab(Tab::Paint),
        "Digit2" => Item::Tab(Tab::Queue),
        "Digit3" => Item::Tab(Tab::Hold),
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
