//! Which scene is behind the screen, and how much of it the device has time for.

use super::context::Context;
use crate::store::Scenery;
use crate::ui::Painter;
use crate::ui::scenery::{self, Detail, Mood, Scene};

/// A frame that was wanted at once and took this long is slow.
const SLOW_FRAME_MS: f64 = 40.0;
/// One that took longer than this was held up by something else.
const STALL_MS: f64 = 500.0;
/// Once slow frames outnumber quick ones by so many, the scenery steps down.
const MOST_SLOW_FRAMES: u32 = 60;

pub struct Backdrop {
    scene: Scene,
    /// The one before it, when it gave way, and for how long it fades.
    former: Option<(Scene, f64, f64)>,
    detail: Detail,
    slow_frames: u32,
    /// When the last frame was, if it asked for the next at once.
    hurried_at: Option<f64>,
}

impl Backdrop {
    pub fn new(scene: Scene) -> Backdrop {
        Backdrop { scene, former: None, detail: Detail::Full, slow_frames: 0, hurried_at: None }
    }

    /// `scene` is the screen's own. One that the player has chosen takes its place.
    pub fn show(&mut self, scene: Scene, fade_ms: f64, context: &Context) {
        let scene = match context.settings().scenery {
            Scenery::Changing | Scenery::Off => scene,
            Scenery::Blossom => Scene::Blossom,
            Scenery::Storm => Scene::Storm,
            Scenery::Dunes => Scene::Dunes,
            Scenery::Nebula => Scene::Nebula,
        };
        if scene != self.scene {
            self.former = Some((std::mem::replace(&mut self.scene, scene), context.now, fade_ms));
        }
        self.former
            .take_if(|(_, since, fade_ms)| context.is_calm() || context.now >= *since + *fade_ms);
    }

    /// `is_hurried` if this frame asks for the next at once.
    pub fn time_frame(&mut self, now: f64, is_hurried: bool) {
        match std::mem::replace(&mut self.hurried_at, is_hurried.then_some(now))
            .map(|last| now - last)
        {
            Some(SLOW_FRAME_MS..STALL_MS) => self.slow_frames += 1,
            Some(..SLOW_FRAME_MS) => self.slow_frames = self.slow_frames.saturating_sub(1),
            _ => {}
        }
        if self.slow_frames > MOST_SLOW_FRAMES {
            self.detail = if self.detail == Detail::Full { Detail::Land } else { Detail::None };
            self.slow_frames = 0;
        }
    }

    pub fn is_fading(&self) -> bool {
        self.former.is_some()
    }

    pub fn draw(&self, painter: &mut Painter, mut mood: Mood, context: &Context) {
        let detail =
            if context.settings().scenery == Scenery::Off { Detail::None } else { self.detail };
        if context.is_calm() {
            mood.seconds = 0.0;
        }
        if let Some((former, since, fade_ms)) = self.former.filter(|_| !painter.theme.is_flat) {
            scenery::draw(painter, former, mood, detail);
            painter.opacity = context.progress(since, fade_ms);
        }
        scenery::draw(painter, self.scene, mood, detail);
        painter.opacity = 1.0;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn detail_after(frames: u32, frame_ms: f64, is_hurried: bool) -> Detail {
        let mut backdrop = Backdrop::new(Scene::Arcade);
        (0..frames).for_each(|frame| backdrop.time_frame(f64::from(frame) * frame_ms, is_hurried));
        backdrop.detail
    }

    #[test]
    fn scenery_steps_down_on_a_slow_device_but_not_for_a_rest_or_a_stall() {
        assert!(detail_after(100, 50.0, true) == Detail::Land);
        assert!(detail_after(200, 50.0, true) == Detail::None);
        for (frame_ms, is_hurried) in [(17.0, true), (50.0, false), (900.0, true)] {
            assert!(detail_after(200, frame_ms, is_hurried) == Detail::Full);
        }
    }
}
