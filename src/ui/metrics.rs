//! The sizes that every layout is computed from.

use super::Rect;
use crate::platform::Viewport;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Metrics {
    pub screen: Rect,
    /// The part of the screen that no notch or system bar covers.
    pub safe: Rect,
    /// Physical pixels in one pixel of type. Margins are multiples of it too.
    pub unit: i32,
    /// The least side of anything that can be pressed: 44 CSS pixels, or room for a line of type.
    pub target: i32,
}

impl Metrics {
    /// Every layout fits in this many units, either way up.
    const LEAST_UNITS: (i32, i32) = (160, 240);
    /// Type grows once the window's shorter side holds more units than this.
    const AMPLE_UNITS: i32 = 300;

    pub fn of(viewport: Viewport) -> Metrics {
        let screen = Rect::new(0, 0, viewport.width, viewport.height);
        let [top, right, bottom, left] = viewport.insets;
        let safe = Rect::new(left, top, screen.w - left - right, screen.h - top - bottom);
        let (short, long) = (safe.w.min(safe.h), safe.w.max(safe.h));
        let readable = (2.0 * viewport.density + 0.25) as i32;
        let largest = (short / Self::LEAST_UNITS.0).min(long / Self::LEAST_UNITS.1);
        let unit = readable.max(short / Self::AMPLE_UNITS).min(largest).max(1);
        let finger = ((44.0 * viewport.density).ceil() as i32).min(short / 7);
        Metrics { screen, safe, unit, target: finger.max(19 * unit) }
    }
}
