//! The scenes, each as layers from back to front. Text is written straight over them, so all that
//! is large is dark.

use super::layers::{Layer, Mote};
use crate::ui::Color;

/// What the sky turns to in danger.
pub const ALARM: Color = Color::hex(0x7a0c1c);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scene {
    Arcade,
    Dusk,
    City,
    Deep,
    Aurora,
    Grid,
    Forest,
    Volcano,
    Orbit,
    Jelly,
    Hall,
    Chalk,
    Blossom,
    Storm,
    Dunes,
    Nebula,
}

impl Scene {
    /// Heights are in hundredths of the window's, from its foot. Speeds are in dots a second.
    #[rustfmt::skip]
    pub(super) fn layers(self) -> &'static [Layer] {
        use Layer::*;
        use Mote::*;
        match self {
            Scene::Arcade => &[
                Sky(0x090c24, 0x241a5c), Stars(50), Motes(Piece, 0x8090ff, 14, 0, 2),
                Towers(0x161447, 26, 0x4a3c9c), Towers(0x0b0c2a, 14, 0xffc83d),
            ],
            Scene::Dusk => &[
                Sky(0x130f3c, 0x6c1c36), Stars(24), Orb(0xffa04a, 14, 44, 15), Clouds(0x4a1c50, 6, 1),
                Ridge(0x43194d, 30, 22, 34, 1), Ridge(0x2a123f, 18, 18, 24, 2), Ridge(0x130a28, 7, 12, 17, 4),
                Motes(Dot, 0xffc890, 12, -3, -1),
            ],
            Scene::City => &[
                Sky(0x070b28, 0x1e3480), Stars(30), Orb(0xdfe8ff, 86, 78, 8), Rays(0x6fa0ff, false),
                Towers(0x16235c, 52, 0x3d5cb0), Towers(0x0a1034, 32, 0xffd870), Motes(Streak, 0xff6673, 6, 26, 0),
            ],
            Scene::Deep => &[
                Sky(0x06435a, 0x04102c), Rays(0x7fe6ff, true), Motes(Fish, 0x2aa0b8, 12, 5, 0),
                Ridge(0x06243f, 14, 14, 22, 0), Stalks(0x0a4238, 34, 1), Ridge(0x031022, 5, 7, 12, 0),
                Motes(Bubble, 0xa8f0ff, 18, 0, -6),
            ],
            Scene::Aurora => &[
                Sky(0x050a20, 0x0b2a48), Stars(56), Curtain(0x30ff9c, 62, 0), Curtain(0xa060ff, 72, 7),
                Ridge(0x24406c, 22, 20, 26, 0), Pines(0x0b1c3a, 12, 24), Pines(0x050d20, 2, 30),
                Motes(Dot, 0xe6f2ff, 34, -1, 4),
            ],
            Scene::Grid => &[
                Sky(0x0d0528, 0x6a1468), Stars(30), Orb(0xff4f9c, 15, 52, 17), Ridge(0x1d0b44, 35, 16, 14, 0),
                Floor(0x0d0524, 0x601880, false), Motes(Dot, 0x4fe8ff, 12, 0, -4),
            ],
            Scene::Forest => &[
                Sky(0x04181e, 0x14492f), Rays(0xc8ff9c, true), Trunks(0x0c3528, 19, 3), Pines(0x082a20, 8, 34),
                Trunks(0x041612, 37, 7), Stalks(0x03120e, 12, 2), Motes(Firefly, 0xe8ff70, 24, 1, -1),
            ],
            Scene::Volcano => &[
                Sky(0x140610, 0x771f10), Clouds(0x2c0c12, 9, 2), Orb(0xff5a20, 85, 40, 12),
                Ridge(0x3f0f14, 26, 34, 40, 0), Ridge(0x200910, 13, 18, 15, 1), Ridge(0x0e040a, 4, 9, 9, 2),
                Motes(Dot, 0xffa030, 36, 2, -9),
            ],
            Scene::Orbit => &[
                Sky(0x02030e, 0x101a4c), Stars(80), Orb(0x4a9cff, 13, 30, 22), Orb(0xc0c8e0, 87, 76, 5),
                Motes(Streak, 0xbcd0ff, 14, -30, 0), Ridge(0x1b2140, 5, 8, 11, 6),
            ],
            Scene::Jelly => &[
                Sky(0x1d1560, 0x6b1f63), Stars(18), Orb(0xffe08a, 13, 74, 11), Clouds(0x482580, 7, 2),
                Motes(Jelly, 0xffffff, 14, 0, -3), Ridge(0x1b4360, 20, 16, 46, 1), Ridge(0x0f3f3c, 9, 12, 36, 2),
            ],
            Scene::Hall => &[
                Sky(0x0b0c22, 0x252352), Rays(0xffd89c, true), Floor(0x12122e, 0x262857, true),
                Columns(0x1a1a40, 0x32336c), Motes(Firefly, 0xffd89c, 16, 0, -1),
            ],
            Scene::Chalk => &[Sky(0x0a2626, 0x113a34), Motes(Mark, 0xcfeee0, 26, 1, 1), Ridge(0x33200f, 3, 0, 9, 0)],
            Scene::Blossom => &[
                Sky(0x1c1446, 0x66204c), Orb(0xffd8e8, 14, 66, 13), Ridge(0x3c2060, 26, 26, 50, 0),
                Clouds(0x5c2460, 5, 1), Pines(0x1c1034, 4, 22), Motes(Petal, 0xffa8cc, 36, -5, 4),
            ],
            Scene::Storm => &[
                Sky(0x0a0f1c, 0x25384f), Clouds(0x222c44, 12, 5), Ridge(0x15263e, 20, 6, 12, 5),
                Ridge(0x0e1b30, 12, 7, 10, -7), Ridge(0x081120, 5, 7, 9, 10), Motes(Rain, 0x8cb0e0, 56, -14, 60),
            ],
            Scene::Dunes => &[
                Sky(0x101448, 0x623316), Stars(30), Orb(0xffe0a0, 85, 50, 14), Ridge(0x552e18, 24, 12, 60, 1),
                Ridge(0x3c1f16, 14, 12, 48, 2), Ridge(0x211014, 5, 10, 40, 3), Motes(Streak, 0xffcf90, 12, 18, 0),
            ],
            Scene::Nebula => &[
                Sky(0x0c0424, 0x2c0f50), Curtain(0xff50c8, 40, 3), Curtain(0x40c8ff, 64, 11), Stars(90),
                Orb(0xff9c5c, 86, 30, 9), Motes(Firefly, 0xe0c8ff, 20, 1, 0),
            ],
        }
    }

    /// The light that a big clear throws: that of its sun, or of whatever floats in it.
    pub(super) fn glow(self) -> Color {
        let light = self.layers().iter().find_map(|layer| match *layer {
            Layer::Orb(rgb, ..) | Layer::Curtain(rgb, ..) | Layer::Motes(_, rgb, ..) => Some(rgb),
            _ => None,
        });
        Color::hex(light.unwrap_or(0xffffff))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::Theme;
    use crate::ui::theme::contrast;

    #[test]
    fn text_stands_out_from_every_sky_and_land() {
        use Scene::*;
        let scenes = [
            Arcade, Dusk, City, Deep, Aurora, Grid, Forest, Volcano, Orbit, Jelly, Hall, Chalk,
            Blossom, Storm, Dunes, Nebula,
        ];
        let grounds = scenes.into_iter().flat_map(Scene::layers).flat_map(|layer| match *layer {
            Layer::Sky(one, other) | Layer::Floor(one, other, _) | Layer::Columns(one, other) => {
                vec![one, other]
            }
            Layer::Ridge(rgb, ..)
            | Layer::Towers(rgb, ..)
            | Layer::Pines(rgb, ..)
            | Layer::Clouds(rgb, ..) => vec![rgb],
            Layer::Trunks(rgb, ..) | Layer::Stalks(rgb, ..) => vec![rgb],
            _ => Vec::new(),
        });
        let theme = Theme::MIDNIGHT;
        let is_too_bright = |ground: &Color| {
            [theme.text, theme.dim_text, theme.accent]
                .iter()
                .any(|&ink| contrast(ink, *ground) < 4.5)
        };
        assert_eq!(
            Vec::from_iter(grounds.map(Color::hex).chain([ALARM]).filter(is_too_bright)),
            []
        );
    }
}
