//! The figures beside a game in play, with those that its mode is about first.

use crate::games::falling::aim;
use crate::games::falling::solo::Solo;
use crate::rules::tetris::{Game, Mode, Rate, Status, Totals};
use crate::store::Settings;
use crate::text::text;
use crate::ui::words::{clock, stopwatch};
use crate::ui::{Grid, Painter, Rect, Style, rates};

/// Those that the player has chosen.
fn chosen(game: &Game, is_narrow: bool, settings: &Settings) -> Vec<(&'static str, String)> {
    // In play they change with each piece, since a figure that never stands still distracts.
    let ticks =
        if game.status() == Status::Playing { game.figures().last_lock_at } else { game.ticks() };
    let figure = |rate| {
        let label = if rate == Rate::Faults && is_narrow {
            text!("faults-short")
        } else {
            rates::label(rate)
        };
        (label, rates::value(rate, Totals { ticks, ..game.totals() }))
    };
    settings.rates(game.setup().mode.is_versus()).map(figure).collect()
}

pub fn draw(painter: &mut Painter, solo: &Solo, game: &Game, settings: &Settings) {
    let (rules, mut small) =
        (game.rules(), chosen(game, solo.left.w < 34 * painter.metrics.unit, settings));
    let lines = match game.target() {
        Some(target) if rules.is_timed() => {
            (text!("lines-left"), target.saturating_sub(game.progress()).to_string())
        }
        Some(goal) if solo.is_wide => (text!("lines"), format!("{}/{goal}", game.lines())),
        _ => (text!("lines"), game.lines().to_string()),
    };
    let (mut headline, time) = (aim(game), (text!("time"), clock(game.clock())));
    let mut figures = match game.setup().mode {
        Mode::Survival | Mode::Zen => vec![lines],
        _ if rules.is_timed() => {
            headline = (text!("time"), stopwatch(game.ticks()));
            // Hundredths would only flicker, so they wait for the end.
            headline.1.truncate(headline.1.len() - usize::from(game.status() == Status::Playing));
            [lines]
                .into_iter()
                .chain(rules.time_limit().map(|_| (text!("limit"), time.1)))
                .collect()
        }
        _ if rules.has_levels() => vec![(text!("level"), game.level().to_string()), lines, time],
        _ => vec![time, lines],
    };
    figures.extend(small.drain(..small.len().min(3 - figures.len())));
    let rest = solo.draw_figures_under(painter, solo.left, (headline.0, &headline.1), &figures);
    draw_small(painter, solo, rest, &small);
}

/// In a match they stand `beside` the field if there is room, or else faintly over its empty top.
pub fn draw_for_seat(
    painter: &mut Painter,
    mut beside: Rect,
    grid: &Grid,
    game: &Game,
    settings: &Settings,
) {
    let (unit, theme, figures) =
        (painter.metrics.unit, painter.theme, chosen(game, true, settings));
    let fits_beside = beside.w >= 26 * unit && beside.h >= 22 * unit * figures.len() as i32;
    let free = (grid.field.h - game.field().height() * grid.cell).min(grid.field.h / 4 + 2 * unit);
    let mut over = Rect { h: free, ..grid.field }.inset(unit);
    let faint = Style::text(unit, theme.dim_text.faded(0.6));
    for (name, value) in figures {
        let line = format!("{} {value}", name.to_uppercase());
        if fits_beside {
            painter.figure(&name.to_uppercase(), &value, beside.cut_top(22 * unit), theme.text);
        } else if over.h >= 10 * unit && painter.width(&line, faint) <= over.w {
            painter.text(&line, over.cut_top(10 * unit), faint);
        }
    }
}

/// As many of `figures` as fit in what the large ones leave.
fn draw_small(painter: &mut Painter, solo: &Solo, mut left: Rect, figures: &[(&str, String)]) {
    let (unit, theme) = (painter.metrics.unit, painter.theme);
    let mut right = Rect { h: solo.right.h - 4 * unit, ..solo.right.moved(0, 4 * unit) };
    for (name, value) in figures {
        let name = &name.to_uppercase();
        if solo.is_wide && left.h >= 12 * unit {
            let line = left.cut_top(12 * unit).inset_by(3 * unit, 0);
            painter.text(name, line, Style::text(unit, theme.dim_text));
            painter.text(value, line, Style::text(unit, theme.text).right());
        } else if let Some(column) = [&mut right, &mut left]
            .into_iter()
            .find(|column| !solo.is_wide && column.h >= 22 * unit)
        {
            painter.figure(
                name,
                value,
                Rect { h: 22 * unit, ..column.cut_top(25 * unit) },
                theme.dim_text,
            );
        }
    }
}
