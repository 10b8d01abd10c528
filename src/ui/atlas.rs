//! The one texture, built at start from the sheets of type and icons in `assets`.
//!
//! A sheet is a series of blocks with blank lines between them. A block's first line names its
//! pictures, and its other lines draw them side by side, `#` for ink.

use super::Rect;
use crate::platform::Bitmap;

const SIDE: i32 = 256;
/// Tall enough for any picture, with a clear texel below it.
const SHELF: i32 = 16;

/// A picture in `assets/sprites/icons.txt`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Icon(&'static str);

impl Icon {
    pub const PAUSE: Icon = Icon("pause");
    pub const PLAY: Icon = Icon("play");
    pub const RESTART: Icon = Icon("restart");
    pub const BACK: Icon = Icon("back");
    pub const PREVIOUS: Icon = Icon("previous");
    pub const NEXT: Icon = Icon("next");
    pub const STAR: Icon = Icon("star");
    pub const WARNING: Icon = Icon("warning");
    pub const MUSIC: Icon = Icon("music");
    pub const MUSIC_OFF: Icon = Icon("music-off");
    pub const EFFECTS: Icon = Icon("effects");
    pub const EFFECTS_OFF: Icon = Icon("effects-off");
    pub const LEFT: Icon = Icon("left");
    pub const RIGHT: Icon = Icon("right");
    pub const DOWN: Icon = Icon("down");
    pub const DROP: Icon = Icon("drop");
    pub const CLOCKWISE: Icon = Icon("clockwise");
    pub const ANTICLOCKWISE: Icon = Icon("anticlockwise");
    /// The marks on blocks, in the order of a theme's colours.
    pub const PATTERNS: [Icon; 8] = [
        Icon("I"),
        Icon("O"),
        Icon("T"),
        Icon("S"),
        Icon("Z"),
        Icon("J"),
        Icon("L"),
        Icon("garbage"),
    ];
}

/// One typeface: where each character is in the texture.
pub(super) struct Glyphs {
    ascii: [Option<Rect>; 128],
    others: Vec<(char, Rect)>,
}

impl Glyphs {
    fn new(pictures: Vec<(&str, Rect)>) -> Glyphs {
        let mut glyphs = Glyphs { ascii: [None; 128], others: Vec::new() };
        for (name, rect) in pictures {
            match name.chars().next() {
                Some(letter) if letter.is_ascii() => glyphs.ascii[letter as usize] = Some(rect),
                letter => glyphs.others.extend(letter.map(|letter| (letter, rect))),
            }
        }
        glyphs
    }

    pub fn get(&self, letter: char) -> Option<Rect> {
        match self.ascii.get(letter as usize) {
            Some(rect) => *rect,
            None => self.others.iter().find(|(known, _)| *known == letter).map(|(_, rect)| *rect),
        }
    }
}

pub struct Atlas {
    pub bitmap: Bitmap,
    pub(super) text: Glyphs,
    pub(super) display: Glyphs,
    icons: Vec<(&'static str, Rect)>,
}

impl Atlas {
    /// The middle of a patch of solid ink, which plain rectangles are drawn with.
    pub(super) const SOLID: Rect = Rect::new(1, 1, 0, 0);

    pub fn new() -> Atlas {
        let mut packer = Packer { rgba: vec![0; (4 * SIDE * SIDE) as usize], x: 0, y: 0 };
        packer.add_sheet("solid\n##\n##");
        let text = Glyphs::new(packer.add_sheet(include_str!("../../assets/type/text.txt")));
        let display = Glyphs::new(packer.add_sheet(include_str!("../../assets/type/display.txt")));
        let icons = packer.add_sheet(include_str!("../../assets/sprites/icons.txt"));
        let bitmap = Bitmap { width: SIDE as u16, height: SIDE as u16, rgba: packer.rgba };
        Atlas { bitmap, text, display, icons }
    }

    pub(super) fn icon(&self, icon: Icon) -> Rect {
        let found = self.icons.iter().find(|(name, _)| *name == icon.0);
        found.expect("every icon is drawn in the sheet").1
    }
}

struct Packer {
    rgba: Vec<u8>,
    x: i32,
    y: i32,
}

impl Packer {
    fn add_sheet(&mut self, sheet: &'static str) -> Vec<(&'static str, Rect)> {
        let mut pictures = Vec::new();
        let mut lines = sheet.lines();
        while let Some(names) = lines.next() {
            let block = lines.by_ref().take_while(|line| !line.is_empty());
            let mut rows: Vec<_> = block.map(str::split_ascii_whitespace).collect();
            for name in names.split_ascii_whitespace() {
                let picture: Vec<_> = rows.iter_mut().filter_map(Iterator::next).collect();
                pictures.push((name, self.add(&picture)));
            }
        }
        pictures
    }

    fn add(&mut self, rows: &[&str]) -> Rect {
        let width = rows[0].len() as i32;
        if self.x + width >= SIDE {
            (self.x, self.y) = (0, self.y + SHELF);
        }
        for (y, row) in (self.y..).zip(rows) {
            debug_assert_eq!(row.len(), rows[0].len(), "a picture's rows differ: {rows:?}");
            for (x, _) in (self.x..).zip(row.bytes()).filter(|(_, texel)| *texel == b'#') {
                self.rgba[(4 * (y * SIDE + x)) as usize..][..4].fill(255);
            }
        }
        self.x += width + 1;
        Rect::new(self.x - width - 1, self.y, width, rows.len() as i32)
    }
}
