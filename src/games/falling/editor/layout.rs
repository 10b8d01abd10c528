//! Where the editor's parts go.

use super::edited::{EMPTY, Edited, Frame, GREY};
use crate::shell::Context;
use crate::text::text;
use crate::ui::keys::{Legend, Tool};
use crate::ui::{Form, Icon, Look, Rect, Stage};

/// What the palette acts on.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tab {
    Paint,
    Queue,
    Hold,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Item {
    Tab(Tab),
    /// A paint, or the eraser.
    Pick(char),
    Clear,
    /// [`Tool::Edit`] ends the editing.
    Use(Tool),
}

pub const TABS: [(Tab, &str); 3] =
    [(Tab::Paint, "editor-paint"), (Tab::Queue, "editor-queue"), (Tab::Hold, "key-hold")];
const ACTIONS: [(Tool, &str); 3] =
    [(Tool::Undo, "key-undo"), (Tool::Redo, "key-redo"), (Tool::Edit, "done")];

/// In units, of the panel beside the game.
const PANEL_WIDTH: i32 = 136;

pub struct EditorLayout {
    pub stage: Stage,
    pub frame: Frame,
    pub form: Form<Item>,
    pub places: Vec<(Item, Rect)>,
    pub advice: Rect,
    /// Room to explain the keys.
    pub help: Option<Rect>,
}

impl EditorLayout {
    /// The panel of tabs and palette goes under the game in an upright window, or else beside it.
    pub fn new(tab: Tab, edited: &dyn Edited, context: &Context) -> EditorLayout {
        let (metrics, unit, kit) = (context.metrics, context.metrics.unit, edited.kit());
        let (gap, is_upright) = (2 * unit, metrics.safe.h > metrics.safe.w);
        let step = metrics.target + gap;
        let (mut area, advice) = (metrics.safe, 12 * unit);
        let mut panel = Rect::default();
        if is_upright {
            panel = area.cut_bottom(3 * step + advice);
            panel = panel.centered((panel.w - 2 * gap).min(220 * unit), panel.h);
        } else {
            // The field stays where it is in play, unless the panel needs it to give way.
            let centred = edited.frame(&Stage::bare(area), context).solo.right.right();
            let needed = (PANEL_WIDTH + 6) * unit;
            let short_by = (centred + needed + gap - area.right()).max(0);
            area.cut_right((2 * short_by).min(needed));
        }
        let stage = Stage::bare(area);
        let frame = edited.frame(&stage, context);
        if !is_upright {
            let (beside, field) = (frame.solo.right.right(), frame.solo.grid.field);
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
        let count = 2 + i32::from(kit.has_hold);
        for (index, (tab, label)) in (0..count).zip(TABS) {
            add(Item::Tab(tab), tabs.column(index, count, gap), text!(label), Look::Button);
        }
        let blank = || Look::Slot(String::new());
        for (index, letter) in (0..).zip(kit.letters.chars()) {
            let rect = palette[index as usize / 5].column(index % 5, 5, gap);
            add(Item::Pick(letter), rect, &edited.name(letter), blank());
        }
        // These follow the paints that the first row had no room for.
        let taken = kit.letters.len() as i32 - 5;
        let [grey, eraser, clear] =
            [0, 1, 2].map(|index| palette[1].column(taken + index, taken + 3, gap));
        if tab == Tab::Paint {
            add(Item::Pick(GREY), grey, text!(kit.grey_name), blank());
        }
        add(Item::Pick(EMPTY), eraser, text!("editor-erase"), Look::Icon(Icon::ERASE));
        add(Item::Clear, clear, text!("editor-clear"), Look::Icon(Icon::BIN));

        let (actions, mut left) = (row(), frame.solo.left);
        for (index, (tool, label)) in (0..).zip(ACTIONS) {
            let beside_field = Rect { h: metrics.target, ..left.cut_top(step + unit) };
            let rect = if is_upright { beside_field } else { actions.column(index, 3, gap) };
            add(
                Item::Use(tool),
                rect,
                text!(label),
                tool.look(text!(label), rect, &context.atlas, metrics),
            );
        }
        let help = (panel.h >= 7 * Legend::ROW_UNITS * unit).then(|| panel.moved(0, 2 * gap));
        EditorLayout { stage, frame, form, places, advice, help }
    }
}
