use std::collections::HashSet;

use super::{Order, Setter, Theme, chess, puyo, tetris};
use crate::bots::chess::{Limits, Memory, Search};
use crate::bots::jobs::Jobs;
use crate::bots::thinking::decide;
use crate::bots::worker::Worker;
use crate::formats::link::CoachLink;
use crate::formats::{fen, task};
use crate::rules::chess::{Move, Position};
use crate::rules::exercise::{self, Standing, Task};
use crate::rules::puyo::{Piece, Placement};
use crate::rules::tetris::{Field, Kind};

/// Each level's tasks, from `seeds` seeds.
fn tasks(game: &str, seeds: u32) -> Vec<(u32, Task)> {
    let task =
        |level, seed: u32| decide::<Setter>(Order::new(game, &seed.to_string(), level)).task();
    CoachLink::LEVELS
        .flat_map(|level| (0..seeds).map(move |seed| (level, task(level, seed))))
        .collect()
}

/// Whether some block has no way down to the floor through others.
fn floats(field: &Field) -> bool {
    let (mut rest, mut ahead) = (field.clone(), Vec::from_iter((0..Field::WIDTH).map(|x| (x, 0))));
    while let Some((x, y)) = ahead.pop() {
        if (0..Field::WIDTH).contains(&x) && y >= 0 && !rest.is_free(x, y) {
            rest.set(x, y, None);
            ahead.extend([(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)]);
        }
    }
    rest.height() > 0
}

#[test]
fn tetris_puzzles_of_every_kind_are_solved_by_real_presses_on_stacks_that_could_stand() {
    use exercise::tetris::Goal::*;
    let (mut goals, mut fields) = (Vec::new(), HashSet::new());
    for (level, task) in tasks("tetris", 12) {
        let Task::Tetris(task) = task else { panic!("{task:?}") };
        let picture = task.field.picture(None);
        assert_eq!(tetris::play(&task), Standing::Met, "{picture}");
        assert!(
            !floats(&task.field) && task.field.clone().clear_full_rows().is_empty(),
            "{picture}"
        );
        assert_eq!(task.field.garbage_rows() > 0, task.goal == Dig, "{picture}");
        let is_in_order = task.solution.iter().map(|it| it.kind()).eq(task.queue.iter().copied());
        match level {
            1 => assert!(task.queue.len() <= 2 && is_in_order),
            8 => assert!(task.queue.len() == 6 && !is_in_order),
            _ => assert!(task.queue.len() <= 5),
        }
        if let Spin(_) = task.goal {
            assert_eq!(task.solution.last().map(|it| it.kind()), Some(Kind::T));
        }
        goals.push(task.goal);
        assert!(fields.insert(picture));
    }
    for goal in [PerfectClear, Spin(1), Spin(2), Spin(3), Dig] {
        assert!(goals.contains(&goal), "{goal:?}");
    }
}

#[test]
fn puyo_puzzles_are_at_rest_until_the_last_pair_and_grow_with_the_level() {
    use exercise::puyo::Goal::*;
    let (mut all_clears, mut fields) = (0, HashSet::new());
    for (level, task) in tasks("puyo", 4) {
        let Task::Puyo(task) = task else { panic!("{task:?}") };
        assert_eq!(puyo::play(&task, &task.solution), Standing::Met);
        let (mut field, mut links) = (task.field, 0);
        assert!(field.settle().is_empty() && field.link(1).is_none() && fields.insert(field));
        for (&pair, &Placement { x, facing }) in task.pairs.iter().zip(&task.solution) {
            assert_eq!(links, 0);
            field.place(Piece { x, facing, ..Piece::spawn(pair) });
            links = field.resolve().links;
        }
        assert!(links >= level.max(2) && task.pairs.len() as u32 == level / 2 + 1);
        assert_eq!(task.goal, if field.is_empty() { AllClear } else { Chain(links) });
        all_clears += usize::from(field.is_empty());
    }
    assert!((1..fields.len() / 2).contains(&all_clears), "{all_clears}");
}

#[test]
fn a_fresh_search_finds_that_only_the_first_move_of_a_chess_puzzle_wins() {
    let score = |position: &Position, moves: Vec<Move>| {
        let limits = Limits { nodes: 30_000, moves, ..Limits::default() };
        let mut search = Search::new(position, &[], limits, Memory::new(256));
        search.run(u64::MAX);
        search.report().score
    };
    for (level, fewest_plies) in [(1, 1), (2, 3), (4, 3)] {
        let puzzle = decide::<Setter>(Order::new("chess", "test", level));
        let Task::Chess(task) = puzzle.task() else { panic!("{puzzle:?}") };
        let (own, others) =
            task.position.legal_moves().iter().partition(|&&it| it == task.solution[0]);
        assert!(
            score(&task.position, own) >= 200 && score(&task.position, others) < 150,
            "{puzzle:?}"
        );
        assert!(task.solution.len() >= fewest_plies && puzzle.theme().is_some(), "{puzzle:?}");
    }
}

#[test]
fn a_theme_is_what_the_line_does() {
    for (expected, position, line) in [
        (Theme::Mate(2), "1r4k1/5ppp/8/8/8/8/4R3/4R1K1 w - - 0 1", "Re8+ Rxe8 Rxe8#"),
        (Theme::Fork, "r3k3/8/8/3N4/8/8/8/4K3 w - - 0 1", "Nc7+ Kd7 Nxa8"),
        (Theme::Skewer, "8/8/8/3k3q/8/8/8/R3K3 w - - 0 1", "Ra5+ Kd4 Rxh5"),
        (Theme::Pin, "4k3/8/3p4/4n3/8/8/5P2/4R1K1 w - - 0 1", "f4 Kd7 fxe5"),
        (Theme::Discovered, "3q2k1/8/8/8/8/3B4/8/3R2K1 w - - 0 1", "Bh7+ Kxh7 Rxd8"),
        (Theme::Discovered, "4k3/7q/8/8/4N3/8/8/4R1K1 w - - 0 1", "Ng5+ Kd8 Nxh7"),
        (Theme::Promotion, "7k/1P6/8/8/8/8/8/4K3 w - - 0 1", "b8=Q+"),
        (Theme::Sacrifice, "3qk3/5p2/8/8/2B5/8/8/3Q2K1 w - - 0 1", "Bxf7+ Kxf7 Qxd8"),
        (Theme::HangingPiece, "4k3/8/8/n7/8/8/8/R3K3 w - - 0 1", "Rxa5"),
        // The rook is guarded, and the knight's check attacks nothing else.
        (Theme::WinsMaterial, "4k3/8/1p6/r7/8/8/3B4/4K3 w - - 0 1", "Bxa5"),
        (Theme::WinsMaterial, "r3k3/8/8/3N4/8/8/8/R3K3 w - - 0 1", "Nf6+ Kf7 Rxa8"),
    ] {
        let position = fen::read(position).unwrap();
        assert_eq!(
            chess::theme(&position, &task::read_moves(&position, line).unwrap()),
            expected,
            "{line}"
        );
    }
    assert_eq!(Theme::Mate(2).to_string(), "Mate in 2");
}

#[test]
fn a_worker_sets_the_same_puzzle_in_slices_and_when_it_is_hurried() {
    for game in Order::GAMES {
        let (jobs, mut worker, order) =
            (Jobs::default(), Worker::default(), Order::new(game, "a", 1));
        let [patient, hurried] = [0, 1].map(|_| jobs.ask::<Setter>(order));
        hurried.hurry();
        worker.obey(&jobs.take_orders().unwrap());
        while worker.is_busy() {
            worker.work().into_iter().for_each(|reply| jobs.receive(&reply));
        }
        let expected = Some(decide::<Setter>(order));
        assert_eq!([&patient.answer(), &hurried.answer()], [&expected; 2]);
        assert_ne!(Some(decide::<Setter>(Order::new(game, "b", 1))), expected);
    }
}
