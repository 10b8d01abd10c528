//! What holds under any input, tried on seeded random games.

use quadcade::rules::random::Random;
use quadcade::rules::versus::Duel;

use super::helpers::*;

const GAMES: u64 = 200;
const TICKS: usize = 3000;
const BUTTONS: [Button; 5] =
    [Button::Left, Button::Right, Button::SoftDrop, CLOCKWISE, ANTICLOCKWISE];

fn pick<T: Copy>(random: &mut Random, choices: &[T]) -> T {
    choices[random.below(choices.len() as u32) as usize]
}

/// Three colours and rocks, with holes, so that chains are common.
fn random_field(random: &mut Random, height: u32) -> Field {
    let mut field = Field::default();
    for (x, y) in (0..Field::WIDTH).flat_map(|x| (0..height as i32).map(move |y| (x, y))) {
        field.set(x, y, Puyo::from_letter(pick(random, b"RRRGGGBBB#.").into()));
    }
    field
}

fn random_game(seed: Seed, modes: &[Mode]) -> Game {
    let random = &mut Random::new(seed.branch(0));
    let mut setup = Setup::new(pick(random, modes), seed);
    (setup.level, setup.colours) = (random.below(17), pick(random, &[3, 3, 4, 5]));
    [setup.das, setup.arr] = [(); 2].map(|()| pick(random, &[0, 3, 50, 100, 400, u16::MAX]));
    let height = random.below(12);
    setup.field = random_field(random, height);
    Game::new(setup)
}

/// What the hands do before each tick. Hard drops are rare, so that most pairs come to rest.
fn random_changes(seed: Seed) -> Vec<Change> {
    let random = &mut Random::new(seed.branch(1));
    let change = |_| match random.below(100) {
        0 => Change::Press(Button::HardDrop),
        1..40 => Change::Press(pick(random, &BUTTONS)),
        _ => Change::Release(pick(random, &BUTTONS)),
    };
    (0..TICKS).map(change).collect()
}

fn play(game: &mut Game, changes: &[Change]) {
    for &change in changes {
        game.apply(change);
        game.tick();
    }
}

fn floats(field: &Field) -> bool {
    (0..Field::WIDTH).any(|x| (0..field.height(x)).any(|y| field.get(x, y).is_none()))
}

#[test]
fn after_a_chain_nothing_floats_and_nothing_more_would_pop() {
    let mut longest = 0;
    for seed in (0..2000).map(Seed) {
        let mut field = random_field(&mut Random::new(seed), 13);
        longest = longest.max(field.resolve().links);
        assert!(!floats(&field) && field.link(1).is_none(), "{seed:?}");
    }
    assert!(longest >= 5, "too tame to tell: {longest} links");
}

#[test]
fn the_pair_overlaps_nothing_and_no_puyo_floats() {
    let (mut chains, mut losses) = (0, 0);
    for seed in (0..GAMES).map(Seed) {
        let mut game = random_game(seed, Mode::ALL);
        let check = |game: &Game| {
            for (x, y, _) in game.piece().into_iter().flat_map(Piece::cells) {
                assert!(
                    (0..6).contains(&x) && (game.field().height(x)..14).contains(&y),
                    "{seed:?}"
                );
            }
            assert!(!floats(game.field()) && game.percent_above() <= 100, "{seed:?}");
        };
        for change in random_changes(seed) {
            game.apply(change);
            check(&game);
            game.tick();
            check(&game);
        }
        chains += u32::from(game.best_chain() > 1);
        losses += u32::from(game.is_lost());
    }
    assert!(chains > 50 && losses > 50, "too tame to tell: {chains} chains, {losses} losses");
}

#[test]
fn rocks_sent_are_cancelled_or_dropped_or_waiting() {
    let (mut seats_cancelling, mut seats_hit) = (0, 0);
    for seed in (0..GAMES).map(Seed) {
        let seeds = [seed.branch(2), seed.branch(3)];
        let mut duel = Duel { seats: seeds.map(|seed| random_game(seed, &[Mode::TwoPlayers])) };
        let changes = seeds.map(random_changes);
        let [mut received, mut cancelled, mut dropped] = [[0; 2]; 3];
        for (&first, &second) in changes[0].iter().zip(&changes[1]) {
            duel.seats[0].apply(first);
            duel.seats[1].apply(second);
            let attacks = duel.tick();
            for (seat, game) in duel.seats.iter_mut().enumerate() {
                received[seat] += attacks[1 - seat].sent;
                cancelled[seat] += attacks[seat].offset;
                for event in game.take_events() {
                    if let Event::RocksFell { count, .. } = event {
                        dropped[seat] += count;
                    }
                }
                let waiting = game.tray().total();
                assert_eq!(received[seat], cancelled[seat] + dropped[seat] + waiting, "{seed:?}");
            }
        }
        seats_cancelling += cancelled[0].min(1) + cancelled[1].min(1);
        seats_hit += dropped[0].min(1) + dropped[1].min(1);
    }
    assert!(seats_cancelling > 50 && seats_hit > 50, "too tame to tell");
}

#[test]
fn the_same_seed_and_presses_give_the_same_game_and_so_does_a_clone() {
    for seed in (0..GAMES).map(Seed) {
        let changes = random_changes(seed);
        let mut unbroken = random_game(seed, Mode::ALL);
        play(&mut unbroken, &changes);

        // This one is listened to, and is rewound after every look ahead.
        let mut rewound = random_game(seed, Mode::ALL);
        let mut events = Vec::new();
        for stretch in changes.chunks(100) {
            let saved = rewound.clone();
            play(&mut rewound, &[Change::Press(Button::HardDrop); 30]);
            rewound = saved;
            play(&mut rewound, stretch);
            events.extend(rewound.take_events());
        }
        assert_eq!(unbroken.take_events(), events, "{seed:?}");
        assert_eq!(unbroken, rewound, "{seed:?}");
    }
}
