use crate::audio::Sound;
use crate::formats::link::Topic;
use crate::games::GAMES;
use crate::platform::{Input, MemoryStorage};
use crate::rig::{Rig, down};
use crate::rules::puyo::{Field, Queue};
use crate::rules::random::Seed;
use crate::shell::Request;
use crate::text::text;

/// Plays `keys` and waits for the next pair.
fn place(rig: &mut Rig, keys: &str) {
    rig.tap(keys);
    while rig.column().is_none() && rig.app.status().contains("Playing") {
        rig.wait(50.0);
    }
}

/// Practice on a field where the first pair, dropped straight, sets off a chain of two.
fn before_a_chain() -> Rig {
    let first = Queue::new(Seed::from_text("7"), 4).pair(0).pivot.letter();
    let rows = ["P.....", "X.....", "XP....", "XP....", "XP...."].join("\n");
    let mut rig = Rig::playing("puyo/practice?seed=7");
    rig.send([Input::Paste(rows.replace('X', &first.to_string()))]);
    rig
}

#[test]
fn every_mode_in_the_menu_starts_its_game() {
    for game in GAMES[..2].iter().map(|game| game.listing()) {
        for mode in
            game.modes().filter(|mode| !mode.is_online() && !Topic::MODES.contains(&mode.name))
        {
            let mut rig = Rig::new();
            rig.click(text!(game.title));
            rig.click(text!(mode.title));
            if mode.name == "custom" {
                rig.tap("Enter");
            }
            rig.count_down();
            rig.expect(&format!("{} {}. Playing", text!(game.title), text!(mode.title)));
            assert!(rig.column().is_some());
            rig.tap("KeyP");
            rig.go_to(&rig.path.clone()[..2], "");
            rig.expect(&format!("Menu. {}. {}", text!(game.title), text!(mode.title)));
        }
    }
}

#[test]
fn the_lessons_chains_are_as_long_as_they_say() {
    let links = |title: &str, extra: &str| {
        let lesson =
            GAMES[1].listing().lessons.iter().find(|lesson| text!(lesson.title) == title).unwrap();
        let picture = lesson
            .picture
            .strip_suffix(&extra.replacen('R', ".", 1))
            .map_or(lesson.picture.to_owned(), |top| top.to_owned() + extra);
        Field::from_rows(&picture.split(' ').collect::<Vec<_>>()).unwrap().resolve()
    };
    assert_eq!(links("A chain: 1", "").links, 0);
    assert_eq!((links("A chain: 2", "").links, links("A chain: 2", "").score), (2, 360));
    assert_eq!(links("Longer", "RRGBYR").score, 4840);
}

#[test]
fn a_key_shows_in_the_next_frame() {
    for key in ["KeyA", "KeyD", "KeyS", "KeyW", "KeyQ", "Space"] {
        let mut rig = Rig::playing("puyo/endless?seed=7");
        let before = (rig.app.board(), rig.picture());
        rig.tap(key);
        assert!(rig.app.board() != before.0 && rig.picture() != before.1, "{key}");
    }
}

#[test]
fn a_chain_is_counted_out_in_words_and_rising_sounds() {
    let mut rig = before_a_chain();
    rig.tap("KeyD KeyD Space");
    while !rig.app.status().contains("Chain 2") {
        assert!(rig.now < 9000.0, "{}", rig.app.status());
        rig.wait(50.0);
    }
    assert!(rig.find("2 chain").is_some());
    let sounds = rig.app.take_cues().sounds;
    assert!(sounds.ends_with(&[Sound::Land, Sound::Pop(1), Sound::Pop(2)]), "{sounds:?}");
}

#[test]
fn practice_waits_undoes_and_retries_on_the_same_pairs() {
    let mut rig = Rig::playing("puyo/practice");
    let mut boards = vec![rig.app.board()];
    rig.wait(5000.0);
    assert_eq!(rig.app.board(), boards[0]);
    for keys in ["KeyA Space", "KeyD Space", "KeyD KeyD Space"] {
        place(&mut rig, keys);
        boards.push(rig.app.board());
    }
    rig.tap("Space KeyU");
    assert_eq!(rig.app.board(), boards[3]);
    rig.click("Undo (U)");
    assert_eq!(rig.app.board(), boards[2]);
    rig.tap("Pad1L1 KeyR");
    place(&mut rig, "KeyA Space");
    assert_eq!(rig.app.board(), boards[1]);
    rig.lose();
    rig.confirm("Undo");
    assert!(rig.column().is_some());
}

#[test]
fn practice_opens_where_its_link_was_left_with_the_same_pairs_to_come() {
    let link = "puyo/practice?field=pg0ra09i0";
    let mut rig = Rig::playing(link);
    let first = rig.app.board();
    for keys in ["KeyD KeyD KeyD Space", "KeyD KeyD Space", "KeyA KeyA Space"] {
        place(&mut rig, keys);
    }
    rig.tap("KeyU");
    let mut again = Rig::new();
    again.storage.documents.borrow_mut().clone_from(&rig.storage.documents.borrow());
    again.start(link);
    again.expect("Where you left off");
    assert!(again.find("Resumed").is_some());
    again.tap("KeyU");
    rig.tap("KeyU");
    for _ in 0..3 {
        assert_eq!(again.app.board(), rig.app.board());
        place(&mut rig, "KeyD Space");
        place(&mut again, "KeyD Space");
    }
    assert!(again.find("Resumed").is_none());
    again.tap("KeyR");
    assert_eq!(again.app.board(), first);

    place(&mut again, "Space");
    again.start("puyo/practice");
    assert!(!again.stack().contains(char::is_alphabetic));
}

#[test]
fn a_paused_practice_takes_a_paste_and_a_copy() {
    let mut rig = Rig::playing("puyo/practice");
    rig.send([down("KeyP"), Input::Paste("puyop.com/s/pg0ra09i0".to_owned()), Input::Copy]);
    let copy = Request::Copy("https://www.puyop.com/s/pg0ra09i0".to_owned());
    assert_eq!(rig.take_requests().pop(), Some(copy));
}

#[test]
fn a_position_stored_by_version_1_opens() {
    let stored = include_str!("../../tests/fixtures/positions-v1.json");
    let mut rig = Rig::with(MemoryStorage::holding("positions", stored));
    rig.start("puyo/practice");
    let board = rig.app.board();
    assert!(board.starts_with("..b...") && board.ends_with("......\nB..BR.\nY..GR."), "{board}");
}

#[test]
fn a_gamepad_reaches_practices_tools_in_the_pause() {
    let mut rig = Rig::playing("puyo/practice?seed=7");
    place(&mut rig, "Space");
    rig.tap("Pad1Start Pad1Down Pad1Right");
    rig.expect("New");
    rig.tap("Pad1South");
    rig.expect("Playing");
    assert!(!rig.stack().contains(char::is_alphabetic));
}

#[test]
fn practice_gives_a_hint() {
    let mut rig = Rig::playing("puyo/practice?seed=7");
    rig.tap("KeyH");
    rig.wait(2000.0);
    rig.expect("Hint: column ");
}

#[test]
fn fields_go_in_and_out_as_puyop_links_and_a_bad_one_changes_nothing() {
    let mut rig = Rig::playing("puyo/practice?field=pg0ra09i0");
    let board = rig.app.board();
    assert!(board.ends_with("BRG...\nBBRG..\nRRGG.."));
    rig.send([Input::Copy]);
    assert_eq!(
        rig.take_requests(),
        [Request::Copy("https://www.puyop.com/s/pg0ra09i0".to_owned())]
    );
    rig.send([Input::Paste("RRGG..\nRRG".to_owned())]);
    rig.expect("row 2 is 3 cells wide");
    assert_eq!(rig.app.board(), board);
    rig.send([Input::Paste("yy....\r\n".to_owned())]);
    assert!(rig.app.board().ends_with("......\nYY...."));
    rig.tap("KeyU");
    assert_eq!(rig.app.board(), board);
}

#[test]
fn a_result_is_kept_with_its_best_chain_in_the_table_for_its_colours() {
    let mut rig = Rig::playing("puyo/rocks?seed=7&colours=5");
    rig.lose();
    rig.expect("Best chain ");
    let mut rig = Rig::with(rig.storage);
    rig.click("High scores");
    rig.expect("Rocks, 5 colours. 1: ");
    rig.expect(", chain ");
}

#[test]
fn two_players_have_their_own_keys_and_pads_and_the_first_to_two_wins() {
    let mut rig = Rig::playing("puyo/two-players?seed=7");
    rig.tap("ArrowLeft Pad2Left Pad1Right KeyD");
    assert_eq!(rig.column(), Some(4));
    let mut heard = Vec::new();
    while !rig.app.status().contains("1P wins!") {
        rig.tap("Enter");
        rig.wait(300.0);
        heard.push(rig.app.status());
        assert!(heard.len() < 300);
    }
    let round =
        heard.iter().position(|status| status.contains("Player 1 wins the round. Rounds 1 to 0"));
    assert!(heard[round.unwrap()..].iter().any(|status| status.contains("Get ready")));
    rig.tap("Enter");
    rig.expect("Player 1 wins, 2 to 0. Seed 7. Play again");
    rig.wait(1000.0);
    rig.tap("Enter");
    rig.expect("Get ready");
}

#[test]
fn the_computer_beats_a_player_who_only_drops() {
    let mut rig = Rig::playing("puyo/computer?seed=7&level=2");
    rig.lose();
    rig.expect("Moss wins");
}

#[test]
fn undo_escapes_a_game_that_was_lost_with_soft_drop_held() {
    let mut rig = Rig::playing("puyo/practice?seed=7");
    rig.send([Input::Paste("..#...\n".repeat(9)), down("KeyS")]);
    rig.wait(3000.0);
    rig.expect("Game over");
    rig.click("Undo");
    rig.wait(2000.0);
    assert!(rig.column().is_some() && !rig.app.is_moving(), "{}", rig.app.status());
}
