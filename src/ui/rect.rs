//! Rectangles in whole physical pixels, so that every edge is sharp.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rect {
    pub x: i32,
    pub y: i32,
    pub w: i32,
    pub h: i32,
}

impl Rect {
    /// Side by side, one for each of the `needed` widths. They are alike, but for any that need more.
    pub fn shared(mut self, needed: &[i32], gap: i32) -> Vec<Rect> {
        let room = self.w - gap * (needed.len() as i32 - 1);
        let total = |least: i32| needed.iter().map(|&width| width.max(least)).sum::<i32>();
        let mut least = room / needed.len().max(1) as i32;
        while least > 0 && total(least) > room {
            least -= 1;
        }
        let whole = total(least).max(room).max(1);
        let widths = needed.iter().map(|&width| width.max(least) * room / whole);
        widths.map(|w| Rect { w, ..self.cut_left(w + gap) }).collect()
    }

    pub const fn new(x: i32, y: i32, w: i32, h: i32) -> Rect {
        Rect { x, y, w, h }
    }

    pub fn right(self) -> i32 {
        self.x + self.w
    }

    pub fn bottom(self) -> i32 {
        self.y + self.h
    }

    pub fn center_x(self) -> i32 {
        self.x + self.w / 2
    }

    pub fn contains(self, x: i32, y: i32) -> bool {
        (self.x..self.right()).contains(&x) && (self.y..self.bottom()).contains(&y)
    }

    pub fn overlaps(self, other: Rect) -> bool {
        self.x < other.right()
            && other.x < self.right()
            && self.y < other.bottom()
            && other.y < self.bottom()
    }

    pub fn moved(self, dx: i32, dy: i32) -> Rect {
        Rect { x: self.x + dx, y: self.y + dy, ..self }
    }

    /// Smaller by `margin` on every side; a negative margin grows it.
    pub fn inset(self, margin: i32) -> Rect {
        self.inset_by(margin, margin)
    }

    pub fn inset_by(self, dx: i32, dy: i32) -> Rect {
        Rect::new(self.x + dx, self.y + dy, self.w - 2 * dx, self.h - 2 * dy)
    }

    /// A rectangle of this size in the middle.
    pub fn centered(self, w: i32, h: i32) -> Rect {
        Rect::new(self.x + (self.w - w) / 2, self.y + (self.h - h) / 2, w, h)
    }

    /// The `index`-th of `count` equal columns with `gap` between them.
    pub fn column(self, index: i32, count: i32, gap: i32) -> Rect {
        let edge = |index| self.x + (self.w + gap) * index / count;
        Rect::new(edge(index), self.y, edge(index + 1) - edge(index) - gap, self.h)
    }

    /// Takes a strip off the top, and returns the strip.
    pub fn cut_top(&mut self, h: i32) -> Rect {
        self.y += h;
        self.h -= h;
        Rect::new(self.x, self.y - h, self.w, h)
    }

    pub fn cut_bottom(&mut self, h: i32) -> Rect {
        self.h -= h;
        Rect::new(self.x, self.bottom(), self.w, h)
    }

    pub fn cut_left(&mut self, w: i32) -> Rect {
        self.x += w;
        self.w -= w;
        Rect::new(self.x - w, self.y, w, self.h)
    }

    pub fn cut_right(&mut self, w: i32) -> Rect {
        self.w -= w;
        Rect::new(self.right(), self.y, w, self.h)
    }
}
