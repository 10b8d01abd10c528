//! A fifth game is a rules module, a folder and a line.

mod nim;
mod rules;

use crate::games::GAMES;
use crate::platform::MemoryStorage;
use crate::rig::Rig;
use crate::shell::Games;

const FIVE: Games = &[GAMES[0], GAMES[1], GAMES[2], GAMES[3], &nim::Nim];

#[test]
fn it_gets_a_menu_a_link_a_pause_undo_saving_a_result_and_a_tally() {
    crate::text::add_messages(nim::MESSAGES);
    let storage = MemoryStorage::default();
    let mut rig = Rig::of(FIVE, Box::new(storage.clone()));
    rig.storage = storage;
    rig.click("Nim");
    rig.click("Two players");
    assert_eq!(rig.address, "nim/two-players");
    rig.tap("Digit3 Digit1 KeyU Digit2 Escape");
    rig.expect("Nim Two players. 2 left. Paused");
    rig.reload();
    assert_eq!(rig.app.board(), "##.....");

    rig.start("games");
    rig.expect("Nim Two players. 2 left");
    rig.start("nim/two-players");
    rig.tap("Digit2");
    rig.expect("1P wins! Play again");
    rig.start("nim/misere");
    rig.expect("there is no mode");
    rig.wait(10_000.0);
    rig.click("High scores");
    rig.expect("Nim Two players. X won 1");
}
