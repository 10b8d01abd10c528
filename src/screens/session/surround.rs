//! What a session draws around its game: buttons, the keys, and the countdown.

use super::dialog::Choice;
use super::{Places, Round};
use crate::screens::Context;
use crate::screens::sound_buttons::SoundButton;
use crate::store::TouchScheme;
use crate::ui::controller::Controller;
use crate::ui::keys::Legend;
use crate::ui::{Form, Icon, Look, Painter, Rect, Stage, Style};

/// Where the controls are explained.
#[derive(Clone, Copy)]
enum Guide {
    Beside(Rect),
    /// A narrow window has one line under the field.
    Line(Rect),
    /// Gestures are shown over the field until the game starts.
    InCountdown,
}

pub struct Surround {
    pub stage: Stage,
    pub places: Places,
    legend: Option<(Legend, Guide)>,
}

impl Surround {
    pub fn new(round: &dyn Round, context: &Context) -> Surround {
        let scheme = context.touch_scheme();
        let on_screen = if scheme == Some(TouchScheme::Buttons) { round.buttons() } else { &[] };
        let mut stage = Stage::new(context.metrics, on_screen);
        let mut places = round.places(&stage, context);
        let legend = context.legend().map(|legend| {
            let guide = match places.legend {
                Some(area) => Guide::Beside(area),
                None if scheme.is_some() => Guide::InCountdown,
                None => {
                    let line = stage.area.cut_bottom(16 * context.metrics.unit);
                    places = round.places(&stage, context);
                    Guide::Line(line)
                }
            };
            (legend.only(round.buttons()), guide)
        });
        Surround { stage, places, legend }
    }

    pub fn form(&self, context: &Context) -> Form<Choice> {
        let mut form = Form::new(context.metrics);
        form.add(Choice::Pause, self.stage.pause, "Pause", Look::Icon(Icon::PAUSE));
        form.add(Choice::Restart, self.stage.restart, "Restart", Look::Icon(Icon::RESTART));
        for (button, rect) in
            [(SoundButton::Music, self.stage.music), (SoundButton::Effects, self.stage.effects)]
        {
            button.add_to(&mut form, Choice::Sound(button), rect, context);
        }
        form
    }

    pub fn draw_controls(&self, painter: &mut Painter, controller: &Controller) {
        self.stage.pad.draw(painter, controller);
        match &self.legend {
            Some((legend, Guide::Beside(area))) => painter.legend(legend, *area),
            Some((legend, Guide::Line(area))) => painter.legend_line(legend, *area),
            _ => {}
        }
    }

    pub fn draw_countdown(&self, painter: &mut Painter, number: u32) {
        let (unit, mut area) = (painter.metrics.unit, self.places.field);
        let top = area.cut_top(area.h / 3);
        let style = Style::display((top.h / 13).max(1), painter.theme.accent).centered();
        painter.raised_text(&number.to_string(), top.moved(0, top.h / 8), style);
        if let Some((legend, Guide::InCountdown)) = &self.legend {
            let rows = area.centered(
                Legend::WIDTH_UNITS * unit,
                legend.0.len() as i32 * Legend::ROW_UNITS * unit,
            );
            painter.cover(rows.inset(-3 * unit));
            painter.legend(legend, rows);
        }
    }
}
