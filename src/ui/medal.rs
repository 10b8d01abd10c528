//! Medals: bronze, silver and gold.

use super::{Color, Icon, Painter, Rect};

const METALS: [Color; 3] = [Color::hex(0xd9884a), Color::hex(0xc9d3ea), Color::hex(0xffc83d)];

impl Painter<'_> {
    /// Of `rank` 1 to 3, 15 by 15 pixels of `scale`. Each has a mark of its own, for those who
    /// can't go by colour.
    pub fn medal(&mut self, rank: u32, area: Rect, scale: i32) {
        let Some(index) = rank.min(3).checked_sub(1).map(|it| it as usize) else { return };
        let (theme, disc) = (self.theme, area.centered(15 * scale, 15 * scale));
        let metal = if theme.needs_patterns { theme.light } else { METALS[index] };
        self.blob(disc, theme.shade);
        self.blob(disc.inset(scale), metal);
        let ink = if theme.needs_patterns { theme.shade } else { metal.mixed(theme.shade, 0.7) };
        self.icon([Icon::TICK, Icon::STAR, Icon::CROWN][index], disc, scale, ink);
    }
}
