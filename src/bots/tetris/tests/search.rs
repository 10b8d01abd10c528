//! The search, its model of the rules, and the judge.

use super::{game_on, kinds};
use crate::bots::tetris::board::Board;
use crate::bots::tetris::{Aim, Judge, Placement, Search, Situation, Verdict, place, slots};
use crate::rules::random::{Random, Seed};
use crate::rules::tetris::{Button, Event, Field, Game, Kind, Mode, Setup, Spin};
use crate::rules::versus::Contender;

const AIMS: [Aim; 4] = [Aim::Attack, Aim::Survival, Aim::Speed, Aim::Score];
const DOUBLE_SLOT: [&str; 3] = ["XXXX......", "XXX...XXXX", "XXXX.XXXXX"];

fn searched(game: &Game, aim: Aim, nodes: u32) -> Search {
    let mut search = Search::new(&Situation::of(game), aim.values());
    search.think(nodes);
    search
}

fn play(mode: Mode, aim: Aim, pieces: u32) -> Game {
    let mut game = Game::new(Setup::new(mode, Seed(3)));
    let mut search = searched(&game, aim, 0);
    while game.piece().is_some() && game.figures().pieces < pieces {
        search.follow(&Situation::of(&game));
        search.think(1500);
        let best = search.best().unwrap();
        assert!(place(&mut game, best), "{best:?} on {:#?}", game.field().to_rows());
        search.play(best);
    }
    assert!(!game.has_lost(), "{aim:?} in {mode:?}");
    game
}

fn verdict(game: &Game, played: Placement, slice: u32) -> Verdict {
    let mut judge = Judge::new(&Situation::of(game), Aim::Attack, played);
    std::iter::repeat_with(|| judge.think(slice)).flatten().next().unwrap()
}

#[test]
fn a_lock_does_to_a_state_what_it_does_to_a_game() {
    let (mut random, mut attacks) = (Random::new(Seed(1)), 0);
    let mut game = Game::new(Setup::new(Mode::Computer, Seed(2)));
    for _ in 0..400 {
        if random.below(12) == 0 {
            game.tray_mut().gather(1 + random.below(4));
            game.tray_mut().release();
            (0..40).for_each(|_| game.tick());
        }
        let (before, sent) = (Situation::of(&game), game.figures().attack);
        let best = searched(&game, Aim::Attack, 1000).best().unwrap();
        let (mut state, queue) = before.root();
        let made = state.lock(best.into(), queue[0]);
        assert!(place(&mut game, best));

        assert_eq!(u32::from(made.attack), game.figures().attack - sent);
        let mut rose = 0;
        for event in game.take_events() {
            match event {
                Event::Rose(rows) => rose = rows,
                Event::Cleared(clear) if !clear.rows.is_empty() && !clear.perfect => {
                    assert_eq!(50 * u64::from(made.fifties), clear.points);
                }
                _ => {}
            }
        }
        assert_eq!((u32::from(state.risen), u32::from(state.incoming)), (rose, game.incoming()));
        if rose == 0 {
            assert_eq!(state, Situation::of(&game).root().0);
        }
        attacks += u32::from(made.attack > 0);
    }
    assert!(attacks > 40);
}

#[test]
fn without_combos_a_run_of_doubles_sends_a_row_each() {
    let attacks = |has_combos| {
        let mut game = game_on(&["XXXX..XXXX"; 10], "OOOO");
        let (mut state, _) = Situation { has_combos, ..Situation::of(&game) }.root();
        [(); 4].map(|()| {
            let piece = game.field().landing(game.piece().unwrap());
            let (placement, sent) = (Placement { piece, spin: Spin::None }, game.figures().attack);
            assert!(place(&mut game, placement));
            if !has_combos {
                game.end_combo();
            }
            let made = state.lock(placement.into(), Kind::O);
            assert_eq!(u32::from(made.attack), game.figures().attack - sent);
            made.attack
        })
    };
    assert_eq!([true, false].map(attacks), [[1, 1, 2, 2], [1; 4]]);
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
    let mut done = Search::glance(&Situation::of(&game), Aim::Attack.values()).len() as u32 + 1;
    while done < 5000 {
        done += sliced.think(1);
    }
    assert_eq!((whole.best(), whole.worth()), (sliced.best(), sliced.worth()));
}

#[test]
fn thought_is_kept_for_the_next_piece_unless_garbage_comes() {
    let mut game = play(Mode::Computer, Aim::Attack, 20);
    let mut search = searched(&game, Aim::Attack, 5000);
    let best = search.best().unwrap();
    assert!(place(&mut game, best));
    search.play(best);
    search.follow(&Situation::of(&game));
    assert!(search.best().is_some_and(|next| place(&mut game.clone(), next)));
    game.tray_mut().gather(3);
    search.follow(&Situation::of(&game));
    assert_eq!(search.best(), None);
}

#[test]
fn a_search_with_little_to_look_at_finishes() {
    let situation = Situation { queue: kinds("IO"), ..Situation::default() };
    let mut search = Search::new(&situation, Aim::Speed.values());
    assert!(search.think(u32::MAX) < 300);
    assert!(search.best().is_some());
    assert_eq!(Search::new(&Situation::default(), Aim::Speed.values()).think(100), 0);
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
            assert!(place(&mut game, slots::find(&board).unwrap().into()));
            assert_eq!(game.figures().attack, 2 * lines);
        }
    }
    let no_roof = Board::from(&Field::from_rows(&double[1..]).unwrap());
    assert_eq!(slots::find(&no_roof), None);
}

#[test]
fn the_judge_faults_a_blunder_and_not_the_best() {
    let mut game = game_on(&DOUBLE_SLOT, "TIOLJS");
    game.tray_mut().gather(14);
    let worst = *Search::glance(&Situation::of(&game), Aim::Attack.values()).last().unwrap();
    let faulted = verdict(&game, worst, 500);
    assert!(faulted.loss > 200 && faulted.best != worst, "{faulted:?}");
    assert_eq!(verdict(&game, faulted.best, 500), Verdict { loss: 0, ..faulted });
    assert_eq!(verdict(&game, worst, u32::MAX), faulted);
}
