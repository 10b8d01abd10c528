use crate::formats::fumen;
use crate::platform::{Input, MemoryStorage, PointerPhase};
use crate::rig::{Rig, down, up};
use crate::rules::random::{Random, Seed};
use crate::shell::Request;

/// An I, an O and a T along the floor, with the comment "Flat first" and no quiz.
pub const OPENER: &str = "v115@vhDxOYMAmC0dEFb0sDJsceETtB1wBAAA";

fn practising() -> Rig {
    let mut rig = Rig::new();
    rig.send([Input::Link("tetris/practice?seed=7".to_owned())]);
    rig
}

/// The locked blocks, from the highest row that has any.
fn stack(rig: &Rig) -> Vec<String> {
    let board = rig.app.board().replace(char::is_lowercase, ".");
    board.lines().skip_while(|&row| row == "..........").map(str::to_owned).collect()
}

fn falling(rig: &Rig) -> char {
    rig.app.board().chars().find(char::is_ascii_lowercase).unwrap().to_ascii_uppercase()
}

/// The next `count` pieces, which are played to be seen.
fn play(rig: &mut Rig, count: usize) -> String {
    let mut play_one = || {
        let kind = falling(rig);
        rig.place_tetris_piece();
        kind
    };
    (0..count).map(|_| play_one()).collect()
}

fn copied(rig: &mut Rig) -> String {
    match rig.take_requests().pop() {
        Some(Request::Copy(text) | Request::CopyLink(text)) => text,
        other => panic!("{other:?} is no copy"),
    }
}

/// The middle of a cell in the editor, at 1280 x 720.
fn cell(x: i32, y: i32) -> (i32, i32) {
    (500 + 31 * x, 685 - 31 * y)
}

fn drag(rig: &mut Rig, from: (i32, i32), to: (i32, i32)) {
    rig.finger(1, PointerPhase::Down, cell(from.0, from.1));
    rig.finger(1, PointerPhase::Move, cell(to.0, to.1));
    rig.finger(1, PointerPhase::Up, cell(to.0, to.1));
}

#[test]
fn a_piece_waits_until_gravity_is_turned_on() {
    let mut rig = practising();
    let waiting = rig.app.board();
    rig.wait(3000.0);
    assert_eq!((rig.app.board(), rig.app.is_moving()), (waiting, false));
    rig.tap("KeyT Enter");
    rig.expect("Gravity On");
    rig.tap("Escape Space KeyU");
    rig.wait(21_000.0);
    assert_eq!(stack(&rig).len(), 2);
}

#[test]
fn undo_and_redo_walk_every_piece_even_within_one_frame() {
    let mut rig = practising();
    let mut boards = vec![rig.app.board()];
    for _ in 0..60 {
        rig.place_tetris_piece();
        boards.push(rig.app.board());
    }
    for (key, boards) in
        [("KeyU", Vec::from_iter(boards.iter().rev())), ("KeyY", boards.iter().collect())]
    {
        for board in boards {
            assert_eq!(&rig.app.board(), board);
            rig.tap(key);
        }
        rig.expect("Nothing to");
    }
    rig.tap("Space Space Space KeyU KeyU KeyU");
    assert_eq!(rig.app.board(), boards[60]);
}

#[test]
fn the_next_fifty_pieces_after_an_undo_are_those_of_the_unbroken_game() {
    let detours = [
        "Space KeyU",
        "KeyC KeyU",
        "KeyC Space Space KeyU KeyU KeyY KeyU",
        "KeyN Space KeyU KeyU",
        "Space KeyR KeyU KeyU",
        "KeyB Space Digit2 KeyT KeyT Digit3 KeyI Escape Space KeyU KeyU KeyU KeyU KeyU",
    ];
    for seed in 0..12 {
        let link = Input::Link(format!("tetris/practice?seed={seed}"));
        let (mut unbroken, mut rig, mut random) = (Rig::new(), Rig::new(), Random::new(Seed(seed)));
        unbroken.send([link.clone()]);
        rig.send([link]);
        for _ in 0..3 {
            let count = random.below(9) as usize;
            assert_eq!(play(&mut rig, count), play(&mut unbroken, count));
            rig.tap(detours[random.below(6) as usize]);
        }
        assert_eq!(play(&mut rig, 50), play(&mut unbroken, 50), "seed {seed}");
        assert_eq!(
            (rig.app.board(), rig.app.status()),
            (unbroken.app.board(), unbroken.app.status())
        );
    }
}

#[test]
fn a_key_that_was_down_at_a_lock_is_up_after_an_undo() {
    let mut rig = practising();
    rig.send([down("KeyA"), down("Space"), up("Space"), up("KeyA")]);
    rig.tap("Space KeyU");
    let entered = rig.app.board();
    rig.wait(1000.0);
    assert_eq!(rig.app.board(), entered);
}

#[test]
fn a_key_that_is_let_go_in_the_editor_is_up_afterwards() {
    let mut rig = practising();
    rig.send([down("KeyA"), down("KeyB"), up("KeyA"), down("Escape")]);
    rig.wait(1000.0);
    assert_eq!(rig.column(), Some(3));
}

#[test]
fn restart_new_paste_and_clear_can_each_be_undone() {
    let mut rig = practising();
    play(&mut rig, 3);
    let work = rig.app.board();
    let paste = vec![Input::Paste(OPENER.to_owned()), down("Period"), down("Comma")];
    let clear = ["KeyB", "Delete", "Escape"].map(down).to_vec();
    for slip in [vec![down("KeyR")], vec![down("KeyN")], paste, clear] {
        rig.send(slip);
        assert_eq!(stack(&rig), [""; 0]);
        rig.tap("KeyU");
        assert_eq!(rig.app.board(), work);
    }
}

#[test]
fn a_lost_game_can_be_taken_back() {
    let mut rig = practising();
    rig.lose();
    rig.wait(1000.0);
    rig.tap("Enter");
    rig.expect("Playing");
    rig.tap("Space");
    rig.expect("Game over");
}

#[test]
fn a_drag_paints_or_erases_a_whole_line_as_one_step() {
    let mut rig = practising();
    rig.click("Edit (B)");
    drag(&mut rig, (0, 0), (14, 0));
    drag(&mut rig, (3, 0), (5, 0));
    rig.tap("KeyJ");
    drag(&mut rig, (0, 2), (2, 0));
    assert_eq!(stack(&rig), ["J.........", ".J........", "##J...####"]);
    rig.click("Undo");
    assert_eq!(stack(&rig), ["###...####"]);
    rig.click("Undo");
    rig.click("Redo");
    rig.click("Done");
    rig.expect("Playing");
    assert_eq!(stack(&rig), ["###...####"]);
}

#[test]
fn keys_paint_and_restart_returns_to_what_was_set_up() {
    let mut rig = practising();
    rig.tap("KeyB KeyL");
    rig.send([down("Space"), down("ArrowRight"), down("ArrowRight"), up("Space")]);
    rig.tap("ArrowUp KeyG Enter");
    rig.expect("Paint grey. Column 3, row 2: grey");
    rig.tap("Digit2 KeyT KeyS KeyO Backspace KeyT Digit3 KeyI Escape");
    for _ in 0..2 {
        assert_eq!(stack(&rig), ["..#.......", "LLL......."]);
        assert_eq!(play(&mut rig, 3), "TST");
        let mut bag = Vec::from_iter(play(&mut rig, 7).chars());
        bag.sort();
        assert_eq!(String::from_iter(bag), "IJLOSTZ");
        rig.tap("KeyC");
        assert_eq!(falling(&rig), 'I');
        rig.tap("KeyR");
    }
}

#[test]
fn a_field_painted_full_clears_at_the_next_lock() {
    let mut rig = practising();
    rig.tap("KeyB");
    (0..17).for_each(|y| drag(&mut rig, (0, y), (9, y)));
    rig.tap("Escape Space");
    rig.expect("Lines 17");
    rig.picture();
}

#[test]
fn a_gamepad_reaches_the_editor_and_its_palette() {
    let mut rig = practising();
    rig.tap("Pad1Start Pad1Down Pad1Down Pad1South");
    rig.focus("Undo");
    rig.tap("Pad1Down Pad1South Pad1South");
    assert_eq!(stack(&rig), ["#........."]);
    rig.tap("Pad1Left Pad1Right Pad1South Pad1Down Pad1Left Pad1Left Pad1South");
    rig.expect("Queue I. I");
    rig.tap("Pad1East Pad1Up");
    assert_eq!(stack(&rig), ["#..IIII..."]);
    rig.tap("Pad1Select");
    assert_eq!(stack(&rig), ["#........."]);
}

#[test]
fn with_retry_a_finesse_fault_takes_its_piece_back() {
    let mut rig = practising();
    rig.tap("KeyA KeyD Space");
    assert_eq!(stack(&rig).len(), 2);
    rig.tap("KeyU KeyT ArrowDown Enter Escape KeyA KeyA KeyD Space");
    rig.expect("3 presses, but it needs 1.");
    assert_eq!((stack(&rig).len(), falling(&rig)), (0, 'Z'));
    rig.tap("KeyA Space");
    assert_eq!(stack(&rig), ["..ZZ......", "...ZZ....."]);
}

#[test]
fn pages_are_stepped_through_or_turned_by_playing_them() {
    let mut rig = Rig::playing(&format!("tetris/practice?fumen={OPENER}"));
    rig.expect("Page 1 of 4. Flat first.");
    assert!(rig.find("Flat first").is_some());
    rig.tap("Comma Period Period Period Period");
    assert_eq!(stack(&rig), [".....T..OO", "IIIITTT.OO"]);
    rig.tap("Comma Comma Comma KeyA KeyA KeyA Space");
    rig.expect("Page 2 of 4");
    assert_eq!(falling(&rig), 'O');
    rig.tap("Space");
    rig.expect("Page 2 of 4");
    rig.click("Prev (,)");
    assert_eq!(stack(&rig), ["IIII......"]);
}

#[test]
fn a_page_with_no_room_for_a_piece_is_shown_all_the_same() {
    let mut rig = practising();
    rig.send([Input::Paste("v115@flAgH".to_owned())]);
    rig.expect("Playing. No room for a piece.");
    assert_eq!(stack(&rig).len(), 20);
}

#[test]
fn a_bad_paste_says_why_and_changes_nothing() {
    let mut rig = practising();
    rig.tap("Space");
    let work = rig.app.board();
    rig.send([Input::Paste(OPENER[..OPENER.len() - 1].to_owned())]);
    rig.expect("Bad fumen: page 4 is cut short.");
    assert_eq!(rig.app.board(), work);
}

#[test]
fn a_copied_fumen_has_a_page_for_each_piece_and_one_quiz() {
    let (mut rig, mut stacks) = (practising(), vec![Vec::new()]);
    for index in 0..40 {
        rig.tap(if index % 9 == 1 { "KeyC" } else { "" });
        rig.place_tetris_piece();
        stacks.push(stack(&rig));
    }
    rig.tap("Space KeyU");
    rig.send([Input::Copy]);
    let data = copied(&mut rig);
    let pages = fumen::read(&data).unwrap();
    assert_eq!(Vec::from_iter(pages.iter().map(|page| page.field.to_rows())), stacks);
    assert!(pages[0].comment.starts_with("#Q=[](Z)") && data.len() < 250, "{data}");
}

#[test]
fn a_copied_link_opens_on_the_same_position_with_the_way_there() {
    let mut rig = Rig::playing(&format!("tetris/practice?page=2&fumen={OPENER}"));
    rig.tap("KeyC Space KeyB Space Escape");
    play(&mut rig, 4);
    rig.tap("KeyT");
    rig.click("Copy link");
    let link = copied(&mut rig);
    let (mut friend, mut paster) = (Rig::playing(&link), practising());
    paster.send([Input::Paste(link)]);
    assert_eq!([friend.app.board(), paster.app.board()], [rig.app.board(), rig.app.board()]);
    friend.expect("Page 7 of 7");
    friend.tap("KeyC");
    rig.tap("KeyC");
    assert_eq!(play(&mut friend, 6), play(&mut rig, 6));
    paster.tap(&"Comma ".repeat(6));
    paster.expect("Page 1 of 7. Flat first.");
}

#[test]
fn each_link_opens_where_it_was_left_with_all_its_undo() {
    let links = ["tetris/practice".to_owned(), format!("tetris/practice?fumen={OPENER}")];
    let mut rig = Rig::new();
    let left = links.clone().map(|link| {
        rig.start(&link);
        rig.tap("KeyB Space Digit3 KeyL Escape");
        play(&mut rig, 120);
        let seen = (rig.app.board(), play(&mut rig, 5));
        rig.tap(&"KeyU ".repeat(5));
        seen
    });
    for (link, (board, pieces)) in links.iter().zip(left) {
        let mut rig = Rig::with(rig.storage.clone());
        rig.start(link);
        rig.expect("Where you left off.");
        assert_eq!((rig.app.board(), play(&mut rig, 5)), (board, pieces));
        rig.tap("KeyC");
        assert_eq!(falling(&rig), 'L');
        rig.tap(&"KeyU ".repeat(127));
        assert_eq!(stack(&rig), ["#........."]);
    }
}

#[test]
fn practice_goes_on_when_its_position_is_damaged_or_cannot_be_stored() {
    let mut rig =
        Rig::with(MemoryStorage::holding("positions", r#"{"version":1,"positions":[7]}"#));
    rig.start("tetris/practice");
    rig.expect(r#"The saved positions were damaged ("positions[0]" is not valid)"#);
    rig.storage.is_full.set(true);
    rig.tap("Space");
    rig.expect("This game is not being saved: storage is full.");
    rig.tap("KeyU");
    assert_eq!(stack(&rig), [""; 0]);
}

#[test]
fn a_position_stored_by_version_1_opens() {
    let stored = include_str!("../../tests/fixtures/positions-v1.json");
    let mut rig = Rig::with(MemoryStorage::holding("positions", stored));
    rig.start("tetris/practice");
    assert_eq!((stack(&rig), falling(&rig)), (vec![".........I".to_owned(); 2], 'T'));
}
