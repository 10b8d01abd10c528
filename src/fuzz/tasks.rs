use super::reader::Reader;
use crate::bots::solving;
use crate::formats::task;
use crate::platform::decode;
use crate::rules::exercise::{Task, chess, puyo, tetris};

pub const TASKS: Reader = Reader { name: "tasks", samples, read };

const COURSES: [(&str, &str); 3] = [
    ("tetris", include_str!("../../assets/courses/tetris.txt")),
    ("puyo", include_str!("../../assets/courses/puyo.txt")),
    ("chess", include_str!("../../assets/courses/chess.txt")),
];

/// Every fourth lesson, after its game's name.
fn samples() -> Vec<Vec<u8>> {
    let of_game = |(game, file): (&'static str, &'static str)| {
        let entries = file.split("\n[").skip(1).step_by(4).filter_map(|it| it.split_once("]\n"));
        entries.map(move |(_, lines)| format!("{game}\n{lines}").into_bytes())
    };
    COURSES.into_iter().flat_map(of_game).collect()
}

/// What is read is played by its solution, and written again.
fn read(bytes: &[u8]) -> Result<(), String> {
    let text = decode(bytes);
    let (game, lines) = text.split_once('\n').unwrap_or_default();
    let task = task::read(game, lines).map_err(|line| line.0.to_owned())?;
    assert_eq!(task::read(game, &task::write(&task)).as_ref(), Ok(&task));
    match task {
        Task::Tetris(task) => _ = solving::tetris::plan(&tetris::Run::new(task)),
        Task::Puyo(task) => {
            let mut run = puyo::Run::new(task.clone());
            task.solution.into_iter().for_each(|it| _ = solving::puyo::make(&mut run, it));
        }
        Task::Chess(task) => {
            let mut run = chess::Run::new(task.clone());
            task.solution.into_iter().for_each(|m| run.play(m));
            run.reply();
        }
    }
    Ok(())
}
