use quadcade::formats::fen;

use crate::assert_refused;

#[test]
fn loose_forms_read_like_the_full_one() {
    for text in [
        "4k3/8/8/8/4P3/8/8/4K3",
        "\u{feff} \"4k3/8/8/8/4P3/8/8/4K3\u{a0}W  – –\"\r\n",
        "4k3/8/8/8/4P3/8/8/4K3_w_-_-_0_0",
        "4k3/8/8/8/1111P111/8/8/4K3+w+-+-+0+1",
    ] {
        assert_eq!(fen::write(&fen::read(text).unwrap()), "4k3/8/8/8/4P3/8/8/4K3 w - - 0 1");
    }
}

#[test]
fn an_en_passant_square_is_kept_only_if_the_capture_is_legal() {
    let again = |text| fen::write(&fen::read(text).unwrap());
    assert!(again("4k3/8/8/8/3pP3/8/8/4K3 b - e3").ends_with("b - e3 0 1"));
    assert!(again("3k4/8/8/8/3pP3/8/8/3RK3 b - e3").ends_with("b - - 0 1"));
}

#[test]
fn a_bad_or_impossible_fen_is_refused_with_its_reason() {
    for (text, cause) in [
        ("", "not a board of 8 ranks"),
        ("4k3/8/8/8/8/8/4K3", "not a board of 8 ranks"),
        ("4k4/8/8/8/8/8/8/4K3", "\"4k4\" is not a rank of 8 squares"),
        ("4k3/8/8/8/8/8/7é/4K3", "\"é\" is not a piece"),
        ("4k3/8/8/8/8/8/8/4K3 x", "\"x\" is not a side"),
        ("4k3/8/8/8/8/8/8/4K3 w HA", "\"HA\" is not castling rights"),
        ("4k3/8/8/8/8/8/8/4K3 w - e9", "\"e9\" is not an en passant square"),
        ("4k3/8/8/8/8/8/8/4K3 w - - -1", "\"-1\" is not a count"),
        ("4k3/8/8/8/8/8/8/4K3 w - - 0 65536", "\"65536\" is not a count"),
        ("4k3/8/8/8/8/8/8/4K3 w - - 0 1 e4", "\"e4\" follows the last field"),
        ("4k3/8/8/8/8/8/8/8", "White has no king"),
        ("k3k3/8/8/8/8/8/8/4K3", "Black has more than one king"),
        ("P3k3/8/8/8/8/8/8/4K3", "White has a pawn on the first or last rank"),
        ("4k3/8/8/8/8/8/PPPPPPPP/QQ2K3", "more than eight pawns and promoted pieces"),
        ("4k3/8/8/8/8/8/4R3/4K3 w", "Black is in check, but"),
        ("8/8/8/8/8/8/4k3/4K3 w", "Black is in check, but"),
        ("4k3/8/3N1N2/8/8/8/4R3/4K3 b", "more than two pieces"),
        (&"8/".repeat(600), "at most 1024 bytes"),
    ] {
        assert_refused(fen::read(text), cause);
    }
}
