//! A replay's setup and steps, as bits.

use super::bits::{Reader, Writer};
use super::{MAX_TICKS, ReplayError};
use crate::rules::play::{Action, Mode, Replay, Setup, Step};
use crate::rules::tetris::Handling;
use crate::rules::{Button, Change, Turn, puyo, tetris};

/// A mode's number is its place here, so new ones go last.
const MODES: [Mode; 14] = [
    Mode::Tetris(tetris::Mode::Marathon),
    Mode::Tetris(tetris::Mode::Classic),
    Mode::Tetris(tetris::Mode::Sprint),
    Mode::Tetris(tetris::Mode::Ultra),
    Mode::Tetris(tetris::Mode::Dig),
    Mode::Tetris(tetris::Mode::Daily),
    Mode::Tetris(tetris::Mode::Computer),
    Mode::Tetris(tetris::Mode::TwoPlayers),
    Mode::Puyo(puyo::Mode::Endless),
    Mode::Puyo(puyo::Mode::Rocks),
    Mode::Puyo(puyo::Mode::Computer),
    Mode::Puyo(puyo::Mode::TwoPlayers),
    Mode::Tetris(tetris::Mode::Practice),
    Mode::Puyo(puyo::Mode::Practice),
];

/// A change's code is its place here. Other releases do nothing, and are never recorded.
const CHANGES: [Change; 11] = [
    Change::Press(Button::Left),
    Change::Press(Button::Right),
    Change::Press(Button::SoftDrop),
    Change::Press(Button::HardDrop),
    Change::Press(Button::Turn(Turn::Clockwise)),
    Change::Press(Button::Turn(Turn::Anticlockwise)),
    Change::Press(Button::Turn(Turn::Half)),
    Change::Press(Button::Hold),
    Change::Release(Button::Left),
    Change::Release(Button::Right),
    Change::Release(Button::SoftDrop),
];
const HANDLING: u64 = 11;
const PLAY_ON: u64 = 12;
const CODE_BITS: u32 = 4;

fn place_of<T: PartialEq>(item: T, items: &[T]) -> u32 {
    items.iter().take_while(|known| **known != item).count() as u32
}

pub fn write(Replay { setup, steps, ticks }: &Replay) -> String {
    let mut bits = Writer::default();
    let mode = place_of(setup.mode, &MODES);
    for number in [
        *ticks,
        mode,
        setup.level,
        setup.colours.into(),
        setup.is_mixed.into(),
        setup.seed.len() as u32,
    ] {
        bits.number(number);
    }
    setup.seed.bytes().for_each(|byte| bits.bits(byte.into(), 8));
    write_handling(&mut bits, setup.handling);
    bits.number(steps.len() as u32);
    let (mut now, seat_bits) = (0, setup.mode.is_versus().into());
    for &Step { tick, action } in steps {
        bits.number(tick - std::mem::replace(&mut now, tick));
        match action {
            Action::Change(seat, change) => {
                bits.bits(place_of(change, &CHANGES).into(), CODE_BITS);
                bits.bits(seat.into(), seat_bits);
            }
            Action::Handling(handling) => {
                bits.bits(HANDLING, CODE_BITS);
                write_handling(&mut bits, handling);
            }
            Action::PlayOn => bits.bits(PLAY_ON, CODE_BITS),
        }
    }
    bits.finish()
}

fn write_handling(bits: &mut Writer, Handling { das, arr, soft_drop }: Handling) {
    [das, arr, soft_drop].into_iter().for_each(|byte| bits.bits(byte.into(), 8));
}

pub fn read(text: &[u8]) -> Result<Replay, ReplayError> {
    let mut bits = Reader::new(text);
    let ticks = bits.number().ok_or(ReplayError::Impossible)?;
    if ticks > MAX_TICKS {
        return Err(ReplayError::TooLong);
    }
    let setup = read_setup(&mut bits).ok_or(ReplayError::Impossible)?;
    let steps = read_steps(&mut bits, setup.mode, ticks).filter(|_| bits.is_spent());
    Ok(Replay { setup, steps: steps.ok_or(ReplayError::Impossible)?, ticks })
}

fn read_setup(bits: &mut Reader) -> Option<Setup> {
    let mode = *MODES.get(bits.number()? as usize)?;
    let level = bits.number().filter(|level| mode.levels().contains(level))?;
    let colours =
        u8::try_from(bits.number()?).ok().filter(|it| puyo::Setup::COLOURS.contains(it))?;
    let is_mixed = bits.number().filter(|&flag| flag <= mode.is_versus().into())? == 1;
    (colours == 4 || is_mixed || matches!(mode, Mode::Puyo(_))).then_some(())?;
    // Nothing is reserved on a count's word: the bits run out first.
    let mut seed = Vec::new();
    for _ in 0..bits.number()? {
        seed.push(bits.byte()?);
    }
    Some(Setup {
        mode,
        seed: String::from_utf8(seed).ok()?,
        level,
        colours,
        is_mixed,
        handling: read_handling(bits)?,
    })
}

fn read_handling(bits: &mut Reader) -> Option<Handling> {
    Some(Handling { das: bits.byte()?, arr: bits.byte()?, soft_drop: bits.byte()? })
}

fn read_steps(bits: &mut Reader, mode: Mode, ticks: u32) -> Option<Vec<Step>> {
    let (mut steps, mut tick) = (Vec::new(), 0_u32);
    for _ in 0..bits.number()? {
        tick = tick.checked_add(bits.number()?).filter(|&tick| tick <= ticks)?;
        let action = match bits.bits(CODE_BITS)? {
            HANDLING => Action::Handling(read_handling(bits)?),
            PLAY_ON => Action::PlayOn,
            code => Action::Change(
                bits.bits(mode.is_versus().into())? as u8,
                *CHANGES.get(code as usize)?,
            ),
        };
        steps.push(Step { tick, action });
    }
    Some(steps)
}
