//! Sparks, rings and confetti. Each is a function of its age, so nothing has to be kept.

use std::f32::consts::TAU;

use super::{Color, Painter, Rect, Style};
use crate::rules::random::Seed;

/// Three numbers from 0 to 1. No chance is ever drawn from a game.
fn scatter(salt: i32, index: i32) -> [f32; 3] {
    let bits = Seed(salt as u64).branch(index as u64).0;
    [0, 8, 16].map(|shift| f32::from((bits >> shift) as u8) / 255.0)
}

/// Fast at first, and then slower.
pub fn eased(progress: f32) -> f32 {
    1.0 - (1.0 - progress.clamp(0.0, 1.0)).powi(3)
}

impl Painter<'_> {
    /// They fly `reach` pixels from the middle of `source`, and fall.
    pub fn sparks(&mut self, source: Rect, reach: i32, count: i32, progress: f32, color: Color) {
        for index in (0..count).filter(|_| (0.0..1.0).contains(&progress)) {
            let [angle, speed, size] = scatter(source.x + source.y, index);
            let ((sine, cosine), way) =
                ((angle * TAU).sin_cos(), (0.35 + 0.65 * speed) * eased(progress));
            let (dx, dy) = (cosine * way, sine * way + 0.35 * progress * progress);
            let side =
                (self.metrics.unit as f32 * (1.5 + 2.0 * size) * (1.0 - progress)).ceil() as i32;
            let spark = source
                .centered(side, side)
                .moved((dx * reach as f32) as i32, (dy * reach as f32) as i32);
            self.fill(spark, color.mixed(self.theme.light, 0.6 * size));
        }
    }

    /// A ring of dots that spreads to `reach`.
    pub fn ring(&mut self, source: Rect, reach: i32, progress: f32, color: Color) {
        let (radius, side) = (reach as f32 * eased(progress), 2 * self.metrics.unit);
        let dots = (reach / self.metrics.unit).clamp(12, 72);
        for index in (0..dots).filter(|_| (0.0..1.0).contains(&progress)) {
            let (sine, cosine) = (index as f32 / dots as f32 * TAU).sin_cos();
            let dot =
                source.centered(side, side).moved((cosine * radius) as i32, (sine * radius) as i32);
            self.fill(dot, color.faded(1.0 - progress));
        }
    }

    /// Thrown up and out from the foot of `area`, on either side.
    pub fn confetti(&mut self, area: Rect, progress: f32) {
        let unit = self.metrics.unit;
        for index in (0..110).filter(|_| (0.0..1.0).contains(&progress)) {
            let [out, up, spin] = scatter(7, index);
            let (edge, way) = if index % 2 == 0 { (area.x, -1.0) } else { (area.right(), 1.0) };
            let flutter = ((progress * (3.0 + 4.0 * spin) + out) * TAU).sin();
            let dx = way * (out - 0.25) * 0.55 * eased(progress) + 0.01 * flutter;
            let dy = (0.3 + 0.9 * up) * eased(2.0 * progress) - 0.9 * progress * progress;
            let (x, y) =
                (edge + (dx * area.h as f32) as i32, area.bottom() - (dy * area.h as f32) as i32);
            let piece = Rect::new(x, y, 3 * unit, if flutter > 0.0 { 3 * unit } else { unit });
            self.fill(piece, self.theme.blocks[index as usize % 7].faded(4.0 - 4.0 * progress));
        }
    }

    /// A centred line that can be read on any stack: outlined, on a band that the cells show through.
    pub fn call_out(&mut self, text: &str, line: Rect, style: Style) {
        let band =
            line.centered((self.width(text, style) + 6 * style.scale).min(line.w), 9 * style.scale);
        self.fill(band, self.theme.cell.faded(0.6));
        self.rimmed_text(text, line, style.centered());
    }
}
