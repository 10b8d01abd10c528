//! How the viewer looks around its game, and what it says to a screen reader.

use super::layout::{Layout, track};
use super::reel::Reel;
use crate::games::falling::{result, wording};
use crate::rules::TICKS_PER_SECOND;
use crate::shell::Context;
use crate::text::text;
use crate::ui::words::{clock, sentences};
use crate::ui::{Painter, Rect, Style};

const TITLE_TICKS: u32 = 2 * TICKS_PER_SECOND;

/// What game this is and how it went, over its first moments and its last.
pub fn draw_title(painter: &mut Painter, reel: &Reel, layout: &Layout, context: &Context) {
    let (play, end) = (reel.play(), reel.timeline.end().play());
    if !reel.is_at_end() && (play.ticks() >= TITLE_TICKS || play.pieces() > 0 && !reel.is_running())
    {
        return;
    }
    let (unit, theme) = (painter.metrics.unit, painter.theme);
    let field = reel.scene.places(play, None, &layout.stage, context).grids[0].field;
    let title = reel.scene.listing(0).mode_title(reel.play().setup().names().1);
    let least =
        (painter.width(&title, Style::measure(unit)) + 6 * unit).clamp(76 * unit, 110 * unit);
    let mut card = Rect {
        y: field.y + field.h / 6,
        ..field.centered((field.w - 4 * unit).clamp(least, 110 * unit), 50 * unit)
    };
    card.x = card.x.max(layout.stage.area.x);
    painter.cover(card);
    card = card.inset(3 * unit);
    let small = Style::text(unit, theme.dim_text).centered();
    let seed = Some(wording::seed(play)).filter(|it| painter.width(it, small) <= card.w);
    let seed = seed.unwrap_or_else(|| painter.shortened(&play.setup().seed, card.w, small));
    painter.text(&seed, card.cut_bottom(11 * unit), small);
    painter.figure(&title, &wording::outcome(end), card, theme.accent);
}

pub fn draw_seek_bar(painter: &mut Painter, reel: &Reel, mut seek: Rect, is_focused: bool) {
    let (unit, theme, track) =
        (painter.metrics.unit, painter.theme, track(seek, painter.metrics.unit));
    let (now, length) = (reel.play().ticks(), reel.length());
    let style = Style::text(unit, theme.dim_text).centered();
    painter.text(&clock(now), seek.cut_left(track.x - seek.x - 2 * unit), style);
    painter.text(&clock(length), seek.cut_right(seek.right() - track.right() - 2 * unit), style);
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

pub fn describe(reel: &Reel) -> String {
    let (play, report) = (reel.play(), reel.scene.report(reel.play(), None));
    let state = match reel.is_running() {
        true => [text!("replay-playing").to_owned(), report],
        false if reel.is_at_end() => {
            [text!("replay-end").to_owned(), result::summary(play).words()]
        }
        false => [
            text!(
                "replay-paused",
                time = clock(play.ticks()),
                length = clock(reel.length()),
                piece = play.pieces()
            ),
            report,
        ],
    };
    let title = reel.scene.listing(0).mode_title(play.setup().names().1);
    sentences([text!("replay-of", title = title), sentences(state)])
}
