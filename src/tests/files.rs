//! Whatever one screen opens, every screen opens.

use crate::formats::fumen;
use crate::platform::Input;
use crate::rig::Rig;
use crate::shell::Request;

fn input(name: &str) -> Vec<u8> {
    std::fs::read(format!("{}/tests/fixtures/inputs/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

fn copied(rig: &mut Rig) -> String {
    rig.send([Input::Copy]);
    let Some(Request::Copy(text)) = rig.take_requests().pop() else { panic!("nothing was copied") };
    text
}

#[test]
fn every_kind_of_text_opens_on_every_screen_pasted_or_dropped() {
    let links = String::from_utf8(input("chess-links.txt")).unwrap();
    let mut texts = Vec::from_iter(links.lines().map(|link| (link.into(), "Chess Two players")));
    texts.extend([
        (input("position.epd"), "Chess Two players"),
        (input("null-move.pgn"), "Nxe5"),
        (input("names-utf8.pgn"), "Šimek, Jörg - Bob"),
        (input("names-windows-1252.pgn"), "Šimek, Jörg - Bob"),
        (input("fumen-v110.txt"), "Tetris Practice"),
        (input("puyop-on-menu.txt"), "Puyo Practice"),
        (input("puyo-nexus.txt"), "Puyo Practice"),
        ("BRG...\r\nBBRG..".into(), "Puyo Practice"),
        ("tetris/sprint".into(), "Tetris Sprint"),
        (include_bytes!("../../tests/fixtures/backup-v1.json").into(), "Imported"),
    ]);
    for screen in
        ["", "games", "tetris/practice", "puyo/practice", "tetris/marathon", "chess", "tictactoe"]
    {
        for (index, (bytes, opened)) in texts.iter().enumerate() {
            let mut rig = Rig::new();
            rig.send([Input::Link(screen.to_owned())]);
            let pasted =
                String::from_utf8(bytes.clone()).ok().filter(|_| (index + screen.len()) % 2 == 0);
            rig.send([pasted.map_or(Input::File(bytes.clone()), Input::Paste)]);
            rig.expect(opened);
        }
    }
}

#[test]
fn an_address_of_lichess_or_chess_com_opens_its_position() {
    let links = String::from_utf8(input("chess-links.txt")).unwrap();
    for (link, pieces) in links.lines().zip([3, 3, 3, 32]) {
        let mut rig = Rig::new();
        rig.send([Input::Paste(link.to_owned())]);
        assert_eq!(rig.app.board().matches(char::is_alphabetic).count(), pieces);
        assert_eq!(rig.app.status().contains("Nf3"), pieces == 32);
    }
}

#[test]
fn a_refusal_names_the_real_cause() {
    for (bytes, cause) in [
        (&b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR{["[..], "isn't text"),
        (b"{\"name\": [1, 2", "isn't a link or a file that Quadcade knows"),
        (b"[1,2]", "isn't a link or a file that Quadcade knows"),
        (b"https://lichess.org/q7ZvsdUF", "holds no moves or position"),
        (b"https://lichess.org/analysis/horde/8/8/8/8/8/8/8/8", "horde"),
        (b"v105@7eAA4G", "v105"),
        (b"BRG...\nBBRG.", "row 2"),
    ] {
        for screen in ["", "tetris/practice", "puyo/practice"] {
            let mut rig = Rig::playing(screen);
            rig.send([Input::File(bytes.to_vec())]);
            rig.expect(cause);
        }
    }
}

#[test]
fn a_list_of_games_has_each_result_and_date_on_a_phone_and_of_positions_each_position() {
    let mut rig = Rig::new();
    rig.resize(320, 568, 1.0);
    let game = "[White \"Nepomniachtchi, Ian\"]\n[Black \"Vachier-Lagrave, M\"]\n[Date \"2021.04.19\"]\n1. e4 0-1\n";
    rig.send([Input::Paste(game.repeat(10_000))]);
    rig.expect("of 10000");
    assert!(rig.find("0-1  2021.04.19").is_some());
    rig.send([Input::File(input("position.epd").repeat(3))]);
    rig.expect("of 3");
}

#[test]
fn an_undated_game_stays_undated_and_home_and_end_go_to_its_ends() {
    let mut rig = Rig::playing("");
    rig.send([Input::File(input("german.pgn"))]);
    let end = rig.app.board();
    assert!(copied(&mut rig).contains("[Date \"????.??.??\"]"));
    rig.tap("Home");
    assert_eq!(rig.app.board(), Rig::playing("chess").app.board());
    rig.tap("End");
    assert_eq!(rig.app.board(), end);
    assert!(copied(&mut Rig::playing("chess")).contains("[Date \"20"));
}

#[test]
fn the_chess_page_opens_a_file() {
    let mut rig = Rig::new();
    rig.click("Chess");
    rig.click("Open a file");
    assert_eq!(rig.take_requests(), [Request::OpenFile]);
}

#[test]
fn a_fumen_that_has_only_been_read_is_copied_whole() {
    let mut pages = vec![fumen::read("v115@bhzhPeAgH").unwrap().remove(0); 4];
    pages[0].comment = "Start here".to_owned();
    let mut rig = Rig::new();
    rig.send([Input::Paste(fumen::write(&pages))]);
    assert_eq!(fumen::read(&copied(&mut rig)), Ok(pages));
    rig.tap("Space");
    assert!(fumen::read(&copied(&mut rig)).unwrap()[0].comment.ends_with(";Start here"));
}

#[test]
fn a_queue_of_one_piece_is_shown_and_added_to_after_a_reload() {
    let mut rig = Rig::playing("tetris/practice");
    rig.tap("KeyB Digit2 KeyT Escape");
    rig.reload();
    rig.tap("KeyB Digit2");
    rig.expect("Queue T.");
    rig.tap("KeyI");
    rig.expect("Queue TI.");
}

#[test]
fn a_pasted_chain_fires_even_if_the_third_column_is_full() {
    let mut rig = Rig::playing("puyo/practice");
    rig.send([Input::Paste("..G...\n..B...\n".repeat(4) + &"..R...\n".repeat(4))]);
    rig.wait(3000.0);
    rig.expect("Playing");
    assert_eq!(rig.stack().matches(char::is_uppercase).count(), 8);
}
