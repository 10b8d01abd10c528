//! Where sound goes. With no device, all of it works and nothing is heard.

/// Samples a second, in one channel.
pub const SAMPLE_RATE: usize = 48_000;

/// A left and a right sample, or a gain for each.
pub type Stereo = [f32; 2];

/// Synthesizes one tune, from its beginning and for ever. A speaker runs it off the main thread.
pub trait Band: Send {
    /// Fills `samples` with what comes next.
    fn play(&mut self, intensity: u8, samples: &mut [Stereo]);
}

/// A tune is a number here, so that a Web Worker can be told of it.
pub type NewBand = fn(tune: u8) -> Box<dyn Band>;

/// What a speaker is to do with its band.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct MusicOrder {
    /// When this changes the old tune fades out, and then the new one starts from its beginning.
    pub tune: Option<u8>,
    pub intensity: u8,
    /// At 0 the tune waits in its place. Each change is a short fade.
    pub gain: f32,
}

pub trait Speaker {
    /// Whether it takes orders. A browser allows sound only after the player's first input.
    fn wake(&mut self) -> bool;

    /// Keeps a mono clip, in place of any that had this number. That one still plays to its end.
    fn set_clip(&mut self, clip: usize, samples: &[f32]);

    /// Plays a clip once, over whatever else is playing.
    fn play(&mut self, clip: usize, gains: Stereo);

    fn set_music(&mut self, order: MusicOrder);

    /// How many samples of the tune have been played.
    fn music_place(&self) -> u64;
}
