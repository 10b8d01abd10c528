//! `quadcade puzzles`: a line of JSON for each new puzzle.

use std::collections::HashSet;

use serde_json::{Value, json};

use super::Fault;
use super::bench::{count, describe_pair, within};
use super::progress::show_progress;
use crate::bots::puzzles::{Order, Puzzle, Setter};
use crate::bots::thinking::decide;
use crate::formats::fen;
use crate::formats::fumen::{self, Page, Quiz};
use crate::formats::link::{CoachLink, Topic};
use crate::rules::exercise::{Task, puyo, tetris};
use crate::rules::puyo::{Piece, Placement};

#[derive(clap::Args)]
pub(super) struct Options {
    /// tetris, puyo or chess
    #[arg(value_parser = read_game)]
    game: &'static str,
    /// Puzzles to print
    #[arg(long, value_name = "N", default_value_t = 10, value_parser = count())]
    count: u32,
    /// Any text; the same text gives the same puzzles
    #[arg(long, value_name = "S", default_value = "1")]
    seed: String,
    /// From 1 to 8; without it, the levels go round
    #[arg(long, value_name = "L", value_parser = within(CoachLink::LEVELS))]
    level: Option<u32>,
}

fn read_game(name: &str) -> Result<&'static str, &'static str> {
    Order::GAMES.into_iter().find(|&it| it == name).ok_or("it takes tetris, puyo or chess")
}

pub(super) fn run(Options { game, count, seed, level }: Options) -> Result<String, Fault> {
    let (mut lines, mut seen) = (String::new(), HashSet::new());
    for number in 1_u64.. {
        let done = seen.len() as u32;
        show_progress(done, count);
        if done == count {
            break;
        }
        let (seed, level) =
            (format!("{seed}-{number}"), level.unwrap_or(1 + done % CoachLink::LEVELS.end()));
        let (identity, mut line) = describe(&decide::<Setter>(Order::new(game, &seed, level)));
        if seen.insert(identity) {
            let topic = Topic::Puzzles { seed: Some(seed), level: Some(level) };
            line["link"] = CoachLink { game, topic }.write().into();
            line["level"] = level.into();
            lines += &format!("{line}\n");
        }
    }
    Ok(lines)
}

/// What sets it apart from other puzzles, and what is printed of it.
fn describe(puzzle: &Puzzle) -> (String, Value) {
    match puzzle.task() {
        Task::Tetris(task) => {
            let shape = task.field.to_rows().concat().replace(char::is_alphabetic, "X");
            (format!("{shape}{:?}", task.queue), of_tetris(&task))
        }
        Task::Puyo(task) => (format!("{:?}{:?}", task.field.to_rows(), task.pairs), of_puyo(&task)),
        Task::Chess(task) => {
            let line = json!({
                "fen": fen::write(&task.position),
                "solution": Vec::from_iter(task.solution.iter().map(|it| it.to_string())),
                "theme": puzzle.theme().map(|it| it.to_string()),
            });
            (task.position.hash().to_string(), line)
        }
    }
}

fn of_tetris(task: &tetris::Task) -> Value {
    let (mut field, mut pages) = (task.field.clone(), Vec::new());
    let mut quiz = Quiz { held: task.held, queue: task.queue.clone(), remark: String::new() };
    for &piece in &task.solution {
        let mut page = Page::new(field.clone());
        (page.piece, page.comment) = (Some(piece), quiz.comment());
        pages.push(page);
        quiz.play(piece.kind());
        field.place(piece);
        field.clear_full_rows();
    }
    let goal = match task.goal {
        tetris::Goal::Spin(rows) => {
            ["t-spin-single", "t-spin-double", "t-spin-triple"][rows as usize - 1]
        }
        tetris::Goal::Dig => "dig",
        _ => "perfect-clear",
    };
    let queue = String::from_iter(task.queue.iter().map(|kind| kind.letter()));
    json!({ "fumen": fumen::write(&pages), "goal": goal, "queue": queue })
}

fn of_puyo(task: &puyo::Task) -> Value {
    let (mut field, mut chain, mut solution) = (task.field, 0, Vec::new());
    for (&pair, &Placement { x, facing }) in task.pairs.iter().zip(&task.solution) {
        let piece = Piece { x, facing, ..Piece::spawn(pair) };
        field.place(piece);
        chain = field.resolve().links;
        solution.push(describe_pair(piece));
    }
    let goal = if task.goal == puyo::Goal::AllClear { "all-clear" } else { "chain" };
    json!({ "field": task.field.to_rows(), "goal": goal, "chain": chain, "solution": solution })
}
