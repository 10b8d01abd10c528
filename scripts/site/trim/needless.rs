//! The functions of macroquad that the linker keeps, but that the arcade has no use for. To use
//! one, take it off its list.

use wasm_encoder::Instruction;

/// Kept mostly for a trait object's sake, and never called: a call would be a crash.
/// Each entry is a type or module, and its functions.
const NEVER_RUN: [(&str, &[&str]); 5] = [
    // The page queues the inputs by itself, and has no window to minimise or close.
    (
        "Stage",
        &[
            "char_event",
            "files_dropped_event",
            "key_down_event",
            "key_up_event",
            "mouse_button_down_event",
            "mouse_button_up_event",
            "mouse_enter_event",
            "mouse_leave_event",
            "mouse_motion_event",
            "mouse_wheel_event",
            "raw_mouse_motion",
            "touch_event",
            "window_minimized_event",
            "window_restored_event",
        ],
    ),
    // The arcade draws to the screen alone, with one texture that never changes.
    (
        "GlContext",
        &[
            "delete_buffer",
            "delete_pipeline",
            "delete_render_pass",
            "delete_shader",
            "new_render_pass_mrt",
            "texture_generate_mipmaps",
            "texture_read_pixels",
            "texture_resize",
            "texture_set_wrap",
        ],
    ),
    // It shows none of macroquad's widgets, and has its own clipboard.
    ("mesh_rasterizer", &["render_command"]),
    ("Clipboard", &["get", "set"]),
    // macroquad's event handler, with the game in it, lives as long as the page.
    ("from_config", &["drop_in_place"]),
];

/// These do run, for macroquad's own drawing, widgets and pointer lock, none of which the arcade
/// uses. Each returns nothing, or only what another of them reads, so doing nothing can take its place.
const TO_NO_END: [(&str, &[&str]); 5] = [
    ("Context", &["perform_render_passes", "pixel_perfect_projection_matrix"]),
    ("QuadGl", &["draw"]),
    ("Atlas", &["cache_sprite"]),
    ("Ui", &["render_window"]),
    ("Stage", &["update"]),
];

/// The compiler merges functions with the same code under one name. Short ones might be anyone's.
const FEWEST_BYTES: usize = 100;

/// What takes the place of a function's body, if by its mangled `symbol` and its length it is on
/// a list.
pub fn stand_in(symbol: &str, bytes: usize) -> Option<&'static [Instruction<'static>]> {
    let words: Vec<&str> = symbol.split(|c: char| !c.is_ascii_alphabetic() && c != '_').collect();
    let has = |word: &str| words.contains(&word);
    let is_on = |list: &[(&str, &[&str])]| {
        list.iter().any(|(owner, names)| has(owner) && names.iter().any(|name| has(name)))
    };
    if bytes < FEWEST_BYTES || !(has("macroquad") || has("miniquad")) {
        None
    } else if is_on(&NEVER_RUN) {
        Some(&[Instruction::Unreachable, Instruction::End])
    } else {
        is_on(&TO_NO_END).then_some(&[Instruction::End])
    }
}
