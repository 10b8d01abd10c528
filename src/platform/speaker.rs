//! Where sound goes. With no device, all of it works and nothing is heard.

/// Samples a second, in one channel.
pub const SAMPLE_RATE: usize = 48_000;

/// Names some samples that a speaker keeps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clip(pub(super) usize);

pub trait Speaker {
    /// Whether clips can be added. A browser allows sound only after the player's first input.
    fn wake(&mut self) -> bool;

    /// Makes room for a clip of `length` samples.
    fn add_clip(&mut self, length: usize) -> Clip;

    /// Fills part of a clip that has not been played yet.
    fn write(&mut self, clip: Clip, offset: usize, samples: &[f32]);

    /// Plays a clip once, over whatever else is playing.
    fn play(&mut self, clip: Clip, gain: f32);

    /// Loops a clip. At a gain of 0 it waits in its place, which it forgets when another clip or
    /// none is set. Each change is a short fade.
    fn set_loop(&mut self, clip: Option<Clip>, gain: f32);
}
