//! The part of fontdue's interface that macroquad calls, with every glyph empty.
//!
//! macroquad parses a TrueType font twice as it starts, and has no switch to stop that. The arcade
//! has type of its own, so `[patch]` in its manifest puts this in place of the parser. A packaged
//! crate loses its patches and gets the real one, which changes nothing but its size.

pub struct Font;

#[derive(Default)]
pub struct FontSettings {}

#[derive(Default)]
pub struct Metrics {
    pub xmin: i32,
    pub ymin: i32,
    pub width: usize,
    pub height: usize,
    pub advance_width: f32,
}

#[derive(Default)]
pub struct LineMetrics {
    pub ascent: f32,
    pub descent: f32,
    pub new_line_size: f32,
}

impl Font {
    pub fn from_bytes(_file: &[u8], _settings: FontSettings) -> Result<Font, &'static str> {
        Ok(Font)
    }

    pub fn horizontal_line_metrics(&self, _size: f32) -> Option<LineMetrics> {
        Some(LineMetrics::default())
    }

    pub fn horizontal_kern(&self, _left: char, _right: char, _size: f32) -> Option<f32> {
        None
    }

    pub fn rasterize(&self, _letter: char, _size: f32) -> (Metrics, Vec<u8>) {
        Default::default()
    }
}
