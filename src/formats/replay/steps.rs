//! A list of steps, as bits.

use super::bits::{Reader, Writer};
use crate::rules::play::{Action, Setup, Step};
use crate::rules::tetris::Handling;
use crate::rules::{Button, Change, Turn};

/// A change's code is its place here. The rest come after [`ESCAPE`].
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
/// In version 1 it is only ever a won Marathon's `PlayOn`.
const ESCAPE: u64 = 12;
const RECEIVE: u64 = 13;
const AIM: u64 = 14;
const AT: u64 = 15;
/// After an escape comes a number: one of these two, or else 2 and up for a release.
const PLAY_ON: u32 = 0;
const LEAVE: u32 = 1;
const RARE_RELEASES: [Button; 4] = [
    Button::Turn(Turn::Clockwise),
    Button::Turn(Turn::Anticlockwise),
    Button::Turn(Turn::Half),
    Button::Hold,
];
const MOMENT_BITS: u32 = 6;
/// From version 2, in place of DAS, this says that a whole handling follows.
const IN_FULL: u8 = u8::MAX;
const CODE_BITS: u32 = 4;

/// How one game's steps are written.
pub struct StepCode {
    seats: usize,
    people: usize,
    is_online: bool,
    /// There a change of handling names no seat, and stands for one step of each person.
    is_first_version: bool,
}

impl StepCode {
    pub fn new(setup: &Setup, is_first_version: bool) -> StepCode {
        StepCode {
            seats: setup.seats(),
            people: setup.people(),
            is_online: setup.online.is_some(),
            is_first_version,
        }
    }

    /// The first step's tick is counted from `since`.
    pub fn write(&self, bits: &mut Writer, steps: &[Step], mut since: u32) {
        let is_implied =
            |step: &Step| self.is_first_version && matches!(step.action, Action::Handling(1.., _));
        let steps = steps.iter().filter(|step| !is_implied(step));
        bits.number(steps.clone().count() as u32);
        for &Step { tick, action } in steps {
            bits.number(tick - std::mem::replace(&mut since, tick));
            match action {
                Action::Change(seat, Change::At(moment)) => {
                    bits.bits(AT, CODE_BITS);
                    bits.bits(seat.into(), self.seat_bits());
                    bits.bits(u64::from(moment).min((1 << MOMENT_BITS) - 1), MOMENT_BITS);
                }
                Action::Change(seat, Change::Release(button))
                    if RARE_RELEASES.contains(&button) =>
                {
                    self.write_escaped(bits, 2 + place_of(button, &RARE_RELEASES), seat)
                }
                Action::Change(seat, change) => {
                    bits.bits(place_of(change, &CHANGES).into(), CODE_BITS);
                    bits.bits(seat.into(), self.seat_bits());
                }
                Action::Handling(seat, handling) => {
                    bits.bits(HANDLING, CODE_BITS);
                    if !self.is_first_version {
                        bits.bits(seat.into(), self.seat_bits());
                    }
                    write_handling(bits, handling, self.is_first_version);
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
                Action::Leave(seat) => self.write_escaped(bits, LEAVE, seat),
                Action::PlayOn if self.is_first_version => bits.bits(ESCAPE, CODE_BITS),
                Action::PlayOn => self.write_escaped(bits, PLAY_ON, 0),
            }
        }
    }

    fn write_escaped(&self, bits: &mut Writer, number: u32, seat: u8) {
        bits.bits(ESCAPE, CODE_BITS);
        bits.number(number);
        bits.bits(seat.into(), self.seat_bits());
    }

    /// Steps from tick `since` to tick `until`, which end the text.
    pub fn read(&self, bits: &mut Reader, since: u32, until: u32) -> Option<Vec<Step>> {
        // Don't preallocate from an untrusted length.
        let (mut steps, mut tick) = (Vec::new(), since);
        for _ in 0..bits.number()? {
            tick = tick.checked_add(bits.number()?).filter(|&tick| tick <= until)?;
            let mut add = |action| steps.push(Step { tick, action });
            match bits.bits(CODE_BITS)? {
                HANDLING if self.is_first_version => {
                    let handling = read_handling(bits, true)?;
                    (0..self.people as u8).for_each(|seat| add(Action::Handling(seat, handling)));
                }
                HANDLING => add(Action::Handling(
                    self.read_seat(bits, self.people)?,
                    read_handling(bits, false)?,
                )),
                ESCAPE if self.is_first_version => add(Action::PlayOn),
                ESCAPE => add(match (bits.number()?, self.read_seat(bits, self.seats)?) {
                    (PLAY_ON, _) => Action::PlayOn,
                    (LEAVE, seat) => self.is_online.then_some(Action::Leave(seat))?,
                    (number, seat) => Action::Change(
                        seat,
                        Change::Release(*RARE_RELEASES.get(number as usize - 2)?),
                    ),
                }),
                AT if !self.is_first_version => add(Action::Change(
                    self.read_seat(bits, self.seats)?,
                    Change::At(bits.bits(MOMENT_BITS)? as u8),
                )),
                code @ (RECEIVE | AIM) if self.is_online => {
                    let action = if code == AIM { Action::Aim } else { Action::Receive };
                    add(action(
                        self.read_seat(bits, self.seats)?,
                        self.read_seat(bits, self.seats)?,
                    ))
                }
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

/// Whether version 1 has a code for it.
pub fn is_plain(step: &Step) -> bool {
    match step.action {
        Action::Change(_, change) => CHANGES.contains(&change),
        Action::Handling(_, handling) => handling.as_ticks().is_some(),
        _ => true,
    }
}

pub fn write_handling(bits: &mut Writer, handling: Handling, is_first_version: bool) {
    match handling.as_ticks().filter(|&[das, ..]| is_first_version || das != IN_FULL) {
        Some(bytes) => bytes.into_iter().for_each(|byte| bits.bits(byte.into(), 8)),
        None => {
            bits.bits(IN_FULL.into(), 8);
            handling.numbers().into_iter().for_each(|number| bits.number(number));
        }
    }
}

pub fn read_handling(bits: &mut Reader, is_first_version: bool) -> Option<Handling> {
    match bits.byte()? {
        IN_FULL if !is_first_version => {
            Handling::from_numbers(&(0..8).map(|_| bits.number()).collect::<Option<Vec<_>>>()?)
        }
        das => Some(Handling::in_ticks(das, bits.byte()?, bits.byte()?)),
    }
}
