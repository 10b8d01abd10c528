//! A list of steps, as bits.

use super::bits::{Reader, Writer};
use crate::rules::play::{Action, Setup, Step};
use crate::rules::tetris::Handling;
use crate::rules::{Button, Change, Turn};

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
const RECEIVE: u64 = 13;
const AIM: u64 = 14;
const LEAVE: u64 = 15;
const CODE_BITS: u32 = 4;

/// How one game's steps are written.
pub struct StepCode {
    seats: usize,
    people: usize,
    is_online: bool,
    /// In version 1 a change of handling names no seat, and stands for one step of each person.
    shares_handling: bool,
}

impl StepCode {
    pub fn new(setup: &Setup, shares_handling: bool) -> StepCode {
        StepCode {
            seats: setup.seats(),
            people: setup.people(),
            is_online: setup.online.is_some(),
            shares_handling,
        }
    }

    /// The first step's tick is counted from `since`.
    pub fn write(&self, bits: &mut Writer, steps: &[Step], mut since: u32) {
        let is_implied =
            |step: &Step| self.shares_handling && matches!(step.action, Action::Handling(1.., _));
        let steps = steps.iter().filter(|step| !is_implied(step));
        bits.number(steps.clone().count() as u32);
        for &Step { tick, action } in steps {
            bits.number(tick - std::mem::replace(&mut since, tick));
            match action {
                Action::Change(seat, change) => {
                    bits.bits(place_of(change, &CHANGES).into(), CODE_BITS);
                    bits.bits(seat.into(), self.seat_bits());
                }
                Action::Handling(seat, handling) => {
                    bits.bits(HANDLING, CODE_BITS);
                    if !self.shares_handling {
                        bits.bits(seat.into(), self.seat_bits());
                    }
                    write_handling(bits, handling);
                }
                Action::Receive(seat, other) | Action::Aim(seat, other) => {
                    bits.bits(
                        if matches!(action, Action::Aim(..)) { AIM } else { RECEIVE },
                        CODE_BITS,
                    );
                    [seat, other]
                        .into_iter()
                        .for_each(|seat| bits.bits(seat.into(), self.seat_bits()));
                }
                Action::Leave(seat) => {
                    bits.bits(LEAVE, CODE_BITS);
                    bits.bits(seat.into(), self.seat_bits());
                }
                Action::PlayOn => bits.bits(PLAY_ON, CODE_BITS),
            }
        }
    }

    /// Steps from tick `since` to tick `until`, which end the text.
    pub fn read(&self, bits: &mut Reader, since: u32, until: u32) -> Option<Vec<Step>> {
        // Don't preallocate from an untrusted length.
        let (mut steps, mut tick) = (Vec::new(), since);
        for _ in 0..bits.number()? {
            tick = tick.checked_add(bits.number()?).filter(|&tick| tick <= until)?;
            let mut add = |action| steps.push(Step { tick, action });
            match bits.bits(CODE_BITS)? {
                HANDLING if self.shares_handling => {
                    let handling = read_handling(bits)?;
                    (0..self.people as u8).for_each(|seat| add(Action::Handling(seat, handling)));
                }
                HANDLING => {
                    add(Action::Handling(self.read_seat(bits, self.people)?, read_handling(bits)?))
                }
                PLAY_ON => add(Action::PlayOn),
                code @ (RECEIVE | AIM) if self.is_online => {
                    let action = if code == AIM { Action::Aim } else { Action::Receive };
                    add(action(
                        self.read_seat(bits, self.seats)?,
                        self.read_seat(bits, self.seats)?,
                    ))
                }
                LEAVE if self.is_online => add(Action::Leave(self.read_seat(bits, self.seats)?)),
                code => {
                    let change = *CHANGES.get(code as usize)?;
                    add(Action::Change(self.read_seat(bits, self.seats)?, change));
                }
            }
        }
        bits.is_spent().then_some(steps)
    }

    fn seat_bits(&self) -> u32 {
        self.seats.next_power_of_two().ilog2()
    }

    fn read_seat(&self, bits: &mut Reader, below: usize) -> Option<u8> {
        bits.bits(self.seat_bits()).filter(|&seat| seat < below as u64).map(|seat| seat as u8)
    }
}

/// Whether `people` only ever change their handling together: alike, in one tick, in seat order.
pub fn change_handling_together(steps: &[Step], people: usize) -> bool {
    let mut steps = steps.iter();
    while let Some(&Step { tick, action }) = steps.next() {
        if let Action::Handling(first, handling) = action {
            let alike = |seat| Step { tick, action: Action::Handling(seat, handling) };
            if first != 0 || !(1..people as u8).all(|seat| steps.next() == Some(&alike(seat))) {
                return false;
            }
        }
    }
    true
}

pub fn place_of<T: PartialEq>(item: T, items: &[T]) -> u32 {
    items.iter().take_while(|known| **known != item).count() as u32
}

pub fn write_handling(bits: &mut Writer, Handling { das, arr, soft_drop }: Handling) {
    [das, arr, soft_drop].into_iter().for_each(|byte| bits.bits(byte.into(), 8));
}

pub fn read_handling(bits: &mut Reader) -> Option<Handling> {
    Some(Handling { das: bits.byte()?, arr: bits.byte()?, soft_drop: bits.byte()? })
}
