//! A replay's setup and steps, as bits.

use super::bits::{Reader, Writer};
use super::steps::{self, StepCode, place_of, read_handling, write_handling};
use super::{MAX_TICKS, ReplayError};
use crate::formats::text::player_name;
use crate::rules::play::{Mode, Online, Player, Replay, RuleSet, Setup};
use crate::rules::tetris::Handling;
use crate::rules::versus::MAX_SEATS;
use crate::rules::{puyo, tetris};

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

/// In place of a mode, for a match between machines.
const ONLINE: u32 = MODES.len() as u32;

/// The lowest version of the format that holds `replay`, so that the most releases can read it.
pub fn version_for(Replay { setup, steps, .. }: &Replay) -> u8 {
    let fits_the_first = setup.rules == RuleSet::V1
        && setup.online.is_none()
        && setup.seats() == *setup.mode.seats().start()
        && setup.handlings[..setup.people()].iter().all(|own| *own == setup.handlings[0])
        && steps::change_handling_together(steps, setup.people());
    if fits_the_first { 1 } else { 2 }
}

pub fn write(version: u8, Replay { setup, steps, ticks }: &Replay) -> String {
    let mut bits = Writer::default();
    if version > 1 {
        bits.number(setup.rules.version().into());
    }
    bits.number(*ticks);
    match &setup.online {
        Some(online) => write_online(&mut bits, setup, online),
        None => write_setup(&mut bits, version, setup),
    }
    StepCode::new(setup, version == 1).write(&mut bits, steps, 0);
    bits.finish()
}

fn write_online(bits: &mut Writer, setup: &Setup, online: &Online) {
    for number in [
        ONLINE,
        setup.colours.into(),
        online.rounds_to_win,
        online.is_race.into(),
        setup.seats() as u32,
    ] {
        bits.number(number);
    }
    bits.text(&setup.seed);
    for Player { name, mode, level, handicap } in &online.players {
        [place_of(*mode, &MODES), *level, (*handicap).into()]
            .into_iter()
            .for_each(|it| bits.number(it));
        bits.text(name);
    }
}

fn write_setup(bits: &mut Writer, version: u8, setup: &Setup) {
    for number in
        [place_of(setup.mode, &MODES), setup.level, setup.colours.into(), setup.is_mixed.into()]
    {
        bits.number(number);
    }
    bits.text(&setup.seed);
    if version > 1 {
        bits.number(setup.seats() as u32);
    }
    for &handling in &setup.handlings[..if version > 1 { setup.people() } else { 1 }] {
        write_handling(bits, handling);
    }
}

pub fn read(version: u8, text: &[u8]) -> Result<Replay, ReplayError> {
    let mut bits = Reader::new(text);
    // It comes first, since newer rules may have modes that would look like damage.
    let rules = if version == 1 { RuleSet::V1 } else { read_rules(&mut bits)? };
    let ticks = read_ticks(&mut bits)?;
    let setup = read_setup(&mut bits, version, rules).ok_or(ReplayError::Impossible)?;
    let steps = StepCode::new(&setup, version == 1).read(&mut bits, 0, ticks);
    Ok(Replay { setup, steps: steps.ok_or(ReplayError::Impossible)?, ticks })
}

fn read_rules(bits: &mut Reader) -> Result<RuleSet, ReplayError> {
    let version = bits.number().and_then(|number| u8::try_from(number).ok());
    let version = version.filter(|&version| version > 0).ok_or(ReplayError::Impossible)?;
    RuleSet::from_version(version).ok_or(ReplayError::Newer(version))
}

pub fn read_ticks(bits: &mut Reader) -> Result<u32, ReplayError> {
    let ticks = bits.number().ok_or(ReplayError::Impossible)?;
    if ticks > MAX_TICKS { Err(ReplayError::TooLong) } else { Ok(ticks) }
}

fn read_colours(bits: &mut Reader) -> Option<u8> {
    u8::try_from(bits.number()?).ok().filter(|it| puyo::Setup::COLOURS.contains(it))
}

fn read_online(bits: &mut Reader, rules: RuleSet) -> Option<Setup> {
    let colours = read_colours(bits)?;
    let rounds_to_win = bits.number().filter(|rounds| Online::ROUNDS.contains(rounds))?;
    let is_race = bits.number().filter(|&flag| flag <= 1)? == 1;
    let seats = bits.number().filter(|&seats| (2..=MAX_SEATS).contains(&(seats as usize)))?;
    let seed = bits.text()?;
    let player = |_| {
        let mode = *MODES.get(bits.number()? as usize).filter(|mode| mode.people() == 2)?;
        let level = bits.number().filter(|level| mode.levels().contains(level))?;
        let handicap = bits.number().filter(|&steps| steps <= Online::MOST_HANDICAP.into())? as u8;
        let name = bits.text().filter(|name| *name == player_name(name))?;
        Some(Player { name, mode, level, handicap })
    };
    let players = (0..seats).map(player).collect::<Option<_>>()?;
    Some(Setup {
        rules,
        ..Setup::online(Online { players, rounds_to_win, is_race }, &seed, colours)
    })
}

fn read_setup(bits: &mut Reader, version: u8, rules: RuleSet) -> Option<Setup> {
    let mode = match bits.number()? {
        ONLINE if version > 1 => return read_online(bits, rules),
        number => *MODES.get(number as usize)?,
    };
    let level = bits.number().filter(|level| mode.levels().contains(level))?;
    let colours = read_colours(bits)?;
    let is_mixed = bits.number().filter(|&flag| flag <= mode.is_versus().into())? == 1;
    (colours == 4 || is_mixed || matches!(mode, Mode::Puyo(_))).then_some(())?;
    let seed = bits.text()?;
    let seats = if version == 1 { *mode.seats().start() } else { bits.number()? as usize };
    let handlings = mode.seats().contains(&seats).then(|| vec![Handling::default(); seats])?;
    let mut setup = Setup { rules, mode, seed, level, colours, is_mixed, handlings, online: None };
    let people = setup.people();
    // Version 1 has one handling for everybody.
    for sharers in setup.handlings[..people].chunks_mut(if version == 1 { people } else { 1 }) {
        sharers.fill(read_handling(bits)?);
    }
    Some(setup)
}
