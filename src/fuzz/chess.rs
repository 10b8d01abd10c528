use super::reader::{BUSY_FEN, Reader, refusal, texts};
use crate::formats::chess_text::ChessText;
use crate::formats::pgn::{Record, Step, Tree};
use crate::formats::{fen, pgn, san};
use crate::platform::decode;

pub const FEN: Reader = Reader {
    name: "fen",
    samples: || {
        texts(&[BUSY_FEN, "8/8/8/8/8/5k2/7p/7K w - -", "4k3/8/8/8/8/8/8/R3K2R w KQ - 99 9"])
    },
    read: read_fen,
};
pub const PGN: Reader = Reader { name: "pgn", samples: games, read: read_pgn };

fn read_fen(bytes: &[u8]) -> Result<(), String> {
    let position = fen::read(&decode(bytes)).map_err(refusal)?;
    for &m in position.legal_moves().iter() {
        let next = position.play(m);
        assert_eq!(fen::read(&fen::write(&next)), Ok(next), "after {m}");
        assert_eq!(san::read(&position, &san::write(&position, m)), Ok(m));
    }
    Ok(())
}

fn games() -> Vec<Vec<u8>> {
    texts(&[
        &format!(
            "[Event \"a\\\"\"]\n[FEN \"{BUSY_FEN}\"]\n\
             12... dxe3e.p. {{é}} (12... b2xa1=Q $2) 13. b8(Q)+ 1-0\n1. e4 *"
        ),
        "% note\n1. e4 e5 2. Nf3!? Nc6 ; aside\n3. Bc4 Bc5 4. 0-0 Nf6 1/2-1/2",
        "{start} 1. e4 $1 {[%clk 0:04:57] best} ({or} 1. d4!? d5 (1... f5 ; a } b\n2. g3 +/=) (see p. 4)\
         2. c4 Ke3 {no}) (1. c4 (1. b3) e5) {then} 1... e5 [%eval 0.2] 2. Nf3 N * {end}",
        "[White \"A\"]\r\n[Result \"0-1\"]\r\n\r\n1.f3 e5 2.g4 Qh4# 0-1\r\n",
    ])
}

fn read_pgn(bytes: &[u8]) -> Result<(), String> {
    let text = decode(bytes);
    let records = match ChessText::read(&text).map_err(refusal)? {
        ChessText::One(record) => vec![*record],
        ChessText::Many(games) => {
            let records = games.iter().map(|game| pgn::read_listed(&text, game));
            records.collect::<Result<_, _>>().map_err(refusal)?
        }
    };
    for record in records {
        let again = pgn::read(&pgn::write(&record)).unwrap();
        assert_eq!(
            (again.game.start(), again.game.moves()),
            (record.game.start(), record.game.moves())
        );
        assert_eq!(annotations(&again), annotations(&record));
    }
    Ok(())
}

/// Each move with its note, and the brackets, whatever numbers the nodes have.
fn annotations(Record { tree, game, .. }: &Record) -> Vec<String> {
    let said = |node| format!("{} {:?}", tree.move_at(node), tree.note(node));
    let steps = tree.steps(*game.start()).into_iter().map(|step| match step {
        Step::Move(node, _) => said(node),
        Step::Open => "(".to_owned(),
        Step::Close => ")".to_owned(),
    });
    steps.chain([said(Tree::ROOT)]).collect()
}
