//! Attacks on their way from one field to another.

use super::match_layout::SeatLayout;
use crate::rules::play::Event;
use crate::shell::Context;
use crate::ui::{Painter, Rect};

const FLIGHT_MS: f64 = 380.0;
const LANDING_MS: f64 = 320.0;
/// A face shows what has happened for so long.
const KEPT_MS: f64 = 1200.0;

struct Flight {
    since: f64,
    from: usize,
    to: usize,
    size: u32,
}

#[derive(Default)]
pub struct Flights(Vec<Flight>);

impl Flights {
    pub fn advance(&mut self, context: &Context) {
        self.0.retain(|flight| context.now - flight.since < KEPT_MS);
    }

    /// `from` and `to` count through the fields on screen.
    pub fn follow(&mut self, event: &Event, from: usize, to: Option<usize>, context: &Context) {
        if let (Event::Attacked(attack), Some(to), false) = (event, to, context.is_calm()) {
            self.0.extend((attack.sent > 0).then_some(Flight {
                since: context.now,
                from,
                to,
                size: attack.sent,
            }));
        }
    }

    /// Whether `seat` sent the latest attack, or took it.
    pub fn has_sent(&self, seat: usize) -> Option<bool> {
        self.0.iter().rfind(|it| it.from == seat || it.to == seat).map(|it| it.from == seat)
    }

    pub fn is_moving(&self) -> bool {
        !self.0.is_empty()
    }

    pub fn draw(&self, painter: &mut Painter, seats: &[SeatLayout], context: &Context) {
        let (unit, theme) = (painter.metrics.unit, painter.theme);
        for &Flight { since, from, to, size } in &self.0 {
            let (Some(source), Some(target)) = (seats.get(from), seats.get(to)) else { continue };
            let (start, field) = (source.grid.field.centered(0, 0), target.grid.field);
            // Over the field, where it hides nothing.
            let end = Rect::new(field.center_x(), field.y - 2 * target.grid.cell, 0, 0);
            let (age, size) = (context.now - since, 5 + size.min(24).isqrt() as i32 * 2);
            let color = if target.is_a_persons { theme.danger } else { theme.accent };
            for trail in (0..7).rev() {
                let way = ((age - 16.0 * f64::from(trail)) / FLIGHT_MS) as f32;
                if (0.0..1.0).contains(&way) {
                    let along =
                        |from: i32, to: i32, share: f32| ((to - from) as f32 * share) as i32;
                    let (dx, dy) = (
                        along(start.x, end.x, way * way),
                        along(start.y, end.y, way * (2.0 - way)),
                    );
                    let side = size * unit * (8 - trail) / 8;
                    let tint = if trail == 0 {
                        theme.light
                    } else {
                        color.faded(0.8 - 0.1 * trail as f32)
                    };
                    painter.blob(start.moved(dx, dy).centered(side, side), tint);
                }
            }
            painter.sparks(
                end,
                4 * size * unit,
                2 * size,
                ((age - FLIGHT_MS) / LANDING_MS) as f32,
                color,
            );
        }
    }
}
