//! Where the editor's parts go, how they look, and how they are told to a screen reader.

use super::{Editor, Item, Tab};
use crate::rules::tetris::{Block, Kind, Mode};
use crate::screens::Context;
use crate::screens::tetris::effects::Effects;
use crate::screens::tetris::layout::Layout;
use crate::screens::tetris::practice::study::Study;
use crate::screens::tetris::practice::view;
use crate::screens::tetris::view::draw_preview;
use crate::ui::keys::{Action, Device, Legend, Tool};
use crate::ui::{Form, Icon, Look, Painter, Rect, Stage, Style};

const TABS: [(Tab, &str); 3] = [(Tab::Paint, "Paint"), (Tab::Queue, "Queue"), (Tab::Hold, "Hold")];
const ACTIONS: [(Tool, &str); 3] =
    [(Tool::Undo, "Undo"), (Tool::Redo, "Redo"), (Tool::Edit, "Done")];

/// In units, of the panel beside the game.
const PANEL_WIDTH: i32 = 136;

pub struct Desk {
    stage: Stage,
    pub layout: Layout,
    pub form: Form<Item>,
    pub places: Vec<(Item, Rect)>,
    advice: Rect,
    /// Room to explain the keys.
    help: Option<Rect>,
}

impl Desk {
    /// The panel of tabs and palette goes under the game in an upright window, or else beside it.
    pub fn new(tab: Tab, context: &Context) -> Desk {
        let (metrics, unit) = (context.metrics, context.metrics.unit);
        let (gap, is_upright) = (2 * unit, metrics.safe.h > metrics.safe.w);
        let step = metrics.target + gap;
        let (mut area, advice) = (metrics.safe, 12 * unit);
        let mut panel = Rect::default();
        if is_upright {
            panel = area.cut_bottom(3 * step + advice);
            panel = panel.centered((panel.w - 2 * gap).min(220 * unit), panel.h);
        } else {
            // The field stays where it is in play, unless the panel needs it to give way.
            let centred =
                Layout::of(Mode::Practice, &Stage::bare(area), context).solo.right.right();
            let needed = (PANEL_WIDTH + 6) * unit;
            let short_by = (centred + needed + gap - area.right()).max(0);
            area.cut_right((2 * short_by).min(needed));
        }
        let stage = Stage::bare(area);
        let layout = Layout::of(Mode::Practice, &stage, context);
        if !is_upright {
            let (beside, field) = (layout.solo.right.right(), layout.solo.grid.field);
            let x =
                beside + (metrics.safe.right() - beside - PANEL_WIDTH * unit).min(12 * unit) / 2;
            panel = Rect { x, w: PANEL_WIDTH * unit, ..field }.moved(0, -advice - gap);
        }

        let advice = panel.cut_top(advice);
        let mut row = || Rect { h: metrics.target, ..panel.cut_top(step) };
        let (tabs, palette) = (row(), [row(), row()]);
        let (mut form, mut places) = (Form::new(metrics), Vec::new());
        let mut add = |item, rect, label: &str, look| {
            form.add(item, rect, label, look);
            places.push((item, rect));
        };
        for (index, (tab, label)) in (0..).zip(TABS) {
            add(Item::Tab(tab), tabs.column(index, 3, gap), label, Look::Button);
        }
        let blank = || Look::Slot(String::new());
        for (index, kind) in (0..).zip(Kind::ALL) {
            let rect = palette[index as usize / 5].column(index % 5, 5, gap);
            add(Item::Pick(Some(Block::Piece(kind))), rect, &kind.letter().to_string(), blank());
        }
        let [grey, eraser, clear] = [2, 3, 4].map(|index| palette[1].column(index, 5, gap));
        if tab == Tab::Paint {
            add(Item::Pick(Some(Block::Garbage)), grey, "Grey", blank());
        }
        add(Item::Pick(None), eraser, "Erase", Look::Icon(Icon::ERASE));
        add(Item::Clear, clear, "Clear", Look::Icon(Icon::BIN));

        let (actions, mut left) = (row(), layout.solo.left);
        for (index, (tool, label)) in (0..).zip(ACTIONS) {
            let beside_field = Rect { h: metrics.target, ..left.cut_top(step + unit) };
            let rect = if is_upright { beside_field } else { actions.column(index, 3, gap) };
            add(Item::Use(tool), rect, label, Look::Button);
        }
        let help = (panel.h >= 7 * Legend::ROW_UNITS * unit).then(|| panel.moved(0, 2 * gap));
        Desk { stage, layout, form, places, advice, help }
    }
}

impl Editor {
    fn advice(&self) -> String {
        match self.tab {
            Tab::Paint if self.brush.block.is_none() => "Drag to erase".to_owned(),
            Tab::Paint => "Drag to paint or erase".to_owned(),
            Tab::Hold => "Pick the piece to hold".to_owned(),
            Tab::Queue if self.queue.is_empty() => "Pick the pieces in order".to_owned(),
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
        let Desk { stage, layout, form, places, advice, help } = Desk::new(self.tab, context);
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
            Some(Block::Garbage) => "grey".to_owned(),
            Some(block) => block.letter().to_string(),
            None => "empty".to_owned(),
        };
        let state = match self.tab {
            Tab::Paint => name(self.brush.block),
            Tab::Queue if self.queue.is_empty() => "random".to_owned(),
            Tab::Queue => self.advice(),
            Tab::Hold => name(game.held().map(Block::Piece)),
        };
        let focus = match self.has_pen() {
            true => {
                let under = name(game.field().rows()[y as usize][x as usize]);
                format!("Column {}, row {}: {under}", x + 1, y + 1)
            }
            false => Desk::new(self.tab, context).form.describe(&self.cursor),
        };
        format!("Practice editor. {} {state}. {}", TABS[self.tab as usize].1, focus.trim_ascii())
    }
}

fn legend(device: Device) -> Legend {
    let rows: &[(&str, &str)] = match device {
        Device::Keyboard => &[
            ("Tabs", "1 2 3"),
            ("Pieces", "IOTSZJL"),
            ("Grey", "G"),
            ("Erase", "Bksp"),
            ("Clear", "Del"),
            ("Pen", "Arrows Space"),
            ("Done", "Esc"),
        ],
        Device::Gamepad => &[("Paint", "A"), ("Undo", "Select"), ("Pages", "LB RB"), ("Done", "B")],
        Device::Touch => &[],
    };
    let row = |&(name, keys): &(&'static str, &str)| {
        (Action::Tool(Tool::Edit), name, keys.split(' ').map(str::to_owned).collect())
    };
    Legend(rows.iter().map(row).collect())
}
