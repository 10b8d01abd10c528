//! The words around the fields of a match: the clock, names, wins, and the lead in a race.

use super::match_layout::SeatLayout;
use super::wording;
use crate::rules::play::{Game, Play};
use crate::rules::puyo::target_points;
use crate::rules::tetris::Status;
use crate::rules::versus::Outcome;
use crate::text::text;
use crate::ui::words::{clock, grouped};
use crate::ui::{Color, Feeling, Icon, Painter, Rect, Rival, Style};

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

/// Large beside its field if there is room, or else before its name. Returns the rest of the caption.
fn draw_face(painter: &mut Painter, rival: Rival, feeling: Feeling, layout: &SeatLayout) -> Rect {
    let (unit, field, mut line) = (painter.metrics.unit, layout.grid.field, layout.caption);
    let side = (painter.metrics.safe.right() - field.right() - 10 * unit).min(field.h / 3);
    let place = match side >= 2 * Rival::SIDE * unit && layout.is_last {
        true => Rect::new(field.right() + 6 * unit, field.bottom() - side, side, side),
        false => {
            line.cut_left((Rival::SIDE + 2) * unit).centered(Rival::SIDE * unit, Rival::SIDE * unit)
        }
    };
    painter.rival(rival, feeling, place);
    line
}

/// With a `feeling`, the computer shows its face.
pub fn draw_match_caption(
    painter: &mut Painter,
    play: &Play,
    seat: usize,
    layout: &SeatLayout,
    feeling: Option<Feeling>,
) {
    let (setup, series) = (play.setup(), play.series());
    let rival = wording::rival(play).filter(|_| seat > 0);
    let caption = rival
        .zip(feeling)
        .map_or(layout.caption, |(rival, it)| draw_face(painter, rival, it, layout));
    let name = match (setup.mode.has_computer(), seat) {
        (false, _) if setup.online.is_none() && layout.caption.w < 90 * painter.metrics.unit => {
            text!("player-short", number = seat + 1)
        }
        _ => wording::name(play, seat),
    };
    draw_caption(painter, &name, (series.wins[seat], series.to_win), &play.games()[seat], caption);
    if let Some(outcome) = play.outcome() {
        draw_outcome(painter, outcome, seat, layout);
    }
}

/// A seat's name, the rounds that it has won of those that win the match, and how it is doing.
pub fn draw_caption(
    painter: &mut Painter,
    name: &str,
    (wins, to_win): (u32, u32),
    game: &Game,
    mut line: Rect,
) {
    let (unit, theme) = (painter.metrics.unit, painter.theme);
    let (figure, is_race) = match game {
        Game::Tetris(tetris) if tetris.rules().is_timed() => (progress(game), true),
        Game::Tetris(game) => (text!("rows-sent", count = game.figures().attack), false),
        Game::Puyo(game) => (grouped(game.score()), false),
    };
    let stars = if to_win > 1 && to_win <= 3 && line.w >= (10 * to_win as i32 + 20) * unit {
        to_win
    } else {
        0
    };
    let count = match game {
        Game::Tetris(game) if is_race && line.w < 90 * unit => game.progress().to_string(),
        _ if stars == 0 && wins > 0 && to_win > 1 => wins.to_string(),
        _ => String::new(),
    };
    let (style, kept) = (
        Style::text(unit, theme.accent),
        if is_race && count.is_empty() { 42 } else { 10 * stars as i32 },
    );
    let room = line.w - kept * unit - painter.width(&count, style) - 2 * unit;
    line = draw_name(painter, &painter.shortened(name, room, style), line);
    painter.text(&count, line.cut_left(painter.width(&count, style)), style);
    for win in 0..stars {
        let color = if win < wins { theme.accent } else { theme.dim_text.faded(0.3) };
        painter.icon(Icon::STAR, line.cut_left(10 * unit), unit, color);
    }
    draw_figure(painter, &figure, line, theme.accent);
}

pub fn draw_outcome(painter: &mut Painter, outcome: Outcome, seat: usize, layout: &SeatLayout) {
    let (words, color) = match outcome {
        Outcome::Draw => (text!("draw"), painter.theme.text),
        Outcome::Winner(winner) if winner == seat => (text!("round-won"), painter.theme.accent),
        Outcome::Winner(_) => (text!("round-lost"), painter.theme.danger),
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
        Game::Tetris(game) if game.rules().is_timed() => {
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
