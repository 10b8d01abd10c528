use quadcade::rules::tictactoe::{Board, Mark, Outcome};

/// Adds every way to finish to the games won by X, won by O, and drawn.
fn enumerate(board: Board, games: &mut [u32; 3]) {
    match board.outcome() {
        Some(Outcome::Win { mark, line }) => {
            assert_eq!(line.map(|cell| board.cell(cell)), [Some(mark); 3]);
            games[usize::from(mark == Mark::O)] += 1;
        }
        Some(Outcome::Draw) => games[2] += 1,
        None => {}
    }
    for cell in 0..9 {
        let mut next = board;
        if next.play(cell) {
            enumerate(next, games);
        }
    }
}

#[test]
fn there_are_255_168_games() {
    for (first, expected) in
        [(Mark::X, [131_184, 77_904, 46_080]), (Mark::O, [77_904, 131_184, 46_080])]
    {
        let mut games = [0; 3];
        enumerate(Board::new(first), &mut games);
        assert_eq!(games, expected);
    }
}

#[test]
fn a_taken_cell_costs_no_turn() {
    let mut board = Board::new(Mark::O);
    assert!(board.play(4));
    assert!(!board.play(4) && !board.play(9) && !board.play(usize::MAX));
    assert_eq!((board.cell(4), board.to_move()), (Some(Mark::O), Mark::X));
}
