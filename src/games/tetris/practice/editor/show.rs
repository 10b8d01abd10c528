//! How the editor looks, and how it is told to a screen reader.

use super::layout::{EditorLayout, Item, TABS, Tab};
use super::state::Editor;
use crate::games::tetris::effects::Effects;
use crate::games::tetris::practice::study::Study;
use crate::games::tetris::practice::view;
use crate::games::tetris::view::draw_preview;
use crate::rules::tetris::Block;
use crate::shell::Context;
use crate::text::text;
use crate::ui::keys::{Action, Device, Legend, Tool};
use crate::ui::words::sentences;
use crate::ui::{Painter, Rect, Style};

impl Editor {
    fn advice(&self) -> String {
        match self.tab {
            Tab::Paint if self.brush.block.is_none() => text!("editor-erasing").to_owned(),
            Tab::Paint => text!("editor-painting").to_owned(),
            Tab::Hold => text!("editor-holding").to_owned(),
            Tab::Queue if self.queue.is_empty() => text!("editor-queueing").to_owned(),
            Tab::Queue => {
                let hidden = self.queue.len().saturating_sub(20);
                let mut letters = if hidden > 0 { "…" } else { "" }.to_owned();
                letters.extend(self.queue[hidden..].iter().map(|kind| kind.letter()));
                letters
            }
        }
    }

    pub fn draw(&self, painter: &mut Painter, study: &Study, context: &Context) {
        let (unit, theme) = (painter.metrics.unit, painter.theme);
        let EditorLayout { stage, layout, form, places, advice, help } =
            EditorLayout::new(self.tab, context);
        view::draw(painter, &layout, study, &Effects::default(), false);
        view::draw_words(painter, &layout, &stage, study, context);
        let grid = layout.solo.grid;
        let edited = [Some(grid.field.inset(-2 * unit)), layout.next, layout.hold];
        if let Some(area) = edited[self.tab as usize] {
            painter.border(area, theme.accent);
        }
        if self.has_pen() {
            let square = grid.square(self.pen.0, self.pen.1);
            painter.outline(square.inset(-2 * unit), 2 * unit, theme.text);
            painter.outline(square, unit, theme.shadow);
        }

        form.draw(painter, &self.cursor);
        for (item, rect) in places {
            let face = Rect { h: rect.h - 2 * unit, ..rect };
            let cell = ((face.w - 6 * unit) / 4).min(face.h / 3);
            match item {
                Item::Pick(Some(Block::Piece(kind))) => {
                    draw_preview(painter, face, cell, kind, true)
                }
                Item::Pick(Some(block)) => painter.block(face.centered(2 * cell, 2 * cell), block),
                _ => {}
            }
            let is_brush = self.tab == Tab::Paint && item == Item::Pick(self.brush.block);
            if is_brush || item == Item::Tab(self.tab) {
                painter.border(rect, theme.accent);
            }
        }
        let style = Style::text(unit, theme.dim_text);
        painter.text(&self.advice(), advice.moved(0, -unit), style.centered());
        if let Some(area) = help {
            painter.legend(&legend(context.device), area);
        }
    }

    pub fn describe(&self, study: &Study, context: &Context) -> String {
        let (game, (x, y)) = (study.game(), self.pen);
        let name = |block: Option<Block>| match block {
            Some(Block::Garbage) => text!("editor-grey-cell").to_owned(),
            Some(block) => block.letter().to_string(),
            None => text!("empty").to_owned(),
        };
        let state = match self.tab {
            Tab::Paint => name(self.brush.block),
            Tab::Queue if self.queue.is_empty() => text!("editor-random").to_owned(),
            Tab::Queue => self.advice(),
            Tab::Hold => name(game.held().map(Block::Piece)),
        };
        let focus = match self.has_pen() {
            true => {
                let under = name(game.field().rows()[y as usize][x as usize]);
                text!("editor-cell", column = x + 1, row = y + 1, block = under)
            }
            false => EditorLayout::new(self.tab, context).form.describe(&self.cursor),
        };
        sentences([
            text!("editor-status"),
            &format!("{} {state}", text!(TABS[self.tab as usize].1)),
            &focus,
        ])
    }
}

fn legend(device: Device) -> Legend {
    let rows: &[(&'static str, &str)] = match device {
        Device::Keyboard => &[
            (text!("editor-tabs"), "1 2 3"),
            (text!("figure-pieces"), "IOTSZJL"),
            (text!("editor-grey"), "G"),
            (text!("editor-erase"), "Bksp"),
            (text!("editor-clear"), "Del"),
            (text!("editor-pen"), text!("editor-pen-keys")),
            (text!("done"), "Esc"),
        ],
        Device::Gamepad => &[
            (text!("editor-paint"), "A"),
            (text!("key-undo"), "Select"),
            (text!("editor-pages"), "LB RB"),
            (text!("done"), "B"),
        ],
        Device::Touch => &[],
    };
    let row = |&(name, keys): &(&'static str, &str)| {
        (Action::Tool(Tool::Edit), name, keys.split(' ').map(str::to_owned).collect())
    };
    Legend(rows.iter().map(row).collect())
}
