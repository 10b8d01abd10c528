//! Draws puyos: a tinted body, and a face of its own for each colour.

use super::{Color, Icon, Painter, Rect, blob};
use crate::rules::Facing;
use crate::rules::puyo::{Colour, Field, Puyo};

/// How one puyo looks just now.
#[derive(Clone, Copy, Default)]
pub struct Pose {
    /// The sides on which it joins its like: 1 up, 2 right, 4 down and 8 left.
    pub joins: usize,
    /// How far it has paled toward the light, from 0 to 1.
    pub glow: f32,
    pub is_popping: bool,
}

impl Pose {
    /// Joined to each neighbour of its colour, unless either is in the hidden row.
    pub fn in_field(field: &Field, x: i32, y: i32) -> Pose {
        let puyo = field.get(x, y);
        let mut joins = 0;
        for (side, (dx, dy)) in Facing::ALL.map(Facing::step).into_iter().enumerate() {
            let is_alike = puyo.is_some() && field.get(x + dx, y + dy) == puyo;
            joins |= usize::from(is_alike && y.max(y + dy) < Field::VISIBLE) << side;
        }
        Pose { joins, ..Pose::default() }
    }
}

fn index(puyo: Puyo) -> usize {
    match puyo {
        Puyo::Coloured(colour) => colour as usize,
        Puyo::Rock => 5,
    }
}

impl Painter<'_> {
    pub fn puyo_color(&self, puyo: Puyo) -> Color {
        self.theme.puyos[index(puyo)]
    }

    /// A body with no face.
    pub fn blob(&mut self, rect: Rect, color: Color) {
        self.quad(rect, self.atlas.bodies[0], color, color);
    }

    /// A rock that stands for many.
    pub fn boulder(&mut self, rect: Rect) {
        self.quad(rect, self.atlas.bodies[blob::ROCK], self.theme.danger, self.theme.danger);
    }

    pub fn puyo(&mut self, rect: Rect, puyo: Puyo, pose: Pose) {
        let light = self.theme.light;
        let color = self.puyo_color(puyo).mixed(light, pose.glow);
        let body = self.atlas.bodies[if puyo == Puyo::Rock { blob::ROCK } else { pose.joins }];
        self.quad(rect, body, color, color);
        if self.theme.needs_patterns {
            let marks = match puyo {
                Puyo::Coloured(Colour::Green) => Some((blob::STRIPES, self.theme.shade)),
                Puyo::Coloured(Colour::Purple) => Some((blob::SPOTS, light)),
                _ => None,
            };
            marks
                .into_iter()
                .for_each(|(marks, ink)| self.quad(rect, self.atlas.bodies[marks], ink, ink));
        }
        // The body stretches as it bounces, but a face keeps whole pixels.
        let side = (rect.w + rect.h) / 2;
        let scale = (side + 5) / 18;
        if scale > 0 {
            let face = if pose.is_popping { Icon::POPPING_FACE } else { Icon::FACES[index(puyo)] };
            self.icon(face, rect.moved(0, scale / 2), scale, light);
            let corner = Rect { w: rect.w * 3 / 5, h: rect.h / 4, ..rect }.moved(0, rect.h / 6);
            self.icon(
                Icon::SHINE,
                corner,
                (side / 24).max(1),
                light.faded(if side < 24 { 0.0 } else { 0.7 }),
            );
        }
    }

    /// Like [`diagram`](Self::diagram), for puyos. One in lower case is about to pop.
    pub fn puyo_diagram(&mut self, picture: &str, area: Rect) {
        let (well, cell) = self.small_well(picture, area);
        let rows: Vec<_> = picture.split_ascii_whitespace().collect();
        let field = Field::from_rows(&rows).expect("a diagram is a field");
        for (y, row) in (0..).zip(rows.iter().rev()) {
            for (x, letter) in (0..).zip(row.chars()) {
                let glow = if letter.is_ascii_lowercase() { 0.45 } else { 0.0 };
                let pose = Pose { glow, is_popping: glow > 0.0, ..Pose::in_field(&field, x, y) };
                if let Some(puyo) = field.get(x, y) {
                    self.puyo(
                        Rect::new(well.x + x * cell, well.bottom() - (y + 1) * cell, cell, cell),
                        puyo,
                        pose,
                    );
                }
            }
        }
    }
}
