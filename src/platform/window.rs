//! The window or canvas, and when it is redrawn.

use macroquad::conf::{Conf, UpdateTrigger};
use macroquad::miniquad::{conf, window};

use super::host;

/// What X11 knows the window by.
pub const WINDOW_CLASS: &str = "quadcade";

/// The surface to draw on, in physical pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Viewport {
    pub width: i32,
    pub height: i32,
    /// Physical pixels in one CSS pixel or desktop point.
    pub density: f32,
    /// What notches and system bars cover: top, right, bottom, left.
    pub insets: [i32; 4],
}

pub fn viewport() -> Viewport {
    let (width, height) = window::screen_size();
    Viewport {
        width: width as i32,
        height: height as i32,
        density: host::density(),
        insets: host::insets(),
    }
}

/// Opens the window and runs `game` in it. Frames come only on input or by request.
pub fn open_window(game: impl Future<Output = ()> + 'static) {
    let conf = Conf {
        miniquad_conf: conf::Conf {
            window_title: "Quadcade".to_owned(),
            window_width: 1024,
            window_height: 720,
            high_dpi: true,
            icon: host::icon(),
            platform: conf::Platform {
                blocking_event_loop: true,
                linux_wm_class: WINDOW_CLASS,
                ..Default::default()
            },
            ..Default::default()
        },
        update_on: Some(UpdateTrigger {
            key_down: true,
            mouse_down: true,
            mouse_up: true,
            mouse_motion: true,
            mouse_wheel: true,
            touch: true,
            specific_key: None,
        }),
        ..Default::default()
    };
    host::before_window();
    macroquad::Window::from_config(conf, async {
        host::after_window();
        game.await;
    });
}
