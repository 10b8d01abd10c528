use quadcade::formats::link::{ChessLink, Link, chess_link};
use quadcade::formats::pgn;
use quadcade::rules::chess::{Mode, Side};
use quadcade::rules::tictactoe;

use crate::assert_refused;

#[track_caller]
pub fn chess(link: &str) -> ChessLink {
    match link.parse() {
        Ok(Link::Chess(start)) => start,
        other => panic!("{link}: {other:?}"),
    }
}

#[test]
fn options_are_read() {
    assert_eq!(chess("chess"), ChessLink::new(Mode::Computer));
    let start = chess("chess/computer?level=8&side=Black&clock=180");
    assert_eq!((start.level, start.side, start.clock), (8, Side::Black, 180));
    let Ok(Link::TicTacToe(start)) = "tictactoe/two-players?level=3".parse() else { panic!() };
    assert_eq!((start.mode, start.level), (tictactoe::Mode::TwoPlayers, 3));
}

#[test]
fn moves_are_read_however_they_are_parted() {
    for moves in [
        "f3,e5,g4,Qh4#",
        "f3 e5 g4 Qh4%23",
        "1.+f3+e5+2.+g4+Qh4",
        "f2f3_e7e5_g2g4_d8h4",
        "f2f3-e7e5-g2g4-d8h4",
        "f2f3e7e5g2g4d8h4",
        "f2-f3;e5|g4/Qh4",
    ] {
        for page in ["", "https://example.org/#"] {
            let game = chess(&format!("{page}chess/two-players?moves={moves}")).game.unwrap();
            assert_eq!(pgn::movetext(&game), "1. f3 e5 2. g4 Qh4# 0-1", "{moves}");
        }
    }
}

#[test]
fn a_link_carries_the_start_the_moves_and_a_declared_result() {
    let game = pgn::read("7k/P7/8/8/8/8/8/4K3 w\na8Q Kh7 1/2-1/2").unwrap().game;
    let link = "chess/two-players?fen=7k/P7/8/8/8/8/8/4K3+w+-+-+0+1&moves=a7a8q.h8h7.1/2-1/2";
    assert_eq!(chess_link(&game), link);
    assert_eq!(*chess(link).game.unwrap(), game);
}

#[test]
fn a_bad_link_names_its_cause() {
    for (link, cause) in [
        ("chess?level=9", "from 1 to 8"),
        ("chess?clock=181", "from 0 to 180"),
        ("chess?side=red", "no side \"red\""),
        ("chess?seed=1", "no option \"seed\""),
        ("chess?fen=8/8/8/8/8/8/8/8", "in the FEN, White has no king"),
        ("chess?moves=e4,e5,Ke3", "at White's move 2, \"Ke3\" is not a legal move"),
        ("tictactoe?level=4", "from 1 to 3"),
    ] {
        assert_refused(link.parse::<Link>(), cause);
    }
}
