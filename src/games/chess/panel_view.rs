//! Draws what stands beside the board: the players, the list of moves and the buttons.

use super::board::{ChessBoard, material_lead};
use super::wording;
use crate::rules::TICKS_PER_SECOND;
use crate::rules::chess::{Role, Side};
use crate::shell::Context;
use crate::ui::words::{self, clock};
use crate::ui::{Feeling, Form, Icon, Look, Painter, Rect, Rival, Style};

const ROW_UNITS: i32 = 13;
/// A move's number, and its two plies.
const NUMBER_UNITS: i32 = 17;
const PLY_UNITS: i32 = 36;

pub struct Player<'a> {
    pub side: Side,
    pub name: &'a str,
    pub face: Option<(Rival, Feeling)>,
    /// Milliseconds left.
    pub clock: Option<f64>,
}

pub fn buttons<A: Copy>(row: Rect, buttons: &[(A, &str, Icon)], context: &Context) -> Form<A> {
    let (unit, mut form) = (context.metrics.unit, Form::new(context.metrics));
    let places = context.atlas.places(buttons.iter().map(|it| it.1), row, 2 * unit, unit);
    for (&(action, label, icon), place) in buttons.iter().zip(places) {
        form.add(action, place, label, Look::Captioned(icon));
    }
    form
}

/// Two lines on how the game stands.
pub fn draw_message(painter: &mut Painter, area: Rect, state: &str, remark: &str) {
    let (unit, theme) = (painter.metrics.unit, painter.theme);
    let mut lines = area.centered(area.w, unit * if remark.is_empty() { 11 } else { 22 });
    painter.heading(state, lines.cut_top(11 * unit), theme.text);
    painter.text(remark, lines, Style::text(unit, theme.accent).centered());
}

/// A player's name, captures and clock, as they stood after `ply` plies.
pub fn draw_player(
    painter: &mut Painter,
    mut strip: Rect,
    board: &ChessBoard,
    player: Player,
    ply: usize,
) {
    let (unit, theme, game, side) =
        (painter.metrics.unit, painter.theme, &board.record.game, player.side);
    let is_to_move = game.position().side_to_move() == side && game.ending().is_none();
    if let Some(left) = player.clock {
        let face = strip.cut_right(46 * unit).inset_by(0, unit);
        painter.rounded(face, if is_to_move { theme.accent } else { theme.button });
        let ink = if is_to_move { theme.on_accent } else { theme.text };
        let text = if left < 10_000.0 {
            format!("0:0{}", words::tenths(left as u64 / 100))
        } else {
            clock((left / 1000.0).ceil() as u32 * TICKS_PER_SECOND)
        };
        painter.text(&text, face, Style::display(unit, ink).centered());
    }
    if let Some((rival, feeling)) = player.face {
        painter.rival(rival, feeling, strip.cut_left(strip.h));
        strip.cut_left(2 * unit);
    }
    let style = Style::text(unit, if is_to_move { theme.accent } else { theme.text });
    let name = painter.shortened(player.name, strip.w * 2 / 3, style);
    painter.text(&name, strip.cut_left(painter.width(&name, style) + 3 * unit), style);

    let lead = material_lead(game.position_at(ply), side);
    let taken = || {
        board.played[..ply]
            .iter()
            .filter_map(|played| played.taken)
            .filter(|piece| piece.side != side)
    };
    let size = (strip.h / 16).max(1) * 16;
    let step = (size * 3 / 4).min((strip.w - size - 16 * unit) / taken().count().max(1) as i32);
    for role in Role::ALL {
        for piece in taken().filter(|piece| piece.role == role) {
            painter.chessman(piece.letter(), Rect { w: size, ..strip.cut_left(step) });
        }
    }
    if lead > 0 {
        strip.cut_left(size - step + unit);
        painter.text(&format!("+{lead}"), strip, Style::text(unit, theme.dim_text));
    }
}

/// The page of the list that has the ply on show: each ply's index, place and move number.
pub fn move_places(
    area: Rect,
    board: &ChessBoard,
    shown: usize,
    unit: i32,
) -> Vec<(usize, Rect, u32)> {
    let start = board.record.game.start();
    let skipped = start.side_to_move() as usize;
    let inner = area.inset(2 * unit);
    let width = (NUMBER_UNITS + 2 * PLY_UNITS) * unit;
    let (columns, rows) = ((inner.w / width).max(1), inner.h / (ROW_UNITS * unit));
    let slots = (columns * rows).max(0) as usize;
    let first = ((shown + skipped).saturating_sub(1) / 2 + 1).saturating_sub(slots);
    let place = |ply: usize| {
        let (turn, is_black) = ((ply + skipped) / 2, (ply + skipped) % 2);
        let slot = turn.checked_sub(first).filter(|&slot| slot < slots)? as i32;
        let mut cell = inner.column(slot / rows, columns, 0);
        cell.cut_left(NUMBER_UNITS * unit);
        let row = Rect {
            y: inner.y + (inner.h - rows * ROW_UNITS * unit) / 2 + slot % rows * ROW_UNITS * unit,
            h: ROW_UNITS * unit,
            ..cell
        };
        Some((ply, row.column(is_black as i32, 2, 0), start.fullmove_number() + turn as u32))
    };
    ((2 * first).saturating_sub(1)..board.played.len().min(2 * (first + slots)))
        .filter_map(place)
        .collect()
}

pub fn draw_moves(painter: &mut Painter, area: Rect, board: &ChessBoard, shown: usize) {
    let (unit, theme) = (painter.metrics.unit, painter.theme);
    painter.panel(area);
    let mut numbered = None;
    for (ply, place, number) in move_places(area, board, shown, unit) {
        if numbered.replace(number) != Some(number) {
            let label =
                Rect { x: place.x - NUMBER_UNITS * unit, w: (NUMBER_UNITS - 1) * unit, ..place };
            painter.text(&format!("{number}."), label, Style::text(unit, theme.dim_text).right());
        }
        let is_shown = ply + 1 == shown;
        if is_shown {
            painter.rounded(place, theme.button);
        }
        painter.text(
            &wording::own_letters(&board.played[ply].san),
            place.inset_by(unit, 0).moved(unit, 0),
            Style::text(unit, if is_shown { theme.accent } else { theme.text }),
        );
    }
}
