//! How the viewer looks around its game, and what it says to a screen reader.

use super::Viewer;
use super::layout::{Layout, track};
use crate::rules::TICKS_PER_SECOND;
use crate::screens::Context;
use crate::screens::play::{listing, result, wording};
use crate::ui::words::clock;
use crate::ui::{Painter, Rect, Style};

const TITLE_TICKS: u32 = 2 * TICKS_PER_SECOND;

impl Viewer {
    /// What game this is and how it went, over its first moments and its last.
    pub(super) fn draw_title(&self, painter: &mut Painter, layout: &Layout, context: &Context) {
        let (play, end) = (self.reel.play(), self.reel.timeline.end().play());
        if !self.reel.is_at_end()
            && (play.ticks() >= TITLE_TICKS || play.pieces() > 0 && !self.reel.is_running())
        {
            return;
        }
        let (unit, theme, mode) = (painter.metrics.unit, painter.theme, play.setup().mode);
        let field = self.reel.scene.places(play, &layout.stage, context).grids[0].field;
        let mut card = Rect {
            y: field.y + field.h / 6,
            ..field.centered((field.w - 4 * unit).clamp(76 * unit, 110 * unit), 50 * unit)
        };
        card.x = card.x.max(layout.stage.area.x);
        painter.cover(card);
        card = card.inset(3 * unit);
        let small = Style::text(unit, theme.dim_text).centered();
        painter.text(
            &painter.shortened(&wording::seed(play), card.w, small),
            card.cut_bottom(11 * unit),
            small,
        );
        painter.figure(
            &listing(mode).mode_title(mode.names().1),
            &wording::outcome(end),
            card,
            theme.accent,
        );
    }

    pub(super) fn draw_seek_bar(&self, painter: &mut Painter, mut seek: Rect, is_focused: bool) {
        let (unit, theme, track) =
            (painter.metrics.unit, painter.theme, track(seek, painter.metrics.unit));
        let (now, length) = (self.reel.play().ticks(), self.reel.length());
        let style = Style::text(unit, theme.dim_text).centered();
        painter.text(&clock(now), seek.cut_left(track.x - seek.x - 2 * unit), style);
        painter.text(
            &clock(length),
            seek.cut_right(seek.right() - track.right() - 2 * unit),
            style,
        );
        let played = Rect {
            w: (i64::from(track.w) * i64::from(now) / i64::from(length.max(1))) as i32,
            ..track
        };
        painter.fill(track, theme.edge);
        painter.fill(played, theme.accent);
        let knob = Rect { x: played.right(), w: 0, ..track }.centered(5 * unit, 11 * unit);
        painter.rounded(
            knob.inset(if is_focused { -2 * unit } else { 0 }),
            if is_focused { theme.accent } else { theme.text },
        );
    }

    pub(super) fn tell(&self, context: &Context) -> String {
        let play = self.reel.play();
        let (mode, report) = (play.setup().mode, self.reel.scene.report(play));
        let state = match self.reel.is_running() {
            true => format!("Playing. {report}"),
            false if self.reel.is_at_end() => format!("The end. {}", result::summary(play).words()),
            false => format!(
                "Paused at {} of {}, piece {}. {report}",
                clock(play.ticks()),
                clock(self.reel.length()),
                play.pieces()
            ),
        };
        let focus = self.form(&self.layout(context), context).describe(&self.cursor);
        format!("Replay of {}. {state} {focus}.", listing(mode).mode_title(mode.names().1))
    }
}
