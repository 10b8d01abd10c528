//! The figures beside a game in play, with those that its mode is about first.

use crate::games::falling::rates;
use crate::games::falling::solo::Solo;
use crate::rules::tetris::Game;
use crate::text::text;
use crate::ui::words::{clock, grouped, stopwatch};
use crate::ui::{Painter, Rect, Style};

pub fn draw(painter: &mut Painter, solo: &Solo, game: &Game) {
    let mode = game.setup().mode;
    let [pace, keys, faults] = rates(game);
    let mut rates = vec![
        (text!("pps"), pace),
        (text!("kpp"), keys),
        (
            if solo.left.w < 34 * painter.metrics.unit {
                text!("faults-short")
            } else {
                text!("faults")
            },
            faults,
        ),
    ];
    let lines = match game.goal() {
        _ if mode.is_timed() => (
            text!("lines-left"),
            game.target().unwrap_or(0).saturating_sub(game.progress()).to_string(),
        ),
        Some(goal) if solo.is_wide => (text!("lines"), format!("{}/{goal}", game.lines())),
        _ => (text!("lines"), game.lines().to_string()),
    };
    if mode.is_timed() {
        let mut time = stopwatch(game.ticks());
        // Hundredths would only flicker, so they wait for the end.
        time.truncate(time.len() - usize::from(game.piece().is_some()));
        rates.insert(0, lines);
        solo.draw_figures_under(painter, solo.left, (text!("time"), &time), &rates);
        return;
    }
    let time = (text!("time"), clock(game.clock()));
    let figures = match mode.has_levels() {
        true => [(text!("level"), game.level().to_string()), lines, time],
        false => [time, lines, rates.remove(0)],
    };
    let rest = solo.draw_figures_under(
        painter,
        solo.left,
        (text!("score"), &grouped(game.score())),
        &figures,
    );
    draw_small(painter, solo, rest, &rates);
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
