//! The desktop's mixer.

mod music;
mod shared;
mod voices;

pub use shared::SharedMixer;
