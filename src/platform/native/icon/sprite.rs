//! The icon as it is written: letters with their colours, a blank line, then the picture. The site
//! builder reads it through this file too.

/// A square of dots. Each is an index into the palette, whose first colour is the background.
pub struct Sprite {
    /// Red, green and blue for each colour.
    pub palette: Vec<u8>,
    rows: Vec<Vec<u8>>,
}

impl Sprite {
    pub fn read(text: &str) -> Result<Sprite, String> {
        let mut lines = text.lines();
        let key = lines.by_ref().take_while(|line| !line.is_empty());
        let mut words = key.flat_map(str::split_whitespace);
        let (mut letters, mut palette) = (String::new(), Vec::new());
        while let Some(letter) = words.next() {
            let color = words.next().and_then(|hex| u32::from_str_radix(hex, 16).ok());
            let color = color.ok_or(format!("the icon's {letter} needs a colour, as rrggbb"))?;
            letters += letter;
            palette.extend(&color.to_be_bytes()[1..]);
        }
        let dot = |letter| match letters.find(letter) {
            Some(index) => Ok(index as u8),
            None => Err(format!("the icon's {letter} has no colour")),
        };
        let rows = lines.map(|row| row.chars().map(dot).collect()).collect::<Result<_, _>>()?;
        Ok(Sprite { palette, rows })
    }

    /// The sprite in the middle of a square of `side` pixels, at `scale` pixels to a dot.
    pub fn pixels(&self, side: usize, scale: usize) -> Vec<u8> {
        let margin = side.saturating_sub(self.rows.len() * scale) / 2;
        let place = |pixel: usize| Some(pixel.checked_sub(margin)? / scale);
        let dot = |x, y| self.rows.get(place(y)?)?.get(place(x)?).copied();
        (0..side * side).map(|pixel| dot(pixel % side, pixel / side).unwrap_or(0)).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sprite_is_centred_on_its_first_colour() {
        let sprite = Sprite::read(". 000001\na ff0000  b 00ff00\n\nab\nb.\n").unwrap();
        assert_eq!(sprite.palette, [0, 0, 1, 255, 0, 0, 0, 255, 0]);
        assert_eq!(sprite.pixels(4, 1), [[0; 4], [0, 1, 2, 0], [0, 2, 0, 0], [0; 4]].concat());
    }

    #[test]
    fn a_letter_with_no_colour_is_refused() {
        assert!(Sprite::read(". 000000\n\n.a").is_err());
        assert!(Sprite::read(". black\n\n.").is_err());
    }
}
