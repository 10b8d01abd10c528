//! Seeded games written and read again, and seeded damage to what is read.

use quadcade::formats::link::{Link, chess_link};
use quadcade::formats::pgn::{self, Record};
use quadcade::formats::{fen, san};
use quadcade::rules::chess::{Ending, Game, Position, Side};
use quadcade::rules::random::{Random, Seed};

const BUSY: &str = "r3k2r/1P4p1/8/8/3pP3/8/1p6/RN2K1NR b KQkq e3 0 12";

#[test]
fn any_game_survives_export_and_a_link() {
    for seed in 0..60 {
        let mut random = Random::new(Seed(seed));
        let mut game = Game::new([Position::start(), fen::read(BUSY).unwrap()][seed as usize % 2]);
        while game.moves().len() <= 5 * seed as usize && game.ending().is_none() {
            let moves = game.position().legal_moves();
            game.play(moves[random.below(moves.len() as u32) as usize]);
        }
        match seed % 3 {
            0 => game.resign(Side::White),
            1 => game.agree_draw(),
            _ => {}
        }
        let text = pgn::write(&Record { tags: Vec::new(), game: game.clone() });
        assert!(text.lines().all(|line| line.len() < 80), "{text}");
        let again = pgn::read(&text).unwrap();
        assert_eq!(pgn::write(&again), text);
        assert_eq!(crate::links::chess(&chess_link(&game)).game.as_deref(), Some(&again.game));
        assert_eq!((again.game.start(), again.game.moves()), (game.start(), game.moves()));
        // Neither says that a player resigned or agreed: only the result.
        let ending = game.ending().map(|ending| match ending {
            Ending::Resignation { .. } | Ending::Agreement => {
                Ending::Recorded { winner: ending.winner() }
            }
            on_board => on_board,
        });
        assert_eq!(again.game.ending(), ending);
    }
}

/// Every damaged text must be read, or refused in one line, and some must go each way.
pub fn damage(sample: &str, read: impl Fn(&str) -> Result<(), String>) {
    let extras = Vec::from_iter("{}()[]\"\\;$%*.-/=+#&? \n\r\x00018abhKkpPQOxé½♞…\u{feff}".chars());
    let mut random = Random::new(Seed::from_text(sample));
    let mut refused = 0;
    for _ in 0..5000 {
        let mut letters = Vec::from_iter(sample.chars());
        for _ in 0..=random.below(3) {
            let [at, other] = [0; 2].map(|_| random.below(letters.len() as u32) as usize);
            let extra = extras[random.below(extras.len() as u32) as usize];
            match random.below(5) {
                0 => letters.insert(at, extra),
                1 => letters[at] = extra,
                2 => letters.swap(at, other),
                3 if at > 0 => _ = letters.remove(at),
                _ => letters.truncate(at + 1),
            }
        }
        if let Err(message) = read(&String::from_iter(letters)) {
            assert!(!message.contains(char::is_control), "{message:?}");
            refused += 1;
        }
    }
    assert!((1..5000).contains(&refused), "{refused} were refused");
}

#[test]
fn a_damaged_fen_is_refused_or_playable() {
    damage(BUSY, |text| {
        let position = fen::read(text).map_err(|error| error.to_string())?;
        for &m in position.legal_moves().iter() {
            let next = position.play(m);
            assert_eq!(fen::read(&fen::write(&next)), Ok(next), "{text} {m}");
        }
        Ok(())
    });
}

#[test]
fn a_damaged_move_is_refused_or_legal() {
    let position = fen::read(BUSY).unwrap();
    damage("b2xa1=Q+", |text| {
        let m = san::read(&position, text).map_err(|error| error.to_string())?;
        assert!(position.legal_moves().contains(&m), "{text}");
        Ok(())
    });
}

#[test]
fn a_damaged_file_is_refused_or_can_be_exported() {
    let sample = format!(
        "[Event \"a\\\"\"]\n[FEN \"{BUSY}\"]\n12... dxe3e.p. {{é}} (12... g5 $2) 13. b8(Q)+ 1-0\n1. e4 *"
    );
    damage(&sample, |text| {
        for summary in pgn::index(text).map_err(|error| error.to_string())? {
            let record = pgn::read(&text[summary.range]).map_err(|error| error.to_string())?;
            let again = pgn::read(&pgn::write(&record)).unwrap();
            assert_eq!(again.game.moves(), record.game.moves(), "{text}");
        }
        Ok(())
    });
}

#[test]
fn a_damaged_link_is_refused_or_can_be_passed_on() {
    damage(&format!("chess?side=black&fen={BUSY}&moves=b2a1qb7b8n,O-O%2B,1/2-1/2"), |text| {
        let link = text.parse::<Link>().map_err(|error| error.to_string())?;
        if let Link::Chess(start) = link
            && let Some(game) = start.game.filter(|game| !game.moves().is_empty())
        {
            assert_eq!(crate::links::chess(&chess_link(&game)).game, Some(game), "{text}");
        }
        Ok(())
    });
}
