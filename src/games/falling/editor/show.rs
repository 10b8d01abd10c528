//! How the editor looks, and how it is told to a screen reader.

use super::edited::{EMPTY, Edited, Kit};
use super::layout::{EditorLayout, Item, TABS, Tab};
use super::state::Editor;
use crate::shell::Context;
use crate::text::text;
use crate::ui::keys::{Action, Device, Legend, Tool};
use crate::ui::words::sentences;
use crate::ui::{Painter, Rect, Style};

impl Editor {
    fn advice(&self, kit: &Kit) -> String {
        match self.tab {
            Tab::Paint if self.brush.letter == EMPTY => text!("editor-erasing").to_owned(),
            Tab::Paint => text!("editor-painting").to_owned(),
            Tab::Hold => text!("editor-holding").to_owned(),
            Tab::Queue if self.queue.is_empty() => text!(kit.queue_advice).to_owned(),
            Tab::Queue => {
                let mut letters = String::new();
                for (index, letter) in self.queue.char_indices() {
                    let is_next_piece = index > 0 && index % kit.letters_a_piece == 0;
                    letters.extend((is_next_piece && kit.letters_a_piece > 1).then_some(' '));
                    letters.push(letter);
                }
                let hidden = letters.len().saturating_sub(20);
                format!("{}{}", if hidden > 0 { "…" } else { "" }, &letters[hidden..])
            }
        }
    }

    pub fn draw(&self, painter: &mut Painter, edited: &dyn Edited, context: &Context) {
        let (unit, theme) = (painter.metrics.unit, painter.theme);
        let EditorLayout { stage, frame, form, places, advice, help } =
            EditorLayout::new(self.tab, edited, context);
        edited.draw_position(painter, &stage, context);
        let grid = frame.solo.grid;
        let areas = [Some(grid.field.inset(-2 * unit)), frame.next, frame.hold];
        if let Some(area) = areas[self.tab as usize] {
            painter.border(area, theme.accent);
        }
        if self.has_pen() {
            let square = grid.square(self.pen.0, self.pen.1);
            painter.outline(square.inset(-2 * unit), 2 * unit, theme.text);
            painter.outline(square, unit, theme.shadow);
        }

        form.draw(painter, &self.cursor);
        for (item, rect) in places {
            match item {
                Item::Pick(letter) if letter != EMPTY => {
                    edited.draw_paint(painter, Rect { h: rect.h - 2 * unit, ..rect }, letter)
                }
                _ => {}
            }
            let is_brush = self.tab == Tab::Paint && item == Item::Pick(self.brush.letter);
            if is_brush || item == Item::Tab(self.tab) {
                painter.border(rect, theme.accent);
            }
        }
        let style = Style::text(unit, theme.dim_text);
        painter.text(&self.advice(edited.kit()), advice.moved(0, -unit), style.centered());
        if let Some(area) = help {
            painter.legend(&legend(edited.kit(), context.device), area);
        }
    }

    pub fn describe(&self, edited: &dyn Edited, context: &Context) -> String {
        let (x, y) = self.pen;
        let name =
            |letter| if letter == EMPTY { text!("empty").to_owned() } else { edited.name(letter) };
        let state = match self.tab {
            Tab::Paint => name(self.brush.letter),
            Tab::Queue if self.queue.is_empty() => text!("editor-random").to_owned(),
            Tab::Queue => self.advice(edited.kit()),
            Tab::Hold => name(edited.held()),
        };
        let focus = match self.has_pen() {
            true => {
                let under = name(edited.letter_at(self.pen));
                text!("editor-cell", column = x + 1, row = y + 1, block = under)
            }
            false => EditorLayout::new(self.tab, edited, context).form.describe(&self.cursor),
        };
        sentences([
            text!("editor-status"),
            &format!("{} {state}", text!(TABS[self.tab as usize].1)),
            &focus,
        ])
    }
}

fn legend(kit: &Kit, device: Device) -> Legend {
    let rows: &[(&'static str, &str)] = match device {
        Device::Keyboard => &[
            (text!("editor-tabs"), if kit.has_hold { "1 2 3" } else { "1 2" }),
            (text!(kit.letters_name), kit.letters),
            (text!(kit.grey_name), kit.grey_key),
            (text!("editor-erase"), "Bksp"),
            (text!("editor-clear"), "Del"),
            (text!("editor-pen"), text!("editor-pen-keys")),
            (text!("done"), "Esc"),
        ],
        Device::Gamepad => &[
            (text!("editor-paint"), "A"),
            (text!("key-undo"), "Select"),
            (text!(kit.steps_name), "LB RB"),
            (text!("done"), "B"),
        ],
        Device::Touch => &[],
    };
    let row = |&(name, keys): &(&'static str, &str)| {
        (Action::Tool(Tool::Edit), name, keys.split(' ').map(str::to_owned).collect())
    };
    Legend(rows.iter().map(row).collect())
}
