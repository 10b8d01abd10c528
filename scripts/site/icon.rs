//! The site's icons, drawn from the window's.

#[path = "../../src/platform/native/icon/sprite.rs"]
mod sprite;

use anyhow::{Error, Result};
use percent_encoding::{NON_ALPHANUMERIC, percent_encode};

use crate::Site;
use sprite::Sprite;

/// Name, side and pixels to a dot of the sprite. Phones crop the maskable one, so its art is small.
const FILES: [(&str, usize, usize); 4] = [
    ("icon-192.png", 192, 10),
    ("icon-512.png", 512, 26),
    ("icon-maskable.png", 512, 18),
    ("apple-touch-icon.png", 180, 8),
];

pub struct Icons(Sprite);

impl Icons {
    pub fn read(sprite: &str) -> Result<Icons> {
        Sprite::read(sprite).map(Icons).map_err(Error::msg)
    }

    pub fn files(&self) -> Result<Site> {
        FILES.into_iter().map(|(name, side, scale)| Ok((name, self.png(side, scale)?))).collect()
    }

    /// A `data:` address, so that the page needs no file for it.
    pub fn favicon(&self) -> Result<String> {
        Ok(format!("data:image/png,{}", percent_encode(&self.png(32, 2)?, NON_ALPHANUMERIC)))
    }

    fn png(&self, side: usize, scale: usize) -> Result<Vec<u8>> {
        let mut png = Vec::new();
        let mut encoder = png::Encoder::new(&mut png, side as u32, side as u32);
        encoder.set_color(png::ColorType::Indexed);
        encoder.set_palette(&self.0.palette);
        encoder.write_header()?.write_image_data(&self.0.pixels(side, scale))?;
        Ok(png)
    }
}
