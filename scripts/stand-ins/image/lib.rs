//! The part of image's interface that macroquad calls. It reads and writes no format.
//!
//! The arcade's pictures are text, but macroquad's error type would bring in the wording of every
//! fault that a picture file can have. A packaged crate gets the real one, as with fontdue.

use std::fmt;

#[derive(Debug)]
pub struct ImageError;

impl fmt::Display for ImageError {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("scripts/stand-ins/image has no picture formats")
    }
}

pub enum ImageFormat {}

pub enum ColorType {
    Rgba8,
}

/// There can be none.
pub enum Image {}

impl Image {
    pub fn to_rgba8(self) -> Image {
        self
    }

    pub fn width(&self) -> u32 {
        match *self {}
    }

    pub fn height(&self) -> u32 {
        match *self {}
    }

    pub fn into_raw(self) -> Vec<u8> {
        match self {}
    }
}

pub fn load_from_memory(_: &[u8]) -> Result<Image, ImageError> {
    Err(ImageError)
}

pub fn load_from_memory_with_format(_: &[u8], _: ImageFormat) -> Result<Image, ImageError> {
    Err(ImageError)
}

pub fn save_buffer(_: &str, _: &[u8], _: u32, _: u32, _: ColorType) -> Result<(), ImageError> {
    Err(ImageError)
}
