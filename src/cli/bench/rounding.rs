//! Figures, cut to the places that mean something.

pub fn hundredths(figure: f64) -> f64 {
    (figure * 100.0).round() / 100.0
}

/// A ratio, to three places.
pub fn per(amount: impl Into<f64>, count: u32) -> f64 {
    (1000.0 * amount.into() / f64::from(count.max(1))).round() / 1000.0
}
