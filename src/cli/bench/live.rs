//! `quadcade bench live`: duels of Tetris through real brokers, all timed on one clock.

use std::collections::VecDeque;

use nanoserde::SerJson;

use super::meter::Meter;
use super::{Fault, count, hundredths, show_progress, within};
use crate::cli::seats::{Seats, brokers};
use crate::formats::link::{RoomGame, RoomOptions};
use crate::net::{Client, Standing};
use crate::platform;

const PATIENCE_MS: f64 = 30_000.0;

#[derive(clap::Args)]
pub struct Options {
    /// How many play at once
    #[arg(long, value_name = "N", default_value_t = 10, value_parser = within(1..=500))]
    rooms: u32,
    /// How long they play
    #[arg(long, value_name = "N", default_value_t = 120, value_parser = count())]
    seconds: u32,
    /// The computer's, in every seat
    #[arg(long, value_name = "N", default_value_t = 5, value_parser = within(1..=8))]
    level: u32,
    /// A broker's process, whose CPU time is measured (Linux)
    #[arg(long, value_name = "PID")]
    broker: Option<u32>,
}

#[derive(SerJson)]
struct Spread {
    count: usize,
    median: u32,
    p95: u32,
    most: u32,
}

impl Spread {
    fn of(mut times: Vec<f64>) -> Spread {
        times.sort_by(f64::total_cmp);
        let at = |share: usize| {
            times
                .get((times.len() * share).div_ceil(100).saturating_sub(1))
                .map_or(0, |it| it.round() as u32)
        };
        Spread { count: times.len(), median: at(50), p95: at(95), most: at(100) }
    }
}

#[derive(SerJson)]
struct Record {
    rooms: u32,
    /// From the link to a place in the room.
    join_ms: Spread,
    /// From the tick that makes an attack to its showing in the rival's meter.
    attack_ms: Spread,
    /// What one seat sends to all its brokers, in the seconds in which a round is being played.
    bytes_a_second: u32,
    broker_percent_of_a_core: Option<f64>,
}

/// One seat's attacks of one round.
#[derive(Clone, Default)]
struct Attacks {
    round: (u16, u8),
    made: usize,
    /// When each was made that the rival has yet to take.
    under_way: VecDeque<f64>,
}

/// The round that a client is in, and the attacks that its seat has made and taken there.
fn counts(client: &Client) -> Option<((u16, u8), usize, usize)> {
    let contest = client.room.contest.as_ref()?;
    let station = &contest.round().fields()?.seats[contest.seat?].station;
    Some((
        (contest.game.number, contest.game.round),
        station.attacks_made(),
        station.attacks_taken(),
    ))
}

fn wait_for_place(seats: &mut Seats) -> Result<f64, Fault> {
    let began = seats.now();
    while seats.clients.last().is_some_and(|client| client.standing() != Standing::In) {
        seats.step();
        if seats.now() - began > PATIENCE_MS {
            return Err(Fault::of("no broker in QUADCADE_RELAYS answers"));
        }
    }
    Ok(seats.now() - began)
}

pub(super) fn run(options: Options) -> Result<String, Fault> {
    // Never the public ones, which are meant for light use.
    let (brokers, mut seats) =
        (brokers(&platform::site_brokers().unwrap_or_default())?, Seats::new());
    let (meter, mut joins) =
        (options.broker.map(Meter::new).transpose().map_err(Fault::of)?, Vec::new());
    for _ in 0..options.rooms {
        let rules = RoomOptions { rounds: 20, ..RoomOptions::new(RoomGame::Tetris) };
        let link = seats.host(rules, &brokers, options.level as u8);
        wait_for_place(&mut seats)?;
        seats.join(link, options.level as u8);
        joins.push(wait_for_place(&mut seats)?);
    }
    seats.clients.iter_mut().for_each(|client| client.room.set_ready(true));
    let (began, sent_before, used_before) =
        (seats.now(), seats.bytes_sent, meter.as_ref().map(Meter::used));
    let (delays, played_ms) = watch_attacks(&mut seats, options.seconds);
    let used = meter.zip(used_before).map(|(meter, before)| meter.used().saturating_sub(before));
    let record = Record {
        rooms: options.rooms,
        join_ms: Spread::of(joins),
        attack_ms: Spread::of(delays),
        bytes_a_second: (1000.0 * (seats.bytes_sent - sent_before) as f64 / played_ms) as u32,
        broker_percent_of_a_core: used
            .map(|used| hundredths(1e5 * used.as_secs_f64() / (seats.now() - began))),
    };
    seats.leave();
    Ok(record.serialize_json() + "\n")
}

/// Each attack's delay, and the time for which seats have been in play, summed.
fn watch_attacks(seats: &mut Seats, seconds: u32) -> (Vec<f64>, f64) {
    let (mut attacks, mut delays) = (vec![Attacks::default(); seats.clients.len()], Vec::new());
    let (began, mut now, mut played_ms) = (seats.now(), seats.now(), 0.0);
    while now - began < 1000.0 * f64::from(seconds) {
        seats.step();
        let before = std::mem::replace(&mut now, seats.now());
        for (index, client) in seats.clients.iter().enumerate() {
            let Some((round, made, taken)) = counts(client) else { continue };
            let is_playing =
                client.room.contest.as_ref().is_some_and(|it| it.can_act(client.room.now));
            played_ms += if is_playing { now - before } else { 0.0 };
            let own = &mut attacks[index];
            if own.round != round {
                *own = Attacks { round, ..Attacks::default() };
            }
            own.under_way.extend((std::mem::replace(&mut own.made, made)..made).map(|_| before));
            let rival = &mut attacks[index ^ 1];
            while rival.round == round
                && rival.made - rival.under_way.len() < taken
                && let Some(made_at) = rival.under_way.pop_front()
            {
                delays.push(now - made_at);
            }
        }
        show_progress((now - began) as u32 / 1000, seconds);
    }
    (delays, played_ms)
}
