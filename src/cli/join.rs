//! `quadcade join`: the computer in a room.

use nanoserde::SerJson;

use super::Fault;
use super::output::print;
use super::seats::{Seats, brokers};
use crate::formats::link::{Code, Link, RoomLink};
use crate::net::{Client, Room, Standing};
use crate::rules::versus::Outcome;
use crate::shell::Site;

/// How long it tries to get in. Once it has been in, it never gives up.
const PATIENCE_MS: f64 = 10_000.0;

#[derive(clap::Args)]
pub struct Options {
    /// A room's link or code, or GAME/online to open a room and print its link
    link: String,
    /// The computer's; a game with fewer levels takes its highest
    #[arg(long, value_name = "N", default_value_t = 3, value_parser = clap::value_parser!(u8).range(1..=8))]
    level: u8,
    /// Leave after so many results, instead of when the room is closed
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    matches: Option<u32>,
}

#[derive(SerJson)]
struct Report {
    game: String,
    players: Vec<String>,
    /// Its own, from 0.
    seat: usize,
    /// `won`, `lost` or `drawn`.
    result: String,
    winner: Option<String>,
    rounds: Vec<u32>,
    /// The links that `quadcade verify` checks.
    replays: Vec<String>,
}

pub(super) fn run(options: Options) -> Result<String, Fault> {
    let typed =
        Code::read(&options.link).map(|code| Link::Room(RoomLink { code, brokers: Vec::new() }));
    let link = typed
        .map_or_else(|| options.link.parse(), Ok)
        .map_err(|cause| Fault::WrongCall(format!("bad link: {cause}")))?;
    let (site, mut seats) = (Site::read(), Seats::new());
    match link {
        Link::Online(rules) => {
            let link = seats.host(rules, &brokers(&site.brokers)?, options.level);
            print(&(site.address_of(&link.write()) + "\n"))?;
        }
        Link::Room(link) => {
            let listed = brokers(&site.brokers)?;
            if let [host, ..] = link.hosts_besides(&listed)[..] {
                let advice =
                    format!("to connect, set QUADCADE_RELAYS='{}'", link.brokers.join(" "));
                return Err(Fault::Failed(format!(
                    "the room is on {host}, which is not on your list; {advice}"
                )));
            }
            seats.join(link.or_on(&listed), options.level);
        }
        _ => {
            return Err(Fault::WrongCall(
                "the link is neither room/CODE nor GAME/online".to_owned(),
            ));
        }
    }
    let played = play(&mut seats, options.matches.unwrap_or(u32::MAX));
    seats.leave();
    played.map(|()| String::new())
}

fn play(seats: &mut Seats, mut matches: u32) -> Result<(), Fault> {
    let (mut has_been_in, mut ends_at) = (false, f64::MAX);
    while seats.now() < ends_at {
        seats.step();
        let (now, client) = (seats.now(), &mut seats.clients[0]);
        has_been_in |= client.standing() == Standing::In;
        match client.standing() {
            Standing::Closed if has_been_in => return Ok(()),
            standing if standing.is_final() || !has_been_in && now > PATIENCE_MS => {
                return Err(refusal(client));
            }
            _ => {}
        }
        if let Some(report) = take_result(&mut client.room) {
            print(&(report.serialize_json() + "\n"))?;
            matches -= 1;
            // The others may still lack the end of its log.
            ends_at = if matches == 0 { now + 2000.0 } else { ends_at };
        }
        let room = &mut client.room;
        let is_free = room.contest.as_ref().is_none_or(|it| it.game.outcome().is_some());
        room.set_ready(matches > 0 && is_free && !owes_result(room));
    }
    Ok(())
}

/// Whether it has played a match whose logs have yet to come.
fn owes_result(room: &Room) -> bool {
    room.contest
        .as_ref()
        .is_some_and(|it| it.seat.is_some() && room.recorded != Some(it.game.number))
}

fn take_result(room: &mut Room) -> Option<Report> {
    let contest = room.contest.as_ref().filter(|_| owes_result(room))?;
    let (finished, game, seat) = (contest.finished()?, &contest.game, contest.seat?);
    room.recorded = Some(game.number);
    let winner = if let Outcome::Winner(winner) = finished.outcome { Some(winner) } else { None };
    Some(Report {
        game: game.seats[seat].member.game(game.options.game).name().to_owned(),
        players: game.seats.iter().map(|seat| seat.member.name.clone()).collect(),
        seat,
        result: winner
            .map_or("drawn", |winner| if winner == seat { "won" } else { "lost" })
            .to_owned(),
        winner: winner.map(|winner| contest.name(winner).to_owned()),
        rounds: game.wins(),
        replays: finished.links(),
    })
}

fn refusal(client: &Client) -> Fault {
    let hosts = client.link.hosts_besides(&[]).join(" or ");
    Fault::of(match client.standing() {
        Standing::Full => "the room is full; try again later",
        Standing::Closed => "the host has closed the room; ask for a new link",
        Standing::Removed => "the host has removed this seat from the room",
        Standing::OtherVersion { is_newer: true } => {
            "the room is of a newer version; update this program"
        }
        Standing::OtherVersion { .. } => "the room is of an older version; ask its host to update",
        Standing::NoBroker => {
            return Fault::Failed(format!(
                "no answer from {hosts}; check the connection and QUADCADE_RELAYS"
            ));
        }
        _ => "nobody is in the room; ask for a new link",
    })
}
