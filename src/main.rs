//! Quadcade's one loop.

use std::process::ExitCode;

use macroquad::window::next_frame;
use quadcade::Arcade;

fn main() -> ExitCode {
    quadcade::launch(play)
}

async fn play(mut arcade: Arcade) {
    loop {
        arcade.read_input();
        arcade.update();
        arcade.draw();
        next_frame().await;
    }
}
