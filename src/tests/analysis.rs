//! The analysis board.

use super::chess::{click, place, rank, wait_for};
use crate::platform::{Input, PointerPhase};
use crate::rig::{Rig, down, up};
use crate::shell::Request;

pub const ANNOTATED: &str = "[White \"Ada\"]\n[Black \"Bo\"]\n\n1. e4 $1 { [%clk 0:04:57] Best by test } \
    (1. d4 d5 (1... f5) 2. c4) 1... e5 2. Nf3 1-0";

/// The moves of the game on screen as PGN has them, on one line.
pub fn movetext(rig: &mut Rig) -> String {
    rig.send([Input::Copy]);
    let Some(Request::Copy(text)) = rig.take_requests().pop() else { panic!("nothing was copied") };
    text.split_once("\n\n").unwrap().1.trim().replace('\n', " ")
}

fn open(link: &str) -> Rig {
    let mut rig = Rig::new();
    rig.send([Input::Link(link.to_owned())]);
    rig
}

fn annotated() -> Rig {
    let mut rig = open("chess/analysis");
    rig.send([Input::Paste(ANNOTATED.to_owned())]);
    rig
}

/// As a real keyboard does it: each key, and then its letter.
fn type_keys(rig: &mut Rig, text: &str) {
    for letter in text.chars() {
        let key = match letter {
            ' ' => "Space".to_owned(),
            '}' => "BracketRight".to_owned(),
            _ => format!("Key{}", letter.to_ascii_uppercase()),
        };
        rig.send(
            [down(&key)]
                .into_iter()
                .chain((letter != ' ').then_some(Input::Typed(letter)))
                .chain([up(&key)]),
        );
    }
}

#[test]
fn the_engine_gives_three_lines_for_whites_view_and_then_rests() {
    let mut rig = open("chess/analysis?fen=r5k1/5ppp/8/8/8/8/5PPP/6K1_b");
    wait_for(&mut rig, "Line 3: -");
    rig.expect("Line 1: #-1, 1...Ra1#. Line 2: -");
    let quick = rig.app.status();
    assert!((0..2000).any(|_| {
        rig.wait(16.0);
        !rig.app.is_moving()
    }));
    assert_ne!(rig.app.status(), quick);
    let with_engine = rig.picture().quads.len();
    rig.tap("KeyH");
    assert!(!rig.app.status().contains("Line 1") && rig.picture().quads.len() < with_engine);
    rig.tap("KeyH");
    wait_for(&mut rig, "Line 1");
    rig.click("1...Ra1#");
    rig.expect("Checkmate");
    assert!(rig.find("0-1").is_some());
}

#[test]
fn a_position_with_one_move_has_one_line() {
    let mut rig = open("chess/analysis?fen=k7/8/8/8/8/8/r7/7K_w");
    wait_for(&mut rig, "Line 1");
    rig.tap("Digit2");
    assert!(!rig.app.status().contains("Line 2") && rank(&rig, 1) == ".......K");
    rig.tap("Digit1");
    rig.expect("White played Kg1");
}

#[test]
fn variations_are_added_stepped_through_promoted_and_deleted() {
    let mut rig = open("chess/analysis?moves=e4,e5,Nf3");
    rig.tap("Comma Comma");
    click(&mut rig, "c7 c5 b1 c3");
    rig.expect("In a variation");
    assert_eq!(movetext(&mut rig), "1. e4 e5 (1... c5 2. Nc3) 2. Nf3 *");
    rig.tap("KeyV");
    rig.expect("Black played e5");
    rig.tap("Comma");
    click(&mut rig, "c7 c5");
    rig.tap("End KeyT");
    rig.click("Promote variation");
    assert_eq!(movetext(&mut rig), "1. e4 c5 (1... e5 2. Nf3) 2. Nc3 *");
    assert_eq!(rig.address, "chess/analysis?moves=e2e4.c7c5.b1c3");
    rig.click("1...e5");
    rig.tap("Delete");
    assert_eq!(movetext(&mut rig), "1. e4 c5 2. Nc3 *");
    rig.reload();
    rig.tap("KeyU KeyU KeyY");
    assert_eq!(movetext(&mut rig), "1. e4 c5 (1... e5 2. Nf3) 2. Nc3 *");
    rig.tap("Home Delete");
    rig.expect("Go to a move first");
}

#[test]
fn a_comment_is_typed_with_every_letter_and_outlives_a_reload_and_back() {
    let mut rig = annotated();
    rig.tap("Home Period");
    assert!(rig.find("Clock 04:57").is_some());
    type_keys(&mut rig, "n } my pawn");
    assert!(rig.app.context.settings().music.is_on);
    rig.reload();
    rig.expect("Comment. Best by test } my pawn.");
    rig.tap("Backspace");
    rig.go_back();
    rig.expect("Best by test } my paw. Black to move");
    rig.go_back();
    rig.start("games");
    rig.tap("Enter");
    assert_eq!(
        movetext(&mut rig),
        "1. e4 $1 ; [%clk 0:04:57] Best by test } my paw (1. d4 d5 (1... f5) 2. c4) 1... e5 2. Nf3 1-0"
    );
}

#[test]
fn a_finger_alone_comments_and_marks_on_a_small_phone() {
    let mut rig = open("chess/analysis?moves=e4");
    rig.resize(320, 568, 1.0);
    for label in ["Tools", "None", "Comment", "G", "o", "Caps", "H", "Done"] {
        let place = rig.find(label).unwrap_or_else(|| panic!("no {label}"));
        rig.touch((place.right(), place.y));
    }
    assert_eq!(movetext(&mut rig), "1. e4 $3 { GoH } *");
}

#[test]
fn too_long_a_comment_is_refused_and_what_was_typed_stays() {
    let mut rig = open("chess/analysis");
    type_keys(&mut rig, "nok");
    rig.send([Input::Paste("a".repeat(2000))]);
    rig.expect("2000 characters at most");
    rig.tap("Enter");
    assert_eq!(movetext(&mut rig), "{ ok } *");
}

#[test]
fn the_editor_refuses_an_impossible_position_and_loses_nothing() {
    let mut rig = open("chess/analysis?moves=e4");
    rig.tap("KeyB");
    rig.click("Clear");
    click(&mut rig, "a7");
    rig.click("Done");
    rig.expect("White has no king");
    rig.reload();
    rig.tap("Escape KeyB");
    assert_eq!(rank(&rig, 7), "P.......");
    type_keys(&mut rig, "K");
    rig.tap("ArrowRight");
    type_keys(&mut rig, "K");
    rig.tap("ArrowUp ArrowUp");
    type_keys(&mut rig, "k");
    rig.click("Black to move");
    rig.click("Done");
    assert_eq!(rig.address, "chess/analysis?fen=8/P7/5k2/8/5K2/8/8/8+w+-+-+0+1");
    rig.tap("KeyU");
    assert_eq!(movetext(&mut rig), "1. e4 *");
}

#[test]
fn the_editor_sets_castling_and_the_computer_plays_on_from_it() {
    let mut rig = open("chess/analysis");
    rig.tap("KeyB");
    rig.click("White O-O");
    click(&mut rig, "e2");
    for (from, to) in [(place(&rig, "b1"), place(&rig, "c3")), (place(&rig, "h7"), (0, 0))] {
        rig.point(PointerPhase::Down, from.0, from.1);
        rig.point(PointerPhase::Move, to.0, to.1);
        rig.point(PointerPhase::Up, to.0, to.1);
    }
    rig.click("Done");
    rig.tap("KeyT");
    rig.click("Play from here");
    assert_eq!(
        rig.address,
        "chess/computer?fen=rnbqkbnr/ppppppp1/8/8/8/2N5/PPPP1PPP/R1BQKBNR+w+Qkq+-+0+1"
    );
}

#[test]
fn two_tabs_keep_each_others_moves_and_the_address_leads_back() {
    let mut first = open("chess/analysis");
    click(&mut first, "e2 e4");
    let mut second = Rig::with(first.storage.clone());
    second.send([Input::Link(first.address.clone())]);
    second.tap("Comma");
    click(&mut second, "d2 d4");
    first.send([Input::Wheel(-100)]);
    first.tap("KeyF");
    click(&mut first, "d7 d5");
    assert_eq!(movetext(&mut first), "1. e4 (1. d4 d5) *");
    assert_eq!(first.unfinished(), 1);
}

#[test]
fn the_chess_page_leads_back_to_its_analysis() {
    let mut rig = Rig::new();
    rig.click("Chess");
    rig.click("Analysis");
    click(&mut rig, "e2 e4");
    rig.go_back();
    rig.start("chess/analysis");
    assert_eq!(rank(&rig, 4), "....P...");
}

#[test]
fn an_opened_game_keeps_its_annotations_through_a_reload_and_into_the_analysis() {
    let (mut rig, whole) = (Rig::new(), ANNOTATED.split_once("\n\n").unwrap().1);
    rig.send([Input::File(ANNOTATED.into())]);
    rig.reload();
    assert_eq!(movetext(&mut rig), whole);
    rig.tap("Comma");
    rig.click("Analyse");
    rig.expect("Chess Analysis. Black played e5");
    assert_eq!(movetext(&mut rig), whole);
    click(&mut rig, "f2 f4");
    rig.go_back();
    rig.click("Analyse");
    let varied = whole.replace("Nf3", "Nf3 (2. f4)");
    assert_eq!(movetext(&mut rig), varied);

    for (item, expected) in [("Copy FEN", "*"), ("Copy link", &varied), ("Save PGN", &varied)] {
        rig.tap("KeyT");
        rig.click("PGN, FEN");
        rig.click(item);
        let mut friend = Rig::new();
        friend.send([match rig.take_requests().pop().unwrap() {
            Request::CopyLink(link) => Input::Link(link),
            Request::Copy(text) | Request::Save { text, .. } => Input::File(text.into_bytes()),
            other => panic!("{other:?}"),
        }]);
        assert_eq!(movetext(&mut friend), expected, "{item}");
        assert_eq!(friend.app.board() == rig.app.board(), item == "Copy FEN");
    }
}

#[test]
fn a_game_against_the_computer_is_analysed_only_once_it_is_over() {
    let mut rig = open("chess/computer?side=black&moves=e4");
    rig.tap("KeyB Escape");
    assert!(rig.find("Analyse").is_none());
    rig.click("Black resigns");
    rig.confirm("Black resigns");
    rig.wait(1000.0);
    rig.tap("KeyB");
    rig.expect("Chess Analysis. White played e4");
    assert!(rig.find("1").unwrap().y < rig.find("8").unwrap().y);
}
