//! Seeded games of every recorded mode, played at random.

use quadcade::rules::play::{Action, Mode, Play, Recording, Setup};
use quadcade::rules::random::{Random, Seed};
use quadcade::rules::tetris::Handling;
use quadcade::rules::{Button, Change, Turn, puyo, tetris};

pub const BUTTONS: [Button; 8] = [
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
    Handling::in_ticks(das, arr, soft_drop)
}

pub fn setup(number: u64) -> Setup {
    let random = &mut Random::new(Seed(number).branch(0));
    let tetris = tetris::Mode::ALL.iter().map(|&mode| Mode::Tetris(mode));
    let modes = Vec::from_iter(tetris.chain(puyo::Mode::ALL.iter().map(|&mode| Mode::Puyo(mode))));
    let mode = modes[number as usize % modes.len()];
    let mut setup = Setup::new(mode, &format!("Spiel № {number}"));
    setup.level = pick(random, &Vec::from_iter(mode.levels()));
    setup.colours = if matches!(mode, Mode::Puyo(_)) { pick(random, &[3, 4, 5]) } else { 4 };
    setup.handlings.fill(handling(random));
    setup.is_mixed = mode.is_versus() && pick(random, &[false, true]);
    if mode.is_versus() && !shares_handling(number) {
        let seats = pick(random, &[2, 3, 4, 5, 8]);
        setup.handlings = (0..seats).map(|_| handling(random)).collect();
    }
    setup
}

/// Whether the game is one that the first release could play: at most two seats, handled alike.
pub fn shares_handling(number: u64) -> bool {
    number < 42
}

/// Presses come in bursts inside one tick, at every seat, and go on after the game has ended.
pub fn inputs(number: u64) -> Vec<Input> {
    let random = &mut Random::new(Seed(number).branch(1));
    let (seats, mut inputs) = (setup(number).seats().max(2) as u32, Vec::new());
    while inputs.len() < 6000 {
        let seat = random.below(seats) as u8;
        let input = match random.below(400) {
            0 if shares_handling(number) => {
                let handling = handling(random);
                inputs.push(Some(Action::Handling(0, handling)));
                Some(Action::Handling(1, handling))
            }
            0 => Some(Action::Handling(seat, handling(random))),
            1 => Some(Action::PlayOn),
            2..8 => Some(Action::Change(seat, Change::Press(Button::HardDrop))),
            8..80 => Some(Action::Change(seat, Change::Press(pick(random, &BUTTONS[..7])))),
            80..200 => Some(Action::Change(seat, Change::Release(pick(random, &BUTTONS)))),
            _ => None,
        };
        inputs.push(input);
    }
    inputs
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

/// The version of a link's format.
pub fn version_of(link: &str) -> u8 {
    u8::from_str_radix(&link["replay/".len()..][..2], 16).unwrap()
}
