//! The frame around the menu's pages: a title bar with the way back, over a column that scrolls.

use super::keys::{self, Command};
use super::{Cursor, Form, Icon, Look, Metrics, Painter, Rect, Style};
use crate::platform::Input;
use crate::text::text;

fn title_bar(metrics: Metrics) -> Rect {
    Rect { h: metrics.target + 6 * metrics.unit, ..metrics.safe }
}

/// Where the content starts: a centred column at most `widest` units wide, with no bottom.
pub fn column(metrics: Metrics, widest: i32) -> Rect {
    let width = (metrics.safe.w - 12 * metrics.unit).min(widest * metrics.unit);
    Rect { y: title_bar(metrics).bottom() + 6 * metrics.unit, ..metrics.safe.centered(width, 0) }
}

/// A form that holds the back button. What is added to it scrolls.
pub fn form<A: Copy>(metrics: Metrics, back: A) -> Form<A> {
    let mut form = Form::new(metrics);
    let mut view = metrics.safe;
    let bar = view.cut_top(title_bar(metrics).h).inset(3 * metrics.unit);
    form.add(back, Rect { w: bar.h, ..bar }, text!("back"), Look::Icon(Icon::BACK));
    form.begin_scrolling(view);
    form
}

pub fn is_back_key(input: &Input) -> bool {
    matches!(input, Input::KeyDown { key, repeat: false } if keys::command(key) == Some(Command::Back))
}

/// Draws the controls, and the title bar over whatever has scrolled under it.
pub fn draw<A: Copy>(painter: &mut Painter, title: &str, form: &Form<A>, cursor: &Cursor) {
    form.draw_scrolling(painter, cursor);
    draw_title_bar(painter, title);
    form.draw(painter, cursor);
}

pub fn draw_title_bar(painter: &mut Painter, title: &str) {
    let (metrics, theme) = (painter.metrics, painter.theme);
    let bar = title_bar(metrics);
    let mut backing = Rect { h: bar.bottom(), ..metrics.screen };
    painter.fill(backing, theme.panel);
    painter.fill(backing.cut_bottom(metrics.unit), theme.edge);
    // The same size on every page: the large one only if the longest title fits.
    let scale = if bar.w - 2 * bar.h >= 140 * metrics.unit { 2 } else { 1 };
    let style = Style::display(scale * metrics.unit, theme.text).centered();
    painter.label(title, bar.inset_by(bar.h, 0), style);
}
