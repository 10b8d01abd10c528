use super::inbox::requests;
use super::request::Request;
use crate::bots::chess::{Limits, Memory, Search};
use crate::fuzz::reader::{BUSY_FEN, Reader, texts};
use crate::rules::chess::Position;

pub const READER: Reader = Reader { name: "uci", samples, read };

fn samples() -> Vec<Vec<u8>> {
    texts(&[
        "uci\nsetoption name Hash value 16\nucinewgame\nisready\nstop\nponderhit\nquit",
        "position startpos moves e2e4 e7e5\ngo wtime 900 btime -5 winc 10 binc 10 movestogo 3",
        &format!("position fen {BUSY_FEN} moves b2a1q\ngo depth 2 mate 1 searchmoves b7a8n e1g1"),
        "position fen 8/8/8/8/8/5k2/7p/7K w - - 99 200\ngo infinite nodes 50 movetime 1",
    ])
}

fn read(bytes: &[u8]) -> Result<(), String> {
    let (mut start, mut played, mut outcome) = (Position::start(), Vec::new(), Ok(()));
    // A line may ask for a search, so their number is held down.
    for request in requests(bytes).take(12) {
        match request {
            Request::Position(Ok((from, moves))) => (start, played) = (from, moves),
            Request::Refused(cause) => outcome = Err(cause),
            Request::Go(allowance) => {
                let position = played.iter().fold(start, |position, &m| position.play(m));
                allowance.deadlines(position.side_to_move(), 30);
                let limits = allowance.limits(&position);
                let limits = Limits { nodes: limits.nodes.min(100), ..limits };
                let mut search = Search::new(&start, &played, limits, Memory::new(16));
                search.run(u64::MAX);
                let (legal, best) = (position.legal_moves(), search.finish().0.line);
                assert!(best.first().map_or(legal.is_empty(), |best| legal.contains(best)));
            }
            _ => {}
        }
    }
    outcome
}
