//! The weight of a field: it dips, leans and shakes, and throws light for a clear.

use crate::ui::{Color, Grid, Painter, Rect};

/// A burst from this power on lasts longer, and shakes the field.
const BIG: f32 = 0.5;

#[derive(Clone, Copy)]
pub enum Hit {
    /// A hard drop.
    Landed,
    /// A piece meets the left wall, -1, or the right one.
    Wall(f32),
    /// Garbage arrives, from 0 for none to 1 for a great deal.
    Struck(f32),
    /// A clear or a link about this cell, with a power from 0 to 1.
    Burst((i32, i32), f32, Color),
    /// The field is empty.
    Triumph,
}

impl Hit {
    fn milliseconds(self) -> f64 {
        match self {
            Hit::Landed | Hit::Wall(_) => 180.0,
            Hit::Struck(_) => 350.0,
            Hit::Burst(_, ..BIG, _) => 450.0,
            Hit::Burst(..) => 900.0,
            Hit::Triumph => 1300.0,
        }
    }
}

#[derive(Default)]
pub struct Impact {
    now: f64,
    pub is_calm: bool,
    hits: Vec<(f64, Hit)>,
}

impl Impact {
    /// While `is_calm` it shows nothing.
    pub fn advance(&mut self, now: f64, is_calm: bool) {
        (self.now, self.is_calm) = (now, is_calm);
        self.hits.retain(|&(since, hit)| !is_calm && now - since < hit.milliseconds());
    }

    /// One of a kind takes the place of the last, so that fast play never adds up to a lurch.
    pub fn add(&mut self, hit: Hit) {
        self.hits
            .retain(|(_, known)| std::mem::discriminant(known) != std::mem::discriminant(&hit));
        self.hits.extend((!self.is_calm).then_some((self.now, hit)));
    }

    pub fn is_moving(&self) -> bool {
        !self.hits.is_empty()
    }

    /// Each with how far it has come, from 0 to 1.
    fn progress(&self) -> impl Iterator<Item = (f32, Hit)> {
        self.hits
            .iter()
            .map(|&(since, hit)| (((self.now - since) / hit.milliseconds()) as f32, hit))
    }

    /// For the scenery.
    pub fn energy(&self) -> f32 {
        let left = |(progress, hit): (f32, Hit)| match hit {
            Hit::Burst(_, power, _) => power * (1.0 - progress),
            Hit::Triumph => 1.0 - progress,
            _ => 0.0,
        };
        self.progress().map(left).fold(0.0, f32::max)
    }

    /// `grid` where it is just now: never more than a fifth of a cell from its place.
    pub fn sway(&self, grid: Grid) -> Grid {
        let (mut dx, mut dy) = (0.0_f32, 0.0_f32);
        for (progress, hit) in self.progress() {
            let (nudge, left) =
                (6.75 * progress * (1.0 - progress).powi(2), (1.0 - progress).powi(2));
            let shake = |turns: f32| (progress * turns * std::f32::consts::TAU).sin() * left;
            match hit {
                Hit::Landed => dy += 0.7 * nudge,
                Hit::Wall(side) => dx += 0.5 * side * nudge,
                Hit::Struck(force) => (dx, dy) = (dx + force * shake(4.0), dy - 0.6 * nudge),
                Hit::Burst(_, power @ BIG.., _) => {
                    (dx, dy) = (dx + power * shake(7.0), dy + power * shake(5.0))
                }
                _ => {}
            }
        }
        let [dx, dy] =
            [dx, dy].map(|it| (it.clamp(-1.0, 1.0) * grid.cell as f32 / 5.0).round() as i32);
        Grid { field: grid.field.moved(dx, dy), ..grid }
    }

    /// The light keeps outside the field.
    pub fn draw(&self, painter: &mut Painter, grid: &Grid) {
        let (unit, field, theme) = (painter.metrics.unit, grid.field, painter.theme);
        for (progress, hit) in self.progress() {
            match hit {
                Hit::Burst((x, y), power, color) => {
                    let (color, source) =
                        (if theme.needs_patterns { theme.edge } else { color }, grid.square(x, y));
                    for (layer, light) in [(1, 0.9), (2, 0.4), (3, 0.15)] {
                        let rim = field.inset(-2 * layer * unit);
                        painter.outline(
                            rim,
                            2 * unit,
                            color.faded(light * power.max(0.3) * (1.0 - progress)),
                        );
                    }
                    let (reach, count) =
                        ((field.w as f32 * (0.25 + power)) as i32, (4.0 + 22.0 * power) as i32);
                    for x in [field.x - grid.cell / 2, field.right() - grid.cell / 2] {
                        painter.sparks(Rect { x, ..source }, reach / 2, count, progress, color);
                    }
                    if power >= BIG {
                        painter.ring(source, reach, progress, color);
                    }
                }
                Hit::Triumph => {
                    painter.ring(field, field.h, progress, theme.accent);
                    painter.confetti(field, progress);
                }
                _ => {}
            }
        }
    }
}
