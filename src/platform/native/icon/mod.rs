//! The window's icon.

mod sprite;

use macroquad::miniquad::conf::Icon;

use sprite::Sprite;

/// The sprite fits a square of this many dots.
const DOTS: usize = 16;

pub fn icon() -> Option<Icon> {
    let sprite = Sprite::read(include_str!("../../../../assets/sprites/app-icon.txt")).ok()?;
    Some(Icon { small: rgba(&sprite, 1)?, medium: rgba(&sprite, 2)?, big: rgba(&sprite, 4)? })
}

fn rgba<const BYTES: usize>(sprite: &Sprite, scale: usize) -> Option<[u8; BYTES]> {
    let (colours, _) = sprite.palette.as_chunks();
    let pixels = sprite.pixels(DOTS * scale, scale).into_iter().flat_map(|index| {
        let [red, green, blue] = colours[usize::from(index)];
        [red, green, blue, u8::MAX]
    });
    Vec::from_iter(pixels).try_into().ok()
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_icon_starts_with_the_light_corner_of_a_cyan_block() {
        assert_eq!(super::icon().unwrap().small[..4], [0x9a, 0xea, 0xf7, 0xff]);
    }
}
