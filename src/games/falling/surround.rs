//! What stands around a field: its tools, the keys, and the countdown.

use super::places::{Places, Played};
use crate::shell::Context;
use crate::ui::controller::Controller;
use crate::ui::keys::{Action, Device, Legend, Tool};
use crate::ui::{Form, Painter, Rect, Stage, Style};

/// Where the controls are explained.
#[derive(Clone, Copy)]
enum Guide {
    Beside(Rect),
    /// One line under the field, for a narrow window or one of two players.
    Line(Rect),
    /// Gestures are shown over the field until the game starts.
    InCountdown,
}

/// After so many games, the legend leaves. The help still has it.
const GAMES_TO_LEARN: usize = 5;

/// A guide to gestures or a gamepad stays, since the games may have been played with keys.
fn has_learned_controls(game: &dyn Played, context: &Context) -> bool {
    let name = game.listing().name;
    let played = context.store.replays().iter().filter(|it| it.table.starts_with(name));
    matches!(context.device, Device::Keyboard) && played.count() >= GAMES_TO_LEARN
}

pub struct Surround {
    pub stage: Stage,
    pub places: Places,
    legends: Vec<(Legend, Guide)>,
}

impl Surround {
    pub fn new(game: &dyn Played, context: &Context) -> Surround {
        let scheme = context.touch_scheme();
        let mut stage = context.stage(if game.people() == 1 { game.buttons() } else { &[] });
        let mut places = game.places(&stage, context);
        let mut legends = Vec::new();
        match (context.legend().map(|legend| legend.only(game.buttons())), places.legend) {
            (None, _) => {}
            _ if game.may_hide_legend() && has_learned_controls(game, context) => {}
            (Some(legend), Some(area)) => legends.push((legend, Guide::Beside(area))),
            (Some(legend), None) if scheme.is_some() => legends.push((legend, Guide::InCountdown)),
            (Some(legend), None) => {
                let line = stage.area.cut_bottom(16 * context.metrics.unit);
                places = game.places(&stage, context);
                if let ([first, second], Device::Keyboard) = (&places.grids[..], context.device) {
                    let width =
                        (second.field.x - first.field.x).min(2 * (first.field.center_x() - line.x));
                    let under = |field: Rect| {
                        Guide::Line(Rect { x: field.center_x() - width / 2, w: width, ..line })
                    };
                    legends.extend(
                        context
                            .seat_legends()
                            .iter()
                            .map(|legend| legend.only(game.buttons()))
                            .zip([under(first.field), under(second.field)]),
                    );
                } else {
                    legends.push((legend, Guide::Line(line)));
                }
            }
        }
        Surround { stage, places, legends }
    }

    pub fn form(&self, context: &Context) -> Form<Tool> {
        let metrics = context.metrics;
        let mut form = Form::new(metrics);
        for &(tool, rect) in &self.places.tools {
            // Taking a step opens the page of steps.
            let keyed = if tool == Tool::Steps { Tool::Next } else { tool };
            let key = context.bindings.first_key(Action::Tool(keyed));
            let label = match key
                .filter(|_| context.device == Device::Keyboard && rect.w >= 50 * metrics.unit)
            {
                Some(key) => format!("{} ({key})", tool.name()),
                None => tool.name().to_owned(),
            };
            form.add(tool, rect, &label, tool.look(&label, rect, &context.atlas, metrics));
        }
        form
    }

    pub fn draw_controls(&self, painter: &mut Painter, controller: &Controller) {
        self.stage.pad.draw(painter, |button| controller.is_down(button));
        for (legend, guide) in &self.legends {
            match *guide {
                Guide::Beside(area) => painter.legend(legend, area),
                Guide::Line(area) => painter.legend_line(legend, area),
                Guide::InCountdown => {}
            }
        }
    }

    pub fn draw_countdown(&self, painter: &mut Painter, number: u32) {
        for grid in &self.places.grids {
            let top = Rect { h: grid.field.h / 3, ..grid.field };
            let style = Style::display((top.h / 13).max(1), painter.theme.accent).centered();
            painter.raised_text(&number.to_string(), top.moved(0, top.h / 8), style);
        }
    }

    /// Over the field, if there is no room for them beside it.
    pub fn draw_gestures(&self, painter: &mut Painter) {
        let [(legend, Guide::InCountdown)] = self.legends.as_slice() else { return };
        let (unit, mut area) = (painter.metrics.unit, self.places.grids[0].field);
        area.cut_top(area.h / 3);
        let height = legend.0.len() as i32 * Legend::ROW_UNITS * unit;
        let width = painter.legend_columns(legend).iter().sum::<i32>();
        let mut rows = area.centered(width.min(painter.metrics.safe.w - 8 * unit), height);
        rows.x = rows.x.max(painter.metrics.safe.x + 4 * unit);
        painter.cover(rows.inset(-3 * unit));
        painter.legend(legend, rows);
    }

    pub fn draw_message(&self, painter: &mut Painter, words: &str) {
        let unit = painter.metrics.unit;
        let mut area = self.stage.area.centered(136 * unit, 36 * unit);
        painter.cover(area.inset(-5 * unit));
        painter.paragraph(words, &mut area, Style::text(unit, painter.theme.text).centered());
    }
}
