//! Listens to what the desktop's mixer would send to a device.

mod effects;
mod music;
mod rig;
