//! What counts, and how a game that does not count says so.

use crate::rig::Rig;
use crate::store::Date;

fn says_no_record(rig: &Rig) -> bool {
    rig.app.status().contains("sets no record") && rig.find("No record").is_some()
}

#[test]
fn a_reviews_try_says_from_its_start_and_in_every_list_that_it_sets_no_record() {
    let mut rig = super::review::reviewed_tower("tetris/marathon?seed=7");
    rig.tap("ArrowRight");
    super::review::try_again(&mut rig, |rig| rig.tap("Space"));
    rig.click("Play on from here");
    assert!(says_no_record(&rig));
    rig.count_down();
    rig.tap("KeyA KeyA KeyA KeyA Space");
    rig.start("games");
    rig.expect("No record");
    rig = Rig::with(rig.storage);
    rig.expect("Continue Tetris Marathon, no record");
    rig.tap("Enter Enter");
    rig.lose();
    rig.start("");
    rig.click("Tetris");
    rig.click("Replays");
    rig.expect("1: No record: Tetris Marathon");
}

#[test]
fn another_days_daily_says_so_and_is_followed_by_todays() {
    let mut rig = Rig::new();
    let [yesterday, today] = [1, 0].map(|ago| Date::at(86_400 * (rig.app.context.today() - ago)));
    rig.start(&format!("tetris/daily?seed={yesterday}"));
    assert!(says_no_record(&rig));
    rig.tap("Space");
    rig.reload();
    rig.tap("Enter");
    assert!(says_no_record(&rig));
    rig.lose();
    rig.confirm("Play again");
    assert!(!says_no_record(&rig) && rig.address == "tetris/daily");
    rig.tap("KeyP");
    rig.expect(&format!("Seed {today}"));
}

#[test]
fn a_match_against_the_other_game_has_its_own_tally_and_figures_for_all_its_rounds() {
    let mut rig = Rig::playing("tetris/computer?rival=puyo&seed=1");
    while !rig.app.status().contains("Game over") {
        rig.tap("Space");
        rig.wait(50.0);
    }
    rig.wait(2000.0);
    rig.click("Figures");
    let store = &rig.app.context.store;
    let pieces = store.replay_of(&store.replays()[0]).unwrap().simulate().pieces();
    assert!(pieces > 20);
    rig.expect(&format!("Pieces {pieces}. "));
    rig.start("");
    rig.click("High scores");
    rig.expect("Tetris against Puyo. Level 1: won 0, drawn 0, lost 1");
}

#[test]
fn each_of_two_players_has_their_own_handling() {
    let mut rig = Rig::new();
    rig.click("Settings");
    rig.click("Handling");
    rig.focus("Player");
    rig.tap("ArrowRight ArrowDown ArrowDown ArrowDown ArrowLeft");
    rig.start("tetris/two-players");
    while !rig.app.status().contains("2P wins") {
        rig.tap("Space");
        rig.wait(100.0);
    }
    let store = &rig.app.context.store;
    let handlings = store.replay_of(&store.replays()[0]).unwrap().setup().handlings.clone();
    assert_eq!([handlings[0].das, handlings[1].das], [500, 450]);
}

#[test]
fn a_phones_table_of_puyo_has_the_best_chain() {
    let mut rig = Rig::playing("puyo/endless");
    rig.lose();
    rig.wait(2000.0);
    rig.click("High scores");
    rig.resize(320, 568, 1.0);
    assert!(rig.written().iter().any(|(text, _)| text.starts_with("Chain ")));
}
