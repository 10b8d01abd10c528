//! Seeded games of every recorded mode, played at random.

use quadcade::rules::play::{Action, Mode, Play, Recording, Setup};
use quadcade::rules::random::{Random, Seed};
use quadcade::rules::tetris::Handling;
use quadcade::rules::{Button, Change, Turn, puyo, tetris};

const BUTTONS: [Button; 8] = [
    Button::Left,
    Button::Right,
    Button::SoftDrop,
    Button::Turn(Turn::Clockwise),
    Button::Turn(Turn::Anticlockwise),
    Button::Turn(Turn::Half),
    Button::Hold,
    Button::HardDrop,
];

/// `None` is a tick.
pub type Input = Option<Action>;

pub fn pick<T: Copy>(random: &mut Random, choices: &[T]) -> T {
    choices[random.below(choices.len() as u32) as usize]
}

fn handling(random: &mut Random) -> Handling {
    let [das, arr, soft_drop] = [(); 3].map(|()| pick(random, &[0, 1, 2, 10, 255]));
    Handling { das, arr, soft_drop }
}

pub fn setup(number: u64) -> Setup {
    let random = &mut Random::new(Seed(number).branch(0));
    let tetris = tetris::Mode::ALL.iter().map(|&mode| Mode::Tetris(mode));
    let modes = Vec::from_iter(tetris.chain(puyo::Mode::ALL.iter().map(|&mode| Mode::Puyo(mode))));
    let mode = modes[number as usize % modes.len()];
    let mut setup = Setup::new(mode, &format!("Spiel № {number}"));
    setup.level = pick(random, &Vec::from_iter(mode.levels()));
    setup.colours = if matches!(mode, Mode::Puyo(_)) { pick(random, &[3, 4, 5]) } else { 4 };
    setup.handling = handling(random);
    setup.is_mixed = mode.is_versus() && pick(random, &[false, true]);
    setup
}

/// Presses come in bursts inside one tick, at both seats, and go on after the game has ended.
pub fn inputs(number: u64) -> Vec<Input> {
    let random = &mut Random::new(Seed(number).branch(1));
    let input = |_| {
        let seat = random.below(2) as u8;
        Some(match random.below(400) {
            0 => Action::Handling(handling(random)),
            1 => Action::PlayOn,
            2..8 => Action::Change(seat, Change::Press(Button::HardDrop)),
            8..80 => Action::Change(seat, Change::Press(pick(random, &BUTTONS[..7]))),
            80..200 => Action::Change(seat, Change::Release(pick(random, &BUTTONS))),
            _ => return None,
        })
    };
    (0..6000).map(input).collect()
}

pub fn feed(recording: &mut Recording, inputs: &[Input]) {
    for input in inputs {
        match input {
            Some(action) => recording.apply(*action),
            None => recording.tick(),
        }
        recording.take_events();
    }
}

pub fn recorded(number: u64) -> Recording {
    let mut recording = Recording::new(setup(number));
    feed(&mut recording, &inputs(number));
    recording
}

/// The game after each input, played with no recording.
pub fn unbroken(number: u64) -> Vec<Play> {
    let mut play = Play::new(setup(number));
    let start = play.clone();
    let step = |input: Input| {
        match input {
            Some(action) => _ = play.apply(action),
            None => play.tick(),
        }
        play.take_events();
        play.clone()
    };
    [start].into_iter().chain(inputs(number).into_iter().map(step)).collect()
}
