//! The instruments that notes can name. Each is a sine wave whose phase is swayed by a second one,
//! which gives overtones that die out far below the sample rate.

pub struct Instrument {
    /// The second wave's frequency over the note's. 1 is stringy, 2 hollow, and 3 or more glassy.
    pub ratio: u32,
    /// The depth of the sway at first, in turns. It mellows as the note decays.
    pub brightness: f32,
    /// Milliseconds to full loudness.
    pub attack: f32,
    /// Milliseconds until three quarters of the decay is over.
    pub decay: f32,
    /// The share of its loudness that a long note keeps.
    pub sustain: f32,
    /// How far above its pitch a note starts, as a share of it.
    pub bend: f32,
    /// How far the pitch wavers, as a share of it.
    pub vibrato: f32,
    /// Makes a band of noise around the pitch.
    pub is_noisy: bool,
    /// Milliseconds for which a note fades on after its written end.
    pub ring: usize,
    /// The share of it that goes into a tune's echo.
    pub echo: f32,
}

const PLAIN: Instrument = Instrument {
    ratio: 1,
    brightness: 0.0,
    attack: 3.0,
    decay: 60.0,
    sustain: 0.0,
    bend: 0.0,
    vibrato: 0.0,
    is_noisy: false,
    ring: 0,
    echo: 0.3,
};

#[rustfmt::skip]
static INSTRUMENTS: [(&str, Instrument); 17] = [
    ("lead",  Instrument { ratio: 2, brightness: 0.22, attack: 8.0, decay: 300.0, sustain: 0.55, vibrato: 0.006, ..PLAIN }),
    ("flute", Instrument { brightness: 0.08, attack: 30.0, decay: 400.0, sustain: 0.8, vibrato: 0.005, ..PLAIN }),
    ("pluck", Instrument { brightness: 0.17, decay: 130.0, ..PLAIN }),
    ("bell",  Instrument { ratio: 3, brightness: 0.16, decay: 260.0, ..PLAIN }),
    ("bass",  Instrument { brightness: 0.22, attack: 5.0, decay: 200.0, sustain: 0.35, echo: 0.0, ..PLAIN }),
    ("blip",  Instrument { ratio: 2, brightness: 0.06, decay: 40.0, ..PLAIN }),
    ("chirp", Instrument { ratio: 2, brightness: 0.08, bend: -0.4, ..PLAIN }),
    ("drum",  Instrument { brightness: 0.1, attack: 1.5, decay: 50.0, bend: 1.5, echo: 0.0, ..PLAIN }),
    ("noise", Instrument { attack: 1.5, decay: 35.0, is_noisy: true, echo: 0.0, ..PLAIN }),
    ("snare", Instrument { attack: 1.5, decay: 110.0, bend: 0.8, is_noisy: true, echo: 0.15, ..PLAIN }),
    ("crash", Instrument { decay: 300.0, is_noisy: true, ring: 600, ..PLAIN }),
    ("pad",   Instrument { brightness: 0.14, attack: 220.0, decay: 900.0, sustain: 0.8, vibrato: 0.004, ring: 240, ..PLAIN }),
    ("keys",  Instrument { brightness: 0.2, attack: 4.0, decay: 650.0, ring: 120, ..PLAIN }),
    ("harp",  Instrument { brightness: 0.13, decay: 330.0, ring: 380, echo: 0.4, ..PLAIN }),
    ("glass", Instrument { ratio: 4, brightness: 0.08, decay: 420.0, ring: 350, echo: 0.45, ..PLAIN }),
    ("brass", Instrument { brightness: 0.36, attack: 12.0, decay: 450.0, sustain: 0.65, vibrato: 0.006, ..PLAIN }),
    ("reed",  Instrument { ratio: 2, brightness: 0.32, attack: 4.0, decay: 110.0, sustain: 0.15, ..PLAIN }),
];

pub fn named(name: &str) -> Option<&'static Instrument> {
    INSTRUMENTS.iter().find(|(known, _)| *known == name).map(|(_, instrument)| instrument)
}
