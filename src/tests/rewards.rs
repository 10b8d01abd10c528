//! What brings a player back: the day's tasks, the ladder and the trophies.

use super::fit::check;
use super::replays::sprint;
use crate::platform::Input;
use crate::rig::Rig;
use crate::shell::Request;
use crate::store::Skin;

fn copied(rig: &mut Rig) -> String {
    let text = |it| if let Request::Copy(text) = it { Some(text) } else { None };
    rig.take_requests().into_iter().find_map(text).unwrap()
}

/// Those that the setting steps through.
fn skins(rig: &mut Rig) -> Vec<Skin> {
    rig.send([Input::Link(String::new())]);
    rig.click("Settings");
    rig.focus("Blocks");
    let step = |_| {
        rig.tap("ArrowRight");
        rig.app.context.settings().skin
    };
    (0..6).map(step).collect()
}

#[test]
fn today_counts_its_tasks_and_is_shared_with_a_link_to_race() {
    let mut rig = Rig::new();
    rig.click("Today");
    rig.expect("0 of 3 done. No streak yet");
    check(&mut rig, true);
    rig.tap("Enter");
    rig.count_down();
    rig.expect("Tetris Daily");
    rig.lose();
    rig.send([Input::Link("today".to_owned())]);
    rig.reload();
    rig.expect("1 of 3 done. 1 day in a row");
    rig.take_requests();
    rig.click("Share");
    let shared = copied(&mut rig);
    assert!(shared.contains("✅ Tetris Daily: Score") && shared.contains('⬜'), "{shared}");

    let mut friend = Rig::new();
    friend.start(shared.lines().last().unwrap());
    friend.expect("Ghost race");

    rig.wait(11_000.0);
    rig.click("The puzzle of the day");
    assert!(rig.address.contains("/puzzles?seed="), "{}", rig.address);
}

#[test]
fn the_ladder_marks_who_is_beaten_and_locks_nobody() {
    let mut rig = Rig::new();
    rig.click("Tetris");
    rig.click("Ladder");
    assert!(rig.find("Tetris: 0 of 8 beaten").is_some());
    check(&mut rig, true);
    rig.click("Zenith");
    assert!(rig.address.starts_with("tetris/computer?") && rig.address.contains("level=8"));

    let results = r#"{"version":2,"device":1,"tallies":[
        {"mode":"chess/computer?level=1","device":1,"counts":[2,0,5],"times":[1,0,1]},
        {"mode":"chess/computer?help=1&level=2","device":1,"counts":[1,0,0],"times":[1,0,0]}]}"#;
    let mut rig = Rig::with(crate::platform::MemoryStorage::holding("results", results.to_owned()));
    rig.click("Chess");
    rig.click("Ladder");
    assert!(rig.find("Chess: 1 of 8 beaten").is_some());
    assert!(rig.find("Level 1, beaten 2 times").is_some());
}

#[test]
fn a_trophy_unlocks_its_skin() {
    assert!(!skins(&mut Rig::new()).contains(&Skin::Gem));
    let mut rig = sprint(100.0);
    rig.expect("New trophy: Sprinter");
    let skins = skins(&mut rig);
    assert!(skins.contains(&Skin::Gem) && !skins.contains(&Skin::Neon));
    rig.send([Input::Link("today".to_owned())]);
    rig.click("Trophies");
    rig.expect("Sprinter. Earned");
    rig.expect("Sprint. Earned. Gold");
    check(&mut rig, true);
}

#[test]
fn a_trophy_outlasts_the_score_that_earned_it() {
    let rig = sprint(100.0);
    rig.storage.documents.borrow_mut().retain(|name, _| name == "skills");
    assert!(skins(&mut Rig::with(rig.storage)).contains(&Skin::Gem));
}
