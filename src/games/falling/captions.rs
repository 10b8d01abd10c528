//! The words around the fields of a match: the clock, names, wins, and the lead in a race.

use super::match_layout::SeatLayout;
use super::wording;
use crate::rules::play::{Game, Play};
use crate::rules::puyo::target_points;
use crate::rules::tetris::Status;
use crate::rules::versus::Outcome;
use crate::text::text;
use crate::ui::words::{clock, computer, grouped};
use crate::ui::{Color, Icon, Painter, Rect, Style};

pub fn draw_clock(painter: &mut Painter, game: &Game, area: Rect) {
    let (theme, ticks) = (painter.theme, game.ticks());
    let (label, ticks, color) = match game {
        Game::Puyo(game)
            if game.setup().mode.is_versus() && target_points(ticks) < target_points(0) =>
        {
            (text!("margin"), ticks, theme.danger)
        }
        Game::Tetris(game) => (text!("time"), game.clock(), theme.text),
        Game::Puyo(_) => (text!("time"), ticks, theme.text),
    };
    painter.figure(&label.to_uppercase(), &clock(ticks), area, color);
}

/// Draws `name` at the left of `line`, and returns the rest of it.
fn draw_name(painter: &mut Painter, name: &str, mut line: Rect) -> Rect {
    let style = Style::text(painter.metrics.unit, painter.theme.text);
    painter.text(name, line.cut_left(painter.width(name, style) + 2 * style.scale), style);
    line
}

/// Draws `figure` at the right of `line`, if there is room.
fn draw_figure(painter: &mut Painter, figure: &str, line: Rect, color: Color) {
    let style = Style::display(painter.metrics.unit, color).right();
    if painter.width(figure, style) + 3 * style.scale < line.w {
        painter.text(figure, line, style);
    }
}

pub fn draw_match_caption(painter: &mut Painter, play: &Play, seat: usize, layout: &SeatLayout) {
    let (unit, theme, setup) = (painter.metrics.unit, painter.theme, play.setup());
    let name = match (setup.mode.has_computer(), seat) {
        (true, 1..) => computer(setup.level),
        (false, _) if layout.caption.w < 90 * unit => text!("player-short", number = seat + 1),
        _ => wording::name(play, seat),
    };
    let mut line = draw_name(painter, &name, layout.caption);
    for win in 0..play.series().to_win {
        let color =
            if win < play.series().wins[seat] { theme.accent } else { theme.dim_text.faded(0.3) };
        painter.icon(Icon::STAR, line.cut_left(10 * unit), unit, color);
    }
    let figure = match &play.games()[seat] {
        Game::Tetris(game) => text!("rows-sent", count = game.figures().attack),
        Game::Puyo(game) => grouped(game.score()),
    };
    draw_figure(painter, &figure, line, theme.accent);
    let (words, color) = match play.outcome() {
        Some(Outcome::Draw) => (text!("draw"), theme.text),
        Some(Outcome::Winner(winner)) if winner == seat => (text!("round-won"), theme.accent),
        Some(Outcome::Winner(_)) => (text!("round-lost"), theme.danger),
        None => return,
    };
    layout.grid.draw_banner(painter, words, color);
}

pub fn standing_color(painter: &Painter, is_ahead: bool) -> Color {
    if is_ahead { painter.theme.accent } else { painter.theme.danger }
}

/// The first game's lead with its sign, and whether it is ahead.
pub fn lead(games: [&Game; 2]) -> (String, bool) {
    let [ours, theirs] = games.map(wording::standing);
    wording::gap(ours, theirs, false)
}

/// Lines out of those that finish a timed game, or else points.
fn progress(game: &Game) -> String {
    match game {
        Game::Tetris(game) if game.setup().mode.is_timed() => {
            format!("{}/{}", game.progress(), game.target().unwrap_or(0))
        }
        _ => grouped(game.score()),
    }
}

pub fn draw_lead(painter: &mut Painter, games: [&Game; 2], caption: Rect) {
    let (line, (gap, is_ahead)) = (draw_name(painter, &progress(games[0]), caption), lead(games));
    let words = if line.w < 75 * painter.metrics.unit { gap } else { text!("lead", gap = gap) };
    draw_figure(painter, &words, line, standing_color(painter, is_ahead));
}

pub fn draw_ghost_caption(painter: &mut Painter, now: &Play, end: &Play, layout: &SeatLayout) {
    let line = draw_name(painter, text!("ghost"), layout.caption);
    draw_figure(painter, &progress(&now.games()[0]), line, painter.theme.dim_text);
    if now.ticks() >= end.ticks() {
        let words =
            if end.status() == Status::Won { &wording::outcome(end) } else { text!("ghost-out") };
        layout.grid.draw_banner(painter, words, painter.theme.text);
    }
}
