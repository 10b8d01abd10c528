//! Feeds a room in mid-match whatever a broker, or a member who holds the code, might send.

use super::envelope::{Envelope, Packet, Signed, VERSION, encode};
use super::message::{Head, Message};
use super::relay::{Relay, SocketEvent};
use super::room::Ticket;
use super::simulation::{Line, Party};
use crate::formats::link::{RoomGame, RoomOptions};
use crate::fuzz::reader::Reader;
use crate::rules::random::Seed;

/// The first byte chooses the game, and the second what the rest is.
pub const READER: Reader = Reader { name: "rooms", samples, read };

fn playing(game: u8) -> Party {
    let options = RoomOptions::new(RoomGame::ALL[usize::from(game) % 5]);
    let mut party = Party::new(Seed(1), Line::default(), options, None);
    party.join(None);
    party.clients.iter_mut().for_each(|client| client.room.set_ready(true));
    assert!(party.wait_until(1000.0, |party| party.clients[1].room.contest.is_some()));
    party
}

fn samples() -> Vec<Vec<u8>> {
    let sample = |game| {
        let mut party = playing(game);
        let client = &mut party.clients[0];
        let packet = client.sender.next(&mut client.room, true).expect("it is forced");
        let parts = [
            b"\x20\x02\0\0\x30\x07\0\x01tdata".to_vec(),
            encode(&packet),
            encode(&packet.signed.read().expect("it is sound")),
            b"\0\0\0\0\x03\x01\0\x02\x01\0\0\x03\x01\x02\x01\0\x8c\x0e\0\x01\x03\0\x01\x02"
                .to_vec(),
            encode(&client.room.ticket(0)),
        ];
        (0..).zip(parts).map(move |(kind, part)| [vec![game, kind], part].concat())
    };
    [0, 1, 3, 4].into_iter().flat_map(sample).collect()
}

fn read(bytes: &[u8]) -> Result<(), String> {
    let [game, kind, rest @ ..] = bytes else { return Err("too short".to_owned()) };
    if kind % 5 == 0 {
        Relay::new(String::new(), String::new(), 0).hear(
            &SocketEvent::Received(rest.to_vec()),
            "",
            0.0,
            &mut Vec::new(),
        );
        return Ok(());
    }
    let unread = || "it does not parse".to_owned();
    // Most damage ends here, before the cost of setting up a room.
    let message = (kind % 5 == 2)
        .then(|| postcard::from_bytes::<Message>(rest).map_err(|_| unread()))
        .transpose()?;
    let ticket = (kind % 5 == 4)
        .then(|| Ticket::read(&data_encoding::BASE64.encode(rest)).ok_or_else(unread))
        .transpose()?;
    let mut party = playing(*game);
    let [host, guest] = &mut party.clients[..] else { unreachable!() };
    let (envelope, from) = (Envelope::new(host.link.code), host.room.me);
    let sign = |message: Message, tails| {
        let message = Message { from, stamp: (9, 9), ..message };
        encode(&Packet {
            key: None,
            is_passed_on: false,
            signed: Signed::new(&message, &host.room.key),
            tails,
        })
    };
    let packet = match (message, ticket) {
        (Some(message), _) => {
            let tails = vec![Vec::new(); message.heads.len()];
            sign(message, tails)
        }
        (_, Some(ticket)) => {
            *guest = super::Client::new(
                guest.link.clone(),
                ticket,
                super::Computers::at_once(None),
                [1; 32],
                guest.room.now,
                0,
            );
            Vec::new()
        }
        _ if kind % 5 == 1 => rest.to_vec(),
        _ => {
            let contest = guest.room.contest.as_ref().expect("the match has begun");
            let head = Head {
                ticks: 100,
                ..contest.round().logs[0].head_after(contest.log_id(0, 0), rest)
            };
            sign(
                Message { from, stamp: (0, 0), heads: vec![head], presence: None, state: None },
                vec![rest.to_vec()],
            )
        }
    };
    guest.open(&envelope.seal_bytes(&[&VERSION[..], &packet].concat(), [7; 12]));
    party.wait(100.0);
    party
        .clients
        .iter()
        .for_each(|client| _ = client.room.contest.as_ref().map(|it| it.finished()));
    Ok(())
}
