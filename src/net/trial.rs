//! One seeded match on a poor network, with outages and reloads, and whether all agree on its end.

use super::contest::Contest;
use super::simulation::{BROKERS, Line, Party};
use crate::formats::link::{RoomGame, RoomOptions};
use crate::formats::replay;
use crate::rules::live::{Clock, Table};
use crate::rules::random::{Random, Seed};
use crate::rules::versus::Outcome;

const LONGEST_MS: f64 = 3_600_000.0;

/// The winner's name, and the games on a board. Fields are compared by their replay.
type Verdict = (Option<String>, Vec<Table>);

/// Returns how long the match took, or what went wrong.
pub fn run(seed: Seed) -> Result<f64, String> {
    let mut random = Random::new(seed.branch(0));
    let game = RoomGame::ALL[[0, 0, 0, 1, 1, 2, 3, 4][random.below(8) as usize]];
    let mut options = RoomOptions::new(game);
    options.rounds = 1 + random.below(4) as u8 / 3;
    options.is_mixed = random.below(2) == 0;
    options.level = (game == RoomGame::Tetris).then_some(14);
    options.clock = Some(Clock { minutes: 1, increment: 0 });
    let seats =
        if game.is_on_a_board() { 2 } else { [2, 2, 2, 2, 3, 3, 4, 8][random.below(8) as usize] };
    let mut level = || Some(1 + random.below(3) as u8);
    let mut party = Party::new(seed, Line::POOR, options, level());
    for _ in 1..seats {
        party.join(level());
    }
    let is_seated = |party: &Party| {
        party.clients[0].room.state.as_ref().is_some_and(|it| it.members.len() == seats)
    };
    party.wait_until(10_000.0, is_seated).then_some(()).ok_or("not all were seated")?;
    party.clients.iter_mut().for_each(|client| client.room.set_ready(true));
    party.wait(2000.0);
    let number = party.clients[0].room.contest.as_ref().ok_or("no match began")?.game.number;

    let mut verdicts = Vec::new();
    let watcher_at = f64::from(random.below(20_000));
    while verdicts.len() < party.clients.len() || verdicts.contains(&None) {
        if party.now > LONGEST_MS {
            return is_drawn_out(&party)
                .then_some(party.now)
                .ok_or("it never ended for all".to_owned());
        }
        if party.clients.len() == seats && party.now > watcher_at {
            party.join(None);
        }
        disturb(&mut party, &mut random);
        party.wait(500.0);
        verdicts.resize(party.clients.len(), None);
        for (machine, verdict) in verdicts.iter_mut().enumerate() {
            if verdict.is_none() {
                *verdict = verdict_of(&party, machine, number)?;
            }
        }
    }
    match verdicts.iter().all(|verdict| *verdict == verdicts[0]) {
        true => Ok(party.now),
        false => Err(format!("the machines disagree: {verdicts:?}")),
    }
}

/// Weak bots can draw round after round. Each machine must then have worked out the host's results.
fn is_drawn_out(party: &Party) -> bool {
    party.clients.iter().all(|client| {
        client.room.contest.as_ref().is_some_and(|Contest { game, rounds, .. }| {
            game.outcome().is_none()
                && game.ends.iter().filter(|end| end.outcome == Outcome::Draw).count() >= 2
                && game.ends.iter().zip(rounds).all(|(end, own)| own.outcome() == Some(end.outcome))
        })
    })
}

/// Now and then a machine is cut off, frozen or reloaded, or a broker dies.
fn disturb(party: &mut Party, random: &mut Random) {
    let (machine, length) =
        (random.below(party.clients.len() as u32) as usize, f64::from(500 + random.below(12_000)));
    match random.below(100) {
        0 => party.network.cut_off.push(machine),
        1 => party.frozen.push(machine),
        2 => party.network.dead_brokers.push(BROKERS[machine % 2]),
        3 => return party.reload(machine),
        _ => return,
    }
    party.wait(length);
    (party.network.cut_off, party.frozen, party.network.dead_brokers) = Default::default();
}

fn verdict_of(party: &Party, machine: usize, number: u16) -> Result<Option<Verdict>, String> {
    let Some(contest) = &party.clients[machine].room.contest else { return Ok(None) };
    if contest.game.number != number || !contest.game.forfeits.is_empty() {
        return Err(format!("the match was lost to the network: {:?}", contest.game));
    }
    let Some(finished) = contest.finished() else { return Ok(None) };
    let winner = match finished.outcome {
        Outcome::Winner(seat) => Some(contest.game.seats[seat].member.name.clone()),
        Outcome::Draw => None,
    };
    if let Some(recorded) = finished.replay {
        let play = replay::read(&replay::write(&recorded))
            .map_err(|error| format!("{error:?}"))?
            .simulate();
        let players = play.setup().online.iter().flat_map(|online| &online.players);
        let replayed =
            play.series().winner().and_then(|seat| players.map(|it| it.name.clone()).nth(seat));
        if replayed != winner {
            return Err(format!("the replay has {replayed:?}, and the room {winner:?}"));
        }
    }
    Ok(Some((winner, finished.boards)))
}
