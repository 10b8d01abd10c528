//! The desktop's mixer.

mod shared;
mod voices;

pub use shared::SharedMixer;
