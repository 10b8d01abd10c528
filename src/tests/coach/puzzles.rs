use super::hands::{go_on, open, solve};
use crate::bots::puzzles::{Order, Setter};
use crate::bots::thinking::decide;
use crate::formats::link::{CoachLink, Link, Topic};
use crate::rig::Rig;
use crate::rules::exercise::Task;
use crate::tests::fit::check;

/// Waits for the puzzle, and works it out from the address alone.
fn task_on_show(rig: &mut Rig) -> (Task, u32) {
    while rig.app.status().contains("Finding a puzzle") {
        rig.wait(20.0);
    }
    let Ok(Link::Coach(CoachLink {
        game,
        topic: Topic::Puzzles { seed: Some(seed), level: Some(level) },
    })) = rig.address.parse()
    else {
        panic!("{} is no puzzle's link", rig.address);
    };
    (decide::<Setter>(Order::new(game, &seed, level)).task(), level)
}

#[test]
fn each_games_puzzles_are_links_and_are_solved_by_real_presses() {
    for game in CoachLink::GAMES {
        for level in [2, 7] {
            let mut rig = Rig::new();
            open(&mut rig, &format!("{game}/puzzles?seed=a&level={level}"));
            let (task, _) = task_on_show(&mut rig);
            let start = rig.app.board();
            check(&mut rig, false);
            rig.reload();
            task_on_show(&mut rig);
            assert_eq!(rig.app.board(), start);
            solve(&mut rig, &task);
            rig.expect("Solved");
            rig.wait(1500.0);
            check(&mut rig, false);
            rig.click("Share");
            assert!(rig.copied_link().ends_with(&format!("{game}/puzzles?seed=a&level={level}")));
        }
    }
}

#[test]
fn the_level_rises_with_clean_solutions_and_falls_with_hints() {
    let (mut rig, mut levels) = (Rig::new(), Vec::new());
    open(&mut rig, "tetris/puzzles");
    for takes_hint in [false, false, false, true, true] {
        let (task, level) = task_on_show(&mut rig);
        levels.push(level);
        rig.tap(if takes_hint { "KeyH KeyH" } else { "" });
        solve(&mut rig, &task);
        go_on(&mut rig);
    }
    assert_eq!(levels, [1, 1, 1, 2, 1]);
    assert_eq!(rig.app.context.store.progress().mark("tetris/puzzles"), 2);
}
