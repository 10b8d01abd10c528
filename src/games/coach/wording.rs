//! The coach's words for goals, misses and presses.

use crate::bots::solving::Press;
use crate::rules::chess::Side;
use crate::rules::exercise::{Miss, Task, chess, puyo, tetris};
use crate::rules::{Button, Turn};
use crate::shell::Context;
use crate::text::text;

pub fn goal(task: &Task) -> String {
    let (id, count) = match task {
        Task::Tetris(task) => match task.goal {
            tetris::Goal::Lines(lines) => ("goal-lines", lines),
            tetris::Goal::Quad => ("goal-quad", 0),
            tetris::Goal::Spin(rows) => ("goal-spin", rows),
            tetris::Goal::Mini => ("goal-mini", 0),
            tetris::Goal::BackToBack => ("goal-back-to-back", 0),
            tetris::Goal::Combo(clears) => ("goal-combo", clears),
            tetris::Goal::PerfectClear => ("goal-perfect-clear", 0),
            tetris::Goal::Dig => ("goal-dig", 0),
            tetris::Goal::NoHoles => ("goal-no-holes", 0),
            tetris::Goal::Build | tetris::Goal::Finesse if task.needs_finesse => {
                ("goal-finesse", 0)
            }
            tetris::Goal::Build | tetris::Goal::Finesse => ("goal-build", 0),
            tetris::Goal::Sound => ("goal-sound", 0),
        },
        Task::Puyo(task) => match task.goal {
            puyo::Goal::Chain(links) => ("goal-chain", links),
            puyo::Goal::AllClear => ("goal-all-clear", 0),
            puyo::Goal::Dig => ("goal-rocks", 0),
            puyo::Goal::Answer => ("goal-answer", task.rocks),
            puyo::Goal::Sound => ("goal-sound", 0),
        },
        Task::Chess(task) => match task.goal {
            chess::Goal::Line => ("goal-line", 0),
            chess::Goal::Mate(moves) => ("goal-mate", moves),
            chess::Goal::Captures(moves) => ("goal-captures", moves),
            chess::Goal::Sound => ("goal-sound", 0),
        },
    };
    text!(id, count = count)
}

/// The id of what a puzzle asks.
pub fn puzzle(task: &Task) -> &'static str {
    match task {
        Task::Tetris(task) if task.rules.has_hold() => "puzzle-pieces-hold",
        Task::Tetris(_) => "puzzle-pieces",
        Task::Puyo(_) => "puzzle-pairs",
        Task::Chess(task) if task.position.side_to_move() == Side::White => "puzzle-white",
        Task::Chess(_) => "puzzle-black",
    }
}

pub fn miss(miss: Miss) -> String {
    let id = match miss {
        Miss::OutOfPieces => "miss-out-of-pieces",
        Miss::OutOfPairs => "miss-out-of-pairs",
        Miss::OutOfMoves => "miss-out-of-moves",
        Miss::ToppedOut => "miss-topped-out",
        Miss::Misplaced => "miss-misplaced",
        Miss::CoversCell => "miss-covers-cell",
        Miss::Misplayed { pressed, needed } => {
            return text!("finesse-retry", pressed = pressed, needed = needed);
        }
        Miss::ShortChain(links) => return text!("miss-short-chain", count = links),
        Miss::RocksFell => "miss-rocks-fell",
        Miss::WrongMove => "miss-wrong-move",
        Miss::Stalemate => "miss-stalemate",
    };
    text!(id).to_owned()
}

/// Such as `Move left: A`, with the key, the pad's button or the gesture that is in use.
pub fn press_words(Press { button, .. }: Press, context: &Context) -> String {
    let action = text!(match button {
        Button::Left => "press-left",
        Button::Right => "press-right",
        Button::SoftDrop => "press-soft-drop",
        Button::HardDrop => "press-hard-drop",
        Button::Turn(Turn::Clockwise) => "key-clockwise",
        Button::Turn(Turn::Anticlockwise) => "key-anticlockwise",
        Button::Turn(Turn::Half) => "key-half-turn",
        Button::Hold => "press-hold",
    });
    match context.legend().and_then(|legend| legend.labels(button)) {
        Some(labels) => {
            let keys = match labels {
                [one, other, ..] => text!("press-either", one = one, other = other),
                _ => labels.concat(),
            };
            text!("press-with", action = action, keys = keys)
        }
        None => action.to_owned(),
    }
}
