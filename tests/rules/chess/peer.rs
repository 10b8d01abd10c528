//! Random games, played in step with cozy-chess.

use cozy_chess::util::{display_san_move, display_uci_move, parse_uci_move};
use cozy_chess::{Board, Move};
use quadcade::formats::{fen, san};
use quadcade::rules::chess::Position;
use quadcade::rules::random::{Random, Seed};

use super::{START, position};

const STARTS: [&str; 3] = [
    START,
    "r3k2r/pp1p1ppp/1b3n2/2P1P3/1p3p2/2N3B1/P1PP2PP/R3K2R w KQkq - 0 1",
    "7k/PPpppp2/8/K2P1P1r/R2p1p2/8/2PPP1pp/8 w - - 0 1",
];

fn sorted(moves: impl Iterator<Item = String>) -> Vec<String> {
    let mut moves = Vec::from_iter(moves);
    moves.sort();
    moves
}

fn compare(ours: &Position, theirs: &Board) {
    let (text, moves) = (fen::write(ours), ours.legal_moves());
    let mut their_moves: Vec<Move> = Vec::new();
    theirs.generate_moves(|set| {
        their_moves.extend(set);
        false
    });
    assert_eq!(
        sorted(moves.iter().map(|&m| format!("{m} {}", san::write(ours, m)))),
        sorted(their_moves.iter().map(|&m| {
            format!("{} {}", display_uci_move(theirs, m), display_san_move(theirs, m))
        })),
        "{text}"
    );
    assert_eq!(ours.perft(1), their_moves.len() as u64, "{text}");
    assert_eq!(ours.is_check(), !theirs.checkers().is_empty(), "{text}");
    // cozy-chess writes an en passant square even where no capture is legal; reading drops it.
    assert_eq!(fen::write(&position(&theirs.to_string())), text);
    // Equality takes in the hash, which is built afresh here and move by move there.
    assert_eq!(position(&text), *ours, "{text}");
    let loud = moves.iter().filter(|&&m| ours.captured_by(m).or(m.promotion()).is_some());
    assert_eq!(Vec::from_iter(loud.copied()), *ours.legal_captures(), "{text}");
}

#[test]
fn legal_moves_and_their_names_agree_with_cozy_chess() {
    let (mut castlings, mut en_passants, mut promotions) = (0, 0, 0);
    for (seed, start) in (0..240).zip(STARTS.iter().cycle()) {
        let mut random = Random::new(Seed(seed));
        let (mut ours, mut theirs) = (position(start), start.parse::<Board>().unwrap());
        // cozy-chess counts no further than the fifty-move rule.
        while ours.halfmove_clock() < 100 && ours.fullmove_number() < 80 {
            compare(&ours, &theirs);
            let moves = ours.legal_moves();
            let Some(&m) = moves.get(random.below(moves.len() as u32) as usize) else { break };
            assert_eq!(san::read(&ours, &san::write(&ours, m)), Ok(m));
            castlings += u32::from(m.is_castling());
            en_passants += u32::from(m.is_en_passant());
            promotions += u32::from(m.promotion().is_some());
            theirs.play(parse_uci_move(&theirs, &m.to_string()).unwrap());
            ours = ours.play(m);
        }
    }
    assert!(castlings.min(en_passants).min(promotions) >= 10, "the rare moves were reached");
}
