//! Collects a frame's quads, back to front.

use super::{Atlas, Color, Icon, Metrics, Rect, Theme};
use crate::platform::{Corner, Picture, Quad};
use crate::store::Skin;

/// A line of text as it was drawn, for tests of layout.
#[cfg(any(test, fuzzing))]
#[cfg_attr(not(test), allow(dead_code))]
#[derive(Clone, Debug)]
pub struct Line {
    pub text: String,
    pub rect: Rect,
    /// The width that it was given.
    pub room: i32,
    pub scale: i32,
    pub wanted_scale: i32,
}

pub struct Painter<'a> {
    pub theme: &'static Theme,
    pub metrics: Metrics,
    /// Whether blocks carry marks as well as colours.
    pub patterns: bool,
    /// Whether a chessboard has the second set of pieces.
    pub has_bold_pieces: bool,
    pub skin: Skin,
    /// Applies to everything drawn while it is set, from 0 to 1.
    pub opacity: f32,
    pub(super) atlas: &'a Atlas,
    quads: &'a mut Vec<Quad>,
    #[cfg(any(test, fuzzing))]
    pub written: Vec<Line>,
}

impl<'a> Painter<'a> {
    pub fn new(
        atlas: &'a Atlas,
        theme: &'static Theme,
        metrics: Metrics,
        picture: &'a mut Picture,
    ) -> Painter<'a> {
        picture.ground = theme.backdrop.0;
        picture.quads.clear();
        Painter {
            theme,
            metrics,
            patterns: false,
            has_bold_pieces: false,
            skin: Skin::Bevel,
            opacity: 1.0,
            atlas,
            quads: &mut picture.quads,
            #[cfg(any(test, fuzzing))]
            written: Vec::new(),
        }
    }

    /// Has something drawn so many pixels to the right of its place.
    pub fn shifted(&mut self, dx: i32, draw: impl FnOnce(&mut Self)) {
        let first = self.quads.len();
        draw(self);
        if dx != 0 {
            self.quads[first..]
                .as_flattened_mut()
                .iter_mut()
                .for_each(|it| it.pixel[0] += dx as f32);
        }
    }

    pub fn fill(&mut self, rect: Rect, color: Color) {
        self.quad(rect, Atlas::SOLID, color, color);
    }

    pub fn gradient(&mut self, rect: Rect, top: Color, bottom: Color) {
        self.quad(rect, Atlas::SOLID, top, bottom);
    }

    /// A frame just inside `rect`.
    pub fn outline(&mut self, mut rect: Rect, thickness: i32, color: Color) {
        let sides = [
            rect.cut_top(thickness),
            rect.cut_bottom(thickness),
            rect.cut_left(thickness),
            rect.cut_right(thickness),
        ];
        for side in sides {
            self.fill(side, color);
        }
    }

    /// A rectangle with its corner pixels taken off, as pixel art rounds them.
    pub fn rounded(&mut self, mut rect: Rect, color: Color) {
        let corner = self.metrics.unit;
        self.fill(rect.cut_top(corner).inset_by(corner, 0), color);
        self.fill(rect.cut_bottom(corner).inset_by(corner, 0), color);
        self.fill(rect, color);
    }

    /// A rounded face with an edge around it.
    pub fn plate(&mut self, rect: Rect, face: Color, edge: Color) {
        self.fill(rect.inset(self.metrics.unit), face);
        self.border(rect, edge);
    }

    /// A rounded edge alone. Without a GPU, every pixel painted twice costs frames.
    pub fn border(&mut self, mut rect: Rect, color: Color) {
        let unit = self.metrics.unit;
        let (top, bottom) =
            (rect.cut_top(unit).inset_by(unit, 0), rect.cut_bottom(unit).inset_by(unit, 0));
        for side in [top, bottom, rect.cut_left(unit), rect.cut_right(unit)] {
            self.fill(side, color);
        }
    }

    pub fn panel(&mut self, rect: Rect) {
        self.plate(rect, self.theme.panel, self.theme.edge);
    }

    /// A panel that hides what is under it.
    pub fn cover(&mut self, rect: Rect) {
        self.panel(rect);
        #[cfg(any(test, fuzzing))]
        self.written.retain(|line| !line.rect.overlaps(rect));
    }

    /// Darkens all that is drawn so far, to set a dialog off from it.
    pub fn veil(&mut self) {
        self.fill(
            self.metrics.screen,
            self.theme.backdrop.mixed(self.theme.shade, 0.15).faded(0.7),
        );
        #[cfg(any(test, fuzzing))]
        self.written.clear();
    }

    /// An icon in the middle of `rect`.
    pub fn icon(&mut self, icon: Icon, rect: Rect, scale: i32, color: Color) {
        let texels = self.atlas.icon(icon);
        self.quad(rect.centered(texels.w * scale, texels.h * scale), texels, color, color);
    }

    /// Four points, clockwise.
    pub fn polygon(&mut self, points: [(i32, i32); 4], color: Color) {
        let (Color(rgba), Rect { x: u, y: v, .. }) = (color.faded(self.opacity), Atlas::SOLID);
        self.quads.push(points.map(|(x, y)| corner(x, y, u, v, rgba)));
    }

    pub(super) fn quad(&mut self, rect: Rect, texels: Rect, top: Color, bottom: Color) {
        if rect.w <= 0 || rect.h <= 0 || !rect.overlaps(self.metrics.screen) {
            return;
        }
        let (Color(top), Color(bottom)) = (top.faded(self.opacity), bottom.faded(self.opacity));
        self.quads.push([
            corner(rect.x, rect.y, texels.x, texels.y, top),
            corner(rect.right(), rect.y, texels.right(), texels.y, top),
            corner(rect.right(), rect.bottom(), texels.right(), texels.bottom(), bottom),
            corner(rect.x, rect.bottom(), texels.x, texels.bottom(), bottom),
        ]);
    }
}

fn corner(x: i32, y: i32, u: i32, v: i32, rgba: [u8; 4]) -> Corner {
    Corner { pixel: [x as f32, y as f32], texel: [u as u16, v as u16], rgba }
}
