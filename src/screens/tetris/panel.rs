//! The figures beside a game in play, with those that its mode is about first.

use crate::rules::TICKS_PER_SECOND;
use crate::rules::tetris::Game;
use crate::screens::session::solo::Solo;
use crate::ui::words::{clock, grouped, ratio, stopwatch};
use crate::ui::{Painter, Rect, Style};

/// Pieces a second, keys a piece, and finesse faults.
pub fn rates(game: &Game) -> [String; 3] {
    let (figures, pieces) = (game.figures(), u64::from(game.figures().pieces));
    // In play it changes with each piece, since a figure that never stands still distracts.
    let ticks = if game.piece().is_some() { figures.last_lock_at } else { game.ticks() };
    [
        ratio(pieces * u64::from(TICKS_PER_SECOND), ticks.into()),
        ratio(figures.presses.into(), pieces),
        figures.faults.to_string(),
    ]
}

pub fn draw(painter: &mut Painter, solo: &Solo, game: &Game) {
    let mode = game.setup().mode;
    let [pace, keys, faults] = rates(game);
    let mut rates = vec![
        ("PPS", pace),
        ("KPP", keys),
        (if solo.left.w < 34 * painter.metrics.unit { "FAULT" } else { "FAULTS" }, faults),
    ];
    let lines = match game.goal() {
        _ if mode.is_timed() => {
            ("LEFT", game.target().unwrap_or(0).saturating_sub(game.progress()).to_string())
        }
        Some(goal) if solo.is_wide => ("LINES", format!("{}/{goal}", game.lines())),
        _ => ("LINES", game.lines().to_string()),
    };
    if mode.is_timed() {
        let mut time = stopwatch(game.ticks());
        // Hundredths would only flicker, so they wait for the end.
        time.truncate(time.len() - usize::from(game.piece().is_some()));
        rates.insert(0, lines);
        solo.draw_figures_under(painter, solo.left, ("TIME", &time), &rates);
        return;
    }
    let time = ("TIME", clock(game.clock()));
    let figures = match mode.has_levels() {
        true => [("LEVEL", game.level().to_string()), lines, time],
        false => [time, lines, rates.remove(0)],
    };
    let rest =
        solo.draw_figures_under(painter, solo.left, ("SCORE", &grouped(game.score())), &figures);
    draw_small(painter, solo, rest, &rates);
}

/// As many of `figures` as fit in what the large ones leave.
fn draw_small(painter: &mut Painter, solo: &Solo, mut left: Rect, figures: &[(&str, String)]) {
    let (unit, theme) = (painter.metrics.unit, painter.theme);
    let mut right = Rect { h: solo.right.h - 4 * unit, ..solo.right.moved(0, 4 * unit) };
    for (name, value) in figures {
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
