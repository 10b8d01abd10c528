//! A replay's setup and steps, as bits.

use super::bits::{Reader, Writer};
use super::steps::{self, StepCode, place_of, read_handling, write_handling};
use super::{MAX_TICKS, ReplayError};
use crate::formats::text::player_name;
use crate::rules::play::{Mode, Online, Player, Replay, RuleSet, Setup};
use crate::rules::tetris::{Handling, Rule};
use crate::rules::versus::MAX_SEATS;
use crate::rules::{puyo, tetris};

/// A mode's number is its place here, so new ones go last.
const MODES: [Mode; 18] = [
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
    Mode::Tetris(tetris::Mode::Zen),
    Mode::Tetris(tetris::Mode::Survival),
    Mode::Tetris(tetris::Mode::Master),
    Mode::Tetris(tetris::Mode::Custom),
];

/// Those that version 1 has.
const FIRST_MODES: usize = 14;
/// In place of a mode: a match between machines.
const ONLINE: u32 = 60;
/// Before a mode: the rounds, and the rules that are not its usual ones.
const CHANGED: u32 = 61;

fn changes(setup: &Setup) -> Vec<Rule> {
    let usual = Setup::new(setup.mode, "").tetris;
    Rule::ALL.into_iter().filter(|&rule| setup.tetris[rule] != usual[rule]).collect()
}

fn is_usual(setup: &Setup) -> bool {
    changes(setup).is_empty() && setup.rounds_to_win == Setup::new(setup.mode, "").rounds_to_win
}

/// The lowest version of the format that holds `replay`, so that the most releases can read it.
pub fn version_for(Replay { setup, steps, .. }: &Replay) -> u8 {
    let fits_the_first = setup.rules == RuleSet::V1
        && setup.online.is_none()
        && is_usual(setup)
        && MODES[..FIRST_MODES].contains(&setup.mode)
        && setup.handlings[0].as_ticks().is_some()
        && steps.iter().all(steps::is_plain)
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
    if !is_usual(setup) {
        let changes = changes(setup);
        [CHANGED, setup.rounds_to_win, changes.len() as u32]
            .into_iter()
            .for_each(|it| bits.number(it));
        changes
            .into_iter()
            .flat_map(|rule| [rule as u32, setup.tetris[rule]])
            .for_each(|it| bits.number(it));
    }
    match &setup.online {
        Some(online) => write_online(&mut bits, setup, online),
        None => write_setup(&mut bits, version, setup),
    }
    StepCode::new(setup, version == 1).write(&mut bits, steps, 0);
    bits.finish()
}

fn write_online(bits: &mut Writer, setup: &Setup, online: &Online) {
    for number in [ONLINE, setup.colours.into(), online.is_race.into(), setup.seats() as u32] {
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
        write_handling(bits, handling, version == 1);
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
    Some(Setup { rules, ..Setup::online(Online { players, is_race }, &seed, colours) })
}

fn read_setup(bits: &mut Reader, version: u8, rules: RuleSet) -> Option<Setup> {
    let number = bits.number().filter(|&number| version > 1 || (number as usize) < FIRST_MODES)?;
    if number != CHANGED {
        return read_mode(bits, number, version, rules);
    }
    let rounds_to_win = bits.number().filter(|rounds| Setup::ROUNDS.contains(rounds))?;
    let count = bits.number().filter(|&count| count as usize <= Rule::ALL.len())?;
    let change = |_| Some((*Rule::ALL.get(bits.number()? as usize)?, bits.number()?));
    let changes = (0..count).map(change).collect::<Option<Vec<_>>>()?;
    let number = bits.number()?;
    let usual = read_mode(bits, number, version, rules)?;
    let tetris =
        changes.into_iter().fold(usual.tetris, |rules, (rule, value)| rules.with(rule, value));
    Some(Setup { tetris, rounds_to_win, ..usual }).filter(Setup::has_its_own_rules)
}

fn read_mode(bits: &mut Reader, number: u32, version: u8, rules: RuleSet) -> Option<Setup> {
    let mode = match number {
        ONLINE => return read_online(bits, rules),
        number => *MODES.get(number as usize)?,
    };
    let level = bits.number().filter(|level| mode.levels().contains(level))?;
    let colours = read_colours(bits)?;
    let is_mixed = bits.number().filter(|&flag| flag <= mode.is_versus().into())? == 1;
    (colours == 4 || is_mixed || matches!(mode, Mode::Puyo(_))).then_some(())?;
    let seed = bits.text()?;
    let seats = if version == 1 { *mode.seats().start() } else { bits.number()? as usize };
    let handlings = mode.seats().contains(&seats).then(|| vec![Handling::default(); seats])?;
    let mut setup = Setup { rules, level, colours, is_mixed, handlings, ..Setup::new(mode, &seed) };
    let people = setup.people();
    // Version 1 has one handling for everybody.
    for sharers in setup.handlings[..people].chunks_mut(if version == 1 { people } else { 1 }) {
        sharers.fill(read_handling(bits, version == 1)?);
    }
    Some(setup)
}
