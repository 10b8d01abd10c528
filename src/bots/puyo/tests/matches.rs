//! The computer in whole rounds.

use super::game_on;
use crate::bots::jobs::Jobs;
use crate::bots::puyo::Player;
use crate::bots::puyo::beam::{MOVES, placement};
use crate::bots::puyo::routes::Routes;
use crate::rules::puyo::{Colour, Field, Game, Mode, Pair, Piece, Placement};
use crate::rules::random::Seed;
use crate::rules::versus::{Contender, Duel, Outcome};
use crate::rules::{Change, TICKS_PER_SECOND};

/// A red beside the reds on the left sets off five links.
const FIVE_LINKS: [&str; 4] = [".GBYR.", ".RGBYR", ".RGBYR", ".RGBYR"];
const REDS: Pair = Pair { pivot: Colour::Red, partner: Colour::Red };

type Hands<'a> = &'a mut dyn FnMut(&Game, &Game) -> Vec<Change>;

fn computer(level: u32, seed: u64) -> impl FnMut(&Game, &Game) -> Vec<Change> {
    let mut player = Player::new(level, Seed(seed).branch(level.into()));
    move |own, rival| player.act(own, Some(rival), &Jobs::answered_at_once())
}

fn idle(_: &Game, _: &Game) -> Vec<Change> {
    Vec::new()
}

/// Puts each pair beside as many of its colours as it can, and low. It plans no chains, looks for
/// a second before it moves, taps three times a second, and never drops.
fn newcomer() -> impl FnMut(&Game, &Game) -> Vec<Change> {
    let (mut pair, mut next_tap_at) = (0, 0);
    move |own, _| {
        let Some(piece) = own.piece() else { return Vec::new() };
        if own.pairs_dealt() != pair {
            (pair, next_tap_at) = (own.pairs_dealt(), own.ticks() + TICKS_PER_SECOND);
        }
        if own.ticks() != next_tap_at {
            return Vec::new();
        }
        let routes = Routes::new(own, 20);
        let options = (0..MOVES).map(placement).filter_map(|it| Some((it, routes.to(it)?)));
        let best = options.max_by_key(|&(it, _)| likeness(*own.field(), piece, it));
        let Some((_, &[button, ..])) = best else { return Vec::new() };
        next_tap_at += 20;
        button.tap().to_vec()
    }
}

fn likeness(mut field: Field, piece: Piece, Placement { x, facing }: Placement) -> i32 {
    let falls = field.place(Piece { x, facing, ..piece });
    let worth = falls.iter().map(|fall| {
        let puyo = field.get(fall.x, fall.to);
        let beside =
            [(0, -1), (-1, 0), (1, 0)].map(|(dx, dy)| field.get(fall.x + dx, fall.to + dy));
        4 * beside.iter().filter(|&&other| other == puyo).count() as i32 - fall.to
    });
    worth.sum::<i32>() - 100 * (2 - falls.len() as i32)
}

fn play(seats: [Game; 2], mut hands: [Hands; 2], ticks: u32) -> Duel<Game> {
    let mut duel = Duel { seats };
    while duel.outcome().is_none() && duel.seats[0].ticks() < ticks {
        for (seat, hands) in hands.iter_mut().enumerate() {
            for change in hands(&duel.seats[seat], &duel.seats[1 - seat]) {
                duel.seats[seat].apply(change);
            }
            duel.seats[seat].take_events();
        }
        duel.tick();
    }
    duel
}

fn first_seat_wins(level: u32, seed: u64, hands: [Hands; 2]) -> bool {
    let seats = [(); 2].map(|()| game_on(Mode::Computer, level, seed, &[]));
    play(seats, hands, 600 * TICKS_PER_SECOND).outcome() == Some(Outcome::Winner(0))
}

fn holding_five_links() -> Game {
    let mut game = game_on(Mode::Computer, 5, 1, &FIVE_LINKS);
    game.set_piece(Piece::spawn(REDS));
    game
}

#[test]
fn level_2_beats_level_1() {
    let wins =
        |&seed: &u64| first_seat_wins(2, seed, [&mut computer(2, seed), &mut computer(1, seed)]);
    let wins = (0..20).filter(wins).count();
    assert!(wins >= 14, "{wins}");
}

#[test]
fn a_newcomer_beats_level_1_more_often_than_not() {
    let wins = |&seed: &u64| first_seat_wins(1, seed, [&mut newcomer(), &mut computer(1, seed)]);
    let wins = (0..30).filter(wins).count();
    assert!(wins > 15, "{wins}");
}

#[test]
fn level_5_holds_a_chain_until_it_has_to_counter() {
    let links_fired = |rocks| {
        let mut seats = [holding_five_links(), game_on(Mode::Computer, 5, 1, &[])];
        seats[0].tray_mut().gather(rocks);
        play(seats, [&mut computer(5, 1), &mut idle], 500).seats[0].best_chain()
    };
    assert!(links_fired(0) < 5);
    assert!(links_fired(60) >= 5);
}

#[test]
fn level_5_answers_a_chain_before_its_rocks_fall() {
    let mut rival = holding_five_links();
    rival.set_piece(Piece { x: 0, y: 0, ..Piece::spawn(REDS) });
    let duel = play([holding_five_links(), rival], [&mut computer(5, 1), &mut idle], 900);
    assert_eq!(duel.seats[1].best_chain(), 5);
    assert!(duel.seats[0].best_chain() >= 5);
    assert!(
        duel.seats[1].tray().total() > 0 || duel.seats[1].field().to_rows().concat().contains('#')
    );
}

#[test]
fn level_5_finishes_off_a_buried_rival() {
    let rival = game_on(Mode::Practice, 1, 1, &["######"; 8]);
    let duel = play([holding_five_links(), rival], [&mut computer(5, 1), &mut idle], 450);
    assert!(duel.seats[1].tray().total() >= 24);
}

#[test]
fn presses_come_at_a_human_pace_and_are_the_same_each_time() {
    let record = || {
        let (mut player, mut presses) = (computer(5, 1), Vec::new());
        let mut hands = |own: &Game, rival: &Game| {
            let changes = player(own, rival);
            let pressed = changes.iter().filter(|change| matches!(change, Change::Press(_)));
            presses.extend(pressed.map(|&press| (own.ticks(), press)));
            changes
        };
        let seats = [Mode::Computer, Mode::Practice].map(|mode| game_on(mode, 5, 1, &[]));
        play(seats, [&mut hands, &mut idle], 300);
        presses
    };
    let presses = record();
    assert!(presses.len() > 8 && presses.windows(2).all(|two| two[1].0 - two[0].0 >= 5));
    assert_eq!(presses, record());
}
