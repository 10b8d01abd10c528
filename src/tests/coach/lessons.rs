use super::hands::{go_on, open, solve, wait_for_pair};
use crate::formats::task;
use crate::platform::{Input, PointerPhase};
use crate::rig::Rig;
use crate::rules::exercise::Task;
use crate::tests::fit::check;

const COURSES: [(&str, &str, usize); 3] = [
    ("tetris", include_str!("../../../assets/courses/tetris.txt"), 30),
    ("puyo", include_str!("../../../assets/courses/puyo.txt"), 20),
    ("chess", include_str!("../../../assets/courses/chess.txt"), 15),
];

/// Each one's link and task.
fn lessons(game: &str) -> Vec<(String, Task)> {
    let file = COURSES.iter().find(|it| it.0 == game).unwrap().1;
    let lesson = |entry: &str| {
        let (name, lines) = entry.split_once("]\n").unwrap();
        let task = task::read(game, lines).unwrap_or_else(|line| panic!("{name}: {line:?}"));
        (format!("{game}/learn?lesson={name}"), task)
    };
    file.split(&format!("\n[learn-{game}-")).skip(1).map(lesson).collect()
}

fn begin(link: &str) -> (Rig, Task) {
    let mut rig = Rig::new();
    open(&mut rig, link);
    let game = link.split('/').next().unwrap();
    (rig, lessons(game).into_iter().find(|it| it.0 == link).unwrap().1)
}

#[test]
fn every_lesson_is_played_to_a_gold_medal_and_leads_to_the_next() {
    let mut failed = Vec::new();
    for (game, _, least) in COURSES {
        let (mut rig, lessons) = (Rig::new(), lessons(game));
        assert!(lessons.len() >= least);
        open(&mut rig, &format!("{game}/learn"));
        rig.tap("Enter");
        for (link, task) in &lessons {
            if rig.address != *link {
                failed.push(format!("{link} does not come next"));
                open(&mut rig, link);
            }
            solve(&mut rig, task);
            if !rig.app.status().contains("Medal Gold") {
                failed.push(format!(
                    "{link}: {}\n{}",
                    rig.app.status(),
                    rig.app.board().trim_start_matches(['.', '\n'])
                ));
            }
            go_on(&mut rig);
        }
        open(&mut rig, &format!("{game}/learn"));
        let done = format!("{0} of {0} lessons done", lessons.len());
        failed.extend((!rig.duplicate().app.status().contains(&done)).then_some(done));
    }
    assert!(failed.is_empty(), "{}", failed.join("\n"));
}

#[test]
fn no_lesson_is_passed_by_dropping_its_pieces_where_they_enter() {
    for (link, _) in [lessons("tetris"), lessons("puyo")].concat() {
        let mut rig = Rig::new();
        open(&mut rig, &link);
        for _ in 0..8 {
            if !rig.app.status().contains("Try again") {
                rig.tap("Space");
                wait_for_pair(&mut rig);
            }
        }
        assert!(!rig.app.status().contains("Medal"), "{link}");
    }
}

#[test]
fn every_lesson_fits_every_window() {
    for (game, ..) in COURSES {
        let mut rig = Rig::new();
        open(&mut rig, &format!("{game}/learn"));
        check(&mut rig, true);
        for (link, _) in lessons(game) {
            open(&mut rig, &link);
            check(&mut rig, false);
        }
        let (link, task) = &lessons(game)[0];
        open(&mut rig, link);
        rig.tap("KeyH KeyP");
        check(&mut rig, false);
        rig.tap("KeyP");
        solve(&mut rig, task);
        rig.wait(1500.0);
        check(&mut rig, false);
    }
}

#[test]
fn show_me_plays_the_solution_and_leaves_a_bronze_to_earn() {
    for link in [
        "tetris/learn?lesson=spin-triple",
        "tetris/learn?lesson=tap-back",
        "puyo/learn?lesson=key",
        "chess/learn?lesson=fork",
    ] {
        let (mut rig, task) = begin(link);
        let start = rig.app.board();
        rig.tap("KeyV Space");
        for _ in 0..200 {
            if !rig.app.status().contains("Now you try") {
                rig.wait(100.0);
            }
        }
        assert_ne!(rig.app.board(), start);
        rig.wait(1200.0);
        assert_eq!(rig.app.board(), start, "{link}");
        assert!(!rig.app.status().contains("Try again") && !rig.app.status().contains("Medal"));
        rig.reload();
        solve(&mut rig, &task);
        rig.expect("Medal Bronze");
    }
}

#[test]
fn a_miss_says_why_and_starts_again_and_the_third_brings_a_hint() {
    let (mut rig, task) = begin("tetris/learn?lesson=steps");
    let start = rig.app.board();
    for _ in 0..3 {
        assert!(!rig.app.status().contains("Hint"));
        rig.tap("Space Space");
        rig.expect("No pieces are left");
        rig.wait(1200.0);
        assert_eq!(rig.app.board(), start);
    }
    rig.expect("Hint: S from column 1");
    solve(&mut rig, &task);
    rig.expect("Medal Silver");
    rig.wait(1500.0);
    rig.click("Play again");
    solve(&mut rig, &task);
    rig.expect("Medal Gold");
}

#[test]
fn a_hint_goes_back_to_where_the_solution_was_left_and_a_reload_keeps_the_moves() {
    let (mut rig, _) = begin("tetris/learn?lesson=cheese");
    rig.tap("KeyE ArrowLeft ArrowLeft ArrowLeft Space");
    let after_one = rig.app.board();
    rig.tap("Space");
    let after_two = rig.app.board();
    rig.reload();
    assert_eq!((rig.app.board(), rig.unfinished()), (after_two, 0));
    rig.tap("KeyH");
    rig.expect("Back to where the hint can help");
    assert_eq!(rig.app.board(), after_one);
    rig.tap("KeyU");
    assert_eq!(rig.stack().matches('T').count(), 0);
}

#[test]
fn any_mate_counts_and_a_stalemate_is_taken_back() {
    let (mut rig, Task::Chess(task)) = begin("chess/learn?lesson=stalemate") else {
        unreachable!()
    };
    let (side, position) = (task.position.side_to_move(), task.position);
    let mut focus = position.king(side);
    for (word, words) in [("Qb6", "stalemate, a draw"), ("Qa1", "Medal Silver")] {
        super::hands::key_in(
            &mut rig,
            task::read_moves(&position, word).unwrap()[0],
            &mut focus,
            side,
        );
        rig.expect(words);
        rig.wait(1200.0);
    }
}

#[test]
fn a_newcomer_can_follow_the_first_lesson_by_its_words_alone() {
    let mut rig = Rig::new();
    rig.click("New here? Take a one-minute lesson");
    let keys = [
        ("Move left: A or ←", "KeyA"),
        ("Move right: D or →", "KeyD"),
        ("Turn right: W or ↑", "KeyW"),
        ("Turn left: Q or Z", "KeyZ"),
        ("Set it aside: C", "KeyC"),
        ("Drop it: Space", "Space"),
    ];
    let mut presses = 0;
    while let Some((_, key)) = keys.iter().find(|it| rig.app.status().contains(it.0)) {
        rig.tap(key);
        presses += 1;
        assert!(presses < 30);
    }
    rig.expect("Medal Gold");
    rig.go_back();
    assert_eq!(rig.find("Skip"), None);
}

#[test]
fn the_first_lesson_names_the_controls_in_use_and_can_be_skipped() {
    let (mut rig, _) = begin("tetris/learn?lesson=first-steps");
    rig.tap("Pad1Down");
    rig.wait(20.0);
    rig.expect("Move left: ←");
    rig.finger(1, PointerPhase::Down, (1000, 300));
    rig.wait(20.0);
    assert!(!rig.app.status().contains("Move left: A"), "{}", rig.app.status());

    let mut rig = Rig::new();
    rig.click("New here? Take a one-minute lesson");
    rig.go_back();
    rig.click("Skip");
    rig.reload();
    assert_eq!(rig.find("Skip"), None);
}

#[test]
fn medals_are_exported_and_the_better_one_stays_in_a_merge() {
    let (mut gold, task) = begin("tetris/learn?lesson=steps");
    solve(&mut gold, &task);
    let (mut other, _) = begin("tetris/learn?lesson=steps");
    other.tap("KeyH");
    solve(&mut other, &task);
    let (silver, golden) = (other.app.context.store.export(), gold.app.context.store.export());
    other.send([Input::File(golden.into_bytes())]);
    other.expect("Imported 1 medal, skill or drill");
    gold.send([Input::File(silver.into_bytes())]);
    for rig in [gold, other] {
        assert_eq!(rig.duplicate().app.context.store.progress().mark("learn-tetris-steps"), 3);
    }
}

#[test]
fn an_unknown_lesson_is_named() {
    let mut rig = Rig::new();
    open(&mut rig, "puyo/learn?lesson=five");
    rig.expect("there is no lesson \"five\" (try four");
}
