use super::Friends;
use crate::net::simulation::BROKERS;
use crate::platform::Input;
use crate::rig::Rig;
use crate::shell::Request;
use crate::tests::fit::check;

fn connects(rig: &mut Rig) -> bool {
    rig.wait(500.0);
    rig.take_requests().iter().any(|request| matches!(request, Request::Socket(_)))
}

fn code_of(rig: &Rig) -> String {
    rig.written()
        .into_iter()
        .find_map(|(line, _)| Some(line.strip_prefix("Code ")?.to_owned()))
        .unwrap()
}

#[test]
fn every_games_page_opens_a_room_and_nothing_connects_before() {
    for game in ["Tetris", "Puyo", "Chess", "Tic-tac-toe"] {
        let mut rig = Rig::new();
        rig.click(game);
        assert!(!connects(&mut rig));
        rig.click("Play a friend");
        assert!(connects(&mut rig) && rig.address.starts_with("room/"));
        rig.expect(&format!("Room. {game}"));
    }
}

#[test]
fn a_code_can_be_typed_loosely_or_pasted_and_a_slip_is_named() {
    let mut friends = Friends::meet("chess/online", 1);
    let code = code_of(&friends[0]);
    let mut typist = Rig::new();
    typist.click("Chess");
    typist.click("Enter a code");
    check(&mut typist, true);
    typist.write(&code[..19].to_lowercase().replace('0', "o"));
    typist.tap("Enter");
    typist.expect("mistyped or cut short");
    typist.write(&code[19..]);
    typist.tap("Enter");
    assert!(!typist.app.status().contains("mistyped"));
    let mut paster = Rig::new();
    paster.send([Input::Paste(format!(" {code}\n"))]);
    friends.rigs.extend([typist, paster]);
    friends.wait(2000.0);
    friends[2].expect("2 players, 1 watching");
}

#[test]
fn an_unknown_broker_is_asked_about_and_an_empty_list_turns_live_play_off() {
    let link =
        Friends::meet("tetris/online", 1)[0].address.replace(BROKERS[0], "wss://other.test:1");
    let mut rig = Rig::playing(&link);
    rig.expect("other.test:1");
    check(&mut rig, true);
    rig.reload();
    assert!(!connects(&mut rig));
    rig.click("Connect");
    assert!(connects(&mut rig));

    let mut rig = Rig::new();
    rig.click("Settings");
    rig.click("Servers");
    rig.send([Input::Paste("https://broker.test".to_owned())]);
    rig.tap("Enter");
    rig.expect("is not a server's address");
    rig.send([Input::Paste(String::new())]);
    rig.tap("Enter");
    rig.start(&link);
    rig.expect("Live play is off");
    assert!(!connects(&mut rig));

    let past =
        r#"{"game":"chess","time":1,"players":["a","b"],"result":"1-0","text":"chess/online"}"#;
    let backup = format!(
        r#"{{"version":2,"quadcade_backup":{{"boards":{{"version":1,"games":[{past}]}}}}}}"#
    );
    let mut other = Rig::playing("games/online");
    other.send([Input::File(backup.into_bytes())]);
    assert_eq!(other.app.context.store.past_games(), []);
    other.send([Input::File(rig.app.context.store.export().into_bytes())]);
    assert_eq!(other.app.context.brokers(), BROKERS.join(" "));
}

#[test]
fn names_and_phrases_reach_the_others_and_every_page_fits() {
    let mut friends = Friends::meet("tetris/online", 2);
    friends[1].click("Name, seat");
    check(&mut friends[1], true);
    friends[1].click("Change your name");
    friends[1].write("<b>Żo");
    friends[1].tap("Space");
    friends[1].write("{$x}\"");
    friends[1].tap("Enter Escape");
    friends.wait(1000.0);
    assert!(friends[0].find("<b>Żo {$x}\"").is_some());
    friends[1].click("Say");
    check(&mut friends[1], false);
    friends[1].click("Good luck!");
    friends.wait(1000.0);
    assert!(friends[0].find("\"Good luck!\"").is_some());
    check(&mut friends[0], true);
    friends[0].resize(390, 844, 1.0);
    for page in ["Game and rules", "QR code"] {
        friends[0].click(page);
        friends[0].reload();
        friends.wait(1500.0);
        check(&mut friends[0], true);
        friends[0].go_back();
        friends[0].resize(390, 844, 1.0);
    }
}

#[test]
fn the_host_switches_the_game_removes_someone_and_closes_the_room() {
    let mut friends = Friends::meet("tetris/online", 3);
    friends[2].app.context.store.change_settings(&|it| it.name = "Third".to_owned());
    friends[1].click("Rules");
    friends[1].tap("ArrowRight");
    friends[0].click("Game and rules");
    friends[0].tap("ArrowLeft ArrowLeft Escape");
    friends.wait(1000.0);
    friends[1].expect("Game Chess");
    friends[2].expect("2 players, 1 watching");
    friends[0].click("Third");
    friends[0].click("Remove");
    friends[0].confirm("Remove");
    friends.wait(1000.0);
    friends[2].expect("The host has removed you");
    friends[0].click("Close room");
    friends[0].confirm("Close room");
    friends.wait(1000.0);
    friends[1].tap("Escape");
    friends[0].expect("You have closed this room");
    friends[1].expect("The host has closed this room");
    check(&mut friends[1], true);
    friends[1].tap("Enter");
    friends[1].expect("Menu.");
}

#[test]
fn a_long_name_leaves_room_for_what_is_said_of_it() {
    let mut friends = Friends::meet("tetris/online", 2);
    friends[0].app.context.store.change_settings(&|it| it.name = "W".repeat(16));
    friends.wait(1000.0);
    let shows = |rig: &mut Rig, words: &str| {
        rig.resize(320, 568, 1.0);
        rig.written().iter().any(|(line, _)| line.ends_with(words))
    };
    assert!(shows(&mut friends[0], "… (you)"));
    friends.start();
    for _ in 0..2 {
        friends.top_out(1);
        friends.wait(5000.0);
    }
    assert!(shows(&mut friends[1], "2 to 0"));
}

#[test]
fn a_match_that_starts_closes_the_pages_over_the_room() {
    let mut friends = Friends::meet("tetris/online", 2);
    friends[1].tap("Enter");
    friends[1].click("Settings");
    friends[0].tap("Enter");
    friends.wait(1500.0);
    friends[1].expect("Get ready");
}

#[test]
fn a_copy_of_a_tab_takes_its_seat_and_no_export_has_the_seats_key() {
    let mut friends = Friends::playing("tetris/online", 2);
    let own = friends[1].address.clone();
    friends[1].send([Input::Paste(own)]);
    friends[1].tap("Space");
    friends.wait(500.0);
    friends.rigs.push(friends[1].duplicate());
    friends[1].tap("Space");
    friends.wait(30_000.0);
    friends[1].expect("Another window has taken over");
    friends[0].expect("2 players. Playing");
    friends[2].expect("2 players. Playing");
    assert!(!friends[2].app.context.store.export().contains("room"));
}

#[test]
fn a_tab_that_watches_takes_up_the_seat_that_its_device_has_left() {
    let mut friends = Friends::playing("chess/online", 2);
    friends.add(Rig::with(friends[1].storage.clone()), &friends[0].address.clone());
    friends[2].expect("You are watching");
    friends[1].go_back();
    friends.wait(3000.0);
    friends[2].expect("You are Black");
    friends[0].expect("2 players. You are White");
}

#[test]
fn new_rules_clear_ready_and_a_new_game_closes_the_result() {
    let mut friends = Friends::playing("tetris/online?rounds=1", 2);
    friends.top_out(0);
    friends[1].click("Rematch");
    friends.wait(1000.0);
    friends[0].expect(": Ready");
    friends[0].click("Room");
    friends[0].click("Game and rules");
    friends[0].tap("ArrowDown ArrowRight ArrowLeft Escape");
    friends.wait(1000.0);
    assert!(friends[1].app.status().ends_with("Ready."));
    friends[0].focus("Ready");
    friends.start();
    friends.top_out(0);
    friends[0].click("Room");
    friends[0].click("Game and rules");
    friends[0].tap("ArrowLeft");
    friends.wait(1500.0);
    friends[1].expect("Room. Tic-tac-toe");
    assert!(friends[1].find("Rematch").is_none());
}
