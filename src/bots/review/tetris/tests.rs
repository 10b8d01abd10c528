use super::Placed;
use super::reasons::Comparison;
use crate::bots::jobs::Jobs;
use crate::bots::review::reason::Tetris as Reason;
use crate::bots::review::{self, Remark, Review, findings, turns};
use crate::bots::seat::Computer;
use crate::bots::tetris::{Aim, Placement, Search, Situation};
use crate::rules::play::{self, Action, Recording};
use crate::rules::tetris::{Field, Kind, Mode, Piece, Spin, Turn};
use crate::rules::{Button, Change};

/// The piece that the lower-case letters of `rows` show.
fn pictured(rows: &[&str], letter: char, spin: Spin) -> Placement {
    let cells = (0..)
        .zip(rows.iter().rev())
        .flat_map(|(y, row)| row.match_indices(letter).map(move |(x, _)| (x as i32, y)));
    let cells = Vec::from_iter(cells);
    let turned =
        std::iter::successors(Some(Piece::spawn(Kind::from_letter(letter).unwrap())), |it| {
            Some(it.turned(Turn::Clockwise))
        });
    let mut placed = turned
        .take(4)
        .map(|it| it.moved(cells[0].0 - it.cells()[0].0, cells[0].1 - it.cells()[0].1));
    Placement { piece: placed.find(|it| it.cells() == cells[..]).unwrap(), spin }
}

/// The `o` was played, and the piece called `better` was not.
fn reason(aim: Aim, better: char, rows: &[&str]) -> Option<Reason> {
    let stack = Vec::from_iter(rows.iter().map(|row| row.replace(char::is_lowercase, ".")));
    let field = Field::from_rows(&Vec::from_iter(stack.iter().map(String::as_str))).unwrap();
    let placement = pictured(rows, 'o', Spin::None);
    let better = pictured(rows, better, if better == 't' { Spin::Full } else { Spin::None });
    Comparison::new(&field, &Situation::default(), placement, better).fault(aim)
}

#[test]
fn each_fault_is_named_for_what_it_does() {
    let slot = [".......oo.", "XXXX...oo.", "XXXtttXXXX", "XXXXtXXXXX"];
    assert_eq!(reason(Aim::Attack, 't', &slot), Some(Reason::MissesSpinDouble));
    let well = ["........oo", "iiii....oo", "XXXXXXXXX.", "XXXXXXXXX.", "XXXXXXXXX."];
    assert_eq!(reason(Aim::Speed, 'i', &well), Some(Reason::BlocksWell));
    assert_eq!(
        reason(Aim::Speed, 'i', &["oo........", "oo........", "X...iiii.."]),
        Some(Reason::MakesHole)
    );
    assert_eq!(
        reason(Aim::Speed, 'i', &["oo........", "oo........", "XX........", "X.X.iiii.."]),
        Some(Reason::CoversHole)
    );
    assert_eq!(reason(Aim::Speed, 'i', &["oo........", "oo....iiii"]), None);
}

/// The start of a Sprint of the bot's, in which the piece numbered `blunder` goes where it looks worst.
fn reviewed(blunder: Option<u32>) -> Vec<Remark> {
    let setup = play::Setup::new(play::Mode::Tetris(Mode::Sprint), "7");
    let mut game = Recording::new(setup);

    while game.play().pieces() < 30 {
        let play::Game::Tetris(own) = &game.play().games()[0] else { unreachable!() };
        let mut player = Search::new(&Situation::of(own), Aim::Speed.values());
        player.think(5000);
        let placement = match Some(game.play().pieces()) == blunder {
            true => Search::glance(&Situation::of(own), Aim::Speed.values()).pop(),
            false => player.best(),
        };
        let buttons = crate::bots::tetris::buttons_to(own, placement.unwrap()).unwrap();
        for change in
            buttons.into_iter().flat_map(|button| [Change::Press(button), Change::Release(button)])
        {
            game.apply(Action::Change(0, change));
        }
    }
    Review::finished(turns(game.replay(), 0).iter().filter_map(Placed::of).collect()).remarks
}

#[test]
fn a_clean_game_has_no_faults_and_a_blunder_is_found() {
    let clean = reviewed(None);
    assert_eq!((clean.len(), clean.iter().filter(|it| it.is_fault()).count()), (30, 0));
    let first = findings(&reviewed(Some(12)), 0)[0];
    assert_eq!((first.index, first.kind), (12, review::Kind::Fault));
}

#[test]
fn every_placement_of_a_match_is_found_on_the_field_that_it_was_made_on() {
    let mut setup = play::Setup::new(play::Mode::Tetris(Mode::Computer), "7");
    setup.level = 4;
    let mut game = Recording::new(setup);
    while !game.play().is_over() {
        let mut computer = Computer::new(game.play(), 1);
        for tick in 0..100 {
            computer
                .act(game.play(), 1, &Jobs::answered_at_once())
                .into_iter()
                .for_each(|change| game.apply(Action::Change(1, change)));
            if tick == 0 {
                game.apply(Action::Change(0, Change::Press(Button::HardDrop)));
            }
            game.tick();
        }
    }
    let moves = Vec::from_iter(turns(game.replay(), 0).iter().filter_map(Placed::of));
    assert_eq!((moves.len() as u32, game.play().series().rounds), (game.play().pieces(), 2));
    assert!(moves.iter().all(|it| it.field.landing(it.placement.piece) == it.placement.piece
        && it.field.fits(it.placement.piece)));
    assert_eq!(moves.iter().filter(|it| it.field.height() == 0).count(), 2);
    assert_eq!(moves.iter().filter(|it| it.place.left == 0 && it.place.is_lost).count(), 2);
    let rivals = turns(game.replay(), 1);
    assert!(!rivals.is_empty() && rivals.iter().all(|it| it.place.seat == 1 && !it.place.is_lost));
}
