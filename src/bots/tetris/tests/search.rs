//! The search, its model of the rules, and the judge.

use super::{game_on, kinds};
use crate::bots::tetris::board::Board;
use crate::bots::tetris::rival::Rival;
use crate::bots::tetris::state::{State, Yield};
use crate::bots::tetris::{
    Aim, Choice, Judge, Placement, Question, Search, Situation, Verdict, openers, place, slots,
};
use crate::bots::thinking::decide;
use crate::rules::random::{Random, Seed};
use crate::rules::tetris::{Button, Event, Field, Game, Kind, Mode, Rule, Rules, Setup, Spin};
use crate::rules::versus::Contender;
use fearless_simd::{Level, dispatch};

const AIMS: [Aim; 4] = [Aim::Attack, Aim::Survival, Aim::Speed, Aim::Score];
const DOUBLE_SLOT: [&str; 3] = ["XXXX......", "XXX...XXXX", "XXXX.XXXXX"];

fn searched(game: &Game, aim: Aim, nodes: u32) -> Search {
    let mut search = Search::new(&Situation::of(game), aim.values());
    search.think(nodes);
    search
}

fn play(mode: Mode, aim: Aim, pieces: u32) -> Game {
    let mut game = Game::new(Setup::new(mode, Seed(3)));
    while game.piece().is_some() && game.figures().pieces < pieces {
        let best = searched(&game, aim, 1500).best().unwrap();
        assert!(place(&mut game, best), "{best:?} on {:#?}", game.field().to_rows());
    }
    assert!(!game.has_lost(), "{aim:?} in {mode:?}");
    game
}

fn verdict(game: &Game, played: Placement) -> Verdict {
    decide::<Judge>((Situation::of(game), Aim::Attack, played))
}

fn chosen(situation: Situation) -> Placement {
    decide::<Choice>(Question { situation, aim: Aim::Attack, nodes: 5000 })[0]
}

fn locked(situation: &Situation, placement: Placement) -> (State, Yield) {
    let (mut state, queue) = situation.root();
    let made = dispatch!(Level::new(), simd => state.lock(simd, placement.into(), queue[0], &situation.conditions));
    (state, made)
}

#[test]
fn a_lock_does_to_a_state_what_it_does_to_a_game_by_any_rules() {
    let usual = Rules::of(Mode::Computer);
    for rules in
        [usual, usual.in_family(Rules::LEAGUE), usual.with(Rule::Combos, 0).with(Rule::Single, 3)]
    {
        let (mut random, mut attacks) = (Random::new(Seed(1)), 0);
        let mut game = Game::new(Setup { rules, ..Setup::new(Mode::Computer, Seed(2)) });
        game.set_gravity(false);
        for _ in 0..400 {
            if random.below(12) == 0 {
                game.tray_mut().gather(1 + random.below(4));
                game.tray_mut().release();
                (0..40).for_each(|_| game.tick());
            }
            let (best, sent) =
                (searched(&game, Aim::Attack, 1000).best().unwrap(), game.figures().attack);
            let (state, made) = locked(&Situation::of(&game), best);
            assert!(place(&mut game, best));
            assert_eq!(made.attack as u32, game.figures().attack - sent);
            let mut rose = 0;
            for event in game.take_events() {
                match event {
                    Event::Rose(rows) => rose = rows,
                    Event::Cleared(clear) if !clear.rows.is_empty() => {
                        assert_eq!(made.points as u64, clear.points)
                    }
                    _ => {}
                }
            }
            assert_eq!(
                (u32::from(state.risen), u32::from(state.incoming)),
                (rose, game.incoming())
            );
            if rose == 0 {
                assert_eq!(State { sent: 0, ..state }, Situation::of(&game).root().0);
            }
            attacks += u32::from(made.attack > 0);
        }
        assert!(attacks > 40);
    }
}

#[test]
fn it_plays_for_the_attack_table_that_it_is_given() {
    let singles = |rows| {
        let rules = Rules::of(Mode::Custom).with(Rule::Single, rows);
        let mut game = Game::new(Setup { rules, ..Setup::new(Mode::Custom, Seed(3)) });
        for _ in 0..100 {
            let best = searched(&game, Aim::Attack, 1500).best().unwrap();
            assert!(place(&mut game, best));
        }
        let is_single = |event: &Event| matches!(event, Event::Cleared(it) if it.rows.len() == 1 && it.spin == Spin::None);
        game.take_events().into_iter().filter(is_single).count()
    };
    assert!(singles(6) > 25 && singles(0) < 20);
}

#[test]
fn it_takes_a_perfect_clear_that_is_many_pieces_away() {
    let mut game = game_on(&["XXX.....XX", "XXX....XXX", "XXX...XXXX", "XXX....XXX"], "ITSZOJ");
    for _ in 0..4 {
        let best = searched(&game, Aim::Attack, 1600).best().unwrap();
        assert!(place(&mut game, best));
    }
    assert_eq!(game.field().height(), 0);
}

#[test]
fn its_opener_often_ends_in_a_perfect_clear() {
    let clears = |&seed: &u64| {
        let mut game = Game::new(Setup::new(Mode::Computer, Seed(seed)));

        (0..10).any(|_| {
            let best = chosen(Situation::of(&game));
            assert!(place(&mut game, best));
            game.field().height() == 0
        })
    };
    assert!((0..30).filter(clears).count() >= 15);
    let mut game = game_on(&["LLL.......", "LOO.......", "JOO.......", "JJJ......."], "IZTSO");
    for _ in 0..3 {
        let next = openers::next(&Situation::of(&game)).unwrap();
        assert!(place(&mut game, next));
    }
    assert_eq!(game.field().to_rows(), ["LLL.....SS", "LOO....SST", "JOO...ZZTT", "JJJ....ZZT"]);
}

#[test]
fn it_hits_a_rival_who_is_short_of_room_sooner_than_one_who_is_not() {
    let rival = |rows: &[&str]| Rival::of(&game_on(rows, "O"));
    let (buried, easy) = (rival(&["XXXX.XXXX."; 16]), rival(&[]));
    assert_eq!([buried.room, easy.room, rival(&["XXXXXXXXX."; 4]).menace], [4, 20, 4]);
    let sent_soon = |rival| {
        let attack_of = |seed| {
            let mut game = Game::on_field(
                Setup::new(Mode::Computer, Seed(seed)),
                Field::from_rows(&["XXXXXXX..."; 7]).unwrap(),
            );
            for _ in 0..7 {
                let best = chosen(Situation { rival: Some(rival), ..Situation::of(&game) });
                assert!(place(&mut game, best));
            }
            game.figures().attack
        };
        (0..20).map(attack_of).sum::<u32>()
    };
    assert!(sent_soon(buried) > sent_soon(easy));
}

#[test]
fn each_aim_does_best_at_its_own_game() {
    let [attack, survival, speed, score] = AIMS.map(|aim| play(Mode::Computer, aim, 300));
    assert!(attack.figures().attack > 200 && survival.figures().attack < 150);
    assert!(score.score() > 2 * speed.score());
    assert!(play(Mode::Sprint, Aim::Speed, 200).figures().pieces < 110);
    assert!(play(Mode::Dig, Aim::Speed, 200).figures().pieces < 45);
}

#[test]
fn it_plays_with_no_hold_and_no_spins() {
    assert!(play(Mode::Classic, Aim::Score, 300).lines() > 100);
}

#[test]
fn it_takes_a_spin_double_out_of_hold() {
    let mut game = game_on(&DOUBLE_SLOT, "OTOOOO");
    game.tray_mut().gather(16);
    let best = searched(&game, Aim::Attack, 3000).best().unwrap();
    assert_eq!((best.piece.kind(), best.spin), (Kind::T, Spin::Full));
    assert!(place(&mut game, best));
    assert_eq!(game.figures().attack, 4);
}

#[test]
fn a_piece_that_came_out_of_hold_must_be_played() {
    let mut game = game_on(&DOUBLE_SLOT, "TOOOOOO");
    game.press(Button::Hold);
    let placements = Search::glance(&Situation::of(&game), Aim::Attack.values());
    assert!(placements.len() >= 9 && placements.iter().all(|it| it.piece.kind() == Kind::O));
}

#[test]
fn a_piece_with_no_room_to_step_down_still_has_its_placements() {
    let game = game_on(&["....X....."; 20], "OO");
    let placements = Search::glance(&Situation::of(&game), Aim::Survival.values());
    assert_eq!(placements.len(), 9);
    assert!(placements.iter().all(|&placement| place(&mut game.clone(), placement)));
}

#[test]
fn the_size_of_the_slices_makes_no_difference() {
    let game = play(Mode::Computer, Aim::Attack, 20);
    let (whole, mut sliced) = (searched(&game, Aim::Attack, 5000), searched(&game, Aim::Attack, 0));
    while sliced.nodes() < whole.nodes() {
        sliced.think(1);
    }
    assert_eq!((whole.best(), whole.worth()), (sliced.best(), sliced.worth()));
}

#[test]
fn a_search_with_little_to_look_at_finishes() {
    let situation = Situation { queue: kinds("IO"), ..Situation::default() };
    let mut search = Search::new(&situation, Aim::Speed.values());
    assert!(!search.think(u32::MAX) && search.nodes() < 300);
    assert!(search.best().is_some());
    assert!(!Search::new(&Situation::default(), Aim::Speed.values()).think(100));
}

#[test]
fn every_slot_that_it_sees_takes_a_spin() {
    let double = DOUBLE_SLOT.as_slice();
    let triple = ["XX........", "X.........", "X.XXXXXXXX", "X..XXXXXXX", "X.XXXXXXXX"].as_slice();
    for (rows, lines) in [(double, 2), (triple, 3)] {
        let mirrored = Vec::from_iter(rows.iter().map(|row| String::from_iter(row.chars().rev())));
        for rows in [rows, &Vec::from_iter(mirrored.iter().map(String::as_str))] {
            let mut game = game_on(rows, "T");
            let board = Board::from(game.field());
            assert!(place(&mut game, slots::find(&board, 0x3ff).unwrap().into()));
            assert_eq!(game.figures().attack, 2 * lines);
        }
    }
    let no_roof = Board::from(&Field::from_rows(&double[1..]).unwrap());
    assert_eq!(slots::find(&no_roof, 0x3ff), None);
}

#[test]
fn the_judge_faults_a_blunder_and_not_the_best() {
    let mut game = game_on(&DOUBLE_SLOT, "TIOLJS");
    game.tray_mut().gather(14);
    let worst = *Search::glance(&Situation::of(&game), Aim::Attack.values()).last().unwrap();
    let faulted = verdict(&game, worst);
    assert!(faulted.loss > 200 && faulted.line[0] != worst, "{faulted:?}");
    let cleared = verdict(&game, faulted.line[0]);
    assert_eq!((cleared.loss, cleared.line[0]), (0, faulted.line[0]));
}
