//! The arcade's bevelled block, built from shapes so that it is sharp at any size.

use super::{Color, Icon, Painter, Rect, Theme};
use crate::rules::tetris::{Block, Kind};
use crate::store::Skin;

/// A cell less the line between it and the next.
fn without_seam(cell: Rect) -> Rect {
    let seam = (cell.w + 16) / 28;
    Rect { w: cell.w - seam, h: cell.h - seam, ..cell }
}

/// Each letter of a picture, with its square.
pub(super) fn cells(
    picture: &str,
    x: i32,
    y: i32,
    cell: i32,
) -> impl Iterator<Item = (Rect, char)> {
    (0..).zip(picture.split_ascii_whitespace()).flat_map(move |(row, letters)| {
        let square = move |column| Rect::new(x + column * cell, y + row * cell, cell, cell);
        (0..).map(square).zip(letters.chars())
    })
}

impl Painter<'_> {
    pub fn block(&mut self, cell: Rect, block: Block) {
        let (theme, color) = (self.theme, self.theme.block(block));
        let outer = without_seam(cell);
        if theme.is_flat {
            self.fill(outer, theme.shade);
            self.fill(outer.inset((cell.w / 14).max(1)), color);
        } else {
            self.skinned(outer, color);
        }
        if (self.patterns || theme.needs_patterns) && cell.w >= 9 {
            let is_hollow = self.skin == Skin::Neon && !theme.is_flat;
            let ink = if is_hollow { theme.light } else { theme.ink_on(color) }
                .faded(if theme.is_flat { 1.0 } else { 0.75 });
            self.icon(Icon::PATTERNS[Theme::index(block)], outer, cell.w / 9, ink);
        }
    }

    fn skinned(&mut self, outer: Rect, color: Color) {
        let (light, shade, line) = (self.theme.light, self.theme.shade, (outer.w / 12).max(1));
        match self.skin {
            Skin::Bevel => self.bevel(outer, outer.w / 7, color),
            Skin::Gem => self.bevel(outer, outer.w / 3, color),
            Skin::Flat => self.fill(outer, color),
            Skin::Glass => {
                self.fill(outer, color.mixed(light, 0.35));
                self.gradient(outer.inset(line), color.mixed(shade, 0.3), color.mixed(light, 0.1));
                self.fill(Rect { h: outer.h / 3, ..outer.inset(2 * line) }, light.faded(0.35));
            }
            Skin::Brick => {
                let mut rest = outer;
                self.fill(outer, color.mixed(shade, 0.45));
                let (top, low) = (rest.cut_top(outer.h / 2), rest);
                for brick in [top, low.column(0, 2, 0), low.column(1, 2, 0)] {
                    self.gradient(
                        Rect { w: brick.w - line, h: brick.h - line, ..brick },
                        color.mixed(light, 0.2),
                        color,
                    );
                }
            }
            Skin::Neon => {
                self.fill(outer, color.mixed(light, 0.25));
                self.fill(outer.inset(2 * line), color.mixed(shade, 0.55));
            }
        }
    }

    fn bevel(&mut self, outer: Rect, width: i32, color: Color) {
        let (light, shade) = (self.theme.light, self.theme.shade);
        let face = outer.inset(width.max(1));
        let corners =
            |r: Rect| [(r.x, r.y), (r.right(), r.y), (r.right(), r.bottom()), (r.x, r.bottom())];
        let (outside, inside) = (corners(outer), corners(face));
        let slopes = [(light, 0.55), (shade, 0.25), (shade, 0.45), (light, 0.25)];
        for (side, (toward, share)) in slopes.into_iter().enumerate() {
            let next = (side + 1) % 4;
            let slope = [outside[side], outside[next], inside[next], inside[side]];
            self.polygon(slope, color.mixed(toward, share));
        }
        self.gradient(face, color.mixed(light, 0.08), color.mixed(shade, 0.1));
    }

    /// The outline of a block that is not there yet.
    pub fn ghost_block(&mut self, cell: Rect, color: Color) {
        let (outer, theme) = (without_seam(cell), self.theme);
        self.fill(outer, color.faded(0.16));
        self.outline(
            outer,
            (cell.w / 14).max(1),
            if theme.is_flat { theme.edge } else { color.faded(0.8) },
        );
    }

    /// Blocks drawn from rows of text, from (x, y): a piece's letter is its block, the letter in
    /// lower case its ghost, and `#` garbage.
    pub fn mosaic(&mut self, picture: &str, x: i32, y: i32, cell: i32) {
        for (rect, letter) in cells(picture, x, y, cell) {
            match Kind::from_letter(letter).map(Block::Piece) {
                Some(block) if letter.is_ascii_lowercase() => {
                    self.ghost_block(rect, self.theme.block(block))
                }
                Some(block) => self.block(rect, block),
                None if letter == '#' => self.block(rect, Block::Garbage),
                None => {}
            }
        }
    }

    /// Letters made of blocks. A flat theme's outlines and marks would make them hard to read.
    pub fn lettering(&mut self, picture: &str, x: i32, y: i32, cell: i32) {
        let theme = self.theme;
        for (rect, letter) in cells(picture, x, y, cell) {
            let Some(color) = Kind::from_letter(letter).map(|kind| theme.block(Block::Piece(kind)))
            else {
                continue;
            };
            if theme.is_flat {
                self.fill(
                    without_seam(rect),
                    if theme.needs_patterns { theme.text } else { color },
                );
            } else {
                self.bevel(without_seam(rect), cell / 7, color);
            }
        }
    }

    /// An empty field that fills `rect`, a rectangle for each cell, with a frame around it.
    pub fn well(&mut self, rect: Rect, cell: i32, frame: Color) {
        let (unit, theme) = (self.metrics.unit, self.theme);
        self.border(rect.inset(-2 * unit), frame);
        self.outline(rect.inset(-unit), unit, theme.cell);
        let seam = ((cell + 16) / 28).max(1);
        let (columns, rows) = (
            (rect.x..rect.right()).step_by(cell as usize),
            (rect.y..rect.bottom()).step_by(cell as usize),
        );
        for y in rows {
            for x in columns.clone() {
                self.fill(Rect::new(x, y, cell - seam, cell - seam), theme.cell);
            }
            self.fill(Rect::new(rect.x, y + cell - seam, rect.w, seam), theme.well);
        }
        for x in columns {
            self.fill(Rect::new(x + cell - seam, rect.y, seam, rect.h), theme.well);
        }
    }

    /// A small framed field showing a [`mosaic`](Self::mosaic), as large as fits in `area`.
    pub fn diagram(&mut self, picture: &str, area: Rect) {
        let (field, cell) = self.small_well(picture, area);
        self.mosaic(picture, field.x, field.y, cell);
    }

    /// Draws the empty field for a picture, and returns it with the side of its cells.
    pub(super) fn small_well(&mut self, picture: &str, area: Rect) -> (Rect, i32) {
        let rows = || picture.split_ascii_whitespace();
        let (columns, rows) = (rows().next().map_or(1, str::len) as i32, rows().count() as i32);
        let inner = area.inset(2 * self.metrics.unit);
        let cell = (inner.w / columns).min(inner.h / rows).max(1);
        let field = area.centered(columns * cell, rows * cell);
        self.well(field, cell, self.theme.edge);
        (field, cell)
    }
}
