//! Motion that follows the game's events. It only listens, so it never delays a press.

use super::layout::shows_row;
use super::wording;
use crate::games::falling::{Hit, Impact};
use crate::rules::random::Seed;
use crate::rules::tetris::{Block, Clear, Event, Field, Piece, Spin};
use crate::text::text;
use crate::ui::words::grouped;
use crate::ui::{Grid, Painter, Rect, Style, Theme};

const TRAIL_MS: f32 = 200.0;
const LOCK_FLASH_MS: f32 = 180.0;
const COLLAPSE_MS: f32 = 170.0;
const SHARDS_MS: f32 = 500.0;
/// Words rise while the shards fly, stand still, and then fade.
const CALL_OUT_MS: f32 = 1300.0;
const FADE_MS: f32 = 180.0;
const TOP_OUT_MS: f32 = 500.0;

#[derive(Default)]
pub struct Effects {
    now: f64,
    /// With reduced motion, words still appear, but nothing flies, slides or flashes.
    is_calm: bool,
    /// Recent events, each with the time that it happened.
    recent: Vec<(f64, Event)>,
    lost_at: Option<f64>,
    pub impact: Impact,
}

impl Effects {
    pub fn advance(&mut self, now: f64, is_calm: bool) {
        (self.now, self.is_calm) = (now, is_calm);
        self.impact.advance(now, is_calm);
        self.recent.retain(|(time, event)| {
            let is_brief = matches!(event, Event::Dropped { .. } | Event::Locked(_));
            now - time < f64::from(if is_brief { TRAIL_MS } else { CALL_OUT_MS })
        });
    }

    pub fn add(&mut self, event: Event) {
        match &event {
            Event::Dropped { .. } => self.impact.add(Hit::Landed),
            Event::Rose(rows) => self.impact.add(Hit::Struck(*rows as f32 / 5.0)),
            Event::Lost => self.impact.add(Hit::Struck(1.0)),
            Event::Cleared(clear) => hits_of(clear).for_each(|hit| self.impact.add(hit)),
            _ => {}
        }
        match event {
            Event::Shifted | Event::Turned(_) | Event::Held | Event::Misplayed { .. } => return,
            Event::Dropped { .. } | Event::Locked(_) if self.is_calm => return,
            Event::Lost => self.lost_at = Some(self.now),
            _ => {}
        }
        self.recent.push((self.now, event));
    }

    pub fn is_moving(&self) -> bool {
        !self.recent.is_empty() || self.impact.is_moving()
    }

    /// Whether it will look the same for so long.
    pub fn rests_for(&self, milliseconds: f32) -> bool {
        !self.impact.is_moving()
            && self
                .aged()
                .all(|(age, _)| (SHARDS_MS..CALL_OUT_MS - FADE_MS - milliseconds).contains(&age))
    }

    /// Each recent event with its age in milliseconds, oldest first.
    fn aged(&self) -> impl DoubleEndedIterator<Item = (f32, &Event)> {
        self.recent.iter().map(|(time, event)| ((self.now - time) as f32, event))
    }

    /// How far above its place row `y` still is, as the stack closes over a clear.
    pub fn lift(&self, y: i32, cell: i32) -> i32 {
        // A later lock ends it, since that piece rests on the rows where they really are.
        let last =
            self.aged().rfind(|(_, event)| matches!(event, Event::Cleared(_) | Event::Locked(_)));
        let (Some((age, Event::Cleared(clear))), false) = (last, self.is_calm) else { return 0 };
        let rows_below =
            clear.rows.iter().fold(0, |rows, (gone, _)| rows + i32::from(*gone <= y + rows));
        let progress = (age / COLLAPSE_MS).min(1.0);
        ((rows_below * cell) as f32 * (1.0 - progress * progress)) as i32
    }

    /// Whether the grey that climbs a lost field has reached row `y`.
    pub fn has_petrified(&self, y: i32) -> bool {
        self.lost_at.is_some_and(|time| {
            self.is_calm || (self.now - time) as f32 / TOP_OUT_MS * 22.0 > y as f32
        })
    }

    /// Swells from 0 to 1 and back once a second, well under the rate that counts as flashing.
    pub fn pulse(&self, ticks: u32) -> f32 {
        if self.is_calm { 0.5 } else { (ticks % 60).abs_diff(30) as f32 / 30.0 }
    }

    /// How far words have floated up: fast at first, then hardly at all.
    fn rise(&self, age: f32, grid: &Grid) -> i32 {
        let rest = if self.is_calm { 0.0 } else { (1.0 - age / SHARDS_MS).max(0.0) };
        ((1.0 - rest * rest) * grid.cell as f32) as i32
    }

    pub fn draw_behind(&self, painter: &mut Painter, grid: &Grid) {
        for (age, event) in self.aged() {
            match event {
                Event::Dropped { piece, rows } if age < TRAIL_MS => {
                    draw_trail(painter, grid, *piece, *rows as i32, age / TRAIL_MS)
                }
                Event::Cleared(clear) if age < COLLAPSE_MS && !self.is_calm => {
                    let progress = age / COLLAPSE_MS;
                    for (y, _) in &clear.rows {
                        let row = Rect { w: grid.field.w, ..grid.square(0, *y) };
                        let band = row.inset_by(0, (progress * row.h as f32 / 2.0) as i32);
                        painter.fill(band, painter.theme.light.faded(0.85 - 0.5 * progress));
                    }
                }
                _ => {}
            }
        }
    }

    pub fn draw_in_front(&self, painter: &mut Painter, grid: &Grid) {
        let (unit, theme) = (painter.metrics.unit, painter.theme);
        self.impact.draw(painter, grid);
        let last_clear = self.aged().rfind(|(_, event)| matches!(event, Event::Cleared(_)));
        for (age, event) in self.aged() {
            match event {
                // After a clear the piece's cells have moved, and the clear has its own flash.
                Event::Locked(piece)
                    if age < LOCK_FLASH_MS && last_clear.is_none_or(|clear| clear.0 > age) =>
                {
                    for (x, y) in piece.cells().into_iter().filter(|&(_, y)| shows_row(y)) {
                        painter.fill(
                            grid.square(x, y),
                            theme.light.faded(0.55 * (1.0 - age / LOCK_FLASH_MS)),
                        );
                    }
                }
                Event::Cleared(clear) if age < SHARDS_MS && !self.is_calm => {
                    draw_shards(painter, grid, clear, age / SHARDS_MS)
                }
                Event::LevelUp(level) => {
                    painter.opacity = opacity_of_words(age);
                    painter.outline(grid.field.inset(-2 * unit), 2 * unit, theme.accent);
                    let line = Rect { w: grid.field.w, h: 2 * grid.cell, ..grid.square(0, 8) };
                    let style = Style::display((grid.cell / 7).max(unit), theme.accent).centered();
                    painter.call_out(
                        &text!("level-up", level = level),
                        line.moved(0, -self.rise(age, grid)),
                        style,
                    );
                    painter.opacity = 1.0;
                }
                _ => {}
            }
        }
        if let Some((age, Event::Cleared(clear))) = last_clear {
            draw_call_out(painter, grid, clear, age, self.rise(age, grid));
        }
    }
}

/// It builds with the rows, a spin, back to back and the combo.
fn hits_of(clear: &Clear) -> impl Iterator<Item = Hit> {
    let rows = [0.05, 0.1, 0.2, 0.35, 0.6][clear.rows.len().min(4)];
    let spin = [0.0, 0.15, 0.45][clear.spin as usize];
    let power = rows + spin + 0.2 * f32::from(clear.back_to_back) + 0.07 * clear.combo as f32;
    let cell = (Field::WIDTH / 2, clear.rows.get(clear.rows.len() / 2).map_or(0, |row| row.0));
    let color = Theme::MIDNIGHT.block(clear.kind.map_or(Block::Garbage, Block::Piece));
    let burst = (!clear.rows.is_empty()).then_some(Hit::Burst(cell, power.min(1.0), color));
    burst.into_iter().chain(clear.perfect.then_some(Hit::Triumph))
}

fn draw_trail(painter: &mut Painter, grid: &Grid, piece: Piece, rows: i32, progress: f32) {
    let color = painter.theme.block(Block::Piece(piece.kind()));
    let cells = piece.cells();
    for (x, y) in cells.into_iter().filter(|&(x, y)| !cells.contains(&(x, y + 1))) {
        let length = (rows.min(Field::VISIBLE - 1 - y) * grid.cell) as f32 * (1.0 - progress);
        let square = grid.square(x, y);
        let trail = Rect { y: square.y - length as i32, h: length as i32, ..square };
        painter.gradient(trail, color.faded(0.0), color.faded(0.45 * (1.0 - progress)));
    }
}

/// Each cleared block flies off as a chip of its own colour.
fn draw_shards(painter: &mut Painter, grid: &Grid, clear: &Clear, progress: f32) {
    let cell = grid.cell as f32;
    for (y, row) in &clear.rows {
        for (x, block) in (0..).zip(row) {
            // Scattered by place, so that no chance is drawn from the game.
            let scatter = Seed(clear.points).branch((y * Field::WIDTH + x) as u64).0;
            let chance = |shift: u32| f32::from((scatter >> shift) as u8) / 255.0;
            let dx = (x as f32 - 4.5) * 0.5 + 2.0 * chance(0) - 1.0;
            let dy = -2.0 - 4.0 * chance(8) + 6.0 * progress;
            let side = (cell * (0.25 + 0.3 * chance(16)) * (1.0 - progress)) as i32;
            let chip = grid.square(x, *y).centered(side, side);
            let color = painter.theme.block(block.unwrap_or(Block::Garbage));
            let chip = chip.moved((dx * progress * cell) as i32, (dy * progress * cell) as i32);
            painter.fill(chip, color.mixed(painter.theme.light, 0.3));
        }
    }
}

fn opacity_of_words(age: f32) -> f32 {
    ((CALL_OUT_MS - age) / FADE_MS).min(1.0)
}

fn draw_call_out(painter: &mut Painter, grid: &Grid, clear: &Clear, age: f32, rise: i32) {
    let (unit, theme) = (painter.metrics.unit, painter.theme);
    let is_special = clear.rows.len() >= 4 || clear.spin != Spin::None || clear.perfect;
    let scale = (grid.cell / if is_special { 8 } else { 11 }).max(unit);
    let mut area = Rect { w: grid.field.w, ..grid.square(0, 15) }.moved(0, -rise);
    painter.opacity = opacity_of_words(age);
    let color = match clear.kind.filter(|_| is_special && !theme.is_flat) {
        Some(kind) => theme.block(Block::Piece(kind)).mixed(theme.light, 0.45),
        None if is_special => theme.accent,
        None => theme.text,
    };
    let mut phrases = wording::phrases(clear);
    // The words of a perfect clear each get a line, since the field is theirs alone.
    let perfect = clear.perfect.then(|| phrases.pop()).flatten().unwrap_or_default();
    for phrase in phrases {
        painter.call_out(
            &phrase,
            area.cut_top(10 * scale).inset_by(unit, 0),
            Style::display(scale, color),
        );
    }
    for word in perfect.split_whitespace() {
        let style = Style::display((grid.cell / 5).max(unit), theme.accent);
        painter.call_out(word, area.cut_top(10 * style.scale).inset_by(unit, 0), style);
    }
    let points = format!("+{}", grouped(clear.points));
    painter.call_out(&points, area.cut_top(12 * unit), Style::display(unit, theme.text).centered());
    painter.opacity = 1.0;
}
