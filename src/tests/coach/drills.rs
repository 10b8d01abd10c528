use super::hands::{go_on, open, solve, wait_for_pair};
use crate::formats::task;
use crate::rig::Rig;
use crate::store::{Drill, FaultCount, Progress, Reviewed};
use crate::tests::fit::check;
use crate::tests::review::{reviewed_chess, reviewed_tower};

const DAY: i64 = 86_400;

fn due(rig: &Rig) -> Vec<Drill> {
    rig.app.context.store.progress().due(rig.app.context.local_seconds()).cloned().collect()
}

#[test]
fn a_reviews_faults_become_drills_once_and_are_played_until_right() {
    for link in ["tetris/marathon?seed=7", "puyo/endless?seed=7"] {
        let mut rig = reviewed_tower(link);
        rig.wait(100.0);
        rig.reload();
        rig.wait(3000.0);
        let deck = due(&rig);
        assert!((1..=4).contains(&deck.len()), "{link}");
        assert_eq!(rig.app.context.store.progress().reviews().len(), 1);

        open(&mut rig, "drills");
        check(&mut rig, true);
        rig.tap("Enter");
        check(&mut rig, false);
        rig.tap("Space");
        for _ in 0..40 {
            if !rig.app.status().contains("what you played in the game") {
                rig.wait(50.0);
            }
        }
        rig.expect("That is what you played in the game");
        rig.wait(1200.0);
        wait_for_pair(&mut rig);
        for (index, drill) in deck.iter().chain(&deck[..1]).enumerate() {
            solve(&mut rig, &task::read(&drill.game, &drill.task).unwrap());
            rig.expect(if index == 0 { "it comes back today" } else { "It comes back tomorrow" });
            go_on(&mut rig);
        }
        assert_eq!(due(&rig), []);
    }
}

#[test]
fn another_players_game_gives_only_the_fault_that_is_tried_again_and_any_sound_move_passes() {
    let mut rig = reviewed_chess();
    rig.click("White");
    rig.wait(500.0);
    assert_eq!(due(&rig), []);
    rig.click("Try it again");
    let [drill] = &due(&rig)[..] else { panic!("there is not just one drill") };
    assert_eq!(
        (drill.kind.as_str(), rig.app.context.store.progress().reviews().len()),
        ("mates", 0)
    );

    open(&mut rig, "drills");
    rig.tap("Enter");
    let others =
        ["g6", "Qe7"].into_iter().filter(|it| !drill.task.contains(&format!("solution {it}")));
    for (word, words) in [("a6", "mate")].into_iter().chain(others.take(1).map(|it| (it, "Solved")))
    {
        rig.reload();
        let lines = drill.task.split("solution").next().unwrap().to_owned() + "solution " + word;
        solve(&mut rig, &task::read("chess", &lines).unwrap());
        while rig.app.status().contains("Judging") {
            rig.wait(20.0);
        }
        rig.expect(words);
    }
}

#[test]
fn a_drill_comes_back_at_growing_intervals_and_a_slip_starts_them_again() {
    let mut progress = Progress::default();
    progress.file(None, &[Drill { id: 1, ..Drill::default() }]);
    let (mut day, mut days) = (0, Vec::new());
    for is_right in [true, true, false, true, true, true, true, true] {
        day += progress.drills()[0].days_left(day * DAY).unwrap();
        progress.grade(1, is_right, day * DAY + 60);
        days.push(day);
    }
    assert_eq!(days, [0, 1, 4, 4, 5, 8, 15, 36]);
    assert_eq!(progress.drills()[0].days_left(day * DAY), None);
}

#[test]
fn the_page_says_which_kinds_of_mistake_are_shrinking() {
    let mut rig = Rig::new();
    open(&mut rig, "drills");
    rig.expect("No drills yet");
    for (id, holes, spins) in [(1, 8, 1), (2, 6, 1), (3, 2, 3), (4, 1, 3)] {
        let faults = [("holes", holes), ("spins", spins)]
            .map(|(kind, count)| FaultCount { kind: kind.to_owned(), count });
        let review = Reviewed {
            id,
            game: "tetris".to_owned(),
            time: id as i64,
            moves: 50,
            faults: faults.into(),
        };
        rig.app.context.store.change_progress(&|progress| progress.file(Some(&review), &[]));
    }
    rig.expect("Holes 14.0 → 3.0 Shrinking. Missed T-spins 2.0 → 6.0 Growing");
    check(&mut rig, true);
}

#[test]
fn a_damaged_drill_or_one_from_a_wrong_clock_does_not_block_the_deck() {
    let skills = include_str!("../../../tests/fixtures/skills-v1.json")
        .replace("solution Ra8#", "solution Ra9")
        .replace(r#""streak":0,"time":1790000002"#, r#""streak":1,"time":99790000002"#);
    let mut rig = Rig::with(crate::platform::MemoryStorage::holding("skills", skills));
    rig.start("drills");
    rig.expect("A damaged drill was taken out");
    let due = rig.app.context.store.progress().due(rig.app.context.local_seconds());
    assert_eq!(Vec::from_iter(due.map(|drill| drill.id)), [2, 1]);
}
