//! The site's icons, drawn from the window's.

#[path = "../../src/platform/native/icon/sprite.rs"]
mod sprite;

pub use sprite::Sprite;

/// A square of `side` pixels, at `scale` pixels to a dot.
pub fn png(sprite: &Sprite, side: usize, scale: usize) -> Result<Vec<u8>, String> {
    let mut png = Vec::new();
    let mut encoder = png::Encoder::new(&mut png, side as u32, side as u32);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(&sprite.palette);
    encoder.set_filter(png::FilterType::Up);
    encoder.set_compression(png::Compression::Best);
    encoder
        .write_header()
        .and_then(|mut writer| writer.write_image_data(&sprite.pixels(side, scale)))
        .map_err(|error| format!("can't encode an icon: {error}"))?;
    Ok(png)
}

/// A `data:` address for the picture, so that a page needs no file for it.
pub fn address(png: &[u8]) -> String {
    png.iter().fold("data:image/png,".to_owned(), |address, byte| address + &format!("%{byte:02X}"))
}
