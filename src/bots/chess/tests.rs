use super::judge::Judge;
use super::*;
use crate::bots::thinking::decide;
use crate::formats::fen;
use crate::rules::chess::{Game, Move, Position, Side};
use crate::rules::random::Seed;

const MIDDLE_GAME: &str = "r2q1rk1/pp2bppp/2n1pn2/3p4/3P1B2/2NB1P2/PPQ2P1P/2KR2R1 w - - 0 13";

fn evaluate(position: &Position) -> i32 {
    Judge::new().evaluate(position)
}

fn find(position: &Position, text: &str) -> Move {
    *position.legal_moves().iter().find(|legal| legal.to_string() == text).unwrap()
}

fn game(start: &str, moves: &str) -> Game {
    let mut game = Game::new(fen::read(start).unwrap());
    for text in moves.split_whitespace() {
        game.play(find(game.position(), text));
    }
    game
}

fn search(game: &Game, nodes: u64) -> Search {
    Search::new(game.start(), game.moves(), Limits { nodes, ..Limits::default() }, Memory::new(256))
}

fn analyse(game: &Game) -> Report {
    let mut search = search(game, 30_000);
    assert!(search.run(u64::MAX));
    search.report()
}

fn choose(game: &Game, level: u32, seed: u64) -> Option<Move> {
    decide::<Search>(Question::new(game, level, Seed(seed)))
}

/// `levels` are White's and Black's.
fn winner(mut game: Game, levels: [u32; 2], seed: u64) -> Option<Side> {
    loop {
        if let Some(ending) = game.ending() {
            return ending.winner();
        }
        let level = levels[game.position().side_to_move() as usize];
        game.play(choose(&game, level, seed).unwrap());
    }
}

#[test]
fn finds_mates_in_two_and_three() {
    for (start, moves, first) in [
        ("r1r3k1/5ppp/8/8/8/8/4RPPP/4R1K1 b - - 0 1", None, None),
        ("2r3k1/5ppp/8/8/8/8/4QPPP/4R1K1 w - - 0 1", Some(2), Some("e2e8")),
        ("k7/8/2K5/8/8/8/8/7R w - - 0 1", Some(2), None),
        ("1r4k1/5Npp/8/3Q4/8/8/8/7K w - - 0 1", Some(3), Some("f7h6")),
    ] {
        let report = analyse(&game(start, ""));
        assert_eq!(mate_in(report.score), moves, "{start}");
        assert!(first.is_none_or(|first| report.line[0].to_string() == first), "{start}");
    }
}

#[test]
fn slices_are_small_and_change_nothing() {
    let game = game(MIDDLE_GAME, "");
    let (mut whole, mut sliced) = (search(&game, 20_000), search(&game, 20_000));
    whole.run(u64::MAX);
    let mut slices = 1;
    while !sliced.run(7) {
        slices += 1;
    }
    assert!(slices > 1000);
    assert_eq!((sliced.report(), sliced.nodes()), (whole.report(), whole.nodes()));
}

#[test]
fn a_board_full_of_captures_does_not_stretch_a_slice() {
    let queens = "kr6/nb6/1qQqQqQ1/1QqQqQq1/1qQqQ3/8/6BN/6RK w - - 0 1";
    let mut search = search(&game(queens, ""), 20_000);
    let mut before = 0;
    while !search.run(100) {
        assert!(search.nodes() - before < 600);
        before = search.nodes();
    }
}

#[test]
fn avoids_a_repetition_when_ahead() {
    // The pawns are locked, so whatever is played can be taken back.
    let start = "6k1/5p2/5Pp1/6Pp/7P/8/8/R5K1 w - - 0 1";
    let favourite = analyse(&game(start, "")).line[0];
    // The same position, reached from the one that the favourite move would bring back.
    let mut game = game(start, "");
    game.play(favourite);
    let mut again = Game::new(*game.position());
    for text in
        ["g8h7".to_owned(), format!("{}{}", favourite.to(), favourite.from()), "h7g8".into()]
    {
        again.play(find(again.position(), &text));
    }
    let report = analyse(&again);
    assert!(report.line[0] != favourite && report.score > 300);
}

#[test]
fn takes_a_repetition_when_behind() {
    let report = analyse(&game("1q4k1/8/8/8/8/8/8/6NK w - - 0 1", "g1f3 b8a8 h1g2 a8b8 g2h1 b8a8"));
    assert_eq!((report.line[0].to_string().as_str(), report.score), ("h1g2", 0));
}

#[test]
fn minds_the_fifty_move_rule() {
    let pawn_move = analyse(&game("7k/8/8/8/8/8/P7/KR6 w - - 99 90", "")).line[0];
    assert_eq!(pawn_move.from().to_string(), "a2");
    assert_eq!(mate_in(analyse(&game("7k/8/6K1/8/8/8/8/R7 w - - 99 90", "")).score), Some(1));
}

#[test]
fn mates_with_a_queen_or_a_rook() {
    let queen = game("8/8/8/4k3/8/8/8/KQ6 w - - 0 1", "");
    assert_eq!(winner(queen, [4, 5], 1), Some(Side::White));
    let rook = game("kr6/8/8/8/4K3/8/8/8 b - - 0 1", "");
    assert_eq!(winner(rook, [5, 5], 1), Some(Side::Black));
}

#[test]
fn has_no_move_only_when_there_is_none() {
    assert_eq!(choose(&game("7k/5Q2/6K1/8/8/8/8/8 b - - 0 1", ""), 8, 1), None);
    let only_a_capture = game("7k/6Q1/8/8/8/8/8/K7 b - - 0 1", "");
    assert!((0..20).all(|seed| choose(&only_a_capture, 1, seed).is_some()));
}

#[test]
fn a_seed_fixes_the_move_and_seeds_vary_the_opening() {
    let start = Game::new(Position::start());
    for level in 1..=4 {
        let choices = || (0..20).map(|seed| choose(&start, level, seed).unwrap().to_string());
        assert!(choices().eq(choices()));
        assert!(choices().collect::<std::collections::HashSet<_>>().len() >= 3, "level {level}");
    }
}

#[test]
fn only_low_levels_overlook_a_threat_to_the_queen() {
    let game = game(&fen::write(&Position::start()), "d2d4 d7d5 e2e3 g8f6 a2a3 c8g4");
    let lapses = |level| {
        let loses_queen = |&seed: &u64| {
            let next = game.position().play(choose(&game, level, seed).unwrap());
            next.legal_moves().iter().any(|&reply| wins_at_least(&next, reply, 500))
        };
        (0..40).filter(loses_queen).count()
    };
    assert!((4..36).contains(&lapses(1)));
    assert_eq!(lapses(7), 0);
}

#[test]
fn a_higher_level_wins() {
    for seed in 0..3 {
        assert_eq!(winner(Game::new(Position::start()), [1, 4], seed), Some(Side::Black));
    }
}

#[test]
fn the_evaluation_is_the_same_for_either_colour() {
    for text in [MIDDLE_GAME, "8/1p3k2/p5p1/P1PN3p/7P/4b1P1/6K1/8 w - - 0 1"] {
        let swap = |c: char| if c.is_alphabetic() { (c as u8 ^ 32) as char } else { c };
        let ranks: Vec<_> = text.split(' ').next().unwrap().rsplit('/').collect();
        let mirrored = ranks.join("/").chars().map(swap).collect::<String>() + " b - - 0 1";
        assert_eq!(evaluate(&fen::read(text).unwrap()), evaluate(&fen::read(&mirrored).unwrap()));
    }
}

#[test]
fn a_rooks_pawn_needs_the_bishop_of_its_corner() {
    let score = |text| evaluate(&fen::read(text).unwrap());
    assert_eq!(score("7k/8/8/7P/6K1/8/4B3/8 w - - 0 1"), 0);
    assert!(score("7k/8/8/7P/6K1/8/3B4/8 w - - 0 1") > 200);
}

#[test]
fn updated_sums_give_the_same_evaluation_as_fresh_ones() {
    // It has castling, en passant, promotions, and kings that cross the middle.
    let start = fen::read("r3k2r/1P3ppp/2n5/3pP3/8/2N5/5Pp1/R3K2R w KQkq d6 0 13").unwrap();
    let mut judge = Judge::new();
    for next in start.legal_moves().iter().map(|&chosen| start.play(chosen)) {
        for last in next.legal_moves().iter().map(|&chosen| next.play(chosen)) {
            assert_eq!(judge.evaluate(&last), evaluate(&last));
        }
    }
}

#[test]
fn an_exchange_counts_the_pieces_behind() {
    for (start, capture, won) in [
        ("3r2k1/8/8/3p4/8/8/3R4/3R2K1 w - - 0 1", "d2d5", 100),
        ("3r2k1/3r4/8/3p4/8/8/3R4/3R2K1 w - - 0 1", "d2d5", -420),
        ("6k1/8/4p3/3n4/8/2N5/8/6K1 w - - 0 1", "c3d5", 0),
    ] {
        let position = fen::read(start).unwrap();
        let wins = |threshold| wins_at_least(&position, find(&position, capture), threshold);
        assert!(wins(won) && !wins(won + 1), "{start}");
    }
}

#[test]
fn the_book_varies_the_opening_and_ends_sooner_for_a_lower_level() {
    let start = Game::new(Position::start());
    let firsts =
        std::collections::HashSet::<_>::from_iter((0..40).map(|seed| choose(&start, 8, seed)));
    assert!(firsts.len() >= 4);
    let spanish = game(&fen::write(&Position::start()), "e2e4 e7e5 g1f3 b8c6 f1b5 a7a6 b5a4 g8f6");
    let in_book = |level| book::choose(spanish.position(), level, Seed(1)).map(|m| m.to_string());
    assert_eq!([4, 5].map(in_book), [None, Some("e1g1".to_owned())]);
}

#[test]
fn a_level_minds_the_positions_that_the_game_has_had() {
    let game = game("1q4k1/8/8/8/8/8/8/6NK w - - 0 1", "g1f3 b8a8 h1g2 a8b8 g2h1 b8a8");
    assert_eq!(choose(&game, 7, 1).unwrap().to_string(), "h1g2");
}
