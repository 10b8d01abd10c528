//! What holds under any input, tried on seeded random games.

use quadcade::rules::random::{Random, Seed};
use quadcade::rules::tetris::{Button, Event, Field, Game, Handling, Mode, Setup, Status};

use super::helpers::*;

const GAMES: u64 = 300;

#[derive(Clone, Copy)]
enum Input {
    Press(Button),
    Release(Button),
    Tick,
}

impl Input {
    fn apply(self, game: &mut Game) {
        match self {
            Input::Press(button) => game.press(button),
            Input::Release(button) => game.release(button),
            Input::Tick => game.tick(),
        }
    }
}

fn pick<T: Copy>(random: &mut Random, choices: &[T]) -> T {
    choices[random.below(choices.len() as u32) as usize]
}

/// Any mode, level and handling, on a stack with a gap that random play can fill.
fn random_game(seed: Seed) -> Game {
    let random = &mut Random::new(seed.branch(0));
    // No event says where its holes are.
    let modes = Mode::ALL.iter().copied().filter(|&mode| mode != Mode::Survival);
    let mut setup = Setup::new(pick(random, &Vec::from_iter(modes)), seed);
    setup.level = random.below(22);
    let [das, arr, soft_drop] = [(); 3].map(|()| pick(random, &[0, 1, 2, 10, 255]));
    setup.handling = Handling::in_ticks(das, arr, soft_drop);
    let row = pick(random, &["XXX....XXX", "..XXXXXXXX", "XXXXXXX..."]);
    Game::on_field(setup, field(&vec![row; random.below(12) as usize]))
}

/// Hard drops are rare, so that most pieces are left to the lock delay.
fn random_inputs(seed: Seed) -> Vec<Input> {
    let random = &mut Random::new(seed.branch(1));
    let input = |_| match random.below(200) {
        0 => Input::Press(Button::HardDrop),
        1..40 => Input::Press(pick(random, &BUTTONS[..7])),
        40..100 => Input::Release(pick(random, &BUTTONS)),
        _ => Input::Tick,
    };
    (0..2000).map(input).collect()
}

/// Keeps a field of its own from the events alone, and checks every lock against it.
fn follow(event: &Event, field: &mut Field, points: &mut u64) {
    match event {
        Event::Locked(piece) => {
            assert!(field.fits(*piece), "{piece:?} locked in the stack");
            assert!(!field.fits(piece.moved(0, -1)), "{piece:?} locked in the air");
            field.place(*piece);
        }
        Event::Swept => *field = Field::default(),
        Event::Cleared(clear) => {
            assert_eq!(field.clear_full_rows(), clear.rows);
            *points += clear.points;
        }
        _ => {}
    }
}

#[test]
fn no_piece_overlaps_anything_or_locks_in_the_air() {
    let (mut lines, mut losses) = (0, 0);
    for seed in (0..GAMES).map(Seed) {
        let mut game = random_game(seed);
        let mut field = game.field().clone();
        for input in random_inputs(seed) {
            let mut least_score = game.score();
            input.apply(&mut game);
            game.take_events().iter().for_each(|event| follow(event, &mut field, &mut least_score));
            assert!(game.piece().is_none_or(|piece| field.fits(piece)), "{seed:?}");
            assert!(game.score() >= least_score && game.lock_percent() <= 100, "{seed:?}");
        }
        assert_eq!(*game.field(), field, "{seed:?}");
        lines += game.lines();
        losses += u32::from(game.status() == Status::Lost);
    }
    assert!(lines > 50 && losses > 20, "too tame to tell: {lines} lines, {losses} losses");
}

#[test]
fn the_same_seed_and_presses_give_the_same_game() {
    for seed in (0..GAMES).map(Seed) {
        let inputs = random_inputs(seed);
        let mut unbroken = random_game(seed);
        inputs.iter().for_each(|input| input.apply(&mut unbroken));

        // This one is listened to, and is rewound after every look ahead.
        let mut rewound = random_game(seed);
        let mut events = Vec::new();
        for stretch in inputs.chunks(100) {
            let saved = rewound.clone();
            rewound.tap(Button::HardDrop);
            rewound = saved;
            stretch.iter().for_each(|input| input.apply(&mut rewound));
            events.extend(rewound.take_events());
        }
        assert_eq!(unbroken.take_events(), events, "{seed:?}");
        assert_eq!(unbroken, rewound, "{seed:?}");
    }
}
