//! Draws one field: its puyos, the falling pair, and what pops.

use std::f32::consts::FRAC_PI_2;

use super::animation::{Animation, Descent, WORDS_MS, is_in_danger};
use crate::rules::puyo::{Field, Game, Link, Piece, Placement, Puyo};
use crate::rules::random::Seed;
use crate::text::text;
use crate::ui::words::grouped;
use crate::ui::{Grid, Icon, Painter, Pose, Rect, Style};

/// Rows above the field: the hidden row, and the tray.
pub const HEADROOM: i32 = 2;
/// A link swells for this long, and then bursts.
const SWELL_MS: f32 = 480.0;
const BURST_MS: f32 = 450.0;

pub struct FieldPicture<'a> {
    pub grid: Grid,
    pub game: &'a Game,
    pub animation: &'a Animation,
    /// False until the countdown ends.
    pub shows_pair: bool,
    /// The landing shadow, and the glow on what would pop.
    pub shows_aids: bool,
}

impl FieldPicture<'_> {
    pub fn draw(&self, painter: &mut Painter) {
        let (Grid { field, cell }, theme) = (self.grid, painter.theme);
        let is_in_danger = is_in_danger(self.game);
        painter.well(field, cell, if is_in_danger { theme.danger } else { theme.edge });
        let warning = if is_in_danger { 0.6 + 0.4 * self.animation.pulse(self.game) } else { 0.45 };
        let entry = self.grid.square(Field::ENTRY.0, Field::ENTRY.1);
        painter.icon(Icon::CROSS, entry, (cell / 16).max(1), theme.danger.faded(warning));

        let piece = self.game.piece().filter(|_| self.shows_pair);
        let mut landed = *self.game.field();
        let landing = piece.filter(|_| self.shows_aids).map(|piece| landed.place(piece));
        let would_pop = landing.as_ref().and_then(|_| landed.link(1));
        self.draw_stack(painter, would_pop.as_ref());
        for fall in landing.into_iter().flatten() {
            let color =
                landed.get(fall.x, fall.to).map_or(theme.edge, |puyo| painter.puyo_color(puyo));
            painter.blob(self.grid.square(fall.x, fall.to).inset(cell * 3 / 10), color);
        }
        if let Some(piece) = piece {
            self.draw_pair(painter, piece);
        }
        self.animation.impact.draw(painter, &self.grid);
        if let Some((age, link)) = self.animation.link().filter(|(age, _)| *age < WORDS_MS) {
            if !self.animation.impact.is_calm {
                self.draw_droplets(painter, link, (age - SWELL_MS) / BURST_MS);
            }
            self.draw_counter(painter, link, age / WORDS_MS);
        }
        if let Some((age, words)) = self.animation.words() {
            painter.opacity = (4.0 - 4.0 * age / WORDS_MS).min(1.0);
            self.grid.draw_banner(painter, words, theme.accent);
            painter.opacity = 1.0;
        }
    }

    /// Where the bot would put the pair.
    pub fn draw_hint(&self, painter: &mut Painter, placement: Placement) {
        let Some(piece) = self.game.piece() else { return };
        let mut landed = *self.game.field();
        for fall in landed.place(Piece { x: placement.x, facing: placement.facing, ..piece }) {
            let square = self.grid.square(fall.x, fall.to);
            painter.opacity = 0.55;
            if let Some(puyo) = landed.get(fall.x, fall.to) {
                painter.puyo(square, puyo, Pose::default());
            }
            painter.opacity = 1.0;
            painter.border(square, painter.theme.accent);
        }
    }

    fn draw_stack(&self, painter: &mut Painter, would_pop: Option<&Link>) {
        let (field, cell) = (self.game.field(), self.grid.cell as f32);
        let is_in = |link: Option<&Link>, x, y| {
            link.is_some_and(|link| link.cells.iter().any(|at| (at.0, at.1) == (x, y)))
        };
        let popping_for = self.animation.link().map_or(0.0, |(age, _)| age);
        let filled = (0..Field::WIDTH).flat_map(|x| (0..field.height(x)).map(move |y| (x, y)));
        let mut at_rest = Field::default();
        for (x, y) in
            filled.clone().filter(|&(x, y)| self.animation.descent(x, y) == Descent::default())
        {
            at_rest.set(x, y, field.get(x, y));
        }
        for (x, y) in filled {
            let Some(puyo) = field.get(x, y) else { continue };
            let Descent { above, squash } = self.animation.descent(x, y);
            let mut pose = Pose::in_field(&at_rest, x, y);
            let mut square = self.grid.square(x, y).moved(0, -(above * cell) as i32);
            if is_in(self.game.popping(), x, y) {
                // A game that stops in mid-pop shows them again, or others would hang in the air.
                if (SWELL_MS..WORDS_MS).contains(&popping_for) && !self.animation.is_calm {
                    continue;
                }
                pose = Pose {
                    glow: 0.15 + 0.5 * (popping_for / SWELL_MS).min(1.0),
                    is_popping: true,
                    ..pose
                };
            } else if is_in(would_pop, x, y) {
                pose.glow = 0.25 + 0.3 * self.animation.pulse(self.game);
            }
            // It flattens onto its base and spreads.
            let give = (squash * cell) as i32;
            square =
                Rect { y: square.y + give, h: square.h - give, ..square.inset_by(-give / 2, 0) };
            painter.opacity = match y as f32 + above {
                ..-0.5 | 13.5.. => continue,
                11.5.. => 0.45,
                _ => 1.0,
            };
            painter.puyo(square, puyo, pose);
            painter.opacity = 1.0;
        }
    }

    fn draw_pair(&self, painter: &mut Painter, piece: Piece) {
        let [glide, lift, swing] = self.animation.pair_lag();
        let cell = self.grid.cell as f32;
        let above = lift
            + if self.animation.is_calm { 0.0 } else { self.game.percent_above() as f32 / 100.0 };
        let pivot =
            self.grid.square(piece.x, piece.y).moved((glide * cell) as i32, -(above * cell) as i32);
        let (sine, cosine) = ((piece.facing as i32 as f32 + swing) * FRAC_PI_2).sin_cos();
        let partner = pivot.moved((sine * cell).round() as i32, -(cosine * cell).round() as i32);
        painter.puyo(partner, Puyo::Coloured(piece.pair.partner), Pose::default());
        // A ring marks the puyo that the other swings about.
        painter.blob(pivot.inset(-(self.grid.cell / 14).max(1)), painter.theme.text);
        painter.puyo(pivot, Puyo::Coloured(piece.pair.pivot), Pose::default());
    }

    fn draw_droplets(&self, painter: &mut Painter, link: &Link, progress: f32) {
        if !(0.0..1.0).contains(&progress) {
            return;
        }
        let cell = self.grid.cell as f32;
        for &(x, y, puyo) in &link.cells {
            for (index, (dx, dy)) in
                (0..).zip([(-1.0, -1.3), (1.0, -1.5), (-1.2, 0.1), (1.3, -0.2)])
            {
                // Scattered by place, so that no chance is drawn from the game.
                let speed = 0.7 + f32::from(Seed((x + 6 * y) as u64).branch(index).0 as u8) / 300.0;
                let (dx, dy) = (dx * speed * progress, (dy * speed + 2.0 * progress) * progress);
                let side = (cell * 0.55 * (1.0 - progress)) as i32;
                let droplet = self
                    .grid
                    .square(x, y)
                    .centered(side, side)
                    .moved((dx * cell) as i32, (dy * cell) as i32);
                painter.blob(droplet, painter.puyo_color(puyo).mixed(painter.theme.light, 0.25));
            }
        }
    }

    /// The chain's count, over the link and larger as the chain grows.
    fn draw_counter(&self, painter: &mut Painter, link: &Link, progress: f32) {
        let (Grid { field, cell }, theme) = (self.grid, painter.theme);
        let top = link.cells.iter().map(|at| at.1).max().unwrap_or(0).min(Field::VISIBLE - 3);
        let rise = if self.animation.is_calm {
            0.0
        } else {
            progress * (2.0 - progress) * cell as f32 / 2.0
        };
        let mut area = Rect { w: field.w, ..self.grid.square(0, top + 2) }.moved(0, -rise as i32);
        let scale = (cell * (6 + link.number.min(8) as i32) / 100).max(1);
        painter.opacity = (4.0 - 4.0 * progress).min(1.0);
        if link.number > 1 {
            let style = Style::display(scale, theme.text);
            painter.call_out(
                &text!("chain-banner", number = link.number),
                area.cut_top(10 * scale),
                style,
            );
        }
        let small = painter.metrics.unit.min(scale);
        let points = format!("+{}", grouped(link.score()));
        painter.call_out(
            &points,
            area.cut_top(12 * small),
            Style::display(small, theme.accent).centered(),
        );
        painter.opacity = 1.0;
    }
}
