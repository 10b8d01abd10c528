//! `f32::sin` and `cos` link to these names. The browser has both, which spares the download 3 KB.
#![allow(unsafe_code)]

use super::page;

// SAFETY: each has the signature and the meaning of the weak symbol that it replaces.
#[unsafe(no_mangle)]
extern "C" fn sinf(angle: f32) -> f32 {
    page::quadcade_sin(angle)
}

#[unsafe(no_mangle)]
extern "C" fn cosf(angle: f32) -> f32 {
    page::quadcade_cos(angle)
}
