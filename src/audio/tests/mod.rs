//! Listens to what the desktop's mixer would send to a device.

mod effects;
mod harmony;
mod music;
mod notation;
mod rig;
mod tunes;
