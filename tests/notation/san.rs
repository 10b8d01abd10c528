use quadcade::formats::{NotationError, fen, san};

use crate::assert_refused;

const BUSY: &str = "2r5/1P6/6k1/4Pp2/2p5/1P6/3P4/RN2KB1R w K f6";
const QUEENS: &str = "8/7k/8/8/8/Q7/8/Q1Q1K3 w";

fn tidied(start: &str, text: &str) -> Result<String, NotationError> {
    let position = fen::read(start).unwrap();
    san::read(&position, text).map(|m| san::write(&position, m))
}

#[test]
fn every_spelling_reads_as_the_standard_one() {
    let castle = "4k3/8/8/8/8/8/8/R3K2R w KQ";
    for (start, standard, spellings) in [
        (BUSY, "Nc3", "Nc3!? nc3 NC3 Nbc3 N1c3 Nb1-c3 b1c3 B1C3 b1–c3 ♘c3 ♞c3 ♘\u{fe0e}c3"),
        (BUSY, "d4", "d4 D4 Pd4 d2d4 d2-d4 ♙d4"),
        (BUSY, "bxc4", "bxc4 bc4 b3xc4 b:c4 b×c4"),
        (BUSY, "Bxc4", "Bxc4 Bc4 BXC4 f1c4"),
        (BUSY, "Bd3", "bd3"),
        (BUSY, "exf6", "exf6 exf6e.p. exf6ep ef6 e5f6"),
        (BUSY, "b8=Q", "b8=Q b8Q b8q b8(Q) b8/Q b7b8q b8=♕"),
        (BUSY, "bxc8=B", "bxc8B b7c8b"),
        (castle, "O-O", "O-O 0-0 o-o OO O–O e1g1 e1h1 Ke1-g1"),
        (castle, "O-O-O", "0-0-0+ e1c1 e1a1"),
        (QUEENS, "Qa1b2", "a1b2"),
        (QUEENS, "Q3b2", "a3b2"),
        (QUEENS, "Qcb2", "c1b2"),
    ] {
        for text in spellings.split(' ') {
            assert_eq!(tidied(start, text).as_deref(), Ok(standard), "{text}");
        }
    }
}

#[test]
fn a_doubtful_move_is_refused_rather_than_guessed() {
    for (start, text, cause) in [
        (QUEENS, "Qab2", "\"Qab2\" is ambiguous"),
        (BUSY, "b8", "needs a piece to promote to"),
        (BUSY, "b8=K", "not a legal move"),
        (BUSY, "d4=Q", "not a legal move"),
        (BUSY, "f6", "not a legal move"),
        (BUSY, "O-O", "not a legal move"),
        (BUSY, "Bb4", "not a legal move"),
        (BUSY, "bb4", "not a legal move"),
        ("7k/8/8/8/2p5/8/8/4KB2 w", "bxc4", "not a legal move"),
        ("7k/8/8/8/2p5/1P6/8/4K3 w", "Bxc4", "not a legal move"),
        (BUSY, "Sc3", "not a move"),
        (BUSY, "Сd3", "not a move"),
        (BUSY, "d9", "not a move"),
        (BUSY, "", "not a move"),
        (BUSY, "--", "not a legal move"),
    ] {
        assert_refused(tidied(start, text), cause);
    }
}
