//! The living scene behind every screen.

mod layers;
mod mood;
mod scenes;
mod wallpaper;

pub use mood::Mood;
pub use scenes::Scene;

use super::{Painter, Rect};
use layers::Canvas;

/// How much of a scene a device has time for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Detail {
    None,
    /// Its sky and its land, standing still.
    Land,
    Full,
}

pub fn draw(painter: &mut Painter, scene: Scene, mood: Mood, detail: Detail) {
    let (screen, theme) = (painter.metrics.screen, painter.theme);
    match detail {
        Detail::None => {}
        _ if theme.is_flat => wallpaper::draw(painter),
        _ => {
            let seconds = if detail == Detail::Full { mood.seconds } else { 0.0 };
            let mut canvas = Canvas::new(painter, Mood { seconds, ..mood });
            let layers = scene.layers().iter().filter(|it| detail == Detail::Full || it.is_land());
            layers.for_each(|layer| canvas.draw(layer));
            let (glow, half) = (scene.glow(), Rect { h: screen.h / 2, ..screen });
            if mood.energy > 0.0 {
                painter.gradient(
                    half.moved(0, screen.h - half.h),
                    glow.faded(0.0),
                    glow.faded(0.2 * mood.energy),
                );
            }
            if mood.danger > 0.0 {
                // One beat a second, far under the rate that counts as flashing.
                let beat = 0.7 + 0.3 * (1.0 - seconds.fract());
                painter.gradient(
                    half,
                    scenes::ALARM.faded(mood.danger * beat),
                    scenes::ALARM.faded(0.0),
                );
            }
        }
    }
}
