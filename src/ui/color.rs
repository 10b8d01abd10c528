//! Colours as the GPU takes them: red, green, blue and opacity.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Color(pub [u8; 4]);

impl Color {
    pub const fn hex(rgb: u32) -> Color {
        Color([(rgb >> 16) as u8, (rgb >> 8) as u8, rgb as u8, 255])
    }

    /// With `share` of its opacity, from 0 to 1.
    pub fn faded(self, share: f32) -> Color {
        let Color([r, g, b, a]) = self;
        if share >= 1.0 {
            return self;
        }
        Color([r, g, b, (f32::from(a) * share) as u8])
    }

    /// `share` of the way to `other`.
    pub fn mixed(self, other: Color, share: f32) -> Color {
        let channel = |index: usize| {
            let (from, to) = (f32::from(self.0[index]), f32::from(other.0[index]));
            (from + (to - from) * share + 0.5) as u8
        };
        Color([channel(0), channel(1), channel(2), self.0[3]])
    }
}
