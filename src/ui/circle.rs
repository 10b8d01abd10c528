//! Sines for drawing. The standard library's are exact for any angle, and 3 KB of the download.

use std::f32::consts::TAU;

/// Of an angle in whole turns, to a few millionths.
pub fn sine(turns: f32) -> f32 {
    // The wave is mirrored about its peaks, so the series need only reach a quarter turn each way.
    let from_peak = turns - 0.25 - (turns - 0.25).round();
    let angle = (0.25 - from_peak.abs()) * TAU;
    let term = |rest, divisor: &f32| 1.0 - rest * angle * angle / divisor;
    angle * [72.0, 42.0, 20.0, 6.0].iter().fold(1.0, term)
}

pub fn cosine(turns: f32) -> f32 {
    sine(turns + 0.25)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn they_agree_with_the_standard_library() {
        for turns in (-2000..2000).map(|step| step as f32 / 1000.0) {
            assert!((sine(turns) - (turns * TAU).sin()).abs() < 1e-5, "{turns}");
            assert!((cosine(turns) - (turns * TAU).cos()).abs() < 1e-5, "{turns}");
        }
    }
}
