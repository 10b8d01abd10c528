//! Plays a task's solution on the keyboard.

use crate::bots::solving::{self, Press};
use crate::platform::Input;
use crate::rig::Rig;
use crate::rules::chess::{Move, Side, Square};
use crate::rules::exercise::{Task, chess, puyo, tetris};
use crate::rules::{Button, Turn};

pub fn open(rig: &mut Rig, link: &str) {
    rig.send([Input::Link(link.to_owned())]);
    rig.send([]);
}

pub fn press(rig: &mut Rig, presses: &[Press]) {
    for press in presses {
        let key = match press.button {
            Button::Left => "ArrowLeft",
            Button::Right => "ArrowRight",
            Button::SoftDrop => "ArrowDown",
            Button::HardDrop => "Space",
            Button::Turn(Turn::Clockwise) => "KeyX",
            Button::Turn(Turn::Anticlockwise) => "KeyZ",
            Button::Turn(Turn::Half) => "KeyE",
            Button::Hold => "KeyC",
        };
        if press.is_held { rig.hold(key, 500.0) } else { rig.tap(key) }
    }
}

fn has_pair(rig: &Rig) -> bool {
    rig.app.board().contains(char::is_lowercase)
}

/// Until the next pair enters, or for as long as a long chain takes.
pub fn wait_for_pair(rig: &mut Rig) {
    for _ in 0..120 {
        if !has_pair(rig) && !rig.app.status().contains("Play again") {
            rig.wait(100.0);
        }
    }
}

/// `focus` is the square that the keys are on.
pub fn key_in(rig: &mut Rig, m: Move, focus: &mut Square, side: Side) {
    for square in [m.from(), m.to()] {
        let sign = if side == Side::White { 1 } else { -1 };
        let way = |of: fn(Square) -> u8| sign * (i32::from(of(square)) - i32::from(of(*focus)));
        for (steps, keys) in [
            (way(Square::file), ["ArrowLeft ", "ArrowRight "]),
            (way(Square::rank), ["ArrowDown ", "ArrowUp "]),
        ] {
            rig.tap(&keys[usize::from(steps > 0)].repeat(steps.unsigned_abs() as usize));
        }
        rig.tap("Enter");
        *focus = square;
    }
    if m.promotion().is_some() {
        rig.tap("Enter");
    }
}

/// It stops at a move that can't be made.
pub fn solve(rig: &mut Rig, task: &Task) {
    match task {
        Task::Tetris(task) => {
            let mut run = tetris::Run::new(task.clone());
            for &piece in &task.solution {
                press(rig, &solving::tetris::presses(&run, piece).unwrap_or_default());
                solving::tetris::make(&mut run, piece);
            }
        }
        Task::Puyo(task) => {
            let mut run = puyo::Run::new(task.clone());
            for &placement in &task.solution {
                press(rig, &solving::puyo::presses(&run, placement).unwrap_or_default());
                solving::puyo::make(&mut run, placement);
                wait_for_pair(rig);
            }
        }
        Task::Chess(chess::Task { position, solution, .. }) => {
            let side = position.side_to_move();
            let mut focus = position.king(side);
            for &m in solution.iter().step_by(2) {
                key_in(rig, m, &mut focus, side);
                rig.wait(500.0);
            }
        }
    }
}

/// Waits for a result, and chooses its first choice.
pub fn go_on(rig: &mut Rig) {
    rig.wait(1500.0);
    rig.tap("Enter");
    rig.send([]);
}
