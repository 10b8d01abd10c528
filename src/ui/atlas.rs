//! The one texture, built at start from the sheets of type and icons in `assets`.
//!
//! A sheet is a series of blocks with blank lines between them. A block's first line names its
//! pictures, and its other lines draw them side by side, `#` for ink, `x` for its shade and `o` for black.

use std::collections::HashMap;

use super::{Rect, blob, wide_type};
use crate::platform::Bitmap;

const SIDE: i32 = 256;

/// A picture in `assets/sprites`.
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
    pub const CROSS: Icon = Icon("cross");
    pub const MOON: Icon = Icon("moon");
    pub const CROWN: Icon = Icon("crown");
    pub const SHINE: Icon = Icon("shine");
    pub const POPPING_FACE: Icon = Icon("face-popping");
    /// In the order of a theme's puyos.
    pub const FACES: [Icon; 6] = [
        Icon("face-red"),
        Icon("face-green"),
        Icon("face-blue"),
        Icon("face-yellow"),
        Icon("face-purple"),
        Icon("face-rock"),
    ];
    pub const CHART: Icon = Icon("chart");
    pub const SAVE: Icon = Icon("save");
    pub const UNDO: Icon = Icon("undo");
    pub const HINT: Icon = Icon("hint");
    pub const FLIP: Icon = Icon("flip");
    pub const ERASE: Icon = Icon("erase");
    pub const BIN: Icon = Icon("bin");
    pub const FLAG: Icon = Icon("flag");
    pub const STOPWATCH: Icon = Icon("stopwatch");
    pub const BOLT: Icon = Icon("bolt");
    pub const SHOVEL: Icon = Icon("shovel");
    pub const CALENDAR: Icon = Icon("calendar");
    pub const HANDHELD: Icon = Icon("handheld");
    pub const CHIP: Icon = Icon("chip");
    pub const PEOPLE: Icon = Icon("people");
    pub const GLOBE: Icon = Icon("globe");
    pub const SPEECH: Icon = Icon("speech");
    pub const TARGET: Icon = Icon("target");
    pub const MENU: Icon = Icon("menu");
    pub const BOOK: Icon = Icon("book");
    pub const PUZZLE: Icon = Icon("puzzle");
    pub const RING: Icon = Icon("ring");
    pub const HEADS: [Icon; 8] = [
        Icon("chick"),
        Icon("frog"),
        Icon("rabbit"),
        Icon("cat"),
        Icon("bear"),
        Icon("fox"),
        Icon("owl"),
        Icon("robot"),
    ];
    pub const FEELINGS: [Icon; 4] = [Icon("calm"), Icon("glad"), Icon("worried"), Icon("hurt")];
    pub const TICK: Icon = Icon("tick");
    pub const ENDLESS: Icon = Icon("endless");
    pub const ROCK: Icon = Icon("rock");
    pub const CHESSMEN: [Icon; 6] =
        [Icon("pawn"), Icon("knight"), Icon("bishop"), Icon("rook"), Icon("queen"), Icon("king")];
    /// Each one's shape, and the lines that are drawn on it.
    pub const BOLD_CHESSMEN: [[Icon; 2]; 6] = [
        [Icon("bold-pawn"), Icon("pawn-lines")],
        [Icon("bold-knight"), Icon("knight-lines")],
        [Icon("bold-bishop"), Icon("bishop-lines")],
        [Icon("bold-rook"), Icon("rook-lines")],
        [Icon("bold-queen"), Icon("queen-lines")],
        [Icon("bold-king"), Icon("king-lines")],
    ];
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
    others: HashMap<char, Rect>,
}

impl Glyphs {
    fn new(pictures: Vec<(&str, Rect)>) -> Glyphs {
        let mut glyphs = Glyphs { ascii: [None; 128], others: HashMap::new() };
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
            None => self.others.get(&letter).copied(),
        }
    }
}

pub struct Atlas {
    pub bitmap: Bitmap,
    pub(super) text: Glyphs,
    pub(super) display: Glyphs,
    pub(super) bodies: Vec<Rect>,
    /// Each row that a wide glyph can have, by its bits.
    pub(super) wide_rows: Vec<Rect>,
    icons: Vec<(&'static str, Rect)>,
}

impl Atlas {
    /// The middle of a patch of solid ink, which plain rectangles are drawn with.
    pub(super) const SOLID: Rect = Rect::new(1, 1, 0, 0);

    pub fn new() -> Atlas {
        let mut packer =
            Packer { rgba: vec![0; (4 * SIDE * SIDE) as usize], x: 0, y: 0, shelf_end: 0 };
        packer.add_sheet("solid\n##\n##");
        let text = Glyphs::new(packer.add_sheet(include_str!("../../assets/type/text.txt")));
        let display = Glyphs::new(packer.add_sheet(include_str!("../../assets/type/display.txt")));
        let mut icons = packer.add_sheet(include_str!("../../assets/sprites/puyo.txt"));
        icons.extend(packer.add_sheet(include_str!("../../assets/sprites/icons.txt")));
        icons.extend(packer.add_sheet(include_str!("../../assets/sprites/chess.txt")));
        icons.extend(packer.add_sheet(include_str!("../../assets/sprites/chess-bold.txt")));
        icons.extend(packer.add_sheet(include_str!("../../assets/sprites/rivals.txt")));
        let body = |body| packer.add(blob::SIDE, blob::SIDE, |x, y| blob::grey(body, x, y));
        let bodies = (0..=blob::SPOTS).map(body).collect();
        let row =
            |bits: i32| packer.add(wide_type::WIDTH, 1, |x, _| (bits >> x & 1 == 1).then_some(255));
        let wide_rows = (0..1 << wide_type::WIDTH).map(row).collect();
        let bitmap = Bitmap { width: SIDE as u16, height: SIDE as u16, rgba: packer.rgba };
        Atlas { bitmap, text, display, bodies, wide_rows, icons }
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
    /// Below the tallest picture in the row being filled.
    shelf_end: i32,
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
                debug_assert!(
                    picture.iter().all(|row| row.len() == picture[0].len()),
                    "{name} is ragged"
                );
                let grey = |x, y| match picture[y as usize].as_bytes()[x as usize] {
                    b'#' => Some(255),
                    b'x' => Some(185),
                    b'o' => Some(0),
                    _ => None,
                };
                pictures
                    .push((name, self.add(picture[0].len() as i32, picture.len() as i32, grey)));
            }
        }
        pictures
    }

    /// Leaves a clear texel around each picture.
    fn add(&mut self, width: i32, height: i32, grey: impl Fn(i32, i32) -> Option<u8>) -> Rect {
        if self.x + width >= SIDE {
            (self.x, self.y) = (0, self.shelf_end + 1);
        }
        let place = Rect::new(self.x, self.y, width, height);
        for (x, y) in (0..height).flat_map(|y| (0..width).map(move |x| (x, y))) {
            if let Some(grey) = grey(x, y) {
                let at = 4 * ((place.y + y) * SIDE + place.x + x) as usize;
                self.rgba[at..at + 4].copy_from_slice(&[grey, grey, grey, 255]);
            }
        }
        (self.x, self.shelf_end) = (place.right() + 1, self.shelf_end.max(place.bottom()));
        place
    }
}
