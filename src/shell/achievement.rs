//! Something to earn, and what it unlocks.

use crate::store::{Scenery, Skin, Store};
use crate::text::text;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reward {
    Skin(Skin),
    Scene(Scenery),
}

impl Reward {
    pub fn name(self) -> &'static str {
        const SKINS: [&str; 6] =
            ["skin-bevel", "skin-flat", "skin-glass", "skin-brick", "skin-gem", "skin-neon"];
        const SCENES: [&str; 6] = [
            "scene-changing",
            "off",
            "scene-blossom",
            "scene-storm",
            "scene-dunes",
            "scene-nebula",
        ];
        match self {
            Reward::Skin(skin) => text!(SKINS[skin as usize]),
            Reward::Scene(scene) => text!(SCENES[scene as usize]),
        }
    }
}

pub struct Achievement {
    /// The ids of its name, and of what it takes.
    pub title: &'static str,
    pub task: &'static str,
    pub is_earned: fn(&Store) -> bool,
    pub reward: Option<Reward>,
}
